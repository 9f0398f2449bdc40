/* The dialog that follows a level. */
#include "game.h"

#include <stdio.h>

/* A player who is still hammering the fire key must not skip the result unread. */
enum { RESULT_DEAF_TICKS = 45 };

typedef struct Dialog {
    const char *title;
    const char *go_on; /* the first button */
    int deaf_ticks;
    EggsUi *ui;
} Dialog;

static bool open_dialog(EggsScreen *screen, void *state, EggsError *error) {
    Dialog *dialog = state;
    *dialog = *(const Dialog *)eggs_screen_user(screen);
    EggsUiDesc ui = eggs_ui_defaults();
    ui.content = eggs_app_content(eggs_screen_app(screen));
    ui.canvas = *eggs_app_canvas(eggs_screen_app(screen));
    dialog->ui = eggs_ui_create(&ui, error);
    return dialog->ui;
}

static void close_dialog(EggsScreen *screen, void *state) {
    (void)screen;
    eggs_ui_destroy(((Dialog *)state)->ui);
}

static void go_on(EggsScreen *screen) {
    EggsApp *app = eggs_screen_app(screen);
    EggsError error;
    eggs_screen_close(screen);
    if (!play_screen_open(app, &error)) {
        eggs_app_fail(app, &error);
    }
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    Dialog *dialog = state;
    EggsApp *app = eggs_screen_app(screen);
    const Game *game = eggs_app_user(app);
    char score[96];
    snprintf(score, sizeof score, "%d bears put down, %d damage taken", game->score.kills,
             (int)roundf(game->score.damage_taken));
    dialog->deaf_ticks -= dialog->deaf_ticks > 0;

    EggsPanel panel = eggs_panel_defaults();
    panel.dims = true;
    eggs_ui_begin(dialog->ui, dialog->deaf_ticks > 0 ? NULL : input);
    eggs_ui_begin_panel(dialog->ui, &panel);
    eggs_ui_title(dialog->ui, dialog->title);
    eggs_ui_label(dialog->ui, score, EGGS_ALIGN_CENTER);
    if (eggs_ui_button(dialog->ui, dialog->go_on)) {
        go_on(screen);
    }
    if (eggs_ui_button(dialog->ui, "Quit")) {
        eggs_app_quit(app);
    }
    eggs_ui_end_panel(dialog->ui);
    eggs_ui_end(dialog->ui);
    eggs_kit_play_feedback(app, dialog->ui);
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    eggs_ui_draw(((const Dialog *)state)->ui, drawing->batch);
}

static uint64_t hash_dialog(EggsScreen *screen, void *state, uint64_t hash) {
    (void)screen;
    const Dialog *dialog = state;
    return eggs_hash_int(eggs_hash_int(hash, dialog->deaf_ticks), eggs_ui_focus(dialog->ui));
}

static void show(EggsApp *app, const char *id, Dialog dialog) {
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.id = id;
    screen.kind = EGGS_SCREEN_DIALOG;
    screen.state_size = sizeof dialog;
    screen.user = &dialog;
    screen.open = open_dialog;
    screen.close = close_dialog;
    screen.tick = tick;
    screen.draw = draw;
    screen.hash = hash_dialog;
    EggsError error;
    if (!eggs_screen_open(app, &screen, &error)) {
        eggs_app_fail(app, &error);
    }
}

void dialog_open_result(EggsApp *app, EggsOutcome outcome, bool last_level) {
    Dialog dialog = {"Eaten by bears", "Try again", RESULT_DEAF_TICKS};
    if (outcome == EGGS_WON) {
        dialog.title = last_level ? "You escaped!" : "Going up!";
        dialog.go_on = last_level ? "Play again" : "Next level";
    }
    show(app, "result", dialog);
}
