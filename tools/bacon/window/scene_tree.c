/* The tree of the current document's nodes. Its selection is the document's. */
#include "document/edit.h"
#include "scene/scene.h"
#include "tools/overlay.h"
#include "window/rows.h"

typedef struct SceneTree {
    Rows rows;
    GtkWidget *search;
    const Document *document;
    uint64_t tree_revision, selection_revision;
} SceneTree;

typedef enum DropPlace { DROP_NOWHERE, DROP_BEFORE, DROP_INTO, DROP_AFTER } DropPlace;

static void on_fold(GtkWidget *button, Window *window) {
    Document *document = window->tab->document;
    document_marks(document, row_key(button))->expanded ^= true;
    document->tree_revision++;
    window_changed(window);
}

static void on_hide(GtkWidget *button, Window *window) {
    Document *document = window->tab->document;
    document_hide(document, row_key(button), !document_marks(document, row_key(button))->hidden);
    window_changed(window);
}

static void on_lock(GtkWidget *button, Window *window) {
    Document *document = window->tab->document;
    document_lock(document, row_key(button), !document_marks(document, row_key(button))->locked);
    window_changed(window);
}

static GdkContentProvider *on_drag(GtkEventController *source, double x, double y, Window *window) {
    (void)x;
    (void)y;
    EggsNode *node = row_key(gtk_event_controller_get_widget(source));
    if (!selection_has(window->tab->document, node)) {
        selection_set(window->tab->document, node);
        window_changed(window);
    }
    return gdk_content_provider_new_typed(G_TYPE_STRING, "selection");
}

/* The row at a point of the list, or NULL, and which part of it that is. */
static GtkWidget *row_at(const SceneTree *tree, double y, DropPlace *place) {
    for (guint i = 0; i < tree->rows.bound->len; i++) {
        GtkWidget *row = tree->rows.bound->pdata[i];
        graphene_rect_t bounds;
        if (gtk_widget_get_mapped(row) &&
            gtk_widget_compute_bounds(row, tree->rows.view, &bounds) && y >= bounds.origin.y &&
            y < bounds.origin.y + bounds.size.height) {
            double share = (y - bounds.origin.y) / bounds.size.height;
            *place = share < 0.25 ? DROP_BEFORE : share > 0.75 ? DROP_AFTER : DROP_INTO;
            return row;
        }
    }
    *place = DROP_NOWHERE;
    return NULL;
}

static GdkDragAction on_drag_over(Window *window, double x, double y) {
    (void)x;
    const SceneTree *tree = window->scene_tree;
    DropPlace place;
    const GtkWidget *target = row_at(tree, y, &place);
    for (guint i = 0; i < tree->rows.bound->len; i++) {
        GtkWidget *row = tree->rows.bound->pdata[i];
        set_style(row, "drop-before", row == target && place == DROP_BEFORE);
        set_style(row, "drop-into", row == target && place == DROP_INTO);
        set_style(row, "drop-after", row == target && place == DROP_AFTER);
    }
    return GDK_ACTION_COPY;
}

static void on_drag_away(Window *window) {
    on_drag_over(window, 0, -HUGE_VAL);
}

static gboolean on_drop(Window *window, const GValue *value, double x, double y) {
    (void)x;
    Document *document = window->tab->document;
    DropPlace place;
    EggsNode *node = row_key(row_at(window->scene_tree, y, &place));
    EggsNode *parent = !node ? document_root(document) : place == DROP_INTO ? node : node->parent;
    EggsNode *before = place == DROP_BEFORE ? node : place == DROP_AFTER ? node->next : NULL;
    const char *dropped = g_value_get_string(value);
    on_drag_away(window);
    if (strcmp(dropped, "selection") != 0) {
        return content_tree_drop(window, dropped, parent,
                                 eggs_mat4_position(eggs_node_matrix(parent)));
    }
    EggsError error;
    return window_report(window, edit_reparent(document, parent, before, &error), &error);
}

