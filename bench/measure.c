/* Times the sides of a benchmark in turn, so that a busy spell on the machine slows them alike. */
#include "bench.h"
#include "core/check.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/path.h"
#include "core/process.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PEER_LIMIT_SECONDS 1800.0

enum { MOST_ARGUMENTS = 64 };

static int compare_doubles(const void *first, const void *second) {
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

double bench_quantile(double *values, int count, double fraction) {
    if (count < 1) {
        return NAN;
    }
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    double place = fraction * (count - 1);
    double low = values[(int)floor(place)];
    return low + (values[(int)ceil(place)] - low) * (place - floor(place));
}

/* Empty if there is no such program. */
static EggsPath find_program(const char *name) {
    EggsPath path = eggs_path_join(eggs_path_program_folder().text, name);
    const char *folders = getenv("PATH");
    while (access(path.text, X_OK) != 0) {
        if (!folders || !*folders) {
            return eggs_path_from("");
        }
        int length = (int)strcspn(folders, ":");
        snprintf(path.text, sizeof path.text, "%.*s/%s", length, folders, name);
        folders += length + (folders[length] == ':');
    }
    return path;
}

/* Whether the program is beside eggs-bench or on the PATH. */
static bool has_program(const char *name) {
    return find_program(name).text[0] != 0;
}

double bench_side_number(const BenchSide *side, const char *name) {
    size_t length = strlen(name);
    for (const char *line = side->output; *line;) {
        double value = NAN;
        if (strncmp(line, name, length) == 0 && line[length] == ' ' &&
            eggs_number_read_double(line + length + 1, &value)) {
            return value;
        }
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    return NAN;
}

static double run_program(Bench *bench, BenchSide *side) {
    EggsPath program = find_program(side->arguments[0]);
    const char *arguments[MOST_ARGUMENTS] = {program.text};
    for (int index = 1; side->arguments[index]; index++) {
        EGGS_CHECK(index + 1 < MOST_ARGUMENTS, "a peer has too many arguments");
        arguments[index] = side->arguments[index];
    }
    const EggsProcessOptions options = {
        .arguments = arguments, .capture_output = true, .seconds = PEER_LIMIT_SECONDS};
    EggsProcess process;
    EggsError error;
    if (!eggs_process_start(&process, &options, &error)) {
        bench_check(bench, false, "%s", error.cause);
        return NAN;
    }
    eggs_process_wait(&process, -1);
    size_t room = sizeof side->output - 1;
    size_t skipped = process.output.size > room ? process.output.size - room : 0;
    snprintf(side->output, sizeof side->output, "%s", eggs_buffer_text(&process.output) + skipped);
    bool succeeded = process.status == 0;
    eggs_process_free(&process);
    return succeeded ? bench_side_number(side, "ms") : NAN;
}

static bool can_run(const Bench *bench, const BenchSide *side) {
    if (side->run) {
        return true;
    }
    if (bench->no_peer || !side->arguments) {
        return false;
    }
    if (!has_program(side->arguments[0])) {
        fprintf(stderr,
                "eggs-bench %s: there is no %s; ./dev bench installs and builds the peers\n",
                bench->name, side->arguments[0]);
        return false;
    }
    return true;
}

void bench_measure(Bench *bench, BenchSide *sides, int count) {
    double *times = EGGS_NEW(double, count * bench->runs);
    for (int index = 0; index < count; index++) {
        sides[index].ms = can_run(bench, &sides[index]) ? 0 : NAN;
    }
    for (int run = 0; run < bench->runs; run++) {
        for (int index = 0; index < count; index++) {
            BenchSide *side = &sides[index];
            if (isnan(side->ms)) {
                continue;
            }
            side->ms = side->run ? side->run(side->user) : run_program(bench, side);
            times[index * bench->runs + run] = side->ms;
            bench_check(bench, !isnan(side->ms), "%s failed",
                        side->run ? "a run" : side->arguments[0]);
        }
    }
    for (int index = 0; index < count; index++) {
        if (!isnan(sides[index].ms)) {
            sides[index].ms = bench_quantile(&times[index * bench->runs], bench->runs, 0.5);
        }
    }
    eggs_free(times);
}
