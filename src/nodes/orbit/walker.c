#include "nodes/orbit/bodies.h"

typedef struct Walker {
    EggsWalkerDesc desc;
    float path_seconds;
} Walker;

#define VALUE(member, kind) EGGS_PROPERTY(Walker, desc.member, kind)

static const EggsProperty properties[] = {
    {VALUE(velocity, VEC3), "Velocity", "0 0 0", "With which it starts, in the world.",
     EGGS_ORBIT_SPEED_RANGE},
    {VALUE(acceleration, FLOAT), "Acceleration", "40", "How quickly it starts and stops walking.",
     .low = 0, .high = 100000},
    {VALUE(righting, ANGLE), "Righting", "180",
     "The most degrees a second at which it turns upright.", .low = 0, .high = 3600},
    {VALUE(speed_limit, FLOAT), "SpeedLimit", "100", "In the air, speed above this is damped.",
     .low = 0, .high = EGGS_ORBIT_MAX_SPEED},
    {VALUE(damping, FLOAT), "Damping", "2", "The share of it that goes in a second.", .low = 0,
     .high = 1000},
    {EGGS_PROPERTY(Walker, path_seconds, FLOAT), "PathSeconds", "20",
     "How far ahead the editor draws its fall.", .low = 0, .high = 600},
};
static const EggsTable table = {EGGS_TABLE(Walker, properties)};

/* An actor's place is rounded on its way through its parents. So one that has only been turned, or
 * given a property, is told exactly where its body is, and stays standing. */
static EggsVec3 position_of(const EggsHookCall *call) {
    const float rounding = 1e-5f;
    EggsOrbitBody body = ((const EggsOrbitNodeState *)call->state)->body;
    EggsVec3 given = eggs_mat4_position(call->matrix);
    EggsVec3 exact = eggs_orbit_position(eggs_stage_orbit(call->stage), body);
    return eggs_vec3_distance(given, exact) < rounding * eggs_vec3_length(exact) ? exact : given;
}

static EggsWalkerDesc describe(const EggsHookCall *call) {
    EggsWalkerDesc desc = ((const Walker *)call->data)->desc;
    desc.from_defaults = eggs_walker_defaults().from_defaults;
    desc.position = position_of(call);
    desc.rotation = eggs_mat4_to_transform(call->matrix).rotation;
    desc.velocity = eggs_orbit_node_velocity(call, desc.velocity);
    desc.user = eggs_actor_user(call->actor);
    return desc;
}

/* One that slept standing wakes a little under the ground, so that the next step stands it up again
 * however hard its planet swerves. */
static bool wake(const EggsHookCall *call, EggsError *error) {
    const EggsVec3 sinking = {0, -0.05f, 0};
    EggsWalkerDesc desc = describe(call);
    if (((const EggsOrbitNodeState *)call->state)->standing) {
        desc.position = eggs_vec3_add(desc.position, eggs_quat_rotate(desc.rotation, sinking));
    }
    return eggs_orbit_node_woke(call, eggs_walker_add(eggs_stage_orbit(call->stage), &desc, error));
}

static bool move(const EggsHookCall *call, EggsError *error) {
    if (eggs_orbit_node_following(call)) {
        return true;
    }
    EggsWalkerDesc desc = describe(call);
    return eggs_walker_set(eggs_stage_orbit(call->stage),
                           ((const EggsOrbitNodeState *)call->state)->body, &desc, error);
}

static bool change(const EggsHookCall *call) {
    return !((const EggsOrbitNodeState *)call->state)->body.generation || move(call, NULL);
}

static void outline(const EggsHookCall *call, EggsDrawList *list, const EggsLineStyle *style,
                    bool selected) {
    (void)selected;
    eggs_orbit_node_draw_path(call, ((const Walker *)call->data)->path_seconds, true, list, style);
}

const EggsNodeHooks eggs_walker_node_hooks = {.state_size = sizeof(EggsOrbitNodeState),
                                              .destroy = eggs_orbit_node_destroy,
                                              .change = change,
                                              .wake = wake,
                                              .sleep = eggs_orbit_node_sleep,
                                              .move = move,
                                              .outline = outline};

EggsNodeType eggs_walker_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "WalkerNode";
    type.help = "Falls to planets and stands upright on any side of them, with its feet here.";
    type.table = &table;
    type.icon = "spawn";
    type.hooks = &eggs_walker_node_hooks;
    return type;
}
