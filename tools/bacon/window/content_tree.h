/* What the content tree shares with its pictures. */
#ifndef BACON_CONTENT_TREE_H
#define BACON_CONTENT_TREE_H

#include "window/rows.h"

typedef struct ContentTree {
    Rows rows;
    GtkWidget *search, *in_use, *as_copy, *hint;
    GHashTable *expanded, *thumbnails;
    GQueue waiting; /* images elsewhere that want a thumbnail */
    uint64_t shown;
} ContentTree;

/* NULL for a path that the catalog does not have. */
const CatalogEntry *content_entry(const Window *window, const char *path);

/* content_pictures.c. A thumbnail is NULL until it has been made. */
GHashTable *content_thumbnails_create(void);
bool content_has_picture(const CatalogEntry *entry);
GdkPaintable *content_thumbnail(const Window *window, const char *path);

#endif
