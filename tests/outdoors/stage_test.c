/* The outdoor nodes in play: queries, navigation, weather and triggers. */
#include "outdoors/land.h"
#include "support/staging.h"

static void save_land(EggsTerrain *terrain) {
    assert_true(eggs_terrain_save(terrain, test_path("land.terrain"), NULL));
    eggs_terrain_free(terrain);
}

/* A pyramid 2 m wide and 2 m high, whose collision mesh is itself. */
static const EggsVec3 pyramid[] = {{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}, {0, 2, 0}};

static void write_pyramid(void) {
    const char *corners = "v -1 0 -1\nv 1 0 -1\nv 1 0 1\nv -1 0 1\nv 0 2 0\n";
    const char *faces = "f 2 1 5\nf 3 2 5\nf 4 3 5\nf 1 4 5\n";
    test_write("rock.obj",
               eggs_arena_format(test_arena(), "%so seen\n%so hull\n%s", corners, faces, faces));
    test_write("rock.obj.import", "<Import Version='1' CollisionMesh='hull'/>");
}

static float hit_every_triangle(EggsRay ray, const EggsTerrain *terrain, EggsVec3 origin) {
    ray.origin = eggs_vec3_sub(ray.origin, origin);
    float nearest = INFINITY;
    for (int row = 0; row + 1 < terrain->lattice.rows; row++) {
        for (int column = 0; column + 1 < terrain->lattice.columns; column++) {
            for (int half = 0; half < 2; half++) {
                float found = INFINITY;
                eggs_ray_hits_triangle(
                    ray, eggs_terrain_position_of(terrain, column, row),
                    eggs_terrain_position_of(terrain, column + 1, row + 1),
                    eggs_terrain_position_of(terrain, column + half, row + 1 - half), &found);
                nearest = eggs_min(nearest, found);
            }
        }
    }
    return nearest;
}

static float hit_pyramid(EggsRay ray, EggsMat4 matrix) {
    float nearest = INFINITY;
    for (int face = 0; face < 4; face++) {
        float found = INFINITY;
        eggs_ray_hits_triangle(ray, eggs_mat4_point(matrix, pyramid[face]),
                               eggs_mat4_point(matrix, pyramid[(face + 1) % 4]),
                               eggs_mat4_point(matrix, pyramid[4]), &found);
        nearest = eggs_min(nearest, found);
    }
    return nearest;
}

static EggsVec3 random_point(EggsRandom *random, EggsVec3 middle, float reach) {
    float x = eggs_random_float(random, -reach, reach);
    float y = eggs_random_float(random, -reach, reach);
    float z = eggs_random_float(random, -reach, reach);
    return eggs_vec3_add(middle, eggs_vec3(x, y, z));
}

TEST(heights_normals_and_rays_match_brute_force) {
    TestStage test = test_stage_open();
    EggsTerrainDesc desc = land_desc(25, 19, 0.75f, land_hills);
    save_land(eggs_terrain_make(&desc, NULL));
    write_pyramid();
    EggsActor root =
        test_place(&test, "a.xml",
                   "<TerrainNode Name='land' Terrain='land.terrain' Position='10 3 -4'/>"
                   "<ModelNode Name='rock' Model='rock.obj' Position='11 5 -4' Rotation='20 35 10' "
                   "Scale='3 1.5 2'/>");
    EggsActor rock = eggs_actor_find(test.stage, root, "rock");
    const EggsTerrain *terrain =
        eggs_actor_terrain(test.stage, eggs_actor_find(test.stage, root, "land"));
    const EggsVec3 origin = {10, 3, -4};
    EggsRandom random = eggs_random_seed(1, 0);
    int rock_hits = 0;
    for (int i = 0; i < 400; i++) {
        EggsRay ray = {random_point(&random, eggs_vec3(10, 12, -4), 12)};
        EggsVec3 target = random_point(&random, origin, 6);
        ray.direction = eggs_vec3_normalize(eggs_vec3_sub(target, ray.origin));
        float to_ground = hit_every_triangle(ray, terrain, origin);
        float to_rock = hit_pyramid(ray, eggs_actor_matrix(test.stage, rock));
        float found = 0;
        assert_int_equal(eggs_ray_hits_ground(ray, test.stage, &found), to_ground < INFINITY);
        assert_near(found, to_ground < INFINITY ? to_ground : 0, 1e-3);
        EggsActor hit = eggs_ray_hits_scenery(ray, test.stage, root, &found);
        assert_int_equal(hit.generation && hit.index == rock.index, to_rock < to_ground);
        assert_near(found, hit.generation ? eggs_min(to_rock, to_ground) : 0, 1e-3);
        rock_hits += to_rock < to_ground;

        EggsVec2 place = eggs_vec3_to_plane(target);
        EggsRay down = {eggs_vec3_from_plane(place, 20), {0, -1, 0}};
        float height = eggs_stage_ground_height(test.stage, place);
        assert_near(height, 20 - hit_every_triangle(down, terrain, origin), 1e-4);
        EggsVec3 smooth = {land_hills(eggs_vec2(place.x - 10.4f, place.y + 4)) -
                               land_hills(eggs_vec2(place.x - 9.6f, place.y + 4)),
                           0.8f,
                           land_hills(eggs_vec2(place.x - 10, place.y + 3.6f)) -
                               land_hills(eggs_vec2(place.x - 10, place.y + 4.4f))};
        assert_true(eggs_vec3_dot(eggs_stage_ground_normal(test.stage, place),
                                  eggs_vec3_normalize(smooth)) > 0.85f);
    }
    assert_in_range(rock_hits, 20, 380);
    test_stage_close(&test);
}

