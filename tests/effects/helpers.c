#include "helpers.h"

#include <stdio.h>

const char *write_effect(const char *name, const char *elements) {
    char file[64];
    char text[4096];
    snprintf(file, sizeof file, "%s.effect.xml", name);
    snprintf(text, sizeof text, "<Effect Version='1'>\n%s</Effect>", elements);
    return test_write(file, text);
}

EggsEmission emission_of(EggsEffects *effects, const char *name, const char *elements) {
    EggsError error;
    EggsEmission emission = eggs_emission_defaults();
    emission.effect = eggs_effects_load(effects, write_effect(name, elements), NULL, &error);
    assert_succeeds(emission.effect.generation, &error);
    return emission;
}
