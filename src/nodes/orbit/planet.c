#include "core/array.h"
#include "eggs/content.h"
#include "nodes/orbit/bodies.h"
#include "stage/shared_assets.h"

typedef struct Planet {
    EggsPlanetDesc desc;
    const char *ground;
    float spin;
    float path_seconds;
} Planet;

#define VALUE(member, kind) EGGS_PROPERTY(Planet, desc.member, kind)

static const EggsProperty properties[] = {
    {VALUE(radius, FLOAT), "Radius", "1", "In metres, before scaling.",
     .low = EGGS_PLANET_MIN_RADIUS, .high = EGGS_ORBIT_MAX_PLACE},
    {EGGS_PROPERTY(Planet, ground, ASSET), "Ground", "",
     "A model whose hills walkers follow, in place of the sphere. It is not drawn.",
     .asset = "model"},
    {VALUE(solid, BOOL), "Solid", "true", "Whether planets bump into it and walkers land on it."},
    {VALUE(gravity, FLOAT), "Gravity", "10", "Its pull at its radius; 0 sends none.",
     .low = -EGGS_PLANET_MAX_GRAVITY, .high = EGGS_PLANET_MAX_GRAVITY},
    {VALUE(falloff, FLOAT), "Falloff", "2",
     "The power of the distance by which that weakens; 0 is even.", .low = 0,
     .high = EGGS_PLANET_MAX_FALLOFF},
    {VALUE(reach, FLOAT), "Reach", "0", "The height by which it has faded away; 0 has no end.",
     .low = 0, .high = EGGS_ORBIT_MAX_PLACE},
    {EGGS_PROPERTY(Planet, spin, ANGLE), "Spin", "0", "Degrees a second about its own Y.",
     .low = -3600, .high = 3600},
    {VALUE(motion, CHOICE), "Motion", "fixed",
     "It stays put; circles the nearest planet above it, or else its parent; or receives gravity.",
     .choices = "fixed|circle|free"},
    {VALUE(period, FLOAT), "Period", "60", "Seconds for a circle; under 0 it goes clockwise.",
     .low = -1e9, .high = 1e9},
    {VALUE(axis, VEC3), "Axis", "0 1 0", "Of the circle, in the world; tilted to fit its position.",
     .low = -1e6, .high = 1e6},
    {VALUE(velocity, VEC3), "Velocity", "0 0 0", "With which a free planet starts, in the world.",
     EGGS_ORBIT_SPEED_RANGE},
    {VALUE(mass, FLOAT), "Mass", "1", "Counts only when free planets bump.", .low = 0.001,
     .high = 1e29},
    {VALUE(bounce, FLOAT), "Bounce", "0.5", "The share of their speed that they keep then.",
     .low = 0, .high = 1},
    {VALUE(speed_limit, FLOAT), "SpeedLimit", "100", "Speed above this is damped.", .low = 0,
     .high = EGGS_ORBIT_MAX_SPEED},
    {VALUE(damping, FLOAT), "Damping", "2", "The share of it that goes in a second.", .low = 0,
     .high = 1000},
    {EGGS_PROPERTY(Planet, path_seconds, FLOAT), "PathSeconds", "20",
     "How far ahead the editor draws a free planet's path.", .low = 0, .high = 600},
};
static const EggsTable table = {EGGS_TABLE(Planet, properties)};

static bool check(const void *data, EggsError *error) {
    const float shortest_period = 0.1f;
    return fabsf(((const Planet *)data)->desc.period) >= shortest_period ||
           eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                          "Period must be 0.1 or more, or -0.1 or less");
}

static EggsOrbitBody planet_above(const EggsStage *stage, EggsActor actor) {
    do {
        actor = eggs_actor_parent(stage, actor);
    } while (actor.generation &&
             eggs_actor_node(stage, actor)->type->hooks != &eggs_planet_node_hooks);
    return eggs_actor_orbit_body(stage, actor);
}

/* Rounding in the matrix of a planet that spins must not change its size. */
static float scale_of(const EggsHookCall *call) {
    const float rounding = 1e-5f;
    float scale = eggs_vec3_length(eggs_mat4_direction(call->matrix, eggs_vec3(1, 0, 0)));
    return fabsf(scale - 1) < rounding ? 1 : scale;
}

static EggsPlanetDesc describe(const EggsHookCall *call) {
    const Planet *planet = call->data;
    EggsTransform transform = eggs_mat4_to_transform(call->matrix);
    EggsPlanetDesc desc = planet->desc;
    desc.from_defaults = eggs_planet_defaults().from_defaults;
    desc.position = transform.position;
    desc.rotation = transform.rotation;
    desc.spin = eggs_quat_rotate(transform.rotation, eggs_vec3(0, planet->spin, 0));
    desc.radius *= scale_of(call);
    desc.around = planet_above(call->stage, call->actor);
    desc.center = eggs_actor_position(call->stage, eggs_actor_parent(call->stage, call->actor));
    desc.velocity = eggs_orbit_node_velocity(call, desc.velocity);
    desc.user = eggs_actor_user(call->actor);
    return desc;
}

