/* A menu for keys, pad and mouse alike, over an animated background. */
#include <eggs/eggs.h>

typedef struct State {
    EggsUi *ui;
    char name[32];
    int cooking, side;
    float salt;
    bool toast;
} State;

static bool open_menu(EggsScreen *screen, void *data, EggsError *error) {
    State *state = data;
    EggsUiDesc desc = eggs_ui_defaults();
    desc.content = eggs_app_content(eggs_screen_app(screen));
    desc.canvas = *eggs_app_canvas(eggs_screen_app(screen));
    state->ui = eggs_ui_create(&desc, error);
    return state->ui;
}

static void close_menu(EggsScreen *screen, void *data) {
    (void)screen;
    eggs_ui_destroy(((State *)data)->ui);
}

static void tick(EggsScreen *screen, void *data, const EggsInputFrame *input) {
    static const char *const cookings[] = {"Fried", "Boiled", "Poached"};
    static const char *const sides[] = {"Bacon", "Beans", "Tomato", "Mushrooms", "Spinach"};
    State *state = data;
    EggsUi *ui = state->ui;
    eggs_ui_begin(ui, input);
    eggs_ui_begin_panel(ui, NULL);
    eggs_ui_title(ui, "Breakfast");
    eggs_ui_text_field(ui, "Name", state->name, sizeof state->name);
    eggs_ui_choice(ui, "Eggs", cookings, EGGS_COUNT(cookings), &state->cooking);
    eggs_ui_slider(ui, "Salt", &state->salt, 0, 1, 0.1f);
    eggs_ui_toggle(ui, "Toast", &state->toast);
    eggs_ui_list(ui, sides, EGGS_COUNT(sides), 3, &state->side);
    eggs_ui_bar(ui, "Thirst", state->salt * state->salt);
    if (eggs_ui_button(ui, "Order") || eggs_menu_pressed(input, EGGS_MENU_BACK)) {
        eggs_screen_close(screen);
    }
    eggs_ui_end_panel(ui);
    eggs_ui_end(ui);
}

static void draw(EggsScreen *screen, void *data, const EggsDrawing *drawing) {
    float seconds = (float)eggs_app_ticks(eggs_screen_app(screen)) * EGGS_TICK_SECONDS;
    for (int yolk = 0; yolk < 12; yolk++) {
        EggsVec2 center = {90 + 100 * (float)yolk, 360 + 280 * eggs_sin(seconds + (float)yolk)};
        eggs_batch_add_circle(drawing->batch, center, 40, 0, eggs_color(1, 0.75f, 0.2f, 1));
    }
    eggs_ui_draw(((State *)data)->ui, drawing->batch);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-menu";
    app.screen.state_size = sizeof(State);
    app.screen.open = open_menu;
    app.screen.close = close_menu;
    app.screen.tick = tick;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
