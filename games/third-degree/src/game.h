/* What lasts for a whole run of Third Degree. */
#ifndef THIRD_DEGREE_GAME_H
#define THIRD_DEGREE_GAME_H

#include "tuning.h"

typedef enum Action {
    LEFT,
    RIGHT,
    JUMP,
    SHOOT,
    FIRE_LEGS,
    FOCUS,
    RETRY,
    AIM_LEFT,
    AIM_RIGHT,
    AIM_UP,
    AIM_DOWN,
    ACTION_COUNT
} Action;

typedef enum Ability {
    NO_ABILITY,
    ABILITY_JUMP,
    ABILITY_GUN,
    ABILITY_FIRE_LEGS,
    ABILITY_FOCUS
} Ability;

typedef struct Flags {
    int level, checkpoint; /* from 1; 0 is not given */
    Ability without;
    const char *scene;
} Flags;

typedef struct Score {
    int ticks, levels, kills, wounds, falls, deaths, flights, blasts;
    float farthest; /* along the lane of the latest level */
} Score;

typedef struct Game {
    Flags flags;
    Tuning tuning;
    int level;               /* from 0 */
    const char *trial_scene; /* played in place of that level's own, or NULL */
    int attempts;            /* begun so far, so that each has luck of its own */
    Score score;
} Game;

/* `game` starts zeroed, and must outlive the run. */
EggsAppDesc game_describe(Game *game);

/* Opens a screen in place of the title or of play. If it cannot, the run fails. */
void game_switch_screen(EggsApp *app, EggsScreenDesc screen);

/* Goes to a level by way of the loading screen. */
void game_start_level(EggsApp *app, int level);

#endif
