#include "eggs/content.h"
#include "nodes/outdoors/outdoors.h"
#include "stage/shared_assets.h"

#define LAYER(member, kind) EGGS_PROPERTY(EggsLayerData, member, kind)

static const EggsProperty layer_properties[] = {
    {LAYER(name, TEXT), "Name", "", "What the editor's brush calls it."},
    {LAYER(texture, ASSET), "Texture", "", "Its colours.", .asset = "texture"},
    {LAYER(normal_map, ASSET), "NormalMap", "", "Its bumps; green points north.",
     .asset = "texture"},
    {LAYER(specular_map, ASSET), "SpecularMap", "", "Its red multiplies Specular.",
     .asset = "texture"},
    {LAYER(values.color, COLOR), "Color", "1 1 1", "Multiplies the texture."},
    {LAYER(values.size, FLOAT), "Size", "4", "The metres over which the images repeat.",
     .low = 0.01, .high = 1e6},
    {LAYER(values.specular, FLOAT), "Specular", "0.04", "The strength of its highlights.", .low = 0,
     .high = 1},
    {LAYER(values.shininess, FLOAT), "Shininess", "16", "Higher makes them smaller.", .low = 1,
     .high = 1024},
};
static const EggsTable layer_table = {EGGS_TABLE(EggsLayerData, layer_properties)};

#define DATA(member, kind) EGGS_PROPERTY(EggsTerrainData, member, kind)

static const EggsProperty properties[] = {
    {DATA(terrain, ASSET), "Terrain", "", "The .terrain file: heights, and all that is painted.",
     .asset = "terrain"},
    {DATA(values.casts_shadows, BOOL), "CastsShadows", "true", "Whether its hills do."},
    {DATA(values.grass_color, COLOR), "GrassColor", "0.56 0.74 0.27",
     "Of the tips, before the painted tint."},
    {DATA(values.grass_density, FLOAT), "GrassDensity", "9",
     "Tufts a square metre where it is fully painted, at high quality.", .low = 0, .high = 100},
    {DATA(values.grass_height, FLOAT), "GrassHeight", "0.45", "Of an average tuft.", .low = 0.01,
     .high = 10},
    {DATA(values.grass_distance, FLOAT), "GrassDistance", "55",
     "From the camera, by which grass has shrunk away.", .low = 0, .high = 300},
    {DATA(max_slope, ANGLE), "MaxSlope", "40", "Steeper ground is solid in the navigation grid.",
     .low = 1, .high = 90},
    {DATA(max_depth, FLOAT), "MaxDepth", "0.4", "So is ground under deeper water.", .low = 0,
     .high = 1e6},
    {DATA(layers, LIST), "Layer", "", "A kind of ground to paint with; 8 at most.",
     .table = &layer_table},
};
static const EggsTable table = {EGGS_TABLE(EggsTerrainData, properties)};

enum { TEXTURE, NORMAL_MAP, SPECULAR_MAP, MAP_COUNT };

typedef struct TerrainState {
    EggsAsset terrain;
    EggsAsset maps[EGGS_TERRAIN_MAX_LAYERS][MAP_COUNT];
} TerrainState;

static bool check(const void *data, EggsError *error) {
    int count = ((const EggsTerrainData *)data)->layers.count;
    return count <= EGGS_TERRAIN_MAX_LAYERS ||
           eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                          "the terrain has %d layers, past the limit of %d", count,
                          EGGS_TERRAIN_MAX_LAYERS);
}

static void release(EggsContent *content, const TerrainState *state) {
    eggs_asset_release(content, state->terrain);
    for (int layer = 0; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
        for (int map = 0; map < MAP_COUNT; map++) {
            eggs_asset_release(content, state->maps[layer][map]);
        }
    }
}

static bool load_layer(const EggsHookCall *call, const EggsLayerData *layer, EggsAsset *maps,
                       EggsError *error) {
    return eggs_hook_call_load(call, eggs_image_load, layer->texture, &maps[TEXTURE], error) &&
           eggs_hook_call_load(call, eggs_image_load, layer->normal_map, &maps[NORMAL_MAP],
                               error) &&
           eggs_hook_call_load(call, eggs_image_load, layer->specular_map, &maps[SPECULAR_MAP],
                               error);
}

/* The old assets are let go last, so that those which stay are not loaded again. */
static bool load(const EggsHookCall *call, EggsError *error) {
    const EggsTerrainData *data = call->data;
    TerrainState *state = call->state;
    TerrainState fresh = {0};
    bool loaded = check(data, error) && eggs_hook_call_load(call, eggs_terrain_load, data->terrain,
                                                            &fresh.terrain, error);
    for (int layer = 0; loaded && layer < data->layers.count; layer++) {
        loaded = load_layer(call, &data->layers.items[layer], fresh.maps[layer], error);
    }
    release(eggs_hook_content(call), loaded ? state : &fresh);
    if (loaded) {
        *state = fresh;
    }
    return loaded;
}

static bool change(const EggsHookCall *call) {
    return load(call, NULL);
}

static void destroy(const EggsHookCall *call) {
    release(eggs_hook_content(call), call->state);
}

static bool wake(const EggsHookCall *call, EggsError *error) {
    (void)error;
    EggsOutdoors *outdoors = eggs_stage_outdoors(call->stage);
    EGGS_ARRAY_PUSH(&outdoors->terrains, call->actor);
    return true;
}

static void fall_asleep(const EggsHookCall *call) {
    eggs_actors_remove(&eggs_stage_outdoors(call->stage)->terrains, call->actor);
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    const EggsTerrainData *data = call->data;
    const TerrainState *state = call->state;
    const EggsGround plain = eggs_ground_defaults();
    EggsGround ground = data->values;
    ground.from_defaults = plain.from_defaults;
    ground.terrain = state->terrain;
    ground.position = eggs_mat4_position(call->matrix);
    memcpy(ground.layers, plain.layers, sizeof ground.layers);
    for (int index = 0; index < data->layers.count; index++) {
        EggsGroundLayer *layer = &ground.layers[index];
        *layer = data->layers.items[index].values;
        layer->texture = state->maps[index][TEXTURE];
        layer->normal_map = state->maps[index][NORMAL_MAP];
        layer->specular_map = state->maps[index][SPECULAR_MAP];
    }
    eggs_draw_ground(list, &ground);
}

static const EggsNodeHooks hooks = {.state_size = sizeof(TerrainState),
                                    .check = check,
                                    .create = load,
                                    .destroy = destroy,
                                    .change = change,
                                    .wake = wake,
                                    .sleep = fall_asleep,
                                    .draw = draw};

EggsNodeType eggs_terrain_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = EGGS_TERRAIN_NODE;
    type.help = "Ground and its grass, centred on the node. It is neither turned nor scaled.";
    type.table = &table;
    type.icon = "terrain";
    type.hooks = &hooks;
    return type;
}

EggsAsset eggs_actor_terrain_asset(const EggsStage *stage, EggsActor actor) {
    const EggsNode *node = eggs_actor_node(stage, actor);
    const TerrainState *state =
        node && node->type->hooks == &hooks ? eggs_actor_state(stage, actor) : NULL;
    return state ? state->terrain : (EggsAsset){0};
}

EggsTerrain *eggs_actor_terrain(const EggsStage *stage, EggsActor actor) {
    return eggs_terrain_get(eggs_stage_describe(stage)->content,
                            eggs_actor_terrain_asset(stage, actor));
}
