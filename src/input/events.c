/* Events become the state of controls. A control changes at most once a tick: an event that would
 * change it again waits for the next, with all that came after it. So no tap is lost, and order is
 * kept. */
#include "input/state.h"

#include <string.h>

/* The gap keeps a trembling stick or trigger from pressing again and again. */
#define PRESS_LEVEL 0.5f
#define RELEASE_LEVEL 0.4f

static bool is_wheel(EggsControl control) {
    return control == EGGS_MOUSE_WHEEL_UP || control == EGGS_MOUSE_WHEEL_DOWN;
}

static bool is_shifted(const EggsInput *input) {
    return input->desk[EGGS_KEY_LEFT_SHIFT].down || input->desk[EGGS_KEY_RIGHT_SHIFT].down;
}

static bool would_change(const EggsControlState *state, float value) {
    return state->down ? value < RELEASE_LEVEL : value >= PRESS_LEVEL;
}

static bool is_bound(const EggsInput *input, EggsScheme scheme, EggsControl control,
                     bool to_joining_action) {
    for (int action = 0; action < input->action_count; action++) {
        bool counts = !to_joining_action || eggs_input_action_joins(input, action);
        if (counts && eggs_binding_has(input->bindings.of[scheme][action], control)) {
            return true;
        }
    }
    return false;
}

/* Returns whether the press took or left a seat, and so means nothing to a menu. */
static bool press_for_seats(EggsInput *input, int pad, EggsControl control) {
    bool on_pad = eggs_control_is_pad(control);
    int first = on_pad ? EGGS_SCHEME_PAD + pad : 0;
    int last = on_pad ? first : EGGS_SCHEME_MOUSE;
    /* A click on the lobby's buttons must not seat someone. */
    bool may_join = !eggs_control_is_mouse(control) || input->seats.mouse_plays_alone;
    for (int device = first; device <= last; device++) {
        EggsScheme scheme = eggs_device_scheme(device);
        if (may_join && is_bound(input, scheme, control, true) &&
            eggs_seats_join(&input->seats, device)) {
            return true;
        }
        if (on_pad || is_bound(input, scheme, control, false)) {
            eggs_seats_note_use(&input->seats, device);
        }
    }
    bool leaves = control == EGGS_KEY_ESCAPE || control == EGGS_PAD_B;
    return leaves && eggs_seats_leave(&input->seats, on_pad ? first : EGGS_NOBODY);
}

static void apply_control(EggsInput *input, const EggsDeviceEvent *event) {
    EggsControlState *state = eggs_input_control(input, event->pad, event->control);
    state->value = event->value;
    state->peak = eggs_max(state->peak, event->value);
    if (!would_change(state, event->value)) {
        return;
    }
    state->down = !state->down;
    state->changed = true;
    state->spent = false;
    state->peak = event->value;
    if (eggs_control_is_mouse(event->control) && !input->clicked) {
        input->clicked = true;
        input->click_pointer = input->pointer;
    }
    if (!state->down) {
        eggs_menu_queue_release(&input->menu, event->pad, event->control);
    } else if (!press_for_seats(input, event->pad, event->control)) {
        eggs_menu_queue_press(&input->menu, event->pad, event->control, is_shifted(input));
    }
}

/* A wheel can spin faster than one press in two ticks, and must not hold up other events. */
static void apply_wheel(EggsInput *input, const EggsDeviceEvent *event) {
    if (event->value > 0) {
        input->wheel += event->control == EGGS_MOUSE_WHEEL_UP ? 1 : -1;
        input->wheel_waits[event->control - EGGS_MOUSE_WHEEL_UP] = true;
    }
}

static void pulse_wheel(EggsInput *input, EggsControl control) {
    bool *waits = &input->wheel_waits[control - EGGS_MOUSE_WHEEL_UP];
    bool press = *waits && !input->desk[control].down;
    *waits = *waits && !press;
    apply_control(input, &(EggsDeviceEvent){.control = control, .value = press ? 1 : 0});
}

