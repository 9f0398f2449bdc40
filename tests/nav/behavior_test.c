#include "fixture.h"

/* A sample of version 1 of the format, which must always load. */
static const char guard[] =
    "<Behavior Version='1' Sight='10' SightAngle='90' Hearing='2' Muffling='0.25' Reach='1.5'\n"
    "          Courage='0.6' Memory='1' ThinkInterval='0.1'>\n"
    "  <Signal Name='hit'/>\n"
    "  <Transition To='flee' When='afraid remembers'/>\n"
    "  <State Name='wait'>\n"
    "    <Transition To='hunt' When='sees'/>\n"
    "    <Transition To='search' When='hears'/>\n"
    "    <Transition To='reel' When='hit' Chance='0.25'/>\n"
    "  </State>\n"
    "  <State Name='hunt' Steer='chase' Speed='4'>\n"
    "    <Transition To='bite' When='reaches'/>\n"
    "    <Transition To='wait' When='!remembers'/>\n"
    "  </State>\n"
    "  <State Name='bite' Steer='face'>\n"
    "    <Transition To='bite' When='reaches' After='0.5'/>\n"
    "    <Transition To='hunt' After='0.5'/>\n"
    "  </State>\n"
    "  <State Name='search' Steer='arrive'><Transition To='wait' When='arrived'/></State>\n"
    "  <State Name='flee' Steer='evade'/>\n"
    "  <State Name='reel'/>\n"
    "</Behavior>\n";

enum { MOST_MINDS = 1200 };

typedef struct World {
    EggsCrowd *crowd;
    EggsBehavior *behavior;
    EggsThinkDesc think;
    EggsTarget target;
    EggsMind minds[MOST_MINDS];
    EggsAgent agents[MOST_MINDS];
    int count;
} World;

/* The first stands at (0, 0) and faces north. A wall runs from (2, -5) to (2, 5). */
static World *make_world(int count) {
    World *world = EGGS_ARENA_NEW(test_arena(), World, 1);
    EggsError error;
    world->behavior = eggs_behavior_load(test_write("guard.xml", guard), test_log(), &error);
    assert_succeeds(world->behavior, &error);
    assert_string_equal(test_log_text(), "");
    world->crowd = make_crowd();
    add_wall(NULL, world->crowd, (EggsBox2){{2, -5}, {2.2f, 5}});
    world->think = eggs_think_defaults();
    world->think.crowd = world->crowd;
    world->think.targets = &world->target;
    world->think.target_count = 1;
    world->target.position = eggs_vec2(1000, 0);
    for (; world->count < count; world->count++) {
        int row = world->count / 40;
        EggsVec2 at = {-(float)(world->count % 40) * 0.5f, (float)row * 0.5f};
        world->agents[world->count] = add_agent(world->crowd, at, 0.2f);
        world->minds[world->count] = eggs_mind_defaults();
        world->minds[world->count].behavior = world->behavior;
    }
    return world;
}

static void end_world(World *world) {
    eggs_behavior_destroy(world->behavior);
    eggs_crowd_destroy(world->crowd);
}

/* Returns the first mind's state afterwards. */
static const char *run(World *world, int ticks) {
    for (int i = 0; i < ticks; i++, world->think.tick++) {
        eggs_think(&world->think, world->minds, world->agents, world->count);
        eggs_steer(world->crowd, world->think.jobs, world->agents, world->count, EGGS_TICK_SECONDS);
        eggs_crowd_step(world->crowd, EGGS_TICK_SECONDS);
        world->think.noise_count = 0;
    }
    return eggs_behavior_state_name(world->behavior, world->minds[0].state);
}

TEST(sight_has_a_range_an_angle_and_no_way_through_walls) {
    const EggsVec2 places[] = {{0, -9.9f},  {-3, -3.1f}, {0, 1}, {0, -10.1f},
                               {-3, -2.9f}, {0, 2},      {3, -4}};
    for (int i = 0; i < EGGS_COUNT(places); i++) {
        World *world = make_world(1);
        world->target.position = places[i];
        assert_string_equal(run(world, 7), i < 3 ? "hunt" : "wait");
        end_world(world);
    }
}

TEST(a_noise_between_thoughts_is_heard_unless_walls_muffle_it) {
    const EggsNoise noises[] = {{{-9, 0}, 5}, {{2.4f, 0}, 5}, {{-11, 0}, 5}, {{2.6f, 0}, 5}};
    for (int i = 0; i < EGGS_COUNT(noises); i++) {
        World *world = make_world(1);
        run(world, 2);
        world->think.noises = &noises[i];
        world->think.noise_count = 1;
        assert_string_equal(run(world, 6), i < 2 ? "search" : "wait");
        if (i == 0) {
            assert_string_equal(run(world, 300), "wait");
            assert_near(eggs_crowd_position(world->crowd, world->agents[0].body).x, -9, 0.3);
        }
        end_world(world);
    }
}

