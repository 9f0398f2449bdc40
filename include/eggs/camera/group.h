/* A rig that keeps several targets, such as all the players, in one view. It is a plain value;
 * change its settings at any time. */
#ifndef EGGS_CAMERA_GROUP_H
#define EGGS_CAMERA_GROUP_H

#include "eggs/camera/view.h"

EGGS_BEGIN_C

typedef struct EggsGroupRig {
    uint32_t from_defaults;
    EggsVec3 offset;   /* from what it looks at to the camera, at its nearest; 14 m up, 7 m south */
    float min_height;  /* of an orthographic view; 16 */
    float max_zoom;    /* it backs away to at most this many times those; 8 */
    float margin;      /* metres that it likes to show around each target; 3 */
    float lag_seconds; /* how far it trails the group; 0 is rigid; 0.3 */
    float zoom_seconds; /* the same for backing away and closing in; 0.6 */

    /* Its state. Clear `started` to jump to the group at the next update. */
    bool started;
    EggsVec3 focus, focus_velocity;
    float zoom, zoom_rate;
} EggsGroupRig;

EggsGroupRig eggs_group_rig_defaults(void);

/* Moves the rig on by `seconds`, and sets the view's position, its rotation and, if orthographic,
 * its height. Within `max_zoom`, no target ever leaves the view, however it jumps. With no targets
 * the rig stays where it is. */
void eggs_group_rig_update(EggsGroupRig *rig, const EggsVec3 *targets, int count, EggsVec2 screen,
                           float seconds, EggsView *view);

EGGS_END_C

#endif
