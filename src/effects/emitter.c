/* Emitters: when particles are born, and the lights that stay with the emitter. */
#include "core/check.h"
#include "effects/state.h"

#define MOST_FACTOR 1000.0f
#define LONGEST_WARM_UP_SECONDS 60.0f

/* A steady light dies down over this long once its emitter has stopped. */
#define AFTERGLOW_SECONDS 0.4f

/* The seconds from `from` to `to` of an emitter's time. Their particles have aged until `to`. */
typedef struct Span {
    double from, to;
} Span;

EggsEmission eggs_emission_defaults(void) {
    return (EggsEmission){.from_defaults = EGGS_FROM_DEFAULTS,
                          .direction = {0, 1, 0},
                          .size = 1,
                          .lifetime = 1,
                          .amount = 1};
}

static const EggsEffectFile *file_of(const EggsEffects *effects, const EggsEmitterState *emitter) {
    return eggs_effect_file_get(effects->content, effects->loaded.items[emitter->effect].asset);
}

static EggsVec3 unit_direction(EggsVec3 direction) {
    float length = eggs_vec3_length(direction);
    return length > 1e-12f && isfinite(length) ? eggs_vec3_normalize(direction)
                                               : eggs_vec3(0, 1, 0);
}

static void bear_at(EggsEffects *effects, const EggsEmitterState *emitter, int layer, Span span,
                    double time) {
    float fraction = (float)((time - span.from) / (span.to - span.from));
    eggs_particles_bear(
        effects, emitter, &file_of(effects, emitter)->layers.items[layer],
        &effects->loaded.items[emitter->effect].pools[layer],
        eggs_vec3_lerp(emitter->stepped_position, emitter->emission.position, fraction),
        (float)(span.to - time));
}

/* How many births are worth trying: those that the budget has room for. */
static int64_t affordable(const EggsEffects *effects, double wanted) {
    return (int64_t)fmin(wanted, effects->budget.particles - effects->particle_count);
}

static float longest_life(const EggsEmitterState *emitter, const EggsEffectLayer *layer) {
    return eggs_max(layer->life.x, layer->life.y) * emitter->emission.lifetime;
}

static void run_layer(EggsEffects *effects, const EggsEmitterState *emitter, int index, Span span) {
    const EggsEffectFile *file = file_of(effects, emitter);
    const EggsEffectLayer *layer = &file->layers.items[index];
    /* What was born before this is dead already. */
    const double earliest = span.to - longest_life(emitter, layer) - effects->last_step_seconds;
    const double from = fmax(fmax(span.from, earliest) - layer->delay, 0);
    const double to = fmin(span.to, emitter->end) - layer->delay;

    /* Particle N of the stream is born at (N + chance) / rate. */
    const double rate = (double)layer->rate * emitter->emission.amount;
    const double first = ceil(from * rate - emitter->chance);
    const int64_t count = affordable(effects, ceil(to * rate - emitter->chance) - first);
    for (int64_t born = 0; born < count; born++) {
        bear_at(effects, emitter, index, span,
                layer->delay + (first + (double)born + emitter->chance) / rate);
    }

    const double wanted = floor((double)layer->burst * emitter->emission.amount + emitter->chance);
    for (int64_t round = (int64_t)ceil(from / file->seconds); (double)round * file->seconds < to;
         round++) {
        for (int64_t left = affordable(effects, wanted); left > 0; left--) {
            bear_at(effects, emitter, index, span, layer->delay + (double)round * file->seconds);
        }
    }
}

static void run_emitter(EggsEffects *effects, EggsEmitterState *emitter, double seconds) {
    const Span span = {emitter->time, emitter->time + seconds};
    for (int layer = 0; seconds > 0 && layer < file_of(effects, emitter)->layers.count; layer++) {
        run_layer(effects, emitter, layer, span);
    }
    emitter->time = span.to;
    emitter->earlier_position = emitter->stepped_position;
    emitter->stepped_position = emitter->emission.position;
}

static void warm_up(EggsEffects *effects, EggsEmitterState *emitter) {
    const EggsEffectFile *file = file_of(effects, emitter);
    float seconds = 0;
    for (int index = 0; index < file->layers.count; index++) {
        const EggsEffectLayer *layer = &file->layers.items[index];
        seconds = eggs_max(seconds, layer->delay + longest_life(emitter, layer));
    }
    const int landings = effects->landings.count;
    run_emitter(effects, emitter,
                eggs_min(seconds, LONGEST_WARM_UP_SECONDS) + emitter->chance * file->seconds);
    effects->landings.count = landings;
}

static bool is_factor(float value) {
    return value >= 0 && value <= MOST_FACTOR;
}

static bool is_sound(const EggsEmission *emission) {
    const struct {
        EggsVec3 position, velocity;
        EggsColor color;
        float floor;
    } numbers = {emission->position, emission->velocity, emission->color, emission->floor};
    return eggs_floats_finite(&numbers, sizeof numbers) && is_factor(emission->size) &&
           is_factor(emission->lifetime) && is_factor(emission->amount);
}

