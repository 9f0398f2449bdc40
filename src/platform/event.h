/* What devices report, as plain values. */
#ifndef EGGS_PLATFORM_EVENT_H
#define EGGS_PLATFORM_EVENT_H

#include "eggs/core/math.h"

#define EGGS_MAX_PADS 8

/* Anything that can be pressed. A key is its position, as a USB usage number. The numbers are in
 * replays, so they never change. */
typedef uint16_t EggsControl;

enum {
    EGGS_CONTROL_NONE = 0,
    EGGS_KEY_A = 4,
    EGGS_KEY_D = 7,
    EGGS_KEY_S = 22,
    EGGS_KEY_W = 26,
    EGGS_KEY_ENTER = 40,
    EGGS_KEY_ESCAPE,
    EGGS_KEY_BACKSPACE,
    EGGS_KEY_TAB,
    EGGS_KEY_SPACE,
    EGGS_KEY_F3 = 60,
    EGGS_KEY_F11 = 68,
    EGGS_KEY_HOME = 74,
    EGGS_KEY_PAGE_UP,
    EGGS_KEY_DELETE,
    EGGS_KEY_END,
    EGGS_KEY_PAGE_DOWN,
    EGGS_KEY_RIGHT,
    EGGS_KEY_LEFT,
    EGGS_KEY_DOWN,
    EGGS_KEY_UP,
    EGGS_KEY_KEYPAD_ENTER = 88,
    EGGS_KEY_LEFT_SHIFT = 225,
    EGGS_KEY_RIGHT_SHIFT = 229,

    EGGS_MOUSE_LEFT = 512,
    EGGS_MOUSE_MIDDLE,
    EGGS_MOUSE_RIGHT,
    EGGS_MOUSE_BACK,
    EGGS_MOUSE_FORWARD,
    EGGS_MOUSE_WHEEL_UP, /* a notch is a press and a release */
    EGGS_MOUSE_WHEEL_DOWN,

    EGGS_PAD_A = 544, /* the lower face button, whatever is printed on it */
    EGGS_PAD_B,
    EGGS_PAD_X,
    EGGS_PAD_Y,
    EGGS_PAD_BACK,
    EGGS_PAD_GUIDE,
    EGGS_PAD_START,
    EGGS_PAD_LEFT_STICK,
    EGGS_PAD_RIGHT_STICK,
    EGGS_PAD_LEFT_BUMPER,
    EGGS_PAD_RIGHT_BUMPER,
    EGGS_PAD_UP,
    EGGS_PAD_DOWN,
    EGGS_PAD_LEFT,
    EGGS_PAD_RIGHT,

    /* Each half of a stick's axis is a control that goes from 0 to 1. */
    EGGS_PAD_LEFT_STICK_LEFT = 576,
    EGGS_PAD_LEFT_STICK_RIGHT,
    EGGS_PAD_LEFT_STICK_UP,
    EGGS_PAD_LEFT_STICK_DOWN,
    EGGS_PAD_RIGHT_STICK_LEFT,
    EGGS_PAD_RIGHT_STICK_RIGHT,
    EGGS_PAD_RIGHT_STICK_UP,
    EGGS_PAD_RIGHT_STICK_DOWN,
    EGGS_PAD_LEFT_TRIGGER,
    EGGS_PAD_RIGHT_TRIGGER,
    EGGS_CONTROL_COUNT
};

typedef enum EggsDeviceEventKind {
    EGGS_DEVICE_QUIT,       /* the window was closed, or the process was interrupted */
    EGGS_DEVICE_RESIZED,    /* read the new sizes from eggs_platform_display */
    EGGS_DEVICE_FOCUS_LOST, /* held keys are released by events of their own */
    EGGS_DEVICE_CONTROL,    /* control, value, and pad for a pad's control */
    EGGS_DEVICE_KEY_REPEAT, /* control */
    EGGS_DEVICE_POINTER,    /* position */
    EGGS_DEVICE_TEXT,       /* text */
    EGGS_DEVICE_PAD_ADDED,  /* pad, identity */
    EGGS_DEVICE_PAD_REMOVED /* pad */
} EggsDeviceEventKind;

typedef struct EggsDeviceEvent {
    EggsDeviceEventKind kind;
    EggsControl control;
    float value;       /* 0 is released and 1 fully pressed */
    int pad;           /* below EGGS_MAX_PADS; another pad may get the number after this one goes */
    uint64_t identity; /* the same when a pad returns; pads of one model may share it */
    EggsVec2 position; /* in the window's own units, from its top left corner */
    char text[32];     /* UTF-8 */
} EggsDeviceEvent;

static inline bool eggs_control_is_key(EggsControl control) {
    return control != EGGS_CONTROL_NONE && control < EGGS_MOUSE_LEFT;
}

static inline bool eggs_control_is_mouse(EggsControl control) {
    return control >= EGGS_MOUSE_LEFT && control < EGGS_PAD_A;
}

static inline bool eggs_control_is_pad(EggsControl control) {
    return control >= EGGS_PAD_A && control < EGGS_CONTROL_COUNT;
}

#endif
