/* RigidBodyNode, CharacterNode and RigidTriggerNode. */
#include "core/refuse.h"
#include "eggs/content.h"
#include "eggs/core/hash.h"
#include "eggs/geometry/box.h"
#include "nodes/rigid/rigid.h"
#include "rigid/check.h"
#include "stage/shared_assets.h"
#include "stage/stage.h"

#define DATA(member, kind) EGGS_PROPERTY(EggsRigidBodyData, member, kind)
#define PART(member, kind) EGGS_PROPERTY(EggsRigidShape, member, kind)
#define SIZES .low = 0.01, .high = EGGS_RIGID_MAX_SIZE
#define MASSES .low = 0.001, .high = EGGS_RIGID_MAX_MASS
#define SOLIDS "box|sphere|capsule"
#define PLANES "none|xy|xz|yz"

static const EggsProperty part_properties[] = {
    {PART(kind, CHOICE), "Shape", "box", "A capsule lies along its Y.", .choices = SOLIDS},
    {PART(position, VEC3), "Position", "0 0 0", "Of its middle, in the node's space."},
    {PART(rotation, ROTATION), "Rotation", "0 0 0", "In the node's space."},
    {PART(size, VEC3), "Size", "1 1 1", "Of a box, from side to side.", SIZES},
    {PART(radius, FLOAT), "Radius", "0.5", "Of a sphere or a capsule.", SIZES},
    {PART(height, FLOAT), "Height", "1.8", "Of a capsule, from tip to tip.", SIZES},
};
static const EggsTable part_table = {EGGS_TABLE(EggsRigidShape, part_properties)};

static const EggsProperty body_properties[] = {
    {DATA(values.motion, CHOICE), "Motion", "dynamic",
     "A moved body goes where its node is put, and pushes and carries the rest.",
     .choices = "dynamic|static|moved"},
    {DATA(values.shape.kind, CHOICE), "Shape", "box",
     "Centred on the node. A mesh or a terrain cannot be dynamic.",
     .choices = SOLIDS "|mesh|terrain"},
    {DATA(values.shape.size, VEC3), "Size", "1 1 1", "Of a box, before scaling.", SIZES},
    {DATA(values.shape.radius, FLOAT), "Radius", "0.5", "Of a sphere or a capsule.", SIZES},
    {DATA(values.shape.height, FLOAT), "Height", "1.8", "Of a capsule, along Y from tip to tip.",
     SIZES},
    {DATA(model, ASSET), "Model", "",
     "For a mesh: its collision mesh, or else all its triangles. It is not drawn.",
     .asset = "model"},
    {DATA(terrain, ASSET), "Terrain", "", "For a terrain, which is neither turned nor scaled.",
     .asset = "terrain"},
    {DATA(values.mass, FLOAT), "Mass", "1", "In kilograms, centred on the node.", MASSES},
    {DATA(values.friction, FLOAT), "Friction", "0.6", "Two bodies use the root of their product.",
     .low = 0, .high = 100},
    {DATA(values.bounce, FLOAT), "Bounce", "0", "The share of speed kept; the greater counts.",
     .low = 0, .high = 1},
    {DATA(values.damping, FLOAT), "Damping", "0", "How quickly it slows in the air.", .low = 0,
     .high = 1000},
    {DATA(values.spin_damping, FLOAT), "SpinDamping", "0.05", "How quickly its turning slows.",
     .low = 0, .high = 1000},
    {DATA(values.gravity_scale, FLOAT), "GravityScale", "1", "Multiplies its weight.", .low = -100,
     .high = 100},
    {DATA(values.plane, CHOICE), "Plane", "none",
     "The plane of the world that it stays in; a side-scroller's is xy.", .choices = PLANES},
    {DATA(values.upright, BOOL), "Upright", "false", "It never turns."},
    {DATA(values.layer, INT), "Layer", "1", "Bits that say what it is."},
    {DATA(values.mask, INT), "Mask", "-1", "The layers that it meets; -1 is all."},
    {DATA(parts, LIST), "Part", "", "Another shape of the same body; 63 at most.",
     .table = &part_table},
};
static const EggsTable body_table = {EGGS_TABLE(EggsRigidBodyData, body_properties)};

