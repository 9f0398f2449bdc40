/* Actions, their bindings, and which device belongs to which player. The app owns the EggsInput.
 * Play may call what changes it, but must not depend on what it returns: that is not in a replay.
 * Main thread only. */
#ifndef EGGS_INPUT_DEVICES_H
#define EGGS_INPUT_DEVICES_H

#include "eggs/core/error.h"
#include "eggs/input/frame.h"

EGGS_BEGIN_C

/* How many controls an action can have in one scheme. */
#define EGGS_MAX_BINDINGS 2

typedef struct EggsInput EggsInput;

/* A row of a game's table of actions, which must outlive the app. Name the fields that you set;
 * zero is the default of each. Bindings are names of controls with spaces between them, such as
 * "W", "Space Enter", "MouseLeft" and "RightTrigger PadA". Keys are named by their position on a US
 * keyboard. An axis is two actions, so that each direction can be rebound. */
typedef struct EggsAction {
    const char *name;  /* stands in stored bindings, so keep it */
    const char *label; /* for the rebinding screen; the name if NULL */
    const char *keys_1, *keys_2, *mouse, *pad;
    bool analog;     /* sticks and triggers give it values between 0 and 1 */
    bool joins;      /* pressing it in a lobby joins; if no action says so, any does */
    float dead_zone; /* of an analogue one, below 1; 0 means 0.2, and a negative one means none */
} EggsAction;

typedef struct EggsControlName {
    char text[64];
} EggsControlName;

/* Seats 1 to 4 players without a lobby; an input starts with one. The first has the first keys and
 * the mouse, and the second the second keys. Pads go first to those with nothing. A lone player has
 * every device. */
void eggs_input_set_players(EggsInput *input, int count);

/* Empties every seat and lets devices join, each by pressing an action that joins. A player leaves
 * with Escape or B. Closing the lobby keeps the players, moves them up into the first seats, and
 * seats one if nobody joined. The mouse goes with the first keys, and cannot join by itself, unless
 * `mouse_plays_alone`. */
void eggs_input_open_lobby(EggsInput *input, bool mouse_plays_alone);
void eggs_input_close_lobby(EggsInput *input);

/* Turns a pixel of the window, counted from its top left corner, into other coordinates. */
typedef EggsVec2 EggsPointerMap(void *user, EggsVec2 pixel, EggsVec2 size_in_pixels);

/* Sets how a frame's `world_pointer` is found, each tick. An app starts with the plane at height 0,
 * as the last frame showed it. With NULL, it is zero. `user` must last until the map is replaced.
 */
void eggs_input_map_world_pointer(EggsInput *input, EggsPointerMap *map, void *user);

/* Shakes the player's pad, if that is what they play with: the heavy and the light motor from 0 to
 * 1, for up to a minute. */
void eggs_input_rumble(EggsInput *input, int player, float heavy, float light, float seconds);

/* Replaces an action's bindings in one scheme; "" leaves it with none. Fails, and changes nothing,
 * if a name is unknown or of another device, or if there are too many. */
bool eggs_input_bind(EggsInput *input, EggsScheme scheme, int action, const char *controls,
                     EggsError *error);

/* The action's bindings as eggs_input_bind takes them. */
EggsControlName eggs_input_bindings(const EggsInput *input, EggsScheme scheme, int action);

/* What to call the action's first control in a prompt, by the user's own keyboard layout: "Z" for
 * the binding "W" in France. Empty if it has none. */
EggsControlName eggs_input_prompt(const EggsInput *input, EggsScheme scheme, int action);

/* Copies `text`, with each action's name in braces, such as {jump}, replaced by that prompt. An
 * action with none of the first keys is named by its mouse button. Other braces stay. Returns false
 * if the text had to be cut short, which it is between characters. */
bool eggs_input_fill_prompt(const EggsInput *input, EggsScheme scheme, const char *text,
                            char *filled, size_t capacity);

EGGS_END_C

#endif
