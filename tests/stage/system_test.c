#include "support/staging.h"

typedef struct Probe {
    EggsStage *stage;
    char letter;
    char *trace;
    int steps;
    double seconds;
    bool destroyed;
    EggsSystem victim;
    struct Probe *recruit;
} Probe;

static EggsSystem add(Probe *probe, int order, float seconds);

static void step(void *user, float seconds) {
    Probe *probe = user;
    probe->steps++;
    probe->seconds += seconds;
    if (probe->trace) {
        probe->trace[strlen(probe->trace)] = probe->letter;
    }
    eggs_system_drop(probe->stage, probe->victim);
    assert_false(probe->destroyed);
    if (probe->recruit) {
        add(probe->recruit, -1000, EGGS_TICK_SECONDS);
        probe->recruit = NULL;
    }
}

static void destroy(void *user) {
    ((Probe *)user)->destroyed = true;
}

static EggsSystem add(Probe *probe, int order, float seconds) {
    const char name[] = {probe->letter, '\0'};
    EggsSystemDesc desc = eggs_system_defaults();
    desc.name = name;
    desc.order = order;
    desc.step_seconds = seconds;
    desc.user = probe;
    desc.step = step;
    desc.destroy = destroy;
    return eggs_system_add(probe->stage, &desc, NULL);
}

TEST(systems_run_in_order_and_can_change_the_list_as_they_do) {
    TestStage test = test_stage_open();
    char trace[32] = "";
    Probe probes[4];
    for (int i = 0; i < EGGS_COUNT(probes); i++) {
        probes[i] = (Probe){test.stage, (char)('a' + i), trace};
    }
    probes[1].victim = add(&probes[2], 5, EGGS_TICK_SECONDS);
    probes[0].victim = add(&probes[0], 1, EGGS_TICK_SECONDS);
    add(&probes[1], 1, EGGS_TICK_SECONDS);
    probes[1].recruit = &probes[3];
    test_tick(&test, 2);
    assert_string_equal(trace, "abdb");
    assert_true(probes[0].destroyed && probes[2].destroyed && !probes[1].destroyed);
    assert_int_equal(eggs_system_find(test.stage, "a").id, 0);
    assert_ptr_equal(eggs_system_user(test.stage, eggs_system_find(test.stage, "d")), &probes[3]);
    test_stage_close(&test);
    assert_true(probes[1].destroyed);
}

TEST(a_step_of_its_own_length_keeps_time_without_drift) {
    const float lengths[] = {0.1f, 1.0f / 240, 0.025f, 2, 1.0f / 7};
    TestStage test = test_stage_open();
    Probe probes[EGGS_COUNT(lengths)];
    for (int i = 0; i < EGGS_COUNT(lengths); i++) {
        probes[i] = (Probe){test.stage, (char)('a' + i)};
        add(&probes[i], 0, lengths[i]);
    }
    test_tick(&test, 60 * EGGS_TICKS_PER_SECOND);
    for (int i = 0; i < EGGS_COUNT(lengths); i++) {
        assert_int_equal(probes[i].steps, lroundf(60 / lengths[i]));
        assert_near(probes[i].seconds, 60, 1e-4);
    }
    test_stage_close(&test);
}

TEST(a_paused_system_does_not_catch_up) {
    TestStage test = test_stage_open();
    Probe probe = {test.stage, 'a'};
    EggsSystem system = add(&probe, 0, 0.5f);
    test_tick(&test, 20);
    assert_true(eggs_system_set_paused(test.stage, system, true));
    test_tick(&test, 100);
    assert_true(eggs_system_paused(test.stage, system));
    eggs_system_set_paused(test.stage, system, false);
    assert_false(eggs_system_paused(test.stage, system));
    test_tick(&test, 9);
    assert_int_equal(probe.steps, 0);
    test_tick(&test, 1);
    assert_int_equal(probe.steps, 1);
    test_stage_close(&test);
}

TEST(taken_names_and_senseless_steps_are_refused) {
    TestStage test = test_stage_open();
    Probe probe = {test.stage, 'a'};
    assert_int_equal(add(&probe, 0, 0).id | add(&probe, 0, NAN).id, 0);
    EggsSystem system = add(&probe, 0, 1);
    assert_int_equal(add(&probe, 0, 1).id, 0);
    assert_false(eggs_system_set_step(test.stage, system, -1));
    assert_true(eggs_system_drop(test.stage, system));
    assert_false(eggs_system_set_paused(test.stage, system, true));
    test_stage_close(&test);
}

TEST(the_profiler_times_each_system) {
    TestStage test = test_stage_open();
    EggsStageDesc desc = *eggs_stage_describe(test.stage);
    desc.profiler = eggs_profiler_create();
    Probe probe = {eggs_stage_create(&desc), 'a'};
    add(&probe, 0, EGGS_TICK_SECONDS / 2);
    eggs_stage_tick(probe.stage);
    assert_int_equal(eggs_profiler_find(desc.profiler, "a")->calls, 2);
    assert_int_equal(eggs_profiler_find(desc.profiler, "crowd")->calls, 1);
    eggs_stage_destroy(probe.stage);
    eggs_profiler_destroy(desc.profiler);
    test_stage_close(&test);
}
