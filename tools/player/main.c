/* The program of a packed Lua game: `eggs pack` copies it under the game's name. */
#include "app/home.h"
#include "core/options.h"
#include "eggs/script.h"

int main(int argc, char **argv) {
    EggsPath program = eggs_path_absolute("/proc/self/exe");
    if (eggs_home_is_packed()) {
        return eggs_script_main(eggs_path_name(program.text), argc, argv);
    }
    EggsCommandLine line = {.program = "eggs-player",
                            .usage = "",
                            .summary = "The program that 'eggs pack' gives to a Lua game. To play "
                                       "a project, use 'eggs run DIR'."};
    int status = EGGS_EXIT_SUCCESS;
    if (eggs_options_handle(&line, argc - 1, argv + 1, &status)) {
        return eggs_options_refuse(&line, "there is no %s beside it", EGGS_PACK_FILE);
    }
    return status;
}
