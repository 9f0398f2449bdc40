/* Following links. Every linked file is first loaded once and measured, so that a cycle or a scene
 * that would multiply past the limits is refused before anything is copied. */
#include "scene/scene.h"

#include "scene/tooling.h"

/* What the text and lists of an expanded scene may take. */
static const double most_data_bytes = 1024.0 * 1024 * 1024;

/* A scene's size with its links expanded. */
typedef struct Measure {
    double nodes;
    double data_bytes;
    int levels;
} Measure;

typedef struct Source {
    const EggsScene *scene;
    struct Source **targets; /* by node index: what each SceneNode links, or NULL */
    struct Source *linker;   /* while it is being measured, the one that led to it */
    bool measured;
    Measure measure;
} Source;

typedef struct Expansion {
    const char *content_folder;
    EggsRecordReader reader; /* for its log and its count of messages */
    EggsArena *arena;
    EGGS_ARRAY(Source *) sources; /* the first is the caller's */
    EggsMap by_path;              /* absolute */
} Expansion;

static Source *add_source(Expansion *expansion, const EggsScene *scene, Source *linker) {
    Source *source = EGGS_ARENA_NEW(expansion->arena, Source, 1);
    source->scene = scene;
    source->linker = linker;
    source->targets = EGGS_ARENA_NEW(expansion->arena, Source *, eggs_scene_index_limit(scene));
    eggs_map_set_text(&expansion->by_path, eggs_path_absolute(scene->path).text,
                      expansion->sources.count);
    EGGS_ARRAY_PUSH(&expansion->sources, source);
    return source;
}

static void append_chain(EggsBuffer *chain, const Source *last, const Source *first) {
    if (last != first) {
        append_chain(chain, last->linker, first);
    }
    /* Whole paths would push the end of a long chain out of the message. */
    eggs_buffer_format(chain, "%s -> ", eggs_path_name(last->scene->path));
}

static bool refuse_cycle(const EggsNode *link, const Source *from, const Source *target,
                         EggsError *error) {
    EggsBuffer chain = {0};
    append_chain(&chain, from, target);
    eggs_error_set(error, EGGS_ERROR_VALUE, link->file, link->line,
                   "a cycle of linked scenes: %s%s", chain.bytes,
                   eggs_path_name(target->scene->path));
    eggs_buffer_free(&chain);
    return false;
}

/* Sets the link's target, which stays NULL if the file is missing. */
static bool find_target(Expansion *expansion, Source *source, const EggsNode *link,
                        EggsError *error) {
    const char *reference = ((const EggsSceneLink *)link->data)->scene;
    EggsPath path;
    EggsError missing;
    if (!reference[0]) {
        return true;
    }
    EggsError *explanation = eggs_reader_has_room(&expansion->reader) ? &missing : NULL;
    if (!eggs_resolve(expansion->content_folder, reference, link->file, &path, explanation)) {
        if (eggs_reader_may_log(&expansion->reader)) {
            eggs_error_set(&missing, missing.code, link->file, eggs_node_line_of(link, "Scene"),
                           "Scene: %s", missing.cause);
            eggs_log_report(expansion->reader.log, EGGS_LOG_WARNING, &missing);
        }
        return true;
    }
    int known = eggs_map_get_text(&expansion->by_path, eggs_path_absolute(path.text).text);
    if (known != EGGS_MAP_ABSENT) {
        Source *target = expansion->sources.items[known];
        source->targets[link->index] = target;
        return target->measured || refuse_cycle(link, source, target, error);
    }
    EggsScene *scene = eggs_scene_load(link->scene->types, path.text, expansion->reader.log, error);
    if (!scene) {
        return eggs_error_locate(error, link->file, link->line);
    }
    source->targets[link->index] = add_source(expansion, scene, source);
    return true;
}

static double data_bytes(const EggsTable *table, const void *record) {
    double bytes = 0;
    for (int i = 0; i < table->count; i++) {
        const EggsProperty *property = &table->properties[i];
        if (eggs_kind_is_text(property->kind)) {
            bytes += (double)strlen(eggs_value_load(property, record).as.text);
        } else if (property->kind == EGGS_KIND_RECORD) {
            bytes += data_bytes(property->table, eggs_member(property, record));
        } else if (property->kind == EGGS_KIND_LIST) {
            EggsAnyList list = eggs_list_load(eggs_member(property, record));
            for (int item = 0; item < list.count; item++) {
                bytes += (double)property->table->size +
                         data_bytes(property->table, eggs_list_item(property->table, list, item));
            }
        }
    }
    return bytes;
}

static bool refuse_size(const EggsNode *node, EggsError *error) {
    return eggs_error_set(error, EGGS_ERROR_LIMIT, node->file, node->line,
                          "with its links expanded, the scene is past the limit of %d nodes, %d "
                          "levels of nesting or 1 GiB",
                          EGGS_SCENE_MAX_NODES, EGGS_SCENE_MAX_DEPTH);
}

static bool measure_source(Expansion *expansion, Source *source, int above, EggsError *error);

