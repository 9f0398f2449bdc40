/* The workspace's files. A row's key is its path as an interned string. */
#include "window/content_tree.h"

#include "document/edit.h"
#include "eggs/core/hash.h"

enum { PICTURE_PIXELS = 32 };

const CatalogEntry *content_entry(const Window *window, const char *path) {
    int index = path ? eggs_map_get_text(&window->catalog.by_path, path) : EGGS_MAP_ABSENT;
    return index == EGGS_MAP_ABSENT ? NULL : &window->catalog.entries.items[index];
}

static bool is_folder(const CatalogEntry *entry) {
    return strcmp(entry->kind, "folder") == 0;
}

static const char *search_of(const ContentTree *tree) {
    return gtk_editable_get_text(GTK_EDITABLE(tree->search));
}

static bool is_filtered(const ContentTree *tree) {
    return search_of(tree)[0] || gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(tree->in_use));
}

static void toggle_folder(Window *window, const char *path) {
    ContentTree *tree = window->content_tree;
    if (!g_hash_table_remove(tree->expanded, path)) {
        g_hash_table_add(tree->expanded, (void *)path);
    }
    tree->shown = 0;
    window_changed(window);
}

static void on_fold(GtkWidget *button, Window *window) {
    toggle_folder(window, row_key(button));
}

static GdkContentProvider *on_drag(GtkDragSource *source, double x, double y, Window *window) {
    (void)x;
    (void)y;
    const char *key = row_key(gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(source)));
    const CatalogEntry *entry = content_entry(window, key);
    if (!entry || is_folder(entry)) {
        return NULL;
    }
    window->started = true;
    window_changed(window);
    gtk_drag_source_set_icon(source, content_thumbnail(window, key), -8, -8);
    return gdk_content_provider_new_typed(G_TYPE_STRING,
                                          eggs_path_join(window->workspace->folder.text, key).text);
}

bool content_tree_drop(Window *window, const char *path, EggsNode *parent, EggsVec3 position) {
    GdkSeat *seat = gdk_display_get_default_seat(gdk_display_get_default());
    bool control = gdk_device_get_modifier_state(gdk_seat_get_keyboard(seat)) & GDK_CONTROL_MASK;
    bool as_copy = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(window->content_tree->as_copy));
    EggsTransform transform = eggs_transform_identity();
    transform.position = position;
    EggsError error;
    gtk_widget_grab_focus(window->area);
    return window_report(
        window,
        edit_place_file(window->tab->document, parent, path, as_copy || control, transform, &error),
        &error);
}

static GtkWidget *create_row(Window *window) {
    GtkWidget *row = row_new(window, G_CALLBACK(on_fold));
    row_add(row, "picture", gtk_image_new());
    row_add(row, "name", label_new("", NULL));
    gtk_widget_set_hexpand(row_add(row, "place", label_new("", "dim")), false);
    GtkDragSource *source = gtk_drag_source_new();
    g_signal_connect(source, "prepare", G_CALLBACK(on_drag), window);
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(source));
    return row;
}

static const char *icon_of(const CatalogEntry *entry) {
    if (is_folder(entry)) {
        return "folder-symbolic";
    }
    if (content_has_picture(entry)) {
        return "image-x-generic-symbolic";
    }
    return catalog_entry_suits(entry, "sound") ? "audio-x-generic-symbolic"
                                               : "text-x-generic-symbolic";
}

static void fill_row(Window *window, GtkWidget *row, void *key) {
    const ContentTree *tree = window->content_tree;
    const CatalogEntry *entry = content_entry(window, key);
    if (!entry) {
        return;
    }
    bool flat = is_filtered(tree);
    row_set_fold(row, entry->depth, is_folder(entry), g_hash_table_contains(tree->expanded, key));
    gtk_widget_set_visible(row_part(row, "arrow"), !flat);
    label_set(row_part(row, "name"), eggs_path_name(key));
    label_set(row_part(row, "place"), flat ? entry->kind : "");
    GtkImage *picture = GTK_IMAGE(row_part(row, "picture"));
    GdkPaintable *thumbnail = content_thumbnail(window, key);
    gtk_widget_set_size_request(GTK_WIDGET(picture), -1,
                                content_has_picture(entry) ? PICTURE_PIXELS + 2 : -1);
    gtk_image_set_pixel_size(picture,
                             content_has_picture(entry) ? PICTURE_PIXELS : PICTURE_PIXELS / 2);
    if (thumbnail) {
        gtk_image_set_from_paintable(picture, thumbnail);
    } else {
        gtk_image_set_from_icon_name(picture, icon_of(entry));
    }
}

static void on_activate(Window *window, guint position) {
    const char *key = window->content_tree->rows.keys.items[position];
    const CatalogEntry *entry = content_entry(window, key);
    EggsPath path = eggs_path_join(window->workspace->folder.text, key);
    if (entry && is_folder(entry)) {
        toggle_folder(window, key);
    } else if (entry && catalog_entry_suits(entry, "model")) {
        content_tree_drop(window, path.text, document_root(window->tab->document),
                          viewport_add_position(window));
    } else if (entry && catalog_entry_suits(entry, "scene")) {
        tabs_open(window, path.text);
    } else if (entry) {
        window_say(window, "%s is not a scene or a model. Drag it onto a property that takes it.",
                   eggs_path_name(key));
    }
}