static GtkWidget *create_row(Window *window) {
    GtkWidget *row = row_new(window, G_CALLBACK(on_fold));
    gtk_label_set_width_chars(GTK_LABEL(row_add(row, "glyph", gtk_label_new(NULL))), 2);
    row_add(row, "name", label_new("", NULL));
    g_signal_connect(row_add(row, "hide", icon_button_new("view-conceal-symbolic", "Hide")),
                     "clicked", G_CALLBACK(on_hide), window);
    g_signal_connect(row_add(row, "lock", icon_button_new("changes-prevent-symbolic", "Lock")),
                     "clicked", G_CALLBACK(on_lock), window);
    GtkDragSource *source = gtk_drag_source_new();
    g_signal_connect(source, "prepare", G_CALLBACK(on_drag), window);
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(source));
    return row;
}

static void fill_row(Window *window, GtkWidget *row, void *key) {
    Document *document = window->tab->document;
    const EggsNode *node = key;
    NodeMarks marks = *document_marks(document, node);
    row_set_fold(row, eggs_node_depth(node) - 1, node->first_child, marks.expanded);
    label_set(row_part(row, "glyph"), eggs_node_known(node) ? type_glyph(node->type) : "?");
    label_set(row_part(row, "name"), node->name);
    set_style(row_part(row, "name"), "dim", document_is_hidden(document, node));
    set_style(row_part(row, "hide"), "quiet", !marks.hidden);
    set_style(row_part(row, "lock"), "quiet", !marks.locked);
}

static void on_select(Window *window) {
    SceneTree *tree = window->scene_tree;
    Document *document = window->tab->document;
    if (tree->rows.changing) {
        return;
    }
    GtkBitset *chosen = gtk_selection_model_get_selection(tree->rows.selection);
    selection_clear(document);
    for (guint i = 0; i < gtk_bitset_get_size(chosen); i++) {
        EggsNode *node = tree->rows.keys.items[gtk_bitset_get_nth(chosen, i)];
        selection_add(document, document_holds(document, node) ? node : NULL);
    }
    gtk_bitset_unref(chosen);
    tree->selection_revision = document->selection_revision;
    window_changed(window);
}

static void on_activate(Window *window) {
    editor_frame(window->tab->editor);
    window_changed(window);
}

static void on_right_click(GtkGesture *gesture, int presses, double x, double y, Window *window) {
    (void)presses;
    DropPlace place;
    EggsNode *node = row_key(row_at(window->scene_tree, y, &place));
    if (!selection_has(window->tab->document, node)) {
        selection_set(window->tab->document, node);
    }
    window_changed(window);
    viewport_show_menu(window, gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(gesture)), x,
                       y);
}

static void on_search(Window *window) {
    window->scene_tree->document = NULL;
    window_changed(window);
}

static void on_search_stopped(Window *window) {
    gtk_editable_set_text(GTK_EDITABLE(window->scene_tree->search), "");
    gtk_widget_grab_focus(window->area);
}

static GtkWidget *create_search(Window *window) {
    GtkWidget *search = gtk_search_entry_new();
    g_object_set(search, "placeholder-text", "Filter", "width-chars", 6, "max-width-chars", 10,
                 "tooltip-text", "Show only the nodes with this in their name, type or tags", NULL);
    g_signal_connect_swapped(search, "changed", G_CALLBACK(on_search), window);
    g_signal_connect_swapped(search, "stop-search", G_CALLBACK(on_search_stopped), window);
    window->scene_tree->search = search;
    return search;
}

