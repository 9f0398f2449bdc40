#include "window/rows.h"

enum { INDENT_PIXELS = 14 };

static void on_setup(Rows *rows, GtkListItem *item) {
    gtk_list_item_set_child(item, rows->create(rows->window));
}

static void on_bind(Rows *rows, GtkListItem *item) {
    GtkWidget *row = gtk_list_item_get_child(item);
    void *key = g_object_get_data(gtk_list_item_get_item(item), "key");
    g_object_set_data(G_OBJECT(row), "key", key);
    g_ptr_array_add(rows->bound, row);
    if (!rows->changing) {
        rows->fill(rows->window, row, key);
    }
}

static void on_unbind(Rows *rows, GtkListItem *item) {
    GtkWidget *row = gtk_list_item_get_child(item);
    g_object_set_data(G_OBJECT(row), "key", NULL);
    g_ptr_array_remove_fast(rows->bound, row);
}

GtkWidget *rows_create(Rows *rows, bool many_selected) {
    rows->store = g_list_store_new(G_TYPE_OBJECT);
    rows->bound = g_ptr_array_new();
    if (many_selected) {
        rows->selection = GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(rows->store)));
    } else {
        rows->selection = GTK_SELECTION_MODEL(gtk_single_selection_new(G_LIST_MODEL(rows->store)));
        g_object_set(rows->selection, "autoselect", false, "can-unselect", true, NULL);
    }
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), rows);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), rows);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(on_unbind), rows);
    rows->view = gtk_list_view_new(rows->selection, factory);
    return scrolled_new(rows->view);
}

void rows_refill(const Rows *rows) {
    for (guint i = 0; i < rows->bound->len; i++) {
        rows->fill(rows->window, rows->bound->pdata[i], row_key(rows->bound->pdata[i]));
    }
}

void rows_set(Rows *rows, RowKeys keys) {
    RowKeys old = rows->keys;
    int shorter = MIN(old.count, keys.count);
    int head = 0;
    int tail = 0;
    while (head < shorter && old.items[head] == keys.items[head]) {
        head++;
    }
    while (head + tail < shorter &&
           old.items[old.count - 1 - tail] == keys.items[keys.count - 1 - tail]) {
        tail++;
    }
    GPtrArray *added = g_ptr_array_new_with_free_func(g_object_unref);
    for (int i = head; i < keys.count - tail; i++) {
        GObject *item = g_object_new(G_TYPE_OBJECT, NULL);
        g_object_set_data(item, "key", keys.items[i]);
        g_ptr_array_add(added, item);
    }
    int removed = old.count - head - tail;
    rows->keys = keys;
    rows->changing = true;
    if (removed > 0 || added->len > 0) {
        g_list_store_splice(rows->store, (guint)head, (guint)removed, added->pdata, added->len);
    }
    rows->changing = false;
    g_ptr_array_unref(added);
    EGGS_ARRAY_FREE(&old);
    rows_refill(rows);
}

void *row_key(GtkWidget *widget) {
    while (widget && !g_object_get_data(G_OBJECT(widget), "key")) {
        widget = gtk_widget_get_parent(widget);
    }
    return widget ? g_object_get_data(G_OBJECT(widget), "key") : NULL;
}

GtkWidget *row_add(GtkWidget *row, const char *name, GtkWidget *part) {
    gtk_box_append(GTK_BOX(row), part);
    g_object_set_data(G_OBJECT(row), name, part);
    return part;
}

GtkWidget *row_part(GtkWidget *row, const char *name) {
    return g_object_get_data(G_OBJECT(row), name);
}

GtkWidget *row_new(Window *window, GCallback toggle) {
    GtkWidget *row = box_new(GTK_ORIENTATION_HORIZONTAL, 3, NULL);
    GtkWidget *arrow = row_add(row, "arrow", icon_button_new("pan-end-symbolic", NULL));
    g_signal_connect(arrow, "clicked", toggle, window);
    return row;
}

void row_set_fold(GtkWidget *row, int depth, bool foldable, bool expanded) {
    GtkWidget *arrow = row_part(row, "arrow");
    const char *icon = expanded ? "pan-down-symbolic" : "pan-end-symbolic";
    gtk_widget_set_margin_start(arrow, MIN(depth, 12) * INDENT_PIXELS);
    gtk_widget_set_opacity(arrow, foldable);
    gtk_widget_set_can_target(arrow, foldable);
    if (strcmp(gtk_button_get_icon_name(GTK_BUTTON(arrow)), icon) != 0) {
        gtk_button_set_icon_name(GTK_BUTTON(arrow), icon);
    }
}
