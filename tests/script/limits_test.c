#include "script/bench.h"

#define ENDLESS "is this an endless loop?"
#define MEMORY "out of memory"
#define FILL "local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(1000):rep(100) end"

TEST(files_processes_modules_and_loaders_are_absent) {
    expect_success("",
                   "for _, name in ipairs{'io', 'os', 'package', 'debug', 'load', 'loadstring',"
                   " 'loadfile', 'dofile', 'collectgarbage', 'warn', '_G'} do"
                   " assert(_ENV[name] == nil, name) end\n"
                   "assert(not (string.dump or ('').dump or math.randomseed or coroutine.close))\n"
                   "assert(not getmetatable(_ENV) and getmetatable('') == 'string')\n"
                   "assert(tostring({}) == 'table' and ('%s'):format(print) == 'function')",
                   1);
    expect_stop("print(('%p'):format({}))", "addresses");
}

TEST(only_lua_text_inside_the_content_folder_can_be_required) {
    test_write("compiled.lua", "\x1bLuaT");
    test_write("lib/sum.lua", "return {of = function(a, b) return a + b end}");
    expect_success("",
                   "assert(require('lib.sum') == require('lib/sum.lua'))\n"
                   "assert(require('lib.sum').of(2, 3) == 5)\n"
                   "assert(select(2, pcall(require, 'compiled')):find('bytecode'))",
                   1);
    expect_stop("require('../outside.lua')", "leads out of the content folder");
    expect_stop("require('/outside.lua')", "leads out of the content folder");
    expect_stop("stage.spawn('a/../../outside.xml')", "leads out of the content folder");
    expect_stop("stage.add('ModelNode', {Model = '../outside.glb'})", "leads out");
    expect_stop("stage.add('ModelNode').Model = '/outside.glb'", "leads out");
    expect_stop("require('os')", "os.lua");
    expect_stop("require('native.so')", "native/so.lua");
}

TEST(nothing_catches_the_end_of_the_instructions) {
    static const char *const loops[] = {
        "while true do end",
        "local function f() return f() end f()",
        "while true do pcall(function() while true do end end) end",
        "xpcall(function() while true do end end, function() while true do end end)",
        "xpcall(error, function() while true do end end)",
        "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
        "while true do pcall(coroutine.wrap(function() while true do end end)) end",
        "while true do coroutine.wrap(function() end)() end",
        ("pcall(function() local c <close> = setmetatable({}, {__close = function()"
         " while true do end end}) while true do end end)"),
        "pcall(table.sort, {1, 2}, function() while true do end end)",
        "pcall(string.gsub, 'a', 'a', function() while true do end end)",
        "for _ = 1, 99 do task.start(function() for _ = 1, 1e5 do end end) end task.wait(1)",
        "while true do self.Position = self.Position end",
        "while true do rigid.ray(vec(), vec(1)) end",
    };
    for (int i = 0; i < EGGS_COUNT(loops); i++) {
        expect_stop(loops[i], ENDLESS);
    }
}

TEST(loops_inside_the_libraries_count_too) {
    static const char *const loops[] = {
        "pcall(string.find, ('a'):rep(60), ('a*'):rep(20) .. 'b')",
        "pcall(string.match, ('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40) .. 'b')",
        "for _ in ('('):rep(50000):gmatch('%b()') do end",
        "pcall(string.gsub, ('a'):rep(50000), '.-b', '')",
        "pcall(string.rep, '', 1e15)",
        "pcall(table.move, {}, 1, 1e15, 2)",
        "pcall(table.concat, setmetatable({}, {__index = type}), '', 1, 1e15)",
        "pcall(table.unpack, {}, 1, 1e15)",
    };
    for (int i = 0; i < EGGS_COUNT(loops); i++) {
        expect_stop(loops[i], ENDLESS);
    }
}

/* The count would never end these, so they end by the clock however fast the machine is. */
TEST(an_endless_loop_of_slow_instructions_is_stopped_by_the_clock) {
    static const char *const loops[] = {
        "local a = ('x'):rep(1000):rep(50) while true do pcall(function() return a < a end) end",
        "local function f(...) while true do select('#', ...) end end f(('x'):rep(9999):byte(1, "
        "-1))",
    };
    for (int i = 0; i < EGGS_COUNT(loops); i++) {
        write_start("main.lua", loops[i]);
        EggsScriptsDesc desc = eggs_scripts_defaults();
        desc.instructions = INT64_MAX;
        desc.seconds = 0.01;
        Bench bench = open_bench_with(&desc, SCRIPT("main"));
        size_t before = strlen(test_log_text());
        test_tick(&bench.test, 1);
        assert_contains(log_since(before), "main.lua:1: ");
        assert_contains(log_since(before), "seconds without a wait");
        test_stage_close(&bench.test);
    }
}

