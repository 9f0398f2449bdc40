/* Walls that block lamps, held to rays cast in plain geometry. */
#include "eggs/geometry/polygon.h"
#include "render/studio.h"

typedef struct Wall {
    EggsVec2 points[4];
    float top;
} Wall;

static Wall wall_at(EggsVec2 center, EggsVec2 half, float heading, float top) {
    Wall wall = {.top = top};
    EggsVec2 along = eggs_vec2(cosf(heading), sinf(heading));
    for (int i = 0; i < 4; i++) {
        EggsVec2 point = eggs_vec2_add_scaled(center, along, i == 1 || i == 2 ? half.x : -half.x);
        wall.points[i] =
            eggs_vec2_add_scaled(point, eggs_vec2(-along.y, along.x), i >= 2 ? half.y : -half.y);
    }
    return wall;
}

static void shoot(Studio *studio, const EggsLight *lamp, const Wall *walls, int count) {
    studio_begin(studio);
    studio_put_floor(studio);
    eggs_draw_light(studio->list, lamp);
    for (int i = 0; i < count; i++) {
        eggs_draw_blocker(studio->list, walls[i].points, 4, walls[i].top, NULL);
    }
    studio_shoot(studio);
}

static bool is_lit(const Studio *studio, float x, float z) {
    return studio_at(studio, eggs_vec3(x, 0, z))[0] > 0;
}

/* Whether the ray from the lamp to a point of the floor passes under the top of a wall's side. */
static bool is_blocked(EggsVec3 lamp, EggsVec2 point, const Wall *walls, int count) {
    EggsVec2 from = eggs_vec3_to_plane(lamp);
    for (int w = 0; w < count; w++) {
        EggsVec2 under = eggs_vec2_lerp(from, point, eggs_max(1 - walls[w].top / lamp.y, 0));
        for (int i = 0; i < 4 && !eggs_polygon_contains(walls[w].points, 4, from); i++) {
            if (eggs_segments_touch(under, point, walls[w].points[i],
                                    walls[w].points[(i + 1) % 4])) {
                return true;
            }
        }
    }
    return false;
}

/* Leaves out pixels in a wall or near the edge of a shadow, and returns how many were dark. */
static int assert_matches_rays(const Studio *studio, EggsVec3 lamp, const Wall *walls, int count) {
    int dark = 0;
    for (int pixel = 0; pixel < STUDIO_SIDE * STUDIO_SIDE; pixel += 3) {
        EggsVec3 place = studio_floor_point(studio, pixel % STUDIO_SIDE, pixel / STUDIO_SIDE);
        EggsVec2 point = eggs_vec3_to_plane(place);
        float margin = 0.08f + 0.04f * eggs_vec3_distance(place, lamp);
        bool blocked = is_blocked(lamp, point, walls, count);
        bool clear_cut = true;
        for (int i = 0; i < 16; i++) {
            EggsVec2 aside = eggs_heading_direction(EGGS_TAU * (float)i / 8);
            EggsVec2 near = eggs_vec2_add_scaled(point, aside, i < 8 ? margin : margin / 2);
            clear_cut &= is_blocked(lamp, near, walls, count) == blocked;
        }
        for (int w = 0; w < count; w++) {
            clear_cut &= eggs_polygon_distance(walls[w].points, 4, point) > margin;
        }
        if (clear_cut) {
            assert_int_equal(is_lit(studio, point.x, point.y), !blocked);
            dark += blocked;
        }
    }
    return dark;
}

