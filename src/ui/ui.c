#include "ui/ui.h"

#include "core/check.h"
#include "core/file.h"
#include "core/path.h"

static const EggsVec2 LEAST_SIZE = {960, 720};
static const char DEFAULT_THEME[] = "default.theme.xml";

/* The share of the way that a highlight or a knob goes in a tick. */
static const float EASING = 0.35f;

EggsUiDesc eggs_ui_defaults(void) {
    return (EggsUiDesc){.from_defaults = EGGS_FROM_DEFAULTS, .canvas = eggs_canvas_defaults()};
}

static const char *theme_reference(const EggsUiDesc *desc) {
    if (desc->theme) {
        EGGS_CHECK(desc->content, "a theme's file needs content to load it");
        return desc->theme;
    }
    const char *folder = desc->content ? eggs_content_folder(desc->content) : NULL;
    return folder && eggs_file_info(eggs_path_join(folder, DEFAULT_THEME).text).exists
               ? DEFAULT_THEME
               : NULL;
}

static void forget(EggsUi *ui) {
    ui->widgets.count = 0;
    EGGS_ARRAY_FREE(&ui->states);
    EGGS_ARRAY_FREE(&ui->scrolls);
    ui->hover = ui->held = ui->held_scroll = EGGS_UI_NONE;
    ui->wants_reset = false;
}

EggsUi *eggs_ui_create(const EggsUiDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EggsVec2 size = desc->canvas.size;
    EGGS_CHECK(size.x > 0 && size.y > 0, "a menu needs a canvas with a size");
    const char *reference = theme_reference(desc);
    EggsAsset theme = reference ? eggs_theme_load(desc->content, reference, error) : (EggsAsset){0};
    if (reference && !theme.generation) {
        return NULL;
    }
    EggsUi *ui = EGGS_NEW(EggsUi, 1);
    ui->content = desc->content;
    ui->theme_asset = theme;
    ui->plain_theme = eggs_theme_plain();
    ui->canvas = desc->canvas;
    ui->units = eggs_max(LEAST_SIZE.x / size.x, LEAST_SIZE.y / size.y);
    ui->size = eggs_vec2_scale(size, ui->units);
    ui->pen.panel_widget = EGGS_UI_NONE;
    eggs_ui_reset(ui);
    return ui;
}

void eggs_ui_destroy(EggsUi *ui) {
    if (!ui) {
        return;
    }
    if (ui->content) {
        eggs_asset_release(ui->content, ui->theme_asset);
    }
    forget(ui);
    EGGS_ARRAY_FREE(&ui->widgets);
    eggs_buffer_free(&ui->text);
    eggs_free(ui);
}

const EggsTheme *eggs_ui_theme(const EggsUi *ui) {
    const EggsTheme *theme = ui->content ? eggs_theme_get(ui->content, ui->theme_asset) : NULL;
    return theme ? theme : &ui->plain_theme;
}

void eggs_ui_begin(EggsUi *ui, const EggsInputFrame *input) {
    if (ui->wants_reset) {
        forget(ui);
    }
    ui->input = input ? *input : (EggsInputFrame){0};
    ui->input.text[sizeof ui->input.text - 1] = 0;
    ui->orders = (EggsUiOrders){.number = EGGS_UI_NONE};
    ui->feedback = EGGS_UI_NOTHING;
    ui->caret_ticks++;
    eggs_ui_route_pointer(ui);
    eggs_ui_route_keys(ui);

    ui->widgets.count = 0;
    ui->states.count = 0;
    ui->scrolls.count = 0;
    eggs_buffer_truncate(&ui->text, 0);
    eggs_ui_keep_text(ui, "");
    ui->pen = (EggsUiPen){.panel_widget = EGGS_UI_NONE};
}

/* Passes the focus on from a widget that is disabled, or back from one that is gone. */
static void mend_focus(EggsUi *ui) {
    int count = ui->states.count;
    int from = ui->focus < count ? ui->focus : count - 1;
    for (int step = 0; step < count; step++) {
        int number = (from + step) % count;
        if (eggs_ui_numbered(ui, number)->enabled) {
            if (number != ui->focus) {
                eggs_ui_set_focus(ui, number);
            }
            return;
        }
    }
}

static void ease_states(EggsUi *ui) {
    for (int number = 0; number < ui->states.count; number++) {
        EggsWidgetState *state = &ui->states.items[number];
        const EggsWidget *widget = &ui->widgets.items[state->widget];
        float share = state->started ? EASING : 1;
        state->glow = eggs_lerp(state->glow, number == ui->focus && widget->enabled, share);
        state->shown = eggs_lerp(state->shown, widget->fraction, share);
        state->started = true;
    }
}

void eggs_ui_end(EggsUi *ui) {
    EGGS_CHECK(ui->pen.panel_widget == EGGS_UI_NONE, "a panel was not ended");
    if (!ui->wants_reset) {
        mend_focus(ui);
    }
    ease_states(ui);
}

void eggs_ui_reset(EggsUi *ui) {
    eggs_ui_set_focus(ui, 0);
    ui->wants_reset = true;
}

int eggs_ui_focus(const EggsUi *ui) {
    return ui->focus;
}

void eggs_ui_set_focus(EggsUi *ui, int number) {
    ui->focus = number > 0 ? number : 0;
    ui->reveal_focus = true;
    ui->caret = SIZE_MAX;
    ui->caret_ticks = 0;
    ui->spelling = false;
}

void eggs_ui_move_focus(EggsUi *ui, int number) {
    if (number != ui->focus && number != EGGS_UI_NONE) {
        eggs_ui_set_focus(ui, number);
        ui->feedback = EGGS_UI_MOVED;
    }
}

EggsUiFeedback eggs_ui_feedback(const EggsUi *ui) {
    return ui->feedback;
}

size_t eggs_ui_keep_text(EggsUi *ui, const char *text) {
    size_t place = ui->text.size;
    text = text ? text : "";
    eggs_buffer_append(&ui->text, text, strlen(text) + 1);
    return place;
}
