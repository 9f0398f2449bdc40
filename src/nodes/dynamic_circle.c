#include "nodes/solid.h"

typedef struct Circle {
    float radius, mass, damping;
    bool sensor;
    int layer, mask;
} Circle;

typedef struct CircleState {
    EggsBody body;
    EggsVec2 position; /* the body's, when the actor was last put there */
    EggsVec2 velocity; /* kept while it sleeps */
    bool following;    /* the actor is being moved to its body, and not the reverse */
} CircleState;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Circle, radius, FLOAT), "Radius", "0.5", "In metres, before scaling.",
     .low = 0.05, .high = EGGS_CROWD_MAX_RADIUS},
    {EGGS_PROPERTY(Circle, mass, FLOAT), "Mass", "1", "In kilograms; at 0 nothing pushes it.",
     .low = 0, .high = EGGS_CROWD_MAX_MASS},
    {EGGS_PROPERTY(Circle, damping, FLOAT), "Damping", "5",
     "How quickly it slides to a stop; at 0 it never does.", .low = 0, .high = 1000},
    {EGGS_PROPERTY(Circle, sensor, BOOL), "Sensor", "false",
     "It has contacts, but passes through everything."},
    EGGS_LAYER_PROPERTY(Circle, layer),
    EGGS_MASK_PROPERTY(Circle, mask),
};
static const EggsTable table = {EGGS_TABLE(Circle, properties)};

static bool check(const void *data, EggsError *error) {
    const Circle *circle = data;
    return circle->mass == 0 || circle->mass >= EGGS_CROWD_MIN_MASS ||
           eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0, "Mass must be 0, or 0.001 or more");
}

static EggsBodyDesc describe(const EggsHookCall *call, EggsVec2 velocity) {
    const Circle *circle = call->data;
    EggsVec3 across = eggs_mat4_direction(call->matrix, eggs_vec3(1, 0, 0));
    const float rounding = 1e-5f;
    float scale = eggs_vec3_length(across);
    EggsBodyDesc body = eggs_body_defaults();
    body.position = eggs_vec3_to_plane(eggs_mat4_position(call->matrix));
    body.velocity = velocity;
    body.radius = circle->radius * (fabsf(scale - 1) < rounding ? 1 : scale);
    body.mass = circle->mass;
    body.damping = circle->damping;
    body.sensor = circle->sensor;
    body.layer = (uint32_t)circle->layer;
    body.mask = (uint32_t)circle->mask;
    body.user = eggs_actor_user(call->actor);
    return body;
}

static bool wake(const EggsHookCall *call, EggsError *error) {
    CircleState *state = call->state;
    EggsBodyDesc body = describe(call, state->velocity);
    state->body = eggs_crowd_add(eggs_stage_crowd(call->stage), &body, error);
    state->position = body.position;
    return state->body.generation != 0;
}

static void sleep_body(const EggsHookCall *call) {
    CircleState *state = call->state;
    state->velocity = eggs_crowd_velocity(eggs_stage_crowd(call->stage), state->body);
    eggs_crowd_remove(eggs_stage_crowd(call->stage), state->body);
    state->body = (EggsBody){0};
}

static bool move(const EggsHookCall *call, EggsError *error) {
    CircleState *state = call->state;
    if (state->following) {
        return true;
    }
    EggsCrowd *crowd = eggs_stage_crowd(call->stage);
    EggsBodyDesc body = describe(call, eggs_crowd_velocity(crowd, state->body));
    state->position = body.position;
    return eggs_crowd_set(crowd, state->body, &body, error);
}

static bool change(const EggsHookCall *call) {
    const CircleState *state = call->state;
    return !state->body.generation || move(call, NULL);
}

static void follow_body(const EggsHookCall *call) {
    CircleState *state = call->state;
    const EggsCrowd *crowd = eggs_stage_crowd(call->stage);
    EggsVec2 position = eggs_crowd_position(crowd, state->body);
    bool moved = position.x != state->position.x || position.y != state->position.y;
    if (moved && eggs_crowd_has(crowd, state->body)) {
        float height = eggs_mat4_position(call->matrix).y;
        state->position = position;
        state->following = true;
        eggs_actor_set_position(call->stage, call->actor, eggs_vec3_from_plane(position, height),
                                NULL);
        state->following = false;
    }
}

static const EggsNodeHooks hooks = {.state_size = sizeof(CircleState),
                                    .check = check,
                                    .change = change,
                                    .wake = wake,
                                    .sleep = sleep_body,
                                    .move = move,
                                    .tick = follow_body};

EggsNodeType eggs_dynamic_circle_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "DynamicCircleNode";
    type.help = "A round body that can be pushed about. Its children move with it.";
    type.table = &table;
    type.icon = "circle";
    type.hooks = &hooks;
    return type;
}

EggsBody eggs_actor_body(const EggsStage *stage, EggsActor circle) {
    const EggsNode *node = eggs_actor_node(stage, circle);
    if (!node || node->type->hooks != &hooks) {
        return (EggsBody){0};
    }
    return ((const CircleState *)eggs_actor_state(stage, circle))->body;
}
