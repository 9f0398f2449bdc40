#ifndef THIRD_DEGREE_SCREENS_SCREENS_H
#define THIRD_DEGREE_SCREENS_SCREENS_H

#include "bot/bot.h"

/* The menu, the list of levels and the story, over a street. */
void title_open(EggsApp *app);

/* Plays the game's current level. */
void play_open(EggsApp *app);

/* The dialog that follows a level. */
void result_open(EggsApp *app, EggsOutcome outcome);

/* Whether winning the current level wins the run. */
bool game_is_at_last_level(const Game *game);

/* The world of a screen, and of the run's main one; NULL unless that is play. */
World *play_world(const EggsScreen *screen);
World *game_world(const EggsApp *app);

#endif
