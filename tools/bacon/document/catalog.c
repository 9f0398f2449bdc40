#include "document/catalog.h"

#include "content/kind.h"
#include "content/resolve.h"
#include "core/file.h"
#include "core/text.h"
#include "core/watch.h"
#include "document/mirror.h"
#include "eggs/core/hash.h"
#include "schema/value.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_DEPTH = 16, SNIFFED_BYTES = 8192 };

typedef struct Scan {
    Catalog fresh;
    const Catalog *old;
    const char *root;
    int most_entries, most_depth;
} Scan;

static const char *sniff(const char *path) {
    char start[SNIFFED_BYTES + 1] = "";
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(start, 1, SNIFFED_BYTES, file) : 0;
    if (file) {
        fclose(file);
    }
    /* Without its zeros, UTF-16 reads as ASCII. */
    size_t kept = 0;
    for (size_t i = 0; i < size; i++) {
        start[kept] = start[i];
        kept += start[i] != 0;
    }
    start[kept] = '\0';
    if (!strcasestr(start, "<Scene")) {
        return "";
    }
    if (strcasestr(start, "<" EGGS_TILESET_NODE)) {
        return "tileset";
    }
    return strcasestr(start, "<" EGGS_TILE_INFO_NODE) ? "tile" : "scene";
}

static const char *kind_of(const Scan *scan, const CatalogEntry *entry, const char *path) {
    const char *cooked = eggs_asset_kind_of(path);
    if (cooked) {
        return strcmp(cooked, "image") == 0 ? "texture" : cooked;
    }
    int known = eggs_map_get_text(&scan->old->by_path, entry->path);
    if (known != EGGS_MAP_ABSENT && scan->old->entries.items[known].stamp == entry->stamp) {
        return scan->old->entries.items[known].kind;
    }
    if (eggs_text_ends_any_case(path, ".lua")) {
        return "script";
    }
    bool xml = eggs_text_ends_any_case(path, ".xml") || eggs_text_ends_any_case(path, ".scene");
    return xml && eggs_file_info(path).size > 0 ? sniff(path) : "";
}

static int compare_entries(const void *first, const void *second) {
    const CatalogEntry *a = first;
    const CatalogEntry *b = second;
    int folders = (strcmp(b->kind, "folder") == 0) - (strcmp(a->kind, "folder") == 0);
    return folders ? folders : strverscmp(a->path, b->path);
}

static void scan_folder(Scan *scan, const char *folder, int parent, int depth) {
    Catalog *fresh = &scan->fresh;
    EGGS_ARRAY(CatalogEntry) found = {0};
    DIR *listing = opendir(eggs_path_join(scan->root, folder).text);
    for (const struct dirent *item;
         listing && fresh->looked_at < scan->most_entries && (item = readdir(listing));) {
        if (item->d_name[0] != '.') {
            fresh->looked_at++;
            const char *name =
                eggs_arena_copy_text(fresh->arena, eggs_path_join(folder, item->d_name).text);
            CatalogEntry entry = {name, "folder", parent, depth};
            EggsPath path = eggs_path_join(scan->root, name);
            if (!eggs_file_info(path.text).folder) {
                entry.stamp = eggs_watch_stamp(path.text);
                entry.kind = kind_of(scan, &entry, path.text);
            }
            EGGS_ARRAY_PUSH(&found, entry);
        }
    }
    if (listing) {
        closedir(listing);
    }
    if (found.count > 0) {
        qsort(found.items, (size_t)found.count, sizeof *found.items, compare_entries);
    }
    for (int i = 0; i < found.count; i++) {
        const CatalogEntry *entry = &found.items[i];
        fresh->hash =
            eggs_hash_int(eggs_hash_text(fresh->hash, entry->path), (int64_t)entry->stamp);
        eggs_map_set_text(&fresh->by_path, entry->path, fresh->entries.count);
        EGGS_ARRAY_PUSH(&fresh->entries, *entry);
        if (strcmp(entry->kind, "folder") == 0 && depth < scan->most_depth) {
            scan_folder(scan, entry->path, fresh->entries.count - 1, depth + 1);
        }
    }
    EGGS_ARRAY_FREE(&found);
}

