/* A menu is declared afresh in each tick, and each widget says there and then what the player did:
 *
 *     eggs_ui_begin(ui, input);
 *     eggs_ui_begin_panel(ui, NULL);
 *     eggs_ui_title(ui, "Paused");
 *     if (eggs_ui_button(ui, "Resume")) { ... }
 *     eggs_ui_end_panel(ui);
 *     eggs_ui_end(ui);
 *
 * Drawing shows what the last tick declared. What a menu does depends on the input frame alone, not
 * on the window or on fonts, so menus replay and need no GPU. All text is copied. One thread at a
 * time. */
#ifndef EGGS_UI_UI_H
#define EGGS_UI_UI_H

#include "eggs/input/frame.h"
#include "eggs/sprite/batch.h"
#include "eggs/ui/theme.h"

EGGS_BEGIN_C

typedef struct EggsUi EggsUi;

typedef struct EggsUiDesc {
    uint32_t from_defaults;
    EggsContent *content; /* must outlive the menu; with NULL, the theme is the built-in one */
    const char *theme;    /* a file. NULL: the content's default.theme.xml, or else the built-in */
    EggsCanvas canvas;    /* the one that the input frame's pointer is measured on */
} EggsUiDesc;

EggsUiDesc eggs_ui_defaults(void);

/* NULL if the theme or its fonts cannot be loaded. */
EggsUi *eggs_ui_create(const EggsUiDesc *desc, EggsError *error);
void eggs_ui_destroy(EggsUi *ui);

/* Lasts until the content is next changed. */
const EggsTheme *eggs_ui_theme(const EggsUi *ui);

/* Go round a tick's panels. With NULL input, nobody presses anything. */
void eggs_ui_begin(EggsUi *ui, const EggsInputFrame *input);
void eggs_ui_end(EggsUi *ui);

/* Forgets the focus, the scrolling and any drag, from the next tick: for showing another page. */
void eggs_ui_reset(EggsUi *ui);

/* Widgets that take input are numbered from 0 in the order in which they are declared, disabled
 * ones and each item of a list included. One of them has the focus: at first, the first. */
int eggs_ui_focus(const EggsUi *ui);
void eggs_ui_set_focus(EggsUi *ui, int number);

/* Whether a control or a framed panel lies at this point of the canvas, so that a click there is
 * not for the world behind it. Do not call it inside a panel. */
bool eggs_ui_covers(const EggsUi *ui, EggsVec2 point);

typedef enum EggsUiFeedback {
    EGGS_UI_NOTHING,
    EGGS_UI_MOVED,   /* the focus */
    EGGS_UI_CHANGED, /* a value */
    EGGS_UI_PRESSED  /* a button, or an item of a list */
} EggsUiFeedback;

/* What happened in this tick, for playing a sound. */
EggsUiFeedback eggs_ui_feedback(const EggsUi *ui);

/* Adds the menu to the batch's current layer, and leaves the batch's settings as they were. What
 * was added before is its background. */
void eggs_ui_draw(const EggsUi *ui, EggsBatch *batch);

/* A bar in the theme's style, in the batch's current units: for HUDs. */
void eggs_ui_draw_bar(const EggsUi *ui, EggsBatch *batch, EggsRect rect, float fraction,
                      EggsColor color);

EGGS_END_C

#endif
