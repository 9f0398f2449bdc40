/* Instancing, skinning, morphs, poses, culling and levels of detail. */
#include "render/puppet.h"

static const EggsVec3 ORIGIN = {0, 0, 0};
static const EggsVec3 UNSCALED = {1, 1, 1};

/* The row of the picture at `z` is white from `west` to `east`, and black elsewhere. */
static void assert_span(const Studio *studio, float z, float west, float east) {
    for (int x = 0; x < STUDIO_SIDE; x++) {
        float place = studio_floor_point(studio, x, 0).x;
        if (fabsf(place - west) > 0.02f && fabsf(place - east) > 0.02f) {
            assert_int_equal(studio_at(studio, eggs_vec3(place, 0, z))[1],
                             place > west && place < east ? 255 : 0);
        }
    }
}

static void assert_puppet(const Studio *studio, float z, EggsClipBlend blend) {
    float east = blend.time * (1 - blend.other_weight);
    float west = blend.other_time * blend.other_weight;
    assert_span(studio, z, -1 - 4 * west, 1 + 4 * east);
    assert_span(studio, z - 3, 2 * west - 0.5f, 2 * west + 0.5f);
}

TEST(each_instance_blends_its_own_two_clips) {
    Studio *studio = studio_open_bright();
    EggsAsset puppet = puppet_create(studio);
    EggsRandom random = eggs_random_seed(1, 0);
    for (int round = 0; round < 8; round++) {
        struct {
            EggsVec3 position;
            EggsClipBlend blend;
        } rows[3];
        for (int i = 0; i < 3; i++) {
            rows[i].position = eggs_vec3(0, 0, (float)i * 5 - 4);
            rows[i].blend = (EggsClipBlend){.clip = 0, .other_clip = 1};
            rows[i].blend.time = eggs_random_float(&random, 0, 1);
            rows[i].blend.other_time = eggs_random_float(&random, 0, 1);
            rows[i].blend.other_weight = round < 2 ? 0 : eggs_random_float(&random, 0, 1);
        }
        studio->settings.path = (EggsRenderPath)(round % 2);
        studio_begin(studio);
        EggsInstances horde = eggs_instances_defaults();
        horde.model = puppet;
        horde.count = 2;
        horde.positions = (EggsColumn){&rows[0].position, sizeof rows[0]};
        horde.animations = (EggsColumn){&rows[0].blend, sizeof rows[0]};
        eggs_draw_models(studio->list, &horde);
        EggsInstance hero = studio_instance(puppet, rows[2].position, UNSCALED);
        hero.animation = rows[2].blend;
        eggs_draw_model(studio->list, &hero);
        studio_shoot(studio);
        for (int i = 0; i < 3; i++) {
            assert_puppet(studio, rows[i].position.z, rows[i].blend);
        }
    }
    studio_close(studio);
}

TEST(draw_calls_do_not_grow_and_poses_are_shared_by_views) {
    enum { COUNT = 3000 };
    Studio *studio = studio_open_bright();
    EggsVec3 *positions = EGGS_ARENA_NEW(test_arena(), EggsVec3, COUNT);
    EggsClipBlend *blends = EGGS_ARENA_NEW(test_arena(), EggsClipBlend, COUNT);
    EggsInstances horde = eggs_instances_defaults();
    horde.model = puppet_create(studio);
    horde.positions.first = positions;
    horde.animations.first = blends;
    int draw_calls = 0;
    for (horde.count = 3; horde.count <= COUNT; horde.count *= 1000) {
        /* The last one's pose lies many rows into the table. */
        positions[horde.count - 1].z = 5;
        blends[horde.count - 1].time = horde.count == COUNT ? 0.9f : 0.5f;
        studio_begin(studio);
        eggs_draw_view(studio->list, &studio->view);
        eggs_draw_models(studio->list, &horde);
        for (int i = 0; i < horde.count; i++) {
            studio_put(studio, i % 2 ? studio->cube : studio->square, eggs_vec3(0, 0, -6),
                       UNSCALED);
        }
        studio_shoot(studio);
        EggsRenderStats stats = eggs_renderer_stats(studio->renderer);
        draw_calls = draw_calls ? draw_calls : stats.draw_calls;
        assert_int_equal(stats.draw_calls, draw_calls);
        assert_int_equal(stats.animated_instances, horde.count);
        assert_int_equal(stats.instances, 4 * horde.count);
        assert_puppet(studio, 5, blends[horde.count - 1]);
    }
    studio_close(studio);
}

TEST(headings_and_scales_place_a_horde_as_matrices_do) {
    Studio *studio = studio_open_bright();
    EggsVec3 position = {1, 0, 2};
    float heading = 0.7f;
    float scale = 1.5f;
    EggsInstances horde = eggs_instances_defaults();
    horde.model = puppet_create(studio);
    horde.count = 1;
    horde.positions.first = &position;
    horde.headings.first = &heading;
    horde.scales.first = &scale;
    studio_begin(studio);
    eggs_draw_models(studio->list, &horde);
    studio_shoot(studio);
    EggsMat4 matrix = eggs_mat4_from_heading(position, heading, scale);
    assert_int_equal(studio_at(studio, eggs_mat4_point(matrix, eggs_vec3(0, 0, -3)))[0], 255);
    const uint8_t *by_columns = studio_keep(studio);
    horde.transforms.first = &matrix;
    studio_begin(studio);
    eggs_draw_models(studio->list, &horde);
    studio_shoot(studio);
    assert_near(studio_compare(studio, by_columns).mean, 0, 0.05);
    studio_close(studio);
}

