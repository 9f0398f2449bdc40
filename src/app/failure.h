/* Telling of the error that ends a game, to a player who may have no terminal. */
#ifndef EGGS_APP_FAILURE_H
#define EGGS_APP_FAILURE_H

#include "eggs/core/error.h"

/* Prints the error. If a player is `watching` or the game is packed, it also writes the game's log,
 * and shows a dialog unless the printed one will be read. Returns the exit status. */
int eggs_failure_tell(const char *game, bool watching, EggsError *error);

#endif
