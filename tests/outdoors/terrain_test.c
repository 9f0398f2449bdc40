#include "core/file.h"
#include "outdoors/land.h"
#include "support/staging.h"

#include <unistd.h>

static EggsTerrain *make_hills(int columns, int rows) {
    EggsTerrainDesc desc = land_desc(columns, rows, 0.5f, land_hills);
    return eggs_terrain_make(&desc, NULL);
}

static void scribble(EggsTerrain *terrain, EggsRandom *random, int times) {
    for (int i = 0; i < times; i++) {
        EggsTerrainArea area = {.columns = 1, .rows = 1};
        area.column = eggs_random_int(random, 0, terrain->lattice.columns - 1);
        area.row = eggs_random_int(random, 0, terrain->lattice.rows - 1);
        EggsTerrainPoint point = {eggs_random_float(random, -9, 9)};
        for (size_t byte = 0; byte < sizeof point.paint; byte++) {
            ((uint8_t *)&point.paint)[byte] = (uint8_t)eggs_random_bits(random);
        }
        point.paint.passage %= 3;
        assert_true(eggs_terrain_write(terrain, area, &point));
    }
}

TEST(an_edited_terrain_equals_one_read_afresh_from_its_bytes) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        EggsRandom random = eggs_random_seed(seed, 0);
        int columns = eggs_random_int(&random, 2, 70);
        int rows = eggs_random_int(&random, 2, 70);
        EggsTerrain *edited = make_hills(columns, rows);
        scribble(edited, &random, 30);
        EggsBuffer file = {0};
        eggs_terrain_encode(edited, &file);
        EggsError error;
        EggsTerrain *fresh = eggs_terrain_decode(file.bytes, file.size, "a", &error);
        assert_succeeds(fresh, &error);
        size_t count = (size_t)columns * (size_t)rows;
        assert_memory_equal(fresh->lattice.heights, edited->lattice.heights, count * sizeof(float));
        assert_memory_equal(fresh->paint, edited->paint, count * sizeof(EggsTerrainPaint));
        for (int node = 0; node < fresh->node_count; node++) {
            assert_near(edited->nodes[node].low, fresh->nodes[node].low, 0);
            assert_near(edited->nodes[node].high, fresh->nodes[node].high, 0);
            assert_near(edited->nodes[node].error, fresh->nodes[node].error, 0);
            assert_int_equal(edited->nodes[node].grassy, fresh->nodes[node].grassy);
        }
        eggs_buffer_free(&file);
        eggs_terrain_free(fresh);
        eggs_terrain_free(edited);
    }
}

static float plateau(EggsVec2 place) {
    return 1000 + place.x;
}

TEST(a_terrain_read_from_its_bytes_is_bounded_by_its_own_heights) {
    EggsTerrainDesc desc = land_desc(5, 5, 1, plateau);
    EggsTerrain *made = eggs_terrain_make(&desc, NULL);
    EggsBuffer file = {0};
    eggs_terrain_encode(made, &file);
    EggsTerrain *read = eggs_terrain_decode(file.bytes, file.size, "a", NULL);
    assert_near(eggs_heightfield_bounds(read->field).min.y, 998, 0);
    assert_near(eggs_heightfield_bounds(read->field).max.y, 1002, 0);
    eggs_buffer_free(&file);
    eggs_terrain_free(read);
    eggs_terrain_free(made);
}

TEST(every_cut_and_every_changed_byte_is_an_error_that_names_the_file) {
    EggsTerrain *terrain = make_hills(9, 7);
    EggsBuffer file = {0};
    eggs_terrain_encode(terrain, &file);
    for (size_t at = 0; at < file.size; at++) {
        EggsError error = {0};
        assert_null(eggs_terrain_decode(file.bytes, at, "cut.terrain", &error));
        assert_string_equal(error.file, "cut.terrain");
        assert_int_equal(error.code, EGGS_ERROR_SYNTAX);
        file.bytes[at] ^= 0x10;
        assert_null(eggs_terrain_decode(file.bytes, file.size, "changed.terrain", &error));
        assert_contains(error.cause, "terrain");
        file.bytes[at] ^= 0x10;
    }
    eggs_buffer_free(&file);
    eggs_terrain_free(terrain);
}

