#include "games/orzam/session.h"

#include "eggs/schema.h"
#include "input/controls.h"
#include "platform/fake.h"

#include <stdlib.h>

static void count_happening(void *user, const EggsEvent *event) {
    ((Session *)user)->happenings[((const Happening *)event->data)->kind]++;
}

Session *session_open(Setup setup, uint64_t seed) {
    Session *session = EGGS_ARENA_NEW(test_arena(), Session, 1);
    session->game.flags = (Flags){setup, ""};
    EggsAppDesc desc = game_describe(&session->game);
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.project = test_source("games/orzam");
    flags.seed = seed;
    flags.seed_given = true;
    flags.own_given = setup.players > 0;
    flags.threads = 1;
    session->platform = eggs_fake_open(1280, 720, 1);
    EggsError error;
    session->app = eggs_app_create(&desc, &flags, session->platform, &error);
    assert_succeeds(session->app, &error);
    while (session_shows(session, "loading") && !eggs_app_is_over(session->app)) {
        session_run(session, 1);
    }
    /* A menu needs one tick to declare its widgets before it can take a key. */
    session_run(session, setup.players > 0 ? 0 : 1);
    if (session->world) {
        eggs_events_subscribe(eggs_stage_events(session->world->stage), EVENT_HAPPENING,
                              count_happening, session);
    }
    return session;
}

Session *session_open_range(int players) {
    Session *session = session_open((Setup){players, NORMAL, .horde = 200}, 1);
    World *world = session->world;
    eggs_system_drop(world->stage, eggs_system_find(world->stage, "spawning"));
    while (world->bear_count > 0) {
        bear_hurt(world, 0, 1e6f, 0);
    }
    world->item_count = 0;
    for (int i = 0; i < players; i++) {
        Player *player = &world->players[i];
        player->guns[SLOT_BIG] = (Gun){NO_WEAPON};
        player->slot = SLOT_SMALL;
        player->heading = 0;
        player->kills = 0;
        player->damage_dealt = 0;
        session_move(session, i, eggs_vec2(0, 3 * (float)i));
    }
    session->game.tuning.horde.bear_health = 1;
    session->game.tuning.horde.bear_speed = 1;
    memset(session->happenings, 0, sizeof session->happenings);
    return session;
}

void session_close(Session *session) {
    assert_succeeds(session->app->failure.code == EGGS_ERROR_NONE, &session->app->failure);
    eggs_app_destroy(session->app);
}

void session_run(Session *session, int ticks) {
    for (int i = 0; i < ticks; i++) {
        eggs_app_poll(session->app);
        eggs_app_tick(session->app);
    }
    session->world = play_world(session->app);
}

void session_hold(Session *session, const char *control, bool held) {
    assert_int_not_equal(eggs_control_find(control), EGGS_CONTROL_NONE);
    eggs_fake_set(session->platform, 0, eggs_control_find(control), held ? 1 : 0);
}

void session_press(Session *session, const char *controls) {
    char *rest = eggs_arena_copy_text(test_arena(), controls);
    for (const char *control = NULL; (control = strsep(&rest, " "));) {
        session_hold(session, control, true);
        session_run(session, 2);
        session_hold(session, control, false);
        session_run(session, 2);
    }
}

bool session_shows(const Session *session, const char *screen) {
    return eggs_screen_find(session->app, screen);
}

void session_move(Session *session, int player, EggsVec2 position) {
    eggs_crowd_set_position(session->world->crowd, session->world->players[player].body, position,
                            NULL);
    session->world->players[player].position = position;
}

int session_count_items(const Session *session, ItemKind kind) {
    int count = 0;
    for (int i = 0; i < session->world->item_count; i++) {
        count += session->world->items[i].kind == kind;
    }
    return count;
}