static const EggsProperty character_properties[] = {
    {DATA(values.shape.radius, FLOAT), "Radius", "0.35", "Of its capsule, before scaling.",
     .low = 0.01, .high = EGGS_RIGID_MAX_DYNAMIC_SIZE / 2},
    {DATA(values.shape.height, FLOAT), "Height", "1.8", "From the node, which is at its feet.",
     .low = 0.02, .high = EGGS_RIGID_MAX_DYNAMIC_SIZE},
    {DATA(values.step_height, FLOAT), "StepHeight", "0.35", "The highest step that it climbs.",
     .low = 0, .high = EGGS_RIGID_MAX_DYNAMIC_SIZE},
    {DATA(values.max_slope, ANGLE), "MaxSlope", "50", "Steeper ground is a wall.", .low = 0,
     .high = 85},
    {DATA(values.strength, FLOAT), "Strength", "600", "The newtons with which it pushes.", .low = 0,
     .high = EGGS_RIGID_MAX_FORCE},
    {DATA(values.mass, FLOAT), "Mass", "70", "In kilograms. What is heavier shoves it.", MASSES},
    {DATA(values.gravity_scale, FLOAT), "GravityScale", "1", "Multiplies how fast it falls.",
     .low = -100, .high = 100},
    {DATA(values.plane, CHOICE), "Plane", "none",
     "The plane of the world that it stays in, which cannot be xz.", .choices = PLANES},
    {DATA(values.layer, INT), "Layer", "1", "Bits that say what it is."},
    {DATA(values.mask, INT), "Mask", "-1", "The layers that it meets; -1 is all."},
};
static const EggsTable character_table = {EGGS_TABLE(EggsRigidBodyData, character_properties)};

static const EggsProperty trigger_properties[] = {
    {DATA(values.shape.kind, CHOICE), "Shape", "box", "Centred on the node.", .choices = SOLIDS},
    {DATA(values.shape.size, VEC3), "Size", "2 2 2", "Of a box, before scaling.", SIZES},
    {DATA(values.shape.radius, FLOAT), "Radius", "1", "Of a sphere or a capsule.", SIZES},
    {DATA(values.shape.height, FLOAT), "Height", "3", "Of a capsule, along Y from tip to tip.",
     SIZES},
    {DATA(values.mask, INT), "Mask", "-1", "The layers that set it off; -1 is all."},
    {DATA(once, BOOL), "Once", "false", "Whether only the first to enter does."},
    {DATA(signal, TEXT), "Signal", "", "What it tells the game, in its own words."},
};
static const EggsTable trigger_table = {EGGS_TABLE(EggsRigidBodyData, trigger_properties)};

static bool check_at(EggsMat4 matrix, EggsRigidRole role, const EggsRigidBodyData *data,
                     EggsError *error) {
    EggsRigidPlan plan;
    eggs_rigid_plan_plain(&plan, data, role, matrix);
    if (plan.desc.shape.kind >= EGGS_RIGID_MESH) {
        plan.desc.shape = eggs_rigid_shape_defaults();
    }
    return eggs_rigid_body_check(&plan.desc, error);
}

static bool check_as(EggsRigidRole role, const EggsRigidBodyData *data, EggsError *error) {
    return check_at(eggs_mat4_identity(), role, data, error);
}