TEST(it_hunts_bites_on_time_forgets_and_flees) {
    World *world = make_world(1);
    world->target.position = eggs_vec2(0, -6);
    assert_string_equal(run(world, 120), "bite");
    int bites = 0;
    for (int i = 0; i < 300; i++) {
        run(world, 1);
        bites += world->minds[0].entered;
    }
    assert_int_equal(bites, 10);
    world->target.position = eggs_vec2(1000, 0);
    assert_string_equal(run(world, 50), "hunt");
    assert_string_equal(run(world, 20), "wait");
    world->minds[0].fear = 0.61f;
    world->target.position = eggs_vec2(0, -6);
    assert_string_equal(run(world, 180), "flee");
    EggsVec2 at = eggs_crowd_position(world->crowd, world->agents[0].body);
    assert_true(eggs_vec2_distance(at, world->target.position) > 5);
    world->minds[0].fear = 0;
    world->minds[0].state = eggs_behavior_state(world->behavior, "reel");
    assert_string_equal(run(world, 1), "reel");
    assert_true(world->minds[0].entered && world->agents[0].steering == EGGS_STEER_STOP);
    end_world(world);
}

TEST(thoughts_are_spread_evenly_and_chances_hold) {
    World *world = make_world(MOST_MINDS);
    run(world, 1);
    for (int i = 0; i < MOST_MINDS; i++) {
        world->minds[i].signals = eggs_behavior_signal(world->behavior, "hit");
    }
    int reeling = 0;
    for (int tick = 1; tick <= 6; tick++) {
        run(world, 1);
        int told = 0;
        for (int i = 0; i < MOST_MINDS; i++) {
            told += world->minds[i].signals == 0;
            reeling += world->minds[i].entered;
        }
        assert_int_equal(told, tick * MOST_MINDS / 6);
    }
    assert_near(reeling, MOST_MINDS / 4.0, 50);
    end_world(world);
}

static uint64_t hash_with(int threads) {
    World *world = make_world(MOST_MINDS);
    world->think.jobs = eggs_jobs_create(threads);
    world->target.position = eggs_vec2(-8, -1);
    run(world, 30);
    uint64_t hash = eggs_minds_hash(EGGS_HASH_START, world->minds, world->count);
    hash = eggs_crowd_hash(world->crowd, eggs_agents_hash(hash, world->agents, world->count));
    eggs_jobs_destroy(world->think.jobs);
    end_world(world);
    return hash;
}

TEST(threads_change_nothing) {
    assert_int_equal(hash_with(1), hash_with(5));
}

TEST(faults_name_their_line) {
    const char *const faults[][2] = {
        {"<Behavior>\n<State Name='roam'>\n<Transition To='raom'/></State></Behavior>",
         "b.xml:3: there is no state 'raom'; did you mean 'roam'?"},
        {"<Behavior><State Name='a'/>\n<Transition To='a' When='hears !ses'/></Behavior>",
         "b.xml:2: there is no sense or signal 'ses'; did you mean 'sees'?"},
        {"<Behavior><State Name='a'/>\n<Transition To='a' When='sees !sees'/></Behavior>",
         "b.xml:2: 'sees' cannot both"},
        {"<Behavior><State Name='a'/>\n<Transition/></Behavior>", "b.xml:2: a Transition needs To"},
        {"<Behavior><State Name='a'/>\n<State Name='A'/></Behavior>",
         "b.xml:2: the name 'A' is taken"},
        {"<Behavior>\n<Signal Name='sees'/></Behavior>", "b.xml:2: the name 'sees' is taken"},
        {"<Behavior>\n<State/></Behavior>", "b.xml:2: a State needs a Name"},
        {"<Behavior>\n<State Name='a' Steer='fly'/></Behavior>", "b.xml:2: "},
        {"<Behavior/>", "b.xml:1: a behaviour needs at least one State"},
    };
    for (int i = 0; i < EGGS_COUNT(faults); i++) {
        EggsError error;
        char text[256];
        assert_null(
            eggs_behavior_read("b.xml", faults[i][0], strlen(faults[i][0]), test_log(), &error));
        assert_contains(eggs_error_text(&error, text, sizeof text), faults[i][1]);
    }
}