typedef EGGS_ARRAY(EggsVec3) Corners;

static void gather_corners(const EggsModel *model, Corners *corners) {
    for (int i = 0; i < model->collision_triangle_count * 3; i++) {
        EGGS_ARRAY_PUSH(corners, model->collision_corners[i]);
    }
    for (int i = 0; model->collision_triangle_count == 0 && i < model->part_count; i++) {
        const EggsMesh *mesh = &model->meshes[model->parts[i].mesh];
        const uint32_t *indices = mesh->indices + mesh->details[0].first_index;
        EggsMat4 rest = model->bones[model->parts[i].first_bone].rest;
        for (int j = 0; j < mesh->details[0].index_count; j++) {
            EGGS_ARRAY_PUSH(corners, eggs_mat4_point(rest, mesh->vertices[indices[j]].position));
        }
    }
}

static bool fit_ground(const EggsHookCall *call, EggsOrbitBody body, EggsError *error) {
    EggsOrbitNodeState *state = call->state;
    const EggsContent *content = eggs_hook_content(call);
    const EggsModel *model = eggs_model_get(content, state->ground);
    float scale = scale_of(call);
    uint64_t key = eggs_hash_bytes(EGGS_HASH_START, &state->ground, sizeof state->ground);
    key = eggs_hash_float(eggs_hash_int(key, eggs_asset_revision(content, state->ground)), scale);
    if (key == state->ground_key) {
        return true;
    }
    if (model && model->collision_triangle_count == 0 &&
        model->triangle_count > EGGS_PLANET_MAX_TRIANGLES) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0, "Ground may have %d triangles",
                              EGGS_PLANET_MAX_TRIANGLES);
    }
    Corners corners = {0};
    if (model) {
        gather_corners(model, &corners);
    }
    for (int i = 0; i < corners.count; i++) {
        corners.items[i] = eggs_vec3_scale(corners.items[i], scale);
    }
    bool fitted = eggs_planet_set_ground(eggs_stage_orbit(call->stage), body, corners.items,
                                         corners.count / 3, error);
    state->ground_key = fitted ? key : 0;
    EGGS_ARRAY_FREE(&corners);
    return fitted;
}

static bool load(const EggsHookCall *call, EggsError *error) {
    EggsOrbitNodeState *state = call->state;
    EggsAsset fresh = {0};
    if (!eggs_hook_call_load(call, eggs_model_load, ((const Planet *)call->data)->ground, &fresh,
                             error)) {
        return false;
    }
    eggs_asset_release(eggs_hook_content(call), state->ground);
    state->ground = fresh;
    return true;
}

static bool wake(const EggsHookCall *call, EggsError *error) {
    EggsOrbit *world = eggs_stage_orbit(call->stage);
    EggsPlanetDesc desc = describe(call);
    EggsOrbitBody body = eggs_planet_add(world, &desc, error);
    if (body.generation && !fit_ground(call, body, error)) {
        eggs_orbit_remove(world, body);
        return false;
    }
    return eggs_orbit_node_woke(call, body);
}

static bool move(const EggsHookCall *call, EggsError *error) {
    if (eggs_orbit_node_following(call)) {
        return true;
    }
    EggsOrbitBody body = ((const EggsOrbitNodeState *)call->state)->body;
    EggsPlanetDesc desc = describe(call);
    return eggs_planet_set(eggs_stage_orbit(call->stage), body, &desc, error) &&
           fit_ground(call, body, error);
}

static bool change(const EggsHookCall *call) {
    const EggsOrbitNodeState *state = call->state;
    return load(call, NULL) && (!state->body.generation || move(call, NULL));
}

static void outline(const EggsHookCall *call, EggsDrawList *list, const EggsLineStyle *style,
                    bool selected) {
    const Planet *planet = call->data;
    float radius = planet->desc.radius * scale_of(call);
    if (planet->desc.motion == EGGS_PLANET_FREE) {
        eggs_orbit_node_draw_path(call, planet->path_seconds, true, list, style);
    } else if (planet->desc.motion == EGGS_PLANET_CIRCLE) {
        eggs_orbit_node_draw_path(call, fabsf(planet->desc.period), false, list, style);
    }
    if (selected) {
        eggs_orbit_node_draw_ball(call, radius, list, style);
    }
    if (selected && planet->desc.reach > 0) {
        EggsLineStyle faint = *style;
        faint.ink.color.a *= 0.4f;
        eggs_orbit_node_draw_ball(call, radius + planet->desc.reach, list, &faint);
    }
}

const EggsNodeHooks eggs_planet_node_hooks = {.state_size = sizeof(EggsOrbitNodeState),
                                              .check = check,
                                              .create = load,
                                              .destroy = eggs_orbit_node_destroy,
                                              .change = change,
                                              .wake = wake,
                                              .sleep = eggs_orbit_node_sleep,
                                              .move = move,
                                              .outline = outline};

EggsNodeType eggs_planet_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "PlanetNode";
    type.help = "A round body with its own gravity. Its children move with it.";
    type.table = &table;
    type.icon = "circle";
    type.hooks = &eggs_planet_node_hooks;
    return type;
}
