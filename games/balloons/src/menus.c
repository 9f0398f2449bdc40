/* One screen with a page for the title, the result and the high scores. */
#include "balloons.h"

#include <stdio.h>

enum { MOST_SCORES = 8, NAME_BYTES = 24 };

/* A player who is still throwing must not click the result away. */
static const float RESULT_WAIT_SECONDS = 0.7f;

typedef struct Score {
    const char *name;
    int points;
} Score;

typedef struct Scores {
    const char *last_name;
    EGGS_LIST(Score) best;
} Scores;

static const EggsProperty SCORE_PROPERTIES[] = {
    {EGGS_PROPERTY(Score, name, TEXT), "Name", "", "Who made it."},
    {EGGS_PROPERTY(Score, points, INT), "Points", "0", "The score."},
};
static const EggsTable SCORE_TABLE = {EGGS_TABLE(Score, SCORE_PROPERTIES)};
static const EggsProperty SCORES_PROPERTIES[] = {
    {EGGS_PROPERTY(Scores, last_name, TEXT), "LastName", "", "Offered for the next score."},
    {EGGS_PROPERTY(Scores, best, LIST), "Score", "", "The best first.", .table = &SCORE_TABLE},
};
static const EggsTable SCORES_TABLE = {EGGS_TABLE(Scores, SCORES_PROPERTIES), "Scores"};

typedef enum Page { TITLE, RESULT, SCORES } Page;

typedef struct Menu {
    Page page;
    const Game *game; /* the one that has ended, or NULL */
    EggsApp *app;
    EggsUi *ui;
    Scores scores;
    int place; /* of the game's score in the table, or -1 */
    char name[NAME_BYTES];
    float age;
} Menu;

static void turn_to(Menu *menu, Page page) {
    menu->page = page;
    eggs_ui_reset(menu->ui);
}

static void title_page(Menu *menu) {
    EggsUi *ui = menu->ui;
    if (eggs_ui_button(ui, "Play")) {
        open_play(menu->app);
    }
    if (eggs_ui_button(ui, "High scores")) {
        turn_to(menu, SCORES);
    }
    eggs_ui_columns(ui, 2, NULL);
    if (eggs_ui_button(ui, "Settings")) {
        eggs_kit_open_settings(menu->app);
    }
    if (eggs_ui_button(ui, "Controls")) {
        eggs_kit_open_controls(menu->app);
    }
    if (eggs_ui_button(ui, "Quit")) {
        eggs_app_quit(menu->app);
    }
}

static void save_score(Menu *menu) {
    Scores *scores = &menu->scores;
    Score *score = eggs_list_insert(&SCORE_TABLE, &scores->best, menu->place);
    score->points = menu->game->score;
    eggs_record_assign_text(&score->name, menu->name[0] ? menu->name : "Somebody");
    eggs_record_assign_text(&scores->last_name, menu->name);
    while (scores->best.count > MOST_SCORES) {
        eggs_list_remove(&SCORE_TABLE, &scores->best, MOST_SCORES);
    }
    eggs_kit_save(menu->app, EGGS_STORAGE_SAVES, "scores", &SCORES_TABLE, scores);
}

static void result_page(Menu *menu) {
    char text[64];
    snprintf(text, sizeof text, "%d points%s", menu->game->score,
             menu->place < 0 ? "" : ": a high score!");
    eggs_ui_title(menu->ui, menu->game->outcome == EGGS_WON ? "Clear skies!" : "They got away");
    eggs_ui_label(menu->ui, text, EGGS_ALIGN_CENTER);
    bool named =
        menu->place >= 0 && eggs_ui_text_field(menu->ui, "Your name", menu->name, NAME_BYTES);
    if (eggs_ui_button(menu->ui, "Continue") || named) {
        if (menu->place >= 0) {
            save_score(menu);
        }
        turn_to(menu, SCORES);
    }
}

