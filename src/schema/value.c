/* Values in records, and their checks. */
#include "schema/value.h"

#include "core/number.h"
#include "core/text.h"
#include "eggs/schema/data.h"

#include <string.h>

EggsValue eggs_value_load(const EggsProperty *property, const void *record) {
    EggsValue value = {.kind = property->kind};
    memcpy(&value.as, eggs_member(property, record), eggs_kind_size(property->kind));
    if (eggs_kind_is_text(value.kind) && !value.as.text) {
        value.as.text = "";
    }
    return value;
}

void eggs_value_store(const EggsProperty *property, void *record, EggsValue value) {
    if (eggs_kind_is_text(property->kind)) {
        eggs_record_assign_text(eggs_member(property, record), value.as.text);
    } else {
        memcpy(eggs_member(property, record), &value.as, eggs_kind_size(property->kind));
    }
}

EggsValue eggs_value_default(const EggsProperty *property) {
    EggsValue value = {.kind = property->kind};
    if (property->initial && property->initial[0] &&
        eggs_value_parse(property, property->initial, &value, NULL)) {
        return value;
    }
    value = (EggsValue){.kind = property->kind};
    if (eggs_kind_is_text(value.kind)) {
        value.as.text = "";
    } else if (value.kind == EGGS_KIND_ROTATION) {
        value.as.rotation = eggs_quat_identity();
    }
    return value;
}

bool eggs_value_equal(EggsValue a, EggsValue b) {
    if (eggs_kind_is_text(a.kind)) {
        return strcmp(a.as.text, b.as.text) == 0;
    }
    int count = eggs_kind_floats(a.kind);
    if (count == 0) {
        return memcmp(&a.as, &b.as, eggs_kind_size(a.kind)) == 0;
    }
    float first[4];
    float second[4];
    memcpy(first, &a.as, sizeof first);
    memcpy(second, &b.as, sizeof second);
    for (int i = 0; i < count; i++) {
        if (first[i] != second[i]) {
            return false;
        }
    }
    return true;
}

const char *eggs_choice_word(const char *choices, int index, size_t *length) {
    const char *word = index < 0 ? NULL : choices;
    for (int i = 0; i < index && word; i++) {
        word = strchr(word, '|');
        word = word ? word + 1 : NULL;
    }
    *length = word ? strcspn(word, "|") : 0;
    return word;
}

static bool refuse_range(double low, double high, const char *hint, EggsError *error) {
    EggsNumberText least = eggs_number_double_text(isinf(low) ? 0 : low);
    EggsNumberText most = eggs_number_double_text(isinf(high) ? 0 : high);
    if (isinf(low) || isinf(high)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "out of range: it must be at %s %s",
                              isinf(low) ? "most" : "least", isinf(low) ? most.text : least.text);
    }
    return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                          "out of range: it must be from %s to %s%s", least.text, most.text, hint);
}

static bool has_range(const EggsProperty *property) {
    return property->low != 0 || property->high != 0;
}

static bool check_float(const EggsProperty *property, float number, EggsError *error) {
    if (!isfinite(number)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "%s is not a finite number",
                              isnan(number) ? "NaN" : "infinity");
    }
    if (property->kind == EGGS_KIND_ANGLE && !isfinite(number / EGGS_DEGREES * 2)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "too large an angle");
    }
    if (!has_range(property)) {
        bool fits = property->kind != EGGS_KIND_COLOR || (number >= 0 && number <= 1);
        return fits || refuse_range(0, 1, number > 1 ? " (divide 0 to 255 by 255)" : "", error);
    }
    bool angle = property->kind == EGGS_KIND_ANGLE;
    float low = angle ? eggs_radians_from_degrees(property->low) : (float)property->low;
    float high = angle ? eggs_radians_from_degrees(property->high) : (float)property->high;
    return (number >= low && number <= high) ||
           refuse_range(property->low, property->high, angle ? " degrees" : "", error);
}

static bool check_floats(const EggsProperty *property, EggsValue *value, EggsError *error) {
    float numbers[4];
    memcpy(numbers, &value->as, sizeof numbers);
    for (int i = 0; i < eggs_kind_floats(property->kind); i++) {
        numbers[i] += 0.0f; /* -0 becomes 0 */
        if (!check_float(property, numbers[i], error)) {
            return false;
        }
    }
    memcpy(&value->as, numbers, eggs_kind_size(property->kind));
    return true;
}

/* Whether XML can hold it. */
static bool check_text(const char *text, EggsError *error) {
    size_t size = strlen(text);
    if (size > (size_t)EGGS_XML_MAX_VALUE_BYTES) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "past the limit of %d bytes in a value", EGGS_XML_MAX_VALUE_BYTES);
    }
    for (size_t i = 0; i < size;) {
        uint32_t character = (unsigned char)text[i];
        size_t length = character < 0x80 ? 1 : eggs_text_decode(text + i, size - i, &character);
        if (character == EGGS_REPLACEMENT_CHARACTER && strncmp(text + i, "\xef\xbf\xbd", 3) != 0) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "the text is not UTF-8");
        }
        if ((character < ' ' && !strchr("\t\n\r", text[i])) || character == 0xfffe ||
            character == 0xffff) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                                  "a file cannot hold the control character U+%04X", character);
        }
        i += length;
    }
    return true;
}

bool eggs_value_check(const EggsProperty *property, EggsValue *value, EggsError *error) {
    size_t length = 0;
    switch (property->kind) {
    case EGGS_KIND_INT:
        return !has_range(property) ||
               (value->as.integer >= property->low && value->as.integer <= property->high) ||
               refuse_range(property->low, property->high, "", error);
    case EGGS_KIND_CHOICE:
        return eggs_choice_word(property->choices, value->as.integer, &length) ||
               eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "%d is not the place of one of %s",
                              value->as.integer, property->choices);
    case EGGS_KIND_ROTATION:
        return eggs_rotation_check(&value->as.rotation, error);
    case EGGS_KIND_TEXT:
    case EGGS_KIND_ASSET:
    case EGGS_KIND_NODE:
        value->as.text = value->as.text ? value->as.text : "";
        return check_text(value->as.text, error);
    default:
        return check_floats(property, value, error);
    }
}
