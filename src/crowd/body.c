/* Adding, reading, changing and removing bodies. */
#include "core/check.h"
#include "crowd/plane.h"
#include "crowd/refuse.h"
#include "crowd/state.h"

#define MOST_DAMPING 1000.0f

EggsBodyDesc eggs_body_defaults(void) {
    return (EggsBodyDesc){.from_defaults = EGGS_FROM_DEFAULTS,
                          .radius = 0.5f,
                          .mass = 1,
                          .layer = 1,
                          .mask = EGGS_CROWD_ALL_LAYERS,
                          .report = EGGS_CROWD_ALL_LAYERS};
}

bool eggs_crowd_has(const EggsCrowd *crowd, EggsBody body) {
    return eggs_slots_live(&crowd->body_slots, body.index, body.generation);
}

/* A stale handle reads as zeros. */
static inline const EggsCrowdBodyState *read_body(const EggsCrowd *crowd, EggsBody body) {
    static const EggsCrowdBodyState nothing;
    return eggs_crowd_has(crowd, body) ? &crowd->bodies.items[body.index] : &nothing;
}

static inline bool check_handle(const EggsCrowd *crowd, EggsBody body, EggsError *error) {
    return eggs_crowd_has(crowd, body) ||
           eggs_error_set(error, EGGS_ERROR_STALE, NULL, 0, "the body no longer exists");
}

static bool check_position(EggsVec2 position, EggsError *error) {
    return eggs_crowd_check_point("a coordinate of a body", position, error);
}

static inline bool check_velocity(EggsVec2 velocity, EggsError *error) {
    return eggs_plane_square(velocity) <= EGGS_CROWD_MAX_SPEED * EGGS_CROWD_MAX_SPEED ||
           eggs_crowd_check_range("a body's speed", eggs_vec2_length(velocity), 0,
                                  EGGS_CROWD_MAX_SPEED, error);
}

static bool check_desc(const EggsBodyDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    return check_position(desc->position, error) && check_velocity(desc->velocity, error) &&
           eggs_crowd_check_range("a body's radius", desc->radius, EGGS_CROWD_MIN_RADIUS,
                                  EGGS_CROWD_MAX_RADIUS, error) &&
           (desc->mass == 0 ||
            eggs_crowd_check_range("a body's mass", desc->mass, EGGS_CROWD_MIN_MASS,
                                   EGGS_CROWD_MAX_MASS, error)) &&
           eggs_crowd_check_range("a body's damping", desc->damping, 0, MOST_DAMPING, error);
}

static void jump(EggsCrowd *crowd, int slot, EggsVec2 position) {
    crowd->bodies.items[slot].position = crowd->bodies.items[slot].previous = position;
    eggs_crowd_order_loosen(crowd, slot);
    eggs_crowd_unsettle(crowd, slot);
}

static void apply_desc(EggsCrowdBodyState *body, const EggsBodyDesc *desc) {
    body->velocity = desc->velocity;
    body->radius = desc->radius;
    body->mass = desc->mass;
    body->damping = desc->damping;
    body->layer = desc->layer;
    body->mask = desc->mask;
    body->report = desc->report;
    body->sensor = desc->sensor;
    body->user = desc->user;
}

EggsBody eggs_crowd_add(EggsCrowd *crowd, const EggsBodyDesc *desc, EggsError *error) {
    EggsBody handle = {0};
    if (!check_desc(desc, error)) {
        return handle;
    }
    if (crowd->live_bodies.count >= EGGS_CROWD_MAX_BODIES) {
        eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0, "a crowd holds at most %d bodies",
                       EGGS_CROWD_MAX_BODIES);
        return handle;
    }
    handle.index = eggs_slots_take(&crowd->body_slots, &handle.generation);
    const int slot = (int)handle.index;
    EGGS_ARRAY_RESERVE(&crowd->bodies, slot + 1);
    crowd->bodies.items[slot].place = crowd->live_bodies.count;
    EGGS_ARRAY_PUSH(&crowd->live_bodies, slot);
    apply_desc(&crowd->bodies.items[slot], desc);
    jump(crowd, slot, desc->position);
    eggs_crowd_order_refresh(crowd);
    return handle;
}

bool eggs_crowd_remove(EggsCrowd *crowd, EggsBody body) {
    if (!eggs_crowd_has(crowd, body)) {
        return false;
    }
    EggsCrowdInts *live = &crowd->live_bodies;
    const int place = crowd->bodies.items[body.index].place;
    crowd->bodies.items[live->items[live->count - 1]].place = place;
    EGGS_ARRAY_SWAP_OUT(live, place);
    eggs_slots_release(&crowd->body_slots, body.index);
    eggs_crowd_order_loosen(crowd, (int)body.index);
    return true;
}

