/* Buffers, and views of them, which meshopt may have compressed. */
#include "gltf/gltf.h"
#include "model/textures.h"

#include <ctype.h>
#include <stdlib.h>

#include <meshoptimizer.h>

/* The codecs cannot shrink anything by more than this. */
enum { MOST_MESHOPT_RATIO = 1024, MOST_MESHOPT_STRIDE = 256 };

const char *eggs_gltf_unescape(EggsGltf *gltf, const char *uri) {
    char *text = eggs_arena_copy_text(gltf->draft->job->arena, uri);
    char *to = text;
    for (; *uri; uri++) {
        if (uri[0] == '%' && isxdigit((uint8_t)uri[1]) && isxdigit((uint8_t)uri[2])) {
            *to++ = (char)strtol((const char[]){uri[1], uri[2], '\0'}, NULL, 16);
            uri += 2;
        } else {
            *to++ = *uri;
        }
    }
    *to = '\0';
    return text;
}

/* Of either alphabet; -1 for anything else. */
static int base64_digit(char letter) {
    if (letter >= 'A' && letter <= 'Z') {
        return letter - 'A';
    }
    if (letter >= 'a' && letter <= 'z') {
        return letter - 'a' + 26;
    }
    if (letter >= '0' && letter <= '9') {
        return letter - '0' + 52;
    }
    return letter == '+' || letter == '-' ? 62 : letter == '/' || letter == '_' ? 63 : -1;
}

static bool is_data(const char *uri) {
    return strncmp(uri, "data:", strlen("data:")) == 0;
}

bool eggs_gltf_decode_data(EggsGltf *gltf, const char *uri, EggsGltfBytes *bytes) {
    static const char mark[] = ";base64,";
    const char *digits = is_data(uri) ? strstr(uri, mark) : NULL;
    if (!digits) {
        return false;
    }
    uint8_t *decoded = EGGS_DRAFT_NEW(gltf->draft, uint8_t, strlen(digits));
    size_t size = 0;
    uint32_t bits = 0;
    int bit_count = 0;
    for (digits += strlen(mark); *digits && *digits != '='; digits++) {
        int digit = base64_digit(*digits);
        if (digit < 0 && !isspace((uint8_t)*digits)) {
            return false;
        }
        if (digit >= 0) {
            bits = (bits & 0xff) << 6 | (uint32_t)digit;
            bit_count += 6;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            decoded[size++] = (uint8_t)(bits >> bit_count);
        }
    }
    *bytes = (EggsGltfBytes){decoded, size};
    return true;
}

static bool read_buffer_file(EggsGltf *gltf, const char *uri, EggsGltfBytes *bytes) {
    EggsDraft *draft = gltf->draft;
    EggsPath path;
    const char *reference = eggs_gltf_unescape(gltf, uri);
    if (!eggs_draft_find_file(draft, reference, false, &path) &&
        !eggs_draft_find_file(draft, uri, false, &path)) {
        return eggs_draft_fail(draft, EGGS_ERROR_NOT_FOUND, "cannot find its buffer '%s'",
                               reference);
    }
    EggsBuffer file = {0};
    if (!eggs_import_read(draft->job, path.text, &file, draft->error)) {
        return eggs_error_locate(draft->error, draft->job->source, 0);
    }
    uint8_t *kept = EGGS_DRAFT_NEW(draft, uint8_t, file.size + 1);
    *bytes = (EggsGltfBytes){memcpy(kept, file.bytes, file.size), file.size};
    eggs_buffer_free(&file);
    return true;
}

static bool read_buffer(EggsGltf *gltf, const json_t *buffer, int index) {
    EggsGltfBytes *bytes = &gltf->buffers[index];
    const char *uri = eggs_gltf_text(buffer, "uri", NULL);
    if (!uri) {
        *bytes = gltf->binary_chunk;
        return (index == 0 && bytes->bytes) ||
               eggs_gltf_fail(gltf, "buffers[%d] has no data", index);
    }
    if (is_data(uri)) {
        return eggs_gltf_decode_data(gltf, uri, bytes) ||
               eggs_gltf_fail(gltf, "the data of buffers[%d] is not base64", index);
    }
    return read_buffer_file(gltf, uri, bytes);
}

