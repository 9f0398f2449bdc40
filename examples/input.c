/* Actions for two players, on keys or pads: analogue movement, a button, rumble and prompts. */
#include <eggs/eggs.h>

enum { LEFT, RIGHT, UP, DOWN, PUFF, PLAYERS = 2 };
static const EggsAction actions[] = {
    {"left", .keys_1 = "A", .keys_2 = "Left", .pad = "LeftStickLeft", .analog = true},
    {"right", .keys_1 = "D", .keys_2 = "Right", .pad = "LeftStickRight", .analog = true},
    {"up", .keys_1 = "W", .keys_2 = "Up", .pad = "LeftStickUp", .analog = true},
    {"down", .keys_1 = "S", .keys_2 = "Down", .pad = "LeftStickDown", .analog = true},
    {"puff", .keys_1 = "Space", .keys_2 = "Enter", .mouse = "MouseLeft", .pad = "PadA"},
};

typedef struct Fish {
    EggsVec2 position;
    float puff;
    EggsScheme scheme;
} Fish;

static bool open_pond(EggsScreen *screen, void *state, EggsError *error) {
    (void)error;
    Fish *fish = state;
    fish[0].position = eggs_vec2(440, 360);
    fish[1].position = eggs_vec2(840, 360);
    eggs_input_set_players(eggs_app_input(eggs_screen_app(screen)), PLAYERS);
    return true;
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    for (int player = 0; player < PLAYERS; player++) {
        Fish *fish = (Fish *)state + player;
        EggsVec2 way = eggs_action_vector(input, player, LEFT, RIGHT, UP, DOWN);
        fish->position = eggs_vec2_add_scaled(fish->position, way, 7);
        fish->puff = eggs_approach(fish->puff, 0, 1);
        fish->scheme = input->players[player].scheme;
        if (eggs_action_pressed(input, player, PUFF)) {
            fish->puff = 40;
            eggs_input_rumble(eggs_app_input(eggs_screen_app(screen)), player, 0.6f, 0.3f, 0.2f);
        }
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    const EggsInput *input = eggs_app_input(eggs_screen_app(screen));
    EggsTextStyle style = eggs_text_style_defaults();
    style.align = style.vertical_align = EGGS_ALIGN_CENTER;
    for (int player = 0; player < PLAYERS; player++) {
        const Fish *fish = (Fish *)state + player;
        EggsColor color =
            player ? eggs_color(0.2f, 0.45f, 0.9f, 1) : eggs_color(0.85f, 0.3f, 0.2f, 1);
        eggs_batch_add_circle(drawing->batch, fish->position, 56 + fish->puff, 0, color);
        eggs_batch_add_text(drawing->batch, eggs_input_prompt(input, fish->scheme, PUFF).text,
                            fish->position, &style);
    }
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-input";
    app.actions = actions;
    app.action_count = EGGS_COUNT(actions);
    app.screen.state_size = PLAYERS * sizeof(Fish);
    app.screen.open = open_pond;
    app.screen.tick = tick;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
