/* What the command line uses of scripts, without Lua's headers. */
#ifndef EGGS_SCRIPT_GAME_RUN_H
#define EGGS_SCRIPT_GAME_RUN_H

#include "eggs/script.h"

/* eggs_script_main for a project in any folder, whose flags do not start with a program. */
int eggs_lua_game_run(const char *name, const char *folder, int count, char **flags);

/* Logs the syntax errors of the .lua files under `path`. */
void eggs_script_check_syntax(const char *path, EggsLog *log);

#endif
