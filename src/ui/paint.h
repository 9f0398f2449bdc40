/* The strokes that widgets are drawn with. */
#ifndef EGGS_UI_PAINT_H
#define EGGS_UI_PAINT_H

#include "eggs/sprite/shapes.h"
#include "ui/ui.h"

typedef struct EggsUiPaint {
    const EggsUi *ui;
    const EggsTheme *theme;
    EggsBatch *batch;
} EggsUiPaint;

EggsRect eggs_paint_inset(EggsRect rect, float across, float down);

void eggs_paint_fill(const EggsUiPaint *paint, EggsRect rect, float radius, EggsColor color,
                     float shade);
void eggs_paint_border(const EggsUiPaint *paint, EggsRect rect, float radius, EggsColor color);
void eggs_paint_shadow(const EggsUiPaint *paint, EggsRect rect, float radius, float blur);

/* Narrows the batch's clip to a rectangle in menu units. */
void eggs_paint_clip(const EggsUiPaint *paint, EggsRect rect);

EggsTextStyle eggs_paint_style(const EggsUiPaint *paint, EggsColor color, EggsAlign align);

/* Draws text in the middle of the rectangle's height, smaller if it would not fit. */
void eggs_paint_text(const EggsUiPaint *paint, const char *text, EggsRect rect,
                     EggsTextStyle style);

/* The colour of a widget's text. */
EggsColor eggs_paint_tone(const EggsUiPaint *paint, const EggsWidget *widget);

/* draw_controls.c: any widget that takes input. */
void eggs_paint_control(const EggsUiPaint *paint, const EggsWidget *widget);

#endif
