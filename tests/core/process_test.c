#include "support/test.h"

#include "core/process.h"
#include "core/watch.h"

#include <signal.h>
#include <unistd.h>

static EggsProcess run_script(const char *script, double seconds) {
    const EggsProcessOptions options = {(const char *const[]){"sh", "-c", script, "a; b", NULL},
                                        "EGGS_PROBE=set", true, true, seconds};
    EggsProcess process;
    EggsError error;
    assert_succeeds(eggs_process_start(&process, &options, &error), &error);
    assert_true(eggs_process_wait(&process, -1));
    return process;
}

TEST(a_child_gives_its_output_and_status) {
    EggsProcess process = run_script("echo \"$0\"; echo $EGGS_PROBE >&2; exit 3", 0);
    assert_string_equal(eggs_buffer_text(&process.output), "a; b\nset\n");
    assert_int_equal(process.status, 3);
    eggs_process_free(&process);
}

TEST(more_output_than_a_pipe_holds_arrives_whole) {
    EggsProcess process = run_script("head -c 300000 /dev/zero", 0);
    assert_int_equal(process.output.size, 300000);
    eggs_process_free(&process);
}

TEST(a_child_past_its_time_is_killed) {
    EggsProcess process = run_script("exec sleep 600", 0.02);
    assert_true(process.timed_out);
    assert_int_equal(process.signal, SIGKILL);
    eggs_process_free(&process);
}

TEST(a_missing_program_is_an_error) {
    const EggsProcessOptions options = {(const char *const[]){test_path("absent"), NULL}};
    EggsProcess process;
    EggsError error;
    assert_false(eggs_process_start(&process, &options, &error));
    assert_contains(error.cause, "cannot run");
}

TEST(a_watch_reports_a_change_once_it_has_settled) {
    EggsWatch watch = {0};
    const char *path = test_path("file");
    eggs_watch_add(&watch, path, eggs_watch_stamp(path));
    assert_false(eggs_watch_changed(&watch));
    test_write("file", "half");
    assert_false(eggs_watch_changed(&watch));
    test_write("file", "half and the rest");
    assert_false(eggs_watch_changed(&watch));
    assert_true(eggs_watch_changed(&watch));
    assert_false(eggs_watch_changed(&watch));
    unlink(path);
    assert_false(eggs_watch_changed(&watch));
    assert_true(eggs_watch_changed(&watch));
    eggs_watch_free(&watch);
}
