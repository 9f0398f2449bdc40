/* How the world is seen and heard. The rules read none of it. */
#ifndef THIRD_DEGREE_LOOKS_LOOKS_H
#define THIRD_DEGREE_LOOKS_LOOKS_H

#include "rules/world.h"

typedef enum Effect {
    NO_EFFECT,
    DUST,
    MUZZLE,
    SPARKS,
    WOUND,
    SPLASH,
    BURST,
    JET,
    GATHER,
    SPHERE,
    EFFECT_COUNT
} Effect;

typedef struct Figure {
    EggsAnimator *animator;
    float heading, lean, arm; /* radians */
} Figure;

typedef struct Camera {
    EggsVec3 place, previous_place; /* what it looks at, and in z how far it stands back */
    float lead, floor;
    EggsShake shake;
    EggsView view;
} Camera;

typedef struct Looks {
    const World *world;
    EggsEffects *effects;
    EggsAsset effect_files[EFFECT_COUNT];
    EggsAsset convict, constable, font, delirium;
    Figure hero, guards[MOST_GUARDS];
    Camera camera;
    EggsEmitter jet, gather;
    EggsVoice ambience, hum;
    Happening sphere;
    float seconds; /* since the level opened; the next three are such times */
    float sphere_at, refused_at, returned_at;
    float stepped; /* metres since the last footfall */
    float beat;    /* of the heart, from 0 to 1 */
    float prompt_opacity;
    char prompt[MOST_TEXT_BYTES]; /* the last one, while it fades */
} Looks;

/* looks.c. Close it even if opening fails. */
bool looks_open(Looks *looks, const World *world, EggsScreen *screen, EggsError *error);
void looks_close(Looks *looks);
void looks_draw(Looks *looks, const EggsDrawing *drawing);
/* From 0 to 1, in time with the heart; 0 until the bar is near full. */
float looks_alarm(const Looks *looks);

/* camera.c */
void camera_start(Camera *camera, const World *world);
void camera_tick(Camera *camera, const World *world);
void camera_draw(Camera *camera, const EggsDrawing *drawing);

/* figures.c: the hero and the guards. */
bool figures_open(Looks *looks, EggsScreen *screen, EggsError *error);
void figures_close(Looks *looks);
void figures_tick(Looks *looks);
void figures_draw(const Looks *looks, const EggsDrawing *drawing);

/* spectacle.c: the sounds and effects of what happens, and bullets. */
bool spectacle_open(Looks *looks, EggsError *error);
void spectacle_tick(Looks *looks);
void spectacle_draw(const Looks *looks, const EggsDrawing *drawing);

/* hud.c. `pointer` is where the mouse is on the canvas, or NULL if it does not aim. */
void hud_draw(const Looks *looks, const EggsInput *devices, EggsScheme scheme,
              const EggsVec2 *pointer, const EggsDrawing *drawing);

#endif
