/* A rig that chases something from behind, as in a driving or a third-person game. It is a plain
 * value; change its settings at any time. */
#ifndef EGGS_CAMERA_CHASE_H
#define EGGS_CAMERA_CHASE_H

#include "eggs/camera/view.h"

EGGS_BEGIN_C

typedef struct EggsChaseRig {
    uint32_t from_defaults;
    float distance;     /* behind the target; 6 */
    float height;       /* above it; 3 */
    float look_ahead;   /* it looks at the point this far in front of the target; 2 */
    float look_height;  /* and this far above it; 1 */
    float lag_seconds;  /* how far it trails a steady target; 0 is rigid; 0.12 */
    float turn_seconds; /* the same for turns, which go the short way; 0.35 */

    /* Its state. Clear `started` to jump behind the target at the next update. */
    bool started;
    EggsVec3 focus, focus_velocity;
    float heading, turn_rate;
    EggsQuat rotation;
    EggsVec3 spin;
} EggsChaseRig;

EggsChaseRig eggs_chase_rig_defaults(void);

/* Moves the rig on by `seconds`, and sets the view's position and rotation. */
void eggs_chase_rig_update(EggsChaseRig *rig, EggsVec3 target, float heading, float seconds,
                           EggsView *view);

/* The same for a target that turns any way, as on a planet or in flight: "behind" is its own Z and
 * "above" its own Y. The world's up plays no part, so the view never flips. */
void eggs_chase_rig_update_free(EggsChaseRig *rig, EggsVec3 target, EggsQuat rotation,
                                float seconds, EggsView *view);

EGGS_END_C

#endif
