/* The system that steps and draws a stage's effects. */
#include "nodes/types.h"

#define SYSTEM_NAME "effects"

/* After all that may emit. */
enum { ORDER = 10 * EGGS_ORDER_AFTER_PHYSICS };

static void step(void *user, float seconds) {
    eggs_effects_step(user, seconds);
}

static void draw(void *user, EggsDrawList *list, float alpha) {
    eggs_effects_draw(user, list, alpha);
}

static void destroy(void *user) {
    eggs_effects_destroy(user);
}

EggsEffects *eggs_stage_effects(EggsStage *stage) {
    EggsEffects *effects = eggs_system_user(stage, eggs_system_find(stage, SYSTEM_NAME));
    if (effects) {
        return effects;
    }
    EggsEffectsDesc desc = eggs_effects_defaults();
    desc.content = eggs_stage_describe(stage)->content;
    EggsSystemDesc system = eggs_system_defaults();
    system.name = SYSTEM_NAME;
    system.order = ORDER;
    system.user = eggs_effects_create(&desc);
    system.for_looks = true;
    system.step = step;
    system.draw = draw;
    system.destroy = destroy;
    eggs_system_add(stage, &system, NULL);
    return system.user;
}