/* Level in the middle, a cliff to the east, and a beach that sinks to the west. */
static float cliff_and_beach(EggsVec2 place) {
    return place.x > 8 ? (place.x - 8) * 2 : eggs_min(0, (place.x + 4) * 0.2f);
}

TEST(navigation_follows_slope_water_and_props_unless_it_is_painted) {
    TestStage test = test_stage_open();
    EggsTerrainDesc desc = land_desc(33, 33, 1, cliff_and_beach);
    EggsTerrain *terrain = eggs_terrain_make(&desc, NULL);
    land_paint(terrain, (EggsBox2){{-16, 8}, {16, 11}},
               (EggsTerrainPaint){.passage = EGGS_PASSAGE_OPEN});
    land_paint(terrain, (EggsBox2){{-2, -14}, {2, -11}},
               (EggsTerrainPaint){.passage = EGGS_PASSAGE_BLOCKED});
    save_land(terrain);
    write_pyramid();
    EggsActor root = test_place(
        &test, "a.xml",
        "<TerrainNode Name='land' Terrain='land.terrain' Position='100 0 0'/>"
        "<WaterNode Name='lake' Position='100 -0.2 0'/>"
        "<ModelNode Name='rock' Model='rock.obj' Position='100 0 -6'/>"
        "<ModelNode Name='arch' Model='rock.obj' Position='104 3 -6'/>"
        "<DynamicCircleNode Name='trunk' Mass='0' Radius='1' Position='100 0 4'/>"
        "<DynamicCircleNode Name='barrel' Radius='1' Position='104 0 4'/>"
        "<PhysicsPolygonNode Name='hut' Position='104 0 0'>" TEST_SQUARE "</PhysicsPolygonNode>"
        "<PhysicsPolygonNode Name='gate' Position='104 0 9.5'>" TEST_SQUARE
        "</PhysicsPolygonNode>");
    assert_near(eggs_stage_water_depth(test.stage, eggs_vec2(90, 0)), 1, 1e-5);
    assert_near(eggs_stage_water_depth(test.stage, eggs_vec2(100, 0)), 0, 0);
    EggsNavGridDesc grid_desc = eggs_nav_grid_defaults();
    EggsNavGrid *grid = eggs_nav_grid_from_terrain(test.stage, root, &grid_desc, NULL);
    static const struct {
        EggsVec2 place;
        bool open;
    } cases[] = {{{0.5f, 0.5f}, true},    {{12.5f, 0.5f}, false}, {{-6.5f, 0.5f}, true},
                 {{-7.5f, 0.5f}, false},  {{12.5f, 9.5f}, true},  {{-12.5f, 9.5f}, true},
                 {{0.5f, -12.5f}, false}, {{0.5f, -5.5f}, false}, {{4.5f, -5.5f}, true},
                 {{0.5f, 4.5f}, false},   {{4.5f, 4.5f}, true},   {{4.5f, 0.5f}, false},
                 {{4.5f, 9.5f}, true}};
    for (int i = 0; i < EGGS_COUNT(cases); i++) {
        EggsNavCell cell = eggs_nav_cell_at(grid, eggs_vec2_add(cases[i].place, eggs_vec2(100, 0)));
        assert_int_equal(eggs_nav_is_open(grid, 0, cell) ? i + 1 : 0, cases[i].open ? i + 1 : 0);
    }
    eggs_nav_grid_destroy(grid);
    EggsError error;
    assert_null(eggs_nav_grid_from_terrain(test.stage, eggs_actor_find(test.stage, root, "hut"),
                                           &grid_desc, &error));
    assert_contains(error.cause, "no TerrainNode");
    test_stage_close(&test);
}

TEST(a_damaged_terrain_is_an_error_at_the_line_that_names_it) {
    TestStage test = test_stage_open();
    test_write("land.terrain", "EGGSLAND\1");
    const char *text = test_place_error(&test, "a.xml", "<TerrainNode Terrain='land.terrain'/>");
    assert_contains(text, "a.xml:2: ");
    assert_contains(text, "land.terrain: the terrain is damaged");
    test_stage_close(&test);
}

