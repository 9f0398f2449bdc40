#include "everything.h"
#include "support/test.h"

static const EggsTable *const table = &everything_table;

/* The text that a property has after being set, or the cause of the refusal. */
static const char *after_setting(const char *name, const char *text) {
    Everything record;
    eggs_record_init(table, &record);
    EggsError error;
    const char *result = eggs_record_set_text(table, &record, name, text, &error)
                             ? eggs_record_get_text(table, &record, name, test_arena(), NULL)
                             : eggs_arena_format(test_arena(), "refused: %s", error.cause);
    eggs_record_free(table, &record);
    return result;
}

TEST(a_record_starts_with_its_defaults) {
    Everything record = {.undescribed = 7};
    eggs_record_init(table, &record);
    assert_true(record.on);
    assert_int_equal(record.quality, 1);
    assert_near(record.turn, EGGS_PI / 2, 0);
    assert_near(record.facing.w, 1, 0);
    assert_string_equal(record.model, "");
    assert_string_equal(record.main.label, "part");
    assert_int_equal(record.undescribed, 7);
    eggs_record_free(table, &record);
}

TEST(values_read_as_people_type_them) {
    const char *const cases[][3] = {
        {"On", " FALSE ", "false"},
        {"on", "Yes", "true"},
        {"Lives", "4.0", "4"},
        {"Seed", "18446744073709551615", "18446744073709551615"},
        {"Speed", "+1.5E+1", "15"},
        {"Speed", "-.5", "-0.5"},
        {"Speed", "1,5", "1.5"},
        {"Speed", "0,125", "0.125"},
        {"Speed",
         "\xe2\x88\x92"
         "3",
         "-3"},
        {"Turn", "33.3", "33.3"},
        {"Size", "1,5", "1 5"},
        {"Size", "1,5 2,5", "1.5 2.5"},
        {"Place", "1,2,3", "1 2 3"},
        {"Place", "1.5,0,-2", "1.5 0 -2"},
        {"Place", "1,5, 0, 2", "1.5 0 2"},
        {"Place", "1,5;0;2", "1.5 0 2"},
        {"Place",
         "(1 ,\t2\xc2\xa0"
         "3)",
         "1 2 3"},
        {"Facing", "0 22,5 0", "0 22.5 0"},
        {"Facing", "-90 0 0", "-90 0 0"},
        {"Facing", "0 270 0", "0 270 0"},
        {"Facing", "0 0 0 2", "0 0 0"},
        {"Tint", "1 0,5 0", "1 0.5 0"},
        {"Tint", "#FF0033", "1 0 0.2"},
        {"Tint", "0 0 0 0.5", "0 0 0 0.5"},
        {"Quality", "HIGH", "high"},
        {"Main.Point", "0 0; 1,5 2;", "0 0; 1.5 2"},
    };
    for (int i = 0; i < EGGS_COUNT(cases); i++) {
        assert_string_equal(after_setting(cases[i][0], cases[i][1]), cases[i][2]);
    }
}

TEST(bad_values_are_refused_with_their_cause) {
    const char *const cases[][3] = {
        {"On", "maybe", "true or false"},
        {"Lives", "10", "from 1 to 9"},
        {"Lives", "1.5", "whole number"},
        {"Main.Count", "3000000000", "out of range"},
        {"Seed", "18446744073709551616", "whole number from 0"},
        {"Speed", "", "expected 1 number"},
        {"Speed", "inf", "not a finite number"},
        {"Speed", "0x10", "not a finite number"},
        {"Speed", "2m", "\"2m\" is not"},
        {"Speed", "1,500", "decimal comma or mark thousands"},
        {"Place", "1,,2,3", "missing"},
        {"Tint", "1,0,5,0", "decimal comma"},
        {"Quality", "best", "low|medium|high"},
        {"Title", "a\xff", "not UTF-8"},
        {"Title", "a\x07", "U+0007"},
        {"Spead", "1", "did you mean Speed?"},
        {"Part[0].Label", "a", "has 0 items"},
        {"Main", "a", "Main.NAME"},
    };
    for (int i = 0; i < EGGS_COUNT(cases); i++) {
        assert_contains(after_setting(cases[i][0], cases[i][1]), cases[i][2]);
    }
}

TEST(values_are_got_and_set_by_name) {
    Everything record;
    eggs_record_init(table, &record);
    EggsValue two = {EGGS_KIND_INT, .as.integer = 2};
    EggsValue value;
    assert_true(eggs_record_set(table, &record, "Speed", two, NULL));
    assert_true(eggs_record_set(table, &record, "Part", two, NULL));
    assert_true(eggs_record_set(table, &record, "part[1].count", two, NULL));
    assert_false(eggs_record_set(table, &record, "Title", two, NULL));
    assert_false(eggs_record_set(table, &record, "Speed",
                                 (EggsValue){EGGS_KIND_FLOAT, .as.number = NAN}, NULL));
    assert_near(record.speed, 2, 0);
    assert_int_equal(record.parts.items[0].count, 1);
    assert_int_equal(record.parts.items[1].count, 2);
    assert_true(eggs_record_get(table, &record, "Title", &value, NULL));
    assert_true(eggs_record_set(table, &record, "Title", value, NULL));
    assert_string_equal(record.title, "Untitled");
    eggs_record_free(table, &record);
}

