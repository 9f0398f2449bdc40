/* Camera shake. It is a plain value. Blows add stress, which wears off, and the view shakes by the
 * square of the stress, so that small blows are felt and large ones are violent. */
#ifndef EGGS_CAMERA_SHAKE_H
#define EGGS_CAMERA_SHAKE_H

#include "eggs/camera/view.h"

EGGS_BEGIN_C

typedef struct EggsShake {
    uint32_t from_defaults;
    float distance;     /* metres across and up the view, at full stress; 0.4 */
    float angle;        /* of roll, at full stress; 2 degrees */
    float frequency;    /* swings a second; 18 */
    float fade_seconds; /* for full stress to wear off; 0.8 */

    /* Its state. */
    float stress; /* from 0 to 1 */
    float phase;
} EggsShake;

EggsShake eggs_shake_defaults(void);

/* About 0.2 for a shot, and 0.8 for an explosion nearby. */
void eggs_shake_add(EggsShake *shake, float stress);
void eggs_shake_update(EggsShake *shake, float seconds);

/* A shaken copy of the view, for drawing. Aim with the steady one. */
EggsView eggs_shake_apply(const EggsShake *shake, const EggsView *view);

EGGS_END_C

#endif
