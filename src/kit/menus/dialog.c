#include "kit/menus/dialog.h"

void eggs_kit_play_cue(EggsApp *app, const char *cue) {
    if (eggs_audio_has_cue(eggs_app_audio(app), cue)) {
        eggs_sound_play(eggs_app_audio(app), cue);
    }
}

void eggs_kit_play_feedback(EggsApp *app, const EggsUi *ui) {
    EggsUiFeedback feedback = eggs_ui_feedback(ui);
    if (feedback != EGGS_UI_NOTHING) {
        eggs_kit_play_cue(app, feedback == EGGS_UI_PRESSED ? "menu_accept" : "menu_move");
    }
}

EggsUi *eggs_kit_begin_menu(EggsScreen *screen, const EggsInputFrame *input,
                            const EggsPanel *panel) {
    EggsUi *ui = eggs_screen_ui(screen);
    eggs_ui_begin(ui, input);
    eggs_ui_begin_panel(ui, panel);
    return ui;
}

void eggs_kit_end_menu(EggsScreen *screen) {
    EggsUi *ui = eggs_screen_ui(screen);
    eggs_ui_end_panel(ui);
    eggs_ui_end(ui);
    eggs_kit_play_feedback(eggs_screen_app(screen), ui);
}

static void declare(EggsDialog *dialog, const EggsInputFrame *input) {
    EggsPanel panel = eggs_panel_defaults();
    panel.width = dialog->kind->width;
    panel.dims = true;
    eggs_kit_begin_menu(dialog->screen, dialog->deaf ? NULL : input, &panel);
    dialog->kind->declare(dialog, input);
    eggs_kit_end_menu(dialog->screen);
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    EggsDialog *dialog = state;
    declare(dialog, input);
    if (dialog->finished) {
        eggs_screen_close(screen);
        if (dialog->done) {
            dialog->done(dialog->app, dialog->user, dialog->answer);
        }
    }
}

/* One that lies under another is left out: panels showing round each other are a muddle. */
static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    const EggsDialog *dialog = state;
    if (eggs_screen_mode(screen) != EGGS_SCREEN_RUNNING) {
        return;
    }
    eggs_ui_draw(dialog->ui, drawing->batch);
    if (dialog->kind->draw) {
        dialog->kind->draw(dialog, drawing->batch);
    }
}

static void close_dialog(EggsScreen *screen, void *state) {
    (void)screen;
    EggsDialog *dialog = state;
    if (dialog->kind->close) {
        dialog->kind->close(dialog);
    }
}

void *eggs_dialog_open(EggsApp *app, const char *id, const EggsDialogKind *kind) {
    if (eggs_screen_find(app, id)) {
        return NULL;
    }
    EggsScreenDesc desc = eggs_screen_defaults();
    desc.id = id;
    desc.kind = EGGS_SCREEN_DIALOG;
    desc.order = kind->order;
    desc.state_size = kind->size;
    desc.tick = tick;
    desc.draw = draw;
    desc.close = close_dialog;
    EggsScreen *screen = eggs_screen_switch(app, &desc);
    EggsDialog *dialog = eggs_screen_state(screen);
    *dialog =
        (EggsDialog){.kind = kind, .app = app, .screen = screen, .ui = eggs_screen_ui(screen)};
    return dialog;
}

void eggs_dialog_show(EggsDialog *dialog) {
    declare(dialog, &(EggsInputFrame){0});
}

void eggs_dialog_finish(EggsDialog *dialog, int answer) {
    dialog->finished = true;
    dialog->answer = answer;
}

bool eggs_dialog_goes_back(EggsDialog *dialog, const EggsInputFrame *input) {
    bool back = eggs_menu_pressed(input, EGGS_MENU_BACK);
    if (back) {
        eggs_kit_play_cue(dialog->app, "menu_back");
    }
    return back;
}

void eggs_dialog_note(EggsDialog *dialog, EggsTone tone, const char *text) {
    eggs_ui_set_tone(dialog->ui, tone);
    eggs_ui_label(dialog->ui, text, EGGS_ALIGN_CENTER);
    eggs_ui_set_tone(dialog->ui, EGGS_TONE_PLAIN);
}
