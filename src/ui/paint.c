#include "ui/paint.h"

static const float BORDER_WIDTH = 2;
static const float SHRINK_STEP = 0.92f;
static const float LEAST_TEXT_SHARE = 0.45f;

EggsRect eggs_paint_inset(EggsRect rect, float across, float down) {
    return (EggsRect){rect.x + across, rect.y + down, rect.width - 2 * across,
                      rect.height - 2 * down};
}

static EggsRoundRect shape_of(EggsRect rect, float radius, EggsColor color) {
    EggsRoundRect shape = eggs_round_rect_defaults();
    shape.rect = rect;
    shape.radius = radius;
    shape.color = color;
    return shape;
}

static void add_if_seen(const EggsUiPaint *paint, const EggsRoundRect *shape) {
    if (shape->color.a * UINT8_MAX >= 1) {
        eggs_batch_add_round_rect(paint->batch, shape);
    }
}

void eggs_paint_fill(const EggsUiPaint *paint, EggsRect rect, float radius, EggsColor color,
                     float shade) {
    EggsRoundRect shape = shape_of(rect, radius, color);
    shape.shade = shade;
    add_if_seen(paint, &shape);
}

void eggs_paint_border(const EggsUiPaint *paint, EggsRect rect, float radius, EggsColor color) {
    EggsRoundRect shape = shape_of(rect, radius, color);
    shape.border = BORDER_WIDTH;
    add_if_seen(paint, &shape);
}

void eggs_paint_shadow(const EggsUiPaint *paint, EggsRect rect, float radius, float blur) {
    rect.y += blur / 4;
    EggsRoundRect shape = shape_of(rect, radius + blur / 4, paint->theme->shadow);
    shape.blur = blur;
    add_if_seen(paint, &shape);
}

void eggs_paint_clip(const EggsUiPaint *paint, EggsRect rect) {
    float units = paint->ui->units;
    eggs_batch_clip(paint->batch, (EggsRect){rect.x / units, rect.y / units, rect.width / units,
                                             rect.height / units});
}

EggsTextStyle eggs_paint_style(const EggsUiPaint *paint, EggsColor color, EggsAlign align) {
    EggsTextStyle style = eggs_text_style_defaults();
    style.font = paint->theme->font;
    style.size = paint->theme->text_size;
    style.color = color;
    style.align = align;
    style.vertical_align = EGGS_ALIGN_CENTER;
    return style;
}

/* Returns false if the text does not fit even at the smallest size that can be read. */
static bool shrink_to_fit(const EggsUiPaint *paint, const char *text, EggsRect rect,
                          EggsTextStyle *style) {
    float least = style->size * LEAST_TEXT_SHARE;
    for (;;) {
        EggsVec2 size = eggs_batch_measure_text(paint->batch, text, style);
        if (size.x <= rect.width + 1 && size.y <= rect.height + style->size / 4) {
            return true;
        }
        if (style->size * SHRINK_STEP < least) {
            return false;
        }
        style->size *= SHRINK_STEP;
    }
}

void eggs_paint_text(const EggsUiPaint *paint, const char *text, EggsRect rect,
                     EggsTextStyle style) {
    if (!*text) {
        return;
    }
    eggs_batch_save(paint->batch);
    if (!shrink_to_fit(paint, text, rect, &style)) {
        eggs_paint_clip(paint, rect);
        style.align = EGGS_ALIGN_START;
    }
    EggsVec2 position = {rect.x + rect.width * (float)style.align / 2,
                         rect.y + rect.height * (float)style.vertical_align / 2};
    eggs_batch_add_text(paint->batch, text, position, &style);
    eggs_batch_restore(paint->batch);
}

EggsColor eggs_paint_tone(const EggsUiPaint *paint, const EggsWidget *widget) {
    const EggsTheme *theme = paint->theme;
    switch (widget->tone) {
    case EGGS_TONE_DIM:
        return theme->dim_text;
    case EGGS_TONE_ACCENT:
        return theme->accent;
    case EGGS_TONE_WARNING:
        return theme->warning;
    default:
        return theme->text;
    }
}
