/* The quarantine gates. */
#include "games/orzam/session.h"

static int gates_before(const World *world, EggsVec2 lift) {
    const Laboratory *lab = &world->lab;
    int distances[256];
    assert_true(eggs_level_tile_count(lab->level) <= EGGS_COUNT(distances));
    eggs_level_distances(lab->level, eggs_tiles_find(lab->tiles, lift), distances);
    int count = 0;
    for (int i = 0; i < lab->gate_count; i++) {
        const Gate *gate = &lab->gates[i];
        count += distances[eggs_tiles_find(lab->tiles, eggs_vec2_add(gate->center, gate->onward))] <
                 distances[eggs_tiles_find(lab->tiles, gate->center)];
    }
    return count;
}

/* Puts the first monkey just before a gate, facing it, safe from bites and cannons. */
static Gate *face_gate(Session *session) {
    World *world = session->world;
    Gate *gate = &world->lab.gates[0];
    session->game.drill = true;
    world->cannon_count = 0;
    session_move(session, 0, eggs_vec2_add_scaled(gate->center, gate->onward, -1));
    world->players[0].heading = eggs_direction_heading(gate->onward);
    return gate;
}

static float metres_past(const Gate *gate, EggsVec2 point) {
    return eggs_vec2_dot(eggs_vec2_sub(point, gate->center), gate->onward);
}

TEST(gates_stand_before_both_lifts) {
    for (int seed = 0; seed < 3; seed++) {
        Session *session = session_open((Setup){1, NORMAL, 1 + seed}, (uint64_t)seed);
        const World *world = session->world;
        assert_int_equal(gates_before(world, world->lab.exit), world->lab.tuning->gates);
        assert_in_range(gates_before(world, world->lab.false_exit), 2, world->lab.tuning->gates);
        session_close(session);
    }
}

TEST(a_gate_stops_a_monkey_but_no_bullet_or_bear_until_its_alarm_has_run) {
    Session *session = session_open((Setup){1, NORMAL, 1}, 1);
    World *world = session->world;
    const Player *player = &world->players[0];
    world->lab.den_count = 0;
    Gate *gate = face_gate(session);
    session_run(session, 2);
    assert_int_equal(session->happenings[GATE_ALARMED], 1);
    while (world->bear_count > 0) {
        bear_hurt(world, 0, 1e6f, 0);
    }
    session_hold(session, "W", true);
    session_run(session, 60);
    session_hold(session, "W", false);
    assert_near(metres_past(gate, player->position), -0.6, 0.05);

    session_move(session, 0, eggs_vec2_add_scaled(gate->center, gate->onward, -2));
    bear_add(world, BEAR_PLAIN, eggs_vec2_add(gate->center, gate->onward), 0);
    session_press(session, "Space");
    assert_int_equal(session->happenings[BEAR_HIT], 1);
    session_run(session, 120);
    assert_true(metres_past(gate, world->bears[0].position) < 0);
    bear_hurt(world, 0, 1e6f, 0);

    world->item_count = 0;
    int ticks = (int)(world->tuning->gate.seconds * EGGS_TICKS_PER_SECOND);
    session_run(session, ticks - 5 - (int)eggs_stage_ticks(world->stage));
    assert_int_equal(gate->state, GATE_ALARM);
    session_run(session, 10);
    assert_int_equal(session->happenings[GATE_OPENED], 1);
    assert_int_equal(session_count_items(session, ITEM_HEALTH), 1);
    assert_true(world->lab.pacing.lull > 0);
    face_gate(session);
    session_hold(session, "W", true);
    session_run(session, 40);
    assert_true(metres_past(gate, player->position) > 1);
    session_close(session);
}

TEST(an_alarm_calls_packs_of_hunting_bears_but_no_more_than_a_tile_may_give) {
    Session *session = session_open((Setup){1, HARD, 3}, 2);
    World *world = session->world;
    const Gate *gate = face_gate(session);
    session_run(session, 2);
    while (world->bear_count > 0) {
        bear_hurt(world, 0, 1e6f, 0);
    }
    const GateTuning *tuning = &world->tuning->gate;
    session_run(session, (int)(tuning->interval * EGGS_TICKS_PER_SECOND) - 10);
    assert_int_equal(world->bear_count, 0);
    session_run(session, 20);
    assert_near(world->bear_count,
                tuning->pack * gate->urgency * world->difficulty->bears * world->lab.tuning->bears,
                0.5);
    for (int i = 0; i < world->bear_count; i++) {
        assert_int_not_equal(world->bears[i].mood, BEAR_ROAMING);
    }
    session->game.tuning.gate.interval = 0.02f;
    session_run(session, 200);
    for (int tile = 0; tile < session->game.tiles; tile++) {
        assert_in_range(world->lab.spawned[tile], 0, 10);
    }
    session_close(session);
}
