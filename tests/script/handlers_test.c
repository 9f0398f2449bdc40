#include "script/bench.h"

#define FLOOR "<RigidBodyNode Name='floor' Motion='static' Size='100 2 100' Position='0 -1 0'/>"

TEST(tasks_wait_for_ticks_and_events) {
    expect_success("",
                   "task.start(function(n) task.wait(0.5) events.send('go', n, 'b') end, 4)\n"
                   "local heard, n, b = task.wait_for('go')\n"
                   "assert(heard and n == 4 and b == 'b' and stage.ticks() == 30)\n"
                   "assert(not task.wait_for('never', 0.1) and stage.ticks() == 36)",
                   40);
}

TEST(a_script_takes_its_nodes_fields_and_sleeps_and_ends_with_it) {
    test_write("count.lua", "return {start = function(self) local top = self:find('..') top.n = 0\n"
                            "while true do task.wait(0) top.n = top.n + self.step end end}");
    expect_success("<ObjectNode Name='a'><ScriptNode Name='s' Script='count.lua'>"
                   "<Field Name='step' Value='2'/></ScriptNode></ObjectNode>",
                   "local a = self:find('a') task.wait_ticks(3) assert(self.n == 6)\n"
                   "a:set_awake(false) task.wait_ticks(3) assert(self.n == 6)\n"
                   "a:set_awake(true) task.wait_ticks(3) assert(self.n == 12)\n"
                   "a:find('s'):destroy() task.wait_ticks(3) assert(self.n == 12)",
                   13);
}

TEST(scripts_reach_properties_and_spawn_scenes) {
    test_write_scene("lamp.xml", "<PointLightNode Name='lamp' Position='0 2 0'/>");
    expect_success("<PolygonWallNode Name='wall'>" TEST_SQUARE "</PolygonWallNode>",
                   "local lamp = stage.spawn('lamp.xml', {Position = vec(3)}):find('lamp')\n"
                   "assert(lamp:world_position() == vec(3, 2, 0) and lamp.Name == 'lamp')\n"
                   "lamp.Color = '#ff0000' lamp.Radius = 9\n"
                   "assert(lamp.Color[1] == 1 and lamp.Color[2] == 0 and lamp.Radius == 9)\n"
                   "assert(#self:find('wall').Point == 4)\n"
                   "local inner = stage.spawn('lamp.xml', nil, lamp)\n"
                   "assert(#lamp:children() == 1 and lamp:children()[1] == inner)\n"
                   "assert(self:children()[1].Name == 'wall' and inner:find('..') == lamp)",
                   1);
}

TEST(handlers_and_members_are_inherited) {
    test_write("base.lua", "local base = {on = {}, worth = 3} base.__index = base\n"
                           "function base:tick() self.ticks = (self.ticks or 0) + 1 end\n"
                           "function base.on.ring(self) self.rung = true end return base");
    test_write("heir.lua", "return setmetatable({}, require('base'))");
    expect_success("<ObjectNode Name='a'>" SCRIPT("heir") "</ObjectNode>",
                   "events.send('ring') task.wait_ticks(4) local a = self:find('a')\n"
                   "assert(a.ticks == 4 and a.rung and a.worth == 3 and a.other == nil)",
                   5);
}

TEST(a_reference_takes_an_actor_of_its_scene) {
    expect_success(
        "<RigidBodyNode Name='a' Position='0 9 0'><FixedJointNode Name='grip'/></RigidBodyNode>"
        "<ObjectNode Name='b'><RigidBodyNode Name='c' Motion='moved'/></ObjectNode>",
        "local grip, hand = self:find('a/grip'), self:find('b/c')\n"
        "grip.Other = hand assert(grip.Other == hand)\n"
        "rigid.set_velocity(hand, vec(2)) task.wait(1)\n"
        "assert(self:find('a').Position:distance(vec(2, 9)) < 0.05)\n"
        "assert(not pcall(function() grip.Other = stage.add('RigidBodyNode') end))\n"
        "grip.Other = nil assert(grip.Other == nil)",
        62);
}

