/* Accessors: typed, strided, perhaps quantised and perhaps sparse runs of numbers. */
#include "gltf/gltf.h"

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, INT, UNSIGNED_INT, FLOAT };

/* An accessor with no view costs the file nothing, so its size has a limit of its own. */
enum { MOST_NUMBERS_WITHOUT_VIEW = 1 << 24 };

/* Where some elements lie, and how each of their numbers is stored. */
typedef struct Run {
    const uint8_t *bytes;
    size_t count, stride, width;
    size_t type;
    bool normalized;
} Run;

typedef struct Output {
    void *numbers;
    bool whole; /* uint32_t in place of float */
    size_t count;
} Output;

static size_t size_of_type(size_t type) {
    static const size_t sizes[] = {1, 1, 2, 2, 4, 4, 4};
    return type >= BYTE && type <= FLOAT ? sizes[type - BYTE] : 0;
}

int eggs_gltf_width(const json_t *accessor) {
    static const struct {
        const char *name;
        int width;
    } types[] = {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    for (int i = 0; i < EGGS_COUNT(types); i++) {
        if (strcmp(eggs_gltf_text(accessor, "type", ""), types[i].name) == 0) {
            return types[i].width;
        }
    }
    return 0;
}

static uint32_t bits_at(const Run *run, size_t element, size_t component) {
    size_t size = size_of_type(run->type);
    uint32_t bits = 0;
    memcpy(&bits, run->bytes + element * run->stride + component * size, size);
    return bits;
}

static float float_of(const Run *run, uint32_t bits) {
    static const float largest[] = {INT8_MAX, UINT8_MAX, INT16_MAX, UINT16_MAX, 0x1p31f, 0x1p32f};
    float value = 0;
    if (run->type == FLOAT) {
        memcpy(&value, &bits, sizeof value);
        return value;
    }
    value = run->type == BYTE    ? (float)(int8_t)bits
            : run->type == SHORT ? (float)(int16_t)bits
            : run->type == INT   ? (float)(int32_t)bits
                                 : (float)bits;
    return run->normalized ? eggs_max(value / largest[run->type - BYTE], -1) : value;
}

static void copy_element(const Run *run, size_t from, const Output *output, size_t to) {
    for (size_t i = 0; i < run->width; i++) {
        uint32_t bits = bits_at(run, from, i);
        if (output->whole) {
            ((uint32_t *)output->numbers)[to * run->width + i] = bits;
        } else {
            ((float *)output->numbers)[to * run->width + i] = float_of(run, bits);
        }
    }
}

/* `holder` names a view and an offset. Fills in the run's bytes and stride. */
static bool locate(EggsGltf *gltf, const json_t *holder, int accessor, Run *run) {
    const json_t *reference = json_object_get(holder, "bufferView");
    EggsGltfBytes view;
    if (!eggs_gltf_view(gltf, reference, &view)) {
        return false;
    }
    int index = 0;
    size_t element_size = size_of_type(run->type) * run->width;
    size_t stride =
        eggs_gltf_size(eggs_gltf_item(gltf, "bufferViews", reference, &index), "byteStride", 0);
    run->stride = stride > 0 ? stride : element_size;
    size_t offset = eggs_gltf_size(holder, "byteOffset", 0);
    size_t size = run->count > 0 ? (run->count - 1) * run->stride + element_size : 0;
    if (element_size == 0 || run->stride < element_size || offset + size > view.size) {
        return eggs_gltf_fail(gltf, "accessors[%d] does not fit in bufferViews[%d]", accessor,
                              index);
    }
    run->bytes = view.bytes + offset;
    return true;
}

static bool apply_sparse(EggsGltf *gltf, const json_t *sparse, int accessor, Run values,
                         const Output *output) {
    const json_t *holder = json_object_get(sparse, "indices");
    values.count = eggs_gltf_size(sparse, "count", 0);
    Run places = {
        .count = values.count, .width = 1, .type = eggs_gltf_size(holder, "componentType", 0)};
    if (!locate(gltf, holder, accessor, &places) ||
        !locate(gltf, json_object_get(sparse, "values"), accessor, &values)) {
        return false;
    }
    for (size_t i = 0; i < values.count; i++) {
        uint32_t place = bits_at(&places, i, 0);
        if (place >= output->count) {
            return eggs_gltf_fail(gltf, "accessors[%d] replaces element %u, but has only %zu",
                                  accessor, place, output->count);
        }
        copy_element(&values, i, output, place);
    }
    return true;
}

static bool read_accessor(EggsGltf *gltf, const json_t *reference, Output *output, int *width) {
    int index = 0;
    const json_t *accessor = eggs_gltf_item(gltf, "accessors", reference, &index);
    if (!accessor) {
        return false;
    }
    *width = eggs_gltf_width(accessor);
    Run run = {.count = eggs_gltf_size(accessor, "count", 0),
               .width = (size_t)*width,
               .type = eggs_gltf_size(accessor, "componentType", 0),
               .normalized = json_is_true(json_object_get(accessor, "normalized"))};
    if (size_of_type(run.type) == 0 || run.width == 0 ||
        (output->whole && (run.type == FLOAT || run.width != 1))) {
        return eggs_gltf_fail(gltf, "accessors[%d] has a type that does not fit its use", index);
    }
    bool has_view = json_object_get(accessor, "bufferView") != NULL;
    if (!has_view && run.count * run.width > MOST_NUMBERS_WITHOUT_VIEW) {
        return eggs_draft_fail(gltf->draft, EGGS_ERROR_LIMIT,
                               "accessors[%d] has no view, and is past the limit of %d numbers",
                               index, MOST_NUMBERS_WITHOUT_VIEW);
    }
    if (has_view && !locate(gltf, accessor, index, &run)) {
        return false;
    }
    output->count = run.count;
    output->numbers = EGGS_DRAFT_NEW(gltf->draft, float, (run.count * run.width));
    for (size_t i = 0; has_view && i < run.count; i++) {
        copy_element(&run, i, output, i);
    }
    const json_t *sparse = json_object_get(accessor, "sparse");
    return !sparse || apply_sparse(gltf, sparse, index, run, output);
}

bool eggs_gltf_floats(EggsGltf *gltf, const json_t *reference, EggsGltfFloats *floats) {
    Output output = {0};
    int width = 0;
    bool read = read_accessor(gltf, reference, &output, &width);
    *floats = (EggsGltfFloats){(int)output.count, width, output.numbers};
    return read;
}

bool eggs_gltf_indices(EggsGltf *gltf, const json_t *reference, uint32_t **indices, int *count) {
    Output output = {.whole = true};
    int width = 0;
    bool read = read_accessor(gltf, reference, &output, &width);
    *indices = output.numbers;
    *count = (int)output.count;
    return read;
}
