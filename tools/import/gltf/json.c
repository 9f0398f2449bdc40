/* Taking values from the JSON without trusting it. */
#include "gltf/gltf.h"

#include <float.h>
#include <stdarg.h>
#include <stdio.h>

bool eggs_gltf_fail(EggsGltf *gltf, const char *format, ...) {
    char cause[sizeof gltf->draft->error->cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return eggs_draft_fail(gltf->draft, EGGS_ERROR_SYNTAX, "%s", cause);
}

int eggs_gltf_count(const EggsGltf *gltf, const char *array) {
    return (int)json_array_size(json_object_get(gltf->root, array));
}

static size_t size_of(const json_t *value) {
    double number = json_number_value(value);
    bool whole = json_is_number(value) && number >= 0 && number == floor(number);
    return whole && number < INT32_MAX ? (size_t)number : INT32_MAX;
}

json_t *eggs_gltf_item(EggsGltf *gltf, const char *array, const json_t *reference, int *index) {
    *index = (int)size_of(reference);
    json_t *item = json_array_get(json_object_get(gltf->root, array), (size_t)*index);
    if (json_is_object(item)) {
        return item;
    }
    if (*index == INT32_MAX) {
        eggs_gltf_fail(gltf, "a reference to one of its %s is missing, or is not an index", array);
    } else {
        eggs_gltf_fail(gltf, "it refers to %s[%d], which does not exist", array, *index);
    }
    return NULL;
}

static float float_of(const json_t *value, float fallback) {
    double number = json_number_value(value);
    if (!json_is_number(value)) {
        return fallback;
    }
    return fabs(number) <= FLT_MAX ? (float)number : INFINITY;
}

float eggs_gltf_number(const json_t *object, const char *key, float fallback) {
    return float_of(json_object_get(object, key), fallback);
}

void eggs_gltf_numbers(const json_t *object, const char *key, float *values, int count) {
    const json_t *array = json_object_get(object, key);
    for (int i = 0; i < count; i++) {
        values[i] = float_of(json_array_get(array, (size_t)i), values[i]);
    }
}

const char *eggs_gltf_text(const json_t *object, const char *key, const char *fallback) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : fallback;
}

json_t *eggs_gltf_extension(const json_t *object, const char *name) {
    return json_object_get(json_object_get(object, "extensions"), name);
}

size_t eggs_gltf_size(const json_t *object, const char *key, size_t fallback) {
    const json_t *value = json_object_get(object, key);
    return value && !json_is_null(value) ? size_of(value) : fallback;
}
