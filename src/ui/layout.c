#include "core/check.h"
#include "ui/ui.h"

static const float SCROLL_EASING = 0.4f;
static const float CONTROL_SHARE = 0.56f;    /* of a widget that has a label */
static const float SLIDER_NUMBER_EMS = 3.4f; /* the room for a slider's value */

static float along(float start, float room, int place, float inset) {
    return start + room * (float)place / 2 + (place == 2 ? -inset : inset);
}

EggsRect eggs_anchor_place(EggsRect within, EggsAnchor anchor, EggsVec2 inset, EggsVec2 size) {
    return (EggsRect){along(within.x, within.width - size.x, (int)anchor % 3, inset.x),
                      along(within.y, within.height - size.y, (int)anchor / 3, inset.y), size.x,
                      size.y};
}

EggsPanel eggs_panel_defaults(void) {
    return (EggsPanel){.from_defaults = EGGS_FROM_DEFAULTS,
                       .anchor = EGGS_ANCHOR_CENTER,
                       .width = 480,
                       .framed = true};
}

/* The row's widgets are the last ones, and are centred on the tallest. */
static void end_row(EggsUi *ui) {
    EggsUiPen *pen = &ui->pen;
    for (int index = ui->widgets.count - pen->column; index < ui->widgets.count; index++) {
        EggsRect *rect = &ui->widgets.items[index].rect;
        rect->y += (pen->row_height - rect->height) / 2;
    }
    if (pen->column > 0) {
        pen->y += pen->row_height + pen->gap;
        pen->row++;
    }
    pen->columns = 0;
    pen->column = 0;
    pen->column_x = 0;
    pen->row_height = 0;
}

static void place_widget(EggsUi *ui, EggsWidget *widget, float height) {
    EggsUiPen *pen = &ui->pen;
    float width = pen->width;
    if (pen->columns > 0) {
        width = (width - pen->gap * (float)(pen->columns - 1)) * pen->shares[pen->column];
    }
    widget->rect = (EggsRect){pen->left + pen->column_x, pen->y, width, height};
    pen->column_x += width + pen->gap;
    pen->row_height = eggs_max(pen->row_height, height);
    if (++pen->column >= pen->columns) {
        end_row(ui);
    }
}

static EggsWidget *add_unplaced(EggsUi *ui, EggsWidgetKind kind) {
    const EggsUiPen *pen = &ui->pen;
    EGGS_CHECK(pen->panel_widget != EGGS_UI_NONE, "a widget must be in a panel");
    EggsWidget *widget = EGGS_ARRAY_ADD(&ui->widgets);
    *widget = (EggsWidget){.kind = kind,
                           .number = EGGS_UI_NONE,
                           .panel = pen->panel_widget,
                           .row = pen->row,
                           .scroll = pen->scroll,
                           .enabled = pen->enabled,
                           .tone = pen->tone};
    return widget;
}

EggsWidget *eggs_ui_add(EggsUi *ui, EggsWidgetKind kind, const char *label, float height) {
    EggsWidget *widget = add_unplaced(ui, kind);
    place_widget(ui, widget, eggs_max(height, 0));
    widget->label = eggs_ui_keep_text(ui, label);
    if (kind >= EGGS_WIDGET_BUTTON) {
        EGGS_ARRAY_RESERVE(&ui->states, ui->states.count + 1);
        widget->number = ui->states.count++;
        ui->states.items[widget->number].widget = ui->widgets.count - 1;
    }
    return widget;
}

static float panel_padding(const EggsUi *ui) {
    return ui->pen.panel.framed ? eggs_ui_theme(ui)->padding : 0;
}

void eggs_ui_begin_panel(EggsUi *ui, const EggsPanel *panel) {
    EggsUiPen *pen = &ui->pen;
    EGGS_CHECK(pen->panel_widget == EGGS_UI_NONE, "panels do not nest");
    *pen = (EggsUiPen){.panel = panel ? *panel : eggs_panel_defaults(),
                       .panel_widget = ui->widgets.count,
                       .scroll = EGGS_UI_NONE,
                       .gap = eggs_ui_theme(ui)->gap,
                       .row = pen->row,
                       .enabled = true};
    EGGS_CHECK_DEFAULTS(&pen->panel);
    pen->left = pen->y = panel_padding(ui);
    pen->width = pen->panel.width - 2 * pen->left;
    EggsWidget *widget = add_unplaced(ui, EGGS_WIDGET_PANEL);
    widget->on = pen->panel.framed;
    widget->dims = pen->panel.dims;
}

static void move_widgets(EggsUi *ui, int first, float right, float down) {
    for (int index = first; index < ui->widgets.count; index++) {
        ui->widgets.items[index].rect.x += right;
        ui->widgets.items[index].rect.y += down;
    }
}

void eggs_ui_end_panel(EggsUi *ui) {
    EggsUiPen *pen = &ui->pen;
    EGGS_CHECK(pen->panel_widget != EGGS_UI_NONE, "no panel was begun");
    EGGS_CHECK(pen->scroll == EGGS_UI_NONE, "a scroll was not ended");
    end_row(ui);
    EggsVec2 size = {pen->panel.width, pen->y - pen->gap + panel_padding(ui)};
    EggsRect rect = eggs_anchor_place((EggsRect){0, 0, ui->size.x, ui->size.y}, pen->panel.anchor,
                                      pen->panel.inset, size);
    move_widgets(ui, pen->panel_widget, rect.x, rect.y);
    ui->widgets.items[pen->panel_widget].rect = rect;
    pen->panel_widget = EGGS_UI_NONE;
}

