/* Command-line options, described by a table that also gives the help text. Both "--name value"
 * and "--name=value" work, and "--" ends the options. */
#ifndef EGGS_CORE_OPTIONS_H
#define EGGS_CORE_OPTIONS_H

#include "core/buffer.h"
#include "eggs/core/error.h"

/* Exit statuses. */
enum { EGGS_EXIT_SUCCESS = 0, EGGS_EXIT_FAILURE = 1, EGGS_EXIT_USAGE = 2 };

typedef enum EggsOptionKind {
    EGGS_OPTION_SWITCH, /* bool */
    EGGS_OPTION_INT,    /* int, from `low` to `high` */
    EGGS_OPTION_SEED,   /* uint64_t */
    EGGS_OPTION_FLOAT,  /* float, from `low` to `high` */
    EGGS_OPTION_TEXT,   /* const char *, pointing into the arguments */
    EGGS_OPTION_CHOICE, /* int: the place of the word in `hint`, such as "low|medium|high" */
    EGGS_OPTION_SIZE    /* int[2], written WxH, each from `low` to `high` */
} EggsOptionKind;

typedef struct EggsOption {
    const char *name; /* with its dashes */
    EggsOptionKind kind;
    void *value;      /* left alone unless the option is given */
    const char *hint; /* what the help shows for the value: "N", "FILE" */
    const char *help;
    double low, high;
    const char *alias; /* another name, or NULL */
    bool given;        /* set by parsing */
} EggsOption;

typedef struct EggsCommandLine {
    const char *program; /* "eggs level" */
    const char *usage;   /* what follows it: "FILE [OPTIONS]" */
    const char *summary;
    EggsOption *options;
    int option_count;
    const char **operands; /* receives the arguments that are not options */
    int least_operands, most_operands;
    int operand_count;  /* set by parsing */
    bool wants_help;    /* set by parsing */
    bool wants_version; /* set by parsing */
} EggsCommandLine;

/* What a program's main does: parses, and prints the help, the version or the mistake. Returns true
 * if the program should go on, and otherwise sets its exit status. */
bool eggs_options_handle(EggsCommandLine *line, int count, char *const *arguments, int *status);

/* Prints a mistake in the call, with a pointer to the help, and returns EGGS_EXIT_USAGE. */
int eggs_options_refuse(const EggsCommandLine *line, const char *format, ...) EGGS_PRINTF(2, 3);

#endif
