/* The container, the version and the extensions. */
#include "gltf/gltf.h"

#include "model/steps.h"
#include "model/text.h"

enum { GLB_HEADER_BYTES = 12, CHUNK_HEADER_BYTES = 8 };

static const char *const read_extensions[] = {
    "EXT_meshopt_compression",    "EXT_texture_webp",
    "KHR_draco_mesh_compression", "KHR_materials_emissive_strength",
    "KHR_materials_unlit",        "KHR_materials_pbrSpecularGlossiness",
    "KHR_mesh_quantization",      "KHR_texture_transform",
};

/* A file may require these, and is still the same model without them. */
static const char *const passed_extensions[] = {
    "KHR_lights_punctual",       "KHR_materials_anisotropy", "KHR_materials_clearcoat",
    "KHR_materials_ior",         "KHR_materials_sheen",      "KHR_materials_specular",
    "KHR_materials_iridescence", "KHR_materials_variants",   "KHR_materials_transmission",
    "KHR_materials_volume",
};

static bool is_among(const char *name, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

static bool check_extensions(EggsGltf *gltf, const char *key, bool required) {
    const json_t *names = json_object_get(gltf->root, key);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (!name || is_among(name, read_extensions, EGGS_COUNT(read_extensions))) {
            continue;
        }
        if (required && !is_among(name, passed_extensions, EGGS_COUNT(passed_extensions))) {
            return eggs_draft_fail(gltf->draft, EGGS_ERROR_UNSUPPORTED,
                                   "it requires the extension %s, which EGGS does not read", name);
        }
        eggs_import_warn(gltf->draft->job, NULL, 0, "left out: the extension %s", name);
    }
    return true;
}

static bool check_version(EggsGltf *gltf) {
    const json_t *asset = json_object_get(gltf->root, "asset");
    const char *version = eggs_gltf_text(asset, "version", NULL);
    if (!version) {
        return eggs_gltf_fail(gltf, "not a glTF file: it has no asset.version");
    }
    const char *least = eggs_gltf_text(asset, "minVersion", "2.0");
    bool readable = version[0] == '2' && (version[1] == '.' || version[1] == '\0');
    if (!readable || strcmp(least, "2.0") > 0) {
        return eggs_draft_fail(gltf->draft, EGGS_ERROR_VERSION,
                               "it is glTF version %s, and EGGS reads 2.0",
                               readable ? least : version);
    }
    return true;
}

static uint32_t word_at(const char *bytes) {
    uint32_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static bool split_glb(EggsGltf *gltf, const char *bytes, size_t size, EggsGltfBytes *json) {
    if (size < GLB_HEADER_BYTES || word_at(bytes + 8) > size) {
        return eggs_gltf_fail(gltf, "the file is cut off, after %zu bytes", size);
    }
    if (word_at(bytes + 4) != 2) {
        return eggs_draft_fail(gltf->draft, EGGS_ERROR_VERSION,
                               "it is GLB version %u, and EGGS reads 2", word_at(bytes + 4));
    }
    size = word_at(bytes + 8);
    *json = (EggsGltfBytes){0};
    for (size_t at = GLB_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= size;) {
        const char *type = bytes + at + 4;
        EggsGltfBytes chunk = {(const uint8_t *)type + 4, word_at(bytes + at)};
        at += CHUNK_HEADER_BYTES + chunk.size;
        if (at > size) {
            return eggs_gltf_fail(gltf, "one of its chunks runs past the end of the file");
        }
        if (memcmp(type, "JSON", 4) == 0 && !json->bytes) {
            *json = chunk;
        } else if (memcmp(type, "BIN", 4) == 0 && !gltf->binary_chunk.bytes) {
            gltf->binary_chunk = chunk;
        }
    }
    return json->bytes || eggs_gltf_fail(gltf, "it has no JSON chunk");
}

static bool parse(EggsGltf *gltf, const char *bytes, size_t size) {
    EggsGltfBytes json = {(const uint8_t *)bytes, size};
    bool binary = size >= 4 && memcmp(bytes, "glTF", 4) == 0;
    if (binary && !split_glb(gltf, bytes, size, &json)) {
        return false;
    }
    EggsBuffer text = {0};
    eggs_import_plain_text((const char *)json.bytes, json.size, &text);
    json_error_t problem;
    /* As text it ends at its first zero, with which some exporters pad the chunk. */
    gltf->root = json_loads(text.bytes, JSON_DECODE_INT_AS_REAL, &problem);
    eggs_buffer_free(&text);
    return gltf->root ||
           eggs_error_set(gltf->draft->error, EGGS_ERROR_SYNTAX, gltf->draft->job->source,
                          binary || problem.line < 0 ? 0 : problem.line,
                          "its JSON is malformed: %s", problem.text);
}

static void make_room(EggsGltf *gltf) {
    EggsDraft *draft = gltf->draft;
    gltf->buffers = EGGS_DRAFT_NEW(draft, EggsGltfBytes, eggs_gltf_count(gltf, "buffers"));
    gltf->views = EGGS_DRAFT_NEW(draft, EggsGltfBytes, eggs_gltf_count(gltf, "bufferViews"));
    gltf->times = EGGS_DRAFT_NEW(draft, EggsGltfFloats, eggs_gltf_count(gltf, "accessors"));
    gltf->images = EGGS_DRAFT_NEW(draft, EggsGltfImage, eggs_gltf_count(gltf, "images"));
    gltf->materials =
        EGGS_DRAFT_NEW(draft, EggsGltfMaterial, eggs_gltf_count(gltf, "materials") + 1);
    gltf->meshes = EGGS_DRAFT_NEW(draft, EggsGltfMesh, eggs_gltf_count(gltf, "meshes") * 2);
    gltf->nodes = EGGS_DRAFT_NEW(draft, int, eggs_gltf_count(gltf, "nodes"));
    gltf->skins = EGGS_DRAFT_NEW(draft, int, eggs_gltf_count(gltf, "skins"));
}

bool eggs_draft_read_gltf(EggsDraft *draft, const char *bytes, size_t size) {
    EggsGltf gltf = {.draft = draft};
    bool read = parse(&gltf, bytes, size) && check_version(&gltf) &&
                check_extensions(&gltf, "extensionsRequired", true) &&
                check_extensions(&gltf, "extensionsUsed", false);
    if (read) {
        make_room(&gltf);
        read = eggs_gltf_read_nodes(&gltf) && eggs_gltf_read_clips(&gltf);
    }
    if (read && eggs_gltf_count(&gltf, "cameras") > 0) {
        eggs_import_warn(draft->job, NULL, 0, "left out: cameras");
    }
    if (read && draft->parts.count == 0 && draft->clips.count == 0) {
        eggs_import_warn(draft->job, NULL, 0, "its scene has no triangles");
    }
    json_decref(gltf.root);
    return read;
}
