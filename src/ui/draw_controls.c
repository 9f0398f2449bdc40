/* Draws the widgets that take input. Their parts are sized as shares of the row's height. */
#include "core/text.h"
#include "ui/paint.h"

static const float TEXT_MARGIN = 0.36f;
static const float HOVER_GLOW = 0.12f;
static const float BUTTON_SHADE = 0.1f;
static const float BUTTON_SHADOW_BLUR = 10;
static const float PRESS_DEPTH = 2;
static const float STROKE_WIDTH = 3;

enum { BLINK_TICKS = 32, CARET_TEXT_BYTES = 1024 };

static const EggsWidgetState *state_of(const EggsUiPaint *paint, const EggsWidget *widget) {
    return &paint->ui->states.items[widget->number];
}

static float glow_of(const EggsUiPaint *paint, const EggsWidget *widget) {
    return eggs_max(state_of(paint, widget)->glow,
                    paint->ui->hover == widget->number ? HOVER_GLOW : 0);
}

static EggsRect within_margins(EggsRect rect) {
    return eggs_paint_inset(rect, rect.height * TEXT_MARGIN, 0);
}

static void draw_button(const EggsUiPaint *paint, const EggsWidget *widget) {
    const EggsTheme *theme = paint->theme;
    float glow = glow_of(paint, widget);
    EggsRect rect = widget->rect;
    if (paint->ui->held == widget->number && paint->ui->hover == widget->number) {
        rect = eggs_paint_inset(rect, PRESS_DEPTH, PRESS_DEPTH);
    } else if (widget->enabled) {
        eggs_paint_shadow(paint, rect, theme->radius, BUTTON_SHADOW_BLUR);
    }
    eggs_paint_fill(paint, rect, theme->radius,
                    eggs_color_lerp(theme->control, theme->accent, glow), BUTTON_SHADE);
    EggsColor color = eggs_color_lerp(eggs_paint_tone(paint, widget), theme->accent_text, glow);
    EggsTextStyle style = eggs_paint_style(paint, color, EGGS_ALIGN_CENTER);
    style.bold = !style.font.generation;
    eggs_paint_text(paint, eggs_ui_text(paint->ui, widget->label), within_margins(widget->rect),
                    style);
}

static void draw_item(const EggsUiPaint *paint, const EggsWidget *widget) {
    const EggsTheme *theme = paint->theme;
    EggsRect rect = eggs_paint_inset(widget->rect, STROKE_WIDTH, STROKE_WIDTH);
    float radius = theme->radius - STROKE_WIDTH;
    EggsColor color = eggs_paint_tone(paint, widget);
    if (widget->on) {
        eggs_paint_fill(paint, rect, radius, theme->control, 0);
        color = theme->title;
    }
    eggs_paint_border(paint, rect, radius, eggs_color_fade(theme->accent, glow_of(paint, widget)));
    eggs_paint_text(paint, eggs_ui_text(paint->ui, widget->label), within_margins(widget->rect),
                    eggs_paint_style(paint, color, EGGS_ALIGN_START));
}

/* The plate and the label of a widget with a value. The label stops at `label_end`. */
static void draw_row(const EggsUiPaint *paint, const EggsWidget *widget, float label_end) {
    const EggsTheme *theme = paint->theme;
    float glow = glow_of(paint, widget);
    eggs_paint_fill(paint, widget->rect, theme->radius,
                    eggs_color_fade(theme->control, eggs_lerp(0.55f, 1, glow)), 0);
    eggs_paint_border(paint, widget->rect, theme->radius, eggs_color_fade(theme->accent, glow));
    EggsRect label = within_margins(widget->rect);
    label.width = label_end - label.x;
    eggs_paint_text(paint, eggs_ui_text(paint->ui, widget->label), label,
                    eggs_paint_style(paint, eggs_paint_tone(paint, widget), EGGS_ALIGN_START));
}

static void draw_knob(const EggsUiPaint *paint, EggsVec2 center, float radius) {
    EggsRect rect = {center.x - radius, center.y - radius, 2 * radius, 2 * radius};
    eggs_paint_shadow(paint, rect, radius, radius / 2);
    eggs_paint_fill(paint, rect, radius, eggs_color(1, 1, 1, 1), BUTTON_SHADE);
}

static void draw_toggle(const EggsUiPaint *paint, const EggsWidget *widget) {
    float shown = state_of(paint, widget)->shown;
    float height = widget->rect.height * 0.6f;
    EggsRect pill = eggs_anchor_place(within_margins(widget->rect), EGGS_ANCHOR_RIGHT,
                                      eggs_vec2(0, 0), eggs_vec2(height * 1.9f, height));
    draw_row(paint, widget, pill.x - paint->theme->gap);
    eggs_paint_fill(paint, pill, height,
                    eggs_color_lerp(paint->theme->well, paint->theme->accent, shown), 0);
    EggsVec2 knob = {pill.x + height / 2 + (pill.width - height) * shown, pill.y + height / 2};
    draw_knob(paint, knob, height / 2 - STROKE_WIDTH);
}

