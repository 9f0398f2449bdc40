/* Inside a menu. A tick first routes the input through the widgets that the tick before declared,
 * which are the ones that the player saw, and then declares them anew. */
#ifndef EGGS_UI_PRIVATE_UI_H
#define EGGS_UI_PRIVATE_UI_H

#include "core/array.h"
#include "core/buffer.h"
#include "eggs/ui.h"

#define EGGS_UI_NONE (-1)
#define EGGS_SCROLL_BAR_WIDTH 22.0f

/* Those from the button on take input. */
typedef enum EggsWidgetKind {
    EGGS_WIDGET_SPACE,
    EGGS_WIDGET_PANEL,
    EGGS_WIDGET_TITLE,
    EGGS_WIDGET_LABEL,
    EGGS_WIDGET_PARAGRAPH,
    EGGS_WIDGET_IMAGE,
    EGGS_WIDGET_BAR,
    EGGS_WIDGET_SCROLL,
    EGGS_WIDGET_BUTTON,
    EGGS_WIDGET_ITEM,
    EGGS_WIDGET_TOGGLE,
    EGGS_WIDGET_SLIDER,
    EGGS_WIDGET_CHOICE,
    EGGS_WIDGET_FIELD
} EggsWidgetKind;

typedef struct EggsWidget {
    EggsWidgetKind kind;
    EggsRect rect;
    int number; /* among those that take input, or none */
    int panel, row;
    int scroll; /* the one that it is in, or is; or none */
    bool enabled;
    EggsTone tone;
    EggsAlign align;
    size_t label, value; /* places in the menu's text */
    float fraction;
    bool on;   /* a toggle; the selected item; a framed panel; a list's scroll */
    bool dims; /* a panel */
    EggsPicture picture;
} EggsWidget;

/* Kept from tick to tick, by the order of declaring. */
typedef struct EggsScroll {
    int widget;
    float content_height;
    float offset, target;
    bool started;
} EggsScroll;

/* What is kept of a widget that takes input, by its number. */
typedef struct EggsWidgetState {
    int widget;
    float glow;  /* eases to 1 while it has the focus */
    float shown; /* eases to its fraction */
    bool started;
} EggsWidgetState;

/* Where the next widget goes. Until the panel ends, its top left corner is (0, 0). */
typedef struct EggsUiPen {
    EggsPanel panel;
    int panel_widget; /* or none */
    int scroll;       /* or none */
    int scroll_rows;
    float left, width, y, gap;
    float shares[EGGS_UI_MAX_COLUMNS];
    int columns, column;
    float column_x, row_height;
    int row;
    EggsTone tone;
    bool enabled;
} EggsUiPen;

/* What this tick's input asks of the widget with the focus. */
typedef struct EggsUiOrders {
    int number; /* or none */
    bool press;
    int step; /* -1, 0 or 1 */
    bool drag;
    float drag_fraction;
    bool edit; /* the frame's keys and text are a text field's */
} EggsUiOrders;

struct EggsUi {
    EggsContent *content;
    EggsAsset theme_asset;
    EggsTheme plain_theme;
    EggsCanvas canvas;
    float units;   /* menu units to one of the canvas */
    EggsVec2 size; /* of the canvas, in menu units */

    EGGS_ARRAY(EggsWidget) widgets;
    EGGS_ARRAY(EggsWidgetState) states;
    EGGS_ARRAY(EggsScroll) scrolls;
    EggsBuffer text;
    EggsUiPen pen;

    EggsInputFrame input;
    EggsUiOrders orders;
    EggsUiFeedback feedback;
    int focus, hover, held; /* numbers, or none */
    int held_scroll;
    bool dragging, reveal_focus, wants_reset;

    size_t caret; /* in the text field with the focus */
    bool spelling;
    unsigned caret_ticks; /* since it last moved */
};

/* theme.c */
EggsTheme eggs_theme_plain(void);
EggsAsset eggs_theme_load(EggsContent *content, const char *reference, EggsError *error);
const EggsTheme *eggs_theme_get(const EggsContent *content, EggsAsset asset);

/* ui.c */
void eggs_ui_move_focus(EggsUi *ui, int number);
size_t eggs_ui_keep_text(EggsUi *ui, const char *text);

/* layout.c. The widget moves when the next one is added. */
EggsWidget *eggs_ui_add(EggsUi *ui, EggsWidgetKind kind, const char *label, float height);
void eggs_ui_begin_list(EggsUi *ui, int rows);

/* The part of a widget beside its label, and the part of a slider that its knob runs along. */
EggsRect eggs_widget_control(const EggsUi *ui, const EggsWidget *widget);
EggsRect eggs_widget_track(const EggsUi *ui, const EggsWidget *widget);

/* pointer.c and navigation.c */
void eggs_ui_route_pointer(EggsUi *ui);
void eggs_ui_route_keys(EggsUi *ui);

static inline const char *eggs_ui_text(const EggsUi *ui, size_t place) {
    return ui->text.bytes + place;
}

static inline const EggsWidget *eggs_ui_numbered(const EggsUi *ui, int number) {
    bool exists = number >= 0 && number < ui->states.count;
    return exists ? &ui->widgets.items[ui->states.items[number].widget] : NULL;
}

/* What the input asks of this widget: nothing, unless it is the one that was meant. */
static inline EggsUiOrders eggs_ui_orders_for(const EggsUi *ui, const EggsWidget *widget) {
    return widget->enabled && widget->number == ui->orders.number ? ui->orders : (EggsUiOrders){0};
}

#endif
