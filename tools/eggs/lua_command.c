/* eggs lua: prints docs/lua-reference.md, or docs/lua-definitions.lua. */
#include "commands.h"

#include "core/options.h"
#include "eggs/script.h"

#include <stdio.h>

int lua_command(int count, char **arguments) {
    bool definitions = false;
    EggsOption options[] = {{"--definitions", EGGS_OPTION_SWITCH, &definitions, NULL,
                             "print a file for the Lua language server instead"}};
    EggsCommandLine line = {"eggs lua", "[OPTIONS]",
                            "Prints what Lua scripts can call, as Markdown.", options,
                            EGGS_COUNT(options)};
    int status = EGGS_EXIT_SUCCESS;
    if (eggs_options_handle(&line, count, arguments, &status)) {
        EggsArena *arena = eggs_arena_create();
        (void)fputs((definitions ? eggs_scripts_definitions : eggs_scripts_reference)(NULL, arena),
                    stdout);
        eggs_arena_destroy(arena);
    }
    return status;
}
