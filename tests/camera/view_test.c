#include "eggs/camera.h"
#include "eggs/geometry/box.h"
#include "support/test.h"

static const EggsVec2 SCREEN = {1280, 720};

static EggsVec3 random_point(EggsRandom *random, float reach) {
    EggsVec3 point = {eggs_random_float(random, -reach, reach), 0, 0};
    point.y = eggs_random_float(random, -reach, reach);
    point.z = eggs_random_float(random, -reach, reach);
    return point;
}

static EggsView random_view(EggsRandom *random, int round) {
    EggsView view = eggs_view_defaults();
    view.projection = (EggsProjection)(round % 2);
    view.viewport = eggs_view_split(round / 2 % 3, 3);
    eggs_view_look_at(&view, random_point(random, 20), eggs_vec3(0, 0, 0));
    return view;
}

TEST(a_view_from_above_has_north_at_the_top) {
    EggsView view = eggs_view_defaults();
    view.field_of_view = 90 * EGGS_DEGREES;
    eggs_view_look_at(&view, eggs_vec3(0, 10, 0), eggs_vec3(0, 0, 0));
    EggsVec2 pixel = {0};
    assert_true(eggs_view_to_screen(&view, SCREEN, eggs_vec3(5, 0, -10), &pixel));
    assert_near(pixel.x, 640 + 180, 0.01);
    assert_near(pixel.y, 0, 0.01);
    assert_false(eggs_view_to_screen(&view, SCREEN, eggs_vec3(0, 11, 0), &pixel));
    assert_true(eggs_view_to_plane(&view, SCREEN, eggs_vec2(640, 720), 5, &pixel));
    assert_near(pixel.y, 5, 1e-4);
    assert_false(eggs_view_to_plane(&view, SCREEN, eggs_vec2(640, 720), 12, &pixel));
}

TEST(rays_screen_points_and_the_clip_matrix_agree_in_every_viewport) {
    EggsRandom random = eggs_random_seed(1, 0);
    for (int round = 0; round < 300; round++) {
        EggsView view = random_view(&random, round);
        EggsRect area = eggs_view_pixels(&view, SCREEN);
        EggsVec2 share = {eggs_random_float(&random, 0, 1), 0};
        share.y = eggs_random_float(&random, 0, 1);
        EggsVec2 pixel = {area.x + share.x * area.width, area.y + share.y * area.height};
        EggsRay ray = eggs_view_ray(&view, SCREEN, pixel);
        EggsVec3 point = eggs_vec3_add_scaled(ray.origin, ray.direction, 7);
        EggsVec2 back = {0};
        assert_true(eggs_view_to_screen(&view, SCREEN, point, &back));
        assert_near(eggs_vec2_distance(back, pixel), 0, 0.02);
        EggsVec4 clip = eggs_mat4_apply(eggs_view_clip_matrix(&view, SCREEN),
                                        (EggsVec4){point.x, point.y, point.z, 1});
        assert_near(clip.x / clip.w, 2 * share.x - 1, 1e-4);
        assert_near(clip.y / clip.w, 1 - 2 * share.y, 1e-4);
    }
}

TEST(a_framed_box_is_all_in_view_and_nearly_fills_it) {
    EggsRandom random = eggs_random_seed(2, 0);
    for (int round = 0; round < 200; round++) {
        EggsView view = random_view(&random, round);
        float reach = powf(10, (float)(round % 7 - 3));
        EggsVec3 corners[] = {random_point(&random, reach), {0, 0, 0}};
        EggsBox3 box = eggs_box3_from_points(corners, 2);
        eggs_view_frame_box(&view, box, SCREEN);
        float widest = 0;
        for (int corner = 0; corner < 8; corner++) {
            EggsVec3 point = eggs_box3_corner(box, corner);
            EggsVec4 clip = eggs_mat4_apply(eggs_view_clip_matrix(&view, SCREEN),
                                            (EggsVec4){point.x, point.y, point.z, 1});
            widest = eggs_max(widest, eggs_max(fabsf(clip.x), fabsf(clip.y)) / clip.w);
            assert_true(fabsf(clip.z) < clip.w);
        }
        /* A long box seen end on fills less, since the camera stays outside it. */
        assert_true(widest < 0.91f && widest > (view.projection ? 0.9f : 0.3f));
    }
}

TEST(a_follow_rig_takes_one_path_at_any_frame_rate_and_never_overshoots) {
    static const int rates[] = {2, 30, 240};
    for (int i = 0; i < EGGS_COUNT(rates); i++) {
        EggsFollowRig rig = eggs_follow_rig_defaults();
        EggsView view = eggs_view_defaults();
        eggs_follow_rig_update(&rig, eggs_vec3(0, 0, 0), 0, &view);
        assert_near(eggs_vec3_distance(view.position, rig.offset), 0, 0);
        for (int frame = 0; frame < rates[i] / 2; frame++) {
            eggs_follow_rig_update(&rig, eggs_vec3(10, 0, 0), 1 / (float)rates[i], &view);
            assert_true(view.position.x < 10);
        }
        /* A critically damped spring of rate 10, after half a second. */
        assert_near(view.position.x, 10 - 10 * (1 + 5) * expf(-5), 1e-3);
    }
}
