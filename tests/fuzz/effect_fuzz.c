/* Effect files: whatever loads also plays, within the budget. */
#include "effects/state.h"
#include "eggs/schema.h"
#include "fuzz/fuzz.h"

enum { BUDGET = 200 };

static void play(const char *text) {
    EggsContentDesc content_desc = eggs_content_defaults();
    content_desc.log = fuzz_log();
    EggsEffectsDesc desc = eggs_effects_defaults();
    desc.content = eggs_content_create(&content_desc, NULL);
    desc.budget.particles = BUDGET;
    EggsEffects *effects = eggs_effects_create(&desc);
    EggsEmission emission = eggs_emission_defaults();
    emission.effect = eggs_effect_from_text(desc.content, "fuzz", text, NULL);
    emission.loops = emission.warm = true;
    if (emission.effect.generation) {
        EGGS_ARRAY_ADD(&effects->loaded)->asset = emission.effect;
        FUZZ_REQUIRE(eggs_effects_emit(effects, &emission).generation);
        EggsDrawList *list = eggs_draw_list_create();
        eggs_effects_step(effects, 0.3f);
        eggs_effects_draw(effects, list, 0.5f);
        FUZZ_REQUIRE(eggs_effects_counts(effects).particles <= BUDGET);
        const EggsEffectsFrame *frame = eggs_effects_frame_find(list);
        FUZZ_REQUIRE(eggs_floats_finite(frame->particles.items,
                                        (size_t)frame->particles.count * sizeof(EggsParticle)));
        eggs_draw_list_destroy(list);
    }
    eggs_effects_destroy(effects);
    eggs_content_destroy(desc.content);
}

void fuzz_one(const uint8_t *bytes, size_t size) {
    const char *text = fuzz_text(bytes, size);
    EggsEffectFile file = {0};
    bool plays =
        eggs_data_read(&eggs_effect_table, "fuzz", text, strlen(text), &file, fuzz_log(), NULL);
    for (int layer = 0; layer < file.layers.count; layer++) {
        /* A texture would be looked for on the disk. */
        plays = plays && !*file.layers.items[layer].texture;
    }
    eggs_record_free(&eggs_effect_table, &file);
    if (plays) {
        play(text);
    }
}
