/* The inside of an EggsInput. */
#ifndef EGGS_INPUT_STATE_H
#define EGGS_INPUT_STATE_H

#include "input/bindings.h"
#include "input/input.h"
#include "input/menu.h"
#include "input/seats.h"

#define EGGS_EVENT_QUEUE_LENGTH 1024

typedef struct EggsControlState {
    float value;
    float peak; /* since it last went down */
    bool down;
    bool changed; /* it went down or came up in this tick */
    bool spent;   /* on a menu: it is no action until it has come up */
} EggsControlState;

typedef struct EggsPointerMapping {
    EggsPointerMap *map;
    void *user;
} EggsPointerMapping;

struct EggsInput {
    EggsPlatform *platform;
    const EggsAction *actions;
    int action_count;
    EggsBindings bindings, default_bindings;
    EggsSeats seats;
    EggsMenuQueue menu;
    float rumble_strength;

    EggsDeviceEvent events[EGGS_EVENT_QUEUE_LENGTH];
    int first_event, event_count;

    EggsControlState desk[EGGS_PAD_A]; /* the keyboard and the mouse */
    EggsControlState pads[EGGS_MAX_PADS][EGGS_CONTROL_COUNT - EGGS_PAD_A];
    EggsPointerMapping pointer_mapping, world_mapping;
    EggsVec2 pointer;       /* in the window's units */
    EggsVec2 click_pointer; /* where a button changed in this tick, if `clicked` */
    bool wheel_waits[2];    /* a notch, up and down, that has yet to be an action */
    bool move_waits;        /* the pointer moved after keys that a menu has yet to get */

    /* Since the last tick. */
    bool clicked, pointer_moved, focus_lost;
    int wheel;
};

static inline EggsControlState *eggs_input_control(EggsInput *input, int pad, EggsControl control) {
    return eggs_control_is_pad(control) ? &input->pads[pad][control - EGGS_PAD_A]
                                        : &input->desk[control];
}

/* Applies the queued events that belong to the coming tick. */
void eggs_input_take_events(EggsInput *input);

#endif