TEST(an_error_stops_one_actor_and_endless_loops_in_three_stop_their_file) {
    test_write("one.lua", "return {tick = function(self) self.Position = self.Position + vec(1)\n"
                          "assert(self.Position.y ~= 1) while self.Position.y > 5 do end end}");
    write_start(
        "main.lua",
        "local function add(y) local a = stage.add('ObjectNode', {Position = vec(0, y)})\n"
        " a:attach('one.lua') return a end\n"
        "local wrong, endless, well = add(1), add(9), add(2) task.wait_ticks(5)\n"
        "assert(wrong.Position.x == 1 and endless.Position.x == 1 and well.Position.x == 5)\n"
        "for _ = 1, 100 do add(9) end task.wait_ticks(5) assert(well.Position.x == 6)");
    Bench bench = open_bench(SCRIPT("main"));
    test_tick(&bench.test, 12);
    assert_contains(test_log_text(), "finished");
    assert_int_equal(eggs_scripts_error_count(bench.scripts), 1 + 3);
    test_stage_close(&bench.test);
}

TEST(nothing_catches_the_end_of_memory) {
    static const char *const hogs[] = {
        FILL,
        "pcall(function() " FILL " end)",
        "xpcall(function() " FILL " end, print)",
        "coroutine.resume(coroutine.create(function() " FILL " end))",
        "pcall(function() local c <close> = setmetatable({}, {__close = error}) " FILL " end)",
        "pcall(string.rep, ('x'):rep(10000), 100000)",
        "pcall(string.rep, 'x', 1e9)",
        "local s = 'x' while true do s = s .. s end",
        "self.kept = {} for i = 1, 1e9 do self.kept[i] = ('x'):rep(1000):rep(100) end",
    };
    for (int i = 0; i < EGGS_COUNT(hogs); i++) {
        expect_stop(hogs[i], MEMORY);
    }
}

TEST(garbage_and_waiting_use_up_no_budget) {
    expect_success("",
                   "local kept = {} for i = 1, 25 do kept[i] = ('x'):rep(1000):rep(100) end\n"
                   "for i = 1, 30 do for j = 1, 10 do local _ = ('x'):rep(1000):rep(100) end\n"
                   "for j = 1, 100000 do end task.wait_ticks(1) end",
                   32);
}

TEST(finalizers_and_weak_tables_are_refused) {
    expect_stop("setmetatable({}, {__gc = print})", "cannot use __gc");
    expect_stop("setmetatable({}, {__mode = 'k'})", "cannot use __mode");
    expect_success("",
                   "local meta = {} setmetatable({}, meta)\n"
                   "meta.__gc = function() while true do end end\n"
                   "for i = 1, 100 do local _ = ('x'):rep(1000):rep(100) end\n"
                   "assert(type(getmetatable(self)) ~= 'table')\n"
                   "assert(type(getmetatable(vec())) ~= 'table')",
                   1);
}

TEST(deep_recursion_is_an_error) {
    expect_stop("local function f() return 1 + f() end f()", "");
    expect_stop("local function f() return ('a'):gsub('a', f) end f()", "overflow");
    expect_stop("local function f() coroutine.wrap(f)() end f()", "overflow");
    expect_stop("print(setmetatable({}, {__index = function(t, k) return t[k] + 1 end}).a)",
                "overflow");
    expect_stop("('a'):rep(300):find(('a?'):rep(300))", "");
}

TEST(endless_recursion_is_named_and_can_be_caught) {
    write_start("main.lua", "local function f(n) return n == 0 and 0 or 1 + f(n - 1) end\n"
                            "assert(f(40000) == 40000) print(pcall(f, -1))");
    EggsScriptsDesc desc = eggs_scripts_defaults();
    Bench bench = open_bench_with(&desc, SCRIPT("main"));
    test_tick(&bench.test, 1);
    assert_contains(test_log_text(), "false main.lua:1: stack overflow");
    assert_int_equal(eggs_scripts_error_count(bench.scripts), 0);
    test_stage_close(&bench.test);
}

