#include "support/staging.h"

#include <stdlib.h>

#define TILE_SIZE 10.0f

typedef struct Fixture {
    TestStage test;
    EggsLevel *level;
    EggsTiles *tiles;
    int heard_awake, first_wakes;
} Fixture;

static void write_tile(const char *type, const char *extra) {
    test_write_scene(eggs_arena_format(test_arena(), "set/%s.xml", type),
                     eggs_arena_format(test_arena(),
                                       "<TileInfoNode Name='info' Type='%s'/>"
                                       "<PolygonWallNode Name='pillar'>" TEST_SQUARE
                                       "</PolygonWallNode>"
                                       "<DynamicCircleNode Name='barrel' Position='3 0 0'/>%s",
                                       type, extra));
}

static void on_wake(void *user, const EggsEvent *event) {
    Fixture *fixture = user;
    const EggsTileEvent *tile = event->data;
    assert_true(eggs_actor_awake(fixture->test.stage, tile->root));
    fixture->heard_awake++;
    fixture->first_wakes += tile->first;
}

static void on_sleep(void *user, const EggsEvent *event) {
    Fixture *fixture = user;
    assert_true(eggs_actor_awake(fixture->test.stage, ((const EggsTileEvent *)event->data)->root));
    fixture->heard_awake--;
}

static void open_level(Fixture *fixture, int tiles) {
    *fixture = (Fixture){test_stage_open()};
    test_write_scene("set.xml", "<TilesetNode Name='set' TileSize='10' WallHeight='7'/>");
    for (EggsTileType type = EGGS_TILE_END; type <= EGGS_TILE_CROSSING; type++) {
        write_tile(eggs_tile_type_name(type), "");
    }
    EggsEvents *events = eggs_stage_events(fixture->test.stage);
    eggs_events_subscribe(events, EGGS_EVENT_TILE_WAKE, on_wake, fixture);
    eggs_events_subscribe(events, EGGS_EVENT_TILE_SLEEP, on_sleep, fixture);
    EggsLevelDesc level = eggs_level_defaults();
    level.tiles = tiles;
    fixture->level = eggs_level_generate(&level, NULL);
    EggsTilesDesc desc = eggs_tiles_defaults();
    desc.tileset = "set.xml";
    desc.level = fixture->level;
    EggsError error;
    fixture->tiles = eggs_tiles_create(fixture->test.stage, &desc, &error);
    assert_succeeds(fixture->tiles, &error);
}

static void close_level(Fixture *fixture) {
    test_stage_close(&fixture->test);
    eggs_level_destroy(fixture->level);
}

static EggsVec2 center_of(const Fixture *fixture, int tile) {
    return eggs_box2_center(eggs_tile_bounds(eggs_level_tile(fixture->level, tile), TILE_SIZE));
}

static void stand_on(const Fixture *fixture, int tile) {
    EggsVec2 point = center_of(fixture, tile);
    eggs_tiles_follow(fixture->tiles, &point, 1);
}

TEST(exactly_the_tiles_within_reach_are_awake_in_a_level_of_any_size) {
    const int sizes[] = {100, 10000};
    for (int which = 0; which < EGGS_COUNT(sizes); which++) {
        Fixture fixture;
        open_level(&fixture, sizes[which]);
        int count = eggs_level_tile_count(fixture.level);
        EggsRandom random = eggs_random_seed(1, 0);
        for (int round = 0; round < 30; round++) {
            int under[2];
            EggsVec2 points[2];
            for (int i = 0; i < 2; i++) {
                under[i] = eggs_random_int(&random, 0, count - 1);
                points[i] = eggs_vec2_add(center_of(&fixture, under[i]), eggs_vec2(4.9f, -4.9f));
            }
            eggs_tiles_follow(fixture.tiles, points, 2);
            int awake = 0;
            for (int tile = 0; tile < count; tile++) {
                const EggsTile *place = eggs_level_tile(fixture.level, tile);
                bool near = false;
                for (int i = 0; i < 2; i++) {
                    const EggsTile *player = eggs_level_tile(fixture.level, under[i]);
                    near =
                        near || (abs(place->x - player->x) <= 2 && abs(place->y - player->y) <= 2);
                }
                assert_int_equal(eggs_tiles_is_awake(fixture.tiles, tile), near);
                awake += near;
            }
            assert_int_equal(fixture.heard_awake, awake);
            assert_int_equal(eggs_crowd_polygon_count(fixture.test.crowd), awake);
            assert_int_equal(eggs_crowd_body_count(fixture.test.crowd), awake);
        }
        close_level(&fixture);
    }
}

