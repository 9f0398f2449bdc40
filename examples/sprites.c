/* An atlas, a flipbook, layers, blends, a clip and a camera. The pictures are those of Balloons. */
#include <eggs/eggs.h>

typedef struct State {
    EggsPicture balloon;
    EggsFlipbook burst;
    float seconds;
} State;

static bool load(EggsScreen *screen, void *data, EggsError *error) {
    State *state = data;
    EggsContent *content = eggs_app_content(eggs_screen_app(screen));
    EggsAsset atlas =
        eggs_screen_keep(screen, eggs_atlas_load(content, "sprites.atlas.xml", NULL, error));
    state->burst = eggs_flipbook_defaults();
    return atlas.generation &&
           eggs_atlas_find(content, atlas, "balloon_red", &state->balloon, error) &&
           eggs_flipbook_from_atlas(&state->burst, content, atlas, "pop_", error);
}

static void draw(EggsScreen *screen, void *data, const EggsDrawing *drawing) {
    (void)screen;
    State *state = data;
    EggsBatch *batch = drawing->batch;
    state->seconds += drawing->seconds;
    eggs_batch_clip(batch, (EggsRect){140, 60, 1000, 600});
    eggs_batch_add_rect(batch, eggs_batch_bounds(batch), eggs_color(0.1f, 0.15f, 0.3f, 1));

    EggsCamera2 camera = eggs_camera2_defaults();
    camera.offset = eggs_vec2(640, 360);
    camera.zoom = 1 + 0.3f * eggs_sin(state->seconds);
    eggs_batch_set_camera(batch, &camera);

    EggsSprite sprite = eggs_sprite_defaults();
    sprite.picture = eggs_flipbook_picture(&state->burst, state->seconds);
    sprite.tint = eggs_color(1, 0.7f, 0.2f, 1);
    eggs_batch_set_layer(batch, 1); /* over the balloons, though it is added first */
    eggs_batch_set_blend(batch, EGGS_BATCH_ADD);
    eggs_batch_add_sprite(batch, &sprite);

    sprite = eggs_sprite_defaults();
    sprite.picture = state->balloon;
    sprite.origin.y = 1.3f;
    eggs_batch_set_layer(batch, 0);
    eggs_batch_set_blend(batch, EGGS_BATCH_ALPHA);
    for (int petal = 0; petal < 6; petal++) {
        sprite.rotation = state->seconds / 3 + (float)petal * EGGS_TAU / 6;
        sprite.flip_x = petal % 2;
        eggs_batch_add_sprite(batch, &sprite);
    }
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-sprites";
    app.project = "balloons";
    app.screen.state_size = sizeof(State);
    app.screen.open = load;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
