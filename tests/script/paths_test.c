#include "script/bench.h"

#define BAR                                                                                        \
    "local function bar() return stage.add('PhysicsPolygonNode', "                                 \
    "{Point = '-1 -20; 1 -20; 1 20; -1 20'}) end\n"                                                \
    "local west, east = vec(-5), vec(5)\n"

TEST(the_map_follows_a_wall_that_comes_moves_sleeps_and_goes) {
    expect_success("",
                   BAR "nav.build(0.4) assert(nav.connected(west, east))\n"
                       "local wall = bar() assert(not nav.connected(west, east))\n"
                       "wall:set_awake(false) assert(#nav.path(west, east) == 2)\n"
                       "wall:set_awake(true) assert(not nav.connected(west, east))\n"
                       "wall:move_to(vec(0, 0, 18)) assert(#nav.path(west, east) > 2)\n"
                       "wall:destroy() assert(#nav.path(west, east) == 2)",
                   1);
}

TEST(the_margin_decides_whether_there_is_a_way_round) {
    expect_success("", BAR "bar() nav.build(0.4) assert(nav.connected(west, east))", 1);
    expect_success(
        "", BAR "bar() nav.build(0.4, nil, {margin = 0}) assert(#nav.path(west, east) == 0)", 1);
}

TEST(hunters_go_round_a_wall_that_came_after_the_map_each_at_its_own_speed) {
    test_write("bug.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    expect_success("",
                   BAR "nav.build(0.5) bar():move_to(vec(0, 0, 17))\n"
                       "local bugs = horde.create('bug.obj')\n"
                       "local members = bugs:add({west, west * 1.4})\n"
                       "bugs:set_speed(0, members[2]) bugs:steer('hunt', east) task.wait(8)\n"
                       "local places = bugs:positions()\n"
                       "assert(places[1]:distance(east) < 1 and places[2] == west * 1.4)",
                   490);
}
