/* One tick's input, as a plain value: all that play may know of the devices. An action is its index
 * in the game's table of EggsAction, and a player is a number from 0. Either one out of range is a
 * programmer's mistake. */
#ifndef EGGS_INPUT_FRAME_H
#define EGGS_INPUT_FRAME_H

#include "eggs/core/math.h"

EGGS_BEGIN_C

#define EGGS_MAX_PLAYERS 4
#define EGGS_MAX_ACTIONS 32

/* The ways to play, each with bindings of its own. */
typedef enum EggsScheme {
    EGGS_SCHEME_KEYS_1,
    EGGS_SCHEME_KEYS_2,
    EGGS_SCHEME_MOUSE,
    EGGS_SCHEME_PAD
} EggsScheme;

#define EGGS_SCHEME_COUNT 4

/* What any keyboard or pad can tell a menu. These cannot be rebound. Directions and erasing repeat
 * while they are held. */
typedef enum EggsMenuAction {
    EGGS_MENU_UP, /* arrows, WASD, the direction pad and the left stick */
    EGGS_MENU_DOWN,
    EGGS_MENU_LEFT,
    EGGS_MENU_RIGHT,
    EGGS_MENU_ACCEPT,   /* Enter, Space, A */
    EGGS_MENU_BACK,     /* Escape, B */
    EGGS_MENU_PAUSE,    /* Escape, Start */
    EGGS_MENU_NEXT,     /* Tab, the right bumper */
    EGGS_MENU_PREVIOUS, /* Shift+Tab, the left bumper */
    EGGS_MENU_ERASE,    /* Backspace, X */
    EGGS_MENU_DELETE,
    EGGS_MENU_HOME,
    EGGS_MENU_END,
    EGGS_MENU_OVERLAY,    /* F3 */
    EGGS_MENU_FULL_SCREEN /* F11 */
} EggsMenuAction;

typedef struct EggsPlayerInput {
    uint8_t values[EGGS_MAX_ACTIONS]; /* use the eggs_action functions for these two */
    uint32_t held_before;
    uint8_t joined;    /* 1 if the player is in the game */
    uint8_t pad_lost;  /* 1 while the player waits for a pad that was unplugged */
    uint8_t scheme;    /* the EggsScheme that the player used last, for prompts */
    uint8_t has_mouse; /* 1 if the pointer is this player's */
} EggsPlayerInput;

/* It has no padding, so it can be compared and stored as bytes. All zero is "nothing happens". */
typedef struct EggsInputFrame {
    EggsPlayerInput players[EGGS_MAX_PLAYERS];
    EggsVec2 pointer;       /* in the units of menus and 2D play, to 1/256 */
    EggsVec2 world_pointer; /* on the play plane, to 1/256 */

    /* UTF-8 that was typed, ended by a zero. Where one key both types and steers, as W does, its
     * text and its menu action come in the same frame, and a text field heeds only the text. */
    char text[16];
    uint32_t menu;          /* a bit for each EggsMenuAction; one key's worth a tick, in order */
    uint16_t control;       /* the key or button behind `menu`, or any other that went down, or 0 */
    int8_t wheel;           /* notches away from the user */
    uint8_t pointer_moved;  /* 1 if the mouse itself moved */
    uint8_t pointer_held;   /* 1 while its left button is down */
    uint8_t pointer_before; /* the same, a tick ago */
    uint8_t focus_lost;     /* 1 in the tick in which the user left the window */
    uint8_t unused;
} EggsInputFrame;

/* From 0 to 1, in steps of 1/255. A digital action gives only 0 and 1. */
float eggs_action_value(const EggsInputFrame *frame, int player, int action);

/* Whether the value is at least a half; whether it has just become so; whether it has just ceased
 * to be. A tap shorter than a tick is held for one tick. */
bool eggs_action_held(const EggsInputFrame *frame, int player, int action);
bool eggs_action_pressed(const EggsInputFrame *frame, int player, int action);
bool eggs_action_released(const EggsInputFrame *frame, int player, int action);

/* Two actions as an axis from -1 to 1, and four as a vector no longer than 1, in which up is -y:
 * north on the plane, and up on the screen. */
float eggs_action_axis(const EggsInputFrame *frame, int player, int negative, int positive);
EggsVec2 eggs_action_vector(const EggsInputFrame *frame, int player, int left, int right, int up,
                            int down);

bool eggs_menu_pressed(const EggsInputFrame *frame, EggsMenuAction action);
bool eggs_pointer_pressed(const EggsInputFrame *frame);
bool eggs_pointer_released(const EggsInputFrame *frame);

/* For bots and tests. Values are clamped and rounded as a device's are, and NaN is 0. */
void eggs_action_set(EggsInputFrame *frame, int player, int action, float value);
void eggs_action_set_axis(EggsInputFrame *frame, int player, int negative, int positive,
                          float value);
void eggs_action_set_vector(EggsInputFrame *frame, int player, int left, int right, int up,
                            int down, EggsVec2 value);
void eggs_menu_press(EggsInputFrame *frame, EggsMenuAction action);
void eggs_pointer_set(EggsInputFrame *frame, EggsVec2 pointer, EggsVec2 world_pointer);

/* Turns a frame into the next tick's, with nothing held: it remembers what was held, and keeps the
 * players and the pointer's place. The app does this before a bot fills the frame. */
void eggs_input_frame_next(EggsInputFrame *frame);

EGGS_END_C

#endif
