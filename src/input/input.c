/* The state of controls becomes a frame. */
#include "input/state.h"

#include "core/check.h"
#include "core/memory.h"

#define DEFAULT_DEAD_ZONE 0.2f

EggsInput *eggs_input_create(const EggsAction *actions, int action_count, EggsPlatform *platform,
                             EggsError *error) {
    EggsBindings bindings;
    if (!eggs_bindings_from_actions(&bindings, actions, action_count, error)) {
        return NULL;
    }
    EggsInput *input = EGGS_NEW(EggsInput, 1);
    input->platform = platform;
    input->actions = actions;
    input->action_count = action_count;
    input->bindings = bindings;
    input->default_bindings = bindings;
    input->rumble_strength = 1;
    eggs_seats_deal(&input->seats, 1);
    return input;
}

void eggs_input_destroy(EggsInput *input) {
    eggs_free(input);
}

void eggs_input_set_players(EggsInput *input, int count) {
    EGGS_CHECK(count >= 1 && count <= EGGS_MAX_PLAYERS, "there can be 1 to 4 players");
    eggs_seats_deal(&input->seats, count);
}

void eggs_input_open_lobby(EggsInput *input, bool mouse_plays_alone) {
    eggs_seats_open_lobby(&input->seats, mouse_plays_alone);
}

void eggs_input_close_lobby(EggsInput *input) {
    eggs_seats_close_lobby(&input->seats);
}

void eggs_input_map_pointer(EggsInput *input, EggsPointerMap *map, void *user) {
    input->pointer_mapping = (EggsPointerMapping){map, user};
}

void eggs_input_map_world_pointer(EggsInput *input, EggsPointerMap *map, void *user) {
    input->world_mapping = (EggsPointerMapping){map, user};
}

void eggs_input_set_rumble_strength(EggsInput *input, float strength) {
    input->rumble_strength = strength;
}

void eggs_input_rumble(EggsInput *input, int player, float heavy, float light, float seconds) {
    EGGS_CHECK(player >= 0 && player < EGGS_MAX_PLAYERS, "there is no such player");
    int device = input->seats.seats[player].last_device;
    if (input->platform && device >= EGGS_SCHEME_PAD && input->seats.owners[device] == player) {
        float strength = input->rumble_strength;
        eggs_platform_rumble(input->platform, device - EGGS_SCHEME_PAD, heavy * strength,
                             light * strength, seconds);
    }
}

/* In the tick of a press, the furthest that it went, so that a flick counts in full. */
static float level(const EggsControlState *state) {
    return state->changed && state->down ? state->peak : state->value;
}

/* How far the whole stick is pushed. A dead zone for each axis would snap aim to the compass. */
static float travel(EggsInput *input, int pad, EggsControl control) {
    if (control < EGGS_PAD_LEFT_STICK_LEFT || control > EGGS_PAD_RIGHT_STICK_DOWN) {
        return level(eggs_input_control(input, pad, control));
    }
    bool right = control >= EGGS_PAD_RIGHT_STICK_LEFT;
    const EggsControlState *halves = eggs_input_control(
        input, pad, right ? EGGS_PAD_RIGHT_STICK_LEFT : EGGS_PAD_LEFT_STICK_LEFT);
    return eggs_vec2_length(eggs_vec2(eggs_max(level(&halves[0]), level(&halves[1])),
                                      eggs_max(level(&halves[2]), level(&halves[3]))));
}

static float control_value(EggsInput *input, const EggsAction *action, int pad,
                           EggsControl control) {
    const EggsControlState *state = eggs_input_control(input, pad, control);
    if (state->spent) {
        return 0;
    }
    if (!action->analog) {
        return state->down ? 1 : 0;
    }
    float dead_zone = action->dead_zone == 0 ? DEFAULT_DEAD_ZONE : eggs_max(action->dead_zone, 0);
    float pushed = travel(input, pad, control);
    if (pushed <= dead_zone) {
        return 0;
    }
    return level(state) / pushed * (eggs_min(pushed, 1) - dead_zone) / (1 - dead_zone);
}

