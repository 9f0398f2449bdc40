#include "eggs/render/instance.h"

#include "core/check.h"
#include "render/list/list.h"

enum { MOST_FRAMES_A_SIDE = 4096 };

EggsStyle eggs_style_defaults(void) {
    return (EggsStyle){.from_defaults = EGGS_FROM_DEFAULTS,
                       .rim = {0, 0, 0, 1},
                       .rim_power = 3,
                       .glow = 1,
                       .texture_animation = {.columns = 1, .rows = 1},
                       .coarseness = 1,
                       .casts_shadows = true};
}

static int frames_along(int frames) {
    return (int)eggs_clamp((float)frames, 1, MOST_FRAMES_A_SIDE);
}

int eggs_texture_animation_frame(const EggsTextureAnimation *animation, double seconds) {
    int count = frames_along(animation->columns) * frames_along(animation->rows);
    if (animation->frame_count > 0 && animation->frame_count < count) {
        count = animation->frame_count;
    }
    double step = animation->frame + floor(seconds * animation->frames_per_second);
    if (count == 1 || !isfinite(step)) {
        return 0;
    }
    if (animation->mode == EGGS_PLAY_ONCE) {
        return (int)fmin(fmax(step, 0), count - 1);
    }
    /* Ping-pong shows each end once a round. */
    int period = animation->mode == EGGS_PLAY_PING_PONG ? 2 * count - 2 : count;
    int frame = ((int)fmod(step, period) + period) % period;
    return frame < count ? frame : period - frame;
}
