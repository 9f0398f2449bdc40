/* Follows names from the project and its program, through scenes, data and scripts. It errs toward
 * taking a file: one too many costs space, and one too few breaks the game. */
#include "content/kind.h"
#include "content/pack.h"
#include "content/resolve.h"
#include "core/map.h"
#include "core/text.h"
#include "eggs/core/log.h"
#include "pack/elf_file.h"
#include "pack/names.h"
#include "pack/packing.h"
#include "schema/xml.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_LISTED = 12 };

typedef struct Search {
    Packing *packing;
    const char *folder; /* the content's */
    EggsFileList all;
    EggsMap taken;
    EggsLog *problems;
} Search;

const char *name_in_project(const EggsProject *project, const char *path) {
    size_t length = strlen(project->folder);
    return strncmp(path, project->folder, length) == 0 && path[length] == '/' ? path + length + 1
                                                                              : NULL;
}

static void take(Search *search, const char *path) {
    EggsPath clean = eggs_path_clean(path);
    if (eggs_map_get_text(&search->taken, clean.text) != EGGS_MAP_ABSENT) {
        return;
    }
    eggs_map_set_text(&search->taken, clean.text, 1);
    const char *name = name_in_project(search->packing->project, clean.text);
    if (!name || !eggs_pack_name_is_plain(name)) {
        eggs_log_write(search->problems, EGGS_LOG_ERROR, clean.text, 0, "%s",
                       name ? "a packed file's name cannot have a backslash or a control character"
                            : "it is used, but lies outside the project; move it or link it in");
    } else if (strcmp(name, EGGS_PROJECT_FILE) != 0) {
        EGGS_ARRAY_PUSH(&search->packing->used, eggs_copy_text(clean.text));
    }
}

static const char *short_name(const Search *search, int file) {
    return search->all.items[file] + strlen(search->folder) + 1;
}

/* As opposed to an artist's own files, which may lie in the same folders. */
static bool is_loadable(const char *name) {
    return eggs_asset_kind_of(name) || eggs_text_ends_any_case(name, ".xml") ||
           eggs_text_ends_any_case(name, ".lua");
}

static int take_matches(Search *search, const char *pattern, bool only_loadable) {
    int count = 0;
    for (int i = 0; i < search->all.count; i++) {
        const char *name = short_name(search, i);
        if (fnmatch(pattern, name, FNM_LEADING_DIR | FNM_NOESCAPE | FNM_CASEFOLD) == 0 &&
            (!only_loadable || is_loadable(name))) {
            take(search, search->all.items[i]);
            count++;
        }
    }
    return count;
}

static bool take_named(Search *search, const char *reference, const char *named_by) {
    EggsPath top = eggs_path_join(search->folder, EGGS_PROJECT_FILE);
    EggsPath found;
    bool named =
        strchr(reference, '.') && reference[0] != '/' &&
        eggs_resolve(search->folder, reference, named_by ? named_by : top.text, &found, NULL);
    if (named) {
        take(search, found.text);
    }
    return named;
}

static void follow_text(Search *search, const char *text, const char *named_by) {
    char pattern[EGGS_PATH_MAX];
    if (names_pattern_of(text, pattern)) {
        take_matches(search, pattern, pattern[strlen(pattern) - 1] == '*');
    } else if (named_by) {
        take_named(search, text, named_by);
        take_named(search, text, NULL);
    } else if (is_loadable(text)) {
        take_named(search, text, NULL);
    }
}

/* The linker may store a string as the tail of another, and data may lie just before one. */
static void follow_bytes(Search *search, const EggsBuffer *bytes) {
    for (int i = 0; i < search->all.count; i++) {
        const char *name = short_name(search, i);
        if (bytes->size > 0 && memmem(bytes->bytes, bytes->size, name, strlen(name) + 1)) {
            take(search, search->all.items[i]);
        }
    }
    EggsFileList names = {0};
    names_from_bytes(bytes->bytes, bytes->size, &names);
    for (int i = 0; i < names.count; i++) {
        follow_text(search, names.items[i], NULL);
    }
    eggs_file_list_free(&names);
}

