#include "balloons.h"

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)state;
    EggsApp *app = eggs_screen_app(screen);
    EggsPanel panel = eggs_panel_defaults();
    panel.inset.y = 110;
    EggsUi *ui = eggs_kit_begin_menu(screen, input, &panel);
    if (eggs_ui_button(ui, "Play")) {
        open_play(app);
    }
    if (eggs_ui_button(ui, "High scores")) {
        open_scores(app, NULL, 0);
    }
    eggs_ui_columns(ui, 2, NULL);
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

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)state;
    EggsApp *app = eggs_screen_app(screen);
    bool on_top = eggs_screen_mode(screen) == EGGS_SCREEN_RUNNING;
    float seconds = ((float)eggs_app_ticks(app) + drawing->alpha) * EGGS_TICK_SECONDS;
    draw_title(drawing->batch, eggs_app_user(app), seconds, on_top);
    if (on_top) {
        eggs_ui_draw(eggs_screen_ui(screen), drawing->batch);
    }
}

void open_title(EggsApp *app) {
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.tick = tick;
    screen.draw = draw;
    switch_screen(app, screen);
}