/* `above` is the depth at which the source itself is placed. */
static bool measure_node(Expansion *expansion, Source *source, const EggsNode *node, int above,
                         EggsError *error) {
    int depth = eggs_node_depth(node);
    if (above + depth > EGGS_SCENE_MAX_DEPTH) {
        return refuse_size(node, error);
    }
    if (eggs_node_is_link(node) && !find_target(expansion, source, node, error)) {
        return false;
    }
    Source *target = source->targets[node->index];
    if (target && !target->measured && !measure_source(expansion, target, above + depth, error)) {
        return false;
    }
    Measure linked = target ? target->measure : (Measure){0};
    Measure *total = &source->measure;
    total->nodes += 1 + linked.nodes;
    total->data_bytes += data_bytes(node->type->table, node->data) +
                         data_bytes(&eggs_node_table, node) + linked.data_bytes;
    total->levels = depth + linked.levels > total->levels ? depth + linked.levels : total->levels;
    return (total->nodes <= EGGS_SCENE_MAX_NODES && total->data_bytes <= most_data_bytes &&
            above + total->levels <= EGGS_SCENE_MAX_DEPTH) ||
           refuse_size(node, error);
}

static bool measure_source(Expansion *expansion, Source *source, int above, EggsError *error) {
    const EggsNode *root = eggs_scene_root(source->scene);
    for (const EggsNode *node = root; (node = eggs_node_walk(node, root));) {
        if (!eggs_node_link(node) && !measure_node(expansion, source, node, above, error)) {
            return false;
        }
    }
    source->measured = true;
    return true;
}

static EggsNode *place_node(Expansion *expansion, const EggsNode *original, EggsNode *parent,
                            EggsNode *link) {
    EggsNode *node = eggs_node_clone(original, parent, NULL);
    eggs_node_state(node)->link = link;
    if (link) {
        node->file = eggs_node_state(node)->document->path;
    }
    if (eggs_node_is_link(parent) && eggs_node_child(parent, node->name, strlen(node->name))) {
        eggs_record_assign_text(&node->name, eggs_node_free_name(parent, node->name).text);
        if (!eggs_node_state(node)->unnamed && eggs_reader_may_log(&expansion->reader)) {
            eggs_log_write(
                expansion->reader.log, EGGS_LOG_WARNING, node->file, node->line,
                "the linked scene already has a node named \"%s\", so this one is \"%s\"",
                original->name, node->name);
        }
    }
    eggs_node_enrol(node);
    return node;
}

static void place_children(Expansion *expansion, const Source *source, const EggsNode *holder,
                           EggsNode *parent, EggsNode *link) {
    for (const EggsNode *child = holder->first_child; child; child = child->next) {
        if (eggs_node_link(child)) {
            continue;
        }
        EggsNode *node = place_node(expansion, child, parent, link);
        const Source *target = source->targets[child->index];
        if (target) {
            place_children(expansion, target, eggs_scene_root(target->scene), node, node);
            eggs_node_apply_overrides(node, expansion->content_folder, &expansion->reader);
        }
        place_children(expansion, source, child, node, link);
    }
}

static EggsScene *build(Expansion *expansion, const Source *top) {
    EggsScene *result = eggs_scene_create(top->scene->types, top->scene->path);
    const EggsNodeState *original = eggs_node_state(eggs_scene_root(top->scene));
    EggsNodeState *root = eggs_node_state(eggs_scene_root(result));
    root->node.line = original->node.line;
    root->document = eggs_xml_keep(original->document);
    root->source = original->source;
    root->tail = original->tail;
    place_children(expansion, top, &original->node, &root->node, NULL);
    for (int i = 1; i < expansion->sources.count; i++) {
        const char *path = expansion->sources.items[i]->scene->path;
        EGGS_ARRAY_PUSH(&result->linked_files, eggs_arena_copy_text(result->arena, path));
    }
    return result;
}

EggsScene *eggs_scene_expand(const EggsScene *scene, const char *content_folder, EggsLog *log,
                             EggsError *error) {
    Expansion expansion = {content_folder, {scene->path, log}, eggs_arena_create()};
    Source *top = add_source(&expansion, scene, NULL);
    EggsScene *result = measure_source(&expansion, top, 0, error) ? build(&expansion, top) : NULL;
    for (int i = 1; i < expansion.sources.count; i++) {
        eggs_scene_destroy((EggsScene *)expansion.sources.items[i]->scene);
    }
    EGGS_ARRAY_FREE(&expansion.sources);
    eggs_map_free(&expansion.by_path);
    eggs_arena_destroy(expansion.arena);
    return result;
}

EggsScene *eggs_scene_load_expanded(const EggsNodeTypes *types, const char *path,
                                    const char *content_folder, EggsLog *log, EggsError *error) {
    EggsScene *scene = eggs_scene_load(types, path, log, error);
    const EggsNode *root = scene ? eggs_scene_root(scene) : NULL;
    if (!scene || !eggs_node_next_of_type(root, root, EGGS_SCENE_NODE)) {
        return scene;
    }
    EggsScene *expanded = eggs_scene_expand(scene, content_folder, log, error);
    eggs_scene_destroy(scene);
    return expanded;
}

const char *eggs_scene_linked_file(const EggsScene *scene, int index) {
    return index >= 0 && index < scene->linked_files.count ? scene->linked_files.items[index]
                                                           : NULL;
}