static void scores_page(Menu *menu, bool back) {
    EggsUi *ui = menu->ui;
    eggs_ui_title(ui, "High scores");
    for (int place = 0; place < MOST_SCORES; place++) {
        bool taken = place < menu->scores.best.count;
        Score score = taken ? menu->scores.best.items[place] : (Score){"…"};
        EggsArena *scratch = eggs_app_scratch(menu->app);
        eggs_ui_set_tone(ui, place == menu->place ? EGGS_TONE_ACCENT
                             : taken              ? EGGS_TONE_PLAIN
                                                  : EGGS_TONE_DIM);
        eggs_ui_columns(ui, 3, (const float[]){1, 7, 3});
        eggs_ui_label(ui, eggs_arena_format(scratch, "%d", place + 1), EGGS_ALIGN_START);
        eggs_ui_label(ui, score.name, EGGS_ALIGN_START);
        eggs_ui_label(ui, taken ? eggs_arena_format(scratch, "%d", score.points) : "",
                      EGGS_ALIGN_END);
    }
    eggs_ui_set_tone(ui, EGGS_TONE_PLAIN);
    eggs_ui_columns(ui, 2, NULL);
    if (eggs_ui_button(ui, menu->game ? "Play again" : "Play")) {
        open_play(menu->app);
    }
    if (eggs_ui_button(ui, "Back") || back) {
        if (menu->game) {
            open_menu(menu->app, NULL);
        } else {
            turn_to(menu, TITLE);
        }
    }
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    Menu *menu = state;
    menu->age += EGGS_TICK_SECONDS;
    EggsPanel panel = eggs_panel_defaults();
    panel.inset.y = menu->page == TITLE ? 110 : 0;
    panel.dims = menu->game != NULL;
    eggs_ui_begin(menu->ui, menu->page == RESULT && menu->age < RESULT_WAIT_SECONDS ? NULL : input);
    eggs_ui_begin_panel(menu->ui, &panel);
    if (menu->page == TITLE) {
        title_page(menu);
    } else if (menu->page == RESULT) {
        result_page(menu);
    } else {
        scores_page(menu, eggs_menu_pressed(input, EGGS_MENU_BACK));
    }
    eggs_ui_end_panel(menu->ui);
    eggs_ui_end(menu->ui);
    eggs_kit_play_feedback(eggs_screen_app(screen), menu->ui);
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    const Menu *menu = state;
    if (!menu->game) {
        float seconds = menu->age - (1 - drawing->alpha) * EGGS_TICK_SECONDS;
        draw_title(drawing->batch, eggs_app_user(menu->app), seconds, menu->page == TITLE);
    }
    if (eggs_screen_mode(screen) == EGGS_SCREEN_RUNNING) {
        eggs_ui_draw(menu->ui, drawing->batch);
    }
}

static uint64_t hash(EggsScreen *screen, void *state, uint64_t so_far) {
    (void)screen;
    const Menu *menu = state;
    so_far = eggs_hash_int(eggs_hash_text(so_far, menu->name), menu->page);
    return eggs_record_hash(eggs_hash_int(so_far, eggs_ui_focus(menu->ui)), &SCORES_TABLE,
                            &menu->scores);
}

static bool open_screen(EggsScreen *screen, void *state, EggsError *error) {
    Menu *menu = state;
    *menu = *(const Menu *)eggs_screen_user(screen);
    eggs_kit_load(menu->app, EGGS_STORAGE_SAVES, "scores", &SCORES_TABLE, &menu->scores);
    snprintf(menu->name, sizeof menu->name, "%s", menu->scores.last_name);
    int place = 0;
    int points = menu->page == RESULT ? menu->game->score : 0;
    while (place < menu->scores.best.count && menu->scores.best.items[place].points >= points) {
        place++;
    }
    menu->place = points > 0 && place < MOST_SCORES ? place : -1;

    EggsUiDesc ui = eggs_ui_defaults();
    ui.content = eggs_app_content(menu->app);
    ui.canvas = *eggs_app_canvas(menu->app);
    menu->ui = eggs_ui_create(&ui, error);
    return menu->ui;
}

static void close_screen(EggsScreen *screen, void *state) {
    (void)screen;
    Menu *menu = state;
    eggs_ui_destroy(menu->ui);
    eggs_record_free(&SCORES_TABLE, &menu->scores);
}

void open_menu(EggsApp *app, const Game *game) {
    Menu start = {game ? RESULT : TITLE, game, app};
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.id = "menu";
    screen.kind = game ? EGGS_SCREEN_DIALOG : EGGS_SCREEN_PLAIN;
    screen.state_size = sizeof(Menu);
    screen.user = &start;
    screen.open = open_screen;
    screen.close = close_screen;
    screen.tick = tick;
    screen.draw = draw;
    screen.hash = hash;
    switch_screen(app, &screen);
}
