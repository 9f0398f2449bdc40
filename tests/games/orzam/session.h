/* ORZAM on a fake platform, to be driven tick by tick. */
#ifndef TESTS_GAMES_ORZAM_SESSION_H
#define TESTS_GAMES_ORZAM_SESSION_H

#include "app/app.h"
#include "screens/screens.h"
#include "support/test.h"

typedef struct Session {
    Game game;
    EggsApp *app;
    EggsPlatform *platform;
    World *world; /* of the play that was open after the last tick */
    int happenings[WAVE_BEGAN + 1];
} Session;

/* At the main menu if `setup` has no players, and else in that play. It lasts for the test. */
Session *session_open(Setup setup, uint64_t seed);
/* An arena with no bear in it and none to come, in which monkeys have only their pistols. The first
 * stands in the middle and faces north. */
Session *session_open_range(int players);
void session_close(Session *session);

void session_run(Session *session, int ticks);
void session_hold(Session *session, const char *control, bool held);
/* Taps controls by name, with spaces between them. */
void session_press(Session *session, const char *controls);
bool session_shows(const Session *session, const char *screen);
void session_move(Session *session, int player, EggsVec2 position);
int session_count_items(const Session *session, ItemKind kind);

#endif
