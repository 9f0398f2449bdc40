/* Third Degree on a test's own level, with the game's tuning, parts and scripts. */
#ifndef TESTS_GAMES_THIRD_DEGREE_TRIAL_H
#define TESTS_GAMES_THIRD_DEGREE_TRIAL_H

#include "screens/screens.h"
#include "support/test.h"

/* Ground whose top is at 0, from x = -40 to 40. */
#define FLOOR "<RigidBodyNode Name='floor' Position='0 -1 0' Motion='static' Size='80 2 4'/>"

typedef struct Trial {
    Game game;
    EggsApp *app;
    World *world;
    Hero *hero;
    Person *person;
    EggsInputFrame input;
    EggsVec2 cursor; /* from his shoulder */
    int happenings[HAPPENING_KIND_COUNT];
} Trial;

/* The whole game on a fake platform, for the caller to destroy. */
EggsApp *trial_open_app(Game *game, uint64_t seed, bool skips_menus);

/* The hero stands at the origin, among these nodes, and time does not raise the bar. */
Trial *trial_open(const char *nodes, uint64_t seed);
/* One of the game's own levels, as these flags ask for it. */
Trial *trial_open_level(Flags flags, uint64_t seed);
void trial_close(Trial *trial);

/* Holds these actions, and no others, for so many ticks. */
#define KEY(action) (1U << (action))
void trial_hold(Trial *trial, uint32_t keys, int ticks);

/* Until he stands. Returns the greatest height on the way. */
float trial_land(Trial *trial, uint32_t keys);
void trial_move(Trial *trial, float x, float y);
EggsActor trial_find(const Trial *trial, const char *path);
EggsVec3 trial_position(const Trial *trial, const char *path);

#endif
