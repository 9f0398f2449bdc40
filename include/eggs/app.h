/* A game's program: the loop, screens, replays and the standard flags. docs/games.md explains. */
#ifndef EGGS_APP_H
#define EGGS_APP_H

#include "eggs/app/game.h"
#include "eggs/app/screen.h"
#include "eggs/app/stored.h"

#endif