bool eggs_rigid_node_check(const EggsNode *node, EggsError *error) {
    EggsRigidRole role = eggs_node_rigid_role(node);
    if (role != EGGS_ROLE_NONE) {
        return check_at(eggs_node_matrix(node), role, node->data, error);
    }
    const EggsNode *above = node->parent;
    while (above && eggs_node_rigid_role(above) != EGGS_ROLE_BODY) {
        above = above->parent;
    }
    return !eggs_node_is_joint(node) || eggs_joint_node_check_ends(node, node->data, above, error);
}

static bool check_body(const void *record, EggsError *error) {
    const EggsRigidBodyData *data = record;
    EggsRigidShapeKind kind = data->values.shape.kind;
    if (kind >= EGGS_RIGID_MESH && data->values.motion == EGGS_RIGID_DYNAMIC) {
        return eggs_refuse(error, "a mesh or a terrain needs a Motion of static or moved");
    }
    if (kind == EGGS_RIGID_MESH && !data->model[0]) {
        return eggs_refuse(error, "a mesh needs a Model");
    }
    if (kind == EGGS_RIGID_HEIGHTFIELD && !data->terrain[0]) {
        return eggs_refuse(error, "a terrain needs a Terrain file");
    }
    return check_as(EGGS_ROLE_BODY, data, error);
}

static bool check_character(const void *data, EggsError *error) {
    return check_as(EGGS_ROLE_CHARACTER, data, error);
}

static bool check_trigger(const void *data, EggsError *error) {
    return check_as(EGGS_ROLE_TRIGGER, data, error);
}

/* With no world, it is still refused where the world would refuse it. */
static bool could_be(const EggsHookCall *call, EggsError *error) {
    EggsRigidPlan plan;
    eggs_rigid_plan(&plan, call);
    bool sound = eggs_rigid_body_check(&plan.desc, error);
    eggs_rigid_plan_free(&plan);
    return sound;
}

static EggsBox3 bounds_of(const EggsRigidShape *shape) {
    float top = shape->kind == EGGS_RIGID_SPHERE ? 0 : shape->height / 2;
    EggsVec3 half = shape->kind == EGGS_RIGID_BOX
                        ? eggs_vec3_scale(shape->size, 0.5f)
                        : eggs_vec3(shape->radius, eggs_max(top, shape->radius), shape->radius);
    return (EggsBox3){eggs_vec3_scale(half, -1), half};
}

/* The editor picks and frames a solid by these. The rest are picked by their icons, since they
 * would be in the way of what they hold. */
static void set_bounds(const EggsHookCall *call) {
    const EggsRigidBodyData *data = call->data;
    if (eggs_node_rigid_role(call->node) != EGGS_ROLE_BODY ||
        data->values.shape.kind >= EGGS_RIGID_MESH) {
        eggs_live_get(call->stage, call->actor)->bounded = false;
        return;
    }
    EggsBox3 bounds = bounds_of(&data->values.shape);
    for (int i = 0; i < data->parts.count; i++) {
        const EggsRigidShape *part = &data->parts.items[i];
        EggsTransform place = {part->position, part->rotation, {1, 1, 1}};
        bounds = eggs_box3_union(
            bounds, eggs_box3_transform(bounds_of(part), eggs_mat4_from_transform(place)));
    }
    eggs_actor_set_bounds(call->stage, call->actor, bounds);
}

static bool load(const EggsHookCall *call, EggsError *error) {
    const EggsRigidBodyData *data = call->data;
    EggsRigidBodyState *state = call->state;
    set_bounds(call);
    if (data->values.shape.kind == EGGS_RIGID_MESH) {
        return eggs_hook_call_load(call, eggs_model_load, data->model, &state->asset, error);
    }
    const char *terrain = data->values.shape.kind == EGGS_RIGID_HEIGHTFIELD ? data->terrain : "";
    return eggs_hook_call_load(call, eggs_terrain_load, terrain, &state->asset, error);
}

static void destroy(const EggsHookCall *call) {
    eggs_asset_release(eggs_hook_content(call), ((EggsRigidBodyState *)call->state)->asset);
}

