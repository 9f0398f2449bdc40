/* A platform for tests: it has no window and no context, reports the events that it is given, and
 * remembers what it was asked to do. */
#ifndef EGGS_PLATFORM_FAKE_H
#define EGGS_PLATFORM_FAKE_H

#include "platform/platform.h"

typedef struct EggsFakeRumble {
    float heavy, light, seconds;
} EggsFakeRumble;

/* Tests may read and write all of it. */
typedef struct EggsFakeState {
    EggsDisplay display; /* its desktop is 1920 by 1080 */
    float density;       /* pixels to one of the window's units */
    bool cursor_hidden;
    int presents;
    EggsFakeRumble rumbles[EGGS_MAX_PADS];
    uint32_t key_characters[EGGS_MOUSE_LEFT]; /* the keyboard's layout; all 0 at first */
} EggsFakeState;

/* Close it with eggs_platform_close. */
EggsPlatform *eggs_fake_open(int width, int height, float density);
EggsFakeState *eggs_fake_state(EggsPlatform *platform);

void eggs_fake_send(EggsPlatform *platform, EggsDeviceEvent event);

/* `pad` is ignored for keys and mouse buttons. A tap is a press and a release. */
void eggs_fake_set(EggsPlatform *platform, int pad, EggsControl control, float value);
void eggs_fake_tap(EggsPlatform *platform, int pad, EggsControl control);

/* In the window's own units. */
void eggs_fake_move_pointer(EggsPlatform *platform, float x, float y);
void eggs_fake_type(EggsPlatform *platform, const char *text);
void eggs_fake_add_pad(EggsPlatform *platform, int pad, uint64_t identity);
void eggs_fake_remove_pad(EggsPlatform *platform, int pad);

#endif
