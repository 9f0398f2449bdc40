/* A stage with scripts, and small budgets. Scripts speak to a test by print, which is logged. */
#ifndef TESTS_SCRIPT_BENCH_H
#define TESTS_SCRIPT_BENCH_H

#include "support/staging.h"

typedef struct Bench {
    TestStage test;
    EggsScripts *scripts;
    EggsActor root;
} Bench;

#define SCRIPT(name) "<ScriptNode Name='" name "' Script='" name ".lua'/>"

static inline Bench open_bench_with(const EggsScriptsDesc *desc, const char *nodes) {
    Bench bench = {test_stage_open()};
    bench.scripts = eggs_scripts_create(bench.test.stage, desc, NULL);
    eggs_scripts_add_rigid(bench.scripts);
    bench.root = test_place(&bench.test, "bench.xml", nodes);
    return bench;
}

static inline Bench open_bench(const char *nodes) {
    EggsScriptsDesc desc = eggs_scripts_defaults();
    desc.memory_bytes = 4 << 20;
    desc.instructions = 500000;
    return open_bench_with(&desc, nodes);
}

/* The code starts on the file's first line. */
static inline void write_start(const char *file, const char *code) {
    test_write(file, eggs_arena_format(test_arena(),
                                       "return {start = function(self) %s\nprint('finished') end}",
                                       code));
}

static inline const char *log_since(size_t length) {
    return eggs_arena_copy_text(test_arena(), test_log_text() + length);
}

/* Runs the code as `start` of the scene's root, which must get to its end without an error. */
static inline void expect_success(const char *nodes, const char *code, int ticks) {
    size_t before = strlen(test_log_text());
    write_start("main.lua", code);
    Bench bench = open_bench(eggs_arena_format(test_arena(), "%s%s", nodes, SCRIPT("main")));
    test_tick(&bench.test, ticks);
    int errors = eggs_scripts_error_count(bench.scripts);
    test_stage_close(&bench.test);
    assert_contains(log_since(before), errors ? "no error" : "finished");
}

/* The code must be stopped on its second line for this cause, and another script must go on. */
static inline void expect_stop(const char *code, const char *cause) {
    size_t before = strlen(test_log_text());
    write_start("main.lua", eggs_arena_format(test_arena(), "\n%s", code));
    write_start("other.lua", "task.wait_ticks(2) print('other', #('x'):rep(100000)) task.wait(9)");
    Bench bench =
        open_bench("<ObjectNode Name='a'>" SCRIPT("main") "</ObjectNode>" SCRIPT("other"));
    test_tick(&bench.test, 5);
    int errors = eggs_scripts_error_count(bench.scripts);
    test_stage_close(&bench.test);
    const char *log = eggs_arena_format(test_arena(), "%s\n%s", code, log_since(before));
    assert_contains(log, "main.lua:2: ");
    assert_contains(log + strlen(code), cause);
    assert_contains(log, "other 100000");
    assert_contains(strstr(log, "finished") ? code : "stopped", "stopped");
    assert_int_equal(errors, 1);
}

#endif
