#include "eggs/render/light.h"

#include "core/check.h"
#include "eggs/core/hash.h"

EggsLight eggs_light_defaults(void) {
    return (EggsLight){.from_defaults = EGGS_FROM_DEFAULTS,
                       .direction = {0, -1, 0},
                       .color = {1, 1, 1, 1},
                       .intensity = 1,
                       .radius = 5,
                       .cone_angle = 30 * EGGS_DEGREES,
                       .cone_blur = 0.25f,
                       .flicker_rate = 12,
                       .pulse_rate = 1};
}

static float random_share(double step, float phase) {
    uint64_t bits = eggs_hash_float(eggs_hash_bytes(EGGS_HASH_START, &step, sizeof step), phase);
    return (float)(bits >> 48) / UINT16_MAX;
}

/* From 0 to 1, easing between a random value at each whole step. */
static float noise(double steps, float phase) {
    double whole = floor(steps);
    float t = (float)(steps - whole);
    return eggs_lerp(random_share(whole, phase), random_share(whole + 1, phase),
                     t * t * (3 - 2 * t));
}

float eggs_light_intensity(const EggsLight *light, double seconds) {
    float intensity = light->intensity;
    if (light->flicker > 0) {
        float dip = noise(seconds * light->flicker_rate + light->phase, light->phase);
        intensity *= 1 - eggs_min(light->flicker, 1) * dip;
    }
    if (light->pulse > 0) {
        float cycle = (float)fmod(seconds * light->pulse_rate + light->phase, 1);
        intensity *= 1 - eggs_min(light->pulse, 1) * (1 - cosf(cycle * EGGS_TAU)) / 2;
    }
    return isfinite(intensity) ? intensity : 0;
}
