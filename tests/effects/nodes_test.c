/* The nodes of effects, on a stage. */
#include "helpers.h"
#include "support/staging.h"

static const EggsEffectsFrame *draw(const TestStage *test) {
    test_draw_stage(test, NULL, 1);
    return eggs_effects_frame_find(test->list);
}

static void assert_at(EggsVec3 point, float x, float y, float z) {
    assert_near(eggs_vec3_distance(point, eggs_vec3(x, y, z)), 0, 1e-4);
}

TEST(a_particle_node_burns_from_the_start_follows_its_actor_and_stops) {
    TestStage test = test_stage_open();
    write_effect("jet", "<Particles Rate='60' Speed='2 2'/>");
    EggsActor root = test_place(&test, "a.xml",
                                "<ParticleNode Name='jet' Effect='jet.effect.xml' Position='1 2 3' "
                                "Rotation='90 0 0' Scale='2 2 2'/>");
    EggsActor jet = eggs_actor_find(test.stage, root, "jet");
    EggsEffects *effects = eggs_stage_effects(test.stage);
    assert_in_range(draw(&test)->particles.count, 59, 61);
    assert_at(draw(&test)->particles.items[0].position, 1, 2, 3);
    assert_at(draw(&test)->particles.items[0].velocity, 0, 0, 4);
    eggs_actor_set_position(test.stage, jet, eggs_vec3(9, 0, 0), NULL);
    test_tick(&test, 70);
    assert_at(draw(&test)->particles.items[0].position, 9, 0, 0);

    eggs_actor_set_text(test.stage, jet, "Playing", "false", NULL);
    test_tick(&test, 70);
    assert_int_equal(eggs_effects_counts(effects).particles, 0);
    eggs_actor_set_text(test.stage, jet, "Playing", "true", NULL);
    test_tick(&test, 10);
    assert_int_equal(eggs_effects_counts(effects).particles, 10);
    assert_false(eggs_actor_set_text(test.stage, jet, "Effect", "gone.effect.xml", NULL));
    test_tick(&test, 1);
    assert_int_equal(eggs_effects_counts(effects).emitters, 1);
    eggs_actor_set_awake(test.stage, root, false, NULL);
    test_tick(&test, 70);
    assert_int_equal(eggs_effects_counts(effects).emitters + eggs_effects_counts(effects).particles,
                     0);
    test_stage_close(&test);
}

TEST(effects_leave_the_state_hash_alone) {
    uint64_t hashes[2];
    for (int run = 0; run < 2; run++) {
        TestStage test = test_stage_open();
        if (run) {
            EggsEmission emission = eggs_emission_defaults();
            emission.effect =
                eggs_effects_load(eggs_stage_effects(test.stage), "sparks", NULL, NULL);
            eggs_effects_emit(eggs_stage_effects(test.stage), &emission);
        }
        test_tick(&test, 5);
        hashes[run] = eggs_stage_hash(test.stage, 0);
        test_stage_close(&test);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(decal_nodes_lie_in_their_own_plane_and_share_splatters) {
    TestStage test = test_stage_open();
    test_place(&test, "a.xml",
               "<DecalNode Name='a' Rotation='0 90 0' Scale='2 1 1' Size='1 4'/>"
               "<SplatterNode Name='b' Rotation='90 0 0' Slope='90'/>"
               "<SplatterNode Name='c' Rotation='90 0 0' Slope='90' Color='0 1 0'/>");
    const EggsEffectsFrame *frame = draw(&test);
    assert_int_equal(frame->decals.count, 3);
    int splatters[2];
    int found = 0;
    for (int index = 0; index < 3; index++) {
        const EggsDecalBox *box = &frame->decals.items[index];
        if (frame->decal_runs.items[index].brush.texture.generation) {
            assert_at(eggs_vec3_normalize(box->up), 0, 1, 0);
            assert_at(eggs_vec3_normalize(box->out), 0, 0, 1);
            splatters[found++ % 2] = index;
        } else {
            assert_at(box->right, 0, 0, -1);
            assert_at(box->up, -2, 0, 0);
        }
    }
    assert_int_equal(found, 2);
    assert_true(eggs_brush_equal(&frame->decal_runs.items[splatters[0]].brush,
                                 &frame->decal_runs.items[splatters[1]].brush));
    test_stage_close(&test);
}

TEST(billboard_ribbon_and_trail_nodes_take_their_transforms) {
    TestStage test = test_stage_open();
    EggsActor root = test_place(
        &test, "a.xml",
        "<BillboardNode Name='a' Position='0 1 0' Rotation='0 90 0' Size='4 2' Facing='ground'/>");
    assert_at(draw(&test)->quads.items[0].ends[1].position, 0, 1, -2);
    eggs_actor_destroy(test.stage, root);

    root =
        test_place(&test, "b.xml",
                   "<RibbonNode Name='a' Position='5 0 0' Spline='linear'><Knot Position='0 0 0'/>"
                   "<Knot Position='0 3 0'/></RibbonNode>");
    assert_int_equal(draw(&test)->quads.count, 1);
    assert_at(draw(&test)->quads.items[0].ends[1].position, 5, 3, 0);
    eggs_actor_destroy(test.stage, root);

    root = test_place(&test, "c.xml", "<TrailNode Name='a' Seconds='0.1'/>");
    for (int tick = 1; tick <= 20; tick++) {
        eggs_actor_set_position(test.stage, root, eggs_vec3((float)tick, 0, 0), NULL);
        test_tick(&test, 1);
    }
    const EggsEffectsFrame *frame = draw(&test);
    assert_at(frame->quads.items[0].ends[0].position, 20, 0, 0);
    assert_near(frame->quads.items[frame->quads.count - 1].ends[1].position.x, 13.5, 0.51);
    assert_contains(
        test_place_error(&test, "d.xml", "<BillboardNode Name='a' Texture='gone.png'/>"),
        "d.xml:2:");
    test_stage_close(&test);
}