TEST(the_stored_sample_of_version_1_opens) {
    TestStage test = test_stage_open();
    EggsError error;
    EggsAsset asset = eggs_terrain_load(
        test.content, test_source("tests/outdoors/data/version1.terrain"), NULL, &error);
    const EggsTerrain *terrain = eggs_terrain_get(test.content, asset);
    assert_succeeds(terrain, &error);
    /* 3 by 2 points, 2 m apart. Point i is 1.5 i - 2 high, and byte b of its paint is 10 b + i. */
    for (int i = 0; i < 6; i++) {
        EggsVec2 place = eggs_vec2((float)(i % 3) * 2 - 2, i < 3 ? -1 : 1);
        EggsTerrainPaint paint = eggs_terrain_paint_at(terrain, place);
        assert_near(eggs_heightfield_height(terrain->field, place), 1.5 * i - 2, 1e-6);
        assert_int_equal(paint.weights[7], 70 + i);
        assert_int_equal(paint.grass, 80 + i);
        assert_int_equal(paint.tint[2], 110 + i);
        assert_int_equal(paint.passage, i % 3);
    }
    test_stage_close(&test);
}

TEST(limits_and_bad_values_are_refused_and_change_nothing) {
    EggsTerrainDesc desc = eggs_terrain_defaults();
    EggsError error;
    desc.columns = EGGS_TERRAIN_MAX_SIDE + 1;
    assert_null(eggs_terrain_make(&desc, &error));
    assert_contains(error.cause, "2 to 4097 points a side");
    desc.columns = 5;
    desc.spacing = NAN;
    assert_null(eggs_terrain_make(&desc, &error));
    EggsTerrain *terrain = make_hills(5, 5);
    float before = eggs_terrain_height_of(terrain, 0, 0);
    EggsTerrainPoint points[2] = {{7}, {NAN}};
    assert_false(eggs_terrain_write(terrain, (EggsTerrainArea){0, 0, 2, 1}, points));
    assert_false(eggs_terrain_write(terrain, (EggsTerrainArea){5, 0, 1, 1}, points));
    assert_false(eggs_terrain_read(terrain, (EggsTerrainArea){-1, 0, 1, 1}, points));
    assert_near(eggs_terrain_height_of(terrain, 0, 0), before, 0);
    eggs_terrain_free(terrain);
}

TEST(no_ray_slips_between_the_squares) {
    EggsTerrain *terrain = make_hills(257, 65);
    EggsRandom random = eggs_random_seed(5, 0);
    for (int i = 0; i < 20000; i++) {
        int column = eggs_random_int(&random, 1, 255);
        EggsVec3 target =
            eggs_terrain_position_of(terrain, column, eggs_random_int(&random, 1, 63));
        target.x += eggs_random_float(&random, -4e-6f, 4e-6f);
        EggsRay ray = {.direction = {i % 2 ? 0.3f : 0, -1, i % 3 ? 1e-7f : -0.3f}};
        ray.origin = eggs_vec3_add_scaled(target, ray.direction, -20);
        float distance = 0;
        assert_true(eggs_ray_hits_heightfield(ray, terrain->field, &distance));
        assert_near(distance, 20, 1e-3);
    }
    eggs_terrain_free(terrain);
}

static void wait_for_reload(EggsContent *content) {
    int tries = 0;
    while (eggs_content_poll(content) == 0) {
        assert_in_range(tries++, 0, 3000);
        usleep(10000);
    }
}

TEST(a_reload_replaces_a_terrain_unless_it_has_unsaved_edits) {
    TestStage test = test_stage_open();
    const EggsTerrainArea first = {0, 0, 1, 1};
    EggsTerrain *source = make_hills(5, 5);
    assert_true(eggs_terrain_save(source, test_path("a.terrain"), NULL));
    EggsAsset asset = eggs_terrain_load(test.content, "a.terrain", NULL, NULL);
    for (int edited = 0; edited < 2; edited++) {
        if (edited) {
            eggs_terrain_write(eggs_terrain_get(test.content, asset), first,
                               &(EggsTerrainPoint){50});
        }
        eggs_terrain_write(source, first, &(EggsTerrainPoint){(float)(7 + edited)});
        assert_true(eggs_terrain_save(source, test_path("a.terrain"), NULL));
        wait_for_reload(test.content);
        assert_near(eggs_terrain_height_of(eggs_terrain_get(test.content, asset), 0, 0),
                    edited ? 50 : 7, 0);
    }
    eggs_terrain_free(source);
    test_stage_close(&test);
}
