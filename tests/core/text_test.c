#include "support/test.h"

#include "core/buffer.h"
#include "core/number.h"
#include "core/text.h"

TEST(numbers_are_short_and_come_back_exactly) {
    assert_string_equal(eggs_number_float_text(0.1f).text, "0.1");
    assert_string_equal(eggs_number_float_text(1e6f).text, "1000000");
    assert_string_equal(eggs_number_fixed_text(1.005, 1).text, "1.0");
    EggsRandom random = eggs_random_seed(1, 0);
    for (int i = 0; i < 20000; i++) {
        uint32_t bits = (uint32_t)eggs_random_bits(&random);
        float value = 0;
        memcpy(&value, &bits, sizeof value);
        float read = 0;
        EggsNumberText text = eggs_number_float_text(value);
        if (isfinite(value)) {
            assert_string_equal(eggs_number_read_float(text.text, &read), "");
            assert_memory_equal(&read, &value, sizeof value);
        }
    }
}

TEST(only_finite_decimals_are_numbers) {
    const char *const wrong[] = {"", "nan", "-inf", "0x10", " 1", "1e99", ".", "+"};
    float value = 0;
    for (int i = 0; i < EGGS_COUNT(wrong); i++) {
        assert_null(eggs_number_read_float(wrong[i], &value));
    }
    int64_t whole = 0;
    assert_null(eggs_number_read_int("99999999999999999999", &whole));
    assert_string_equal(eggs_number_read_float("-.5e1,2", &value), ",2");
    assert_near(value, -5, 0);
}

TEST(utf8_is_decoded_and_bad_bytes_are_marked) {
    const struct {
        const char *text;
        uint32_t character;
        size_t size;
    } cases[] = {{"a", 'a', 1},           {"é", 0xe9, 2},
                 {"€", 0x20ac, 3},        {"🐻", 0x1f43b, 4},
                 {"\xff", 0xfffd, 1},     {"\xe2\x82", 0xfffd, 2},
                 {"\xc0\x80", 0xfffd, 1}, {"\xed\xa0\x80", 0xfffd, 3}};
    for (int i = 0; i < EGGS_COUNT(cases); i++) {
        uint32_t character = 0;
        size_t size = eggs_text_decode(cases[i].text, strlen(cases[i].text), &character);
        assert_int_equal(size, cases[i].size);
        assert_int_equal(character, cases[i].character);
    }
    char shortened[4];
    assert_false(eggs_text_copy(shortened, sizeof shortened, "ab€"));
    assert_string_equal(shortened, "ab");
}

TEST(near_names_are_slips_and_not_guesses) {
    EggsNearName slip = {.wanted = "raduis"};
    EggsNearName other = {.wanted = "Weight"};
    const char *const names[] = {"Color", "Radius", "Intensity"};
    for (int i = 0; i < EGGS_COUNT(names); i++) {
        eggs_near_name_offer(&slip, names[i]);
        eggs_near_name_offer(&other, names[i]);
    }
    assert_string_equal(slip.best, "Radius");
    assert_null(other.best);
}

TEST(json_text_is_escaped) {
    EggsBuffer buffer = {0};
    eggs_buffer_append_json(&buffer, "\"é\\\n\xff%s");
    assert_string_equal(buffer.bytes, "\"\\\"é\\\\\\u000a\\ufffd%s\"");
    eggs_buffer_free(&buffer);
}

TEST(an_error_names_each_place_that_led_to_it) {
    EggsError error;
    char text[100];
    eggs_error_set(&error, EGGS_ERROR_SYNTAX, "chair.obj", 3, "%s", "100%s wrong");
    eggs_error_locate(&error, "room.xml", 7);
    assert_string_equal(eggs_error_text(&error, text, sizeof text),
                        "room.xml:7: chair.obj:3: 100%s wrong");
    assert_int_equal(error.code, EGGS_ERROR_SYNTAX);
}
