/* The chase and group rigs, and shake. */
#include "eggs/camera.h"
#include "support/test.h"

static const EggsVec2 SCREEN = {1280, 720};

TEST(a_chase_rig_settles_behind_its_target) {
    EggsChaseRig rig = eggs_chase_rig_defaults();
    EggsView view = eggs_view_defaults();
    eggs_chase_rig_update(&rig, eggs_vec3(0, 0, 0), 0, 0, &view);
    assert_near(eggs_vec3_distance(view.position, eggs_vec3(0, 3, 6)), 0, 1e-5);
    eggs_chase_rig_update(&rig, eggs_vec3(10, 0, 0), EGGS_PI / 2, 20, &view);
    assert_near(eggs_vec3_distance(view.position, eggs_vec3(16, 3, 0)), 0, 1e-4);
    EggsVec2 pixel;
    assert_true(eggs_view_to_screen(&view, SCREEN, eggs_vec3(8, 1, 0), &pixel));
    assert_near(eggs_vec2_distance(pixel, eggs_vec2(640, 360)), 0, 0.05);
}

TEST(a_chase_rig_turns_the_short_way) {
    EggsChaseRig rig = eggs_chase_rig_defaults();
    EggsView view = eggs_view_defaults();
    eggs_chase_rig_update(&rig, eggs_vec3(0, 0, 0), 3, 0, &view);
    for (int frame = 0; frame < 200; frame++) {
        eggs_chase_rig_update(&rig, eggs_vec3(0, 0, 0), -3, 1 / 60.0f, &view);
        assert_true(fabsf(rig.heading) >= 2.999f);
    }
    assert_near(rig.heading, -3, 1e-3);
}

TEST(a_group_rig_never_loses_a_target) {
    EggsRandom random = eggs_random_seed(3, 0);
    for (int trial = 0; trial < 8; trial++) {
        EggsGroupRig rig = eggs_group_rig_defaults();
        rig.max_zoom = 30;
        EggsView view = eggs_view_defaults();
        view.projection = trial % 2 ? EGGS_PROJECTION_ORTHOGRAPHIC : EGGS_PROJECTION_PERSPECTIVE;
        view.viewport = eggs_view_split(0, 1 + trial / 2);
        EggsRect area = eggs_view_pixels(&view, SCREEN);
        EggsVec3 targets[4] = {0};
        for (int frame = 0; frame < 200; frame++) {
            if (frame % 10 == 0) {
                targets[frame / 10 % 4].x = eggs_random_float(&random, -40, 40);
                targets[frame / 10 % 4].z = eggs_random_float(&random, -40, 40);
            }
            eggs_group_rig_update(&rig, targets, 4, SCREEN, 1 / 60.0f, &view);
            for (int index = 0; index < 4; index++) {
                EggsVec2 pixel;
                assert_true(eggs_view_to_screen(&view, SCREEN, targets[index], &pixel));
                assert_true(pixel.x > 0 && pixel.x < area.width && pixel.y > 0 &&
                            pixel.y < area.height);
            }
        }
    }
}

TEST(a_group_rig_comes_as_near_as_its_margin_allows) {
    EggsGroupRig rig = eggs_group_rig_defaults();
    EggsView view = eggs_view_defaults();
    const EggsVec3 apart[] = {{-30, 0, 5}, {50, 0, 5}};
    eggs_group_rig_update(&rig, apart, 2, SCREEN, 0, &view);
    EggsVec2 pixel;
    assert_true(eggs_view_to_screen(&view, SCREEN, eggs_vec3(53, 0, 5), &pixel));
    assert_near(pixel.x, SCREEN.x, 0.1);
    eggs_group_rig_update(&rig, apart, 1, SCREEN, 30, &view);
    eggs_group_rig_update(&rig, NULL, 0, SCREEN, 30, &view);
    assert_near(eggs_vec3_distance(view.position, eggs_vec3(-30, 14, 12)), 0, 1e-3);
}

TEST(shake_stays_within_its_distance_and_wears_off) {
    EggsShake shake = eggs_shake_defaults();
    EggsView view = eggs_view_defaults();
    eggs_shake_add(&shake, 5);
    eggs_shake_add(&shake, NAN);
    float most = 0;
    for (int frame = 1; frame <= 80; frame++) {
        eggs_shake_update(&shake, 0.01f);
        EggsVec3 moved = eggs_vec3_sub(eggs_shake_apply(&shake, &view).position, view.position);
        double bound = 0.4 * pow(1 - frame / 80.0, 2) + 1e-5;
        assert_true(fabsf(moved.x) <= bound && fabsf(moved.y) <= bound && moved.z == 0);
        most = eggs_max(most, eggs_vec3_length(moved));
    }
    assert_true(most > 0.1f);
    eggs_shake_update(&shake, 0.01f);
    EggsView still = eggs_shake_apply(&shake, &view);
    assert_memory_equal(&still.rotation, &view.rotation, sizeof view.rotation);
}
