/* What the mouse asks of a menu. A click is a press and a release on the same widget. */
#include "ui/ui.h"

static const float WHEEL_ROWS = 1.5f;

/* The share of a choice's control, from its left, in which a click goes back. */
static const float BACK_ARROW_SHARE = 0.3f;

static bool holds(EggsRect rect, EggsVec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static EggsRect window_of(const EggsUi *ui, int scroll) {
    return ui->widgets.items[ui->scrolls.items[scroll].widget].rect;
}

/* What takes input there, or a framed panel, which hides what lies under it; or NULL. */
static const EggsWidget *widget_at(const EggsUi *ui, EggsVec2 point) {
    for (int index = ui->widgets.count - 1; index >= 0; index--) {
        const EggsWidget *widget = &ui->widgets.items[index];
        bool hidden =
            widget->scroll != EGGS_UI_NONE && !holds(window_of(ui, widget->scroll), point);
        if (hidden || !holds(widget->rect, point)) {
            continue;
        }
        if (widget->number != EGGS_UI_NONE || (widget->kind == EGGS_WIDGET_PANEL && widget->on)) {
            return widget;
        }
    }
    return NULL;
}

static int number_at(const EggsUi *ui, EggsVec2 point) {
    const EggsWidget *widget = widget_at(ui, point);
    return widget && widget->enabled ? widget->number : EGGS_UI_NONE;
}

bool eggs_ui_covers(const EggsUi *ui, EggsVec2 point) {
    return widget_at(ui, eggs_vec2_scale(point, ui->units)) != NULL;
}

static void route_to_scroll(EggsUi *ui, int index, EggsVec2 point) {
    EggsScroll *scroll = &ui->scrolls.items[index];
    EggsRect window = window_of(ui, index);
    if (holds(window, point) || ui->scrolls.count == 1) {
        scroll->target -= (float)ui->input.wheel * WHEEL_ROWS * eggs_ui_theme(ui)->row_height;
    }
    bool on_bar = holds(window, point) && scroll->content_height > window.height &&
                  point.x >= window.x + window.width - EGGS_SCROLL_BAR_WIDTH;
    if (on_bar && eggs_pointer_pressed(&ui->input)) {
        ui->held_scroll = index;
    }
    if (ui->held_scroll == index && window.height > 0) {
        scroll->target =
            (point.y - window.y) / window.height * scroll->content_height - window.height / 2;
    }
}

/* Typing must not be disturbed by a nudge of the mouse, so only a click enters or leaves a field.
 */
static void follow_pointer(EggsUi *ui) {
    const EggsWidget *under = eggs_ui_numbered(ui, ui->hover);
    const EggsWidget *focus = eggs_ui_numbered(ui, ui->focus);
    if (!under) {
        return;
    }
    bool typing = under->kind == EGGS_WIDGET_FIELD || (focus && focus->kind == EGGS_WIDGET_FIELD);
    if (eggs_pointer_pressed(&ui->input) || (!typing && !ui->input.pointer_held)) {
        eggs_ui_move_focus(ui, ui->hover);
        ui->reveal_focus = false;
    }
}

static void route_to_held(EggsUi *ui, const EggsWidget *held, EggsVec2 point) {
    EggsRect control = eggs_widget_control(ui, held);
    bool clicked = eggs_pointer_released(&ui->input) && ui->hover == ui->held;
    if (held->kind == EGGS_WIDGET_SLIDER) {
        ui->dragging = eggs_pointer_pressed(&ui->input) ? holds(control, point) : ui->dragging;
        EggsRect track = eggs_widget_track(ui, held);
        ui->orders = (EggsUiOrders){ui->held, .drag = ui->dragging,
                                    .drag_fraction = (point.x - track.x) / track.width};
    } else if (clicked && held->kind == EGGS_WIDGET_CHOICE) {
        control.width *= BACK_ARROW_SHARE;
        ui->orders = (EggsUiOrders){ui->held, .step = holds(control, point) ? -1 : 1};
    } else if (clicked && held->kind != EGGS_WIDGET_FIELD) {
        ui->orders = (EggsUiOrders){ui->held, .press = true};
    }
}

void eggs_ui_route_pointer(EggsUi *ui) {
    const EggsInputFrame *input = &ui->input;
    EggsVec2 point = eggs_vec2_scale(input->pointer, ui->units);
    bool pressed = eggs_pointer_pressed(input);
    if (input->pointer_moved || input->wheel || pressed || eggs_pointer_released(input)) {
        ui->hover = number_at(ui, point);
        follow_pointer(ui);
    }
    if (!input->pointer_before) {
        ui->held = pressed ? ui->hover : EGGS_UI_NONE;
        ui->held_scroll = EGGS_UI_NONE;
    }
    for (int scroll = 0; scroll < ui->scrolls.count; scroll++) {
        route_to_scroll(ui, scroll, point);
    }
    const EggsWidget *held = eggs_ui_numbered(ui, ui->held);
    if (held) {
        route_to_held(ui, held, point);
    }
    if (!input->pointer_held) {
        ui->held = ui->held_scroll = EGGS_UI_NONE;
    }
}
