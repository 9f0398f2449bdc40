#include "input/input.h"

#include "core/check.h"

#include <string.h>

enum { FULL_VALUE = 255, HELD_VALUE = 128, POINTER_STEPS = 256 };

/* Far beyond any screen or level, and small enough to stay finite in what games do with it. */
#define POINTER_LIMIT 1e6f

_Static_assert(sizeof(EggsPlayerInput) == EGGS_MAX_ACTIONS + 8, "a player's input has padding");
_Static_assert(sizeof(EggsInputFrame) == EGGS_MAX_PLAYERS * sizeof(EggsPlayerInput) + 44,
               "a frame has padding, or has changed: replays store it");

static void check_range(int player, int action) {
    EGGS_CHECK(player >= 0 && player < EGGS_MAX_PLAYERS, "there is no such player");
    EGGS_CHECK(action >= 0 && action < EGGS_MAX_ACTIONS, "there is no such action");
}

float eggs_action_value(const EggsInputFrame *frame, int player, int action) {
    check_range(player, action);
    return (float)frame->players[player].values[action] / FULL_VALUE;
}

bool eggs_action_held(const EggsInputFrame *frame, int player, int action) {
    check_range(player, action);
    return frame->players[player].values[action] >= HELD_VALUE;
}

static bool held_before(const EggsInputFrame *frame, int player, int action) {
    return frame->players[player].held_before >> action & 1;
}

bool eggs_action_pressed(const EggsInputFrame *frame, int player, int action) {
    return eggs_action_held(frame, player, action) && !held_before(frame, player, action);
}

bool eggs_action_released(const EggsInputFrame *frame, int player, int action) {
    return !eggs_action_held(frame, player, action) && held_before(frame, player, action);
}

float eggs_action_axis(const EggsInputFrame *frame, int player, int negative, int positive) {
    return eggs_action_value(frame, player, positive) - eggs_action_value(frame, player, negative);
}

EggsVec2 eggs_action_vector(const EggsInputFrame *frame, int player, int left, int right, int up,
                            int down) {
    EggsVec2 vector = {eggs_action_axis(frame, player, left, right),
                       eggs_action_axis(frame, player, up, down)};
    return eggs_vec2_length(vector) > 1 ? eggs_vec2_normalize(vector) : vector;
}

bool eggs_menu_pressed(const EggsInputFrame *frame, EggsMenuAction action) {
    return frame->menu >> action & 1;
}

bool eggs_pointer_pressed(const EggsInputFrame *frame) {
    return frame->pointer_held && !frame->pointer_before;
}

bool eggs_pointer_released(const EggsInputFrame *frame) {
    return !frame->pointer_held && frame->pointer_before;
}

void eggs_action_set(EggsInputFrame *frame, int player, int action, float value) {
    check_range(player, action);
    float clamped = value > 0 ? eggs_min(value, 1) : 0;
    frame->players[player].values[action] = (uint8_t)floorf(clamped * FULL_VALUE + 0.5f);
}

void eggs_action_set_axis(EggsInputFrame *frame, int player, int negative, int positive,
                          float value) {
    eggs_action_set(frame, player, negative, -value);
    eggs_action_set(frame, player, positive, value);
}

void eggs_action_set_vector(EggsInputFrame *frame, int player, int left, int right, int up,
                            int down, EggsVec2 value) {
    eggs_action_set_axis(frame, player, left, right, value.x);
    eggs_action_set_axis(frame, player, up, down, value.y);
}

void eggs_menu_press(EggsInputFrame *frame, EggsMenuAction action) {
    frame->menu |= 1u << action;
}

static float quantize(float coordinate) {
    if (isnan(coordinate)) {
        return 0;
    }
    double clamped = eggs_clamp(coordinate, -POINTER_LIMIT, POINTER_LIMIT);
    return (float)(floor(clamped * POINTER_STEPS + 0.5) / POINTER_STEPS);
}

void eggs_pointer_set(EggsInputFrame *frame, EggsVec2 pointer, EggsVec2 world_pointer) {
    frame->pointer = eggs_vec2(quantize(pointer.x), quantize(pointer.y));
    frame->world_pointer = eggs_vec2(quantize(world_pointer.x), quantize(world_pointer.y));
}

void eggs_input_frame_next(EggsInputFrame *frame) {
    EggsInputFrame next = {.pointer = frame->pointer,
                           .world_pointer = frame->world_pointer,
                           .pointer_before = frame->pointer_held};
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        EggsPlayerInput *seat = &next.players[player];
        *seat = frame->players[player];
        memset(seat->values, 0, sizeof seat->values);
        seat->held_before = 0;
        for (int action = 0; action < EGGS_MAX_ACTIONS; action++) {
            seat->held_before |= (uint32_t)eggs_action_held(frame, player, action) << action;
        }
    }
    *frame = next;
}

void eggs_input_frame_mend(EggsInputFrame *frame) {
    frame->text[sizeof frame->text - 1] = '\0';
    eggs_pointer_set(frame, frame->pointer, frame->world_pointer);
    if (frame->control >= EGGS_CONTROL_COUNT) {
        frame->control = EGGS_CONTROL_NONE;
    }
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        EggsPlayerInput *seat = &frame->players[player];
        seat->scheme %= EGGS_SCHEME_COUNT;
        seat->joined = seat->joined != 0;
        seat->pad_lost = seat->pad_lost != 0;
        seat->has_mouse = seat->has_mouse != 0;
    }
}
