#include "eggs/camera.h"
#include "eggs/geometry.h"
#include "orbit/sky.h"

enum { ROWS = 24, COLUMNS = 48, TRIANGLES = ROWS * COLUMNS * 2 };

static EggsVec3 hill(int row, int column) {
    float down = EGGS_PI * (float)row / ROWS;
    float round = EGGS_TAU * (float)(column % COLUMNS) / COLUMNS;
    float across = row % ROWS == 0 ? 0 : eggs_sin(down);
    EggsVec3 up = {across * eggs_cos(round), eggs_cos(down), across * eggs_sin(round)};
    return eggs_vec3_scale(up, 5 + 0.6f * eggs_sin(6 * up.x) * eggs_cos(5 * up.y + 4 * up.z));
}

static const EggsVec3 *make_hills(void) {
    EggsVec3 *corners = EGGS_ARENA_NEW(test_arena(), EggsVec3, TRIANGLES * 3);
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        int row = i / COLUMNS;
        const EggsVec3 quad[] = {hill(row, i),     hill(row, i + 1), hill(row + 1, i),
                                 hill(row + 1, i), hill(row, i + 1), hill(row + 1, i + 1)};
        memcpy(&corners[(size_t)i * 6], quad, sizeof quad);
    }
    return corners;
}

/* By brute force, and another formula; 0 if the ray slips between two triangles. */
static float height_of_hills(const EggsVec3 *corners, EggsVec3 up) {
    EggsRay ray = {eggs_vec3_scale(up, 10), eggs_vec3_scale(up, -1)};
    for (int i = 0; i < TRIANGLES * 3; i += 3) {
        float distance = 0;
        if (eggs_ray_hits_triangle(ray, corners[i], corners[i + 1], corners[i + 2], &distance) &&
            distance < 10) {
            return 10 - distance;
        }
    }
    return 0;
}

static EggsOrbitBody add_moving_hills(EggsOrbit *world, const EggsVec3 *corners) {
    EggsPlanetDesc desc = planet_at(40, 0, 0, 5, 12);
    desc.motion = EGGS_PLANET_CIRCLE;
    desc.period = 70;
    desc.spin = eggs_vec3(0.1f, 0.3f, 0);
    EggsOrbitBody planet = add(world, desc);
    assert_true(eggs_planet_set_ground(world, planet, corners, TRIANGLES, NULL));
    return planet;
}

static EggsVec3 on_planet(const EggsOrbit *world, EggsOrbitBody walker, EggsOrbitBody planet) {
    return eggs_quat_rotate(eggs_quat_inverse(eggs_orbit_rotation(world, planet)),
                            offset(world, walker, planet));
}

static EggsVec3 axis_of(const EggsOrbit *world, EggsOrbitBody body, float x, float y, float z) {
    return eggs_quat_rotate(eggs_orbit_rotation(world, body), eggs_vec3(x, y, z));
}

static float angle_between(EggsVec3 a, EggsVec3 b) {
    return eggs_atan2(eggs_vec3_length(eggs_vec3_cross(a, b)), eggs_vec3_dot(a, b));
}

TEST(a_walker_circles_a_bumpy_moving_planet_over_both_poles) {
    const EggsVec3 *corners = make_hills();
    EggsOrbit *world = eggs_orbit_create();
    EggsOrbitBody planet = add_moving_hills(world, corners);
    EggsOrbitBody walker = add_walker(world, 40, 1, 0);
    run(world, 30);
    eggs_walker_walk(world, walker, axis_of(world, walker, 0, 0, -4));
    float turned = 0;
    EggsBox3 visited = eggs_box3_empty();
    for (int tick = 0; tick < 1500; tick++) {
        EggsVec3 before = on_planet(world, walker, planet);
        run(world, 1);
        EggsVec3 place = on_planet(world, walker, planet);
        float height = height_of_hills(corners, eggs_vec3_normalize(place));
        assert_true(eggs_walker_standing(world, walker));
        assert_near(eggs_vec3_length(place), height > 0 ? height : 5, height > 0 ? 1e-4 : 0.6);
        assert_near(angle_between(axis_of(world, walker, 0, 1, 0), offset(world, walker, planet)),
                    0, 1e-3);
        turned += angle_between(before, place);
        visited = eggs_box3_add_point(visited, eggs_vec3_normalize(place));
    }
    assert_near(turned, 25 * 4 / 5.0, 0.5);
    assert_true(visited.min.y < -0.999f && visited.max.y > 0.999f);
    eggs_orbit_destroy(world);
}

TEST(no_corner_of_the_ground_is_a_hole) {
    const EggsVec3 *corners = make_hills();
    EggsOrbit *world = eggs_orbit_create();
    EggsOrbitBody planet = add(world, planet_at(0, 0, 0, 1, 0));
    eggs_planet_set_ground(world, planet, corners, TRIANGLES, NULL);
    for (int i = 0; i < TRIANGLES * 3; i++) {
        assert_same_place(eggs_planet_surface(world, planet, corners[i]), corners[i], 1e-4);
    }
    eggs_orbit_destroy(world);
}

