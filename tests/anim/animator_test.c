#include "anim/figure.h"
#include "content/fixture.h"

static EggsContent *content;
static EggsAnimator *animator;

static void begin(void) {
    content = fixture_content();
    animator = eggs_animator_create(content, figure_create(content, 1, ""), NULL);
}

static void end(void) {
    eggs_animator_destroy(animator);
    eggs_content_destroy(content);
}

static void play(const char *clip, int layer, float fade_seconds) {
    EggsPlayDesc desc = eggs_play_defaults();
    desc.clip = clip;
    desc.layer = layer;
    desc.fade_seconds = fade_seconds;
    EggsError error;
    assert_succeeds(eggs_animator_play(animator, &desc, &error), &error);
}

static EggsVec3 local(int node) {
    return eggs_animator_pose(animator)->locals[node].position;
}

static float heading_of(const char *node) {
    EggsMat4 matrix;
    assert_true(eggs_animator_attachment(animator, node, &matrix));
    return atan2f(matrix.m[8], matrix.m[10]);
}

TEST(it_plays_seeks_and_sends_events) {
    begin();
    play("walk", 0, 9);
    assert_string_equal(eggs_animator_advance(animator, 0.25f).items[0].name, "left");
    assert_near(local(HIPS).x, 0.25, 1e-6);
    play("walk", 0, 9);
    eggs_animator_set_speed(animator, 0, 2);
    EggsAnimatorEvents events = eggs_animator_advance(animator, 0.25f);
    assert_int_equal(events.count, 1);
    assert_string_equal(events.items[0].name, "right");
    assert_near(eggs_animator_time(animator, 0), 0.75, 1e-6);
    eggs_animator_seek(animator, 0, 0.1f);
    assert_near(local(HIPS).x, 0.1, 1e-6);
    assert_false(eggs_animator_finished(animator, 0));
    eggs_animator_stop(animator, 0, 0);
    assert_true(eggs_animator_finished(animator, 0));
    assert_near(local(HIPS).x, 0, 0);
    end();
}

TEST(a_fade_that_is_cut_short_does_not_jump) {
    begin();
    play("walk", 0, 0);
    eggs_animator_advance(animator, 0.4f);
    play("reach", 0, 0.8f);
    eggs_animator_advance(animator, 0.2f);
    assert_near(local(LEGS).x, 0.6 * 0.75, 1e-6);
    assert_near(local(LEGS).z, 0.2 * 0.25, 1e-6);
    play("twist", 0, 0.1f);
    assert_near(local(LEGS).x, 0.6 * 0.75, 1e-6);
    eggs_animator_advance(animator, 0.11f);
    assert_near(local(LEGS).x, 0, 0);
    end();
}

TEST(a_masked_layer_moves_only_its_branch_and_fades_out) {
    begin();
    EggsAnimatorLayerDesc torso = eggs_animator_layer_defaults();
    torso.mask = "spine";
    torso.weight = 0.5f;
    assert_true(eggs_animator_set_layer(animator, 1, &torso, NULL));
    play("walk", 0, 0);
    play("reach", 1, 0);
    eggs_animator_advance(animator, 0.5f);
    assert_near(local(LEGS).x, 0.5, 1e-6);
    assert_near(local(LEGS).z, 0, 0);
    assert_near(local(HAND).z, 0.25, 1e-6);
    eggs_animator_stop(animator, 1, 0.4f);
    eggs_animator_advance(animator, 0.1f);
    assert_near(local(HAND).z, 0.6 * 0.5 * 0.75, 1e-6);
    eggs_animator_advance(animator, 0.35f);
    assert_near(local(HAND).z, 0, 0);
    end();
}

TEST(the_joining_bone_makes_up_the_turn) {
    begin();
    EggsAnimatorLayerDesc torso = eggs_animator_layer_defaults();
    torso.mask = "spine";
    eggs_animator_set_layer(animator, 1, &torso, NULL);
    play("twist", 0, 0);
    play("reach", 1, 0);
    eggs_animator_advance(animator, 0.75f);
    assert_near(heading_of("hand"), 0.75, 1e-5);
    torso.keep_facing = true;
    torso.turn = -2;
    eggs_animator_set_layer(animator, 1, &torso, NULL);
    assert_near(heading_of("legs"), 0.75, 1e-5);
    assert_near(heading_of("hand"), -2, 1e-5);
    end();
}

TEST(code_sets_a_bone_or_adds_to_it) {
    begin();
    play("twist", 0, 0);
    eggs_animator_advance(animator, 0.5f);
    EggsTransform turn = eggs_transform_identity();
    turn.rotation = eggs_quat_from_axis(eggs_vec3(0, 1, 0), 1);
    const float expected[] = {0.5f, 1.5f, 1};
    for (int control = EGGS_ANIMATOR_NODE_REPLACED; control >= EGGS_ANIMATOR_NODE_ANIMATED;
         control--) {
        assert_true(
            eggs_animator_set_node(animator, "hips", (EggsAnimatorControl)control, turn, NULL));
        assert_near(heading_of("hand"), expected[control], 1e-5);
    }
    EggsError error;
    assert_false(eggs_animator_set_node(animator, "hnad", EGGS_ANIMATOR_NODE_ADDED, turn, &error));
    assert_contains(error.cause, "did you mean 'hand'?");
    end();
}

TEST(a_clip_from_a_larger_figure_is_matched_by_name_and_scaled) {
    begin();
    EggsPlayDesc desc = eggs_play_defaults();
    desc.clip = "walk";
    desc.source = figure_create(content, 100, "library:");
    assert_true(eggs_animator_play(animator, &desc, NULL));
    eggs_asset_release(content, desc.source);
    eggs_animator_advance(animator, 0.5f);
    assert_near(local(HIPS).x, 0.5, 1e-5);
    assert_near(local(LEGS).x, 0.5, 1e-5);
    assert_near(local(LEGS).y, 1, 1e-5);
    EggsError error;
    desc.source = figure_create(content, 1, "alien ");
    assert_false(eggs_animator_play(animator, &desc, &error));
    assert_contains(error.cause, "moves no node");
    end();
}

TEST(it_plays_on_through_a_reload_that_renumbers_its_clips) {
    test_write("robot.gltf", test_read(test_source("examples/content/robot.gltf")));
    content = fixture_content();
    EggsAsset model = fixture_model(content, "robot.gltf");
    animator = eggs_animator_create(content, model, NULL);
    play("wave", 0, 0);
    eggs_animator_advance(animator, 0.3f);
    EggsMat4 before;
    EggsMat4 after;
    assert_true(eggs_animator_attachment(animator, "hand", &before));
    test_write("robot.gltf.import",
               "<Import Version='1' Scale='2'><Clip Name='step' Source='walk'/></Import>");
    POLL_UNTIL(content, eggs_asset_revision(content, model) == 2);
    assert_true(eggs_animator_attachment(animator, "hand", &after));
    for (int i = 0; i < 15; i++) {
        assert_near(after.m[i], before.m[i] * (i < 12 ? 1 : 2), 1e-5);
    }
    end();
}
