/* What an EggsEffects holds. */
#ifndef EGGS_EFFECTS_STATE_H
#define EGGS_EFFECTS_STATE_H

#include "core/slots.h"
#include "effects/effect_file.h"
#include "eggs/core/random.h"

/* What only the CPU kind needs to know of a particle. */
typedef struct EggsParticleFate {
    uint64_t user;
    float floor;
    bool landed;
} EggsParticleFate;

/* The live particles of one layer, oldest first. */
typedef struct EggsParticlePool {
    EGGS_ARRAY(EggsParticle) particles;
    EGGS_ARRAY(EggsParticleFate) fates; /* beside them, if they are the CPU kind */
} EggsParticlePool;

typedef struct EggsLoadedEffect {
    EggsAsset asset;
    uint32_t revision; /* that the pools were filled under */
    EggsParticlePool pools[EGGS_EFFECT_MAX_LAYERS];
} EggsLoadedEffect;

typedef struct EggsEmitterState {
    EggsEmission emission;
    int effect;                                  /* its place in `loaded` */
    EggsVec3 stepped_position, earlier_position; /* after the last step, and before it */
    double time, end;                            /* it stops emitting at `end` */
    float chance;                                /* puts it out of step with its like */
} EggsEmitterState;

typedef struct EggsFlyingTracer {
    EggsTracer desc;
    float age;
} EggsFlyingTracer;

typedef struct EggsKeptDecal {
    EggsDecal desc;
    float age;
} EggsKeptDecal;

struct EggsEffects {
    EggsContent *content;
    EggsEffectsBudget budget;
    EggsRandom random;
    EggsVec2 wind;
    float last_step_seconds;

    EGGS_ARRAY(EggsLoadedEffect) loaded;
    EggsAsset ready[EGGS_READY_EFFECT_COUNT];
    int particle_count;
    EGGS_ARRAY(EggsLanding) landings;

    EggsSlots emitter_slots;
    EGGS_ARRAY(EggsEmitterState) emitters; /* by slot */
    EGGS_ARRAY(uint32_t) live_emitters;

    EGGS_ARRAY(EggsFlyingTracer) tracers;
    EGGS_ARRAY(EggsKeptDecal) decals; /* oldest first */
};

/* One frame's drawing of them. */
typedef struct EggsEffectsDrawing {
    const EggsEffects *effects;
    EggsDrawList *list;
    float alpha;
    float seconds_ahead; /* of the last step's end; never above 0 */
    int lights_left;
} EggsEffectsDrawing;

/* A particle that is `age` old already, born to an emitter that was then at `position`. */
void eggs_particles_bear(EggsEffects *effects, const EggsEmitterState *emitter,
                         const EggsEffectLayer *layer, EggsParticlePool *pool, EggsVec3 position,
                         float age);

/* Moves a particle of the CPU kind on. Returns false if it has landed for good. */
bool eggs_particle_move(EggsEffects *effects, EggsAsset effect, const EggsEffectLayer *layer,
                        EggsParticle *particle, EggsParticleFate *fate, float seconds);

void eggs_particles_step(EggsEffects *effects, float seconds);
void eggs_particles_draw(EggsEffectsDrawing *drawing);
void eggs_particles_clear(EggsEffects *effects, EggsLoadedEffect *loaded);

/* Clears them if the file has been reloaded since they were born. */
void eggs_particles_refresh(EggsEffects *effects, EggsLoadedEffect *loaded);

void eggs_emitters_step(EggsEffects *effects, float seconds);
void eggs_emitters_draw(EggsEffectsDrawing *drawing);
void eggs_emitters_clear(EggsEffects *effects);

void eggs_tracers_step(EggsEffects *effects, float seconds);
void eggs_tracers_draw(EggsEffectsDrawing *drawing);
void eggs_tracers_clear(EggsEffects *effects);

void eggs_decals_step(EggsEffects *effects, float seconds);
void eggs_decals_draw(EggsEffectsDrawing *drawing);
void eggs_decals_trim(EggsEffects *effects, int most);

/* An sRGB colour that has been moved toward the hue of `hue` by that one's alpha. */
EggsColor eggs_color_with_hue(EggsColor color, EggsColor hue);

#endif
