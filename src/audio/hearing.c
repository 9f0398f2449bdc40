#include "audio/hearing.h"

/* The share of the pan that a view's place on a split screen takes. */
#define SIDE_SHARE 0.4f

/* Sounds never leave one speaker altogether, which is tiring on headphones. */
#define WIDEST_PAN 0.8f

EggsEar eggs_ear_from_listener(EggsListener listener) {
    float heading = isfinite(listener.heading) ? eggs_angle_wrap(listener.heading) : 0;
    EggsVec2 ahead = eggs_heading_direction(heading);
    return (EggsEar){.position = listener.position,
                     .right = {-ahead.y, 0, ahead.x},
                     .side = isnan(listener.side) ? 0 : eggs_clamp(listener.side, -1, 1)};
}

/* Inverse distance, tapered so that it reaches nothing. */
static float fall_off(float distance, float near, float far) {
    return distance <= near ? 1 : near / distance * (far - distance) / (far - near);
}

EggsHearing eggs_hear(const EggsEar *ears, int count, EggsVec3 position, float near, float far) {
    EggsHearing heard = {0};
    float total_power = 0;
    for (int i = 0; i < count; i++) {
        EggsVec3 offset = eggs_vec3_sub(position, ears[i].position);
        float distance = eggs_vec3_length(offset);
        if (!(distance < far)) {
            continue;
        }
        float gain = fall_off(distance, near, far);
        /* A sound that passes through the listener crosses the middle, and does not jump it. */
        float across = WIDEST_PAN * eggs_vec3_dot(offset, ears[i].right) / eggs_max(distance, near);
        float pan = across * (1 - SIDE_SHARE * fabsf(ears[i].side)) + SIDE_SHARE * ears[i].side;
        heard.gain = eggs_max(heard.gain, gain);
        heard.pan += pan * gain * gain;
        total_power += gain * gain;
    }
    heard.pan = total_power > 0 ? heard.pan / total_power : 0;
    return heard;
}
