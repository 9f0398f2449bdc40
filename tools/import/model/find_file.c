/* Models name their textures by paths on their authors' machines. */
#include "content/kind.h"
#include "content/resolve.h"
#include "core/text.h"
#include "model/textures.h"

#include <dirent.h>
#include <stdlib.h>

enum { MOST_FOLDERS = 200, MOST_DEPTH = 3 };

typedef struct Search {
    const char *reference; /* with slashes */
    const char *name;
    bool any_image;
    EggsFileList visited; /* a new file in one of these folders could change the answer */
    EggsPath found;
    EggsPath other_format; /* the first image with the right name and another ending */
} Search;

static bool visit(Search *search, const char *folder) {
    for (int i = 0; i < search->visited.count; i++) {
        if (strcmp(search->visited.items[i], folder) == 0) {
            return false;
        }
    }
    EGGS_ARRAY_PUSH(&search->visited, eggs_copy_text(folder));
    return true;
}

/* Tries "a/b/c.png", then "b/c.png", then "c.png". */
static bool find_tail(Search *search, const char *folder, EggsFileList *dead_ends) {
    for (const char *tail = search->reference; tail; tail = strchr(tail, '/')) {
        tail += strspn(tail, "/");
        if (eggs_resolve_in(folder, tail, &search->found)) {
            return true;
        }
        EGGS_ARRAY_PUSH(dead_ends, eggs_copy_text(search->found.text));
    }
    return false;
}

static bool is_other_format(const Search *search, const char *name) {
    const char *kind = eggs_asset_kind_of(name);
    EggsPath stem = eggs_path_stem(name);
    EggsPath wanted = eggs_path_stem(search->name);
    return search->any_image && kind && strcmp(kind, "image") == 0 &&
           eggs_resolve_same_name(stem.text, wanted.text);
}

static bool is_texture_folder(const char *name) {
    static const char *const names[] = {"textures", "texture",   "tex",         "images",
                                        "maps",     "materials", "sourceimages"};
    for (int i = 0; i < EGGS_COUNT(names); i++) {
        if (eggs_text_equal_any_case(name, names[i])) {
            return true;
        }
    }
    return false;
}

/* Looks for the bare name in a folder and then below it. A `choosy` search goes down only into
 * folders that are named for textures, so that it does not take another model's. */
static bool find_name(Search *search, const char *folder, int depth, bool choosy) {
    if (search->visited.count >= MOST_FOLDERS || !visit(search, folder)) {
        return false;
    }
    struct dirent **items = NULL;
    int count = scandir(folder, &items, NULL, alphasort);
    bool found = false;
    for (int i = 0; i < count && !found; i++) {
        const char *name = items[i]->d_name;
        if (eggs_resolve_same_name(name, search->name)) {
            found = eggs_resolve_in(folder, name, &search->found);
        } else if (!search->other_format.text[0] && is_other_format(search, name)) {
            search->other_format = eggs_path_join(folder, name);
        }
    }
    for (int i = 0; i < count; i++) {
        const char *name = items[i]->d_name;
        if (!found && depth < MOST_DEPTH && name[0] != '.' && items[i]->d_type != DT_REG &&
            (!choosy || is_texture_folder(name))) {
            EggsPath below = eggs_path_join(folder, name);
            found = eggs_file_info(below.text).folder &&
                    find_name(search, below.text, depth + 1, false);
        }
        free(items[i]);
    }
    free(items);
    return found;
}

static bool search_everywhere(EggsImport *job, Search *search, EggsFileList *dead_ends) {
    EggsPath folder = eggs_path_folder(job->source);
    EggsPath above = eggs_path_folder(folder.text);
    /* A copy near the model comes before an absolute path, which may lead to an older project. */
    if (find_tail(search, folder.text, dead_ends) || find_name(search, folder.text, 0, false) ||
        (search->reference[0] == '/' && eggs_resolve_in("/", search->reference, &search->found)) ||
        find_tail(search, above.text, dead_ends) || find_name(search, above.text, 0, true)) {
        return true;
    }
    const char *content = eggs_import_content_folder(job);
    return content &&
           (find_tail(search, content, dead_ends) || find_name(search, content, 0, true));
}

/* Without quotes round it, or a scheme or a drive before it. */
static EggsPath plain_path(const char *reference) {
    static const char scheme[] = "file://";
    bool quoted = reference[0] == '"';
    reference += quoted;
    reference += strncmp(reference, scheme, strlen(scheme)) == 0 ? strlen(scheme) : 0;
    bool on_drive = reference[0] && reference[1] == ':';
    reference += on_drive ? 2 + strspn(reference + 2, "/\\") : 0;
    EggsPath path = eggs_resolve_slashes(reference);
    if (quoted) {
        path.text[strcspn(path.text, "\"")] = '\0';
    }
    return path;
}

bool eggs_draft_find_file(EggsDraft *draft, const char *reference, bool any_image,
                          EggsPath *found) {
    EggsPath path = plain_path(reference);
    Search search = {path.text, eggs_path_name(path.text), any_image};
    if (!search.name[0]) {
        return false;
    }
    EggsPath folder = eggs_path_folder(draft->job->source);
    EggsPath first_choice =
        eggs_path_join(folder.text, path.text[0] == '/' ? search.name : path.text);
    eggs_import_depend(draft->job, first_choice.text);
    EggsFileList dead_ends = {0};
    bool exact = search_everywhere(draft->job, &search, &dead_ends);
    for (int i = 0; !exact && i < search.visited.count; i++) {
        eggs_import_depend(draft->job, search.visited.items[i]);
    }
    for (int i = 0; !exact && i < dead_ends.count; i++) {
        eggs_import_depend(draft->job, dead_ends.items[i]);
    }
    eggs_file_list_free(&dead_ends);
    eggs_file_list_free(&search.visited);
    *found = exact ? search.found : search.other_format;
    return found->text[0] != '\0';
}
