/* The bot is no proof that the second level needs an ability, for a player may be cleverer. Here
 * one tries everything else at random, with any bar, and never gets past the obstacle. */
#include "games/third-degree/trial.h"

#define REACH_METRES 42.0f

enum { TRIES = 12, MOVES = 24 };

static void flail(Trial *trial, EggsRandom *random) {
    uint32_t keys = KEY(eggs_random_chance(random, 0.85f) ? RIGHT : LEFT);
    keys |= eggs_random_chance(random, 0.5f) ? KEY(JUMP) : 0;
    keys |= eggs_random_chance(random, 0.1f) ? KEY(FOCUS) : 0;
    float angle = eggs_random_float(random, 0, EGGS_PI / 2);
    trial->cursor = eggs_vec2(eggs_cos(angle), eggs_sin(angle));
    if (eggs_random_chance(random, 0.4f)) {
        trial_hold(trial, KEY(FIRE_LEGS), 1);
    }
    trial_hold(trial, keys | KEY(SHOOT), eggs_random_int(random, 5, 40));
    trial_hold(trial, keys & ~KEY(JUMP), 1);
}

/* Whether any try from `start` passes `goal`. */
static bool gets_past(Trial *trial, EggsVec2 start, float goal) {
    EggsRandom random = eggs_random_seed(1, 0);
    trial->game.tuning.mind.rise = 0;
    trial->game.tuning.mind.wound = 0;
    trial->game.tuning.mind.fall = 0;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        trial->world->checkpoint = start;
        checkpoint_return(trial->world);
        trial->world->bar = 0.99f;
        for (int move = 0; move < MOVES; move++) {
            flail(trial, &random);
            if (trial->person->feet.x > goal && trial->hero->airborne == 0) {
                return true;
            }
        }
    }
    return false;
}

/* Swings and crates that no try can reach would take most of the time. */
static void clear_far_puzzles(Trial *trial, EggsVec2 place) {
    World *world = trial->world;
    EggsActor play = trial_find(trial, "play");
    EggsActor far[64];
    int count = 0;
    for (EggsActor part = play; eggs_actor_next_of_type(world->stage, play, "SceneNode", &part);) {
        if (fabsf(eggs_actor_position(world->stage, part).x - place.x) > REACH_METRES) {
            assert_true(count < EGGS_COUNT(far));
            far[count++] = part;
        }
    }
    while (count > 0) {
        eggs_actor_destroy(world->stage, far[--count]);
    }
}

/* The start and the goal are measured along the lane from a node. With every ability the same
 * flailing must get past, or it would show nothing. */
static void assert_needs(Ability ability, const char *path, EggsVec2 start, float goal) {
    Trial *trial = trial_open_level((Flags){.level = 2, .without = ability}, 1);
    EggsVec2 place = on_lane(trial_position(trial, path));
    clear_far_puzzles(trial, place);
    assert_false(gets_past(trial, eggs_vec2_add(place, start), place.x + goal));
    trial->game.flags.without = NO_ABILITY;
    assert_true(gets_past(trial, eggs_vec2_add(place, start), place.x + goal));
    trial_close(trial);
}

TEST(the_gate_needs_the_gun) {
    assert_needs(ABILITY_GUN, "play/gate_1", eggs_vec2(-8, 0), 1);
}

TEST(the_barricade_needs_focus) {
    assert_needs(ABILITY_FOCUS, "play/heavy_crate_1", eggs_vec2(-6, 0), 1);
}

TEST(the_tombs_in_the_churchyard_need_the_jump) {
    assert_needs(ABILITY_JUMP, "play/counterweight_1", eggs_vec2(-40, -2.7f), -5);
}

TEST(the_widest_gap_needs_fire_legs) {
    assert_needs(ABILITY_FIRE_LEGS, "hints/fly_2", eggs_vec2(-4, 0), 12.5f);
}
