/* Materials. EGGS shades by Blinn-Phong, so metal and roughness become a specular colour and an
 * exponent that look alike. */
#include "gltf/gltf.h"
#include "model/textures.h"

enum { NEAREST = 9728, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

static const float most_shininess = 1024;

typedef struct Reading {
    EggsGltf *gltf;
    EggsGltfMaterial *layout;
    bool has_layout;
    bool failed;
    EggsMaterial material;
    EggsImage maps[EGGS_MAP_ROLES];
} Reading;

static bool read_image(EggsGltf *gltf, const json_t *source, int index, EggsImage *image) {
    const char *uri = eggs_gltf_text(source, "uri", NULL);
    if (uri && strncmp(uri, "data:", strlen("data:")) != 0) {
        const char *reference = eggs_gltf_unescape(gltf, uri);
        EggsPath path;
        bool literal = strcmp(uri, reference) != 0 &&
                       !eggs_draft_find_file(gltf->draft, reference, false, &path) &&
                       eggs_draft_find_file(gltf->draft, uri, false, &path);
        *image = eggs_draft_load_texture(gltf->draft, literal ? uri : reference);
        return true;
    }
    EggsGltfBytes bytes = {0};
    if (uri) {
        eggs_gltf_decode_data(gltf, uri, &bytes);
    } else if (!eggs_gltf_view(gltf, json_object_get(source, "bufferView"), &bytes)) {
        return false;
    }
    const char *name = eggs_arena_format(gltf->draft->job->arena, "images[%d]", index);
    *image = eggs_draft_decode_texture(gltf->draft, name, bytes.bytes, bytes.size);
    return true;
}

static EggsWrap wrap_of(const json_t *sampler, const char *key) {
    size_t mode = eggs_gltf_size(sampler, key, 0);
    return mode == CLAMP_TO_EDGE     ? EGGS_WRAP_CLAMP
           : mode == MIRRORED_REPEAT ? EGGS_WRAP_MIRROR
                                     : EGGS_WRAP_REPEAT;
}

static bool same_layout(const EggsGltfMaterial *a, const EggsGltfMaterial *b) {
    return a->uv_set == b->uv_set && a->uv_rotation == b->uv_rotation &&
           a->uv_offset[0] == b->uv_offset[0] && a->uv_offset[1] == b->uv_offset[1] &&
           a->uv_scale[0] == b->uv_scale[0] && a->uv_scale[1] == b->uv_scale[1];
}

/* A vertex has one pair of coordinates, and a material one sampler: those of its first texture. */
static void read_layout(Reading *reading, const json_t *use, const json_t *texture) {
    const json_t *transform = eggs_gltf_extension(use, "KHR_texture_transform");
    EggsGltfMaterial layout = {
        .uv_set = (int)eggs_gltf_size(transform, "texCoord", eggs_gltf_size(use, "texCoord", 0)),
        .uv_scale = {1, 1},
        .uv_rotation = eggs_gltf_number(transform, "rotation", 0)};
    eggs_gltf_numbers(transform, "offset", layout.uv_offset, 2);
    eggs_gltf_numbers(transform, "scale", layout.uv_scale, 2);
    if (reading->has_layout) {
        if (!same_layout(&layout, reading->layout)) {
            eggs_import_warn(reading->gltf->draft->job, NULL, 0,
                             "material '%s' places its textures in different ways; all follow the "
                             "first",
                             reading->material.name);
        }
        return;
    }
    reading->has_layout = true;
    *reading->layout = layout;
    const json_t *sampler = json_array_get(json_object_get(reading->gltf->root, "samplers"),
                                           eggs_gltf_size(texture, "sampler", INT32_MAX));
    reading->material.wrap_u = wrap_of(sampler, "wrapS");
    reading->material.wrap_v = wrap_of(sampler, "wrapT");
    reading->material.nearest = eggs_gltf_size(sampler, "magFilter", 0) == NEAREST;
}

/* No pixels if the material has no such texture, or it is missing. */
static EggsImage read_texture(Reading *reading, const json_t *holder, const char *key) {
    EggsGltf *gltf = reading->gltf;
    const json_t *use = json_object_get(holder, key);
    if (!json_is_object(use) || reading->failed) {
        return (EggsImage){0};
    }
    int index = 0;
    const json_t *texture = eggs_gltf_item(gltf, "textures", json_object_get(use, "index"), &index);
    const json_t *webp = eggs_gltf_extension(texture, "EXT_texture_webp");
    const json_t *reference = json_object_get(webp ? webp : texture, "source");
    if (texture && !reference) {
        eggs_import_warn(gltf->draft->job, NULL, 0, "textures[%d] has no image", index);
        return (EggsImage){0};
    }
    const json_t *source = texture ? eggs_gltf_item(gltf, "images", reference, &index) : NULL;
    EggsGltfImage *image = source ? &gltf->images[index] : NULL;
    if (!image || (!image->read && !read_image(gltf, source, index, &image->image))) {
        reading->failed = true;
        return (EggsImage){0};
    }
    image->read = true;
    read_layout(reading, use, texture);
    return image->image;
}

static EggsColor read_color(Reading *reading, const json_t *holder, const char *factor_key,
                            const char *texture_key) {
    float factor[4] = {1, 1, 1, 1};
    eggs_gltf_numbers(holder, factor_key, factor, 4);
    reading->material.color = eggs_color_from_linear(factor[0], factor[1], factor[2], factor[3]);
    if (json_is_object(json_object_get(holder, texture_key))) {
        reading->maps[EGGS_MAP_COLOR] = eggs_texture_or_stand_in(
            reading->gltf->draft, read_texture(reading, holder, texture_key));
    }
    return eggs_color(factor[0], factor[1], factor[2], factor[3]);
}

/* The exponent whose highlight is as wide as that of a GGX surface of this roughness. */
static float shininess_of(float roughness) {
    float alpha = eggs_clamp(roughness * roughness, 0.01f, 1);
    return eggs_clamp(2 / (alpha * alpha) - 2, 2, most_shininess);
}

/* A highlight does not dim as it widens in Blinn-Phong, so roughness dims it here. */
static EggsColor specular_of(EggsColor base, float metal, float roughness) {
    float smooth = 1 - roughness;
    float plain = (1 - metal) * (0.02f + 0.5f * smooth * smooth);
    float tinted = metal * (0.1f + 0.9f * smooth);
    return eggs_color_from_linear(plain + tinted * base.r, plain + tinted * base.g,
                                  plain + tinted * base.b, 1);
}

static EggsImage make_specular_map(Reading *reading, EggsImage surface, EggsColor base, float metal,
                                   float roughness) {
    float linear[UINT8_MAX + 1];
    uint8_t gloss[UINT8_MAX + 1];
    for (int i = 0; i <= UINT8_MAX; i++) {
        float value = (float)i / UINT8_MAX;
        linear[i] = eggs_srgb_to_linear(value);
        gloss[i] = (uint8_t)lrintf(logf(shininess_of(roughness * value)) / logf(most_shininess) *
                                   UINT8_MAX);
    }
    EggsImage colors = reading->maps[EGGS_MAP_COLOR];
    EggsImage map;
    uint8_t *pixel = eggs_texture_new_like(reading->gltf->draft, surface, &map);
    for (int y = 0; y < map.height; y++) {
        for (int x = 0; x < map.width; x++, pixel += 4) {
            const uint8_t *texel = eggs_texture_pixel_like(surface, map, x, y);
            EggsColor color = base;
            if (colors.pixels) {
                const uint8_t *tint = eggs_texture_pixel_like(colors, map, x, y);
                color = eggs_color(base.r * linear[tint[0]], base.g * linear[tint[1]],
                                   base.b * linear[tint[2]], 1);
            }
            color =
                specular_of(color, metal * texel[2] / UINT8_MAX, roughness * texel[1] / UINT8_MAX);
            pixel[0] = (uint8_t)lrintf(color.r * UINT8_MAX);
            pixel[1] = (uint8_t)lrintf(color.g * UINT8_MAX);
            pixel[2] = (uint8_t)lrintf(color.b * UINT8_MAX);
            pixel[3] = gloss[texel[1]];
        }
    }
    return map;
}

static void read_metal_and_roughness(Reading *reading, const json_t *holder) {
    EggsMaterial *material = &reading->material;
    EggsColor base = read_color(reading, holder, "baseColorFactor", "baseColorTexture");
    float metal = eggs_clamp(eggs_gltf_number(holder, "metallicFactor", 1), 0, 1);
    float roughness = eggs_clamp(eggs_gltf_number(holder, "roughnessFactor", 1), 0, 1);
    EggsImage surface = read_texture(reading, holder, "metallicRoughnessTexture");
    if (surface.pixels) {
        reading->maps[EGGS_MAP_SPECULAR] =
            make_specular_map(reading, surface, base, metal, roughness);
        material->specular = eggs_color(1, 1, 1, 1);
        material->shininess = most_shininess;
        material->reflection = 0.5f * metal;
        return;
    }
    material->specular = specular_of(base, metal, roughness);
    material->shininess = shininess_of(roughness);
    material->reflection = metal * (1 - roughness);
    /* True metal has no diffuse colour, but would be black wherever there is nothing to reflect. */
    float diffuse = 1 - 0.6f * material->reflection;
    material->color =
        eggs_color_from_linear(base.r * diffuse, base.g * diffuse, base.b * diffuse, base.a);
    EggsImage colors = reading->maps[EGGS_MAP_COLOR];
    if (metal > 0.5f && colors.pixels && !eggs_texture_has_holes(colors)) {
        reading->maps[EGGS_MAP_SPECULAR] = colors;
    }
}

static void read_specular_and_gloss(Reading *reading, const json_t *holder) {
    read_color(reading, holder, "diffuseFactor", "diffuseTexture");
    float factor[3] = {1, 1, 1};
    eggs_gltf_numbers(holder, "specularFactor", factor, 3);
    reading->material.specular = eggs_color_from_linear(factor[0], factor[1], factor[2], 1);
    float gloss = eggs_clamp(eggs_gltf_number(holder, "glossinessFactor", 1), 0, 1);
    reading->material.shininess = shininess_of(1 - gloss);
    reading->maps[EGGS_MAP_SPECULAR] = read_texture(reading, holder, "specularGlossinessTexture");
}

static void read_glow(Reading *reading, const json_t *source) {
    float factor[3] = {0, 0, 0};
    eggs_gltf_numbers(source, "emissiveFactor", factor, 3);
    reading->maps[EGGS_MAP_GLOW] = read_texture(reading, source, "emissiveTexture");
    if (json_object_get(source, "emissiveTexture") && !reading->maps[EGGS_MAP_GLOW].pixels) {
        return;
    }
    /* Older exporters put the strength into the colour. */
    float peak = eggs_clamp(eggs_max(factor[0], eggs_max(factor[1], factor[2])), 1, 1e4f);
    const json_t *strength = eggs_gltf_extension(source, "KHR_materials_emissive_strength");
    reading->material.glow =
        eggs_color_from_linear(factor[0] / peak, factor[1] / peak, factor[2] / peak, 1);
    reading->material.glow_strength =
        eggs_clamp(peak * eggs_gltf_number(strength, "emissiveStrength", 1), 0, 1e4f);
}

static void read_material(Reading *reading, const json_t *source) {
    EggsMaterial *material = &reading->material;
    material->name = eggs_gltf_text(source, "name", "");
    const json_t *glossy = eggs_gltf_extension(source, "KHR_materials_pbrSpecularGlossiness");
    if (glossy) {
        read_specular_and_gloss(reading, glossy);
    } else {
        read_metal_and_roughness(reading, json_object_get(source, "pbrMetallicRoughness"));
    }
    reading->maps[EGGS_MAP_NORMAL] = read_texture(reading, source, "normalTexture");
    read_glow(reading, source);
    if (json_object_get(source, "occlusionTexture")) {
        eggs_import_warn(reading->gltf->draft->job, NULL, 0, "left out: occlusion textures");
    }
    const char *alpha = eggs_gltf_text(source, "alphaMode", "");
    material->alpha_mode = strcmp(alpha, "MASK") == 0    ? EGGS_ALPHA_CUTOUT
                           : strcmp(alpha, "BLEND") == 0 ? EGGS_ALPHA_BLEND
                                                         : EGGS_ALPHA_OPAQUE;
    material->alpha_cutoff = eggs_clamp(eggs_gltf_number(source, "alphaCutoff", 0.5f), 0, 2);
    material->two_sided = json_is_true(json_object_get(source, "doubleSided"));
    material->unlit = eggs_gltf_extension(source, "KHR_materials_unlit") != NULL;
}

const EggsGltfMaterial *eggs_gltf_material(EggsGltf *gltf, const json_t *reference) {
    int index = eggs_gltf_count(gltf, "materials");
    const json_t *source = reference ? eggs_gltf_item(gltf, "materials", reference, &index) : NULL;
    if (reference && !source) {
        return NULL;
    }
    EggsGltfMaterial *known = &gltf->materials[index];
    if (known->read) {
        return known;
    }
    *known = (EggsGltfMaterial){.uv_scale = {1, 1}};
    Reading reading = {.gltf = gltf, .layout = known, .material = eggs_material_defaults()};
    read_material(&reading, source);
    known->index =
        reading.failed ? -1 : eggs_draft_add_material(gltf->draft, reading.material, reading.maps);
    known->read = true;
    return known->index >= 0 ? known : NULL;
}
