#include "fixture.h"

static EggsVec2 tick(EggsCrowd *crowd, EggsAgent *agent) {
    eggs_steer(crowd, NULL, agent, 1, EGGS_TICK_SECONDS);
    eggs_crowd_step(crowd, EGGS_TICK_SECONDS);
    return eggs_crowd_position(crowd, agent->body);
}

TEST(turning_is_limited_and_goes_the_short_way) {
    for (int side = -1; side <= 1; side += 2) {
        EggsCrowd *crowd = make_crowd();
        EggsAgent agent = add_agent(crowd, eggs_vec2(0, 0), 0.5f);
        agent.steering = EGGS_STEER_SEEK;
        agent.turn_rate = 1;
        agent.target = eggs_vec2_scale(eggs_heading_direction((float)side * 3), 1000);
        for (int i = 1; i <= 200; i++) {
            tick(crowd, &agent);
            assert_near(eggs_direction_heading(agent.facing), side * fmin(i / 60.0, 3), 0.01);
        }
        assert_near(eggs_vec2_length(eggs_crowd_velocity(crowd, agent.body)), agent.speed, 0.01);
        eggs_crowd_destroy(crowd);
    }
}

TEST(arriving_stops_at_the_target_whatever_the_limits) {
    EggsRandom random = eggs_random_seed(1, 0);
    for (int round = 0; round < 30; round++) {
        EggsCrowd *crowd = make_crowd();
        EggsAgent agent = add_agent(crowd, eggs_vec2(0, 0), 0.5f);
        agent.steering = EGGS_STEER_ARRIVE;
        agent.speed = eggs_random_float(&random, 2, 15);
        agent.acceleration = eggs_random_float(&random, 3, 100);
        agent.turn_rate = round == 0 ? INFINITY : eggs_random_float(&random, 1, 10);
        agent.target.x = eggs_random_float(&random, -8, 8);
        agent.target.y = eggs_random_float(&random, -8, 8);
        EggsVec2 velocity = {0, 0};
        for (int i = 0; i < 700; i++) {
            tick(crowd, &agent);
            EggsVec2 now = eggs_crowd_velocity(crowd, agent.body);
            assert_true(eggs_vec2_distance(now, velocity) <= agent.acceleration / 60 + 0.01f);
            velocity = now;
        }
        assert_true(agent.arrived);
        assert_near(eggs_vec2_distance(tick(crowd, &agent), agent.target), 0, agent.tolerance);
        assert_near(eggs_vec2_length(velocity), 0, 1e-3);
        eggs_crowd_destroy(crowd);
    }
}

/* The ticks until the agent is within a metre of a target that crosses before it. */
static int ticks_to_meet(EggsSteering steering) {
    EggsCrowd *crowd = make_crowd();
    EggsAgent agent = add_agent(crowd, eggs_vec2(0, 0), 0.5f);
    agent.steering = steering;
    agent.target = eggs_vec2(-2, -8);
    agent.target_velocity = eggs_vec2(2.5f, 0);
    int ticks = 0;
    for (; ticks < 1000 && eggs_vec2_distance(tick(crowd, &agent), agent.target) > 1; ticks++) {
        agent.target = eggs_vec2_add_scaled(agent.target, agent.target_velocity, EGGS_TICK_SECONDS);
    }
    eggs_crowd_destroy(crowd);
    return ticks;
}

TEST(chasing_cuts_the_target_off_and_evading_escapes_it) {
    assert_true(ticks_to_meet(EGGS_STEER_CHASE) < 0.8 * ticks_to_meet(EGGS_STEER_SEEK));
    assert_int_equal(ticks_to_meet(EGGS_STEER_EVADE), 1000);
}