TEST(rotations_compare_and_print_and_hiding_is_read_back) {
    expect_success(
        "",
        "assert(self.Rotation == self.Rotation and self.Rotation ~= rotation.euler(1, 0, 0))\n"
        "assert(tostring(self.Rotation):find('^rotation.euler'))\n"
        "assert(not self:is_hidden()) self:set_hidden(true) assert(self:is_hidden())",
        1);
}

static bool double_it(EggsScriptCall *call, EggsError *error) {
    (void)error;
    call->results[0].number = *(float *)call->user = call->arguments[0].number * 2;
    return true;
}

TEST(a_game_adds_functions_and_sends_events) {
    static const EggsScriptFunction functions[] = {
        {"own.double", "value: number", "number", "Twice that.", double_it}};
    static const EggsScriptLibrary library = {EGGS_SCRIPT_FUNCTIONS(functions), "Own"};
    test_write("main.lua", "return {on = {ask = function(_, n) own.double(own.double(n)) end}}");
    Bench bench = open_bench(SCRIPT("main"));
    float answer = 0;
    eggs_scripts_add(bench.scripts, &library, &answer);
    eggs_scripts_send(bench.scripts, "ask", "number", &(EggsScriptValue){.number = 3});
    test_tick(&bench.test, 1);
    assert_near(answer, 12, 0);
    assert_contains(eggs_scripts_definitions(bench.scripts, test_arena()), "own.double(value)");
    test_stage_close(&bench.test);
}

TEST(a_reload_keeps_fields_survives_a_broken_edit_and_revives_the_stopped) {
    test_write("main.lua", "return {start = function(self) self.n = 0 end,\n"
                           "tick = function(self) self.n = self.n + 1 assert(self.n < 3) end}");
    Bench bench = open_bench(SCRIPT("main"));
    test_tick(&bench.test, 10);
    test_write("main.lua", "return {tick = function(self) self.Position = vec(self.n) end}");
    assert_int_equal(test_reload(&bench.test), 1);
    test_write("main.lua", "\n\nreturn {tick = = }");
    assert_int_equal(test_reload(&bench.test), 0);
    assert_int_equal(eggs_stage_problem(bench.test.stage)->line, 3);
    test_tick(&bench.test, 1);
    assert_near(eggs_actor_position(bench.test.stage, bench.root).x, 3, 0);
    test_stage_close(&bench.test);
}

#define TELLER                                                                                     \
    "return {enter = function(self, other) print(self.Name, 'entered', other.Name) end,\n"         \
    "leave = function(self, other) print(self.Name, 'left', other.Name) end,\n"                    \
    "contact = function(self, other, point, normal, speed) print(self.Name, 'hit', other.Name,\n"  \
    " ('%.0f %.0f'):format(normal.x + normal.y, speed or -1)) end}"

TEST(circles_tell_of_triggers_and_walls) {
    test_write("teller.lua", TELLER);
    expect_success("<DynamicCircleNode Name='ball' Damping='0'>" SCRIPT(
                       "teller") "</DynamicCircleNode>"
                                 "<TriggerNode Name='gate' Position='3 0 0' Radius='1'/>"
                                 "<PolygonWallNode Name='wall' Position='7 0 0'>" TEST_SQUARE
                                 "</PolygonWallNode>",
                   "physics.set_velocity(self:find('ball'), vec(6))\n"
                   "assert(physics.ray(vec(), vec(9)).actor.Name == 'wall')\n"
                   "local hit = physics.ray(vec(1), vec(9))\n"
                   "assert(math.abs(hit.distance - (hit.point.x - 1)) < 1e-4)",
                   90);
    assert_contains(test_log_text(), "ball entered gate");
    assert_contains(test_log_text(), "ball left gate");
    assert_contains(test_log_text(), "ball hit wall -1");
}

