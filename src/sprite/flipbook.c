#include "core/check.h"
#include "eggs/sprite/atlas.h"

EggsFlipbook eggs_flipbook_defaults(void) {
    return (EggsFlipbook){.from_defaults = EGGS_FROM_DEFAULTS, .frames_per_second = 12};
}

static int steps_in_cycle(const EggsFlipbook *flipbook) {
    EGGS_CHECK_DEFAULTS(flipbook);
    int count = flipbook->frame_count;
    EGGS_CHECK(count >= 0 && count <= EGGS_FLIPBOOK_MAX_FRAMES, "the frame count is out of range");
    return flipbook->mode == EGGS_PLAY_PING_PONG && count > 1 ? 2 * count - 2 : count;
}

EggsPicture eggs_flipbook_picture(const EggsFlipbook *flipbook, float seconds) {
    int steps = steps_in_cycle(flipbook);
    if (steps == 0) {
        return (EggsPicture){0};
    }
    float elapsed = floorf(seconds * flipbook->frames_per_second);
    if (flipbook->mode != EGGS_PLAY_ONCE) {
        elapsed = fmodf(elapsed, (float)steps);
    }
    int step = (int)eggs_clamp(elapsed, 0, (float)(steps - 1));
    return flipbook->frames[step < flipbook->frame_count ? step : steps - step];
}

float eggs_flipbook_seconds(const EggsFlipbook *flipbook) {
    return (float)steps_in_cycle(flipbook) / flipbook->frames_per_second;
}
