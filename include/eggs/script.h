/* Lua scripts: docs/lua.md. A game that calls nothing here links no Lua. */
#ifndef EGGS_SCRIPT_H
#define EGGS_SCRIPT_H

#include "eggs/script/functions.h"
#include "eggs/script/scripts.h"

#endif
