/* The effects of one world that outlast a frame. A stage has one: see eggs_stage_effects. One
 * thread at a time. */
#ifndef EGGS_EFFECTS_WORLD_H
#define EGGS_EFFECTS_WORLD_H

#include "eggs/effects/ink.h"
#include "eggs/render/draw_list.h"

EGGS_BEGIN_C

typedef struct EggsEffects EggsEffects;

/* Each is held between 0 and a million. */
typedef struct EggsEffectsBudget {
    uint32_t from_defaults;
    int particles; /* no more are born while this many live; 50,000 */
    int emitters;  /* 4,096 */
    int tracers;   /* 4,096 */
    int decals;    /* the oldest gives way; 256 */
    int lights;    /* that particles and tracers carry, in one frame; 256 */
} EggsEffectsBudget;

typedef struct EggsEffectsDesc {
    uint32_t from_defaults;
    EggsContent *content; /* must outlive the effects */
    uint64_t seed;
    EggsEffectsBudget budget;
} EggsEffectsDesc;

/* How many there are now. */
typedef struct EggsEffectsCounts {
    int particles, emitters, tracers, decals;
} EggsEffectsCounts;

EggsEffectsBudget eggs_effects_budget_defaults(void);
EggsEffectsDesc eggs_effects_defaults(void);

/* Never fails. Destroying NULL does nothing. */
EggsEffects *eggs_effects_create(const EggsEffectsDesc *desc);
void eggs_effects_destroy(EggsEffects *effects);

void eggs_effects_set_budget(EggsEffects *effects, const EggsEffectsBudget *budget);

/* Metres a second on the plane. A particle keeps the wind that it was born in. */
void eggs_effects_set_wind(EggsEffects *effects, EggsVec2 wind);

/* Lets time pass, a second at most. Call it late in the tick, after what emits. */
void eggs_effects_step(EggsEffects *effects, float seconds);

/* Adds everything to the list, as it was the fraction `alpha` of the way through the last step. */
void eggs_effects_draw(const EggsEffects *effects, EggsDrawList *list, float alpha);

/* Removes every particle, tracer and decal, and every emitter that does not loop. */
void eggs_effects_clear(EggsEffects *effects);

EggsEffectsCounts eggs_effects_counts(const EggsEffects *effects);

/* The trail of a shot: a streak that flies from one point to another. */
typedef struct EggsTracer {
    uint32_t from_defaults;
    EggsInk ink; /* a warm, bright, added beam */
    EggsVec3 from, to;
    float speed;           /* 90 */
    float length;          /* 4 */
    float width;           /* 0.12 */
    float light_radius;    /* of a light of its colour at its head; 0 for none */
    float light_intensity; /* 1 */
} EggsTracer;

EggsTracer eggs_tracer_defaults(void);

/* Returns false if the budget is used up, or a number is not finite or not above 0 where it must
 * be. */
bool eggs_effects_add_tracer(EggsEffects *effects, const EggsTracer *tracer);

EGGS_END_C

#endif
