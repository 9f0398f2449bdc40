/* Widgets stand in panels, one under another, and panels are placed by anchors. Sizes are in menu
 * units: the canvas is 720 of them high, or 960 wide if that makes it larger. */
#ifndef EGGS_UI_LAYOUT_H
#define EGGS_UI_LAYOUT_H

#include "eggs/ui/ui.h"

EGGS_BEGIN_C

#define EGGS_UI_MAX_COLUMNS 8

typedef enum EggsAnchor {
    EGGS_ANCHOR_TOP_LEFT,
    EGGS_ANCHOR_TOP,
    EGGS_ANCHOR_TOP_RIGHT,
    EGGS_ANCHOR_LEFT,
    EGGS_ANCHOR_CENTER,
    EGGS_ANCHOR_RIGHT,
    EGGS_ANCHOR_BOTTOM_LEFT,
    EGGS_ANCHOR_BOTTOM,
    EGGS_ANCHOR_BOTTOM_RIGHT
} EggsAnchor;

/* A rectangle of this size at a corner, an edge or the middle of `within`. `inset` moves it away
 * from the edges that it is anchored to, and right or down where it is centred. Within
 * eggs_batch_bounds, this lays out a HUD. */
EggsRect eggs_anchor_place(EggsRect within, EggsAnchor anchor, EggsVec2 inset, EggsVec2 size);

/* A panel is as high as its widgets need. */
typedef struct EggsPanel {
    uint32_t from_defaults;
    EggsAnchor anchor; /* on the canvas: EGGS_ANCHOR_CENTER */
    EggsVec2 inset;
    float width; /* 480 */
    bool framed; /* true; without its frame and padding, only the widgets show */
    bool dims;   /* darkens all that was drawn before it, as a dialog does: false */
} EggsPanel;

EggsPanel eggs_panel_defaults(void);

/* NULL is the default panel. Panels do not nest. */
void eggs_ui_begin_panel(EggsUi *ui, const EggsPanel *panel);
void eggs_ui_end_panel(EggsUi *ui);

/* Puts the next `count` widgets side by side, with widths in proportion to `shares`, or equal ones
 * if that is NULL. */
void eggs_ui_columns(EggsUi *ui, int count, const float *shares);

/* The widgets between these show through a window that is at most `rows` rows high. It scrolls with
 * the wheel, its bar and the focus. They do not nest, hold a list, or stand in columns. */
void eggs_ui_begin_scroll(EggsUi *ui, int rows);
void eggs_ui_end_scroll(EggsUi *ui);

/* Leaves room, and returns a number for eggs_ui_space_rect. */
int eggs_ui_space(EggsUi *ui, float height);

/* Where that room is on the canvas once its panel has ended, so that a game can draw in it. */
EggsRect eggs_ui_space_rect(const EggsUi *ui, int space);

EGGS_END_C

#endif