bool eggs_crowd_get(const EggsCrowd *crowd, EggsBody body, EggsBodyDesc *desc) {
    const EggsCrowdBodyState *state = read_body(crowd, body);
    *desc = (EggsBodyDesc){.from_defaults = EGGS_FROM_DEFAULTS,
                           .position = state->position,
                           .velocity = state->velocity,
                           .radius = state->radius,
                           .mass = state->mass,
                           .damping = state->damping,
                           .layer = state->layer,
                           .mask = state->mask,
                           .report = state->report,
                           .sensor = state->sensor,
                           .user = state->user};
    return eggs_crowd_has(crowd, body);
}

bool eggs_crowd_set(EggsCrowd *crowd, EggsBody body, const EggsBodyDesc *desc, EggsError *error) {
    if (!check_handle(crowd, body, error) || !check_desc(desc, error)) {
        return false;
    }
    const int slot = (int)body.index;
    EggsCrowdBodyState *state = &crowd->bodies.items[slot];
    if (desc->position.x != state->position.x || desc->position.y != state->position.y) {
        jump(crowd, slot, desc->position);
    } else if (desc->radius > state->radius) {
        eggs_crowd_order_loosen(crowd, slot);
    }
    apply_desc(state, desc);
    eggs_crowd_unsettle(crowd, slot);
    eggs_crowd_order_refresh(crowd);
    return true;
}

EggsVec2 eggs_crowd_position(const EggsCrowd *crowd, EggsBody body) {
    return read_body(crowd, body)->position;
}

EggsVec2 eggs_crowd_velocity(const EggsCrowd *crowd, EggsBody body) {
    return read_body(crowd, body)->velocity;
}

float eggs_crowd_radius(const EggsCrowd *crowd, EggsBody body) {
    return read_body(crowd, body)->radius;
}

uint64_t eggs_crowd_user(const EggsCrowd *crowd, EggsBody body) {
    return read_body(crowd, body)->user;
}

bool eggs_crowd_set_position(EggsCrowd *crowd, EggsBody body, EggsVec2 position, EggsError *error) {
    return eggs_crowd_set_positions(crowd, &body, 1, &position, error);
}

bool eggs_crowd_set_velocity(EggsCrowd *crowd, EggsBody body, EggsVec2 velocity, EggsError *error) {
    return eggs_crowd_set_velocities(crowd, &body, 1, &velocity, error);
}

void eggs_crowd_positions(const EggsCrowd *crowd, const EggsBody *bodies, int count,
                          EggsVec2 *positions) {
    for (int index = 0; index < count; index++) {
        positions[index] = read_body(crowd, bodies[index])->position;
    }
}

void eggs_crowd_velocities(const EggsCrowd *crowd, const EggsBody *bodies, int count,
                           EggsVec2 *velocities) {
    for (int index = 0; index < count; index++) {
        velocities[index] = read_body(crowd, bodies[index])->velocity;
    }
}

void eggs_crowd_positions_between(const EggsCrowd *crowd, const EggsBody *bodies, int count,
                                  float t, EggsVec2 *positions) {
    for (int index = 0; index < count; index++) {
        const EggsCrowdBodyState *body = read_body(crowd, bodies[index]);
        positions[index] = eggs_vec2_lerp(body->previous, body->position, t);
    }
}

bool eggs_crowd_set_positions(EggsCrowd *crowd, const EggsBody *bodies, int count,
                              const EggsVec2 *positions, EggsError *error) {
    bool all = true;
    for (int index = 0; index < count; index++) {
        if (check_handle(crowd, bodies[index], error) && check_position(positions[index], error)) {
            jump(crowd, (int)bodies[index].index, positions[index]);
        } else {
            all = false;
            error = NULL;
        }
    }
    eggs_crowd_order_refresh(crowd);
    return all;
}

bool eggs_crowd_set_velocities(EggsCrowd *crowd, const EggsBody *bodies, int count,
                               const EggsVec2 *velocities, EggsError *error) {
    bool all = true;
    for (int index = 0; index < count; index++) {
        if (check_handle(crowd, bodies[index], error) && check_velocity(velocities[index], error)) {
            crowd->bodies.items[bodies[index].index].velocity = velocities[index];
        } else {
            all = false;
            error = NULL;
        }
    }
    return all;
}

int eggs_crowd_body_count(const EggsCrowd *crowd) {
    return crowd->live_bodies.count;
}

EggsBody eggs_crowd_body_at(const EggsCrowd *crowd, int place) {
    if (place < 0 || place >= crowd->live_bodies.count) {
        return (EggsBody){0};
    }
    return eggs_crowd_body_shape(crowd, crowd->live_bodies.items[place]).body;
}
