/* The `eggs` command line: finds the subcommand and runs it. */
#include "commands.h"
#include "core/options.h"
#include "core/text.h"

#include <stdio.h>
#include <string.h>

typedef struct Command {
    const char *name;
    const char *summary;
    int (*run)(int count, char **arguments);
} Command;

static const Command commands[] = {
#define COMMAND(name, summary) {#name, summary, name##_command},
#include "commands.def"
#undef COMMAND
    {NULL, NULL, NULL},
};

static void print_help(FILE *stream) {
    fputs("Usage: eggs COMMAND [ARGUMENTS]\n\nCommands:\n", stream);
    for (const Command *command = commands; command->name; command++) {
        fprintf(stream, "  %-8s %s\n", command->name, command->summary);
    }
    fputs("\n'eggs COMMAND --help' describes a command.\n", stream);
}

static int run(const char *name, int count, char **arguments) {
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_help(stdout);
        return EGGS_EXIT_SUCCESS;
    }
    if (strcmp(name, "--version") == 0) {
        puts("eggs " EGGS_VERSION);
        return EGGS_EXIT_SUCCESS;
    }
    EggsNearName near = {.wanted = name};
    for (const Command *command = commands; command->name; command++) {
        if (strcmp(command->name, name) == 0) {
            return command->run(count, arguments);
        }
        eggs_near_name_offer(&near, command->name);
    }
    const EggsCommandLine line = {.program = "eggs"};
    if (near.best) {
        return eggs_options_refuse(&line, "unknown command '%s'; did you mean '%s'?", name,
                                   near.best);
    }
    return eggs_options_refuse(&line, "unknown command '%s'", name);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return EGGS_EXIT_USAGE;
    }
    int status = run(argv[1], argc - 2, argv + 2);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("eggs: cannot write the result");
        return EGGS_EXIT_FAILURE;
    }
    return status;
}
