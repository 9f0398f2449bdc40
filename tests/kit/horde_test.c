#include "support/staging.h"

static EggsHordeDesc bugs(void) {
    test_write("bug.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    EggsHordeDesc desc = eggs_horde_defaults();
    desc.model = "bug.obj";
    desc.agent.speed = 4;
    return desc;
}

TEST(each_member_hunts_the_goal_that_is_nearest_to_it) {
    TestStage test = test_stage_open();
    EggsHordeDesc desc = bugs();
    EggsHorde *horde = eggs_horde_create(test.stage, &desc, NULL);
    EggsBody west = eggs_horde_add(horde, eggs_vec2(-2, 0), NULL);
    EggsBody east = eggs_horde_add(horde, eggs_vec2(2, 0), NULL);
    eggs_horde_hunt(horde, (EggsVec2[]){{100, 0}, {-100, 0}}, 2);
    test_tick(&test, EGGS_TICKS_PER_SECOND);
    assert_float_equal(eggs_crowd_velocity(test.crowd, west).x, -4, 0.1);
    assert_float_equal(eggs_crowd_velocity(test.crowd, east).x, 4, 0.1);
    eggs_horde_hunt(horde, NULL, 0);
    test_tick(&test, EGGS_TICKS_PER_SECOND);
    assert_float_equal(eggs_crowd_velocity(test.crowd, east).x, 0, 0.1);
    test_stage_close(&test);
}

TEST(a_member_goes_with_its_body) {
    TestStage test = test_stage_open();
    EggsHordeDesc desc = bugs();
    EggsHorde *horde = eggs_horde_create(test.stage, &desc, NULL);
    EggsBody near = eggs_horde_add(horde, eggs_vec2(1, 0), NULL);
    EggsBody far = eggs_horde_add(horde, eggs_vec2(0, 3), NULL);
    assert_true(eggs_body_equal(eggs_horde_nearest(horde, eggs_vec2(0, 0), 4), near));
    eggs_crowd_remove(test.crowd, near);
    assert_true(eggs_body_equal(eggs_horde_nearest(horde, eggs_vec2(0, 0), 4), far));
    assert_int_equal(eggs_horde_nearest(horde, eggs_vec2(0, 0), 2).generation, 0);
    test_tick(&test, 1);
    assert_int_equal(eggs_horde_count(horde), 1);
    test_stage_close(&test);
}

TEST(a_horde_whose_model_lacks_its_clip_is_refused) {
    TestStage test = test_stage_open();
    EggsHordeDesc desc = bugs();
    desc.clip = "crawl";
    EggsError error;
    assert_null(eggs_horde_create(test.stage, &desc, &error));
    assert_contains(error.cause, "no clip 'crawl'");
    test_stage_close(&test);
}

TEST(a_member_is_found_by_its_body_among_two_hordes) {
    TestStage test = test_stage_open();
    EggsHordeDesc desc = bugs();
    EggsHorde *horde = eggs_horde_create(test.stage, &desc, NULL);
    EggsHorde *others = eggs_horde_create(test.stage, &desc, NULL);
    EggsBody first = eggs_horde_add(horde, eggs_vec2(0, 0), NULL);
    EggsBody stranger = eggs_horde_add(others, eggs_vec2(2, 0), NULL);
    EggsBody last = eggs_horde_add(horde, eggs_vec2(4, 0), NULL);
    eggs_crowd_remove(test.crowd, first);
    for (int tick = 0; tick < 2; tick++) {
        assert_null(eggs_horde_agent(horde, first));
        assert_false(eggs_horde_set_tint(horde, stranger, eggs_color(1, 0, 0, 1)));
        assert_true(eggs_horde_set_tint(horde, last, eggs_color(1, 0, 0, 1)));
        assert_true(eggs_body_equal(eggs_horde_agent(horde, last)->body, last));
        test_tick(&test, 1);
    }
    EggsError error;
    assert_false(eggs_horde_play(horde, last, "crawl", &error));
    assert_contains(error.cause, "no clip 'crawl'; it has none");
    test_stage_close(&test);
}
