/* Materials, and the textures that they name or hold. */
#include "content/resolve.h"
#include "model/textures.h"
#include "via_assimp/reader.h"

#include <stdlib.h>

typedef struct Reading {
    EggsAssimp *reader;
    const struct aiMaterial *source;
    uint32_t used_types; /* a bit for each aiTextureType */
    EggsMaterial material;
    EggsImage maps[EGGS_MAP_ROLES];
} Reading;

static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *reference) {
    if (reference[0] == '*') {
        unsigned long index = strtoul(reference + 1, NULL, 10);
        return index < scene->mNumTextures ? scene->mTextures[index] : NULL;
    }
    const struct aiTexture *same_name = NULL;
    EggsPath wanted = eggs_resolve_slashes(reference);
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        EggsPath path = eggs_resolve_slashes(scene->mTextures[i]->mFilename.data);
        if (strcmp(path.text, wanted.text) == 0) {
            return scene->mTextures[i];
        }
        if (!same_name && strcmp(eggs_path_name(path.text), eggs_path_name(wanted.text)) == 0) {
            same_name = scene->mTextures[i];
        }
    }
    return same_name;
}

/* In these formats Assimp keeps an embedded file as it is, and calls its size its width. */
static EggsImage load(EggsAssimp *reader, const char *reference) {
    const struct aiTexture *embedded = find_embedded(reader->scene, reference);
    if (embedded && embedded->mHeight == 0 && embedded->mWidth > 0) {
        return eggs_draft_decode_texture(reader->draft, reference, embedded->pcData,
                                         embedded->mWidth);
    }
    return eggs_draft_load_texture(reader->draft, reference);
}

static EggsWrap wrap_of(enum aiTextureMapMode mode) {
    return mode == aiTextureMapMode_Clamp    ? EGGS_WRAP_CLAMP
           : mode == aiTextureMapMode_Mirror ? EGGS_WRAP_MIRROR
                                             : EGGS_WRAP_REPEAT;
}

