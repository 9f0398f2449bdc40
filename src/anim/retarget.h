/* Playing one model's clips on another that has the same names for its nodes. */
#ifndef EGGS_ANIM_RETARGET_H
#define EGGS_ANIM_RETARGET_H

#include "eggs/anim/pose.h"

typedef struct EggsRetarget {
    int *nodes; /* for each of the source's, the target's or -1 */
    float size; /* of the target's skeleton, against the source's */
} EggsRetarget;

EggsRetarget eggs_retarget_create(const EggsModel *source, const EggsModel *target);
void eggs_retarget_free(EggsRetarget *retarget);

bool eggs_retarget_moves_anything(const EggsRetarget *retarget, const EggsClip *clip);

/* Writes what the source's clip moves over a pose of the target. */
void eggs_retarget_apply(const EggsRetarget *retarget, const EggsModel *source,
                         const EggsClip *clip, float time, const EggsModel *target, EggsPose *pose);

#endif
