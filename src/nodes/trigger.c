#include "core/array.h"
#include "eggs/core/hash.h"
#include "nodes/types.h"
#include "stage/stage.h"

enum { SHAPE_CIRCLE, SHAPE_BOX };

typedef struct Trigger {
    int shape;
    float radius;
    EggsVec2 size;
    int mask;
    bool once;
    const char *signal, *weather;
    float weather_seconds;
} Trigger;

typedef EGGS_ARRAY(EggsCrowdShape) Shapes;

typedef struct TriggerState {
    Shapes inside, found; /* both by the index of the body */
    bool spent;
} TriggerState;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Trigger, shape, CHOICE), "Shape", "circle", "On the plane; it has no top.",
     .choices = "circle|box"},
    {EGGS_PROPERTY(Trigger, radius, FLOAT), "Radius", "3", "Of a circle, before scaling.",
     .low = 0.01, .high = 10000},
    {EGGS_PROPERTY(Trigger, size, VEC2), "Size", "6 6", "Of a box, as x z, before scaling.",
     .low = 0.01, .high = 10000},
    {EGGS_PROPERTY(Trigger, mask, INT), "Mask", "-1", "The layers that set it off; -1 is all."},
    {EGGS_PROPERTY(Trigger, once, BOOL), "Once", "false", "Whether only the first to enter does."},
    {EGGS_PROPERTY(Trigger, signal, TEXT), "Signal", "",
     "What it tells the game, in its own words."},
    {EGGS_PROPERTY(Trigger, weather, NODE), "Weather", "",
     "A WeatherNode to change to when something enters."},
    {EGGS_PROPERTY(Trigger, weather_seconds, FLOAT), "WeatherSeconds", "6", "How long that takes.",
     .low = 0, .high = 1e6},
};
static const EggsTable table = {EGGS_TABLE(Trigger, properties)};

static bool covers(const Trigger *trigger, EggsVec3 local) {
    if (trigger->shape == SHAPE_BOX) {
        return fabsf(local.x) <= trigger->size.x / 2 && fabsf(local.z) <= trigger->size.y / 2;
    }
    return eggs_vec2_length(eggs_vec3_to_plane(local)) <= trigger->radius;
}

static bool comes_before(const EggsCrowdShape *a, const EggsCrowdShape *b) {
    return a->body.index != b->body.index ? a->body.index < b->body.index
                                          : a->body.generation < b->body.generation;
}

/* A Shell sort, because the C library's sort allocates. */
static void sort(Shapes *shapes) {
    for (int gap = shapes->count / 2; gap > 0; gap = gap == 2 ? 1 : gap * 5 / 11) {
        for (int next = gap; next < shapes->count; next++) {
            EggsCrowdShape shape = shapes->items[next];
            int place = next;
            for (; place >= gap && comes_before(&shape, &shapes->items[place - gap]);
                 place -= gap) {
                shapes->items[place] = shapes->items[place - gap];
            }
            shapes->items[place] = shape;
        }
    }
}

static void find_near(const EggsHookCall *call, Shapes *found) {
    const Trigger *trigger = call->data;
    const EggsCrowd *crowd = eggs_stage_crowd(call->stage);
    EggsVec3 middle = eggs_mat4_position(call->matrix);
    EggsVec3 scale = eggs_mat4_to_transform(call->matrix).scale;
    float reach =
        trigger->shape == SHAPE_BOX ? eggs_vec2_length(trigger->size) / 2 : trigger->radius;
    reach *= eggs_max(fabsf(scale.x), fabsf(scale.z));
    EggsCrowdFilter filter = eggs_crowd_filter_defaults();
    filter.mask = (uint32_t)trigger->mask;
    filter.polygons = false;
    found->count = 0;
    do {
        EGGS_ARRAY_RESERVE(found, found->count);
        found->count = eggs_crowd_overlap_circle(crowd, eggs_vec3_to_plane(middle), reach, &filter,
                                                 found->items, found->capacity);
    } while (found->count > found->capacity);
}

static void find_inside(const EggsHookCall *call, Shapes *found) {
    EggsMat4 inverse;
    if (!eggs_mat4_invert(call->matrix, &inverse)) {
        found->count = 0;
        return;
    }
    find_near(call, found);
    float height = eggs_mat4_position(call->matrix).y;
    for (int i = found->count - 1; i >= 0; i--) {
        EggsVec2 center = eggs_crowd_position(eggs_stage_crowd(call->stage), found->items[i].body);
        if (!covers(call->data, eggs_mat4_point(inverse, eggs_vec3_from_plane(center, height)))) {
            EGGS_ARRAY_SWAP_OUT(found, i);
        }
    }
    sort(found);
}

/* Returns whether it can go on: a handler may put the trigger to sleep, or destroy it. */
static bool report(EggsStage *stage, EggsActor actor, EggsCrowdShape shape, bool enters) {
    const Trigger *trigger = eggs_actor_data(stage, actor);
    TriggerState *state = eggs_actor_state(stage, actor);
    state->spent = enters && trigger->once;
    if (enters && trigger->weather[0]) {
        eggs_stage_change_weather(stage, eggs_actor_resolve(stage, actor, trigger->weather),
                                  trigger->weather_seconds);
    }
    EggsTriggerEvent event = {actor, trigger->signal, shape,
                              .visitor = eggs_actor_of_shape(stage, shape)};
    eggs_events_send(eggs_stage_events(stage),
                     enters ? EGGS_EVENT_TRIGGER_ENTER : EGGS_EVENT_TRIGGER_LEAVE, &event,
                     sizeof event);
    const EggsLive *live = eggs_live_get(stage, actor);
    return live->awake && !live->dying && !state->spent;
}

static void tick(const EggsHookCall *call) {
    TriggerState *state = call->state;
    if (state->spent) {
        return;
    }
    Shapes before = state->inside;
    state->inside = state->found;
    state->found = before;
    find_inside(call, &state->inside);
    Shapes now = state->inside;
    bool goes_on = true;
    for (int old = 0, fresh = 0; goes_on && (old < before.count || fresh < now.count);) {
        if (fresh == now.count ||
            (old < before.count && comes_before(&before.items[old], &now.items[fresh]))) {
            goes_on = report(call->stage, call->actor, before.items[old++], false);
        } else if (old == before.count || comes_before(&now.items[fresh], &before.items[old])) {
            goes_on = report(call->stage, call->actor, now.items[fresh++], true);
        } else {
            old++;
            fresh++;
        }
    }
}

static bool change(const EggsHookCall *call) {
    (void)call;
    return true;
}

static uint64_t hash(const EggsHookCall *call, uint64_t value) {
    const TriggerState *state = call->state;
    return eggs_hash_int(value, state->spent ? -1 : state->inside.count);
}

static void destroy(const EggsHookCall *call) {
    TriggerState *state = call->state;
    EGGS_ARRAY_FREE(&state->inside);
    EGGS_ARRAY_FREE(&state->found);
}

static const EggsNodeHooks hooks = {.state_size = sizeof(TriggerState),
                                    .destroy = destroy,
                                    .change = change,
                                    .tick = tick,
                                    .hash = hash};

EggsNodeType eggs_trigger_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = EGGS_TRIGGER_NODE;
    type.help = "Sends an event when a body enters or leaves it, and can change the weather.";
    type.table = &table;
    type.icon = "trigger";
    type.hooks = &hooks;
    return type;
}
