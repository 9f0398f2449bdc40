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