TEST(shadows_of_random_walls_fall_where_rays_say) {
    Studio *studio = studio_open();
    EggsRandom random = eggs_random_seed(5, 0);
    int dark = 0;
    for (int round = 0; round < 8; round++) {
        Wall walls[6];
        for (int i = 0; i < EGGS_COUNT(walls); i++) {
            EggsVec2 center = {eggs_random_float(&random, -6, 6), 0};
            center.y = eggs_random_float(&random, -6, 6);
            EggsVec2 half = {eggs_random_float(&random, 0.4f, 2), round % 2 ? 0.2f : -0.2f};
            walls[i] = wall_at(center, half, eggs_random_float(&random, 0, EGGS_TAU), i ? 3 : 1);
        }
        EggsLight lamp = studio_lamp(eggs_vec3(eggs_random_float(&random, -2, 2), 2, 0.3f), 30);
        studio->settings.path = (EggsRenderPath)(round / 2 % 2);
        studio->settings.soft_blockers = round >= 4;
        shoot(studio, &lamp, walls, EGGS_COUNT(walls));
        dark += assert_matches_rays(studio, lamp.position, walls, EGGS_COUNT(walls));
    }
    assert_true(dark > 4000);
    studio_close(studio);
}

TEST(light_passes_over_a_low_blocker_and_stops_at_the_wall_behind) {
    Studio *studio = studio_open();
    Wall walls[] = {wall_at(eggs_vec2(1.5f, 0), eggs_vec2(0.5f, 7), 0, 1),
                    wall_at(eggs_vec2(6, 0), eggs_vec2(0.1f, 7), 0, 3)};
    EggsLight lamp = studio_lamp(eggs_vec3(0, 2, 0), 20);
    shoot(studio, &lamp, walls, 2);
    /* From 2 m up, an edge 1 m high and 2 m away shades the floor as far as 4 m. */
    assert_true(is_lit(studio, 0.8f, 0));
    assert_false(is_lit(studio, 2.2f, 0));
    assert_false(is_lit(studio, 3.7f, 0));
    assert_true(is_lit(studio, 4.2f, 0));
    assert_true(is_lit(studio, 5.7f, 0));
    assert_false(is_lit(studio, 6.3f, 0));
    studio_close(studio);
}

TEST(a_blocker_around_the_lamp_is_ignored) {
    Studio *studio = studio_open();
    Wall housing = wall_at(eggs_vec2(0, 0), eggs_vec2(1, 1), 0.3f, 3);
    EggsLight lamp = studio_lamp(eggs_vec3(0.2f, 2, 0), 20);
    shoot(studio, &lamp, NULL, 0);
    const uint8_t *open = studio_keep(studio);
    shoot(studio, &lamp, &housing, 1);
    assert_near(studio_compare(studio, open).mean, 0, 0);
    lamp.position.x = -3;
    shoot(studio, &lamp, &housing, 1);
    assert_false(is_lit(studio, 3, 0));
    lamp.ignores_blockers = true;
    shoot(studio, &lamp, &housing, 1);
    assert_true(is_lit(studio, 3, 0));
    studio_close(studio);
}

TEST(a_door_that_opens_lets_light_through_and_a_shut_one_leaks_none) {
    Studio *studio = studio_open();
    Wall walls[] = {wall_at(eggs_vec2(2, -10), eggs_vec2(0.2f, 9), 0, 3),
                    wall_at(eggs_vec2(2, 10), eggs_vec2(0.2f, 9), 0, 3),
                    wall_at(eggs_vec2(2, 0), eggs_vec2(0.2f, 1), 0, 3)};
    EggsLight lamp = studio_lamp(eggs_vec3(0, 2, 0), 12);
    /* The lamp slides past a joint, where a ray runs almost along the ends of two walls. */
    for (int step = 0; step < 40; step++) {
        lamp.position.z = 0.9f + 0.005f * (float)step;
        shoot(studio, &lamp, walls, 3);
        for (int pixel = 0; pixel < STUDIO_SIDE * 45; pixel++) {
            assert_int_equal(studio_pixel(studio, 83 + pixel % 45, pixel / 45)[0], 0);
        }
    }
    walls[2] = wall_at(eggs_vec2(2, -2), eggs_vec2(0.2f, 1), 0, 3);
    shoot(studio, &lamp, walls, 3);
    assert_true(is_lit(studio, 5, 0));
    studio_close(studio);
}

