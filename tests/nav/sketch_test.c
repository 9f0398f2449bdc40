#include "fixture.h"

typedef struct Tally {
    int lines;
    float length;
    EggsVec2 sum;
} Tally;

static void tally(void *user, EggsVec2 from, EggsVec2 to, EggsColor color) {
    Tally *total = user;
    assert_true(color.a > 0);
    total->lines++;
    total->length += eggs_vec2_distance(from, to);
    total->sum = eggs_vec2_add(total->sum, eggs_vec2_sub(to, from));
}

TEST(a_sketch_outlines_walls_and_points_along_fields) {
    const EggsBox2 everywhere = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    EggsNavGrid *grid = make_grid(20, 10, 0);
    add_wall(grid, NULL, (EggsBox2){{3, 4}, {8, 6}});
    Tally total = {0};
    eggs_nav_sketch_grid(grid, 0, everywhere, tally, &total);
    assert_int_equal(total.lines, 8);
    assert_near(total.length, 2 * (20 + 10) + 2 * (5 + 2), 1e-4);

    EggsFlow *flow = eggs_flow_create(grid, 0);
    eggs_flow_set_goals(flow, (EggsVec2[]){{19.5f, 0.5f}}, 1);
    eggs_flow_update(flow, EGGS_NAV_NO_BUDGET);
    total = (Tally){0};
    eggs_flow_sketch(flow, (EggsBox2){{0, 0}, {10, 1}}, tally, &total);
    assert_int_equal(total.lines, 3 * 10);
    assert_near(eggs_vec2_normalize(total.sum).x, 1, 1e-5);
    eggs_flow_destroy(flow);
    eggs_nav_grid_destroy(grid);
}
