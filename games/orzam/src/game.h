/* What lasts for a whole run of ORZAM. */
#ifndef ORZAM_GAME_H
#define ORZAM_GAME_H

#include "tuning.h"

typedef enum Action {
    FORWARD,
    BACKWARD,
    LEFT,
    RIGHT,
    FIRE,
    RELOAD,
    TAKE,
    SWITCH,
    AIM_UP,
    AIM_DOWN,
    AIM_LEFT,
    AIM_RIGHT,
    ACTION_COUNT
} Action;

typedef enum Controls { CONTROLS_SCOOTER, CONTROLS_TWIN_STICK, CONTROLS_MOUSE } Controls;

/* What is to be played, from the flags or the menus. */
typedef struct Setup {
    int players;
    Difficulty difficulty;
    int level; /* 0 for the whole campaign */
    int horde; /* the bears of the last wave; 0 for the campaign */
} Setup;

typedef struct Flags {
    Setup setup;
    const char *scene; /* to try out; empty for none */
} Flags;

typedef struct Options {
    bool gore, shake;
    Controls controls[EGGS_MAX_PLAYERS];
} Options;

/* Where the saved campaign stands. */
typedef struct Progress {
    int level;
    Difficulty difficulty;
} Progress;

typedef struct Score {
    int shots, kills, peak_enemies;
    float damage_taken;
} Score;

typedef struct Game {
    Flags flags;
    Tuning tuning;
    Options options;
    Progress progress;
    Setup setup;
    bool direct;  /* the flags chose the play, so there is no main menu, and no wave but the last */
    bool drill;   /* for the benchmark: nobody is hurt or stops firing, and the horde never thins */
    int level;    /* from 1 */
    int attempts; /* levels begun so far, so that each try has a new layout */
    int tiles;    /* in the latest level */
    Score score;  /* over every level and try */
} Game;

/* `game` starts zeroed, and must outlive the run. */
EggsAppDesc game_describe(Game *game);

/* Starts `game->level` or the horde, in place of any play that is open, with its briefing. */
void game_play(EggsApp *app);

/* Moves the campaign on after a level, at once or through a dialog. */
void game_end_level(EggsApp *app, EggsOutcome outcome);

/* Back to the main menu, or out of a run that had none. */
void game_leave(EggsApp *app);

#endif
