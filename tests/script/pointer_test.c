#include "script/bench.h"

#include "app/app.h"

TEST(a_menu_has_the_pointer_whether_asked_before_or_after_its_widgets) {
    EggsApp app = {.desc = eggs_app_defaults(), .events = eggs_events_create()};
    EggsScriptsDesc desc = eggs_scripts_defaults();
    desc.app = &app;
    test_write("main.lua", "return {tick = function() local before = menu.has_pointer()\n"
                           "menu.button('Go') print(stage.ticks(), before, menu.has_pointer())\n"
                           "end}");
    Bench bench = open_bench_with(&desc, SCRIPT("main"));
    test_tick(&bench.test, 1);
    app.frame.pointer = eggs_vec2(640, 360);
    test_tick(&bench.test, 1);
    app.frame.pointer = eggs_vec2(10, 10);
    test_tick(&bench.test, 1);
    assert_contains(test_log_text(), "1 true true");
    assert_contains(test_log_text(), "2 false false");
    test_stage_close(&bench.test);
    eggs_events_destroy(app.events);
}
