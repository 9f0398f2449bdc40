/* What replaces Lua's own libraries gives the answers of its manual, in the same order each run. */
#include "script/bench.h"

TEST(pairs_and_next_have_one_order_however_the_table_was_filled) {
    expect_success(
        "",
        "local keys = {-4, 1, 2, 30, 0.5, '', 'B', 'a', 'ab', false, true, self}\n"
        "for i = 1, 4 do for _, made in ipairs{{}, function() return i end, vec(),\n"
        " coroutine.create(print), ('a'):gmatch('a')} do keys[#keys + 1] = made end end\n"
        "for _ = 1, 20 do local t, left = {}, table.move(keys, 1, #keys, 1, {})\n"
        " while #left > 0 do t[table.remove(left, math.random(#left))] = 1 end\n"
        " local i = 0 for k in next, t do i = i + 1 assert(k == keys[i]) end assert(i == #keys)\n"
        " i = 0 for k in pairs(t) do i = i + 1 assert(k == keys[i]) t[k] = nil end\n"
        " assert(i == #keys and next(t) == nil) end",
        1);
    expect_stop("for _ in pairs({[math.sin] = 1}) do end", "no stable order");
}

TEST(a_set_of_tables_keeps_its_order_when_their_memory_is_used_again) {
    expect_success("",
                   "local set = {} for i = 1, 3000 do set[{number = i}] = true\n"
                   " local _ = ('x'):rep(100):rep(100) if i % 100 == 0 then task.wait(0) end end\n"
                   "local last = 0 for item in pairs(set) do last = last + 1\n"
                   " assert(item.number == last) end assert(last == 3000)",
                   32);
}

TEST(sorting_is_stable_and_complete) {
    expect_success("",
                   "for count = 0, 40 do local t, sum = {}, 0\n"
                   " for i = 1, count do t[i] = {key = math.random(5), place = i} end\n"
                   " table.sort(t, function(a, b) return a.key < b.key end)\n"
                   " for i, b in ipairs(t) do local a = t[i - 1] sum = sum + b.place\n"
                   "  assert(not a or a.key < b.key or a.key == b.key and a.place < b.place) end\n"
                   " assert(sum == count * (count + 1) / 2) end",
                   1);
}

TEST(patterns_mean_what_they_do_in_lua) {
    expect_success(
        "",
        "local function is(wanted, ...) local got = table.concat({...}, '|')\n"
        " if got ~= wanted then error(got, 2) end end\n"
        "is('2|3|el', ('hello'):find('(e.)'))\n"
        "is('2|2', ('a.b'):find('.', 1, true))\n"
        "is('key|12', (' key = 12 '):match('^%s*(%a+)%s*=%s*(%d+)'))\n"
        "is('(a(b))', ('x(a(b))y'):match('%b()'))\n"
        "is('2|4', ('abbc'):match('()b+()'))\n"
        "is('<a>', ('<a><b>'):match('<.->'))\n"
        "is('W (W) W|3', ('one (two) x'):gsub('%f[%w]%w+', 'W'))\n"
        "is('-a-b-|3', ('ab'):gsub('', '-'))\n"
        "is('b a|1', ('a b'):gsub('(%w) (%w)', '%2 %1'))\n"
        "is('1 $b|2', ('$a $b'):gsub('%$(%w)', {a = 1}))\n"
        "is('x', ('xyzx'):match('(.).*%1$'))\n"
        "is(']-', ('a]-b'):match('[]%-]+'))\n"
        "local words = {} for w in ('a,,b'):gmatch('[^,]*') do words[#words + 1] = w end\n"
        "is('a||b', table.unpack(words))\n"
        "assert(not pcall(string.find, 'a', '[a') and not pcall(string.match, 'a', '(a'))",
        1);
}

TEST(pcall_and_coroutines_still_work) {
    expect_success("",
                   "assert(select(2, pcall(error, 7)) == 7)\n"
                   "assert(select('#', pcall(function() return 1, nil end)) == 3)\n"
                   "assert(select(2, xpcall(error, function(e) return e + 1 end, 1)) == 2)\n"
                   "assert(pcall(task.wait_ticks, 2) and stage.ticks() == 2)\n"
                   "local f = coroutine.wrap(function(a) return coroutine.yield(a + 1) * 2 end)\n"
                   "assert(f(1) == 2 and f(5) == 10 and not pcall(f))",
                   3);
}

static uint64_t hash_with_seed(uint64_t seed) {
    TestStage test = test_stage_open();
    EggsScriptsDesc desc = eggs_scripts_defaults();
    desc.seed = seed;
    eggs_scripts_create(test.stage, &desc, NULL);
    test_place(&test, "bench.xml", SCRIPT("main"));
    test_tick(&test, 20);
    uint64_t hash = eggs_stage_hash(test.stage, 0);
    test_stage_close(&test);
    return hash;
}

/* Each Lua state hashes strings and objects in its own way, but numbers alike. */
TEST(the_length_of_a_list_with_holes_is_the_same_in_every_run) {
    test_write("main.lua", "local list, sum = {}, 0 return {tick = function() for i = 1, 400 do\n"
                           "list[math.random(90)] = math.random(3) > 1 and {} or nil\n"
                           "sum = sum * 31 + #list end end}");
    uint64_t first = hash_with_seed(1);
    for (int run = 0; run < 4; run++) {
        assert_int_equal(hash_with_seed(1), first);
    }
}

TEST(the_seed_alone_decides_a_run) {
    test_write("main.lua", "local t = {} return {tick = function() t['k' .. math.random(99)] = 0\n"
                           "local i = 0 for k in pairs(t) do i = i + 1 t[k] = t[k] + i end end}");
    assert_int_equal(hash_with_seed(1), hash_with_seed(1));
    assert_int_not_equal(hash_with_seed(1), hash_with_seed(2));
}
