/* What menus get from the devices. Presses and text wait in a queue and leave one a tick, so that
 * "Down, Down, Enter" keeps its order however slowly frames are drawn. */
#ifndef EGGS_INPUT_MENU_H
#define EGGS_INPUT_MENU_H

#include "eggs/input/frame.h"
#include "platform/event.h"

#define EGGS_MENU_QUEUE_LENGTH 128

typedef struct EggsMenuStroke {
    uint32_t actions;
    EggsControl control;
    char text[sizeof((EggsInputFrame *)0)->text];
} EggsMenuStroke;

/* Zeroed memory is an empty one. */
typedef struct EggsMenuQueue {
    EggsMenuStroke strokes[EGGS_MENU_QUEUE_LENGTH];
    int first, count;
    bool last_takes_text; /* the newest stroke is a key whose text may follow */
    bool rests;           /* the next tick gets no stroke */

    /* Keyboards repeat by themselves; this is the pad's control that is being held. */
    EggsControl repeating;
    int repeating_pad;
    int ticks_to_repeat;
} EggsMenuQueue;

void eggs_menu_queue_press(EggsMenuQueue *queue, int pad, EggsControl control, bool shifted);
void eggs_menu_queue_repeat(EggsMenuQueue *queue, EggsControl key, bool shifted);

/* With EGGS_CONTROL_NONE, whatever the pad held. */
void eggs_menu_queue_release(EggsMenuQueue *queue, int pad, EggsControl control);
void eggs_menu_queue_text(EggsMenuQueue *queue, const char *text);

/* Moves the oldest stroke into the frame. One that may change a menu's page is followed by a rest:
 * a page has no widgets to take a key until a tick has declared them. */
void eggs_menu_queue_tick(EggsMenuQueue *queue, EggsInputFrame *frame);

#endif
