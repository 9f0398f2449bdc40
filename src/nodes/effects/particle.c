#include "nodes/effects/ink.h"

typedef struct Particles {
    int ready;
    const char *effect;
    bool playing, loops;
    float size, lifetime, amount, floor;
    EggsColor color;
} Particles;

typedef struct State {
    EggsAsset effect;
    EggsEmitter emitter;
    bool has_played;
} State;

static const char *const ready_names[] = {"fire", "explosion", "smoke", "sparks", "magic"};

#define DATA(member, kind) EGGS_PROPERTY(Particles, member, kind)
static const EggsProperty properties[] = {
    {DATA(ready, CHOICE), "Ready", "fire", "The ready-made effect that it plays.",
     .choices = "fire|explosion|smoke|sparks|magic"},
    {DATA(effect, ASSET), "Effect", "", "A .effect.xml file in place of that.", .asset = "effect"},
    {DATA(playing, BOOL), "Playing", "true", "Whether it emits."},
    {DATA(loops, BOOL), "Loops", "true", "Otherwise it plays once, and again when it is changed."},
    {DATA(size, FLOAT), "Size", "1", "Scales all of it, as the node's scale does.", 0, 1000},
    {DATA(color, COLOR), "Color", "0 0 0 0", "Replaces its hue, by this colour's alpha."},
    {DATA(lifetime, FLOAT), "Lifetime", "1", "Multiplies its particles' lives.", 0, 1000},
    {DATA(amount, FLOAT), "Amount", "1", "Multiplies their number.", 0, 1000},
    {DATA(floor, FLOAT), "Floor", "0", "The height, in the world, at which they land or bounce."},
};
static const EggsTable table = {EGGS_TABLE(Particles, properties)};

static const EggsVec3 up = {0, 1, 0};

static bool create(const EggsHookCall *call, EggsError *error) {
    const Particles *particles = call->data;
    State *state = call->state;
    const char *reference = *particles->effect ? particles->effect : ready_names[particles->ready];
    state->effect =
        eggs_effects_load(eggs_stage_effects(call->stage), reference, call->node->file, error);
    return state->effect.generation != 0;
}

static void start(const EggsHookCall *call, bool warm) {
    const Particles *particles = call->data;
    State *state = call->state;
    if (!particles->playing || (state->has_played && !particles->loops)) {
        return;
    }
    EggsEmission emission = eggs_emission_defaults();
    emission.effect = state->effect;
    emission.position = eggs_mat4_position(call->matrix);
    emission.direction = eggs_mat4_direction(call->matrix, up);
    emission.size = particles->size * eggs_hook_stretch(call, up);
    emission.color = particles->color;
    emission.lifetime = particles->lifetime;
    emission.amount = particles->amount;
    emission.floor = particles->floor;
    emission.loops = particles->loops;
    emission.warm = warm;
    state->emitter = eggs_effects_emit(eggs_stage_effects(call->stage), &emission);
    state->has_played = true;
}

static bool wake(const EggsHookCall *call, EggsError *error) {
    (void)error;
    start(call, true);
    return true;
}

static void stop(const EggsHookCall *call) {
    eggs_emitter_stop(eggs_stage_effects(call->stage), ((const State *)call->state)->emitter);
}

/* It is not warmed up, so that a fire that is lit in play flares up from nothing. */
static bool change(const EggsHookCall *call) {
    if (!create(call, NULL)) {
        return false;
    }
    stop(call);
    ((State *)call->state)->has_played = false;
    if (eggs_actor_awake(call->stage, call->actor)) {
        start(call, false);
    }
    return true;
}

static bool move(const EggsHookCall *call, EggsError *error) {
    (void)error;
    eggs_emitter_move(eggs_stage_effects(call->stage), ((const State *)call->state)->emitter,
                      eggs_mat4_position(call->matrix), eggs_mat4_direction(call->matrix, up));
    return true;
}

static const EggsNodeHooks hooks = {.state_size = sizeof(State),
                                    .create = create,
                                    .change = change,
                                    .wake = wake,
                                    .sleep = stop,
                                    .move = move};

EggsNodeType eggs_particle_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "ParticleNode";
    type.help = "Plays an effect along its own Y.";
    type.table = &table;
    type.icon = "particles";
    type.hooks = &hooks;
    return type;
}