static bool change(const EggsHookCall *call) {
    const EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    const EggsRigidBodyState *state = call->state;
    return load(call, NULL) &&
           (state->body.generation ? rigid->body_hooks->change(call) : could_be(call, NULL));
}

static bool wake(const EggsHookCall *call, EggsError *error) {
    const EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    return rigid ? rigid->body_hooks->wake(call, error) : could_be(call, error);
}

static void fall_asleep(const EggsHookCall *call) {
    const EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    if (rigid) {
        rigid->body_hooks->sleep(call);
    }
}

static bool move(const EggsHookCall *call, EggsError *error) {
    const EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    return rigid ? rigid->body_hooks->move(call, error) : could_be(call, error);
}

static uint64_t hash_trigger(const EggsHookCall *call, uint64_t hash) {
    return eggs_hash_int(hash, ((const EggsRigidBodyState *)call->state)->spent);
}

#define BODY_HOOKS                                                                                 \
    .state_size = sizeof(EggsRigidBodyState), .create = load, .destroy = destroy,                  \
    .change = change, .wake = wake, .sleep = fall_asleep, .move = move,                            \
    .outline = eggs_rigid_body_outline

static const EggsNodeHooks hooks[] = {
    [EGGS_ROLE_BODY] = {BODY_HOOKS, .check = check_body},
    [EGGS_ROLE_CHARACTER] = {BODY_HOOKS, .check = check_character},
    [EGGS_ROLE_TRIGGER] = {BODY_HOOKS, .check = check_trigger, .hash = hash_trigger}};

EggsNodeType eggs_rigid_body_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = EGGS_RIGID_BODY_NODE;
    type.help = "A solid in three dimensions. It is not drawn; its children move with it.";
    type.table = &body_table;
    type.icon = "body";
    type.hooks = &hooks[EGGS_ROLE_BODY];
    return type;
}

EggsNodeType eggs_character_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = EGGS_CHARACTER_NODE;
    type.help = "Walks among rigid bodies: climbs steps, rides platforms and pushes crates.";
    type.table = &character_table;
    type.icon = "character";
    type.hooks = &hooks[EGGS_ROLE_CHARACTER];
    return type;
}

EggsNodeType eggs_rigid_trigger_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = EGGS_RIGID_TRIGGER_NODE;
    type.help = "Sends an event when a rigid body or a character enters or leaves it.";
    type.table = &trigger_table;
    type.icon = "trigger";
    type.hooks = &hooks[EGGS_ROLE_TRIGGER];
    return type;
}

EggsRigidRole eggs_node_rigid_role(const EggsNode *node) {
    for (int role = 0; node && role < EGGS_COUNT(hooks); role++) {
        if (node->type->hooks == &hooks[role]) {
            return (EggsRigidRole)role;
        }
    }
    return EGGS_ROLE_NONE;
}

EggsRigidBodyState *eggs_actor_rigid_state(const EggsStage *stage, EggsActor actor) {
    bool is_body = eggs_node_rigid_role(eggs_actor_node(stage, actor)) != EGGS_ROLE_NONE;
    return is_body ? eggs_actor_state(stage, actor) : NULL;
}

EggsRigidBody eggs_actor_rigid_body(const EggsStage *stage, EggsActor actor) {
    const EggsRigidBodyState *state = eggs_actor_rigid_state(stage, actor);
    return state ? state->body : (EggsRigidBody){0};
}

EggsActor eggs_actor_of_rigid_body(const EggsStage *stage, EggsRigidBody body) {
    const EggsRigidStage *rigid = eggs_stage_find_rigid(stage);
    if (!rigid || !body.generation || body.index >= (uint32_t)rigid->bodies.count) {
        return (EggsActor){0};
    }
    EggsActor actor = rigid->bodies.items[body.index];
    return eggs_actor_rigid_body(stage, actor).generation == body.generation ? actor
                                                                             : (EggsActor){0};
}
