/* Ready-made parts for any game. docs/kit.md explains. */
#ifndef EGGS_KIT_H
#define EGGS_KIT_H

#include "eggs/kit/horde.h"
#include "eggs/kit/loading.h"
#include "eggs/kit/menus.h"
#include "eggs/kit/overlay.h"
#include "eggs/kit/scores.h"
#include "eggs/kit/shooter.h"

#endif
