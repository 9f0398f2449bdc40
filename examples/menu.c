/* A menu for keys, pad and mouse alike, over an animated background. */
#include <eggs/eggs.h>

typedef struct State {
    char name[32];
    int cooking, side;
    float salt;
    bool toast;
} State;

static void tick(EggsScreen *screen, void *data, const EggsInputFrame *input) {
    static const char *const cookings[] = {"Fried", "Boiled", "Poached"};
    static const char *const sides[] = {"Bacon", "Beans", "Tomato", "Mushrooms", "Spinach"};
    State *state = data;
    EggsUi *ui = eggs_kit_begin_menu(screen, input, NULL);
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
    eggs_kit_end_menu(screen);
}

static void draw(EggsScreen *screen, void *data, const EggsDrawing *drawing) {
    (void)data;
    float seconds = (float)eggs_app_ticks(eggs_screen_app(screen)) * EGGS_TICK_SECONDS;
    for (int yolk = 0; yolk < 12; yolk++) {
        EggsVec2 center = {90 + 100 * (float)yolk, 360 + 280 * eggs_sin(seconds + (float)yolk)};
        eggs_batch_add_circle(drawing->batch, center, 40, 0, eggs_color(1, 0.75f, 0.2f, 1));
    }
    eggs_ui_draw(eggs_screen_ui(screen), drawing->batch);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-menu";
    app.screen.state_size = sizeof(State);
    app.screen.tick = tick;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
