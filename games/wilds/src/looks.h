/* How the world is seen and heard. The rules read none of it. */
#ifndef WILDS_LOOKS_H
#define WILDS_LOOKS_H

#include "world.h"

typedef struct Figure {
    EggsAsset model, sword;
    EggsAnimator *animator;
    EggsTrail trail;
    int attacks;   /* whose clips have been started */
    float twist;   /* of her chest from her legs */
    float stepped; /* metres since the last footfall */
} Figure;

typedef enum Ambience { BIRDS, RAIN, WIND, AMBIENCE_COUNT } Ambience;

typedef struct Looks {
    Figure figure;
    EggsAsset heart, font;
    EggsFollowRig rig;
    EggsShake shake;
    EggsView view;
    EggsVoice ambience[AMBIENCE_COUNT];
    float battle_seconds; /* for which its music goes on */
} Looks;

/* looks.c. Close it even if opening fails. */
bool looks_open(Looks *looks, const World *world, EggsScreen *screen, EggsError *error);
void looks_close(Looks *looks, const World *world);
void looks_tick(Looks *looks, World *world);
void looks_draw(Looks *looks, const World *world, const EggsDrawing *drawing);

/* Its place at the fraction `alpha` of the last tick. */
EggsMat4 walker_matrix(const World *world, const Walker *walker, float alpha, float scale);

/* What covers someone who was hurt this long ago. */
EggsColor wound_flash(EggsColor color, float seconds);

/* figure.c: the hero. */
bool figure_open(Figure *figure, EggsScreen *screen, EggsError *error);
void figure_tick(Figure *figure, World *world);
void figure_draw(Figure *figure, const World *world, const EggsDrawing *drawing);

/* cast.c: creatures, hearts and the rings of shrines. */
void cast_tick(World *world);
void cast_draw(const Looks *looks, const World *world, const EggsDrawing *drawing);

/* hud.c. The prompts name the controls of this scheme. */
void hud_draw(const Looks *looks, const World *world, const EggsInput *devices, EggsScheme scheme,
              const EggsDrawing *drawing);

#endif
