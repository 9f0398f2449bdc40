#include "kit/toy.h"

#include "eggs/crowd.h"

enum { WIDTH = 320, HEIGHT = 180 };

/* Straight down, at ten pixels a metre. */
static void draw_world(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)state;
    EggsView view = eggs_view_defaults();
    view.projection = EGGS_PROJECTION_ORTHOGRAPHIC;
    view.height = HEIGHT / 10.0f;
    eggs_view_look_at(&view, eggs_vec3(0, 20, 0), eggs_vec3(0, 0, 0));
    eggs_draw_view(drawing->list, &view);
    eggs_overlay_line(eggs_screen_app(screen), eggs_vec3(-1e4f, 0, 7.05f),
                      eggs_vec3(1e4f, 0, 7.05f), eggs_color(1, 0, 0, 1));
}

static Toy *open_world(void) {
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.screenshot = test_path("unused.png");
    Toy *toy = toy_open_with(flags, eggs_fake_open(WIDTH, HEIGHT, 1));
    EggsScreenDesc desc = eggs_screen_defaults();
    desc.id = "world";
    desc.draw = draw_world;
    EggsCrowd *crowd = eggs_stage_crowd(eggs_screen_stage(eggs_screen_open(toy->app, &desc, NULL)));
    EggsBodyDesc body = eggs_body_defaults();
    body.position = eggs_vec2(4, 2);
    body.radius = 3;
    eggs_crowd_add(crowd, &body, NULL);
    return toy;
}

static int brightness_at(Toy *toy, int x, int y, int channel) {
    uint8_t *pixels = EGGS_ARENA_NEW(test_arena(), uint8_t, WIDTH * HEIGHT * 4);
    eggs_app_draw(toy->app, 1, 0);
    eggs_gpu_read_output(toy->app->graphics.gpu, pixels);
    return pixels[(y * WIDTH + x) * 4 + channel];
}

TEST(the_second_press_of_f3_draws_shapes_where_they_are) {
    Toy *toy = open_world();
    for (int presses = 0; presses <= 3; presses++) {
        bool shows = presses == 2;
        assert_int_equal(eggs_overlay_shows_shapes(toy->app), shows);
        assert_int_equal(brightness_at(toy, 160 + 40 + 29, 90 + 20, 1) > 128, shows);
        assert_int_equal(brightness_at(toy, 160, 90 + 70, 0) > 128, shows);
        assert_true(brightness_at(toy, 160 + 40, 90 + 20, 1) < 128);
        toy_press(toy, "F3");
    }
    toy_close(toy);
}

static void draw_navigation(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)state;
    (void)drawing;
    static EggsVec2 points[] = {{-9, 4.05f}, {-5, 4.05f}};
    static const EggsNavPath path = {.points = points, .status = EGGS_NAV_FOUND, .count = 2};
    eggs_overlay_grid(eggs_screen_app(screen), eggs_screen_user(screen), 0);
    eggs_overlay_path(eggs_screen_app(screen), &path);
}

TEST(grids_and_paths_are_drawn_on_the_ground) {
    EggsNavGridDesc wide = eggs_nav_grid_defaults();
    wide.bounds = (EggsBox2){{-200, -199.95f}, {200, 200}};
    EggsNavGrid *grid = eggs_nav_grid_create(&wide, NULL);
    eggs_nav_set_cost(grid, eggs_nav_cell_at(grid, eggs_vec2(-2.5f, 4.5f)), EGGS_NAV_SOLID);
    Toy *toy = open_world();
    EggsScreenDesc desc = eggs_screen_defaults();
    desc.id = "navigation";
    desc.draw = draw_navigation;
    desc.user = grid;
    eggs_screen_open(toy->app, &desc, NULL);
    for (int presses = 0; presses <= 2; presses++) {
        assert_int_equal(brightness_at(toy, 160 - 25, 90 + 40, 0) > 128, presses == 2);
        assert_int_equal(brightness_at(toy, 160 - 70, 90 + 40, 1) > 128, presses == 2);
        assert_true(brightness_at(toy, 160 - 25, 90 + 45, 0) < 128);
        toy_press(toy, "F3");
    }
    toy_close(toy);
    eggs_nav_grid_destroy(grid);
}
