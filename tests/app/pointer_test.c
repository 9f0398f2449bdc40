/* The pointer reaches the plane with no help from the game. */
#include "support/test.h"

#include "app/app.h"
#include "platform/fake.h"

/* Side by side, each shows 10 m from top to bottom, and the second looks 100 m further east. */
static void draw_two_views(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    (void)state;
    for (int i = 0; i < 2; i++) {
        EggsView view = eggs_view_defaults();
        view.projection = EGGS_PROJECTION_ORTHOGRAPHIC;
        view.viewport = eggs_view_split(i, 2);
        eggs_view_look_at(&view, eggs_vec3(100 * (float)i, 20, 0), eggs_vec3(100 * (float)i, 0, 0));
        eggs_draw_view(drawing->list, &view);
    }
}

static void expect_pointer(EggsApp *app, EggsVec2 pixel, EggsVec2 on_plane) {
    eggs_fake_move_pointer(app->platform, pixel.x, pixel.y);
    eggs_app_poll(app);
    eggs_app_tick(app);
    assert_float_equal(eggs_vec2_distance(app->frame.world_pointer, on_plane), 0, 0.01);
}

TEST(the_world_pointer_goes_through_the_view_that_it_is_over) {
    EggsAppDesc desc = eggs_app_defaults();
    desc.screen.draw = draw_two_views;
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.seed_given = true;
    EggsError error = {0};
    EggsApp *app = eggs_app_create(&desc, &flags, eggs_fake_open(2000, 1000, 1), &error);
    assert_succeeds(app, &error);
    expect_pointer(app, eggs_vec2(600, 300), eggs_vec2(0, 0));
    eggs_app_draw(app, 1, 0);
    expect_pointer(app, eggs_vec2(600, 300), eggs_vec2(1, -2));
    expect_pointer(app, eggs_vec2(1200, 900), eggs_vec2(97, 4));
    eggs_app_destroy(app);
}
