#include "input/menu.h"

#include "core/text.h"

#include <string.h>

enum { REPEAT_DELAY_TICKS = 24, REPEAT_PERIOD_TICKS = 6, MOST_CONTROLS = 4 };

static const EggsControl menu_controls[][MOST_CONTROLS] = {
    [EGGS_MENU_UP] = {EGGS_KEY_UP, EGGS_KEY_W, EGGS_PAD_UP, EGGS_PAD_LEFT_STICK_UP},
    [EGGS_MENU_DOWN] = {EGGS_KEY_DOWN, EGGS_KEY_S, EGGS_PAD_DOWN, EGGS_PAD_LEFT_STICK_DOWN},
    [EGGS_MENU_LEFT] = {EGGS_KEY_LEFT, EGGS_KEY_A, EGGS_PAD_LEFT, EGGS_PAD_LEFT_STICK_LEFT},
    [EGGS_MENU_RIGHT] = {EGGS_KEY_RIGHT, EGGS_KEY_D, EGGS_PAD_RIGHT, EGGS_PAD_LEFT_STICK_RIGHT},
    [EGGS_MENU_ACCEPT] = {EGGS_KEY_ENTER, EGGS_KEY_KEYPAD_ENTER, EGGS_KEY_SPACE, EGGS_PAD_A},
    [EGGS_MENU_BACK] = {EGGS_KEY_ESCAPE, EGGS_PAD_B},
    [EGGS_MENU_PAUSE] = {EGGS_KEY_ESCAPE, EGGS_PAD_START},
    [EGGS_MENU_NEXT] = {EGGS_KEY_TAB, EGGS_PAD_RIGHT_BUMPER},
    [EGGS_MENU_PREVIOUS] = {EGGS_PAD_LEFT_BUMPER},
    [EGGS_MENU_ERASE] = {EGGS_KEY_BACKSPACE, EGGS_PAD_X},
    [EGGS_MENU_DELETE] = {EGGS_KEY_DELETE},
    [EGGS_MENU_HOME] = {EGGS_KEY_HOME},
    [EGGS_MENU_END] = {EGGS_KEY_END},
    [EGGS_MENU_OVERLAY] = {EGGS_KEY_F3},
    [EGGS_MENU_FULL_SCREEN] = {EGGS_KEY_F11},
};

static const uint32_t repeating_actions = 1u << EGGS_MENU_UP | 1u << EGGS_MENU_DOWN |
                                          1u << EGGS_MENU_LEFT | 1u << EGGS_MENU_RIGHT |
                                          1u << EGGS_MENU_NEXT | 1u << EGGS_MENU_PREVIOUS |
                                          1u << EGGS_MENU_ERASE | 1u << EGGS_MENU_DELETE;

static uint32_t actions_of(EggsControl control, bool shifted) {
    if (control == EGGS_KEY_TAB && shifted) {
        return 1u << EGGS_MENU_PREVIOUS;
    }
    uint32_t actions = 0;
    for (int action = 0; action < EGGS_COUNT(menu_controls); action++) {
        for (int i = 0; i < MOST_CONTROLS; i++) {
            actions |= (uint32_t)(menu_controls[action][i] == control) << action;
        }
    }
    return actions;
}

static EggsMenuStroke *newest(EggsMenuQueue *queue) {
    return &queue->strokes[(queue->first + queue->count - 1) % EGGS_MENU_QUEUE_LENGTH];
}

static bool add(EggsMenuQueue *queue, uint32_t actions, EggsControl control) {
    queue->last_takes_text = false;
    if (queue->count == EGGS_MENU_QUEUE_LENGTH) {
        return false;
    }
    queue->count++;
    *newest(queue) = (EggsMenuStroke){.actions = actions, .control = control};
    return true;
}

void eggs_menu_queue_press(EggsMenuQueue *queue, int pad, EggsControl control, bool shifted) {
    uint32_t actions = actions_of(control, shifted);
    bool added = add(queue, actions, control);
    queue->last_takes_text = added && eggs_control_is_key(control);
    if (eggs_control_is_pad(control) && (actions & repeating_actions)) {
        queue->repeating = control;
        queue->repeating_pad = pad;
        queue->ticks_to_repeat = REPEAT_DELAY_TICKS;
    }
}

void eggs_menu_queue_repeat(EggsMenuQueue *queue, EggsControl key, bool shifted) {
    uint32_t actions = actions_of(key, shifted) & repeating_actions;
    queue->last_takes_text = false;
    if (actions) {
        queue->last_takes_text = add(queue, actions, EGGS_CONTROL_NONE);
    }
}

void eggs_menu_queue_release(EggsMenuQueue *queue, int pad, EggsControl control) {
    if (control == EGGS_MOUSE_LEFT) {
        /* A click acts when it is released, and needs a tick to itself as a key does. */
        add(queue, 0, EGGS_CONTROL_NONE);
    }
    if (pad == queue->repeating_pad && (!control || control == queue->repeating)) {
        queue->repeating = EGGS_CONTROL_NONE;
    }
}

void eggs_menu_queue_text(EggsMenuQueue *queue, const char *text) {
    while (*text && (queue->last_takes_text || add(queue, 0, EGGS_CONTROL_NONE))) {
        EggsMenuStroke *stroke = newest(queue);
        eggs_text_copy(stroke->text, sizeof stroke->text, text);
        queue->last_takes_text = false;
        text += stroke->text[0] ? strlen(stroke->text) : 1;
    }
}

static bool may_change_page(const EggsMenuStroke *stroke) {
    bool click = !stroke->actions && !stroke->control && !stroke->text[0];
    return click || (stroke->actions & (1u << EGGS_MENU_ACCEPT | 1u << EGGS_MENU_BACK));
}

void eggs_menu_queue_tick(EggsMenuQueue *queue, EggsInputFrame *frame) {
    if (queue->repeating && queue->ticks_to_repeat-- == 0) {
        queue->ticks_to_repeat = REPEAT_PERIOD_TICKS - 1;
        add(queue, actions_of(queue->repeating, false), EGGS_CONTROL_NONE);
    }
    if (queue->count == 0 || queue->rests) {
        queue->rests = false;
        return;
    }
    const EggsMenuStroke *stroke = &queue->strokes[queue->first];
    queue->rests = may_change_page(stroke);
    frame->menu = stroke->actions;
    frame->control = stroke->control;
    memcpy(frame->text, stroke->text, sizeof frame->text);
    queue->first = (queue->first + 1) % EGGS_MENU_QUEUE_LENGTH;
    queue->count--;
    queue->last_takes_text = queue->last_takes_text && queue->count > 0;
}