TEST(a_planet_carries_a_standing_walker_and_drops_it_when_it_goes) {
    EggsOrbit *world = eggs_orbit_create();
    EggsOrbitBody planet = add_moving_hills(world, make_hills());
    EggsOrbitBody walker = add_walker(world, 41, -1, 1);
    run(world, 120);
    EggsVec3 place = on_planet(world, walker, planet);
    run(world, 3600);
    assert_same_place(on_planet(world, walker, planet), place, 1e-4);
    EggsVec3 before = eggs_orbit_position(world, walker);
    EggsVec3 velocity = eggs_orbit_velocity(world, walker);
    run(world, 1);
    assert_same_place(eggs_orbit_position(world, walker),
                      eggs_vec3_add_scaled(before, velocity, EGGS_TICK_SECONDS), 5e-4);
    eggs_orbit_remove(world, planet);
    assert_false(eggs_walker_standing(world, walker));
    eggs_orbit_destroy(world);
}

TEST(a_jump_rises_v_squared_over_two_g_and_reports_its_landing) {
    EggsOrbit *world = eggs_orbit_create();
    EggsPlanetDesc desc = planet_at(0, 0, 0, 5, 9);
    desc.falloff = 0;
    add(world, desc);
    EggsOrbitBody walker = add_walker(world, 0, -5, 0);
    run(world, 1);
    assert_true(eggs_walker_jump(world, walker, eggs_vec3(0, -6, 0)));
    assert_false(eggs_walker_jump(world, walker, eggs_vec3(0, -6, 0)));
    run(world, 40);
    assert_near(eggs_orbit_position(world, walker).y, -7, 1e-4);
    while (!eggs_walker_standing(world, walker)) {
        run(world, 1);
    }
    assert_int_equal(eggs_orbit_contacts(world).count, 1);
    assert_near(eggs_orbit_contacts(world).items[0].speed, 6, 0.16);
    eggs_orbit_destroy(world);
}

TEST(it_turns_smoothly_as_another_planet_takes_over_and_so_does_its_camera) {
    EggsOrbit *world = eggs_orbit_create();
    add(world, planet_at(0, 0, 0, 4, 10));
    EggsOrbitBody above = add(world, planet_at(0, 30, 0, 4, 10));
    EggsOrbitBody walker = add_walker(world, 0, 4, 0);
    run(world, 1);
    eggs_walker_jump(world, walker, eggs_vec3(0, 10, 0));
    EggsChaseRig rig = eggs_chase_rig_defaults();
    EggsView view = eggs_view_defaults();
    float last_turn = 0;
    for (int tick = 0; tick < 900; tick++) {
        EggsVec3 up = axis_of(world, walker, 0, 1, 0);
        EggsVec3 view_up = eggs_quat_rotate(view.rotation, eggs_vec3(0, 1, 0));
        eggs_walker_walk(world, walker, axis_of(world, walker, 0, 0, tick < 300 ? 0 : -4));
        run(world, 1);
        float turn = angle_between(up, axis_of(world, walker, 0, 1, 0));
        assert_true(turn < EGGS_PI / 60 + 1e-4);
        assert_near(turn, last_turn, 0.01);
        last_turn = turn;
        eggs_chase_rig_update_free(&rig, eggs_orbit_position(world, walker),
                                   eggs_orbit_rotation(world, walker), EGGS_TICK_SECONDS, &view);
        EggsVec2 pixel;
        assert_true(eggs_view_to_screen(&view, eggs_vec2(100, 100),
                                        eggs_orbit_position(world, walker), &pixel));
        assert_in_range(pixel.y, 20, 90);
        float swing = angle_between(view_up, eggs_quat_rotate(view.rotation, eggs_vec3(0, 1, 0)));
        assert_true(tick == 0 || swing < EGGS_PI / 60);
    }
    assert_true(eggs_walker_standing(world, walker));
    assert_int_equal(eggs_walker_planet(world, walker).index, above.index);
    eggs_orbit_destroy(world);
}

TEST(a_path_is_what_then_happens_and_predicting_changes_nothing) {
    EggsOrbit *world = eggs_orbit_create();
    EggsOrbitBody target = add_moving_hills(world, make_hills());
    add(world, planet_at(18, 0, -6, 3, 5));
    add_free(world, planet_at(18, 6, -6, 0.5f, 1), eggs_vec3(0, 0, 1));
    EggsOrbitBody walker = add_walker(world, 19, 0, -6);
    run(world, 1);
    uint64_t hash = eggs_orbit_hash(world, 0);
    EggsOrbitPathDesc desc = eggs_orbit_path_defaults();
    desc.jump = eggs_vec3(9, 0, 0);
    EggsVec3 points[400];
    EggsOrbitPath path = eggs_orbit_predict(world, walker, &desc, points, EGGS_COUNT(points));
    assert_true(eggs_orbit_hash(world, 0) == hash);
    assert_int_equal(eggs_orbit_contacts(world).count, 1);
    assert_true(path.planet.generation && path.planet.index == target.index);
    EggsVec3 spot =
        eggs_quat_rotate(eggs_quat_inverse(eggs_orbit_rotation(world, target)),
                         eggs_vec3_sub(path.landing, eggs_orbit_position(world, target)));
    eggs_walker_jump(world, walker, desc.jump);
    for (int i = 1; i < path.count; i++) {
        assert_false(eggs_walker_standing(world, walker));
        run(world, 1);
        assert_same_place(eggs_orbit_position(world, walker), points[i], 0);
    }
    assert_true(eggs_walker_standing(world, walker));
    assert_same_place(on_planet(world, walker, target), spot, 1e-4);
    eggs_orbit_destroy(world);
}
