/* The title, over the map as its own camera sees it, and the dialog that follows a try. */
#include "game.h"

#include <stdio.h>

/* A player who is still hammering the sword key must not skip the result unread. */
enum { RESULT_DEAF_TICKS = 40 };

typedef struct Menu {
    EggsUi *ui;
    EggsAsset font;
    EggsOutcome outcome;
    int ticks;
} Menu;

static bool open_menu(EggsScreen *screen, Menu *menu, EggsError *error) {
    EggsUiDesc ui = eggs_ui_defaults();
    ui.content = eggs_app_content(eggs_screen_app(screen));
    ui.canvas = *eggs_app_canvas(eggs_screen_app(screen));
    menu->ui = eggs_ui_create(&ui, error);
    return menu->ui;
}

static void close_menu(EggsScreen *screen, void *state) {
    (void)screen;
    eggs_ui_destroy(((Menu *)state)->ui);
}

static uint64_t hash_menu(EggsScreen *screen, void *state, uint64_t hash) {
    (void)screen;
    const Menu *menu = state;
    return eggs_hash_int(eggs_hash_int(hash, menu->ticks), eggs_ui_focus(menu->ui));
}

static EggsScreenDesc describe_menu(void) {
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.state_size = sizeof(Menu);
    screen.close = close_menu;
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
           eggs_stage_place(eggs_screen_stage(screen), &place, error).generation &&
           open_menu(screen, menu, error);
}

static void tick_title(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    EggsApp *app = eggs_screen_app(screen);
    EggsUi *ui = ((Menu *)state)->ui;
    EggsPanel panel = eggs_panel_defaults();
    panel.anchor = EGGS_ANCHOR_BOTTOM_LEFT;
    panel.inset = eggs_vec2(70, 70);
    panel.width = 280;
    eggs_ui_begin(ui, input);
    eggs_ui_begin_panel(ui, &panel);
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
    eggs_ui_end_panel(ui);
    eggs_ui_end(ui);
    eggs_kit_play_feedback(app, ui);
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
    eggs_ui_draw(menu->ui, drawing->batch);
}

void title_open(EggsApp *app) {
    EggsScreenDesc screen = describe_menu();
    screen.open = open_title;
    screen.tick = tick_title;
    screen.draw = draw_title;
    game_switch_screen(app, screen);
}

static bool open_result(EggsScreen *screen, void *state, EggsError *error) {
    Menu *menu = state;
    menu->outcome = *(const EggsOutcome *)eggs_screen_user(screen);
    return open_menu(screen, menu, error);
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
    eggs_ui_begin(menu->ui, ++menu->ticks < RESULT_DEAF_TICKS ? NULL : input);
    eggs_ui_begin_panel(menu->ui, &panel);
    eggs_ui_title(menu->ui,
                  menu->outcome == EGGS_WON ? "The wilds are at peace" : "You have fallen");
    eggs_ui_label(menu->ui, summary, EGGS_ALIGN_CENTER);
    if (eggs_ui_button(menu->ui, "Set out again")) {
        eggs_screen_close(screen);
        play_open(app);
    }
    if (eggs_ui_button(menu->ui, "Back to the title")) {
        eggs_screen_close(screen);
        title_open(app);
    }
    eggs_ui_end_panel(menu->ui);
    eggs_ui_end(menu->ui);
    eggs_kit_play_feedback(app, menu->ui);
}

static void draw_result(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    eggs_ui_draw(((const Menu *)state)->ui, drawing->batch);
}

void result_open(EggsApp *app, EggsOutcome outcome) {
    EggsScreenDesc screen = describe_menu();
    screen.id = "result";
    screen.kind = EGGS_SCREEN_DIALOG;
    screen.user = &outcome;
    screen.open = open_result;
    screen.tick = tick_result;
    screen.draw = draw_result;
    EggsError error;
    if (!eggs_screen_open(app, &screen, &error)) {
        eggs_app_fail(app, &error);
    }
}
