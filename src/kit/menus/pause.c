/* Pausing, by choice and when a pad is lost. */
#include "kit/menus/dialog.h"
#include "kit/menus/kit.h"

static void answer_quit(EggsApp *app, void *user, int answer) {
    EggsDialog *dialog = user;
    if (answer) {
        eggs_screen_close(dialog->screen);
        if (dialog->done) {
            dialog->done(app, dialog->user, 1);
        }
    }
}

static void declare_pause(EggsDialog *dialog, const EggsInputFrame *input) {
    eggs_ui_title(dialog->ui, "Paused");
    if (eggs_ui_button(dialog->ui, "Resume") || eggs_dialog_goes_back(dialog, input) ||
        eggs_menu_pressed(input, EGGS_MENU_PAUSE)) {
        eggs_dialog_finish(dialog, 0);
    }
    if (eggs_ui_button(dialog->ui, "Settings")) {
        eggs_kit_open_settings(dialog->app);
    }
    if (eggs_ui_button(dialog->ui, "Controls")) {
        eggs_kit_open_controls(dialog->app);
    }
    if (eggs_ui_button(dialog->ui, "Quit")) {
        eggs_kit_ask(dialog->app, "Give up this game?", "Quit", "Stay", answer_quit, dialog);
    }
}

void eggs_kit_open_pause(EggsApp *app, EggsKitAnswer *done, void *user) {
    static const EggsDialogKind kind = {.size = sizeof(EggsDialog),
                                        .order = EGGS_DIALOG_MENU_ORDER,
                                        .width = 420,
                                        .declare = declare_pause};
    EggsDialog *dialog = eggs_dialog_open(app, EGGS_KIT_PAUSE_ID, &kind);
    if (dialog) {
        dialog->done = done;
        dialog->user = user;
        eggs_dialog_show(dialog);
    }
}

void eggs_kit_pause_if_asked(EggsApp *app, const EggsInputFrame *input, EggsKitAnswer *done,
                             void *user) {
    bool has_left = input->focus_lost && !eggs_app_skips_menus(app);
    if (has_left || eggs_menu_pressed(input, EGGS_MENU_PAUSE)) {
        eggs_kit_open_pause(app, done, user);
    }
}

/* It waits to be dismissed even once the pad is back, so that its player can get ready. */
static void declare_pad_lost(EggsDialog *dialog, const EggsInputFrame *input) {
    unsigned lost = eggs_kit_of(dialog->app)->lost_players;
    EggsArena *scratch = eggs_app_scratch(dialog->app);
    const char *players = "";
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        if (lost >> player & 1) {
            players = eggs_arena_format(scratch, "%s%splayer %d", players, *players ? " and " : "",
                                        player + 1);
        }
    }
    const char *advice = eggs_arena_format(
        scratch, "Waiting for %s. Plug the gamepad in again, or take up another, or free keys.",
        players);
    eggs_ui_title(dialog->ui, lost ? "Gamepad unplugged" : "Ready to go on");
    eggs_ui_paragraph(dialog->ui, lost ? advice : "Everyone has something to play with again.",
                      EGGS_ALIGN_CENTER, 2);
    if (eggs_ui_button(dialog->ui, lost ? "Go on without it" : "Resume") ||
        eggs_dialog_goes_back(dialog, input) || eggs_menu_pressed(input, EGGS_MENU_PAUSE)) {
        eggs_dialog_finish(dialog, 0);
    }
}

void eggs_kit_open_pad_lost(EggsApp *app) {
    static const EggsDialogKind kind = {.size = sizeof(EggsDialog),
                                        .order = EGGS_DIALOG_MESSAGE_ORDER,
                                        .width = 680,
                                        .declare = declare_pad_lost};
    EggsDialog *dialog = eggs_dialog_open(app, EGGS_KIT_PAD_LOST_ID, &kind);
    if (dialog) {
        eggs_dialog_show(dialog);
    }
}
