/* A window, an action and a shape. It has every standard flag, replays included. */
#include <eggs/eggs.h>

enum { LEFT, RIGHT };
static const EggsAction actions[] = {{"Left", .keys_1 = "A Left"}, {"Right", .keys_1 = "D Right"}};

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)screen;
    *(float *)state += 8 * eggs_action_axis(input, 0, LEFT, RIGHT);
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    EggsVec2 center = {640 + *(float *)state, 360};
    eggs_batch_add_circle(drawing->batch, center, 40, 0, eggs_color(1, 0.8f, 0.2f, 1));
    eggs_batch_add_text(drawing->batch, "Left and Right roll the yolk.", eggs_vec2(20, 20), NULL);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-first-program";
    app.actions = actions;
    app.action_count = EGGS_COUNT(actions);
    app.screen.state_size = sizeof(float);
    app.screen.tick = tick;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
