/* What every benchmark uses. One is a function, NAME_bench, and a line in benchmarks.def. It reads
 * its options with bench_begin, times its sides with bench_measure, reports, and returns bench_end.
 */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "core/clock.h"
#include "core/options.h"

enum { BENCH_MOST_RUNS = 99, BENCH_MOST_OPTIONS = 24 };

typedef struct Bench {
    const char *name, *summary;
    int runs;     /* --runs: how many times each side is timed */
    bool quick;   /* --quick: a small workload and one run, for tests */
    bool no_peer; /* --no-peer: bench_measure skips the sides that are programs */
    bool json;
    bool failed;
    EggsBuffer report;
} Bench;

#define BENCHMARK(name, summary) int name##_bench(Bench *bench, int count, char **arguments);
#include "benchmarks.def"
#undef BENCHMARK

/* Reads the benchmark's own options and the common ones. Returns true if it should go on, and
 * otherwise sets the exit status. */
bool bench_begin(Bench *bench, EggsOption *options, int option_count, int count, char **arguments,
                 int *status);

/* Prints the report, frees it and returns the exit status. */
int bench_end(Bench *bench);

/* One thing to time: a function, or else a program. */
typedef struct BenchSide {
    double (*run)(void *user); /* returns milliseconds, or NAN on failure */
    void *user;
    /* The program, looked for beside eggs-bench and then on the PATH, its arguments, and NULL. It
     * prints lines of "NAME NUMBER", among them "ms". */
    const char *const *arguments;

    double ms;         /* set to the median, or to NAN if the program is missing or a run failed */
    char output[4096]; /* set to the end of what the program last printed */
} BenchSide;

/* Runs the sides in turn, `runs` times over. A run that fails makes the benchmark fail. */
void bench_measure(Bench *bench, BenchSide *sides, int count);

/* The number on the program's line NAME, or NAN. */
double bench_side_number(const BenchSide *side, const char *name);

/* The value that this fraction of them do not pass: 0.5 gives the median. It sorts them. */
double bench_quantile(double *values, int count, double fraction);

/* Reports eggs_ms, peer, peer_ms and ratio. `peer` may be NULL, and `peer_ms` NAN. */
void bench_report_ratio(Bench *bench, double eggs_ms, const char *peer, double peer_ms);

/* Each adds a key to the report. NAN and NULL become null. */
void bench_report_number(Bench *bench, const char *key, double value);
void bench_report_text(Bench *bench, const char *key, const char *text);

/* A benchmark checks its own output: if `passed` is false, this prints the cause and the exit
 * status becomes 1. Timings are never checked. Returns `passed`. */
bool bench_check(Bench *bench, bool passed, const char *format, ...) EGGS_PRINTF(3, 4);

#endif
