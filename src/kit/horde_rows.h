/* What the kit's hordes and those of scripts share. */
#ifndef EGGS_KIT_HORDE_ROWS_H
#define EGGS_KIT_HORDE_ROWS_H

#include "eggs/anim/playback.h"
#include "eggs/nav/steering.h"
#include "eggs/stage/world.h"

enum { EGGS_HORDE_FLOW_CELLS_A_TICK = 20000 };

typedef struct EggsHordeLook {
    EggsColor tint;
    EggsPlayback playback;

    /* Filled in by each draw. */
    EggsVec3 position;
    float heading, scale;
} EggsHordeLook;

/* A member is a row of both arrays. One whose body is gone is not drawn or found. */
typedef struct EggsHordeRows {
    const EggsCrowd *crowd;
    const EggsAgent *agents;
    EggsHordeLook *looks;
    int count;
} EggsHordeRows;

/* Members start at different moments of the clip, so that they do not march in step. */
EggsHordeLook eggs_horde_look_start(int clip, EggsColor tint, EggsRandom *random);

/* Fades to looping a clip. */
void eggs_horde_look_play(EggsHordeLook *look, int clip);

void eggs_horde_rows_draw(EggsHordeRows rows, EggsAsset model, float scale, EggsDrawList *list,
                          float alpha);

/* The row that is nearest to a point and less than `reach` from it, or -1. */
int eggs_horde_rows_nearest(EggsHordeRows rows, EggsVec2 point, float reach);

/* `from` itself if there are no goals. */
EggsVec2 eggs_horde_nearest_goal(const EggsVec2 *goals, int count, EggsVec2 from);

#endif
