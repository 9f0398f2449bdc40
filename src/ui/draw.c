/* Draws panels, and the widgets that only show something. */
#include "sprite/batch.h"
#include "ui/paint.h"

static const float PANEL_RADIUS_SHARE = 1.8f;
static const float PANEL_SHADOW_BLUR = 44;
static const float PANEL_SHADE = 0.04f;
static const float DISABLED_OPACITY = 0.4f;
static const float BAR_SHADE = 0.2f;
static const float THUMB_WIDTH = 8;
static const float LEAST_THUMB_HEIGHT = 24;

static void draw_panel(const EggsUiPaint *paint, const EggsWidget *panel) {
    const EggsTheme *theme = paint->theme;
    if (panel->dims) {
        EggsRect all = eggs_batch_bounds(paint->batch);
        float units = paint->ui->units;
        all = (EggsRect){all.x * units, all.y * units, all.width * units, all.height * units};
        eggs_batch_add_rect(paint->batch, eggs_paint_inset(all, -units, -units), theme->backdrop);
    }
    if (panel->on) {
        float radius = theme->radius * PANEL_RADIUS_SHARE;
        eggs_paint_shadow(paint, panel->rect, radius, PANEL_SHADOW_BLUR);
        eggs_paint_fill(paint, panel->rect, radius, theme->panel, PANEL_SHADE);
        eggs_paint_border(paint, panel->rect, radius, theme->border);
    }
}

/* With no frame behind it, text needs an outline to stand out from any picture. */
static void draw_words(const EggsUiPaint *paint, const EggsWidget *widget) {
    const EggsTheme *theme = paint->theme;
    EggsTextStyle style = eggs_paint_style(paint, eggs_paint_tone(paint, widget), widget->align);
    if (widget->kind == EGGS_WIDGET_TITLE) {
        style.font = theme->title_font;
        style.bold = !style.font.generation;
        style.size = theme->title_size;
        style.color = widget->tone == EGGS_TONE_PLAIN ? theme->title : style.color;
        style.align = EGGS_ALIGN_CENTER;
    } else if (widget->kind == EGGS_WIDGET_PARAGRAPH) {
        style.wrap_width = widget->rect.width;
        style.line_spacing = 1.1f;
    }
    if (!paint->ui->widgets.items[widget->panel].on) {
        style.outline = style.size / 12;
        style.outline_color = theme->panel;
    }
    eggs_paint_text(paint, eggs_ui_text(paint->ui, widget->label), widget->rect, style);
}

static void draw_image(const EggsUiPaint *paint, const EggsWidget *widget) {
    EggsRect source = widget->picture.source;
    if (source.width > 0 && source.height > 0) {
        float scale =
            eggs_min(widget->rect.width / source.width, widget->rect.height / source.height);
        EggsRect rect = eggs_anchor_place(widget->rect, EGGS_ANCHOR_CENTER, eggs_vec2(0, 0),
                                          eggs_vec2(source.width * scale, source.height * scale));
        eggs_batch_add_picture(paint->batch, widget->picture, rect, eggs_color(1, 1, 1, 1));
    }
}

void eggs_ui_draw_bar(const EggsUi *ui, EggsBatch *batch, EggsRect rect, float fraction,
                      EggsColor color) {
    EggsUiPaint paint = {ui, eggs_ui_theme(ui), batch};
    float rim = rect.height / 8;
    eggs_paint_fill(&paint, rect, paint.theme->radius, paint.theme->well, 0);
    rect = eggs_paint_inset(rect, rim, rim);
    rect.width *= eggs_clamp(fraction, 0, 1);
    eggs_paint_fill(&paint, rect, paint.theme->radius - rim, color, BAR_SHADE);
}

