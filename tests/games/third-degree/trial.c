#include "games/third-degree/trial.h"

#include "app/app.h"
#include "platform/fake.h"

#include <stdio.h>

static void count_happening(void *user, const EggsEvent *event) {
    ((Trial *)user)->happenings[((const Happening *)event->data)->kind]++;
}

static void take_world(Trial *trial) {
    trial->world = game_world(trial->app);
    assert_succeeds(trial->world, &trial->app->failure);
    trial->hero = &trial->world->hero;
    trial->person = &trial->hero->person;
    trial->cursor = eggs_vec2(5, 0);
    eggs_events_subscribe(eggs_stage_events(trial->world->stage), EVENT_HAPPENING, count_happening,
                          trial);
    trial_hold(trial, 0, 3);
}

EggsApp *trial_open_app(Game *game, uint64_t seed, bool skips_menus) {
    EggsAppDesc desc = game_describe(game);
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.project = test_source("games/third-degree");
    flags.seed = seed;
    flags.seed_given = true;
    flags.headless = skips_menus;
    flags.threads = 1;
    EggsError error;
    EggsApp *app = eggs_app_create(&desc, &flags, eggs_fake_open(1280, 720, 1), &error);
    assert_succeeds(app, &error);
    return app;
}

static Trial *open_app(Flags flags, uint64_t seed) {
    Trial *trial = EGGS_ARENA_NEW(test_arena(), Trial, 1);
    trial->game.flags = flags;
    trial->app = trial_open_app(&trial->game, seed, true);
    return trial;
}

Trial *trial_open_level(Flags flags, uint64_t seed) {
    Trial *trial = open_app(flags, seed);
    take_world(trial);
    return trial;
}

Trial *trial_open(const char *nodes, uint64_t seed) {
    char text[4096];
    snprintf(text, sizeof text,
             "<Scene Version='1'><ObjectNode Name='start' Tags='start'/>%s</Scene>", nodes);
    Trial *trial = open_app((Flags){0}, seed);
    trial->game.trial_scene = test_write("level.xml", text);
    trial->game.tuning.mind.rise = 0;
    play_open(trial->app);
    take_world(trial);
    return trial;
}

void trial_close(Trial *trial) {
    assert_int_equal(eggs_scripts_error_count(trial->world->scripts), 0);
    eggs_app_destroy(trial->app);
}

void trial_hold(Trial *trial, uint32_t keys, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        eggs_input_frame_next(&trial->input);
        for (int action = 0; action < ACTION_COUNT; action++) {
            eggs_action_set(&trial->input, 0, action, keys & KEY(action) ? 1 : 0);
        }
        trial->input.world_pointer =
            eggs_vec2_add(above(trial->person->feet, SHOULDER_HEIGHT), trial->cursor);
        world_tick(trial->world, &trial->input);
        eggs_stage_tick(trial->world->stage);
    }
}

float trial_land(Trial *trial, uint32_t keys) {
    float highest = trial->person->feet.y;
    for (int tick = 0; tick == 0 || trial->hero->airborne > 0; tick++) {
        assert_in_range(tick, 0, 600);
        trial_hold(trial, keys, 1);
        highest = eggs_max(highest, trial->person->feet.y);
    }
    return highest;
}

void trial_move(Trial *trial, float x, float y) {
    eggs_rigid_place(trial->world->rigid, trial->person->body, eggs_vec3(x, y, 0),
                     eggs_quat_identity());
    trial_hold(trial, 0, 1);
}

EggsActor trial_find(const Trial *trial, const char *path) {
    EggsActor actor = eggs_actor_find(trial->world->stage, trial->world->level, path);
    assert_int_not_equal(actor.generation, 0);
    return actor;
}

EggsVec3 trial_position(const Trial *trial, const char *path) {
    return eggs_actor_position(trial->world->stage, trial_find(trial, path));
}