/* A move takes a menu's focus, so it must not overtake keys that the menu has yet to get. */
static void apply_pointer(EggsInput *input, EggsVec2 position) {
    if (eggs_vec2_distance(input->pointer, position) > 0) {
        *(input->menu.count > 0 ? &input->move_waits : &input->pointer_moved) = true;
    }
    input->pointer = position;
}

static void remove_pad(EggsInput *input, int pad) {
    memset(input->pads[pad], 0, sizeof input->pads[pad]);
    eggs_menu_queue_release(&input->menu, pad, EGGS_CONTROL_NONE);
    eggs_seats_remove_pad(&input->seats, pad);
}

static void apply(EggsInput *input, const EggsDeviceEvent *event) {
    switch (event->kind) {
    case EGGS_DEVICE_CONTROL:
        (is_wheel(event->control) ? apply_wheel : apply_control)(input, event);
        break;
    case EGGS_DEVICE_KEY_REPEAT:
        eggs_menu_queue_repeat(&input->menu, event->control, is_shifted(input));
        break;
    case EGGS_DEVICE_TEXT:
        eggs_menu_queue_text(&input->menu, event->text);
        break;
    case EGGS_DEVICE_POINTER:
        apply_pointer(input, event->position);
        break;
    case EGGS_DEVICE_PAD_ADDED:
        eggs_seats_add_pad(&input->seats, event->pad, event->identity);
        break;
    case EGGS_DEVICE_PAD_REMOVED:
        remove_pad(input, event->pad);
        break;
    case EGGS_DEVICE_FOCUS_LOST:
        input->focus_lost = true;
        break;
    default:
        break;
    }
}

static bool must_wait(EggsInput *input, const EggsDeviceEvent *event) {
    if (event->kind != EGGS_DEVICE_CONTROL || is_wheel(event->control)) {
        return false;
    }
    const EggsControlState *state = eggs_input_control(input, event->pad, event->control);
    /* A click must not overtake keys that a menu has yet to get, or the declaring of its page. */
    bool menu_is_busy = input->menu.count > 0 || input->menu.rests;
    bool overtakes = event->control == EGGS_MOUSE_LEFT && menu_is_busy;
    return would_change(state, event->value) && (state->changed || overtakes);
}

static void apply_oldest(EggsInput *input) {
    apply(input, &input->events[input->first_event]);
    input->first_event = (input->first_event + 1) % EGGS_EVENT_QUEUE_LENGTH;
    input->event_count--;
}

void eggs_input_take_events(EggsInput *input) {
    while (input->event_count > 0 && !must_wait(input, &input->events[input->first_event])) {
        apply_oldest(input);
    }
    pulse_wheel(input, EGGS_MOUSE_WHEEL_UP);
    pulse_wheel(input, EGGS_MOUSE_WHEEL_DOWN);
}

static EggsDeviceEvent *newest(EggsInput *input) {
    return &input->events[(input->first_event + input->event_count - 1) % EGGS_EVENT_QUEUE_LENGTH];
}

static bool is_sound(const EggsDeviceEvent *event) {
    bool needs_control =
        event->kind == EGGS_DEVICE_CONTROL || event->kind == EGGS_DEVICE_KEY_REPEAT;
    return event->pad >= 0 && event->pad < EGGS_MAX_PADS && event->control < EGGS_CONTROL_COUNT &&
           (event->control != EGGS_CONTROL_NONE || !needs_control);
}

void eggs_input_handle(EggsInput *input, const EggsDeviceEvent *event) {
    if (!is_sound(event)) {
        return;
    }
    bool supersedes = event->kind == EGGS_DEVICE_POINTER && input->event_count > 0 &&
                      newest(input)->kind == EGGS_DEVICE_POINTER;
    if (!supersedes) {
        /* With no tick for this long, taps may merge, but no key is left stuck. */
        if (input->event_count == EGGS_EVENT_QUEUE_LENGTH) {
            apply_oldest(input);
        }
        input->event_count++;
    }
    *newest(input) = *event;
}