static void draw_slider(const EggsUiPaint *paint, const EggsWidget *widget) {
    const EggsTheme *theme = paint->theme;
    EggsRect control = eggs_widget_control(paint->ui, widget);
    float height = control.height;
    draw_row(paint, widget, control.x);

    EggsRect track = eggs_paint_inset(eggs_widget_track(paint->ui, widget), 0, height * 0.41f);
    EggsRect filled = track;
    filled.width *= state_of(paint, widget)->shown;
    eggs_paint_fill(paint, track, height, theme->well, 0);
    eggs_paint_fill(paint, filled, height, theme->accent, 0);
    draw_knob(paint, eggs_vec2(filled.x + filled.width, control.y + height / 2), height * 0.23f);

    EggsRect number = within_margins(control);
    float start = track.x + track.width + height / 3;
    number = (EggsRect){start, number.y, number.x + number.width - start, height};
    eggs_paint_text(paint, eggs_ui_text(paint->ui, widget->value), number,
                    eggs_paint_style(paint, theme->text, EGGS_ALIGN_END));
}

/* `reach` is negative for one that points left. */
static void draw_arrow(const EggsUiPaint *paint, EggsVec2 tip, float reach, EggsColor color) {
    for (int side = -1; side <= 1; side += 2) {
        EggsVec2 end = {tip.x - reach, tip.y + reach * (float)side};
        eggs_batch_add_line(paint->batch, tip, end, STROKE_WIDTH, color);
    }
}

static void draw_choice(const EggsUiPaint *paint, const EggsWidget *widget) {
    const EggsTheme *theme = paint->theme;
    EggsRect control = eggs_widget_control(paint->ui, widget);
    draw_row(paint, widget, control.x);
    EggsRect inner = eggs_paint_inset(control, control.height * 0.45f, 0);
    EggsColor color = eggs_color_lerp(theme->dim_text, theme->accent, glow_of(paint, widget));
    float middle = inner.y + inner.height / 2;
    float reach = inner.height * 0.15f;
    draw_arrow(paint, eggs_vec2(inner.x, middle), -reach, color);
    draw_arrow(paint, eggs_vec2(inner.x + inner.width, middle), reach, color);
    eggs_paint_text(paint, eggs_ui_text(paint->ui, widget->value), within_margins(inner),
                    eggs_paint_style(paint, theme->text, EGGS_ALIGN_CENTER));
}

static float width_before(const EggsUiPaint *paint, const char *text, size_t place,
                          const EggsTextStyle *style) {
    char before[CARET_TEXT_BYTES];
    eggs_text_copy(before, place < sizeof before ? place + 1 : sizeof before, text);
    return eggs_batch_measure_text(paint->batch, before, style).x;
}

/* A blinking bar, or while spelling a block behind the letter that a pad changes. */
static void draw_caret(const EggsUiPaint *paint, EggsVec2 place, float size) {
    EggsRect caret = {place.x - 1, place.y - size * 0.6f, 2, size * 1.2f};
    if (paint->ui->spelling) {
        caret.width = size * 0.8f;
        eggs_paint_fill(paint, caret, STROKE_WIDTH, eggs_color_fade(paint->theme->accent, 0.5f), 0);
    } else if (paint->ui->caret_ticks / BLINK_TICKS % 2 == 0) {
        eggs_paint_fill(paint, caret, 0, paint->theme->accent, 0);
    }
}

static void draw_field(const EggsUiPaint *paint, const EggsWidget *widget) {
    const EggsTheme *theme = paint->theme;
    EggsRect control = eggs_widget_control(paint->ui, widget);
    float rim = control.height / 8;
    EggsRect well = eggs_paint_inset(control, rim, rim);
    draw_row(paint, widget, control.x);
    eggs_paint_fill(paint, well, theme->radius - rim / 2, theme->well, 0);

    const char *text = eggs_ui_text(paint->ui, widget->value);
    EggsTextStyle style = eggs_paint_style(paint, theme->text, EGGS_ALIGN_START);
    EggsRect line = eggs_paint_inset(well, 2 * rim, 0);
    EggsVec2 start = {line.x, line.y + line.height / 2};
    eggs_paint_clip(paint, eggs_paint_inset(well, rim, 0));
    if (widget->number == paint->ui->focus && widget->enabled) {
        float caret = width_before(paint, text, paint->ui->caret, &style);
        start.x -= eggs_max(caret + style.size - line.width, 0);
        draw_caret(paint, eggs_vec2(start.x + caret, start.y), style.size);
    }
    eggs_batch_add_text(paint->batch, text, start, &style);
}

void eggs_paint_control(const EggsUiPaint *paint, const EggsWidget *widget) {
    static void (*const drawers[])(const EggsUiPaint *, const EggsWidget *) = {
        [EGGS_WIDGET_BUTTON] = draw_button, [EGGS_WIDGET_ITEM] = draw_item,
        [EGGS_WIDGET_TOGGLE] = draw_toggle, [EGGS_WIDGET_SLIDER] = draw_slider,
        [EGGS_WIDGET_CHOICE] = draw_choice, [EGGS_WIDGET_FIELD] = draw_field};
    drawers[widget->kind](paint, widget);
}
