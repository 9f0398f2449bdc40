/* What keys and pads ask of a menu. */
#include "ui/ui.h"

/* Makes any step in rows outweigh any distance across. */
static const double ROW_COST = 1e6;

static double middle(const EggsWidget *widget) {
    return widget->rect.x + widget->rect.width / 2;
}

/* What it costs to go from one widget to another in a direction; infinite if it lies elsewhere. */
typedef double Cost(const EggsUi *ui, const EggsWidget *from, const EggsWidget *to, int direction);

static int steps_round(int from, int to, int direction, int count) {
    return (((to - from) * direction) % count + count) % count;
}

/* By rows and not by places, because scrolling hides some rows behind others. It goes round. */
static double cost_down(const EggsUi *ui, const EggsWidget *from, const EggsWidget *to,
                        int direction) {
    int rows = steps_round(from->row, to->row, direction, ui->pen.row + 1);
    return rows == 0 ? INFINITY : rows * ROW_COST + fabs(middle(to) - middle(from));
}

static double cost_across(const EggsUi *ui, const EggsWidget *from, const EggsWidget *to,
                          int direction) {
    (void)ui;
    double ahead = (middle(to) - middle(from)) * direction;
    if (to->row == from->row) {
        return ahead > 0 ? ahead : INFINITY;
    }
    bool beside = to->panel != from->panel && ahead > from->rect.width / 2;
    return beside ? ROW_COST + ahead + fabsf(to->rect.y - from->rect.y) : INFINITY;
}

/* A whole list counts as one stop. */
static double cost_in_order(const EggsUi *ui, const EggsWidget *from, const EggsWidget *to,
                            int direction) {
    bool same_list = from->kind == EGGS_WIDGET_ITEM && to->scroll == from->scroll;
    int steps = steps_round(from->number, to->number, direction, ui->states.count);
    if (same_list || steps == 0) {
        return INFINITY;
    }
    return steps;
}

static double cost_to_end(const EggsUi *ui, const EggsWidget *from, const EggsWidget *to,
                          int direction) {
    (void)ui;
    bool within = from->scroll == EGGS_UI_NONE || to->scroll == from->scroll;
    return within ? (double)(-to->number * direction) : INFINITY;
}

static void go(EggsUi *ui, const EggsWidget *from, Cost *cost_of, int direction) {
    if (direction == 0) {
        return;
    }
    int best = EGGS_UI_NONE;
    double least = INFINITY;
    for (int number = 0; number < ui->states.count; number++) {
        const EggsWidget *to = eggs_ui_numbered(ui, number);
        double cost = to->enabled ? cost_of(ui, from, to, direction) : INFINITY;
        if (cost < least) {
            least = cost;
            best = number;
        }
    }
    eggs_ui_move_focus(ui, best);
}

static int direction_of(const EggsUi *ui, EggsMenuAction back, EggsMenuAction on) {
    return eggs_menu_pressed(&ui->input, on) - eggs_menu_pressed(&ui->input, back);
}

void eggs_ui_route_keys(EggsUi *ui) {
    const EggsWidget *focus = eggs_ui_numbered(ui, ui->focus);
    if (!focus || ui->orders.number != EGGS_UI_NONE || !(ui->input.menu || ui->input.text[0])) {
        return;
    }
    ui->hover = EGGS_UI_NONE;
    ui->reveal_focus = true;
    bool field = focus->kind == EGGS_WIDGET_FIELD;
    int across = direction_of(ui, EGGS_MENU_LEFT, EGGS_MENU_RIGHT);
    ui->orders = (EggsUiOrders){ui->focus, .edit = field,
                                .press = eggs_menu_pressed(&ui->input, EGGS_MENU_ACCEPT)};
    if (field && (ui->input.text[0] || ui->spelling)) {
        return;
    }
    if (focus->kind >= EGGS_WIDGET_TOGGLE) {
        ui->orders.step = across;
    } else {
        go(ui, focus, cost_across, across);
    }
    go(ui, focus, cost_down, direction_of(ui, EGGS_MENU_UP, EGGS_MENU_DOWN));
    go(ui, focus, cost_in_order, direction_of(ui, EGGS_MENU_PREVIOUS, EGGS_MENU_NEXT));
    if (!field) {
        go(ui, focus, cost_to_end, direction_of(ui, EGGS_MENU_HOME, EGGS_MENU_END));
    }
    if (ui->focus != focus->number) {
        ui->orders.number = EGGS_UI_NONE;
    }
}
