/* The mistakes of a first day, and what they are told. */
#include "script/bench.h"

TEST(a_misspelt_call_is_offered_the_nearest) {
    expect_stop("stage.spwan('a.xml')", "did you mean stage.spawn?");
    expect_stop("vec(1):lenght()", "did you mean Vec:length?");
    expect_stop("spawn('a.xml')", "did you mean stage.spawn?");
    expect_success("", "assert(stage.from_a_later_release == nil)", 1);
}

TEST(a_library_that_is_left_out_says_so) {
    expect_stop("os.time()", "scripts have no `os`");
}

TEST(a_method_called_with_a_dot_is_told_of_the_colon) {
    expect_stop("self.find('a')", "call a method with a colon");
}

TEST(a_misspelt_node_type_is_not_just_never_found) {
    expect_stop("stage.of_type('CameraNod')", "did you mean CameraNode?");
    expect_stop("self:is('ModleNode')", "did you mean ModelNode?");
    expect_success("", "assert(not self:is('ModelNode') and #stage.of_type('CameraNode') == 0)", 1);
}

TEST(a_misspelt_handler_is_warned_of_unless_the_real_one_is_there) {
    test_write("main.lua", "local script = {draw = print, render = print, kick = print}\n"
                           "function script:update() end\n"
                           "function script:Start() end\n"
                           "function script:on_enter() end return script");
    Bench bench = open_bench(SCRIPT("main") "<ObjectNode Name='a'>" SCRIPT("main") "</ObjectNode>");
    test_tick(&bench.test, 2);
    test_stage_close(&bench.test);
    assert_contains(test_log_text(), "main.lua:2: ");
    assert_contains(test_log_text(), "`update`; did you mean the handler `tick`?");
    assert_contains(test_log_text(), "`Start`; did you mean the handler `start`?");
    assert_contains(test_log_text(), "`on_enter`; did you mean the handler `enter`?");
    assert_int_equal(eggs_log_count(test_log(), EGGS_LOG_WARNING), 3);
}
