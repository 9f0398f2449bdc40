/* Finds references to files and nodes that are not there. */
#include "scene/scene.h"

#include "scene/tooling.h"

typedef struct Search {
    const EggsNode *node;
    const char *content_folder;
    EggsRecordReader reader; /* for its log and its count of messages */
    EggsLogLevel level;
    EggsMap known_files; /* a file and a reference in it, to a place in `causes` */
    EggsArena *arena;
    EGGS_ARRAY(const char *) causes; /* NULL for a file that is found */
    EggsBuffer key;
    int missing;
} Search;

static void report(Search *search, const EggsProperty *property, const char *cause) {
    search->missing++;
    if (eggs_reader_may_log(&search->reader)) {
        EggsError message;
        eggs_error_set(&message, EGGS_ERROR_NOT_FOUND, search->node->file,
                       eggs_node_line_of(search->node, property->name), "%s: %s", property->name,
                       cause);
        eggs_log_report(search->reader.log, search->level, &message);
    }
}

/* Many nodes name the same few files, so each is looked for once. */
static void check_file(void *user, const EggsProperty *property, void *member) {
    Search *search = user;
    const char *reference = *(const char **)member;
    if (!reference || !reference[0]) {
        return;
    }
    eggs_buffer_truncate(&search->key, 0);
    eggs_buffer_append(&search->key, search->node->file, strlen(search->node->file) + 1);
    eggs_buffer_append_text(&search->key, reference);
    int known = eggs_map_get(&search->known_files, search->key.bytes, search->key.size);
    if (known == EGGS_MAP_ABSENT) {
        EggsPath path;
        EggsError fault = {0};
        bool explain = eggs_reader_has_room(&search->reader);
        bool found = eggs_resolve(search->content_folder, reference, search->node->file, &path,
                                  explain ? &fault : NULL);
        known = search->causes.count;
        EGGS_ARRAY_PUSH(&search->causes,
                        found ? NULL : eggs_arena_copy_text(search->arena, fault.cause));
        eggs_map_set(&search->known_files, search->key.bytes, search->key.size, known);
    }
    if (search->causes.items[known]) {
        report(search, property, search->causes.items[known]);
    }
}

static void check_node(void *user, const EggsProperty *property, void *member) {
    Search *search = user;
    const char *reference = *(const char **)member;
    EggsReach reach = eggs_node_reach(search->node, reference ? reference : "");
    const EggsNode *first = reach.node->first_child;
    bool unexpanded =
        eggs_node_is_link(reach.node) && !(first && eggs_node_link(first) == reach.node);
    if (*reach.rest && !unexpanded) {
        const char *near =
            eggs_reader_has_room(&search->reader) ? eggs_reach_near_name(reach) : NULL;
        EggsError fault;
        eggs_error_set(&fault, EGGS_ERROR_NOT_FOUND, NULL, 0, "there is no node \"%s\"%s",
                       reference, eggs_suggestion(near).text);
        report(search, property, fault.cause);
    }
}

int eggs_scene_check_references(const EggsScene *scene, const char *content_folder, EggsLog *log,
                                EggsLogLevel level) {
    const EggsNode *root = eggs_scene_root(scene);
    Search search = {root, content_folder, {scene->path, log}, level, .arena = eggs_arena_create()};
    while ((search.node = eggs_node_walk(search.node, root))) {
        const EggsTable *table = search.node->type->table;
        eggs_record_visit(table, search.node->data, EGGS_KIND_ASSET, check_file, &search);
        eggs_record_visit(table, search.node->data, EGGS_KIND_NODE, check_node, &search);
    }
    eggs_map_free(&search.known_files);
    EGGS_ARRAY_FREE(&search.causes);
    eggs_buffer_free(&search.key);
    eggs_arena_destroy(search.arena);
    return search.missing;
}
