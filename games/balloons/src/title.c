#include "balloons.h"

static bool open_screen(EggsScreen *screen, void *state, EggsError *error) {
    EggsUi **ui = state;
    EggsUiDesc desc = eggs_ui_defaults();
    desc.content = eggs_app_content(eggs_screen_app(screen));
    desc.canvas = *eggs_app_canvas(eggs_screen_app(screen));
    *ui = eggs_ui_create(&desc, error);
    return *ui;
}

static void close_screen(EggsScreen *screen, void *state) {
    (void)screen;
    eggs_ui_destroy(*(EggsUi **)state);
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    EggsApp *app = eggs_screen_app(screen);
    EggsUi *ui = *(EggsUi **)state;
    EggsPanel panel = eggs_panel_defaults();
    panel.inset.y = 110;
    eggs_ui_begin(ui, input);
    eggs_ui_begin_panel(ui, &panel);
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
    eggs_ui_end_panel(ui);
    eggs_ui_end(ui);
    eggs_kit_play_feedback(app, ui);
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    EggsApp *app = eggs_screen_app(screen);
    bool on_top = eggs_screen_mode(screen) == EGGS_SCREEN_RUNNING;
    float seconds = ((float)eggs_app_ticks(app) + drawing->alpha) * EGGS_TICK_SECONDS;
    draw_title(drawing->batch, eggs_app_user(app), seconds, on_top);
    if (on_top) {
        eggs_ui_draw(*(EggsUi **)state, drawing->batch);
    }
}

void open_title(EggsApp *app) {
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.state_size = sizeof(EggsUi *);
    screen.open = open_screen;
    screen.close = close_screen;
    screen.tick = tick;
    screen.draw = draw;
    switch_screen(app, screen);
}
