/* A window with an OpenGL 3.3 core context, and the devices. Games reach all this through `app`,
 * `input` and `kit`. Use it from the main thread, and open one window at a time. */
#ifndef EGGS_PLATFORM_PLATFORM_H
#define EGGS_PLATFORM_PLATFORM_H

#include "eggs/core/error.h"
#include "platform/event.h"

typedef struct EggsPlatform EggsPlatform;

typedef struct EggsWindowIcon {
    int width, height;
    const uint8_t *pixels; /* RGBA, from the top; NULL for no icon */
} EggsWindowIcon;

typedef struct EggsWindowDesc {
    uint32_t from_defaults;
    const char *title;
    EggsWindowIcon icon;
    int width, height; /* in the window's own units; 1280 by 720 */
    bool full_screen;  /* covers the desktop, whose mode stays as it is */
    bool vsync;        /* on */
} EggsWindowDesc;

typedef struct EggsDisplay {
    int width, height;                 /* of the window, in the units of pointer events */
    int pixel_width, pixel_height;     /* of framebuffer 0: more on a high-density display */
    int desktop_width, desktop_height; /* in the window's units */
    bool full_screen;
    bool vsync;
    bool minimized;
} EggsDisplay;

EggsWindowDesc eggs_window_defaults(void);

/* Opens the window, which shows at the first poll or present, and makes its context current.
 * Framebuffer 0 is double-buffered RGB with no depth, and does no sRGB conversion. Fails with
 * EGGS_ERROR_DEVICE and a cause that starts with "no display" or "no OpenGL 3.3". */
EggsPlatform *eggs_platform_open(const EggsWindowDesc *desc, EggsError *error);

/* Shows a message in a dialog of its own, and waits for the player to close it. It needs neither a
 * window nor OpenGL, and does nothing with no display. */
void eggs_platform_show_error(const char *title, const char *message);

/* Gamepads alone, with no window and no need of a display. */
EggsPlatform *eggs_platform_open_pads(EggsError *error);

/* NULL is allowed. */
void eggs_platform_close(EggsPlatform *platform);

/* Takes the next event, or returns false. Pads that were there from the start arrive as added. */
bool eggs_platform_poll(EggsPlatform *platform, EggsDeviceEvent *event);

/* Shows framebuffer 0. */
void eggs_platform_present(EggsPlatform *platform);

EggsDisplay eggs_platform_display(EggsPlatform *platform);

/* Requests, which the desktop may grant later or not at all. In full screen, the size is the one
 * that the window will return to. */
void eggs_platform_set_size(EggsPlatform *platform, int width, int height);
void eggs_platform_set_full_screen(EggsPlatform *platform, bool full_screen);
void eggs_platform_set_vsync(EggsPlatform *platform, bool vsync);
void eggs_platform_show_cursor(EggsPlatform *platform, bool shown);

/* The heavy and the light motor, from 0 to 1. A pad that is gone or has none ignores it. */
void eggs_platform_rumble(EggsPlatform *platform, int pad, float heavy, float light, float seconds);

/* The character that the user's layout puts at this position, or 0 for a key that types none. */
uint32_t eggs_platform_key_character(EggsPlatform *platform, EggsControl key);

#endif
