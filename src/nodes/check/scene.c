/* The problems of one scene. */
#include "nodes/check/checker.h"

#include "content/resolve.h"
#include "eggs/nodes.h"
#include "nodes/rigid/rigid.h"
#include "scene/tooling.h"
#include "schema/value.h"
#include "stage/shared_assets.h"

typedef struct AssetCheck {
    EggsChecker *checker;
    const EggsNode *node;
} AssetCheck;

static const struct {
    const char *kind;
    EggsAssetLoader *load;
} loaders[] = {
    {"model", eggs_model_load}, {"texture", eggs_image_load}, {"terrain", eggs_terrain_load}};

/* Why the file does not load, or NULL. Each is tried once. */
static const char *asset_fault(EggsChecker *checker, const char *path, int loader) {
    const char *key = eggs_arena_format(checker->arena, "%d%s", loader, path);
    int place = eggs_map_get_text(&checker->assets, key);
    if (place == EGGS_MAP_ABSENT) {
        EggsError error;
        EggsAsset asset = loaders[loader].load(checker->content, path, NULL, &error);
        char text[sizeof error.cause];
        const char *fault = asset.generation ? NULL : eggs_error_text(&error, text, sizeof text);
        eggs_asset_release(checker->content, asset);
        place = checker->asset_faults.count;
        EGGS_ARRAY_PUSH(&checker->asset_faults,
                        fault ? eggs_arena_copy_text(checker->arena, fault) : NULL);
        eggs_map_set_text(&checker->assets, key, place);
    }
    return checker->asset_faults.items[place];
}

static void check_asset(void *user, const EggsProperty *property, void *member) {
    const AssetCheck *check = user;
    const char *kind = property->asset ? property->asset : "";
    int loader = 0;
    while (loader < EGGS_COUNT(loaders) && strcmp(loaders[loader].kind, kind) != 0) {
        loader++;
    }
    EggsPath path;
    if (loader < EGGS_COUNT(loaders) &&
        eggs_resolve(check->checker->desc.content_folder, *(const char **)member, check->node->file,
                     &path, NULL)) {
        const char *fault =
            asset_fault(check->checker, eggs_resolve_source(path.text).text, loader);
        if (fault) {
            eggs_check_report(check->checker, EGGS_LOG_ERROR, check->node, "%s: %s", property->name,
                              fault);
        }
    }
}

static void check_nodes(EggsChecker *checker, const EggsScene *scene) {
    const EggsNode *root = eggs_scene_root(scene);
    for (const EggsNode *node = root; (node = eggs_node_walk(node, root));) {
        const EggsNodeHooks *hooks = node->type->hooks;
        EggsError error;
        if ((hooks && hooks->check && !hooks->check(node->data, &error)) ||
            !eggs_rigid_node_check(node, &error)) {
            eggs_check_report(checker, EGGS_LOG_ERROR, node, "%s \"%s\": %s", node->type->name,
                              node->name, error.cause);
        }
        eggs_check_outdoor_node(checker, node);
        if (checker->content) {
            AssetCheck check = {checker, node};
            eggs_record_visit(node->type->table, node->data, EGGS_KIND_ASSET, check_asset, &check);
        }
    }
}

const EggsNode *eggs_check_own_node(const EggsNode *node) {
    while (eggs_node_link(node)) {
        node = eggs_node_link(node);
    }
    return node;
}

/* `reach` is how far from the origin a point may lie. */
static void check_spawn_points(EggsChecker *checker, const EggsScene *scene,
                               EggsPlacedSolids solids, float reach, EggsArena *arena) {
    const EggsNode *root = eggs_scene_root(scene);
    const EggsNode *node = root;
    while ((node = eggs_node_next_of_type(node, root, EGGS_SPAWN_POINT_NODE))) {
        EggsVec2 place = eggs_vec3_to_plane(eggs_mat4_position(eggs_node_matrix(node)));
        const EggsNode *wall = eggs_solids_at(solids, place, 0);
        if (wall) {
            eggs_check_report(checker, EGGS_LOG_ERROR, eggs_check_own_node(node),
                              "the spawn point \"%s\" is inside the wall \"%s\"",
                              eggs_node_path(node, arena), eggs_node_path(wall, arena));
        } else if (fabsf(place.x) > reach || fabsf(place.y) > reach) {
            eggs_check_report(checker, EGGS_LOG_ERROR, eggs_check_own_node(node),
                              "the spawn point \"%s\" is outside its tile",
                              eggs_node_path(node, arena));
        }
    }
}

