/* A stretched sky and wrapping layers in parallax, which the arrow keys scroll. */
#include <eggs/eggs.h>

enum { LEFT, RIGHT, LAYERS = 4 };
static const EggsAction actions[] = {{"Left", .keys_1 = "Left"}, {"Right", .keys_1 = "Right"}};

typedef struct State {
    EggsBackground layers[LAYERS];
    EggsVec2 scroll;
} State;

static bool load(EggsScreen *screen, void *data, EggsError *error) {
    const char *files[LAYERS] = {"images/sky.png", "images/clouds_near.png", "images/hills_far.png",
                                 "images/hills_near.png"};
    const float tops[LAYERS] = {0, 80, 480, 560};
    State *state = data;
    EggsContent *content = eggs_app_content(eggs_screen_app(screen));
    for (int index = 0; index < LAYERS; index++) {
        EggsAsset image =
            eggs_screen_keep(screen, eggs_image_load(content, files[index], NULL, error));
        if (!image.generation) {
            return false;
        }
        EggsBackground *layer = &state->layers[index];
        *layer = eggs_background_defaults();
        layer->picture = eggs_picture_from_image(content, image);
        layer->stretch = index == 0;
        layer->wrap_x = true;
        layer->position.y = tops[index];
        layer->parallax.x = (float)(index * index) / 9;
    }
    return true;
}

static void tick(EggsScreen *screen, void *data, const EggsInputFrame *input) {
    (void)screen;
    ((State *)data)->scroll.x += 1 + 10 * eggs_action_axis(input, 0, LEFT, RIGHT);
}

static void draw(EggsScreen *screen, void *data, const EggsDrawing *drawing) {
    (void)screen;
    const State *state = data;
    eggs_batch_add_backgrounds(drawing->batch, state->layers, LAYERS, state->scroll);
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-backgrounds";
    app.project = "balloons";
    app.canvas.fit = EGGS_FIT_LETTERBOX;
    app.actions = actions;
    app.action_count = EGGS_COUNT(actions);
    app.screen.state_size = sizeof(State);
    app.screen.open = load;
    app.screen.tick = tick;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
