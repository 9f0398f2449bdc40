/* Fire Legs, Focus, the gun, and the guards that it is for. */
#include "games/third-degree/trial.h"

#define GUARD "<GuardNode Name='guard' Position='20 0 0' Range='3'/>"

static void arm(Trial *trial) {
    trial_hold(trial, 0, 1);
    trial_hold(trial, KEY(FIRE_LEGS), 1);
}

TEST(fire_legs_needs_35_percent_and_ground_underfoot) {
    Trial *trial = trial_open(FLOOR, 1);
    trial->world->bar = 0.349f;
    arm(trial);
    assert_false(trial->hero->armed);
    trial->world->bar = 0.35f;
    trial_hold(trial, KEY(JUMP), 5);
    arm(trial);
    assert_false(trial->hero->armed);
    assert_int_equal(trial->happenings[REFUSED], 2);
    trial_land(trial, 0);
    arm(trial);
    assert_true(trial->hero->armed);
    arm(trial);
    assert_false(trial->hero->armed);
    arm(trial);
    trial->world->bar = 0.3f;
    trial_hold(trial, KEY(SHOOT), 1);
    assert_int_equal(trial->game.score.flights, 0);
    trial_close(trial);
}

TEST(a_flight_goes_toward_the_cursor_and_farther_with_the_bar_whatever_is_pressed) {
    Trial *trial = trial_open(FLOOR, 1);
    const float bars[] = {0.35f, 0.6f, 0.99f};
    for (int i = 0; i < EGGS_COUNT(bars); i++) {
        float way = i % 2 ? -1 : 1;
        trial_hold(trial, 0, 100);
        trial_move(trial, 0, 0);
        trial->world->bar = bars[i];
        trial->cursor = eggs_vec2(3 * way, 3);
        arm(trial);
        trial_hold(trial, KEY(SHOOT), 1);
        trial_land(trial, KEY(LEFT) | KEY(JUMP) | KEY(SHOOT) | KEY(FOCUS) | KEY(RETRY));
        float speed = 14 + 7 * (bars[i] - 0.35f) / 0.65f;
        assert_near(trial->person->feet.x, way * speed * speed / 24, 0.3);
        assert_near(trial->world->bar, bars[i], 0);
    }
    assert_int_equal(trial->happenings[HERO_FIRED] + trial->happenings[JUMPED], 0);
    trial_close(trial);
}

TEST(a_cooldown_follows_the_landing) {
    Trial *trial = trial_open(FLOOR, 1);
    trial->world->bar = 0.5f;
    arm(trial);
    trial_land(trial, KEY(SHOOT));
    assert_true(trial->person->feet.x > 3);
    trial_hold(trial, 0, 85);
    arm(trial);
    assert_false(trial->hero->armed);
    trial_hold(trial, 0, 5);
    arm(trial);
    assert_true(trial->hero->armed);
    trial_close(trial);
}

TEST(focus_drains_the_bar_and_throws_loose_things_in_proportion) {
    for (int ticks = 30; ticks <= 120; ticks *= 2) {
        Trial *trial = trial_open(FLOOR "<RigidBodyNode Name='near' Position='-3.5 0.3 0' "
                                        "Size='0.2 0.2 0.2' Mass='100' GravityScale='0' Layer='2'/>"
                                        "<RigidBodyNode Name='far' Position='7.5 0.3 0' Size='0.2 "
                                        "0.2 0.2' GravityScale='0' Layer='2'/>",
                                  1);
        trial->world->bar = 0.5f;
        float drained = eggs_min(0.3f * (float)ticks / 60, 0.5f);
        trial_hold(trial, KEY(FOCUS), ticks);
        assert_near(trial->world->bar, 0.5f - drained, 1e-4);
        assert_near(trial_position(trial, "near").x, -3.5, 0);
        trial_hold(trial, 0, 6);
        float speed = trial->game.tuning.focus.impulse * drained / 2 / 100;
        assert_near(trial_position(trial, "near").x, -3.5f - speed / 10, 0.02);
        assert_near(trial_position(trial, "far").x, 7.5, 0);
        trial_close(trial);
    }
}

TEST(focus_gathers_no_more_than_the_bar_held_even_beside_a_shard) {
    Trial *trial = trial_open(FLOOR "<SceneNode Name='rift' Scene='parts/rift.xml'/>", 1);
    trial->game.tuning.mind.rise = 0.1f;
    trial->world->bar = 0.5f;
    trial_hold(trial, KEY(FOCUS), 400);
    assert_near(trial->hero->drained, 0.5, 0.01);
    trial_close(trial);
}

