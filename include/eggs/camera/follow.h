/* A rig that follows something from a fixed direction, as in a top-down game. It is a plain value;
 * change its settings at any time and it eases to them. */
#ifndef EGGS_CAMERA_FOLLOW_H
#define EGGS_CAMERA_FOLLOW_H

#include "eggs/camera/view.h"

EGGS_BEGIN_C

typedef struct EggsFollowRig {
    uint32_t from_defaults;
    EggsVec3 offset;      /* from what it looks at to the camera; 14 m up and 7 m south */
    float lag_seconds;    /* how far it trails a steady target; 0 is rigid; 0.2 */
    float offset_seconds; /* the same for changes of `offset`; 0.6 */

    /* Its state. Clear `started` to jump to the target at the next update. */
    bool started;
    EggsVec3 focus, focus_velocity;
    EggsVec3 eased_offset, offset_velocity;
} EggsFollowRig;

EggsFollowRig eggs_follow_rig_defaults(void);

/* Moves the rig on by `seconds`, and sets the view's position and rotation. From rest it never
 * overshoots a target that stands still, and takes the same path to it at any frame rate. */
void eggs_follow_rig_update(EggsFollowRig *rig, EggsVec3 target, float seconds, EggsView *view);

EGGS_END_C

#endif
