#include "core/check.h"
#include "core/number.h"
#include "ui/ui.h"

#include <stdio.h>

static const float LINE_EMS = 1.3f;
static const float TITLE_EMS = 1.45f;

/* A slider with no step of its own takes this many presses from end to end. */
static const float KEY_STEPS = 20;

enum { MAX_DECIMALS = 3 };

void eggs_ui_set_tone(EggsUi *ui, EggsTone tone) {
    ui->pen.tone = tone;
}

void eggs_ui_set_enabled(EggsUi *ui, bool enabled) {
    ui->pen.enabled = enabled;
}

static EggsWidget *add_row(EggsUi *ui, EggsWidgetKind kind, const char *label) {
    return eggs_ui_add(ui, kind, label, eggs_ui_theme(ui)->row_height);
}

/* Passes `happened` through, and notes it for eggs_ui_feedback. */
static bool tell(EggsUi *ui, bool happened, EggsUiFeedback feedback) {
    ui->feedback = happened ? feedback : ui->feedback;
    return happened;
}

void eggs_ui_title(EggsUi *ui, const char *text) {
    eggs_ui_add(ui, EGGS_WIDGET_TITLE, text, eggs_ui_theme(ui)->title_size * TITLE_EMS);
}

void eggs_ui_label(EggsUi *ui, const char *text, EggsAlign align) {
    float height = eggs_ui_theme(ui)->text_size * LINE_EMS;
    eggs_ui_add(ui, EGGS_WIDGET_LABEL, text, height)->align = align;
}

void eggs_ui_paragraph(EggsUi *ui, const char *text, EggsAlign align, int lines) {
    float height = eggs_ui_theme(ui)->text_size * LINE_EMS * (float)lines;
    eggs_ui_add(ui, EGGS_WIDGET_PARAGRAPH, text, height)->align = align;
}

void eggs_ui_image(EggsUi *ui, EggsPicture picture, float height) {
    eggs_ui_add(ui, EGGS_WIDGET_IMAGE, "", height)->picture = picture;
}

void eggs_ui_bar(EggsUi *ui, const char *label, float fraction) {
    float height = eggs_ui_theme(ui)->text_size * LINE_EMS;
    eggs_ui_add(ui, EGGS_WIDGET_BAR, label, height)->fraction = eggs_clamp(fraction, 0, 1);
}

bool eggs_ui_button(EggsUi *ui, const char *text) {
    const EggsWidget *widget = add_row(ui, EGGS_WIDGET_BUTTON, text);
    return tell(ui, eggs_ui_orders_for(ui, widget).press, EGGS_UI_PRESSED);
}

bool eggs_ui_toggle(EggsUi *ui, const char *label, bool *value) {
    EggsWidget *widget = add_row(ui, EGGS_WIDGET_TOGGLE, label);
    EggsUiOrders orders = eggs_ui_orders_for(ui, widget);
    bool flips = orders.press || (orders.step != 0 && *value != (orders.step > 0));
    *value = *value != flips;
    widget->fraction = *value;
    return tell(ui, flips, EGGS_UI_CHANGED);
}

static int decimals_for(float step) {
    int decimals = 0;
    for (; decimals < MAX_DECIMALS && fabsf(step - roundf(step)) > step / 1000; decimals++) {
        step *= 10;
    }
    return decimals;
}

static size_t keep_number(EggsUi *ui, float value, bool percentage, float step) {
    if (!percentage) {
        return eggs_ui_keep_text(ui, eggs_number_fixed_text(value, decimals_for(step)).text);
    }
    char text[sizeof(EggsNumberText) + 1];
    (void)snprintf(text, sizeof text, "%s%%", eggs_number_fixed_text(value * 100, 0).text);
    return eggs_ui_keep_text(ui, text);
}

bool eggs_ui_slider(EggsUi *ui, const char *label, float *value, float low, float high,
                    float step) {
    EGGS_CHECK(low < high, "a slider's range is empty");
    EggsWidget *widget = add_row(ui, EGGS_WIDGET_SLIDER, label);
    EggsUiOrders orders = eggs_ui_orders_for(ui, widget);
    float key_step = step > 0 ? step : (high - low) / KEY_STEPS;
    bool changed = false;
    if (orders.drag || orders.step != 0) {
        float wanted = orders.drag ? eggs_lerp(low, high, orders.drag_fraction)
                                   : *value + (float)orders.step * key_step;
        if (step > 0 && wanted < high) {
            wanted = low + roundf((wanted - low) / step) * step;
        }
        wanted = eggs_clamp(wanted, low, high);
        changed = wanted != *value;
        *value = wanted;
    }
    widget->fraction = eggs_clamp((*value - low) / (high - low), 0, 1);
    widget->value = keep_number(ui, *value, low == 0 && high == 1, key_step);
    return tell(ui, changed, EGGS_UI_CHANGED);
}

bool eggs_ui_choice(EggsUi *ui, const char *label, const char *const *options, int count,
                    int *chosen) {
    EggsWidget *widget = add_row(ui, EGGS_WIDGET_CHOICE, label);
    if (count <= 0) {
        return false;
    }
    EggsUiOrders orders = eggs_ui_orders_for(ui, widget);
    int step = orders.press ? 1 : orders.step;
    int before = *chosen;
    bool valid = before >= 0 && before < count;
    if (step != 0) {
        *chosen = valid ? (before + step + count) % count : 0;
    }
    widget->value = eggs_ui_keep_text(ui, valid || step != 0 ? options[*chosen] : "");
    return tell(ui, *chosen != before, EGGS_UI_CHANGED);
}

bool eggs_ui_list(EggsUi *ui, const char *const *items, int count, int rows, int *selected) {
    eggs_ui_begin_list(ui, rows);
    int first = ui->widgets.count;
    bool picked = false;
    for (int index = 0; index < count; index++) {
        if (eggs_ui_orders_for(ui, add_row(ui, EGGS_WIDGET_ITEM, items[index])).press) {
            *selected = index;
            picked = true;
        }
    }
    if (*selected >= 0 && *selected < count) {
        ui->widgets.items[first + *selected].on = true;
        EggsScroll *scroll = &ui->scrolls.items[ui->pen.scroll];
        int rows_above = *selected - rows / 2;
        scroll->target =
            scroll->started ? scroll->target : (float)rows_above * eggs_ui_theme(ui)->row_height;
    }
    eggs_ui_end_scroll(ui);
    return tell(ui, picked, EGGS_UI_PRESSED);
}