EggsEmitter eggs_effects_emit(EggsEffects *effects, const EggsEmission *emission) {
    EGGS_CHECK_DEFAULTS(emission);
    EggsEmitter handle = {0};
    int effect = effects->loaded.count - 1;
    while (effect >= 0 &&
           !eggs_asset_equal(effects->loaded.items[effect].asset, emission->effect)) {
        effect--;
    }
    if (effect < 0 || effects->live_emitters.count >= effects->budget.emitters ||
        !is_sound(emission)) {
        return handle;
    }
    handle.index = eggs_slots_take(&effects->emitter_slots, &handle.generation);
    EGGS_ARRAY_RESERVE(&effects->emitters, (int)handle.index + 1);
    EGGS_ARRAY_PUSH(&effects->live_emitters, handle.index);
    EggsEmitterState *emitter = &effects->emitters.items[handle.index];
    *emitter = (EggsEmitterState){*emission, effect, emission->position, emission->position};
    emitter->emission.direction = unit_direction(emission->direction);
    emitter->end = emission->loops ? INFINITY : file_of(effects, emitter)->seconds;
    emitter->chance = eggs_random_float(&effects->random, 0, 1);
    if (emission->loops && emission->warm) {
        eggs_particles_refresh(effects, &effects->loaded.items[effect]);
        warm_up(effects, emitter);
    }
    return handle;
}

bool eggs_emitter_exists(const EggsEffects *effects, EggsEmitter emitter) {
    return eggs_slots_live(&effects->emitter_slots, emitter.index, emitter.generation) &&
           effects->emitters.items[emitter.index].time < effects->emitters.items[emitter.index].end;
}

bool eggs_emitter_move(EggsEffects *effects, EggsEmitter emitter, EggsVec3 position,
                       EggsVec3 direction) {
    if (!eggs_emitter_exists(effects, emitter) || !eggs_floats_finite(&position, sizeof position)) {
        return false;
    }
    effects->emitters.items[emitter.index].emission.position = position;
    effects->emitters.items[emitter.index].emission.direction = unit_direction(direction);
    return true;
}

bool eggs_emitter_stop(EggsEffects *effects, EggsEmitter emitter) {
    if (!eggs_emitter_exists(effects, emitter)) {
        return false;
    }
    effects->emitters.items[emitter.index].end = effects->emitters.items[emitter.index].time;
    return true;
}

/* The share of its intensity that a light has at a time of the emitter's. */
static float light_strength(const EggsEmitterState *emitter, const EggsEffectFile *file,
                            const EggsEffectLight *light, double time) {
    if (light->seconds == 0) {
        return eggs_clamp(1 - (float)(time - emitter->end) / AFTERGLOW_SECONDS, 0, 1);
    }
    double last_round = ceil(fmin(time, emitter->end) / file->seconds) - 1;
    float age = (float)(time - fmax(last_round, 0) * file->seconds);
    float left = eggs_clamp(1 - age / light->seconds, 0, 1);
    return left * left;
}

static bool is_spent(const EggsEffects *effects, const EggsEmitterState *emitter) {
    const EggsEffectFile *file = file_of(effects, emitter);
    bool spent = emitter->time >= emitter->end;
    for (int light = 0; spent && light < file->lights.count; light++) {
        spent = light_strength(emitter, file, &file->lights.items[light], emitter->time) == 0;
    }
    return spent;
}

static void remove_emitter(EggsEffects *effects, int place) {
    eggs_slots_release(&effects->emitter_slots, effects->live_emitters.items[place]);
    EGGS_ARRAY_SWAP_OUT(&effects->live_emitters, place);
}

void eggs_emitters_step(EggsEffects *effects, float seconds) {
    for (int place = effects->live_emitters.count - 1; place >= 0; place--) {
        EggsEmitterState *emitter = &effects->emitters.items[effects->live_emitters.items[place]];
        if (is_spent(effects, emitter)) {
            remove_emitter(effects, place);
        } else {
            run_emitter(effects, emitter, seconds);
        }
    }
}

void eggs_emitters_clear(EggsEffects *effects) {
    for (int place = effects->live_emitters.count - 1; place >= 0; place--) {
        if (isfinite(effects->emitters.items[effects->live_emitters.items[place]].end)) {
            remove_emitter(effects, place);
        }
    }
}

static void draw_light(const EggsEffectsDrawing *drawing, const EggsEmitterState *emitter,
                       const EggsEffectLight *source, float strength) {
    const EggsEmission *emission = &emitter->emission;
    EggsVec3 position =
        eggs_vec3_lerp(emitter->earlier_position, emitter->stepped_position, drawing->alpha);
    EggsLight light = eggs_light_defaults();
    light.position =
        eggs_vec3_add_scaled(position, emission->direction, source->height * emission->size);
    light.color = eggs_color_with_hue(source->color, emission->color);
    light.intensity = source->intensity * strength;
    light.radius = source->radius * emission->size;
    light.flicker = source->flicker;
    light.phase = 100 * emitter->chance;
    eggs_draw_light(drawing->list, &light);
    if (source->haze_radius > 0) {
        float radius = source->haze_radius * emission->size;
        EggsVec3 above = eggs_vec3_add(light.position, eggs_vec3(0, radius / 2, 0));
        eggs_draw_haze(drawing->list, above, radius, strength);
    }
}

void eggs_emitters_draw(EggsEffectsDrawing *drawing) {
    const EggsEffects *effects = drawing->effects;
    for (int place = 0; place < effects->live_emitters.count; place++) {
        const EggsEmitterState *emitter =
            &effects->emitters.items[effects->live_emitters.items[place]];
        const EggsEffectFile *file = file_of(effects, emitter);
        for (int index = 0; emitter->time > 0 && index < file->lights.count; index++) {
            const EggsEffectLight *light = &file->lights.items[index];
            float strength =
                light_strength(emitter, file, light, emitter->time + drawing->seconds_ahead);
            if (strength > 0) {
                draw_light(drawing, emitter, light, strength);
            }
        }
    }
}