bool catalog_scan(Catalog *catalog, const Workspace *workspace) {
    Scan scan = {{eggs_arena_create(), .hash = EGGS_HASH_START},
                 catalog,
                 workspace->folder.text,
                 workspace->project ? CATALOG_MOST_ENTRIES : CATALOG_MOST_LOOSE_ENTRIES};
    /* A desktop's menu starts programs in the home folder, which is not all content. */
    const char *home = getenv("HOME");
    bool at_home = home && strcmp(eggs_path_clean(home).text, scan.root) == 0;
    scan.most_depth = at_home ? 0 : MOST_DEPTH;
    scan_folder(&scan, "", -1, 0);
    bool changed = scan.fresh.hash != catalog->hash;
    catalog_free(changed ? catalog : &scan.fresh);
    if (changed) {
        *catalog = scan.fresh;
    }
    return changed;
}

void catalog_free(Catalog *catalog) {
    eggs_arena_destroy(catalog->arena);
    EGGS_ARRAY_FREE(&catalog->entries);
    eggs_map_free(&catalog->by_path);
    *catalog = (Catalog){0};
}

typedef struct Marking {
    Catalog *catalog;
    const Workspace *workspace;
    const char *file;
    EggsMap seen;
} Marking;

static void mark_path(const Marking *marking, const char *path) {
    EggsPath clean = eggs_path_clean(path);
    const char *inside = path_inside(marking->workspace->folder.text, clean.text);
    int index = inside ? eggs_map_get_text(&marking->catalog->by_path, inside) : EGGS_MAP_ABSENT;
    if (index != EGGS_MAP_ABSENT) {
        marking->catalog->entries.items[index].in_use = true;
    }
}

static void mark_reference(void *user, const EggsProperty *property, void *member) {
    (void)property;
    Marking *marking = user;
    const char *reference = *(const char **)member;
    uint64_t key = eggs_hash_text(eggs_hash_text(0, marking->file), reference);
    EggsPath found;
    if (reference[0] && eggs_map_get(&marking->seen, &key, sizeof key) == EGGS_MAP_ABSENT &&
        eggs_resolve(workspace_content_folder(marking->workspace), reference, marking->file, &found,
                     NULL)) {
        mark_path(marking, found.text);
    }
    eggs_map_set(&marking->seen, &key, sizeof key, 0);
}

static void mark_scene(Marking *marking, const EggsScene *scene) {
    const EggsNode *root = scene ? eggs_scene_root(scene) : NULL;
    for (const EggsNode *node = root; node; node = eggs_node_walk(node, root)) {
        marking->file = node->file;
        eggs_record_visit(node->type->table, node->data, EGGS_KIND_ASSET, mark_reference, marking);
    }
}

void catalog_mark_used(Catalog *catalog, const Document *document) {
    for (int i = 0; i < catalog->entries.count; i++) {
        catalog->entries.items[i].in_use = false;
    }
    Marking marking = {catalog, document->workspace};
    mark_path(&marking, document_path(document));
    EggsScene *expanded =
        eggs_scene_expand(document->scene, workspace_content_folder(document->workspace),
                          document->mirror->log, NULL);
    mark_scene(&marking, expanded ? expanded : document->scene);
    eggs_scene_destroy(expanded);
    eggs_map_free(&marking.seen);
}

bool catalog_entry_suits(const CatalogEntry *entry, const char *asset) {
    if (!asset || !asset[0]) {
        return strcmp(entry->kind, "folder") != 0;
    }
    bool scene = strcmp(entry->kind, "scene") == 0 || strncmp(entry->kind, "tile", 4) == 0;
    if (strcmp(asset, "placeable") == 0) {
        return scene || strcmp(entry->kind, "model") == 0;
    }
    return strcmp(entry->kind, asset) == 0 || (scene && strcmp(asset, "scene") == 0);
}

uint64_t catalog_hash_of(const Catalog *catalog, const char *asset) {
    uint64_t hash = 0;
    for (int i = 0; i < catalog->entries.count; i++) {
        const CatalogEntry *entry = &catalog->entries.items[i];
        hash =
            catalog_entry_suits(entry, asset) ? eggs_hash_int(hash, (int64_t)entry->stamp) : hash;
    }
    return hash;
}

bool catalog_entry_matches(const CatalogEntry *entry, const char *search) {
    EggsPath words = eggs_path_from(search);
    char *rest = NULL;
    for (char *word = strtok_r(words.text, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        if (!strcasestr(entry->path, word)) {
            return false;
        }
    }
    return true;
}
