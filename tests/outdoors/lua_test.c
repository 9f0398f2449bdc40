#include "outdoors/land.h"
#include "script/bench.h"

#define LAND                                                                                       \
    "<TerrainNode Name='land' Terrain='land.terrain'/><WaterNode Name='lake'/>"                    \
    "<WeatherNode Name='storm' Active='false' Rain='1'/>"

static float beach(EggsVec2 place) {
    return place.x / 4;
}

static void expect_on_the_beach(const char *code, int ticks) {
    EggsTerrainDesc desc = land_desc(33, 33, 1, beach);
    EggsTerrain *terrain = eggs_terrain_make(&desc, NULL);
    assert_true(eggs_terrain_save(terrain, test_path("land.terrain"), NULL));
    eggs_terrain_free(terrain);
    expect_success(LAND, code, ticks);
}

TEST(scripts_find_the_ground_and_the_water) {
    expect_on_the_beach("local point, normal = outdoors.ground(vec(8, 50, 3))\n"
                        "assert(point == vec(8, 2, 3) and normal.x * -4 == normal.y)\n"
                        "assert(outdoors.water_depth(vec(-4, 0, 0)) == 1)\n"
                        "local hit = outdoors.ray(vec(0, 1, 0.5), vec(9, 1, 0.5))\n"
                        "assert(hit.actor.Name == 'land' and math.abs(hit.point.x - 4) < 1e-4)\n"
                        "assert(not outdoors.ray(vec(0, 1, 0), vec(3, 1, 0)))\n"
                        "assert(not outdoors.ray(point, point))",
                        1);
}

TEST(a_scripts_paths_stop_where_the_water_is_deep) {
    expect_on_the_beach("nav.build(0.2)\n"
                        "local path = nav.path(vec(12, 0, 0), vec(-6, 0, 0))\n"
                        "assert(path[1].x == 12 and math.abs(path[#path].x + 1.6) < 1)",
                        1);
}

TEST(scripts_change_the_weather) {
    expect_on_the_beach("outdoors.change_weather(self:find('storm'), 1) task.wait(0.5)\n"
                        "assert(math.abs(outdoors.weather().rain - 0.5) < 0.03)",
                        40);
    expect_stop("outdoors.change_weather(self, 1)", "not an awake WeatherNode");
}