TEST(rigid_bodies_tell_of_triggers_and_blows) {
    test_write("teller.lua", TELLER);
    expect_success(FLOOR "<RigidBodyNode Name='crate' Position='0 5.6 0'>" SCRIPT(
                       "teller") "</RigidBodyNode><RigidTriggerNode Name='gate' Position='0 3 "
                                 "0'>" SCRIPT("teller") "</RigidTriggerNode>",
                   "", 90);
    assert_contains(test_log_text(), "gate entered crate");
    assert_contains(test_log_text(), "crate left gate");
    assert_contains(test_log_text(), "crate hit floor 1 10"); /* the root of 2 g h */
}

#define NEAR "local function near(a, b) if math.abs(a - b) > 0.03 then error(a, 2) end end\n"

TEST(scripts_query_and_push_rigid_bodies) {
    expect_success(
        FLOOR "<RigidBodyNode Name='crate' Position='0 5 0' Mass='4' GravityScale='0' Layer='2'/>",
        NEAR "local crate = self:find('crate')\n"
             "local hit = rigid.ray(vec(0, 9), vec(0, -9))\n"
             "assert(hit.actor == crate) near(hit.distance, 3.5) near(hit.normal.y, 1)\n"
             "assert(rigid.ray(vec(0, 9), vec(0, -9), {mask = 1}).actor.Name == 'floor')\n"
             "assert(#rigid.overlap(vec(0, 2), 1.9) == 0 and #rigid.overlap(vec(0, 2), 3) == 2)\n"
             "assert(rigid.overlap_box(vec(2, 5), vec(4, 1, 1))[1] == crate)\n"
             "rigid.impulse(crate, vec(8)) near(rigid.velocity(crate).x, 2)\n"
             "assert(rigid.radial_impulse(vec(-2, 5), 4, 8) == 1)\n"
             "task.wait(1) near(crate.Position.x, 3)",
        62);
}

TEST(scripts_drive_motors_and_characters) {
    expect_success(FLOOR "<RigidBodyNode Name='wheel' Position='0 9 9'>"
                         "<HingeJointNode Name='axle' MotorForce='100'/></RigidBodyNode>"
                         "<CharacterNode Name='hero'/>",
                   NEAR
                   "local axle, hero = self:find('wheel/axle'), self:find('hero')\n"
                   "axle.MotorSpeed = 2 rigid.walk(hero, vec(3))\n"
                   "task.wait(1) near(rigid.joint_position(axle), 2) near(hero.Position.x, 3)\n"
                   "assert(select(2, rigid.ground(hero)).Name == 'floor')\n"
                   "rigid.set_velocity(hero, vec(0, 4.905)) task.wait(0.5)\n"
                   "assert(not rigid.ground(hero)) near(hero.Position.y, 9.81 / 8)",
                   92);
}

TEST(a_horde_is_moved_in_bulk) {
    test_write("bug.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    expect_success(
        "",
        "local bugs, places = horde.create('bug.obj', {speed = 4}), {}\n"
        "for i = 1, 500 do places[i] = vec(0, 0, i * 2) end\n"
        "local members = bugs:add(places) bugs:steer('seek', vec(100000))\n"
        "local near, at = bugs:nearest(vec(1, 0, 6.5), 2)\n"
        "assert(near == members[3] and at == places[3] and not bugs:nearest(vec(5), 2))\n"
        "task.wait(1) bugs:remove(members[1])\n"
        "local now = bugs:positions() assert(#now == 499)\n"
        "for _, at in ipairs(now) do assert(at.x > 2 and at.x < 4.1) end\n"
        "assert(not pcall(bugs.positions, bugs, members[1]))\n"
        "assert(not bugs:has(members[1]) and bugs:has(members[2]))\n"
        "assert(not pcall(bugs.remove, bugs, nil) and bugs:count() == 499)\n"
        "bugs:set_velocities(vec(-2)) bugs:set_velocities({vec(0, 0, 3)}, members[3])\n"
        "assert(bugs:velocities()[1] == vec(-2) and bugs:velocities()[2] == vec(0, 0, 3))\n"
        "assert(not pcall(bugs.set_velocities, bugs, {vec()}))\n"
        "bugs:remove({members[2], members[2]}) assert(bugs:count() == 498)\n"
        "task.wait(0) assert(bugs:count() == 498)",
        62);
}
