/* The dialog after a level: on to the next, the ending, or another try. */
#include "screens/screens.h"

#include <stdio.h>

/* A player who is still pressing keys must not skip it unread. */
enum { DEAF_TICKS = 30, ENDING_LINES = 4 };

typedef struct Result {
    EggsOutcome outcome;
    int ticks;
} Result;

static void declare_summary(EggsUi *ui, const Score *score) {
    int seconds = score->ticks / EGGS_TICKS_PER_SECOND;
    char summary[96];
    snprintf(summary, sizeof summary, "Time %d:%02d     Wounds %d     Falls %d     Deaths %d",
             seconds / 60, seconds % 60, score->wounds, score->falls, score->deaths);
    eggs_ui_label(ui, summary, EGGS_ALIGN_CENTER);
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    EggsApp *app = eggs_screen_app(screen);
    const Game *game = eggs_app_user(app);
    Result *result = state;
    bool won = result->outcome == EGGS_WON;
    EggsPanel panel = eggs_panel_defaults();
    panel.dims = true;
    panel.width = 700;
    EggsUi *ui = eggs_kit_begin_menu(screen, ++result->ticks < DEAF_TICKS ? NULL : input, &panel);
    if (won && game->level == game->tuning.levels.count - 1) {
        eggs_ui_title(ui, "A free man");
        eggs_ui_paragraph(ui, game->tuning.ending, EGGS_ALIGN_CENTER, ENDING_LINES);
    } else {
        eggs_ui_title(ui, won ? "Through, and still sane" : "Lost in 1863");
    }
    declare_summary(ui, &game->score);
    if (!(won && game_is_at_last_level(game)) && eggs_ui_button(ui, won ? "Go on" : "Try again")) {
        eggs_screen_close(screen);
        game_start_level(app, game->level + won);
    }
    if (eggs_ui_button(ui, "Back to the title")) {
        eggs_screen_close(screen);
        title_open(app);
    }
    eggs_kit_end_menu(screen);
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)state;
    eggs_ui_draw(eggs_screen_ui(screen), drawing->batch);
}

static uint64_t hash_result(EggsScreen *screen, void *state, uint64_t hash) {
    const Result *result = state;
    return eggs_hash_int(eggs_hash_int(hash, result->ticks), eggs_ui_focus(eggs_screen_ui(screen)));
}

void result_open(EggsApp *app, EggsOutcome outcome) {
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.id = "result";
    screen.kind = EGGS_SCREEN_DIALOG;
    screen.state_size = sizeof(Result);
    screen.tick = tick;
    screen.draw = draw;
    screen.hash = hash_result;
    Result *result = eggs_screen_state(eggs_screen_switch(app, &screen));
    result->outcome = outcome;
}
