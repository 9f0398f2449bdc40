/* How a level looks and sounds from frame to frame. Nothing here changes play. */
#ifndef ORZAM_LOOKS_H
#define ORZAM_LOOKS_H

#include "world.h"

typedef struct Looks {
    EggsFollowRig rigs[EGGS_MAX_PLAYERS];
    EggsView views[EGGS_MAX_PLAYERS];
    EggsPose *poses[EGGS_MAX_PLAYERS];
    EggsVoice motors[EGGS_MAX_PLAYERS];
} Looks;

extern const EggsColor player_colors[EGGS_MAX_PLAYERS];

void looks_open(Looks *looks, const World *world);
void looks_close(Looks *looks, const World *world);

/* Moves the cameras, the listeners and the motors' sounds, and adds a view for each player. */
void looks_follow_players(Looks *looks, const World *world, const EggsDrawing *drawing);

/* The monkeys, bears and items. */
void cast_draw(Looks *looks, const World *world, const EggsDrawing *drawing);

void hud_draw(const Looks *looks, const World *world, int level, const EggsDrawing *drawing);

/* Where a body is drawn. */
EggsVec2 drawn_position(const World *world, EggsBody body, float alpha);

#endif