TEST(stale_handles_and_bad_values_are_errors) {
#define GONE "local a = stage.add('RigidBodyNode') a:destroy() assert(not a:exists()) "
    expect_stop(GONE "stage.add('ObjectNode') print(a.Position)", "no longer exists");
    expect_stop(GONE "a.field = 1", "no longer exists");
    expect_stop(GONE "rigid.velocity(a)", "no longer exists");
    expect_stop("self.Position = {0 / 0, 0, 0}", "Position");
    expect_stop("stage.add('RigidBodyNode').Mass = 0", "Mass");
    expect_stop("stage.add('RigidBodyNode').Scale = vec(1, 0, 1)", "the size must be");
    expect_stop("stage.add('RigidBodyNode'):move_to(vec(1e9))", "the position must be");
    expect_stop("rigid.impulse(stage.add('RigidBodyNode'), vec(math.huge))", "vec");
    expect_stop("rigid.overlap(vec(), -1)", "the radius must be");
    expect_stop("self.Postion = vec()", "no property \"Postion\"");
    expect_stop("error({})", "not a string");
    expect_stop("error(42)", "42");
}

TEST(an_actor_of_the_wrong_type_is_named_with_what_it_is) {
    expect_stop("rigid.velocity(self)",
                "expected a RigidBodyNode or CharacterNode, but got the ObjectNode 'a'");
    expect_stop("orbit.turn(self, 1)", "expected a WalkerNode, but got the ObjectNode 'a'");
    expect_stop("physics.velocity(self:find('..'))", "but got the root of a scene");
    expect_stop("local c = stage.add('CharacterNode') c:set_awake(false) rigid.walk(c, vec())",
                "is asleep");
}

TEST(the_names_and_values_of_events_are_limited) {
    expect_success("",
                   "local name = ('x'):rep(255)\n"
                   "task.start(function() events.send(name, ('y'):rep(250):byte(1, -1)) end)\n"
                   "assert(select('#', task.wait_for(name)) == 251)",
                   2);
    expect_stop("events.send(('x'):rep(256))", "255 bytes at most");
    expect_stop("task.wait_for(('x'):rep(256))", "255 bytes at most");
    expect_stop("events.send('a', ('y'):rep(251):byte(1, -1))", "250 values at most");

    write_start("main.lua", "local made = 0 while pcall(events.send, 'e' .. made) do\n"
                            " made = made + 1 if made % 5000 == 0 then task.wait(0) end end\n"
                            "events.send('e0') print(made, pcall(events.send, 'new'))");
    EggsScriptsDesc desc = eggs_scripts_defaults();
    Bench bench = open_bench_with(&desc, SCRIPT("main"));
    test_tick(&bench.test, 20);
    assert_contains(test_log_text(), "65536 false events.send: there are more than 65536 names");
    test_stage_close(&bench.test);
}

TEST(events_and_tasks_that_breed_are_stopped) {
    test_write("main.lua", "return {start = function() events.send('a') end, on = {a = function()\n"
                           "events.send('a') events.send('a') end}}");
    test_write("other.lua", "local function f() task.start(f) task.start(f) task.wait(9) end\n"
                            "return {start = f}");
    Bench bench = open_bench(SCRIPT("main") SCRIPT("other"));
    test_tick(&bench.test, 5);
    assert_int_equal(eggs_scripts_error_count(bench.scripts), 2);
    test_stage_close(&bench.test);
}

TEST(scripts_of_an_actor_and_the_size_of_a_file_are_limited) {
    test_write("idle.lua", "return {}");
    expect_stop("while true do self:attach('idle.lua') end", "has 64 scripts already");
    test_write("long.lua", eggs_arena_format(test_arena(), "return {}%*s", 4 << 20, ""));
    expect_success("", "assert(select(2, pcall(require, 'long')):find('long.lua'))", 1);
}

TEST(drawing_cannot_change_play_even_by_failing) {
    test_write("main.lua", "return {draw = function(self)\nself.Position = vec(1) end,\n"
                           "tick = function(self) self.Position = vec(0, stage.ticks()) end}");
    Bench bench = open_bench(SCRIPT("main"));
    test_tick(&bench.test, 1);
    eggs_scripts_draw(bench.scripts, &(EggsDrawing){.alpha = 1});
    assert_contains(test_log_text(), "main.lua:2: ");
    assert_near(eggs_actor_position(bench.test.stage, bench.root).x, 0, 0);
    test_tick(&bench.test, 3);
    eggs_scripts_draw(bench.scripts, &(EggsDrawing){.alpha = 1});
    assert_near(eggs_actor_position(bench.test.stage, bench.root).y, 3, 0);
    assert_int_equal(eggs_scripts_error_count(bench.scripts), 1);
    test_stage_close(&bench.test);
}
