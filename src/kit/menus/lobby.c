/* The lobby. The input does the seating; this shows it, and decides when play starts. */
#include "kit/menus/lobby.h"

#include "core/check.h"

/* Fire both joins and accepts, so someone who presses it twice must not start without the others.
 */
enum { SETTLING_TICKS = 30, LONGEST_TICKS = 1000 };

EggsLobbyDesc eggs_lobby_defaults(void) {
    return (EggsLobbyDesc){.from_defaults = EGGS_FROM_DEFAULTS,
                           .title = "Who is playing?",
                           .colors = {{0.95f, 0.35f, 0.3f, 1},
                                      {0.3f, 0.62f, 1, 1},
                                      {0.35f, 0.82f, 0.42f, 1},
                                      {1, 0.8f, 0.25f, 1}}};
}

/* Returns how many have joined. */
static int follow_seats(EggsLobby *lobby, const EggsInputFrame *input, bool *settled) {
    EggsApp *app = lobby->dialog.app;
    int count = 0;
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        bool joined = input->players[player].joined;
        if (joined != (bool)lobby->players[player].joined) {
            lobby->ticks_joined[player] = 0;
            eggs_kit_play_cue(app, joined ? "menu_join" : "menu_back");
            eggs_input_rumble(eggs_app_input(app), player, 0.4f, 0.6f, 0.15f);
        }
        lobby->players[player] = input->players[player];
        lobby->ticks_joined[player] += lobby->ticks_joined[player] < LONGEST_TICKS;
        *settled = *settled && (!joined || lobby->ticks_joined[player] > SETTLING_TICKS);
        count += joined;
    }
    return count;
}

static void finish(EggsLobby *lobby, int players) {
    EggsInput *input = eggs_app_input(lobby->dialog.app);
    if (players == 0) {
        eggs_input_set_players(input, 1);
    } else {
        eggs_input_close_lobby(input);
    }
    eggs_dialog_finish(&lobby->dialog, players);
}

static void declare(EggsDialog *dialog, const EggsInputFrame *input) {
    EggsLobby *lobby = (EggsLobby *)dialog;
    bool settled = true;
    int count = follow_seats(lobby, input, &settled);
    lobby->ticks++;
    eggs_ui_title(dialog->ui, lobby->desc.title);
    eggs_ui_columns(dialog->ui, EGGS_MAX_PLAYERS, NULL);
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        lobby->spaces[player] = eggs_ui_space(dialog->ui, EGGS_LOBBY_CARD_HEIGHT);
    }
    eggs_dialog_note(dialog, EGGS_TONE_DIM,
                     count ? "Try your controls, and start when everyone is in. Escape or B leaves."
                           : "Up to four can play, on one keyboard and on gamepads.");
    eggs_ui_columns(dialog->ui, 2, NULL);
    if (eggs_menu_pressed(input, EGGS_MENU_LEFT) || eggs_menu_pressed(input, EGGS_MENU_RIGHT) ||
        eggs_menu_pressed(input, EGGS_MENU_UP) || eggs_menu_pressed(input, EGGS_MENU_DOWN)) {
        /* People try out their keys here, which must not leave the focus on Back. */
        eggs_ui_set_focus(dialog->ui, 0);
    }
    const char *start =
        count > 1 ? eggs_arena_format(eggs_app_scratch(dialog->app), "Start with %d players", count)
                  : "Start alone";
    bool starts = eggs_ui_button(dialog->ui, start) && (settled || !input->menu);
    bool goes_back = eggs_ui_button(dialog->ui, "Back") || eggs_dialog_goes_back(dialog, input);
    if (goes_back) {
        finish(lobby, 0);
    } else if (starts || eggs_menu_pressed(input, EGGS_MENU_PAUSE)) {
        finish(lobby, count > 1 ? count : 1);
    }
}

static void seat_unasked(EggsApp *app, const EggsLobbyDesc *desc) {
    int players = desc->players > 0 ? desc->players : 1;
    eggs_input_set_players(eggs_app_input(app), players);
    if (desc->done) {
        desc->done(app, desc->user, players);
    }
}

void eggs_kit_open_lobby(EggsApp *app, const EggsLobbyDesc *desc) {
    static const EggsDialogKind kind = {.size = sizeof(EggsLobby),
                                        .order = EGGS_DIALOG_MENU_ORDER,
                                        .width = 940,
                                        .declare = declare,
                                        .draw = eggs_lobby_draw};
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(desc->players >= 0 && desc->players <= EGGS_MAX_PLAYERS, "a lobby has four seats");
    if (desc->players > 0 || eggs_app_skips_menus(app)) {
        seat_unasked(app, desc);
        return;
    }
    EggsLobby *lobby = eggs_dialog_open(app, "kit lobby", &kind);
    if (lobby) {
        lobby->desc = *desc;
        lobby->desc.title =
            eggs_arena_copy_text(eggs_screen_arena(lobby->dialog.screen), desc->title);
        lobby->dialog.done = desc->done;
        lobby->dialog.user = desc->user;
        eggs_input_open_lobby(eggs_app_input(app), desc->mouse_plays_alone);
        eggs_dialog_show(&lobby->dialog);
    }
}
