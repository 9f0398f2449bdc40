/* Values as text. */
#include "schema/value.h"

#include "core/number.h"
#include "core/text.h"
#include "schema/numbers.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

enum { COLOR_CHANNEL_MAX = 255 };

static bool is_word(const char *text, const char *word, size_t length) {
    text += eggs_numbers_space(text);
    for (size_t i = 0; i < length; i++) {
        if (eggs_text_lower(text[i]) != eggs_text_lower(word[i])) {
            return false;
        }
    }
    return !text[length + eggs_numbers_space(text + length)];
}

static int find_choice(const char *choices, const char *text) {
    for (int index = 0;; index++) {
        size_t length = strcspn(choices, "|");
        if (is_word(text, choices, length)) {
            return index;
        }
        if (!choices[length]) {
            return -1;
        }
        choices += length + 1;
    }
}

static bool parse_bool(const char *text, bool *value, EggsError *error) {
    int index = find_choice("false|true|no|yes|off|on|0|1", text);
    *value = index % 2 == 1;
    return index >= 0 || eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "expected true or false");
}

static bool parse_choice(const char *choices, const char *text, int *value, EggsError *error) {
    *value = find_choice(choices, text);
    return *value >= 0 ||
           eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "expected one of %s", choices);
}

static bool parse_int(const char *text, int *value, EggsError *error) {
    EggsNumbers numbers;
    if (!eggs_numbers_read(text, 1, 1, &numbers, error)) {
        return false;
    }
    double number = numbers.exact[0];
    if (number != floor(number)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "expected a whole number%s",
                              strchr(text, ',') ? ", but found a decimal comma" : "");
    }
    if (number < INT_MIN || number > INT_MAX) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "out of range: it must be from %d to %d", INT_MIN, INT_MAX);
    }
    *value = (int)number;
    return true;
}

static bool parse_seed(const char *text, uint64_t *value, EggsError *error) {
    text += eggs_numbers_space(text);
    size_t length = strspn(text, "0123456789");
    bool fits = length > 0 && !text[length + eggs_numbers_space(text + length)];
    *value = 0;
    for (size_t i = 0; i < length && fits; i++) {
        uint64_t digit = (uint64_t)(text[i] - '0');
        fits = *value <= (UINT64_MAX - digit) / 10;
        *value = fits ? *value * 10 + digit : 0;
    }
    return fits || eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                                  "expected a whole number from 0 to %" PRIu64, UINT64_MAX);
}

static int hex_digit(char digit) {
    return digit <= '9' ? digit - '0' : eggs_text_lower(digit) - 'a' + 10;
}

static bool parse_hex_color(const char *digits, EggsColor *color, EggsError *error) {
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if ((length != 6 && length != 8) || digits[length + eggs_numbers_space(digits + length)]) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "expected #rrggbb or #rrggbbaa");
    }
    float channels[4] = {0, 0, 0, 1};
    for (size_t i = 0; i < length; i += 2) {
        int level = hex_digit(digits[i]) * 16 + hex_digit(digits[i + 1]);
        channels[i / 2] = (float)level / COLOR_CHANNEL_MAX;
    }
    *color = eggs_color(channels[0], channels[1], channels[2], channels[3]);
    return true;
}

static bool parse_floats(const char *text, EggsValue *value, EggsError *error) {
    bool color = value->kind == EGGS_KIND_COLOR;
    const char *start = text + eggs_numbers_space(text);
    if (color && *start == '#') {
        return parse_hex_color(start + 1, &value->as.color, error);
    }
    int count = eggs_kind_floats(value->kind);
    EggsNumbers numbers;
    if (!eggs_numbers_read(text, color ? 3 : count, count, &numbers, error)) {
        return false;
    }
    if (color && numbers.count == 3) {
        numbers.values[3] = 1;
    }
    if (value->kind == EGGS_KIND_ANGLE) {
        numbers.values[0] = eggs_radians_from_degrees(numbers.exact[0]);
    }
    memcpy(&value->as, numbers.values, eggs_kind_size(value->kind));
    return true;
}

static bool parse_unchecked(const EggsProperty *property, const char *text, EggsValue *value,
                            EggsError *error) {
    switch (property->kind) {
    case EGGS_KIND_BOOL:
        return parse_bool(text, &value->as.boolean, error);
    case EGGS_KIND_INT:
        return parse_int(text, &value->as.integer, error);
    case EGGS_KIND_SEED:
        return parse_seed(text, &value->as.seed, error);
    case EGGS_KIND_CHOICE:
        return parse_choice(property->choices, text, &value->as.integer, error);
    case EGGS_KIND_ROTATION:
        return eggs_rotation_parse(text, &value->as.rotation, error);
    case EGGS_KIND_TEXT:
    case EGGS_KIND_ASSET:
    case EGGS_KIND_NODE:
        value->as.text = text;
        return true;
    default:
        return parse_floats(text, value, error);
    }
}

bool eggs_value_parse(const EggsProperty *property, const char *text, EggsValue *value,
                      EggsError *error) {
    *value = (EggsValue){.kind = property->kind};
    if (!parse_unchecked(property, text, value, error)) {
        return false;
    }
    if (eggs_value_check(property, value, error)) {
        return true;
    }
    if (error && property->kind == EGGS_KIND_COLOR && strchr(text, ',') && !strchr(text, '.')) {
        eggs_error_set(error, error->code, NULL, 0, "%s; write a decimal comma as a point",
                       error->cause);
    }
    return false;
}

void eggs_floats_format(const float *values, int count, EggsBuffer *text) {
    for (int i = 0; i < count; i++) {
        eggs_buffer_append_text(text, i > 0 ? " " : "");
        eggs_buffer_append_text(text, eggs_number_float_text(values[i] + 0.0f).text);
    }
}

static void format_floats(EggsValue value, EggsBuffer *text) {
    float values[4];
    memcpy(values, &value.as, sizeof values);
    bool opaque = value.kind == EGGS_KIND_COLOR && value.as.color.a == 1;
    eggs_floats_format(values, opaque ? 3 : eggs_kind_floats(value.kind), text);
}

static void format_choice(const char *choices, int index, EggsBuffer *text) {
    size_t length = 0;
    const char *word = eggs_choice_word(choices, index, &length);
    eggs_buffer_append(text, word ? word : "", length);
}

void eggs_value_format(const EggsProperty *property, EggsValue value, const char *spelling,
                       EggsBuffer *text) {
    switch (property->kind) {
    case EGGS_KIND_BOOL:
        eggs_buffer_append_text(text, value.as.boolean ? "true" : "false");
        break;
    case EGGS_KIND_INT:
        eggs_buffer_format(text, "%d", value.as.integer);
        break;
    case EGGS_KIND_SEED:
        eggs_buffer_format(text, "%" PRIu64, value.as.seed);
        break;
    case EGGS_KIND_CHOICE:
        format_choice(property->choices, value.as.integer, text);
        break;
    case EGGS_KIND_ANGLE:
        eggs_angle_format(value.as.number, spelling, text);
        break;
    case EGGS_KIND_ROTATION:
        eggs_rotation_format(value.as.rotation, spelling, text);
        break;
    case EGGS_KIND_TEXT:
    case EGGS_KIND_ASSET:
    case EGGS_KIND_NODE:
        eggs_buffer_append_text(text, value.as.text);
        break;
    default:
        format_floats(value, text);
    }
}
