/* A dart follows the mouse past a turning one. Their tight boxes turn yellow when they meet, and a
 * red dot shows where their pixels do. */
#include <eggs/eggs.h>

typedef struct State {
    EggsSprite darts[2];
    EggsBitMask *mask;
} State;

static bool load(EggsScreen *screen, void *data, EggsError *error) {
    State *state = data;
    EggsContent *content = eggs_app_content(eggs_screen_app(screen));
    EggsAsset image =
        eggs_screen_keep(screen, eggs_image_load(content, "sprites/dart.png", NULL, error));
    EggsSprite dart = eggs_sprite_defaults();
    dart.picture = eggs_picture_from_image(content, image);
    dart.position = eggs_vec2(640, 360);
    dart.scale = eggs_vec2(3, 3);
    state->darts[0] = state->darts[1] = dart;
    state->mask = eggs_picture_create_mask(content, dart.picture, EGGS_ALPHA_THRESHOLD);
    return image.generation;
}

static void unload(EggsScreen *screen, void *data) {
    (void)screen;
    eggs_bit_mask_destroy(((State *)data)->mask);
}

static void tick(EggsScreen *screen, void *data, const EggsInputFrame *input) {
    (void)screen;
    State *state = data;
    state->darts[0].rotation += EGGS_TICK_SECONDS / 2;
    state->darts[1].position = input->pointer_moved ? input->pointer : state->darts[1].position;
}

static void draw_box(EggsBatch *batch, EggsTurnedBox box, EggsColor color) {
    const EggsVec2 sides[] = {box.across, box.down, eggs_vec2_scale(box.across, -1),
                              eggs_vec2_scale(box.down, -1)};
    for (int side = 0; side < 4; side++) {
        EggsVec2 next = eggs_vec2_add(box.corner, sides[side]);
        eggs_batch_add_line(batch, box.corner, next, 2, color);
        box.corner = next;
    }
}

static void draw(EggsScreen *screen, void *data, const EggsDrawing *drawing) {
    (void)screen;
    const State *state = data;
    EggsPixelGrid grids[2];
    EggsTurnedBox boxes[2];
    for (int index = 0; index < 2; index++) {
        grids[index] = eggs_sprite_grid(&state->darts[index]);
        boxes[index] = eggs_pixel_grid_box(grids[index], eggs_bit_mask_tight_box(state->mask));
    }
    bool near = eggs_turned_box_overlaps(boxes[0], boxes[1]);
    for (int index = 0; index < 2; index++) {
        eggs_batch_add_sprite(drawing->batch, &state->darts[index]);
        draw_box(drawing->batch, boxes[index], eggs_color(1, 1, near ? 0 : 1, 1));
    }
    EggsVec2 point;
    if (eggs_bit_mask_overlaps(state->mask, grids[0], state->mask, grids[1], &point)) {
        eggs_batch_add_circle(drawing->batch, point, 10, 0, eggs_color(1, 0.1f, 0.1f, 1));
    }
}

int main(int argc, char **argv) {
    EggsAppDesc app = eggs_app_defaults();
    app.name = "example-sprite-collision";
    app.project = "balloons";
    app.screen.state_size = sizeof(State);
    app.screen.open = load;
    app.screen.close = unload;
    app.screen.tick = tick;
    app.screen.draw = draw;
    return eggs_app_main(&app, argc, argv);
}