TEST(a_copy_is_deep_and_any_change_shows_in_equality_and_the_hash) {
    const char *const changes[][2] = {
        {"On", "no"},          {"Lives", "4"},         {"Seed", "4294967296"},
        {"Speed", "1"},        {"Turn", "1"},          {"Size", "1 2"},
        {"Place", "0 0 1"},    {"Margins", "0 0 0 1"}, {"Facing", "0 1 0"},
        {"Tint", "1 1 1 0"},   {"Quality", "low"},     {"Title", "b"},
        {"Main.Point", "0 0"}, {"Part[0].Label", "b"}};
    Everything original;
    eggs_record_init(table, &original);
    eggs_list_insert(&part_table, &original.parts, 0);
    uint64_t hash = eggs_record_hash(EGGS_HASH_START, table, &original);
    for (int i = 0; i < EGGS_COUNT(changes); i++) {
        Everything copy;
        eggs_record_copy(table, &copy, &original);
        assert_true(eggs_record_equal(table, &copy, &original));
        assert_int_equal(eggs_record_hash(EGGS_HASH_START, table, &copy), hash);
        assert_true(eggs_record_set_text(table, &copy, changes[i][0], changes[i][1], NULL));
        assert_false(eggs_record_equal(table, &copy, &original));
        assert_int_not_equal(eggs_record_hash(EGGS_HASH_START, table, &copy), hash);
        eggs_record_free(table, &copy);
    }
    eggs_record_free(table, &original);
}

static float any_float(EggsRandom *random) {
    float value = NAN;
    while (!isfinite(value)) {
        uint32_t bits = (uint32_t)eggs_random_bits(random);
        memcpy(&value, &bits, sizeof value);
    }
    return value;
}

TEST(any_numbers_come_back_exactly) {
    EggsRandom random = eggs_random_seed(4, 0);
    Everything saved;
    Everything loaded = {0};
    eggs_record_init(table, &saved);
    for (int i = 0; i < 3000; i++) {
        saved.speed = any_float(&random);
        saved.turn = i % 2 ? any_float(&random) / 1000 : eggs_random_float(&random, -7, 7);
        saved.seed = eggs_random_bits(&random);
        float turn[4];
        for (int axis = 0; axis < 4; axis++) {
            turn[axis] = eggs_random_float(&random, -1, 1);
        }
        EggsValue facing = {EGGS_KIND_ROTATION,
                            .as.rotation = {turn[0], turn[1], turn[2], turn[3]}};
        assert_true(eggs_record_set(table, &saved, "Facing", facing, NULL));
        const char *text = eggs_data_write(table, &saved, test_arena(), NULL);
        assert_true(eggs_data_read(table, "a.xml", text, strlen(text), &loaded, NULL, NULL));
        assert_true(saved.speed == loaded.speed && saved.turn == loaded.turn);
        assert_true(eggs_record_equal(table, &saved, &loaded));
    }
    eggs_record_free(table, &saved);
    eggs_record_free(table, &loaded);
}

TEST(degrees_turn_about_z_then_x_then_y) {
    Everything record;
    eggs_record_init(table, &record);
    assert_true(eggs_record_set_text(table, &record, "Facing", "90 90 90", NULL));
    /* Z takes X to Y, X takes that to Z, and Y takes that back to X. */
    assert_near(eggs_quat_rotate(record.facing, eggs_vec3(1, 0, 0)).x, 1, 1e-6);
    assert_near(eggs_quat_rotate(record.facing, eggs_vec3(0, 1, 0)).z, 1, 1e-6);
    eggs_record_free(table, &record);
}

TEST(unsound_tables_are_refused) {
    const struct {
        EggsProperty property;
        const char *cause;
    } cases[] = {
        {{EGGS_PROPERTY(Everything, on, FLOAT), "On"}, "does not have the type"},
        {{EGGS_PROPERTY(Everything, lives, INT), "Lives", "x"}, "its default"},
        {{EGGS_PROPERTY(Everything, lives, INT), "Lives", .low = 1, .high = 2}, "from 1 to 2"},
        {{EGGS_PROPERTY(Everything, lives, CHOICE), "Lives"}, ".choices"},
        {{EGGS_PROPERTY(Everything, parts, LIST), "Part"}, ".table"},
        {{EGGS_PROPERTY(Everything, lives, INT), "Two words"}, "letters"},
    };
    for (int i = 0; i < EGGS_COUNT(cases); i++) {
        EggsError error;
        assert_false(
            eggs_table_check(&(EggsTable){sizeof(Everything), &cases[i].property, 1}, &error));
        assert_contains(error.cause, cases[i].cause);
    }
}
