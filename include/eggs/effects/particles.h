/* Particles, from effect files. */
#ifndef EGGS_EFFECTS_PARTICLES_H
#define EGGS_EFFECTS_PARTICLES_H

#include "eggs/effects/world.h"

EGGS_BEGIN_C

/* Loads a file named *.effect.xml, which reloads like any asset, or one of the ready-made effects:
 * "fire", "explosion", "smoke", "sparks" and "magic". The effects hold it until they are destroyed,
 * so there is nothing to release. Zero on failure. */
EggsAsset eggs_effects_load(EggsEffects *effects, const char *reference, const char *named_by,
                            EggsError *error);

/* Zero is none. */
typedef struct EggsEmitter {
    uint32_t index, generation;
} EggsEmitter;

typedef struct EggsEmission {
    uint32_t from_defaults;
    EggsAsset effect; /* from eggs_effects_load on the same effects */
    EggsVec3 position;
    EggsVec3 direction; /* of any length; up */
    EggsVec3 velocity;  /* added to each particle's own */
    float size;         /* scales all of it, speeds and lights too; up to 1,000; 1 */
    EggsColor color;    /* replaces its hue, by this colour's alpha; none */
    float lifetime;     /* multiplies its particles' lives; up to 1,000; 1 */
    float amount;       /* multiplies their number; up to 1,000; 1 */
    float floor;        /* the height at which they land or bounce */
    bool loops;         /* until it is stopped */
    bool warm;          /* with `loops`: it starts as if it had long been running */
    uint64_t user;      /* comes back in its landings */
} EggsEmission;

EggsEmission eggs_emission_defaults(void);

/* Plays an effect from the next step on. The handle may be ignored unless it loops. It is zero if
 * the budget is used up, the effect is not loaded, or a number is not finite or is out of range. */
EggsEmitter eggs_effects_emit(EggsEffects *effects, const EggsEmission *emission);

/* These return false once the emitter has ended. During the next step it glides to its new place;
 * particles that are already born stay behind. Stopping lets them live out their lives. */
bool eggs_emitter_move(EggsEffects *effects, EggsEmitter emitter, EggsVec3 position,
                       EggsVec3 direction);
bool eggs_emitter_stop(EggsEffects *effects, EggsEmitter emitter);
bool eggs_emitter_exists(const EggsEffects *effects, EggsEmitter emitter);

/* A particle's first touch of the floor. */
typedef struct EggsLanding {
    EggsAsset effect;
    EggsVec3 position, velocity;
    uint64_t user;
} EggsLanding;

typedef struct EggsLandings {
    const EggsLanding *items;
    int count;
} EggsLandings;

/* Those of the last step. They last until the next. Use them for looks only. */
EggsLandings eggs_effects_landings(const EggsEffects *effects);

EGGS_END_C

#endif
