/* What lasts for a whole run of ORZAM. */
#ifndef ORZAM_GAME_H
#define ORZAM_GAME_H

#include "tuning.h"

typedef enum Action { FORWARD, BACKWARD, LEFT, RIGHT, FIRE, RELOAD, ACTION_COUNT } Action;

typedef struct Flags {
    int players;
    Difficulty difficulty;
    int level; /* 0 for the whole campaign */
} Flags;

typedef struct Score {
    int shots;
    int kills;
    float damage_taken;
    int peak_enemies;
} Score;

typedef struct Game {
    Flags flags;
    Tuning tuning;
    int level;    /* from 1 */
    int attempts; /* levels begun so far, so that each try has a new layout */
    int tiles;    /* in the latest level */
    Score score;  /* over every level and try */
} Game;

/* `game` starts zeroed, and must outlive the run. */
EggsAppDesc game_describe(Game *game);

/* Opens the screen on which `game->level` is played, in place of any that is open. */
bool play_screen_open(EggsApp *app, EggsError *error);

/* Moves the campaign on after a level, at once or through a dialog. */
void game_end_level(EggsApp *app, EggsOutcome outcome);

void dialog_open_result(EggsApp *app, EggsOutcome outcome, bool last_level);

#endif