TEST(one_instance_can_move_hide_and_retexture_a_part) {
    Studio *studio = studio_open_bright();
    EggsAsset puppet = puppet_create(studio);
    const EggsModel *model = eggs_model_get(studio->content, puppet);
    EggsPose *pose = eggs_pose_create(model);
    pose->locals[PUPPET_HAT].position.x = -4;
    pose->morphs[0] = 0.5f;
    eggs_pose_finish(pose, model);
    studio_begin(studio);
    EggsInstance instance = studio_instance(puppet, eggs_vec3(0, 0, -4), UNSCALED);
    instance.pose = pose;
    eggs_draw_model(studio->list, &instance);
    assert_true(eggs_pose_hide(pose, model, "hat", true));
    assert_true(eggs_pose_retexture(pose, model, "body",
                                    studio_image(studio, 1, 1, &(uint32_t){0x2080c0ff})));
    instance.transform.m[14] = 1;
    eggs_draw_model(studio->list, &instance);
    eggs_pose_destroy(pose);
    studio_put(studio, puppet, eggs_vec3(0, 0, 6), UNSCALED);
    studio_shoot(studio);
    assert_span(studio, -7, -3.5f, -2.5f);
    assert_span(studio, -4, -1, 1);
    assert_span(studio, -2, 0, 0);
    assert_color(studio_at(studio, eggs_vec3(0, 0, 1)), 0x20, 0x80, 0xc0, 1);
    assert_puppet(studio, 6, (EggsClipBlend){0});
    EggsBox3 bounds = eggs_draw_list_bounds(studio->list, studio->content);
    assert_near(bounds.min.x, -3.5, 1e-4);
    assert_near(bounds.min.z, -7.5, 1e-4);
    assert_near(bounds.max.z, 7, 1e-4);
    studio_close(studio);
}

TEST(culling_keeps_what_an_animation_or_a_pose_brings_into_view) {
    Studio *studio = studio_open_bright();
    EggsAsset puppet = puppet_create(studio);
    const EggsModel *model = eggs_model_get(studio->content, puppet);
    EggsPose *pose = eggs_pose_create(model);
    pose->locals[PUPPET_HAT].position.x = 50;
    eggs_pose_finish(pose, model);
    studio_begin(studio);
    studio_put(studio, puppet, eggs_vec3(-11, 0, 5), UNSCALED);
    EggsInstance instance = studio_instance(puppet, eggs_vec3(-11, 0, 0), UNSCALED);
    instance.animation = (EggsClipBlend){.clip = 0, .time = 1};
    eggs_draw_model(studio->list, &instance);
    instance.transform.m[12] = -50;
    instance.pose = pose;
    eggs_draw_model(studio->list, &instance);
    studio_shoot(studio);
    assert_int_equal(eggs_renderer_stats(studio->renderer).instances, 2);
    assert_span(studio, 0, -12, -6);
    assert_span(studio, -3, -0.5f, 0.5f);
    eggs_pose_destroy(pose);
    studio_close(studio);
}

TEST(a_skinned_mesh_casts_its_pose) {
    Studio *studio = studio_open();
    studio->environment.shadow_size = 512;
    EggsInstance instance = studio_instance(puppet_create(studio), eggs_vec3(0, 4, 0), UNSCALED);
    instance.animation = (EggsClipBlend){.clip = 0, .time = 0.75f};
    EggsLight sun = studio_sun(eggs_vec3(0, -1, 1));
    sun.casts_shadows = true;
    studio_begin(studio);
    studio_put_floor(studio);
    eggs_draw_model(studio->list, &instance);
    eggs_draw_light(studio->list, &sun);
    studio_shoot(studio);
    assert_int_equal(studio_at(studio, eggs_vec3(3.6f, 0, 4))[0], 0);
    assert_true(studio_at(studio, eggs_vec3(4.4f, 0, 4))[0] > 200);
    studio_close(studio);
}

TEST(a_coarser_mesh_is_used_once_it_strays_by_less_than_the_allowed_pixels) {
    Studio *studio = studio_open_bright();
    EggsAsset puppet = puppet_create(studio);
    studio->settings.detail_pixels = 1;
    studio_begin(studio);
    /* At 8 pixels a metre, 0.2 m is one pixel at a scale of 0.625. */
    studio_put(studio, puppet, eggs_vec3(-4, 0, 0), eggs_vec3(0.65f, 0.65f, 0.65f));
    studio_put(studio, puppet, eggs_vec3(4, 0, 0), eggs_vec3(0.6f, 0.6f, 0.6f));
    studio_shoot(studio);
    assert_int_equal(studio_at(studio, eggs_vec3(-3.7f, 0, -0.3f))[0], 255);
    assert_int_equal(studio_at(studio, eggs_vec3(4.3f, 0, -0.3f))[0], 0);
    assert_int_equal(studio_at(studio, eggs_vec3(3.7f, 0, 0.3f))[0], 255);
    studio_close(studio);
}

TEST(normals_stay_square_to_a_squashed_ball) {
    Studio *studio = studio_open();
    studio_begin(studio);
    studio_put(studio, studio_ball(studio, studio_matt()), ORIGIN, eggs_vec3(8, 2, 8));
    EggsLight sun = studio_sun(eggs_vec3(0, -1, 0));
    eggs_draw_light(studio->list, &sun);
    studio_shoot(studio);
    for (int x = 64; x < 122; x++) {
        float aside = studio_floor_point(studio, x, 64).x / 8;
        EggsVec2 normal = eggs_vec2_normalize(eggs_vec2(aside / 8, sqrtf(1 - aside * aside) / 2));
        assert_near(studio_pixel(studio, x, 64)[0], studio_shown(normal.y), 2);
    }
    studio_close(studio);
}