void eggs_ui_columns(EggsUi *ui, int count, const float *shares) {
    EGGS_CHECK(count > 0 && count <= EGGS_UI_MAX_COLUMNS, "there are too many columns, or none");
    EggsUiPen *pen = &ui->pen;
    end_row(ui);
    pen->columns = count;
    float total = 0;
    for (int column = 0; column < count; column++) {
        total += shares ? shares[column] : 1;
    }
    for (int column = 0; column < count; column++) {
        pen->shares[column] = (shares ? shares[column] : 1) / total;
    }
}

void eggs_ui_begin_scroll(EggsUi *ui, int rows) {
    EggsUiPen *pen = &ui->pen;
    EGGS_CHECK(pen->scroll == EGGS_UI_NONE, "scrolls and lists do not nest");
    end_row(ui);
    EGGS_ARRAY_RESERVE(&ui->scrolls, ui->scrolls.count + 1);
    pen->scroll = ui->scrolls.count++;
    pen->scroll_rows = rows > 1 ? rows : 1;
    ui->scrolls.items[pen->scroll].widget = ui->widgets.count;
    add_unplaced(ui, EGGS_WIDGET_SCROLL)->rect = (EggsRect){pen->left, pen->y, pen->width, 0};
}

void eggs_ui_begin_list(EggsUi *ui, int rows) {
    eggs_ui_begin_scroll(ui, rows);
    ui->widgets.items[ui->widgets.count - 1].on = true;
    ui->pen.gap = 0;
}

static void narrow_for_bar(EggsUi *ui, int first, EggsRect window) {
    float share = (window.width - EGGS_SCROLL_BAR_WIDTH) / window.width;
    for (int index = first; index < ui->widgets.count; index++) {
        EggsRect *rect = &ui->widgets.items[index].rect;
        rect->x = window.x + (rect->x - window.x) * share;
        rect->width *= share;
    }
}

static void settle_scroll(EggsUi *ui, EggsScroll *scroll, EggsRect window) {
    const EggsWidget *focus = eggs_ui_numbered(ui, ui->focus);
    if (ui->reveal_focus && focus && focus->scroll == ui->pen.scroll) {
        /* Some of the next row shows too, so that the player sees that there is more. */
        float margin = eggs_clamp((window.height - focus->rect.height) / 2, 0, focus->rect.height);
        float top = focus->rect.y - window.y;
        scroll->target = eggs_clamp(
            scroll->target, top + focus->rect.height + margin - window.height, top - margin);
        ui->reveal_focus = false;
    }
    float most = eggs_max(scroll->content_height - window.height, 0);
    scroll->target = eggs_clamp(scroll->target, 0, most);
    bool arrives = !scroll->started || fabsf(scroll->target - scroll->offset) < 1;
    scroll->offset = arrives
                         ? scroll->target
                         : eggs_min(eggs_lerp(scroll->offset, scroll->target, SCROLL_EASING), most);
    scroll->started = true;
}

void eggs_ui_end_scroll(EggsUi *ui) {
    EggsUiPen *pen = &ui->pen;
    EGGS_CHECK(pen->panel_widget != EGGS_UI_NONE && pen->scroll != EGGS_UI_NONE,
               "no scroll was begun");
    end_row(ui);
    const EggsTheme *theme = eggs_ui_theme(ui);
    EggsScroll *scroll = &ui->scrolls.items[pen->scroll];
    EggsWidget *window = &ui->widgets.items[scroll->widget];
    float most = (float)pen->scroll_rows * (theme->row_height + pen->gap) - pen->gap;
    scroll->content_height = eggs_max(pen->y - pen->gap - window->rect.y, 0);
    window->rect.height = window->on ? most : eggs_min(most, scroll->content_height);
    if (scroll->content_height > window->rect.height + 1) {
        narrow_for_bar(ui, scroll->widget + 1, window->rect);
    } else {
        scroll->content_height = window->rect.height;
    }
    settle_scroll(ui, scroll, window->rect);
    move_widgets(ui, scroll->widget + 1, 0, -scroll->offset);

    pen->gap = theme->gap;
    pen->y = window->rect.y + window->rect.height + pen->gap;
    pen->scroll = EGGS_UI_NONE;
}

int eggs_ui_space(EggsUi *ui, float height) {
    eggs_ui_add(ui, EGGS_WIDGET_SPACE, "", height);
    return ui->widgets.count - 1;
}

EggsRect eggs_ui_space_rect(const EggsUi *ui, int space) {
    if (space < 0 || space >= ui->widgets.count) {
        return (EggsRect){0};
    }
    EggsRect rect = ui->widgets.items[space].rect;
    return (EggsRect){rect.x / ui->units, rect.y / ui->units, rect.width / ui->units,
                      rect.height / ui->units};
}

EggsRect eggs_widget_control(const EggsUi *ui, const EggsWidget *widget) {
    EggsRect rect = widget->rect;
    if (*eggs_ui_text(ui, widget->label)) {
        rect.x += rect.width * (1 - CONTROL_SHARE);
        rect.width *= CONTROL_SHARE;
    }
    return rect;
}

EggsRect eggs_widget_track(const EggsUi *ui, const EggsWidget *widget) {
    EggsRect rect = eggs_widget_control(ui, widget);
    rect.x += rect.height / 2;
    rect.width =
        eggs_max(rect.width - rect.height - SLIDER_NUMBER_EMS * eggs_ui_theme(ui)->text_size, 1);
    return rect;
}