TEST(a_tile_keeps_what_play_did_to_it_while_it_sleeps) {
    Fixture fixture;
    open_level(&fixture, 100);
    EggsStage *stage = fixture.test.stage;
    int start = eggs_level_start(fixture.level);
    stand_on(&fixture, start);
    EggsActor root = eggs_tiles_actor(fixture.tiles, start);
    EggsActor barrel = eggs_actor_find(stage, root, "barrel");
    eggs_actor_destroy(stage, eggs_actor_find(stage, root, "pillar"));
    EggsVec3 before = eggs_actor_position(stage, barrel);
    eggs_crowd_set_velocity(fixture.test.crowd, eggs_actor_body(stage, barrel), eggs_vec2(0, 5),
                            NULL);
    test_tick(&fixture.test, 120);
    EggsVec3 pushed = eggs_actor_position(stage, barrel);
    assert_near(pushed.z - before.z, 1, 0.1);

    eggs_tiles_follow(fixture.tiles, NULL, 0);
    assert_int_equal(eggs_crowd_body_count(fixture.test.crowd), 0);
    int first_wakes = fixture.first_wakes;
    stand_on(&fixture, start);
    assert_int_equal(fixture.first_wakes, first_wakes);
    assert_near(eggs_crowd_position(fixture.test.crowd, eggs_actor_body(stage, barrel)).y, pushed.z,
                1e-4);
    assert_int_equal(eggs_actor_find(stage, root, "pillar").generation, 0);
    close_level(&fixture);
}

TEST(edited_tiles_and_tilesets_show_in_the_running_level) {
    Fixture fixture;
    open_level(&fixture, 100);
    const TestStage *test = &fixture.test;
    int start = eggs_level_start(fixture.level);
    stand_on(&fixture, start);
    test_draw_stage(test, NULL, 1);
    assert_near(eggs_draw_list_bounds(test->list, test->content).max.y, 7, 1e-4);

    write_tile("end", "<PointLightNode Name='lamp'/>");
    test_write_scene("set.xml", "<TilesetNode Name='set' TileSize='10' WallHeight='2'/>");
    assert_int_equal(test_reload(test), 1);
    EggsActor lamp = eggs_actor_find(test->stage, eggs_tiles_actor(fixture.tiles, start), "lamp");
    assert_true(eggs_actor_awake(test->stage, lamp));
    test_draw_stage(test, NULL, 1);
    assert_near(eggs_draw_list_bounds(test->list, test->content).max.y, 2, 1e-4);

    write_tile("end", "<Broken");
    assert_int_equal(test_reload(test), 0);
    assert_contains(eggs_stage_problem(test->stage)->file, "end.xml");
    assert_true(eggs_actor_exists(test->stage, lamp));
    close_level(&fixture);
}

TEST(a_grid_of_the_level_covers_tiles_that_never_woke) {
    Fixture fixture;
    open_level(&fixture, 100);
    EggsNavGridDesc desc = eggs_nav_grid_defaults();
    EggsNavGrid *grid = eggs_nav_grid_from_tiles(fixture.tiles, &desc, NULL);
    EggsBox2 bounds = eggs_level_bounds(fixture.level, TILE_SIZE);
    EggsRandom random = eggs_random_seed(2, 0);
    for (int i = 0; i < 3000; i++) {
        EggsVec2 point;
        point.x = floorf(eggs_random_float(&random, bounds.min.x, bounds.max.x)) + 0.5f;
        point.y = floorf(eggs_random_float(&random, bounds.min.y, bounds.max.y)) + 0.5f;
        int tile = eggs_tiles_find(fixture.tiles, point);
        EggsVec2 offset =
            tile < 0 ? eggs_vec2(0, 0) : eggs_vec2_sub(point, center_of(&fixture, tile));
        float from_pillar = eggs_max(fabsf(offset.x), fabsf(offset.y));
        if (from_pillar < 1 || from_pillar > 2) {
            assert_int_equal(eggs_nav_is_open(grid, 0, eggs_nav_cell_at(grid, point)),
                             from_pillar > 2);
        }
    }
    eggs_nav_grid_destroy(grid);
    close_level(&fixture);
}
