/* eggs-bench: finds the benchmark and runs it. */
#include "bench.h"

#include <stdio.h>
#include <string.h>

typedef struct Benchmark {
    const char *name;
    const char *summary;
    int (*run)(Bench *bench, int count, char **arguments);
} Benchmark;

static const Benchmark benchmarks[] = {
#define BENCHMARK(name, summary) {#name, summary, name##_bench},
#include "benchmarks.def"
#undef BENCHMARK
};

static void print_help(FILE *stream) {
    fputs("Usage: eggs-bench NAME [--json] [OPTIONS]\n\nBenchmarks:\n", stream);
    for (int index = 0; index < EGGS_COUNT(benchmarks); index++) {
        fprintf(stream, "  %-9s %s\n", benchmarks[index].name, benchmarks[index].summary);
    }
    fputs("\n'eggs-bench NAME --help' lists a benchmark's options, and --list the names.\n",
          stream);
}

static int run(const char *name, int count, char **arguments) {
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0) {
        print_help(stdout);
        return EGGS_EXIT_SUCCESS;
    }
    if (strcmp(name, "--version") == 0) {
        puts("eggs-bench " EGGS_VERSION);
        return EGGS_EXIT_SUCCESS;
    }
    bool listing = strcmp(name, "--list") == 0;
    for (int index = 0; index < EGGS_COUNT(benchmarks); index++) {
        if (listing) {
            puts(benchmarks[index].name);
        } else if (strcmp(benchmarks[index].name, name) == 0) {
            Bench bench = {.name = name, .summary = benchmarks[index].summary};
            return benchmarks[index].run(&bench, count, arguments);
        }
    }
    const EggsCommandLine line = {.program = "eggs-bench"};
    return listing ? EGGS_EXIT_SUCCESS : eggs_options_refuse(&line, "unknown benchmark '%s'", name);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return EGGS_EXIT_USAGE;
    }
    int status = run(argv[1], argc - 2, argv + 2);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("eggs-bench: cannot write the result");
        return EGGS_EXIT_FAILURE;
    }
    return status;
}