/* Returns whether the material has such a texture; one that is missing has no pixels. */
static bool read_texture(Reading *reading, enum aiTextureType type, EggsImage *image) {
    EggsAssimp *reader = reading->reader;
    struct aiString name;
    enum aiTextureMapMode modes[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    reading->used_types |= 1u << type;
    if (aiGetMaterialTexture(reading->source, type, 0, &name, NULL, NULL, NULL, NULL, modes,
                             NULL) != aiReturn_SUCCESS ||
        !name.data[0]) {
        return false;
    }
    if (type == aiTextureType_DIFFUSE) {
        reading->material.wrap_u = wrap_of(modes[0]);
        reading->material.wrap_v = wrap_of(modes[1]);
    }
    *image = load(reader, name.data);
    return true;
}

static float read_number(const Reading *reading, const char *key, unsigned type, unsigned index,
                         float fallback) {
    float value = fallback;
    aiGetMaterialFloatArray(reading->source, key, type, index, &value, &(unsigned){1});
    return isfinite(value) ? value : fallback;
}

/* Today's modelling tools write colours in linear light. X files come from before that. */
static EggsColor read_color(const Reading *reading, const char *key, unsigned type, unsigned index,
                            EggsColor fallback) {
    struct aiColor4D color;
    if (aiGetMaterialColor(reading->source, key, type, index, &color) != aiReturn_SUCCESS) {
        return fallback;
    }
    if (reading->reader->format == EGGS_ASSIMP_X) {
        return eggs_color(eggs_clamp(color.r, 0, 1), eggs_clamp(color.g, 0, 1),
                          eggs_clamp(color.b, 0, 1), 1);
    }
    return eggs_color_from_linear(color.r, color.g, color.b, 1);
}

/* Assimp gives a mesh with no material a grey one, which would darken its tint and its vertex
 * colours. A file's own material of that name is known by its having another colour. */
static bool is_made_up(const Reading *reading) {
    const char *name = reading->material.name;
    if (reading->reader->format == EGGS_ASSIMP_X) {
        return !name[0];
    }
    const float grey = reading->reader->format == EGGS_ASSIMP_FBX ? 0.8f : 0.6f;
    struct aiColor4D color = {0};
    aiGetMaterialColor(reading->source, AI_MATKEY_COLOR_DIFFUSE, &color);
    return strcmp(name, AI_DEFAULT_MATERIAL_NAME) == 0 && color.r == grey && color.g == grey &&
           color.b == grey;
}

/* In the tools that write these formats, a texture takes the place of its colour. */
static void read_surface(Reading *reading) {
    EggsDraft *draft = reading->reader->draft;
    EggsMaterial *material = &reading->material;
    EggsImage *colors = &reading->maps[EGGS_MAP_COLOR];
    if (read_texture(reading, aiTextureType_DIFFUSE, colors) ||
        read_texture(reading, aiTextureType_BASE_COLOR, colors)) {
        *colors = eggs_texture_or_stand_in(draft, *colors);
    } else if (!is_made_up(reading)) {
        material->color = read_color(reading, AI_MATKEY_COLOR_DIFFUSE, material->color);
    }
    EggsImage mask = {0};
    if (read_texture(reading, aiTextureType_OPACITY, &mask) && mask.pixels &&
        mask.pixels != colors->pixels) {
        /* Maya paints how transparent a surface is, and the rest how opaque. */
        *colors = eggs_texture_with_mask(draft, *colors, mask, reading->reader->from_maya);
    }
    /* Exporters disagree on which end is opaque, and nobody means a surface to be invisible. */
    float opacity = read_number(reading, AI_MATKEY_OPACITY, 1);
    if (opacity > 0 && opacity < 1 && !mask.pixels) {
        material->color.a = opacity;
        material->alpha_mode = EGGS_ALPHA_BLEND;
    } else if (eggs_texture_has_holes(*colors)) {
        material->alpha_mode = EGGS_ALPHA_CUTOUT;
    }
}

static void read_shine(Reading *reading) {
    EggsMaterial *material = &reading->material;
    float shininess = read_number(reading, AI_MATKEY_SHININESS, material->shininess);
    material->shininess = eggs_clamp(shininess, 2, 1024);
    if (read_texture(reading, aiTextureType_SPECULAR, &reading->maps[EGGS_MAP_SPECULAR]) &&
        reading->maps[EGGS_MAP_SPECULAR].pixels) {
        material->specular = eggs_color(1, 1, 1, 1);
        return;
    }
    /* A highlight as wide as the whole surface would only wash it out. */
    const float full_shininess = 64;
    float strength = eggs_clamp(read_number(reading, AI_MATKEY_SHININESS_STRENGTH, 1), 0, 1) *
                     eggs_clamp(shininess / full_shininess, 0, 1);
    EggsColor color = read_color(reading, AI_MATKEY_COLOR_SPECULAR, material->specular);
    material->specular = eggs_color_from_linear(eggs_srgb_to_linear(color.r) * strength,
                                                eggs_srgb_to_linear(color.g) * strength,
                                                eggs_srgb_to_linear(color.b) * strength, 1);
}

static void read_bumps_and_glow(Reading *reading) {
    EggsImage *normals = &reading->maps[EGGS_MAP_NORMAL];
    if (read_texture(reading, aiTextureType_NORMALS, normals) ||
        read_texture(reading, aiTextureType_NORMAL_CAMERA, normals) ||
        read_texture(reading, aiTextureType_HEIGHT, normals)) {
        *normals = eggs_texture_as_normal_map(reading->reader->draft, *normals);
    }
    EggsImage *glow = &reading->maps[EGGS_MAP_GLOW];
    if (!read_texture(reading, aiTextureType_EMISSIVE, glow) &&
        !read_texture(reading, aiTextureType_EMISSION_COLOR, glow)) {
        reading->material.glow =
            read_color(reading, AI_MATKEY_COLOR_EMISSIVE, reading->material.glow);
    } else if (glow->pixels) {
        reading->material.glow = eggs_color(1, 1, 1, 1);
    }
}

static void name_other_textures(const Reading *reading) {
    for (enum aiTextureType type = aiTextureType_DIFFUSE; type <= AI_TEXTURE_TYPE_MAX; type++) {
        struct aiString name;
        if (aiGetMaterialTexture(reading->source, type, reading->used_types >> type & 1, &name,
                                 NULL, NULL, NULL, NULL, NULL, NULL) == aiReturn_SUCCESS) {
            eggs_import_warn(reading->reader->draft->job, NULL, 0,
                             "left out: the %s texture '%s' of material '%s'",
                             aiTextureTypeToString(type), name.data, reading->material.name);
        }
    }
}

int eggs_assimp_material(EggsAssimp *reader, unsigned index) {
    if (index >= reader->scene->mNumMaterials) {
        eggs_draft_fail(reader->draft, EGGS_ERROR_VALUE, "a mesh's material does not exist");
        return -1;
    }
    if (reader->materials[index] == 0) {
        Reading reading = {reader, reader->scene->mMaterials[index], 0, eggs_material_defaults()};
        struct aiString name = {0};
        aiGetMaterialString(reading.source, AI_MATKEY_NAME, &name);
        reading.material.name = name.data;
        reading.material.two_sided = read_number(&reading, AI_MATKEY_TWOSIDED, 0) != 0;
        read_surface(&reading);
        read_shine(&reading);
        read_bumps_and_glow(&reading);
        name_other_textures(&reading);
        reader->materials[index] =
            eggs_draft_add_material(reader->draft, reading.material, reading.maps) + 1;
    }
    return reader->materials[index] - 1;
}
