/* Making, stepping and drawing the effects of a world. */
#include "core/check.h"
#include "effects/state.h"

#define LONGEST_STEP_SECONDS 1.0f
#define MOST_WIND 1000.0f

enum { MOST_OF_ANYTHING = 1000000, RANDOM_STREAM = 0xeffec };

EggsEffectsBudget eggs_effects_budget_defaults(void) {
    return (EggsEffectsBudget){.from_defaults = EGGS_FROM_DEFAULTS,
                               .particles = 50000,
                               .emitters = 4096,
                               .tracers = 4096,
                               .decals = 256,
                               .lights = 256};
}

EggsEffectsDesc eggs_effects_defaults(void) {
    return (EggsEffectsDesc){.from_defaults = EGGS_FROM_DEFAULTS,
                             .budget = eggs_effects_budget_defaults()};
}

EggsEffects *eggs_effects_create(const EggsEffectsDesc *desc) {
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(desc->content, "effects need content");
    EggsEffects *effects = EGGS_NEW(EggsEffects, 1);
    effects->content = desc->content;
    effects->random = eggs_random_seed(desc->seed, RANDOM_STREAM);
    eggs_effects_set_budget(effects, &desc->budget);
    return effects;
}

void eggs_effects_destroy(EggsEffects *effects) {
    if (!effects) {
        return;
    }
    eggs_effects_clear(effects);
    for (int index = 0; index < effects->loaded.count; index++) {
        EggsLoadedEffect *loaded = &effects->loaded.items[index];
        for (int layer = 0; layer < EGGS_EFFECT_MAX_LAYERS; layer++) {
            EGGS_ARRAY_FREE(&loaded->pools[layer].particles);
            EGGS_ARRAY_FREE(&loaded->pools[layer].fates);
        }
        eggs_asset_release(effects->content, loaded->asset);
    }
    EGGS_ARRAY_FREE(&effects->loaded);
    EGGS_ARRAY_FREE(&effects->landings);
    eggs_slots_free(&effects->emitter_slots);
    EGGS_ARRAY_FREE(&effects->emitters);
    EGGS_ARRAY_FREE(&effects->live_emitters);
    EGGS_ARRAY_FREE(&effects->tracers);
    EGGS_ARRAY_FREE(&effects->decals);
    eggs_free(effects);
}

static int within_limit(int count) {
    return (int)eggs_clamp((float)count, 0, MOST_OF_ANYTHING);
}

void eggs_effects_set_budget(EggsEffects *effects, const EggsEffectsBudget *budget) {
    EGGS_CHECK_DEFAULTS(budget);
    effects->budget = (EggsEffectsBudget){.particles = within_limit(budget->particles),
                                          .emitters = within_limit(budget->emitters),
                                          .tracers = within_limit(budget->tracers),
                                          .decals = within_limit(budget->decals),
                                          .lights = within_limit(budget->lights)};
    eggs_decals_trim(effects, effects->budget.decals);
}

void eggs_effects_set_wind(EggsEffects *effects, EggsVec2 wind) {
    effects->wind = eggs_vec2_length(wind) <= MOST_WIND ? wind : eggs_vec2(0, 0);
}

EggsAsset eggs_effects_load(EggsEffects *effects, const char *reference, const char *named_by,
                            EggsError *error) {
    const int ready = eggs_ready_effect_find(reference);
    if (ready >= 0 && effects->ready[ready].generation) {
        return effects->ready[ready];
    }
    EggsAsset asset = ready >= 0
                          ? eggs_ready_effect_create(effects->content, ready)
                          : eggs_effect_file_load(effects->content, reference, named_by, error);
    if (ready >= 0) {
        effects->ready[ready] = asset;
    }
    for (int index = 0; index < effects->loaded.count; index++) {
        if (eggs_asset_equal(effects->loaded.items[index].asset, asset)) {
            eggs_asset_release(effects->content, asset);
            return asset;
        }
    }
    if (asset.generation) {
        EggsLoadedEffect *loaded = EGGS_ARRAY_ADD(&effects->loaded);
        loaded->asset = asset;
        loaded->revision = eggs_asset_revision(effects->content, asset);
    }
    return asset;
}

void eggs_effects_step(EggsEffects *effects, float seconds) {
    effects->landings.count = 0;
    effects->last_step_seconds = seconds > 0 ? eggs_min(seconds, LONGEST_STEP_SECONDS) : 0;
    eggs_particles_step(effects, effects->last_step_seconds);
    eggs_emitters_step(effects, effects->last_step_seconds);
    eggs_tracers_step(effects, effects->last_step_seconds);
    eggs_decals_step(effects, effects->last_step_seconds);
}

void eggs_effects_draw(const EggsEffects *effects, EggsDrawList *list, float alpha) {
    alpha = eggs_clamp(alpha, 0, 1);
    EggsEffectsDrawing drawing = {effects, list, alpha, (alpha - 1) * effects->last_step_seconds,
                                  effects->budget.lights};
    eggs_effects_frame(list)->expects_more = true;
    eggs_decals_draw(&drawing);
    eggs_emitters_draw(&drawing);
    eggs_tracers_draw(&drawing);
    eggs_particles_draw(&drawing);
}

void eggs_effects_clear(EggsEffects *effects) {
    for (int index = 0; index < effects->loaded.count; index++) {
        eggs_particles_clear(effects, &effects->loaded.items[index]);
    }
    eggs_emitters_clear(effects);
    eggs_tracers_clear(effects);
    eggs_decals_trim(effects, 0);
    effects->landings.count = 0;
}

EggsEffectsCounts eggs_effects_counts(const EggsEffects *effects) {
    return (EggsEffectsCounts){effects->particle_count, effects->live_emitters.count,
                               effects->tracers.count, effects->decals.count};
}

EggsLandings eggs_effects_landings(const EggsEffects *effects) {
    return (EggsLandings){effects->landings.items, effects->landings.count};
}
