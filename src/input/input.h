/* What the app does with the input. Each frame it hands over the platform's events; each tick it
 * asks for a frame, which it may record, or overwrite from a replay or a bot. */
#ifndef EGGS_INPUT_INPUT_H
#define EGGS_INPUT_INPUT_H

#include "eggs/input.h"
#include "platform/platform.h"

/* `platform` is NULL in a headless run. It and `actions` must outlive the input. Fails on too many
 * actions, a repeated name or a bad binding. */
EggsInput *eggs_input_create(const EggsAction *actions, int action_count, EggsPlatform *platform,
                             EggsError *error);
void eggs_input_destroy(EggsInput *input);

/* Queues an event for the coming ticks. Pass every one. */
void eggs_input_handle(EggsInput *input, const EggsDeviceEvent *event);

/* `frame` comes in as the last tick's frame as play saw it, or zeroed, and leaves as this tick's.
 */
void eggs_input_tick(EggsInput *input, EggsInputFrame *frame);

/* If a key or button accepted or went back in this frame, it is no action until it has come up. */
void eggs_input_spend_menu_press(EggsInput *input, const EggsInputFrame *frame);

/* Menus' keys and clicks wait out the coming tick, in which a new screen declares its widgets. */
void eggs_input_rest_menus(EggsInput *input);

/* Makes a frame from a file safe to read: ends its text, and mends flags and numbers. */
void eggs_input_frame_mend(EggsInputFrame *frame);

/* Scales all rumble; 0 turns it off. */
void eggs_input_set_rumble_strength(EggsInput *input, float strength);

/* As eggs_input_map_world_pointer, for a frame's `pointer`. With NULL, that is the pixel. */
void eggs_input_map_pointer(EggsInput *input, EggsPointerMap *map, void *user);

#endif