static void follow_attribute(Search *search, const EggsXmlAttribute *attribute, const char *path) {
    static const char *const words[] = {"Name", "Id", "Tags", "Node", "Text", "Value"};
    bool must_exist = is_loadable(attribute->value);
    for (int i = 0; i < EGGS_COUNT(words); i++) {
        must_exist = must_exist && !eggs_text_equal_any_case(attribute->name, words[i]);
    }
    if (take_named(search, attribute->value, path) || !must_exist) {
        return;
    }
    EggsError error;
    EggsPath found;
    if (eggs_resolve(search->folder, attribute->value, path, &found, &error)) {
        eggs_error_set(&error, EGGS_ERROR_VALUE, path, 0,
                       "'%s' is a path on this machine; name it from the content folder",
                       attribute->value);
    }
    error.line = attribute->line;
    eggs_log_report(search->problems, EGGS_LOG_ERROR, &error);
}

static void take_tiles(Search *search, const char *tileset) {
    EggsPath folder = eggs_path_join(eggs_path_folder(tileset).text, eggs_path_stem(tileset).text);
    EggsFileList files = {0};
    eggs_folder_list(folder.text, &files, NULL);
    for (int i = 0; i < files.count; i++) {
        if (eggs_text_ends_any_case(files.items[i], ".xml") &&
            !eggs_asset_kind_of(files.items[i])) {
            take(search, files.items[i]);
        }
    }
    eggs_file_list_free(&files);
}

/* The reader's limit on nesting bounds the recursion. */
static void follow_element(Search *search, const EggsElement *element, const char *path) {
    if (eggs_text_equal_any_case(element->name, "TilesetNode")) {
        take_tiles(search, path);
    }
    for (int i = 0; i < element->attribute_count; i++) {
        follow_attribute(search, &element->attributes[i], path);
    }
    for (const EggsElement *child = element->first; child; child = child->next) {
        if (child->kind == EGGS_XML_ELEMENT) {
            follow_element(search, child, path);
        }
    }
}

static void follow_xml(Search *search, const char *path) {
    EggsError error;
    EggsXml *document = eggs_xml_load(path, &error);
    if (document) {
        follow_element(search, document->root, path);
    } else {
        eggs_log_report(search->problems, EGGS_LOG_ERROR, &error);
    }
    eggs_xml_release(document);
}

static void follow_script(Search *search, const char *path) {
    EggsBuffer text = {0};
    EggsFileList names = {0};
    eggs_file_read(path, INT32_MAX, &text, NULL);
    names_from_lua(eggs_buffer_text(&text), &names);
    for (int i = 0; i < names.count; i++) {
        follow_text(search, names.items[i], path);
    }
    eggs_file_list_free(&names);
    eggs_buffer_free(&text);
}

/* As eggs_material_load looks for them. */
static void take_other_maps(Search *search, const char *path) {
    static const char *const suffixes[] = {"_normal", "_specular", "_glow"};
    const char *const endings[] = {".png", eggs_path_extension(path)};
    for (int i = 0; i < EGGS_COUNT(suffixes) * EGGS_COUNT(endings); i++) {
        char other[EGGS_PATH_MAX + 32];
        snprintf(other, sizeof other, "%.*s%s%s", (int)(endings[1] - path), path, suffixes[i / 2],
                 endings[i % 2]);
        if (eggs_file_info(other).exists) {
            take(search, other);
        }
    }
}

