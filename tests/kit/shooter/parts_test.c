/* Health, pickups, pacing and the minimap. */
#include "eggs/geometry.h"
#include "eggs/kit/shooter.h"
#include "eggs/schema.h"
#include "support/test.h"

TEST(every_part_reads_its_rules_from_a_file) {
    const EggsTable *tables[] = {&eggs_health_rules_table,  &eggs_weapon_rules_table,
                                 &eggs_pickup_rules_table,  &eggs_pacing_rules_table,
                                 &eggs_minimap_style_table, &eggs_door_rules_table};
    EggsError error;
    for (int i = 0; i < EGGS_COUNT(tables); i++) {
        assert_succeeds(eggs_table_check(tables[i], &error), &error);
    }
    EggsWeaponRules rules = {0};
    const char *good = test_write("good.xml", "<Weapon Version='1' Spread='90' Clip='6'/>");
    assert_succeeds(eggs_data_load(&eggs_weapon_rules_table, good, &rules, NULL, &error), &error);
    assert_near(rules.spread, EGGS_PI / 2, 1e-6);
    assert_int_equal(rules.clip, 6);
    assert_false(eggs_data_load(&eggs_weapon_rules_table,
                                test_write("bad.xml", "<Weapon Version='1' Clip='0'/>"), &rules,
                                NULL, &error));
    assert_contains(error.cause, "Clip");
}

TEST(health_stays_between_nothing_and_its_most) {
    EggsHealth health = eggs_health_start(&(EggsHealthRules){50, 0.5f}, 2);
    assert_near(eggs_health_hurt(&health, 30), 30, 0);
    assert_near(eggs_health_hurt(&health, 30), 0, 0);
    eggs_health_step(&health, 0.5f);
    assert_near(eggs_health_hurt(&health, NAN), 0, 0);
    assert_near(eggs_health_heal(&health, 45), 30, 0);
    assert_near(eggs_health_hurt(&health, 500), 100, 0);
    assert_near(eggs_health_heal(&health, 10), 0, 0);
}

TEST(a_pickup_returns_after_its_wait_or_never) {
    const EggsPickupRules rules = {.reach = 1, .return_seconds = 10};
    EggsPickup pickup = eggs_pickup_start(&rules, eggs_vec2(5, 0), 0.5f);
    assert_false(eggs_pickup_is_offered(&pickup, eggs_vec2(3.9f, 0), 0));
    assert_true(eggs_pickup_is_offered(&pickup, eggs_vec2(4.1f, 0), 0));
    assert_true(eggs_pickup_take(&pickup, 100));
    assert_false(eggs_pickup_take(&pickup, 399));
    assert_near(eggs_pickup_wait(&pickup, 175), 0.25, 1e-6);
    assert_true(eggs_pickup_take(&pickup, 400));

    EggsPickup once = eggs_pickup_start(&rules, eggs_vec2(0, 0), 0);
    assert_true(eggs_pickup_take(&once, 0));
    assert_false(eggs_pickup_take(&once, INT32_MAX));
    assert_near(eggs_pickup_wait(&once, 1), -1, 0);
}

TEST(drops_fill_sixteen_spots_in_order_and_then_land_on_their_source) {
    EggsCrowdDesc desc = eggs_crowd_defaults();
    EggsCrowd *crowd = eggs_crowd_create(&desc);
    EggsVec2 drops[EGGS_PICKUP_DROP_SPOTS + 1];
    for (int i = 0; i < EGGS_COUNT(drops); i++) {
        drops[i] = eggs_pickup_drop_spot(crowd, NULL, eggs_vec2(0, 0), 2, 0.2f, drops, i);
        double reach = i < EGGS_PICKUP_DROP_SPOTS ? 2 : 0;
        assert_near(drops[i].x, -reach * sin(i * M_PI / 8), 1e-5);
        assert_near(drops[i].y, -reach * cos(i * M_PI / 8), 1e-5);
    }
    EggsCrowdPolygonDesc wall = eggs_crowd_polygon_defaults();
    wall.points = (const EggsVec2[]){{-9, -0.5f}, {9, -0.5f}};
    wall.point_count = 2;
    eggs_crowd_add_polygon(crowd, &wall, NULL);
    EggsVec2 spot = eggs_pickup_drop_spot(crowd, NULL, eggs_vec2(0, 0), 2, 0.2f, NULL, 0);
    assert_near(eggs_vec2_distance(spot, eggs_vec2(-2, 0)), 0, 1e-5);
    eggs_crowd_destroy(crowd);
}

static int count_tries(EggsPacing *pacing, bool fighting, int seconds) {
    const EggsPacingRules rules = {2, 9, 6};
    int tries = 0;
    for (int step = 0; step < 4 * seconds; step++) {
        tries += eggs_pacing_step(pacing, &rules, fighting, 0.25f);
    }
    return tries;
}

TEST(pacing_is_steady_until_a_long_fight_earns_a_lull) {
    EggsPacing pacing = {0};
    assert_int_equal(count_tries(&pacing, false, 100), 50);
    assert_int_equal(count_tries(&pacing, true, 9), 4);
    assert_int_equal(count_tries(&pacing, true, 6), 0);
    assert_int_equal(count_tries(&pacing, true, 4), 2);
}

TEST(the_minimap_shows_only_what_was_explored) {
    EggsLevelDesc desc = eggs_level_defaults();
    EggsLevel *level = eggs_level_generate(&desc, NULL);
    EggsMinimap *map = eggs_minimap_create(level, 16);
    EggsBatch *batch = eggs_batch_create(NULL);
    EggsMinimapStyle style;
    eggs_record_init(&eggs_minimap_style_table, &style);
    const EggsRect area = {0, 0, 140, 140};
    EggsVec2 start =
        eggs_box2_center(eggs_tile_bounds(eggs_level_tile(level, eggs_level_start(level)), 16));
    eggs_batch_begin(batch, 1280, 720);
    eggs_minimap_draw(map, &style, batch, area, start);
    assert_int_equal(eggs_batch_count(batch), 0);

    assert_true(eggs_minimap_explore(map, start));
    assert_false(eggs_minimap_explore(map, start));
    assert_false(eggs_minimap_explore(map, eggs_vec2(1e6f, 0)));
    EggsCamera2 camera = eggs_minimap_draw(map, &style, batch, area, start);
    assert_int_equal(eggs_batch_count(batch), 2); /* a room and its one exit */
    assert_near(eggs_camera2_to_canvas(&camera, eggs_vec2(start.x + 16, start.y)).x, 90, 1e-3);
    eggs_batch_destroy(batch);
    eggs_minimap_destroy(map);
    eggs_level_destroy(level);
}
