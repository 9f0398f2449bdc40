/* Child processes. No shell is involved: arguments reach the program as they are. */
#ifndef EGGS_CORE_PROCESS_H
#define EGGS_CORE_PROCESS_H

#include "core/buffer.h"
#include "eggs/core/error.h"

/* What a child prints past this is dropped. */
#define EGGS_PROCESS_MAX_OUTPUT_BYTES ((size_t)16 << 20)

typedef struct EggsProcessOptions {
    const char *const *arguments; /* the program, by path or on the PATH, first; NULL last */
    const char *variable;         /* "NAME=value" to set in its environment, or NULL */
    bool capture_output;          /* standard output goes to `output`, and there is no input */
    bool capture_errors;          /* standard error goes to `output` */
    double seconds;               /* it is killed after this long; 0: never */
} EggsProcessOptions;

typedef struct EggsProcess {
    int id; /* 0 once it has ended */
    int pipe;
    double deadline;
    EggsBuffer output;
    int status; /* its exit status, or -1 if a signal ended it */
    int signal;
    bool timed_out;
} EggsProcess;

/* On failure there is nothing to free. */
bool eggs_process_start(EggsProcess *process, const EggsProcessOptions *options, EggsError *error);

/* Gathers output for `seconds` at most (0: without waiting; negative: for as long as it takes), and
 * returns whether the process has ended. */
bool eggs_process_wait(EggsProcess *process, double seconds);

/* Kills it if it is still running. Zeroed memory is allowed. */
void eggs_process_free(EggsProcess *process);

#endif