TEST(a_strong_focus_fells_a_guard_within_its_sphere_and_no_other) {
    Trial *trial = trial_open(FLOOR "<GuardNode Name='near' Position='6 0 0' Range='0'/>"
                                    "<GuardNode Name='far' Position='-8 0 0' Range='0'/>",
                              1);
    trial->game.tuning.mind.wound = 0;
    trial->world->bar = 0.5f;
    trial_hold(trial, KEY(FOCUS), 40);
    trial_hold(trial, 0, 1);
    assert_near(trial->world->guards[0].health, 5 - 14 * 0.2, 0.01);
    trial_hold(trial, KEY(FOCUS), 40);
    trial_hold(trial, 0, 1);
    assert_int_equal(trial->game.score.kills, 1);
    assert_near(trial->world->guards[1].health, 5, 0);
    trial_close(trial);
}

TEST(a_bullet_flies_toward_the_cursor_at_its_speed_as_far_as_its_range) {
    Trial *trial = trial_open(FLOOR, 1);
    trial->cursor = eggs_vec2(-3, 4);
    trial_hold(trial, KEY(SHOOT), 1);
    trial_hold(trial, 0, 29);
    assert_near(trial->world->bullets[0].position.x, -0.6 * 11, 0.01);
    assert_near(trial->world->bullets[0].position.y, SHOULDER_HEIGHT + 0.8 * 11, 0.03);
    assert_near(trial->person->facing, -1, 0);
    trial_hold(trial, 0, 8);
    assert_int_equal(trial->world->bullet_count, 1);
    trial_hold(trial, 0, 1);
    assert_int_equal(trial->world->bullet_count, 0);
    trial_close(trial);
}

TEST(the_gun_fires_at_its_rate_and_kills_sooner_with_a_high_bar) {
    for (int high = 0; high < 2; high++) {
        Trial *trial = trial_open(FLOOR "<GuardNode Name='guard' Position='11 0 0' Range='0'/>", 1);
        trial->game.tuning.mind.wound = 0;
        trial->world->bar = high ? 0.8f : 0;
        trial_hold(trial, KEY(SHOOT), 168);
        assert_int_equal(trial->happenings[HERO_FIRED], 10);
        assert_int_equal(trial->game.score.kills, 1);
        assert_int_equal(trial->happenings[GUARD_HURT] + 1, high ? 3 : 5);
        trial_close(trial);
    }
}

TEST(a_guard_walks_all_his_beat_and_no_more) {
    Trial *trial = trial_open(FLOOR GUARD, 2);
    float least = 20, most = 20;
    for (int tick = 0; tick < 900; tick++) {
        trial_hold(trial, 0, 1);
        least = eggs_min(least, trial->world->guards[0].person.feet.x);
        most = eggs_max(most, trial->world->guards[0].person.feet.x);
    }
    assert_near(least, 17, 0.1);
    assert_near(most, 23, 0.1);
    assert_int_equal(trial->happenings[GUARD_FIRED], 0);
    trial_close(trial);
}

TEST(a_guard_shoots_what_he_sees_and_a_wall_shelters_both) {
    Trial *trial = trial_open(
        FLOOR GUARD "<RigidBodyNode Name='wall' Position='15 2 0' Motion='static' Size='0.2 4 4'/>",
        3);
    trial_move(trial, 14.55f, 0);
    trial_hold(trial, KEY(SHOOT), 600);
    assert_int_equal(trial->happenings[GUARD_ALERTED] + trial->happenings[GUARD_HURT], 0);
    eggs_actor_destroy(trial->world->stage, trial_find(trial, "wall"));
    trial_hold(trial, 0, 600);
    assert_true(trial->game.score.wounds > 0);
    assert_near(trial->world->bar, 0.08f + 0.08f * (float)trial->game.score.wounds, 1e-5);
    trial_close(trial);
}

TEST(a_shot_at_the_bell_raises_the_gate) {
    Trial *trial =
        trial_open(FLOOR "<SceneNode Name='it' Position='6 0 0' Scene='parts/gate.xml'/>", 1);
    trial_hold(trial, KEY(RIGHT) | KEY(SHOOT), 120);
    assert_true(trial->person->feet.x < 6);
    trial->cursor = eggs_vec2_sub(on_lane(trial_position(trial, "it/bell")),
                                  above(trial->person->feet, SHOULDER_HEIGHT));
    trial_hold(trial, KEY(SHOOT), 120);
    trial_hold(trial, KEY(RIGHT), 60);
    assert_true(trial->person->feet.x > 8);
    trial_close(trial);
}
