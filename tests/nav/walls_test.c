#include "fixture.h"

enum { SIDE = 24, WALLS = 8 };

static EggsCrowdPolygon add_square(EggsCrowd *crowd, EggsVec2 center, float half, bool hollow,
                                   uint32_t layer) {
    const EggsVec2 corners[] = {{-half, -half}, {half, -half}, {half, half}, {-half, half}};
    EggsCrowdPolygonDesc desc = eggs_crowd_polygon_defaults();
    desc.points = corners;
    desc.point_count = EGGS_COUNT(corners);
    desc.position = center;
    desc.hollow = hollow;
    desc.layer = layer;
    return eggs_crowd_add_polygon(crowd, &desc, NULL);
}

static void change_a_wall(EggsCrowd *crowd, EggsCrowdPolygon *wall, EggsRandom *random) {
    EggsVec2 place;
    place.x = eggs_random_float(random, 0, SIDE);
    place.y = eggs_random_float(random, 0, SIDE);
    switch (eggs_random_int(random, 0, 2)) {
    case 0:
        eggs_crowd_remove_polygon(crowd, *wall);
        *wall = add_square(crowd, place, 2, false, (uint32_t)eggs_random_int(random, 1, 3));
        break;
    case 1:
        eggs_crowd_move_polygon(crowd, *wall, place, eggs_random_float(random, 0, 1), NULL);
        break;
    default:
        eggs_crowd_enable_polygon(crowd, *wall, eggs_random_chance(random, 0.5f));
    }
}

static EggsNavGrid *grid_made_afresh(const EggsCrowd *crowd, const EggsCrowdPolygon *walls) {
    EggsNavGrid *grid = make_grid(SIDE, SIDE, 0.5f);
    for (int i = 0; i < WALLS; i++) {
        EggsCrowdPolygonDesc desc;
        if (eggs_crowd_get_polygon(crowd, walls[i], &desc) && desc.enabled && desc.layer != 2) {
            int count = 0;
            const EggsVec2 *outline = eggs_crowd_polygon_outline(crowd, walls[i], &count);
            eggs_nav_add_obstacle(grid, outline, count, NULL);
        }
    }
    return grid;
}

TEST(a_grid_that_follows_walls_is_the_same_as_one_made_afresh) {
    EggsRandom random = eggs_random_seed(1, 0);
    EggsCrowd *crowd = make_crowd();
    EggsNavGrid *grid = make_grid(SIDE, SIDE, 0.5f);
    EggsCrowdPolygon walls[WALLS] = {0};
    for (int round = 0; round < 200; round++) {
        for (int i = 0; i < 3; i++) {
            change_a_wall(crowd, &walls[eggs_random_int(&random, 0, WALLS - 1)], &random);
        }
        eggs_nav_update_walls(grid, crowd, 1);
        EggsNavGrid *fresh = grid_made_afresh(crowd, walls);
        for (int i = 0; i < SIDE * SIDE; i++) {
            EggsNavCell cell = {i % SIDE, i / SIDE};
            assert_int_equal(eggs_nav_is_open(grid, 0, cell), eggs_nav_is_open(fresh, 0, cell));
        }
        eggs_nav_grid_destroy(fresh);
    }
    eggs_nav_grid_destroy(grid);
    eggs_crowd_destroy(crowd);
}

TEST(a_hollow_wall_can_be_walked_in_but_not_crossed) {
    EggsCrowd *crowd = make_crowd();
    EggsNavGrid *grid = make_grid(SIDE, SIDE, 0);
    add_square(crowd, eggs_vec2(12, 12), 6, true, 1);
    eggs_nav_update_walls(grid, crowd, EGGS_CROWD_ALL_LAYERS);
    assert_true(eggs_nav_connected(grid, 0, eggs_vec2(8, 8), eggs_vec2(16, 16)));
    assert_true(eggs_nav_connected(grid, 0, eggs_vec2(1, 1), eggs_vec2(22, 22)));
    assert_false(eggs_nav_connected(grid, 0, eggs_vec2(8, 8), eggs_vec2(1, 1)));
    eggs_nav_grid_destroy(grid);
    eggs_crowd_destroy(crowd);
}
