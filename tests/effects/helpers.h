#ifndef TESTS_EFFECTS_HELPERS_H
#define TESTS_EFFECTS_HELPERS_H

#include "effects/frame.h"
#include "support/test.h"

static inline EggsEffects *make_effects(EggsContent *content) {
    EggsEffectsDesc desc = eggs_effects_defaults();
    desc.content = content;
    return eggs_effects_create(&desc);
}

/* Writes an effect file whose elements start on its line 2. */
const char *write_effect(const char *name, const char *elements);

/* An emission of such a file, which must load. */
EggsEmission emission_of(EggsEffects *effects, const char *name, const char *elements);

static inline void step_effects(EggsEffects *effects, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        eggs_effects_step(effects, EGGS_TICK_SECONDS);
    }
}

#endif
