/* What lasts for a whole run of Wilds. */
#ifndef WILDS_GAME_H
#define WILDS_GAME_H

#include "tuning.h"

typedef enum Action { NORTH, SOUTH, WEST, EAST, SWING, CAST, ACTION_COUNT } Action;

typedef struct Score {
    int kills, shrines, ambushes, flights;
    int ticks;
    float damage_taken, min_health;
} Score;

typedef struct Game {
    Tuning tuning;
    int attempts;  /* begun so far, so that each try has luck of its own */
    Score score;   /* of the latest */
    EggsActor map; /* on its stage */
} Game;

/* `game` starts zeroed, and must outlive the run. */
EggsAppDesc game_describe(Game *game);

/* Opens a screen in place of the title or of play. If it cannot, the run fails. */
void game_switch_screen(EggsApp *app, EggsScreenDesc screen);

void title_open(EggsApp *app);
void play_open(EggsApp *app);
void result_open(EggsApp *app, EggsOutcome outcome);

#endif
