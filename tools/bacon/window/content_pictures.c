/* Thumbnails of the workspace's files, made one at a time as they come into sight. */
#include "window/content_tree.h"

typedef struct Thumbnail {
    uint64_t stamp;
    GdkTexture *texture; /* NULL if it has none */
} Thumbnail;

static void free_thumbnail(void *data) {
    Thumbnail *thumbnail = data;
    g_clear_object(&thumbnail->texture);
    eggs_free(thumbnail);
}

GHashTable *content_thumbnails_create(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_thumbnail);
}

bool content_has_picture(const CatalogEntry *entry) {
    return catalog_entry_suits(entry, "placeable") || catalog_entry_suits(entry, "texture");
}

GdkPaintable *content_thumbnail(const Window *window, const char *path) {
    const Thumbnail *thumbnail = g_hash_table_lookup(window->content_tree->thumbnails, path);
    return thumbnail && thumbnail->texture ? GDK_PAINTABLE(thumbnail->texture) : NULL;
}

static bool is_in_sight(GtkWidget *row, GtkWidget *view) {
    graphene_rect_t bounds;
    return gtk_widget_get_mapped(row) && gtk_widget_compute_bounds(row, view, &bounds) &&
           bounds.size.height > 0 && bounds.origin.y + bounds.size.height > 0 &&
           bounds.origin.y < (float)gtk_widget_get_height(view);
}

void content_tree_picture(Window *window, const char *path, GtkImage *image) {
    const CatalogEntry *entry = content_entry(window, path);
    gtk_image_set_from_paintable(image, content_thumbnail(window, path));
    if (entry && content_has_picture(entry) && !content_thumbnail(window, path)) {
        g_object_set_data(G_OBJECT(image), "key", (void *)g_intern_string(path));
        g_queue_push_tail(&window->content_tree->waiting, g_object_ref(image));
    }
}

/* Returns whether one had to be made. */
static bool make_thumbnail(Window *window, void *key) {
    GHashTable *thumbnails = window->content_tree->thumbnails;
    const CatalogEntry *entry = content_entry(window, key);
    const Thumbnail *old = entry ? g_hash_table_lookup(thumbnails, key) : NULL;
    if (!entry || !content_has_picture(entry) || (old && old->stamp == entry->stamp)) {
        return false;
    }
    const Thumbnail fresh = {entry->stamp, thumbnail_create(window, entry)};
    g_hash_table_insert(thumbnails, key, eggs_copy(&fresh, 1, sizeof fresh));
    rows_refill(&window->content_tree->rows);
    return true;
}

void content_tree_illustrate(Window *window) {
    ContentTree *tree = window->content_tree;
    bool made = false;
    for (GtkWidget *image; !made && (image = g_queue_pop_head(&tree->waiting));) {
        made = gtk_widget_get_mapped(image) && make_thumbnail(window, row_key(image));
        gtk_image_set_from_paintable(GTK_IMAGE(image), content_thumbnail(window, row_key(image)));
        g_object_unref(image);
    }
    for (guint i = 0; i < tree->rows.bound->len && !made; i++) {
        GtkWidget *row = tree->rows.bound->pdata[i];
        made = is_in_sight(row, tree->rows.view) && make_thumbnail(window, row_key(row));
    }
}
