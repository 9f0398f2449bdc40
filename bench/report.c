/* A benchmark's options and its report. */
#include "bench.h"
#include "core/check.h"
#include "core/number.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { DEFAULT_RUNS = 3, DECIMALS = 4, SMALL_DECIMALS = 7 };

bool bench_begin(Bench *bench, EggsOption *options, int option_count, int count, char **arguments,
                 int *status) {
    const EggsOption common[] = {
        {"--json", EGGS_OPTION_SWITCH, &bench->json, NULL, "print the report as JSON"},
        {"--runs", EGGS_OPTION_INT, &bench->runs, "N", "times to run each side (3)", 1,
         BENCH_MOST_RUNS},
        {"--quick", EGGS_OPTION_SWITCH, &bench->quick, NULL,
         "a small workload, to see that it runs"},
        {"--no-peer", EGGS_OPTION_SWITCH, &bench->no_peer, NULL, "leave out the peer's program"},
    };
    EggsOption all[BENCH_MOST_OPTIONS];
    const int total = option_count + EGGS_COUNT(common);
    EGGS_CHECK(total <= BENCH_MOST_OPTIONS, "a benchmark has too many options");
    for (int index = 0; index < total; index++) {
        all[index] = index < option_count ? options[index] : common[index - option_count];
    }
    char program[64];
    snprintf(program, sizeof program, "eggs-bench %s", bench->name);
    EggsCommandLine line = {.program = program,
                            .usage = "[OPTIONS]",
                            .summary = bench->summary,
                            .options = all,
                            .option_count = total};
    bool go_on = eggs_options_handle(&line, count, arguments, status);
    for (int index = 0; index < option_count; index++) {
        options[index].given = all[index].given;
    }
    if (bench->runs == 0) {
        bench->runs = bench->quick ? 1 : DEFAULT_RUNS;
    }
    return go_on;
}

static void begin_line(Bench *bench, const char *key) {
    if (bench->json) {
        eggs_buffer_append_text(&bench->report, ",\n  ");
        eggs_buffer_append_json(&bench->report, key);
        eggs_buffer_append_text(&bench->report, ": ");
    } else {
        eggs_buffer_format(&bench->report, "\n  %-28s ", key);
    }
}

void bench_report_number(Bench *bench, const char *key, double value) {
    if (!isfinite(value)) {
        bench_report_text(bench, key, NULL);
        return;
    }
    int decimals = fabs(value) < 0.01 ? SMALL_DECIMALS : DECIMALS;
    begin_line(bench, key);
    eggs_buffer_append_text(
        &bench->report, eggs_number_fixed_text(value, value == floor(value) ? 0 : decimals).text);
}

void bench_report_text(Bench *bench, const char *key, const char *text) {
    begin_line(bench, key);
    if (text && bench->json) {
        eggs_buffer_append_json(&bench->report, text);
    } else {
        eggs_buffer_append_text(&bench->report, text ? text : "null");
    }
}

void bench_report_ratio(Bench *bench, double eggs_ms, const char *peer, double peer_ms) {
    bench_report_number(bench, "eggs_ms", eggs_ms);
    bench_report_text(bench, "peer", peer);
    bench_report_number(bench, "peer_ms", peer_ms);
    bench_report_number(bench, "ratio", peer_ms / eggs_ms);
}

bool bench_check(Bench *bench, bool passed, const char *format, ...) {
    if (!passed) {
        va_list arguments;
        va_start(arguments, format);
        fprintf(stderr, "eggs-bench %s: ", bench->name);
        vfprintf(stderr, format, arguments);
        fputc('\n', stderr);
        va_end(arguments);
        bench->failed = true;
    }
    return passed;
}

int bench_end(Bench *bench) {
    const char *report = eggs_buffer_text(&bench->report);
    if (bench->report.size > 0 && bench->json) {
        printf("{\n  \"name\": \"%s\"%s\n}\n", bench->name, report);
    } else if (bench->report.size > 0) {
        printf("%s: %s%s\n", bench->name, bench->summary, report);
    }
    eggs_buffer_free(&bench->report);
    return bench->failed ? EGGS_EXIT_FAILURE : EGGS_EXIT_SUCCESS;
}