GtkWidget *scene_tree_create(Window *window) {
    SceneTree *tree = EGGS_NEW(SceneTree, 1);
    window->scene_tree = tree;
    tree->rows = (Rows){window, create_row, fill_row};
    GtkWidget *panel = box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *head = box_new(GTK_ORIENTATION_HORIZONTAL, 4, "panel-head");
    GtkWidget *add = gtk_menu_button_new();
    g_object_set(add, "icon-name", "list-add-symbolic", "menu-model", window->add_menu, "has-frame",
                 false, "tooltip-text", "Add a node", NULL);
    gtk_widget_add_css_class(add, "small");
    gtk_box_append(GTK_BOX(head), label_new("Scene", "heading"));
    gtk_box_append(GTK_BOX(head), create_search(window));
    gtk_box_append(GTK_BOX(head), add);
    gtk_box_append(GTK_BOX(panel), head);
    gtk_box_append(GTK_BOX(panel), rows_create(&tree->rows, true));
    gtk_widget_set_hexpand(panel, false);
    g_signal_connect_swapped(tree->rows.selection, "selection-changed", G_CALLBACK(on_select),
                             window);
    g_signal_connect_swapped(tree->rows.view, "activate", G_CALLBACK(on_activate), window);
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_STRING, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "motion", G_CALLBACK(on_drag_over), window);
    g_signal_connect_swapped(target, "leave", G_CALLBACK(on_drag_away), window);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(tree->rows.view, GTK_EVENT_CONTROLLER(target));
    GtkGesture *right = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(right), GDK_BUTTON_SECONDARY);
    g_signal_connect(right, "released", G_CALLBACK(on_right_click), window);
    gtk_widget_add_controller(tree->rows.view, GTK_EVENT_CONTROLLER(right));
    return panel;
}

static void list_children(Document *document, const EggsNode *parent, RowKeys *keys) {
    for (EggsNode *node = parent->first_child; node; node = node->next) {
        EGGS_ARRAY_PUSH(keys, node);
        if (node->first_child && document_marks(document, node)->expanded) {
            list_children(document, node, keys);
        }
    }
}

static void list_matches(const Document *document, const char *search, RowKeys *keys) {
    EggsNode *root = document_root(document);
    for (EggsNode *node = root; (node = eggs_node_walk(node, root));) {
        if (strcasestr(node->name, search) || strcasestr(node->type->name, search) ||
            strcasestr(node->tags, search)) {
            EGGS_ARRAY_PUSH(keys, node);
        }
    }
}

static void unfold_to_selection(Document *document) {
    const EggsNode *last = document->selection.count == 1 ? selection_last(document) : NULL;
    for (const EggsNode *node = last ? last->parent : NULL; node && node->parent;
         node = node->parent) {
        document->tree_revision += !document_marks(document, node)->expanded;
        document_marks(document, node)->expanded = true;
    }
}

static void scroll_to(const SceneTree *tree, guint row) {
    if (tree->rows.keys.count > 0 && gtk_widget_get_height(tree->rows.view) > 0) {
        gtk_widget_activate_action(tree->rows.view, "list.scroll-to-item", "u", row);
    }
}

static void show_selection(SceneTree *tree, Document *document, bool scroll) {
    GtkBitset *chosen = gtk_bitset_new_empty();
    GtkBitset *all = gtk_bitset_new_range(0, (guint)tree->rows.keys.count);
    for (int i = 0; i < tree->rows.keys.count; i++) {
        if (selection_has(document, tree->rows.keys.items[i])) {
            gtk_bitset_add(chosen, (guint)i);
        }
    }
    tree->rows.changing = true;
    gtk_selection_model_set_selection(tree->rows.selection, chosen, all);
    tree->rows.changing = false;
    if (scroll && gtk_bitset_get_size(chosen) == 1) {
        scroll_to(tree, gtk_bitset_get_minimum(chosen));
    }
    gtk_bitset_unref(all);
    gtk_bitset_unref(chosen);
}

void scene_tree_refresh(Window *window) {
    SceneTree *tree = window->scene_tree;
    Document *document = window->tab->document;
    bool same_document = tree->document == document;
    bool reselected = !same_document || tree->selection_revision != document->selection_revision;
    if (reselected) {
        unfold_to_selection(document);
    }
    bool rearranged = !same_document || tree->tree_revision != document->tree_revision;
    if (rearranged) {
        RowKeys keys = {0};
        const char *search = gtk_editable_get_text(GTK_EDITABLE(tree->search));
        if (search[0]) {
            list_matches(document, search, &keys);
        } else {
            list_children(document, document_root(document), &keys);
        }
        rows_set(&tree->rows, keys);
    }
    if (!same_document) {
        scroll_to(tree, 0);
    }
    if (rearranged || reselected) {
        show_selection(tree, document, reselected);
    }
    tree->document = document;
    tree->tree_revision = document->tree_revision;
    tree->selection_revision = document->selection_revision;
}