TEST(wandering_keeps_moving_in_a_room) {
    EggsCrowd *crowd = make_crowd();
    add_wall(NULL, crowd, (EggsBox2){{-7, -7}, {7, -6}});
    add_wall(NULL, crowd, (EggsBox2){{-7, 6}, {7, 7}});
    add_wall(NULL, crowd, (EggsBox2){{-7, -7}, {-6, 7}});
    add_wall(NULL, crowd, (EggsBox2){{6, -7}, {7, 7}});
    EggsAgent agent = add_agent(crowd, eggs_vec2(0, 0), 0.5f);
    agent.steering = EGGS_STEER_WANDER;
    agent.speed = 2;
    unsigned quarters = 0;
    float walked = 0;
    for (int i = 0; i < 3600; i++) {
        EggsVec2 at = tick(crowd, &agent);
        quarters |= 1u << ((at.x > 0) + 2 * (at.y > 0));
        walked += eggs_vec2_length(eggs_crowd_velocity(crowd, agent.body)) / 60;
    }
    assert_int_equal(quarters, 15);
    assert_true(walked > 0.85f * 120);
    eggs_crowd_destroy(crowd);
}

TEST(paths_and_fields_are_walked_round_walls_to_the_end) {
    EggsRandom random = eggs_random_seed(2, 0);
    for (int round = 0; round < 24; round++) {
        EggsCrowd *crowd = make_crowd();
        EggsNavGrid *grid = make_grid(30, 30, 0.5f);
        for (int i = 0; i < 14; i++) {
            EggsVec2 corner = random_center(grid, &random);
            add_wall(grid, crowd,
                     (EggsBox2){corner, eggs_vec2_add(corner, i % 2 ? eggs_vec2(8, 0.3f)
                                                                    : eggs_vec2(0.3f, 8))});
        }
        EggsNavFinder *finder = eggs_nav_finder_create(grid);
        EggsFlow *flow = eggs_flow_create(grid, 0);
        EggsVec2 points[64];
        EggsNavPath path = eggs_nav_path_defaults();
        path.points = points;
        path.capacity = EGGS_COUNT(points);
        path.smooth = round % 4;
        do {
            path.start = random_center(grid, &random);
            path.goal = random_center(grid, &random);
        } while (!eggs_nav_find(finder, &path));
        eggs_flow_set_goals(flow, &path.goal, 1);
        eggs_flow_update(flow, EGGS_NAV_NO_BUDGET);
        EggsAgent agent = add_agent(crowd, path.start, 0.5f);
        agent.steering = round % 2 ? EGGS_STEER_FLOW : EGGS_STEER_PATH;
        agent.path = &path;
        agent.flow = flow;
        for (int ticks = 0; !agent.arrived; ticks++) {
            tick(crowd, &agent);
            assert_true(ticks < 60 * (1.3 * path.length / agent.speed + 1.5));
        }
        assert_near(eggs_vec2_distance(tick(crowd, &agent), path.goal), 0, 0.75);
        eggs_flow_destroy(flow);
        eggs_nav_finder_destroy(finder);
        eggs_nav_grid_destroy(grid);
        eggs_crowd_destroy(crowd);
    }
}

TEST(nonsense_brakes_and_a_missing_body_is_skipped) {
    EggsCrowd *crowd = make_crowd();
    EggsAgent agents[] = {eggs_agent_defaults(), add_agent(crowd, eggs_vec2(0, 0), 0.5f)};
    for (int steering = EGGS_STEER_NONE; steering <= EGGS_STEER_FLOW; steering++) {
        agents[1].steering = (EggsSteering)steering;
        agents[1].target = eggs_vec2(NAN, INFINITY);
        agents[1].speed = steering == EGGS_STEER_WANDER ? NAN : 3;
        eggs_crowd_set_velocity(crowd, agents[1].body, eggs_vec2(0.1f, 0), NULL);
        eggs_steer(crowd, NULL, agents, EGGS_COUNT(agents), EGGS_TICK_SECONDS);
        assert_near(eggs_vec2_length(eggs_crowd_velocity(crowd, agents[1].body)),
                    steering == EGGS_STEER_NONE ? 0.1 : 0, 1e-6);
        assert_near(eggs_vec2_length(agents[1].facing), 1, 1e-6);
    }
    eggs_crowd_destroy(crowd);
}
