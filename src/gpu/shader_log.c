/* Drivers word their logs differently:
 *   Mesa     0:12(5): error: cause
 *   NVIDIA   0(12) : error C1008: cause
 *   others   ERROR: 0:12: cause */
#include "gpu/device.h"

#include <stdlib.h>
#include <string.h>

/* The line of the log that has the first error, or else its first line. */
static const char *first_error(const char *log) {
    const char *found = strcasestr(log, "error");
    if (!found) {
        return log;
    }
    while (found > log && found[-1] != '\n') {
        found--;
    }
    return found;
}

/* Reads the place at the start of a line of the log. Returns 0 if there is none. */
static long read_place(const char *line, const char **rest) {
    const char *start = strncmp(line, "ERROR: ", 7) == 0 ? line + 7 : line;
    if (start[0] != '0' || (start[1] != ':' && start[1] != '(')) {
        *rest = line;
        return 0;
    }
    char *end = NULL;
    long number = strtol(start + 2, &end, 10);
    *rest = end + strspn(end, "0123456789(): ");
    return number;
}

void eggs_gpu_explain_log(const char *log, const EggsGpuShaderDesc *desc, EggsError *error) {
    const char *cause = NULL;
    long number = read_place(first_error(log), &cause);
    long source = number / EGGS_GPU_LINES_A_SOURCE - 1;
    int line = (int)(number % EGGS_GPU_LINES_A_SOURCE);
    if (source < 0 || source >= EGGS_GPU_MAX_SOURCES || !desc->sources[source].text) {
        /* With no place, blame the last source, which is the most particular one. */
        source = 0;
        while (source + 1 < EGGS_GPU_MAX_SOURCES && desc->sources[source + 1].text) {
            source++;
        }
        line = 0;
    }
    if (strncmp(cause, "error: ", 7) == 0) {
        cause += 7;
    }
    eggs_error_set(error, EGGS_ERROR_SYNTAX, desc->sources[source].name, line, "%.*s",
                   (int)strcspn(cause, "\n"), cause);
}
