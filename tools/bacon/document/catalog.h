/* The files in a workspace's folder, for the content tree and for choosing assets. */
#ifndef BACON_CATALOG_H
#define BACON_CATALOG_H

#include "core/map.h"
#include "document/document.h"

/* No more entries than this are looked at, and fewer around loose files, which may lie anywhere. */
enum { CATALOG_MOST_ENTRIES = 50000, CATALOG_MOST_LOOSE_ENTRIES = 2000 };

typedef struct CatalogEntry {
    const char *path; /* in the folder */
    /* "folder", "model", "texture", "scene", "tile", "tileset", another kind of asset, or "" */
    const char *kind;
    int parent; /* a folder's index, or -1 */
    int depth;
    uint64_t stamp;
    bool in_use;
} CatalogEntry;

/* Starts zeroed. */
typedef struct Catalog {
    EggsArena *arena;
    EGGS_ARRAY(CatalogEntry) entries; /* each folder before what it holds; folders, then files */
    EggsMap by_path;
    uint64_t hash;
    int looked_at;
} Catalog;

/* Looks at the disk, and returns whether anything has changed. If so, entries are made afresh. */
bool catalog_scan(Catalog *catalog, const Workspace *workspace);
void catalog_free(Catalog *catalog);

/* Sets `in_use` of the files that the document names, directly or through links. */
void catalog_mark_used(Catalog *catalog, const Document *document);

/* Whether the entry suits a property that wants this kind of asset, which may be NULL for any. */
bool catalog_entry_suits(const CatalogEntry *entry, const char *asset);

/* Whether the path has every word of the search in it, in any letter case. */
bool catalog_entry_matches(const CatalogEntry *entry, const char *search);

/* It changes whenever a file that suits `asset` does, and is 0 if there is none. */
uint64_t catalog_hash_of(const Catalog *catalog, const char *asset);

#endif
