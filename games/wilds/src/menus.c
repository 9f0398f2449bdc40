/* The title, over the map as its own camera sees it, and the dialog that follows a try. */
#include "game.h"

#include <stdio.h>

/* A player who is still hammering the sword key must not skip the result unread. */
enum { RESULT_DEAF_TICKS = 40 };

typedef struct Menu {
    EggsAsset font;
    EggsOutcome outcome;
    int ticks;
} Menu;

static uint64_t hash_menu(EggsScreen *screen, void *state, uint64_t hash) {
    const Menu *menu = state;
    return eggs_hash_int(eggs_hash_int(hash, menu->ticks), eggs_ui_focus(eggs_screen_ui(screen)));
}

static EggsScreenDesc describe_menu(void) {
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.state_size = sizeof(Menu);
    screen.hash = hash_menu;
    return screen;
}

static bool open_title(EggsScreen *screen, void *state, EggsError *error) {
    EggsApp *app = eggs_screen_app(screen);
    const Game *game = eggs_app_user(app);
    Menu *menu = state;
    EggsPlaceDesc place = eggs_place_defaults();
    place.file = game->tuning.map;
    eggs_music_play(eggs_app_audio(app), "music", 1);
    menu->font = eggs_screen_keep(
        screen, eggs_font_load(eggs_app_content(app), "title.font.xml", NULL, error));
    return menu->font.generation &&
           eggs_stage_place(eggs_screen_stage(screen), &place, error).generation;
}

static void tick_title(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)state;
    EggsApp *app = eggs_screen_app(screen);
    EggsPanel panel = eggs_panel_defaults();
    panel.anchor = EGGS_ANCHOR_BOTTOM_LEFT;
    panel.inset = eggs_vec2(70, 70);
    panel.width = 280;
    EggsUi *ui = eggs_kit_begin_menu(screen, input, &panel);
    if (eggs_ui_button(ui, "Set out")) {
        play_open(app);
    }
    if (eggs_ui_button(ui, "Settings")) {
        eggs_kit_open_settings(app);
    }
    if (eggs_ui_button(ui, "Controls")) {
        eggs_kit_open_controls(app);
    }
    if (eggs_ui_button(ui, "Quit")) {
        eggs_app_quit(app);
    }
    eggs_kit_end_menu(screen);
}

static void draw_title(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    const Menu *menu = state;
    if (eggs_screen_mode(screen) != EGGS_SCREEN_RUNNING) {
        return;
    }
    EggsRect area = eggs_batch_bounds(drawing->batch);
    EggsTextStyle style = eggs_text_style_defaults();
    style.font = menu->font;
    style.size = 120;
    style.color = eggs_color(1, 0.95f, 0.8f, 1);
    style.outline = 4;
    style.outline_color = eggs_color(0.1f, 0.14f, 0.08f, 0.9f);
    eggs_batch_add_text(drawing->batch, "Wilds", eggs_vec2(area.x + 64, area.y + 50), &style);
    eggs_ui_draw(eggs_screen_ui(screen), drawing->batch);
}

void title_open(EggsApp *app) {
    EggsScreenDesc screen = describe_menu();
    screen.open = open_title;
    screen.tick = tick_title;
    screen.draw = draw_title;
    game_switch_screen(app, screen);
}

static void tick_result(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    EggsApp *app = eggs_screen_app(screen);
    const Score *score = &((const Game *)eggs_app_user(app))->score;
    Menu *menu = state;
    int seconds = score->ticks / EGGS_TICKS_PER_SECOND;
    char summary[96];
    snprintf(summary, sizeof summary, "Time %d:%02d    Shrines %d    Slain %d", seconds / 60,
             seconds % 60, score->shrines, score->kills);

    EggsPanel panel = eggs_panel_defaults();
    panel.dims = true;
    panel.width = 540;
    EggsUi *ui =
        eggs_kit_begin_menu(screen, ++menu->ticks < RESULT_DEAF_TICKS ? NULL : input, &panel);
    eggs_ui_title(ui, menu->outcome == EGGS_WON ? "The wilds are at peace" : "You have fallen");
    eggs_ui_label(ui, summary, EGGS_ALIGN_CENTER);
    if (eggs_ui_button(ui, "Set out again")) {
        eggs_screen_close(screen);
        play_open(app);
    }
    if (eggs_ui_button(ui, "Back to the title")) {
        eggs_screen_close(screen);
        title_open(app);
    }
    eggs_kit_end_menu(screen);
}

static void draw_result(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)state;
    eggs_ui_draw(eggs_screen_ui(screen), drawing->batch);
}

void result_open(EggsApp *app, EggsOutcome outcome) {
    EggsScreenDesc screen = describe_menu();
    screen.id = "result";
    screen.kind = EGGS_SCREEN_DIALOG;
    screen.tick = tick_result;
    screen.draw = draw_result;
    Menu *menu = eggs_screen_state(eggs_screen_switch(app, &screen));
    menu->outcome = outcome;
}