static void read_device(EggsInput *input, int device, EggsInputFrame *frame) {
    int player = input->seats.owners[device];
    int pad = device >= EGGS_SCHEME_PAD ? device - EGGS_SCHEME_PAD : 0;
    for (int action = 0; action < input->action_count; action++) {
        const EggsBinding *binding = &input->bindings.of[eggs_device_scheme(device)][action];
        float value = eggs_action_value(frame, player, action);
        for (int i = 0; i < EGGS_MAX_BINDINGS; i++) {
            value = eggs_max(
                value, control_value(input, &input->actions[action], pad, binding->controls[i]));
        }
        eggs_action_set(frame, player, action, value);
    }
}

static void read_players(EggsInput *input, EggsInputFrame *frame) {
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        const EggsSeat *seat = &input->seats.seats[player];
        frame->players[player].joined = seat->joined;
        frame->players[player].pad_lost = seat->pad_lost;
        frame->players[player].scheme = (uint8_t)eggs_device_scheme(seat->last_device);
        frame->players[player].has_mouse = input->seats.owners[EGGS_SCHEME_MOUSE] == player;
    }
    for (int device = 0; device < EGGS_DEVICE_COUNT; device++) {
        if (input->seats.owners[device] != EGGS_NOBODY) {
            read_device(input, device, frame);
        }
    }
}

static EggsVec2 map(EggsPointerMapping mapping, EggsVec2 pixel, EggsVec2 size, EggsVec2 otherwise) {
    return mapping.map ? mapping.map(mapping.user, pixel, size) : otherwise;
}

static void read_pointer(EggsInput *input, EggsInputFrame *frame) {
    frame->pointer_held = input->desk[EGGS_MOUSE_LEFT].down;
    frame->pointer_moved = input->pointer_moved;
    frame->wheel = (int8_t)eggs_clamp((float)input->wheel, -INT8_MAX, INT8_MAX);
    EggsDisplay display =
        input->platform ? eggs_platform_display(input->platform) : (EggsDisplay){0};
    if (display.width <= 0 || display.height <= 0) {
        return;
    }
    EggsVec2 place = input->clicked ? input->click_pointer : input->pointer;
    EggsVec2 size = {(float)display.pixel_width, (float)display.pixel_height};
    EggsVec2 pixel = {place.x * size.x / (float)display.width,
                      place.y * size.y / (float)display.height};
    EggsVec2 pointer = map(input->pointer_mapping, pixel, size, pixel);
    eggs_pointer_set(frame, pointer, map(input->world_mapping, pixel, size, eggs_vec2(0, 0)));
}

static void forget_changes(EggsInput *input) {
    for (int control = 0; control < EGGS_COUNT(input->desk); control++) {
        input->desk[control].changed = false;
    }
    for (int pad = 0; pad < EGGS_MAX_PADS; pad++) {
        for (int control = 0; control < EGGS_COUNT(input->pads[pad]); control++) {
            input->pads[pad][control].changed = false;
        }
    }
    /* A move after a click has yet to be shown. */
    input->pointer_moved =
        input->clicked && eggs_vec2_distance(input->pointer, input->click_pointer) > 0;
    if (input->move_waits && input->menu.count == 0) {
        input->pointer_moved = true;
        input->move_waits = false;
    }
    input->clicked = false;
    input->focus_lost = false;
    input->wheel = 0;
}

void eggs_input_spend_menu_press(EggsInput *input, const EggsInputFrame *frame) {
    if (eggs_menu_pressed(frame, EGGS_MENU_ACCEPT) || eggs_menu_pressed(frame, EGGS_MENU_BACK)) {
        for (int pad = 0; pad < EGGS_MAX_PADS; pad++) {
            EggsControlState *state = eggs_input_control(input, pad, frame->control);
            state->spent = state->down;
        }
    }
}

void eggs_input_rest_menus(EggsInput *input) {
    input->menu.rests = true;
}

void eggs_input_tick(EggsInput *input, EggsInputFrame *frame) {
    eggs_input_frame_next(frame);
    eggs_input_take_events(input);
    read_players(input, frame);
    read_pointer(input, frame);
    eggs_menu_queue_tick(&input->menu, frame);
    frame->focus_lost = input->focus_lost;
    forget_changes(input);
}