TEST(no_light_leaves_a_closed_room) {
    Studio *studio = studio_open();
    studio->view.height = 10;
    EggsRandom random = eggs_random_seed(9, 0);
    for (int round = 0; round < 6; round++) {
        studio->settings.soft_blockers = round % 2;
        studio_begin(studio);
        studio_put_floor(studio);
        EggsMat4 turn = eggs_mat4_from_heading(eggs_vec3(0, 0, 0), round < 2 ? 0 : 0.1f, 1);
        for (int side = 0; side < 4; side++) {
            /* The walls overlap at the corners, or else only touch. */
            Wall wall = wall_at(eggs_vec2(0, 4),
                                eggs_vec2(round < 4 || side % 2 ? 4.15f : 3.85f, 0.15f), 0, 3);
            eggs_draw_blocker(studio->list, wall.points, 4, 3, &turn);
            turn = eggs_mat4_multiply(turn,
                                      eggs_mat4_from_heading(eggs_vec3(0, 0, 0), EGGS_PI / 2, 1));
        }
        for (int i = 0; i < 150; i++) {
            EggsVec3 place = {eggs_random_float(&random, -3.8f, 3.8f), 1.5f, 0};
            place.z = eggs_random_float(&random, -3.8f, 3.8f);
            EggsLight lamp = studio_lamp(eggs_mat4_point(turn, place), 14);
            eggs_draw_light(studio->list, &lamp);
        }
        studio_shoot(studio);
        EggsMat4 back;
        eggs_mat4_invert(turn, &back);
        for (int pixel = 0; pixel < STUDIO_SIDE * STUDIO_SIDE; pixel++) {
            EggsVec3 point = eggs_mat4_point(
                back, studio_floor_point(studio, pixel % STUDIO_SIDE, pixel / STUDIO_SIDE));
            float out = eggs_max(fabsf(point.x), fabsf(point.z));
            if (out > 4.16f || out < 3.85f) {
                assert_int_equal(studio->pixels[pixel * 4], out > 4 ? 0 : 255);
            }
        }
    }
    studio_close(studio);
}

TEST(a_thousand_lamps_each_stay_in_their_own_cell) {
    Studio *studio = studio_open();
    studio_begin(studio);
    studio_put_floor(studio);
    for (int i = 0; i <= 32; i++) {
        float at = (float)i / 2 - 8;
        eggs_draw_blocker(studio->list, (EggsVec2[]){{at, -8}, {at, 8}}, 2, 3, NULL);
        eggs_draw_blocker(studio->list, (EggsVec2[]){{-8, at}, {8, at}}, 2, 3, NULL);
    }
    for (int i = 0; i < 1024; i++) {
        int row = i / 32;
        EggsLight lamp =
            studio_lamp(eggs_vec3((float)(i % 32) / 2 - 7.75f, 0.3f, (float)row / 2 - 7.75f), 1.5f);
        lamp.color = (i + row) % 2 ? eggs_color(1, 0, 0, 1) : eggs_color(0, 1, 0, 1);
        eggs_draw_light(studio->list, &lamp);
    }
    studio_shoot(studio);
    for (int pixel = 0; pixel < STUDIO_SIDE * STUDIO_SIDE; pixel++) {
        int x = pixel % STUDIO_SIDE;
        int y = pixel / STUDIO_SIDE;
        int red = (x / 4 + y / 4) % 2;
        assert_true(studio_pixel(studio, x, y)[1 - red] > 150);
        assert_int_equal(studio_pixel(studio, x, y)[red], 0);
    }
    /* Nothing has moved, so none of the 4 MiB of horizons is sent again. */
    int64_t sent = eggs_gpu_counts(studio->gpu)->uploaded_bytes;
    studio_shoot(studio);
    assert_true(eggs_gpu_counts(studio->gpu)->uploaded_bytes - sent < 300000);
    studio_close(studio);
}
