/* The bar, what follows it, and checkpoints. */
#include "games/third-degree/trial.h"

#define CHECKPOINT "<SceneNode Name='point' Position='3 0 0' Scene='parts/checkpoint.xml'/>"

TEST(the_bar_rises_with_time_warns_near_full_and_kills_at_full) {
    Trial *trial = trial_open(FLOOR CHECKPOINT, 1);
    trial_hold(trial, KEY(RIGHT), 90);
    trial->game.tuning.mind.rise = 0.1f;
    trial_hold(trial, 0, 450);
    assert_near(trial->world->bar, 0.83, 1e-3);
    assert_false(mind_is_failing(trial->world));
    trial_hold(trial, 0, 100);
    assert_true(mind_is_failing(trial->world));
    trial_hold(trial, 0, 5);
    assert_int_equal(trial->hero->stance, DEAD);
    assert_int_equal(trial->world->lives, 2);
    trial_hold(trial, 0, 135);
    assert_near(trial->person->feet.x, 3, 0.01);
    assert_near(trial->world->bar, 0.09, 0.02);
    trial_hold(trial, 0, 1400);
    assert_int_equal(trial->game.score.deaths, 3);
    assert_int_equal(world_outcome(trial->world), EGGS_LOST);
    trial_close(trial);
}

TEST(a_wound_is_followed_by_a_moment_of_grace) {
    Trial *trial = trial_open(FLOOR, 1);
    assert_true(mind_wound(trial->world));
    trial_hold(trial, 0, 30);
    assert_false(mind_wound(trial->world));
    trial_hold(trial, 0, 10);
    assert_true(mind_wound(trial->world));
    assert_near(trial->world->bar, 0.24, 1e-6);
    trial_close(trial);
}

TEST(the_river_wounds_him_once_and_returns_him_with_the_crates_ahead) {
    Trial *trial =
        trial_open(FLOOR CHECKPOINT
                   "<SceneNode Name='crate' Position='37 0 0' Scene='parts/crate.xml'/>"
                   "<RigidTriggerNode Name='river' Position='50 -6 0' Size='40 4 2' Mask='4'>"
                   "<ScriptNode Name='script' Script='scripts/river.lua'/></RigidTriggerNode>",
                   1);
    for (int tick = 0; tick < 900 && trial->game.score.falls == 0; tick++) {
        trial_hold(trial, KEY(RIGHT), 1);
    }
    trial_hold(trial, KEY(JUMP) | KEY(RETRY), 30);
    assert_true(trial->person->feet.y < -4);
    trial_hold(trial, 0, 30);
    assert_int_equal(trial->game.score.falls, 1);
    assert_near(trial->world->bar, 0.2, 1e-6);
    assert_near(trial->person->feet.x, 3, 0.01);
    assert_near(trial_position(trial, "crate/body").x, 37, 0.01);
    trial_hold(trial, KEY(RIGHT), 30);
    trial_hold(trial, KEY(RETRY), 1);
    assert_near(trial->person->feet.x, 3, 0.01);
    assert_near(trial->world->bar, 0.2, 1e-6);
    trial_close(trial);
}

TEST(a_shard_raises_the_bar_to_its_limit_while_he_is_by_it) {
    Trial *trial = trial_open(FLOOR "<SceneNode Name='rift' Scene='parts/rift.xml'/>", 1);
    trial_hold(trial, 0, 200);
    assert_near(trial->world->bar, 0.6, 1e-5);
    trial_hold(trial, KEY(RIGHT), 60);
    trial->world->bar = 0.2f;
    trial_hold(trial, 0, 60);
    assert_near(trial->world->bar, 0.2, 1e-6);
    trial_close(trial);
}

TEST(holy_ground_brings_the_bar_down_to_its_limit) {
    Trial *trial = trial_open_level((Flags){.level = 2, .checkpoint = 4}, 1);
    trial->world->bar = 0.9f;
    trial_hold(trial, 0, 90);
    assert_near(trial->world->bar, 0.15, 1e-3);
    trial_close(trial);
}

/* Of each size, the lowest and the highest bar at which a prop of the first level turned. */
static uint64_t sweep_props(Trial *trial, EggsVec2 turns[PROP_SIZE_COUNT]) {
    World *world = trial->world;
    uint64_t order = EGGS_HASH_START;
    for (int percent = 0; percent <= 100; percent++) {
        float bar = (float)percent / 100;
        props_follow(&world->props, bar, NULL);
        for (EggsActor prop = world->level;
             eggs_actor_next_of_type(world->stage, world->level, PROP_NODE, &prop);) {
            bool turned = ((const PropState *)eggs_actor_state(world->stage, prop))->turned;
            EggsVec2 *range = &turns[((const PropData *)eggs_actor_data(world->stage, prop))->size];
            range->x = turned && range->x == 0 ? bar : range->x;
            range->y = turned ? range->y : bar;
            order = eggs_hash_int(order, turned);
        }
    }
    return order;
}

TEST(props_turn_across_the_band_of_their_size_in_an_order_that_the_seed_gives) {
    uint64_t orders[2];
    for (int seed = 0; seed < 2; seed++) {
        Trial *trial = trial_open_level((Flags){.level = 1}, (uint64_t)seed);
        EggsVec2 turns[PROP_SIZE_COUNT] = {0};
        orders[seed] = sweep_props(trial, turns);
        for (int size = 0; size < PROP_SIZE_COUNT; size++) {
            assert_near(turns[size].x, trial->game.tuning.mind.bands[size].x + 0.025f, 0.025);
            assert_near(turns[size].y, trial->game.tuning.mind.bands[size].y - 0.025f, 0.025);
        }
        assert_true(turns[SMALL].y < turns[MEDIUM].x && turns[MEDIUM].y < turns[LARGE].x);
        trial_close(trial);
    }
    assert_int_not_equal(orders[0], orders[1]);
}

static EggsValue read(const Trial *trial, const char *path, const char *property) {
    EggsValue value;
    assert_true(
        eggs_actor_get(trial->world->stage, trial_find(trial, path), property, &value, NULL));
    return value;
}

TEST(a_lamp_with_its_light_and_the_billboard_follow_the_bar_up_and_back) {
    Trial *trial = trial_open(FLOOR "<SceneNode Name='lamp' Scene='parts/lamp.xml'/>"
                                    "<SceneNode Name='bill' Scene='parts/hoarding.xml'/>",
                              1);
    const PropState *lamp = eggs_actor_state(trial->world->stage, trial_find(trial, "lamp/post"));
    const float bars[] = {0.1f, 0.3f, 0.7f, 0.99f, 0.4f, 0};
    for (int i = 0; i < EGGS_COUNT(bars); i++) {
        trial->world->bar = bars[i];
        trial_hold(trial, 0, 1);
        bool future = bars[i] > 0.66f;
        assert_int_equal(lamp->turned, future);
        assert_near(read(trial, "lamp/post/light", "Color").as.color.r, future ? 0.3 : 1, 1e-6);
        assert_int_equal(read(trial, "bill/frame/poster", "SheetFrame").as.integer,
                         (int)(bars[i] * 8));
    }
    trial_close(trial);
}
