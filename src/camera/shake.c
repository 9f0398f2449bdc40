#include "eggs/camera/shake.h"

#include "core/check.h"
#include "eggs/core/hash.h"

/* The wobble repeats after this many turning points, which keeps the phase small and exact. */
enum { PERIOD = 1024 };

EggsShake eggs_shake_defaults(void) {
    return (EggsShake){.from_defaults = EGGS_FROM_DEFAULTS,
                       .distance = 0.4f,
                       .angle = 2 * EGGS_DEGREES,
                       .frequency = 18,
                       .fade_seconds = 0.8f};
}

void eggs_shake_add(EggsShake *shake, float stress) {
    EGGS_CHECK_DEFAULTS(shake);
    if (stress > 0) {
        shake->stress = eggs_min(shake->stress + stress, 1);
    }
}

void eggs_shake_update(EggsShake *shake, float seconds) {
    EGGS_CHECK_DEFAULTS(shake);
    if (seconds > 0) {
        shake->stress = eggs_max(shake->stress - seconds / shake->fade_seconds, 0);
        shake->phase = eggs_max(fmodf(shake->phase + seconds * shake->frequency, PERIOD), 0);
    }
}

static float turning_point(int place, int axis) {
    uint64_t bits = eggs_hash_int(eggs_hash_int(EGGS_HASH_START, axis), place % PERIOD);
    return (float)(bits >> 48) / 32767.5f - 1;
}

/* Smooth noise from -1 to 1. */
static float wobble(float phase, int axis) {
    int place = (int)phase;
    float t = phase - (float)place;
    return eggs_lerp(turning_point(place, axis), turning_point(place + 1, axis),
                     t * t * (3 - 2 * t));
}

EggsView eggs_shake_apply(const EggsShake *shake, const EggsView *view) {
    EGGS_CHECK_DEFAULTS(shake);
    EggsView shaken = *view;
    const float strength = shake->stress * shake->stress;
    if (strength > 0) {
        EggsVec3 across = eggs_vec3(wobble(shake->phase, 0), wobble(shake->phase, 1), 0);
        shaken.position = eggs_vec3_add_scaled(
            view->position, eggs_quat_rotate(view->rotation, across), strength * shake->distance);
        float roll = strength * shake->angle * wobble(shake->phase, 2);
        shaken.rotation =
            eggs_quat_multiply(view->rotation, eggs_quat_from_axis(eggs_vec3(0, 0, 1), roll));
    }
    return shaken;
}
