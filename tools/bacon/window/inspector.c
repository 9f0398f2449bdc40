/* The property panel: what all the selected nodes have in common. */
#include "document/edit.h"
#include "eggs/core/hash.h"
#include "scene/scene.h"
#include "schema/value.h"
#include "window/fields.h"

enum { MOST_ITEMS_SHOWN = 48, MOST_NODES_FOLLOWED = 200 };

typedef struct Inspector {
    GtkWidget *title, *holder;
    Fields *fields;
    Field *name;
    uint64_t layout, revisions;
} Inspector;

GtkWidget *inspector_create(Window *window) {
    Inspector *inspector = EGGS_NEW(Inspector, 1);
    window->inspector = inspector;
    GtkWidget *panel = box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *head = box_new(GTK_ORIENTATION_HORIZONTAL, 4, "panel-head");
    inspector->title = label_new("", "heading");
    inspector->holder = box_new(GTK_ORIENTATION_VERTICAL, 8, "form");
    gtk_box_append(GTK_BOX(head), inspector->title);
    gtk_box_append(GTK_BOX(panel), head);
    gtk_box_append(GTK_BOX(panel), scrolled_new(inspector->holder));
    gtk_widget_set_hexpand(panel, false);
    return panel;
}

/* The items that every selected node has in a list. */
static int count_items(const Document *document, const char *list) {
    int least = INT_MAX;
    for (int i = 0; i < document->selection.count; i++) {
        EggsValue value;
        bool found = eggs_node_get(document->selection.items[i], list, &value, NULL);
        least = MIN(least, found ? value.as.integer : 0);
    }
    return least;
}

static void on_list_button(GtkWidget *button, Window *window) {
    const char *list = g_object_get_data(G_OBJECT(button), "list");
    int index = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "index"));
    Document *document = window->tab->document;
    EggsError error;
    window_settle(window);
    window_report(window,
                  index < 0 ? edit_add_item(document, list, &error)
                            : edit_remove_item(document, list, index, &error),
                  &error);
}

static GtkWidget *list_button_new(Window *window, const char *list, int index) {
    GtkWidget *button = index < 0 ? icon_button_new("list-add-symbolic", "Add one")
                                  : icon_button_new("list-remove-symbolic", "Remove it");
    g_object_set_data_full(G_OBJECT(button), "list", g_strdup(list), g_free);
    g_object_set_data(G_OBJECT(button), "index", GINT_TO_POINTER(index));
    g_signal_connect(button, "clicked", G_CALLBACK(on_list_button), window);
    return button;
}

/* The properties are gone through twice: with no form, only to see whether it would be the same. */
typedef struct Layout {
    Window *window;
    GtkWidget *form;
    EggsArena *arena;
    uint64_t hash;
} Layout;

static void add_heading(const Layout *layout, const char *text, const char *style,
                        GtkWidget *button) {
    GtkWidget *row = box_new(GTK_ORIENTATION_HORIZONTAL, 4, NULL);
    gtk_widget_set_margin_top(row, 6);
    gtk_box_append(GTK_BOX(row), label_new(text, style));
    if (button) {
        gtk_box_append(GTK_BOX(row), button);
    }
    form_add_wide(layout->window->inspector->fields, layout->form, row);
}

static void lay_out_property(Layout *layout, const EggsProperty *property, const char *name);

static void lay_out_record(Layout *layout, const EggsTable *table, const char *name) {
    for (int i = 0; i < table->count; i++) {
        const EggsProperty *property = &table->properties[i];
        lay_out_property(layout, property,
                         eggs_arena_format(layout->arena, "%s.%s", name, property->name));
    }
}

/* An item with one property, such as a point, takes one row. */
static void lay_out_item(Layout *layout, const EggsProperty *list, const char *name, int index) {
    const char *item = eggs_arena_format(layout->arena, "%s[%d]", name, index);
    const char *title = eggs_arena_format(layout->arena, "%s %d", list->name, index);
    const EggsProperty *only = list->table->properties;
    if (layout->form && list->table->count == 1 && !eggs_kind_is_nested(only->kind)) {
        Fields *fields = layout->window->inspector->fields;
        GtkWidget *label = label_new(title, "dim");
        const char *path = eggs_arena_format(layout->arena, "%s.%s", item, only->name);
        gtk_widget_set_hexpand(label, false);
        gtk_grid_attach(GTK_GRID(layout->form), label, 0, fields->rows, 1, 1);
        gtk_grid_attach(GTK_GRID(layout->form), fields_add(fields, only, path), 1, fields->rows, 1,
                        1);
        gtk_grid_attach(GTK_GRID(layout->form), list_button_new(layout->window, name, index), 2,
                        fields->rows++, 1, 1);
        return;
    }
    if (layout->form) {
        add_heading(layout, title, "dim", list_button_new(layout->window, name, index));
    }
    lay_out_record(layout, list->table, item);
}

