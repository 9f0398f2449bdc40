/* The system "orbit": a stage's planets and walkers, and the actors that follow them. */
#include "core/array.h"
#include "nodes/orbit/bodies.h"
#include "stage/shared_assets.h"

#define SYSTEM_NAME "orbit"

typedef struct Orbiting {
    EggsStage *stage;
    EggsOrbit *world;
    EGGS_ARRAY(EggsActor) actors; /* as they woke, which is parents first */
    bool following;
} Orbiting;

static void follow_body(const Orbiting *orbiting, EggsActor actor) {
    EggsStage *stage = orbiting->stage;
    EggsOrbitBody body = eggs_actor_orbit_body(stage, actor);
    EggsOrbitNodeState *state = eggs_actor_state(stage, actor);
    state->standing = eggs_walker_standing(orbiting->world, body);
    EggsMat4 parent = eggs_actor_matrix(stage, eggs_actor_parent(stage, actor));
    EggsMat4 into_parent;
    if (!eggs_mat4_invert(parent, &into_parent)) {
        return;
    }
    const EggsTransform before = eggs_actor_transform(stage, actor);
    EggsTransform transform = before;
    transform.position = eggs_mat4_point(into_parent, eggs_orbit_position(orbiting->world, body));
    transform.rotation =
        eggs_quat_multiply(eggs_quat_inverse(eggs_mat4_to_transform(parent).rotation),
                           eggs_orbit_rotation(orbiting->world, body));
    eggs_actor_set_transform(stage, actor, transform, NULL);
}

static void step(void *user, float seconds) {
    Orbiting *orbiting = user;
    eggs_orbit_step(orbiting->world, seconds);
    orbiting->following = true;
    for (int i = 0; i < orbiting->actors.count; i++) {
        follow_body(orbiting, orbiting->actors.items[i]);
    }
    orbiting->following = false;
}

static uint64_t hash_world(void *user, uint64_t hash) {
    return eggs_orbit_hash(((const Orbiting *)user)->world, hash);
}

static void destroy(void *user) {
    Orbiting *orbiting = user;
    eggs_orbit_destroy(orbiting->world);
    EGGS_ARRAY_FREE(&orbiting->actors);
    eggs_free(orbiting);
}

static Orbiting *find(const EggsStage *stage) {
    return eggs_system_user(stage, eggs_system_find(stage, SYSTEM_NAME));
}

EggsOrbit *eggs_stage_find_orbit(const EggsStage *stage) {
    const Orbiting *orbiting = find(stage);
    return orbiting ? orbiting->world : NULL;
}

EggsOrbit *eggs_stage_orbit(EggsStage *stage) {
    if (!find(stage)) {
        Orbiting *orbiting = EGGS_NEW(Orbiting, 1);
        *orbiting = (Orbiting){stage, eggs_orbit_create()};
        EggsSystemDesc system = eggs_system_defaults();
        system.name = SYSTEM_NAME;
        system.order = EGGS_ORDER_PHYSICS;
        system.user = orbiting;
        system.step = step;
        system.hash = hash_world;
        system.destroy = destroy;
        eggs_system_add(stage, &system, NULL);
    }
    return eggs_stage_find_orbit(stage);
}

EggsOrbitBody eggs_actor_orbit_body(const EggsStage *stage, EggsActor actor) {
    const EggsNode *node = eggs_actor_node(stage, actor);
    bool is_body = node && (node->type->hooks == &eggs_planet_node_hooks ||
                            node->type->hooks == &eggs_walker_node_hooks);
    const EggsOrbitNodeState *state = is_body ? eggs_actor_state(stage, actor) : NULL;
    return state ? state->body : (EggsOrbitBody){0};
}

/* A game's own user number could look like an actor, so the actor must own the body too. */
EggsActor eggs_actor_of_orbit_body(const EggsStage *stage, EggsOrbitBody body) {
    const EggsOrbit *world = eggs_stage_find_orbit(stage);
    uint64_t user = world ? eggs_orbit_user(world, body) : 0;
    EggsActor actor = {(uint32_t)user, (uint32_t)(user >> 32)};
    EggsOrbitBody own = eggs_actor_orbit_body(stage, actor);
    return eggs_orbit_body_equal(own, body) ? actor : (EggsActor){0};
}

bool eggs_orbit_node_following(const EggsHookCall *call) {
    return find(call->stage)->following;
}

EggsVec3 eggs_orbit_node_velocity(const EggsHookCall *call, EggsVec3 property) {
    EggsOrbitNodeState *state = call->state;
    if (eggs_vec3_distance(property, state->given_velocity) > 0) {
        state->velocity = state->given_velocity = property;
    } else if (state->body.generation) {
        state->velocity = eggs_orbit_velocity(eggs_stage_orbit(call->stage), state->body);
    }
    return state->velocity;
}

bool eggs_orbit_node_woke(const EggsHookCall *call, EggsOrbitBody body) {
    ((EggsOrbitNodeState *)call->state)->body = body;
    if (body.generation) {
        Orbiting *orbiting = find(call->stage);
        EGGS_ARRAY_PUSH(&orbiting->actors, call->actor);
    }
    return body.generation != 0;
}

void eggs_orbit_node_sleep(const EggsHookCall *call) {
    EggsOrbitNodeState *state = call->state;
    Orbiting *orbiting = find(call->stage);
    state->velocity = eggs_orbit_velocity(orbiting->world, state->body);
    eggs_orbit_remove(orbiting->world, state->body);
    state->body = (EggsOrbitBody){0};
    state->ground_key = 0;
    for (int i = orbiting->actors.count - 1; i >= 0; i--) {
        if (orbiting->actors.items[i].index == call->actor.index) {
            EGGS_ARRAY_REMOVE(&orbiting->actors, i);
            return;
        }
    }
}

void eggs_orbit_node_destroy(const EggsHookCall *call) {
    const EggsOrbitNodeState *state = call->state;
    eggs_asset_release(eggs_hook_content(call), state->ground);
    eggs_free(state->path);
}

uint64_t eggs_orbit_nodes_key(const EggsStage *stage) {
    const Orbiting *orbiting = find(stage);
    uint64_t key = eggs_orbit_hash(orbiting->world, EGGS_HASH_START);
    for (int i = 0; i < orbiting->actors.count; i++) {
        EggsActor actor = orbiting->actors.items[i];
        key = eggs_record_hash(key, eggs_actor_node(stage, actor)->type->table,
                               eggs_actor_data(stage, actor));
    }
    return key;
}
