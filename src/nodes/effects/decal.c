/* DecalNode, and SplatterNode, which is a decal with a generated picture. */
#include "eggs/core/hash.h"
#include "nodes/effects/ink.h"
#include "stage/shared_assets.h"

typedef struct Decal {
    EggsNodeInk paint;
    EggsVec2 size;
    float depth, gloss;
} Decal;

typedef struct Splatter {
    EggsColor color;
    uint64_t seed;
    float milliliters, slope, depth, gloss;
} Splatter;

static const EggsProperty decal_properties[] = {
    EGGS_INK_PROPERTIES(Decal, "disc", "lit"),
    {EGGS_PROPERTY(Decal, size, VEC2), "Size", "1 1", "Along its X and its Z.", 0, 100000},
    {EGGS_PROPERTY(Decal, depth, FLOAT), "Depth", "0.06", "Its reach either way along its Y.", 0,
     1000},
    {EGGS_PROPERTY(Decal, gloss, FLOAT), "Gloss", "0", "Its shine, when it is lit.", 0, 1},
};
static const EggsTable decal_table = {EGGS_TABLE(Decal, decal_properties)};

static const EggsProperty splatter_properties[] = {
    {EGGS_PROPERTY(Splatter, color, COLOR), "Color", "0.55 0.03 0.03", "Of the liquid."},
    {EGGS_PROPERTY(Splatter, seed, SEED), "Seed", "0", "Chooses its shape."},
    {EGGS_PROPERTY(Splatter, milliliters, FLOAT), "Milliliters", "1024", "How much was spilt.",
     EGGS_SPLATTER_MIN_MILLILITERS, EGGS_SPLATTER_MAX_MILLILITERS},
    {EGGS_PROPERTY(Splatter, slope, ANGLE), "Slope", "0",
     "Of the surface; the liquid runs toward the node's +Z.", 0, 90},
    {EGGS_PROPERTY(Splatter, depth, FLOAT), "Depth", "0.06", "Its reach either way along its Y.", 0,
     1000},
    {EGGS_PROPERTY(Splatter, gloss, FLOAT), "Gloss", "0.6", "Its shine.", 0, 1},
};
static const EggsTable splatter_table = {EGGS_TABLE(Splatter, splatter_properties)};

static void set_bounds(const EggsHookCall *call, EggsVec2 size, float depth) {
    const EggsVec3 half = {size.x / 2, depth, size.y / 2};
    eggs_actor_set_bounds(call->stage, call->actor, (EggsBox3){eggs_vec3_scale(half, -1), half});
}

/* Lays it in the actor's XZ plane, with its top toward -Z. */
static void draw_in_place(const EggsHookCall *call, EggsDrawList *list, EggsDecal decal) {
    const EggsVec3 top = eggs_mat4_direction(call->matrix, eggs_vec3(0, 0, -1));
    decal.position = eggs_mat4_position(call->matrix);
    decal.normal = eggs_mat4_direction(call->matrix, eggs_vec3(0, 1, 0));
    decal.size.x *= eggs_hook_stretch(call, eggs_vec3(1, 0, 0));
    decal.size.y *= eggs_vec3_length(top);
    decal.depth *= eggs_vec3_length(decal.normal);
    EggsVec3 right;
    EggsVec3 up;
    eggs_decal_axes(eggs_vec3_normalize(decal.normal), &right, &up);
    decal.angle = eggs_atan2(-eggs_vec3_dot(top, right), eggs_vec3_dot(top, up));
    eggs_draw_decal(list, &decal);
}

static bool create_decal(const EggsHookCall *call, EggsError *error) {
    const Decal *data = call->data;
    set_bounds(call, data->size, data->depth);
    return eggs_node_ink_create(call, error);
}

static void draw_decal(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    const Decal *data = call->data;
    EggsDecal decal = eggs_decal_defaults();
    decal.ink = eggs_node_ink(call);
    decal.size = data->size;
    decal.depth = data->depth;
    decal.gloss = data->gloss;
    draw_in_place(call, list, decal);
}

static EggsSplatterDesc describe_splatter(const Splatter *data) {
    EggsSplatterDesc desc = eggs_splatter_defaults();
    desc.seed = data->seed;
    desc.milliliters = data->milliliters;
    desc.slope = data->slope;
    return desc;
}

static bool create_splatter(const EggsHookCall *call, EggsError *error) {
    const Splatter *data = call->data;
    const EggsSplatterDesc desc = describe_splatter(data);
    const float side = eggs_splatter_size(&desc);
    set_bounds(call, eggs_vec2(side, side), data->depth);
    uint64_t key = eggs_hash_int(eggs_hash_text(EGGS_HASH_START, "splatter"), (int64_t)desc.seed);
    key = eggs_hash_float(eggs_hash_float(key, desc.milliliters), desc.slope);
    EggsAsset image = eggs_stage_find_shared(call->stage, key);
    if (!image.generation) {
        image = eggs_splatter_create(eggs_hook_content(call), &desc, error);
        eggs_stage_share(call->stage, key, image);
    }
    eggs_node_ink_destroy(call);
    *(EggsAsset *)call->state = image;
    return image.generation != 0;
}

static void draw_splatter(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    const Splatter *data = call->data;
    const EggsSplatterDesc desc = describe_splatter(data);
    EggsDecal decal = eggs_decal_defaults();
    decal.ink.texture = *(const EggsAsset *)call->state;
    decal.ink.color = data->color;
    decal.size.x = decal.size.y = eggs_splatter_size(&desc);
    decal.depth = data->depth;
    decal.gloss = data->gloss;
    draw_in_place(call, list, decal);
}

EggsNodeType eggs_decal_node_type(void) {
    static const EggsNodeHooks hooks = {.state_size = sizeof(EggsAsset),
                                        .create = create_decal,
                                        .destroy = eggs_node_ink_destroy,
                                        .change = eggs_node_ink_change,
                                        .draw = draw_decal};
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "DecalNode";
    type.help =
        "A picture laid on the surfaces that face its own Y. For a wall, turn it 90° about X.";
    type.table = &decal_table;
    type.icon = "decal";
    type.hooks = &hooks;
    return type;
}

EggsNodeType eggs_splatter_node_type(void) {
    static const EggsNodeHooks hooks = {.state_size = sizeof(EggsAsset),
                                        .create = create_splatter,
                                        .destroy = eggs_node_ink_destroy,
                                        .change = eggs_node_ink_change,
                                        .draw = draw_splatter};
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "SplatterNode";
    type.help = "A decal of spilt liquid, at its true size.";
    type.table = &splatter_table;
    type.icon = "decal";
    type.hooks = &hooks;
    return type;
}