static void lay_out_property(Layout *layout, const EggsProperty *property, const char *name) {
    Window *window = layout->window;
    layout->hash = eggs_hash_bytes(layout->hash, &property, sizeof property);
    if (property->kind == EGGS_KIND_LIST) {
        int count = count_items(window->tab->document, name);
        layout->hash = eggs_hash_int(layout->hash, count);
        if (layout->form) {
            add_heading(layout, eggs_arena_format(layout->arena, "%s (%d)", property->name, count),
                        "heading", list_button_new(window, name, -1));
        }
        for (int i = 0; i < MIN(count, MOST_ITEMS_SHOWN); i++) {
            lay_out_item(layout, property, name, i);
        }
        if (layout->form && count > MOST_ITEMS_SHOWN) {
            add_heading(layout,
                        eggs_arena_format(layout->arena, "and %d more", count - MOST_ITEMS_SHOWN),
                        "dim", NULL);
        }
    } else if (property->kind == EGGS_KIND_RECORD) {
        if (layout->form) {
            add_heading(layout, property->name, "heading", NULL);
        }
        lay_out_record(layout, property->table, name);
    } else if (layout->form) {
        Field *field =
            fields_add_row(window->inspector->fields, layout->form, property, name, false);
        window->inspector->name = strcmp(name, "Name") == 0 ? field : window->inspector->name;
    }
}

/* What the file says of the node that is not understood here. */
static void lay_out_kept(Layout *layout, const EggsNode *node) {
    const EggsNodeState *state = eggs_node_state(node);
    int shown = 0;
    for (int i = 0; state->source && i < state->source->attribute_count; i++) {
        const EggsXmlAttribute *attribute = &state->source->attributes[i];
        if (!state->verbatim && (eggs_table_find(&eggs_node_table, attribute->name) ||
                                 eggs_table_find(node->type->table, attribute->name))) {
            continue;
        }
        const char *text =
            eggs_arena_format(layout->arena, "%s = %.200s", attribute->name, attribute->value);
        layout->hash = eggs_hash_text(layout->hash, text);
        if (layout->form && shown == 0) {
            add_heading(layout, "Unknown here, and kept", "heading", NULL);
        }
        if (layout->form && shown++ < MOST_ITEMS_SHOWN) {
            add_heading(layout, text, "dim", NULL);
        }
    }
}

static uint64_t lay_out(Window *window, GtkWidget *form) {
    const Document *document = window->tab->document;
    const EggsNode *node = selection_last(document);
    if (!node) {
        return 1;
    }
    Layout layout = {window, form, eggs_arena_create(), eggs_hash_text(0, node->type->name)};
    for (int i = 0; i < eggs_node_table.count; i++) {
        const EggsProperty *property = &eggs_node_table.properties[i];
        bool unique = strcmp(property->name, "Name") == 0 || strcmp(property->name, "Id") == 0;
        if (!unique || document->selection.count == 1) {
            lay_out_property(&layout, property, property->name);
        }
    }
    if (form) {
        GtkWidget *line = gtk_separator_new(GTK_ORIENTATION_HORIZONTAL);
        gtk_widget_set_margin_top(line, 4);
        gtk_widget_set_margin_bottom(line, 4);
        form_add_wide(window->inspector->fields, form, line);
    }
    for (int i = 0; i < node->type->table->count; i++) {
        const EggsProperty *property = &node->type->table->properties[i];
        if (edit_shares_property(document, property)) {
            lay_out_property(&layout, property, property->name);
        }
    }
    if (document->selection.count == 1) {
        lay_out_kept(&layout, node);
    }
    eggs_arena_destroy(layout.arena);
    return layout.hash;
}

static const char *describe(const Document *document) {
    const EggsNode *node = selection_last(document);
    if (!node) {
        return "Click a node, in the viewport or in the tree, to see its properties.\n\n"
               "Drag models and scenes in from the content tree, or right-click to add a node.";
    }
    if (document->selection.count > 1) {
        return "A change goes to all of them.";
    }
    return eggs_node_known(node)
               ? node->type->help
               : "This type is unknown here. What the node holds is kept as it is.";
}

static void rebuild(Window *window) {
    Inspector *inspector = window->inspector;
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window->root));
    if (focus && gtk_widget_is_ancestor(focus, inspector->holder)) {
        inspector->fields->showing = true;
        gtk_widget_grab_focus(window->area);
    }
    box_clear(inspector->holder);
    fields_destroy(inspector->fields);
    inspector->fields = fields_create(window, NULL, NULL);
    inspector->name = NULL;
    GtkWidget *help = gtk_label_new(describe(window->tab->document));
    gtk_label_set_wrap(GTK_LABEL(help), true);
    gtk_label_set_xalign(GTK_LABEL(help), 0);
    gtk_widget_add_css_class(help, "dim");
    GtkWidget *form = form_new();
    lay_out(window, form);
    gtk_box_append(GTK_BOX(inspector->holder), help);
    gtk_box_append(GTK_BOX(inspector->holder), form);
}

void inspector_refresh(Window *window) {
    Inspector *inspector = window->inspector;
    const Document *document = window->tab->document;
    int count = document->selection.count;
    const uint64_t state[] = {(uintptr_t)document, document->revision,
                              document->selection_revision};
    uint64_t revisions = eggs_hash_bytes(0, state, sizeof state);
    if (revisions == inspector->revisions || (document->depth > 0 && count > MOST_NODES_FOLLOWED)) {
        return;
    }
    inspector->revisions = revisions;
    uint64_t layout = lay_out(window, NULL);
    if (layout != inspector->layout) {
        inspector->layout = layout;
        rebuild(window);
    }
    char *several = g_strdup_printf("%d nodes", count);
    label_set(inspector->title, count > 1    ? several
                                : count == 1 ? selection_last(document)->type->name
                                             : "Properties");
    g_free(several);
    fields_refresh(inspector->fields);
}

void inspector_rename(Window *window) {
    inspector_refresh(window);
    if (window->inspector->name) {
        gtk_widget_grab_focus(window->inspector->name->entries[0]);
    } else {
        window_say(window, "Select one node to rename");
    }
}