static void draw_bar(const EggsUiPaint *paint, const EggsWidget *widget) {
    EggsRect bar = eggs_widget_control(paint->ui, widget);
    EggsRect label = widget->rect;
    label.width -= bar.width + paint->theme->gap;
    eggs_paint_text(paint, eggs_ui_text(paint->ui, widget->label), label,
                    eggs_paint_style(paint, paint->theme->text, EGGS_ALIGN_START));
    bool plain = widget->tone == EGGS_TONE_PLAIN;
    eggs_ui_draw_bar(paint->ui, paint->batch, eggs_paint_inset(bar, 0, bar.height / 8),
                     widget->fraction,
                     plain ? paint->theme->accent : eggs_paint_tone(paint, widget));
}

static void draw_scroll(const EggsUiPaint *paint, const EggsWidget *widget) {
    const EggsTheme *theme = paint->theme;
    const EggsScroll *scroll = &paint->ui->scrolls.items[widget->scroll];
    EggsRect window = widget->rect;
    if (widget->on) {
        eggs_paint_fill(paint, window, theme->radius, theme->well, 0);
    }
    if (scroll->content_height <= window.height) {
        return;
    }
    float margin = (EGGS_SCROLL_BAR_WIDTH - THUMB_WIDTH) / 2;
    EggsRect track = {window.x + window.width - THUMB_WIDTH - (widget->on ? margin : 0),
                      window.y + margin, THUMB_WIDTH, window.height - 2 * margin};
    EggsRect thumb = track;
    thumb.height =
        eggs_max(track.height * window.height / scroll->content_height, LEAST_THUMB_HEIGHT);
    thumb.y +=
        (track.height - thumb.height) * scroll->offset / (scroll->content_height - window.height);
    bool held = paint->ui->held_scroll == widget->scroll;
    eggs_paint_fill(paint, track, THUMB_WIDTH, theme->control, 0);
    eggs_paint_fill(paint, thumb, THUMB_WIDTH, held ? theme->accent : theme->dim_text, 0);
}

static void draw_widget(const EggsUiPaint *paint, const EggsWidget *widget) {
    switch (widget->kind) {
    case EGGS_WIDGET_SPACE:
        break;
    case EGGS_WIDGET_PANEL:
        draw_panel(paint, widget);
        break;
    case EGGS_WIDGET_TITLE:
    case EGGS_WIDGET_LABEL:
    case EGGS_WIDGET_PARAGRAPH:
        draw_words(paint, widget);
        break;
    case EGGS_WIDGET_IMAGE:
        draw_image(paint, widget);
        break;
    case EGGS_WIDGET_BAR:
        draw_bar(paint, widget);
        break;
    case EGGS_WIDGET_SCROLL:
        draw_scroll(paint, widget);
        break;
    default:
        eggs_paint_control(paint, widget);
    }
}

/* Returns false if the widget has scrolled out of sight. */
static bool clip_to_scroll(const EggsUiPaint *paint, const EggsWidget *widget) {
    if (widget->scroll == EGGS_UI_NONE) {
        return true;
    }
    const EggsUi *ui = paint->ui;
    EggsRect window = ui->widgets.items[ui->scrolls.items[widget->scroll].widget].rect;
    eggs_paint_clip(paint, eggs_paint_inset(window, -1, -1));
    return widget->rect.y < window.y + window.height &&
           widget->rect.y + widget->rect.height > window.y;
}

void eggs_ui_draw(const EggsUi *ui, EggsBatch *batch) {
    EggsUiPaint paint = {ui, eggs_ui_theme(ui), batch};
    EggsCamera2 camera = eggs_camera2_defaults();
    camera.zoom = 1 / ui->units;
    float opacity = batch->settings.opacity;
    eggs_batch_save(batch);
    eggs_batch_set_canvas(batch, &ui->canvas);
    eggs_batch_set_camera(batch, &camera);
    eggs_batch_set_blend(batch, EGGS_BATCH_ALPHA);
    for (int index = 0; index < ui->widgets.count; index++) {
        const EggsWidget *widget = &ui->widgets.items[index];
        eggs_batch_save(batch);
        eggs_batch_set_opacity(batch, widget->enabled ? opacity : opacity * DISABLED_OPACITY);
        if (clip_to_scroll(&paint, widget)) {
            draw_widget(&paint, widget);
        }
        eggs_batch_restore(batch);
    }
    eggs_batch_restore(batch);
}