/* The scene's node of a type; one of its own outranks one that a link brought in. */
static const EggsNode *find_single(EggsChecker *checker, const EggsScene *scene, const char *type) {
    const EggsNode *root = eggs_scene_root(scene);
    const EggsNode *found = NULL;
    for (const EggsNode *node = root; (node = eggs_node_next_of_type(node, root, type));) {
        if (!found || (eggs_node_link(found) && !eggs_node_link(node))) {
            found = node;
        } else if (!eggs_node_link(node)) {
            eggs_check_report(checker, EGGS_LOG_WARNING, node,
                              "this second %s is ignored; the one on line %d counts", type,
                              found->line);
        }
    }
    return found;
}

static void check_layout(EggsChecker *checker, const EggsScene *scene, const EggsNode *tile) {
    EggsArena *arena = eggs_arena_create();
    EggsPlacedSolids solids = eggs_solids_gather(scene, arena);
    EggsTilesetInfo tileset = {.tile_size = INFINITY};
    if (tile && eggs_check_find_tileset(checker, eggs_scene_path(scene), &tileset)) {
        eggs_check_exits(checker, tile, tileset, solids);
    } else if (tile && !eggs_node_link(tile)) {
        eggs_check_report(checker, EGGS_LOG_WARNING, tile,
                          "this tile is in no tileset's folder, so its exits are not checked");
    }
    check_spawn_points(checker, scene, solids, tileset.tile_size / 2, arena);
    eggs_arena_destroy(arena);
}

/* Finds what only staging can: a clip that a model lacks, a body past the crowd's limits. */
static void try_on_a_stage(EggsChecker *checker, const EggsScene *scene) {
    EggsStageDesc desc = eggs_stage_defaults();
    desc.content = checker->content;
    desc.types = checker->desc.types;
    desc.log = checker->log;
    desc.lenient = true;
    EggsStage *stage = eggs_stage_create(&desc);
    EggsPlaceDesc place = eggs_place_defaults();
    place.scene = scene;
    EggsError error;
    if (!eggs_stage_place(stage, &place, &error).generation) {
        eggs_log_report(checker->log, EGGS_LOG_ERROR, &error);
    }
    eggs_stage_destroy(stage);
}

static int kind_of(const EggsNode *tile) {
    const EggsTileInfo *info = tile ? tile->data : NULL;
    if (!info) {
        return EGGS_CHECKED_OTHER;
    }
    return info->role[0] || info->weight == 0 ? EGGS_CHECKED_RARE_TILE : (int)info->type;
}

int eggs_check_loaded_scene(EggsChecker *checker, const EggsScene *scene) {
    int errors = checker->errors;
    EggsError error;
    EggsScene *expanded =
        eggs_scene_expand(scene, checker->desc.content_folder, checker->log, &error);
    if (!expanded) {
        eggs_log_report(checker->log, EGGS_LOG_ERROR, &error);
    }
    const EggsScene *whole = expanded ? expanded : scene;
    eggs_scene_check_references(whole, checker->desc.content_folder, checker->log, EGGS_LOG_ERROR);
    check_nodes(checker, whole);
    /* A stage would only say those errors again in other words. */
    if (checker->content && checker->errors == errors) {
        try_on_a_stage(checker, whole);
    }
    const EggsNode *tile = find_single(checker, whole, EGGS_TILE_INFO_NODE);
    check_layout(checker, whole, tile);
    const EggsNode *tileset = find_single(checker, whole, EGGS_TILESET_NODE);
    if (tileset && !eggs_node_link(tileset)) {
        eggs_check_tileset(checker, tileset);
    }
    int kind = kind_of(tile);
    eggs_scene_destroy(expanded);
    return kind;
}

void eggs_check_scene(EggsChecker *checker, const EggsScene *scene) {
    int first = checker->problems.count;
    eggs_check_loaded_scene(checker, scene);
    eggs_check_name_nodes(checker, scene, first);
}