/* Models, fonts and atlases are cooked together with the files that they name. */
static void follow_file(Search *search, const char *path) {
    const char *kind = eggs_asset_kind_of(path);
    kind = kind ? kind : "";
    if (strcmp(kind, "image") == 0) {
        take_other_maps(search, path);
    } else if (eggs_text_ends_any_case(path, ".lua")) {
        follow_script(search, path);
    } else if (eggs_text_ends_any_case(path, ".xml") && strcmp(kind, "font") != 0 &&
               strcmp(kind, "atlas") != 0) {
        follow_xml(search, path);
    }
}

static void take_what_project_names(Search *search) {
    const EggsProject *project = search->packing->project;
    EggsPath file = eggs_path_join(project->folder, EGGS_PROJECT_FILE);
    const char *const named[] = {project->script, project->icon};
    for (int i = 0; i < EGGS_COUNT(named); i++) {
        if (named[i][0] && !take_named(search, named[i], NULL)) {
            eggs_log_write(search->problems, EGGS_LOG_ERROR, file.text, 0,
                           "cannot find '%s' in the content folder", named[i]);
        }
    }
    for (int i = 0; i < project->kept.count; i++) {
        const char *files = project->kept.items[i].files;
        EggsPath pattern = eggs_path_clean(eggs_resolve_slashes(files).text);
        if (!take_named(search, files, NULL) &&
            take_matches(search, strcmp(pattern.text, ".") == 0 ? "*" : pattern.text, false) == 0) {
            eggs_log_write(search->problems, EGGS_LOG_ERROR, file.text, 0,
                           "<Keep Files=\"%s\"> matches nothing in the content folder", files);
        }
    }
}

/* Such as a model's textures. A cook that fails is reported when the zip is written. */
static void mark_ingredients(Search *search, const char *path) {
    EggsCacheEntry entry = {0};
    EggsError error;
    if (eggs_asset_kind_of(path) && read_cooked(search->packing, path, &entry, &error)) {
        for (int i = 0; i < entry.dependencies.count; i++) {
            EggsPath ingredient = eggs_path_clean(entry.dependencies.items[i].path);
            eggs_map_set_text(&search->taken, ingredient.text, 1);
        }
    }
    eggs_cache_entry_free(&entry);
}

static void list_left_out(Search *search) {
    for (int i = 0; i < search->packing->used.count; i++) {
        mark_ingredients(search, search->packing->used.items[i]);
    }
    int count = 0;
    for (int i = 0; i < search->all.count; i++) {
        const char *name = short_name(search, i);
        if (is_loadable(name) &&
            eggs_map_get_text(&search->taken, search->all.items[i]) == EGGS_MAP_ABSENT &&
            count++ < MOST_LISTED) {
            eggs_log_write(NULL, EGGS_LOG_INFO, name, 0, "left out, as nothing loads it by name");
        }
    }
    if (count > MOST_LISTED) {
        eggs_log_write(NULL, EGGS_LOG_INFO, NULL, 0, "and %d more", count - MOST_LISTED);
    }
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool find_used_content(Packing *packing, EggsError *error) {
    Search search = {packing, packing->project->content_folder,
                     .problems = eggs_log_create(NULL, NULL)};
    ElfFile program;
    bool done = elf_file_read(packing->program.text, &program, error) &&
                eggs_folder_list(search.folder, &search.all, error);
    if (done) {
        take_what_project_names(&search);
        follow_bytes(&search, &program.data);
        for (int i = 0; i < packing->used.count; i++) {
            follow_file(&search, packing->used.items[i]);
        }
        done = eggs_log_count(search.problems, EGGS_LOG_ERROR) == 0 ||
               eggs_error_set(error, EGGS_ERROR_VALUE, packing->project->folder, 0,
                              "not packed, because of the errors above");
    }
    if (done && packing->used.count > 0) {
        qsort(packing->used.items, (size_t)packing->used.count, sizeof(char *), compare_paths);
    }
    if (done) {
        list_left_out(&search);
    }
    elf_file_free(&program);
    eggs_file_list_free(&search.all);
    eggs_map_free(&search.taken);
    eggs_log_destroy(search.problems);
    return done;
}