/* The tools that have an Asset take the one that is clicked. */
static void on_select(Window *window) {
    const Rows *rows = &window->content_tree->rows;
    guint position = gtk_single_selection_get_selected(GTK_SINGLE_SELECTION(rows->selection));
    bool any = !rows->changing && position < (guint)rows->keys.count;
    const CatalogEntry *entry = any ? content_entry(window, rows->keys.items[position]) : NULL;
    for (int i = 0; entry && tool_at(i); i++) {
        const EggsTable *table = tool_at(i)->options;
        const EggsProperty *asset = table ? eggs_table_find(table, "Asset") : NULL;
        if (asset && catalog_entry_suits(entry, asset->asset)) {
            eggs_record_set_text(table, toolbox_options(window->toolbox, tool_at(i)), "Asset",
                                 entry->path, NULL);
        }
    }
    window_changed(window);
}

/* Enter goes on to the first file found, and Escape back to the whole tree. */
static void on_search_done(Window *window) {
    const Rows *rows = &window->content_tree->rows;
    content_tree_refresh(window);
    if (rows->keys.count > 0) {
        gtk_selection_model_select_item(rows->selection, 0, true);
        gtk_widget_child_focus(rows->view, GTK_DIR_TAB_FORWARD);
    }
}

static void on_search_stopped(Window *window) {
    gtk_editable_set_text(GTK_EDITABLE(window->content_tree->search), "");
    gtk_widget_grab_focus(window->area);
}

void content_tree_search(Window *window) {
    gtk_widget_grab_focus(window->content_tree->search);
    gtk_editable_select_region(GTK_EDITABLE(window->content_tree->search), 0, -1);
}

static GtkWidget *add_switch(Window *window, GtkWidget *head, const char *label, const char *tip) {
    GtkWidget *button = gtk_toggle_button_new_with_label(label);
    gtk_widget_set_tooltip_text(button, tip);
    gtk_widget_set_focus_on_click(button, false);
    gtk_widget_add_css_class(button, "tool");
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(window_changed), window);
    gtk_box_append(GTK_BOX(head), button);
    return button;
}

GtkWidget *content_tree_create(Window *window) {
    ContentTree *tree = EGGS_NEW(ContentTree, 1);
    window->content_tree = tree;
    tree->rows = (Rows){window, create_row, fill_row};
    tree->expanded = g_hash_table_new(g_str_hash, g_str_equal);
    tree->thumbnails = content_thumbnails_create();
    GtkWidget *panel = box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *head = box_new(GTK_ORIENTATION_HORIZONTAL, 4, "panel-head");
    gtk_box_append(GTK_BOX(head), label_new("Content", "heading"));
    tree->in_use = add_switch(window, head, "In use", "Show only the files that this scene uses");
    tree->as_copy =
        add_switch(window, head, "Copy", "Scenes are dragged in as copies, not as links");
    tree->search = gtk_search_entry_new();
    g_object_set(tree->search, "placeholder-text", "Search (Ctrl+F)", "margin-start", 4,
                 "margin-end", 4, "margin-top", 4, "margin-bottom", 4, NULL);
    gtk_box_append(GTK_BOX(panel), head);
    gtk_box_append(GTK_BOX(panel), tree->search);
    tree->hint = gtk_label_new(NULL);
    g_object_set(tree->hint, "wrap", true, "xalign", 0.0f, "css-classes",
                 (const char *[]){"dim", "form", NULL}, NULL);
    gtk_box_append(GTK_BOX(panel), tree->hint);
    gtk_box_append(GTK_BOX(panel), rows_create(&tree->rows, false));
    gtk_widget_set_hexpand(panel, false);
    g_signal_connect_swapped(tree->search, "changed", G_CALLBACK(window_changed), window);
    g_signal_connect_swapped(tree->search, "activate", G_CALLBACK(on_search_done), window);
    g_signal_connect_swapped(tree->search, "stop-search", G_CALLBACK(on_search_stopped), window);
    g_signal_connect_swapped(tree->rows.view, "activate", G_CALLBACK(on_activate), window);
    g_signal_connect_swapped(tree->rows.selection, "selection-changed", G_CALLBACK(on_select),
                             window);
    return panel;
}

static bool is_unfolded(const Window *window, const CatalogEntry *entry) {
    const CatalogEntry *parent =
        entry->parent < 0 ? NULL : &window->catalog.entries.items[entry->parent];
    return !parent || (g_hash_table_contains(window->content_tree->expanded, parent->path) &&
                       is_unfolded(window, parent));
}

void content_tree_refresh(Window *window) {
    ContentTree *tree = window->content_tree;
    const Document *document = window->tab->document;
    bool in_use = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(tree->in_use));
    uint64_t state = eggs_hash_text(window->catalog.hash, search_of(tree));
    if (in_use) {
        state = eggs_hash_int(eggs_hash_text(state, document_path(document)),
                              (int64_t)document_state(document));
    }
    if (state == tree->shown) {
        return;
    }
    tree->shown = state;
    if (in_use) {
        catalog_mark_used(&window->catalog, document);
    }
    RowKeys keys = {0};
    for (int i = 0; i < window->catalog.entries.count; i++) {
        const CatalogEntry *entry = &window->catalog.entries.items[i];
        if (is_filtered(tree) ? !is_folder(entry) && (entry->in_use || !in_use) &&
                                    catalog_entry_matches(entry, search_of(tree))
                              : is_unfolded(window, entry)) {
            EGGS_ARRAY_PUSH(&keys, (void *)g_intern_string(entry->path));
        }
    }
    label_set(tree->hint, is_filtered(tree) ? "No file matches."
                                            : "Files that you copy into the content folder, such "
                                              "as models and textures, appear here.");
    gtk_widget_set_visible(tree->hint, keys.count == 0);
    rows_set(&tree->rows, keys);
}