/* `range` is a view, or the extension that has the same members. */
static bool read_range(EggsGltf *gltf, const json_t *range, int view, EggsGltfBytes *bytes) {
    int index = 0;
    const json_t *buffer =
        eggs_gltf_item(gltf, "buffers", json_object_get(range, "buffer"), &index);
    if (!buffer || (!gltf->buffers[index].bytes && !read_buffer(gltf, buffer, index))) {
        return false;
    }
    size_t offset = eggs_gltf_size(range, "byteOffset", 0);
    size_t size = eggs_gltf_size(range, "byteLength", 0);
    if (offset + size > gltf->buffers[index].size) {
        return eggs_gltf_fail(gltf,
                              "bufferViews[%d] ends at byte %zu, but buffers[%d] has only %zu: is "
                              "it cut off?",
                              view, offset + size, index, gltf->buffers[index].size);
    }
    *bytes = (EggsGltfBytes){gltf->buffers[index].bytes + offset, size};
    return true;
}

/* The library asserts on the sizes that these check. */
static bool decode_meshopt(const char *mode, void *output, size_t count, size_t stride,
                           EggsGltfBytes input) {
    if (strcmp(mode, "ATTRIBUTES") == 0 && stride % 4 == 0) {
        return meshopt_decodeVertexBuffer(output, count, stride, input.bytes, input.size) == 0;
    }
    if (stride != 2 && stride != 4) {
        return false;
    }
    if (strcmp(mode, "TRIANGLES") == 0 && count % 3 == 0) {
        return meshopt_decodeIndexBuffer(output, count, stride, input.bytes, input.size) == 0;
    }
    return strcmp(mode, "INDICES") == 0 &&
           meshopt_decodeIndexSequence(output, count, stride, input.bytes, input.size) == 0;
}

static bool unfilter_meshopt(const char *filter, void *output, size_t count, size_t stride) {
    if (strcmp(filter, "OCTAHEDRAL") == 0 && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(output, count, stride);
    } else if (strcmp(filter, "QUATERNION") == 0 && stride == 8) {
        meshopt_decodeFilterQuat(output, count, stride);
    } else if (strcmp(filter, "EXPONENTIAL") == 0 && stride % 4 == 0) {
        meshopt_decodeFilterExp(output, count, stride);
    } else {
        return strcmp(filter, "NONE") == 0;
    }
    return true;
}

static bool read_meshopt(EggsGltf *gltf, const json_t *packed, int view, EggsGltfBytes *bytes) {
    EggsGltfBytes input = {0};
    if (!read_range(gltf, packed, view, &input)) {
        return false;
    }
    size_t count = eggs_gltf_size(packed, "count", 0);
    size_t stride = eggs_gltf_size(packed, "byteStride", 0);
    bool plausible = count > 0 && stride > 0 && stride <= MOST_MESHOPT_STRIDE &&
                     count * stride <= input.size * MOST_MESHOPT_RATIO;
    uint8_t *output = plausible ? EGGS_DRAFT_NEW(gltf->draft, uint8_t, (count * stride)) : NULL;
    if (!output ||
        !decode_meshopt(eggs_gltf_text(packed, "mode", ""), output, count, stride, input) ||
        !unfilter_meshopt(eggs_gltf_text(packed, "filter", "NONE"), output, count, stride)) {
        return eggs_gltf_fail(gltf, "the meshopt data of bufferViews[%d] is damaged", view);
    }
    *bytes = (EggsGltfBytes){output, count * stride};
    return true;
}

bool eggs_gltf_view(EggsGltf *gltf, const json_t *reference, EggsGltfBytes *bytes) {
    int index = 0;
    const json_t *view = eggs_gltf_item(gltf, "bufferViews", reference, &index);
    if (!view) {
        return false;
    }
    EggsGltfBytes *known = &gltf->views[index];
    const json_t *packed = eggs_gltf_extension(view, "EXT_meshopt_compression");
    bool read = known->bytes || (packed ? read_meshopt(gltf, packed, index, known)
                                        : read_range(gltf, view, index, known));
    *bytes = *known;
    return read;
}