static EggsBody add_body(const TestStage *test, EggsVec2 position, uint32_t layer) {
    EggsBodyDesc body = eggs_body_defaults();
    body.position = position;
    body.layer = layer;
    body.mask = 0;
    return eggs_crowd_add(test->crowd, &body, NULL);
}

TEST(a_trigger_blends_the_weather_and_snow_gathers_and_melts) {
    TestStage test = test_stage_open();
    EggsActor root = test_place(&test, "a.xml",
                                "<WeatherNode Name='fair' MeltSeconds='8'/>"
                                "<WeatherNode Name='storm' Active='false' Snow='1' SnowCover='1' "
                                "GatherSeconds='4' Sunlight='0.2' Bloom='2'/>"
                                "<TriggerNode Name='pass' Weather='storm' WeatherSeconds='2'/>"
                                "<EnvironmentNode Name='mood' Bloom='1'/>");
    test_tick(&test, 5);
    assert_near(eggs_stage_weather(test.stage).snow, 0, 0);
    add_body(&test, eggs_vec2(0, 0), 1);
    test_tick(&test, 1 + EGGS_TICKS_PER_SECOND);
    EggsWeather weather = eggs_stage_weather(test.stage);
    assert_near(weather.snow, 0.5, 1e-3);
    assert_near(weather.sunlight, 0.6, 1e-3);
    assert_near(weather.snow_cover, 0.25, 1e-3);
    EggsView view = eggs_view_defaults();
    test_draw_stage(&test, &view, 1);
    assert_near(eggs_draw_list_environment(test.list)->bloom_strength, 2, 1e-2);
    test_tick(&test, 4 * EGGS_TICKS_PER_SECOND);
    assert_near(eggs_stage_weather(test.stage).snow_cover, 1, 0);

    assert_false(eggs_stage_change_weather(test.stage, root, 1));
    assert_true(
        eggs_stage_change_weather(test.stage, eggs_actor_find(test.stage, root, "fair"), 1));
    test_tick(&test, 2 * EGGS_TICKS_PER_SECOND);
    assert_near(eggs_stage_weather(test.stage).snow, 0, 0);
    assert_near(eggs_stage_weather(test.stage).snow_cover, 0.75, 1e-3);

    assert_true(eggs_actor_set_text(test.stage, eggs_actor_find(test.stage, root, "storm"),
                                    "Active", "true", NULL));
    assert_near(eggs_stage_weather(test.stage).snow_cover, 1, 0);
    eggs_actor_destroy(test.stage, root);
    assert_near(eggs_stage_weather(test.stage).snow, 0, 0);
    test_stage_close(&test);
}

TEST(writing_the_wind_stops_neither_a_blend_nor_the_gathering) {
    TestStage test = test_stage_open();
    EggsActor root = test_place(&test, "a.xml",
                                "<WeatherNode Name='storm' Active='false' Snow='1' SnowCover='1' "
                                "GatherSeconds='4' Wind='0 0'/>");
    EggsActor storm = eggs_actor_find(test.stage, root, "storm");
    eggs_stage_change_weather(test.stage, storm, 2);
    test_tick(&test, EGGS_TICKS_PER_SECOND);
    assert_true(eggs_actor_set_text(test.stage, storm, "Wind", "10.5 0", NULL));
    EggsWeather weather = eggs_stage_weather(test.stage);
    assert_near(weather.wind.x, (1.5 + 10.5) / 2, 1e-2);
    assert_near(weather.snow, 0.5, 1e-3);
    assert_near(weather.snow_cover, 0.25, 1e-3);
    assert_true(eggs_actor_set_text(test.stage, storm, "SnowCover", "0.75", NULL));
    assert_near(eggs_stage_weather(test.stage).snow_cover, 0.75, 0);
    test_stage_close(&test);
}

TEST(the_snow_line_creeps_to_and_from_its_default) {
    TestStage test = test_stage_open();
    EggsTerrainDesc desc = land_desc(9, 9, 1, land_level);
    save_land(eggs_terrain_make(&desc, NULL));
    EggsActor root =
        test_place(&test, "a.xml",
                   "<TerrainNode Name='land' Terrain='land.terrain' Position='0 50 0'/>"
                   "<WeatherNode Name='peaks' SnowCover='1' SnowLine='70' GatherSeconds='4'/>"
                   "<WeatherNode Name='all' Active='false' SnowCover='1' GatherSeconds='4'/>");
    /* In a quarter of GatherSeconds it goes 1 - 1/e of the way between 70 and 3 m under the land.
     */
    eggs_stage_change_weather(test.stage, eggs_actor_find(test.stage, root, "all"), 1);
    test_tick(&test, EGGS_TICKS_PER_SECOND);
    assert_near(eggs_stage_weather(test.stage).snow_line, 47 + 23 / exp(1), 0.2);
    test_tick(&test, 9 * EGGS_TICKS_PER_SECOND);
    assert_near(eggs_stage_weather(test.stage).snow_line, -EGGS_TERRAIN_MAX_HEIGHT, 0);
    eggs_stage_change_weather(test.stage, eggs_actor_find(test.stage, root, "peaks"), 1);
    test_tick(&test, EGGS_TICKS_PER_SECOND);
    assert_near(eggs_stage_weather(test.stage).snow_line, 70 - 23 / exp(1), 0.2);
    test_stage_close(&test);
}

