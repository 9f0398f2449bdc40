/* A subcommand takes the arguments after its name, and returns the exit status. */
#ifndef TOOLS_EGGS_COMMANDS_H
#define TOOLS_EGGS_COMMANDS_H

#define COMMAND(name, summary) int name##_command(int count, char **arguments);
#include "commands.def"
#undef COMMAND

#endif