enum { WALKERS = 40 };

typedef struct Watch {
    EggsStage *stage;
    bool inside[WALKERS + 1]; /* by the body's index */
    int events;
} Watch;

static void note(void *user, const EggsEvent *event) {
    Watch *watch = user;
    const EggsTriggerEvent *sent = event->data;
    bool enters = strcmp(event->name, EGGS_EVENT_TRIGGER_ENTER) == 0;
    assert_string_equal(sent->signal, "ambush");
    assert_int_not_equal(watch->inside[sent->shape.body.index], enters);
    watch->inside[sent->shape.body.index] = enters;
    watch->events++;
}

TEST(a_triggers_events_tell_exactly_who_is_inside) {
    TestStage test = test_stage_open();
    test_place(&test, "a.xml",
               "<TriggerNode Shape='box' Size='4 2' Mask='1' Signal='ambush' "
               "Position='1 5 0' Rotation='0 90 0' Scale='2 2 2'/>");
    Watch watch = {0};
    eggs_events_subscribe(eggs_stage_events(test.stage), EGGS_EVENT_TRIGGER_ENTER, note, &watch);
    eggs_events_subscribe(eggs_stage_events(test.stage), EGGS_EVENT_TRIGGER_LEAVE, note, &watch);
    EggsBody bodies[WALKERS];
    for (int i = 0; i < WALKERS; i++) {
        bodies[i] = add_body(&test, eggs_vec2(50, 0), i % 4 ? 1 : 2);
    }
    EggsRandom random = eggs_random_seed(2, 0);
    for (int tick = 0; tick < 50; tick++) {
        for (int i = 0; i < WALKERS; i++) {
            EggsVec3 place = random_point(&random, eggs_vec3(0, 0, 0), 5);
            eggs_crowd_set_position(test.crowd, bodies[i], eggs_vec3_to_plane(place), NULL);
        }
        test_tick(&test, 1);
        for (int i = 0; i < WALKERS; i++) {
            EggsVec2 place = eggs_crowd_position(test.crowd, bodies[i]);
            assert_int_equal(watch.inside[bodies[i].index],
                             i % 4 && fabsf(place.x - 1) <= 2 && fabsf(place.y) <= 4);
        }
    }
    assert_true(watch.events > 100);
    test_stage_close(&test);
}

static void destroy_the_trigger(void *user, const EggsEvent *event) {
    Watch *watch = user;
    const EggsTriggerEvent *sent = event->data;
    watch->events++;
    if (strcmp(sent->signal, "doomed") == 0) {
        eggs_actor_destroy(watch->stage, sent->trigger);
    }
}

TEST(a_trigger_stops_when_it_is_spent_or_its_handler_destroys_it) {
    TestStage test = test_stage_open();
    test_place(&test, "a.xml",
               "<TriggerNode Name='a' Once='true'/><TriggerNode Name='b' Signal='doomed'/>");
    Watch watch = {test.stage};
    eggs_events_subscribe(eggs_stage_events(test.stage), EGGS_EVENT_TRIGGER_ENTER,
                          destroy_the_trigger, &watch);
    for (int i = 0; i < 6; i++) {
        add_body(&test, eggs_vec2(0, 0), 1);
        test_tick(&test, i / 3);
    }
    assert_int_equal(watch.events, 2);
    test_stage_close(&test);
}

TEST(a_spawn_area_is_filled_evenly) {
    TestStage test = test_stage_open();
    EggsActor root =
        test_place(&test, "a.xml", "<SpawnAreaNode Name='den' Radius='4' Position='9 0 2'/>");
    EggsRandom random = eggs_random_seed(3, 0);
    int near = 0;
    for (int i = 0; i < 4000; i++) {
        EggsVec2 place =
            eggs_spawn_area_pick(test.stage, eggs_actor_find(test.stage, root, "den"), &random);
        float apart = eggs_vec2_distance(place, eggs_vec2(9, 2));
        assert_true(apart <= 4.001f);
        near += apart < 2;
    }
    assert_near(near, 1000, 100);
    test_stage_close(&test);
}
