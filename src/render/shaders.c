#include "render/state.h"

#include "core/buffer.h"

#include "gbuffer.glsl.h"
#include "lighting.glsl.h"
#include "output.glsl.h"
#include "screen.glsl.h"
#include "shadows.glsl.h"
#include "view.glsl.h"

static const char *const FEATURE_NAMES[] = {
    "FOG",           "LAMPS",        "SPOTS",          "BLOCKERS",
    "SOFT_BLOCKERS", "SUN",          "MORE_SUNS",      "SUN_SHADOW",
    "LAMP_SHADOWS",  "FILTER_GRID",  "FILTER_POISSON", "FILTER_EXPONENTIAL",
    "TO_DEPTH",      "TO_GBUFFER",   "BONE",           "FOUR_BONES",
    "EIGHT_BONES",   "MORPHS",       "COLOR_MAP",      "NORMAL_MAP",
    "SPECULAR_MAP",  "GLOW_MAP",     "CUTOUT",         "SHEEN",
    "SHEET",         "FADE_OUTSIDE", "FADE_INSIDE",    "CUSTOM",
    "BLOOM",         "TONE_SOFT",    "TONE_FILMIC",    "SNOW"};

static void list_sources(const EggsRenderer *renderer, EggsShaderKey key, const char *custom_text,
                         EggsGpuSource *next) {
    *next++ = (EggsGpuSource){"view.glsl", view_glsl};
    if (key.desc->lit || key.library == EGGS_LIBRARY_SURFACE) {
        *next++ = (EggsGpuSource){"shadows.glsl", shadows_glsl};
        *next++ = (EggsGpuSource){"lighting.glsl", lighting_glsl};
        *next++ = (EggsGpuSource){"gbuffer.glsl", gbuffer_glsl};
    }
    if (key.library == EGGS_LIBRARY_SURFACE) {
        *next++ = (EggsGpuSource){"output.glsl", output_glsl};
    } else if (key.library == EGGS_LIBRARY_SCREEN) {
        *next++ = (EggsGpuSource){"screen.glsl", screen_glsl};
    }
    *next++ = key.desc->source;
    if (custom_text) {
        const char *path = eggs_asset_path(renderer->content, key.custom);
        *next++ = (EggsGpuSource){path, "#ifdef FRAGMENT"};
        *next++ = (EggsGpuSource){path, custom_text};
        *next = (EggsGpuSource){path, "#endif"};
    }
}

EggsGpuShader *eggs_shaders_compile(EggsRenderer *renderer, EggsShaderKey key,
                                    const char *custom_text, EggsError *error) {
    EggsBuffer defines = {0};
    for (int i = 0; i < EGGS_COUNT(FEATURE_NAMES); i++) {
        if (key.features >> i & 1) {
            eggs_buffer_format(&defines, "#define %s\n", FEATURE_NAMES[i]);
        }
    }
    if (eggs_gpu_info(renderer->gpu)->software) {
        eggs_buffer_append_text(&defines, "#define SOFTWARE\n");
    }
    eggs_buffer_append_text(&defines, key.desc->defines ? key.desc->defines : "");
    EggsGpuShaderDesc desc = {
        .defines = eggs_buffer_text(&defines),
        .textures = {[EGGS_SLOT_SCENE_DEPTH] = "scene_depth",
                     [EGGS_SLOT_LAMP_DATA] = "lamp_data",
                     [EGGS_SLOT_LAMP_LISTS] = "lamp_lists",
                     [EGGS_SLOT_HORIZONS] = "horizons",
                     [EGGS_SLOT_SHADOW_MAPS] = "shadow_maps"},
        .blocks = {[EGGS_BLOCK_VIEW] = "View", [EGGS_BLOCK_LIGHTING] = "Lighting"}};
    memcpy(desc.textures, key.desc->textures, sizeof key.desc->textures);
    list_sources(renderer, key, custom_text, desc.sources);
    EggsGpuShader *shader = eggs_gpu_shader_create(renderer->gpu, &desc, error);
    eggs_buffer_free(&defines);
    return shader;
}

static EggsGpuShader *compile_or_log(EggsRenderer *renderer, EggsShaderKey key,
                                     const char *custom_text) {
    EggsError error;
    EggsGpuShader *shader = eggs_shaders_compile(renderer, key, custom_text, &error);
    if (!shader) {
        /* Some drivers blame the engine's line that calls what the game's text lacks. */
        const char *path = eggs_asset_path(renderer->content, key.custom);
        if (custom_text && strcmp(error.file, path) != 0) {
            eggs_error_locate(&error, path, 0);
        }
        eggs_log_report(renderer->log, EGGS_LOG_ERROR, &error);
    }
    return shader;
}

static EggsShaderVariant *find_variant(EggsShaderCache *cache, EggsShaderKey key) {
    for (int i = 0; i < cache->variants.count; i++) {
        const EggsShaderKey *known = &cache->variants.items[i].key;
        if (known->features == key.features && known->desc == key.desc &&
            known->library == key.library && eggs_asset_equal(known->custom, key.custom)) {
            return &cache->variants.items[i];
        }
    }
    return NULL;
}

static EggsCustomShader *find_custom(EggsShaderCache *cache, EggsAsset asset) {
    for (int i = 0; i < cache->customs.count; i++) {
        if (eggs_asset_equal(cache->customs.items[i].asset, asset)) {
            return &cache->customs.items[i];
        }
    }
    EggsCustomShader *custom = EGGS_ARRAY_ADD(&cache->customs);
    custom->asset = asset;
    return custom;
}

static void replace_shader(EggsRenderer *renderer, EggsShaderVariant *variant,
                           EggsGpuShader *shader, uint32_t revision) {
    if (shader) {
        eggs_gpu_shader_destroy(renderer->gpu, variant->shader);
        variant->shader = shader;
    }
    variant->custom_revision = revision;
}

static void refresh_custom(EggsRenderer *renderer, EggsShaderVariant *variant, const char *text) {
    EggsCustomShader *custom = find_custom(&renderer->shaders, variant->key.custom);
    uint32_t revision = eggs_asset_revision(renderer->content, custom->asset);
    if (custom->tried_revision != revision) {
        custom->tried_revision = revision;
        EggsGpuShader *shader = compile_or_log(renderer, variant->key, text);
        if (shader) {
            eggs_free(custom->good_text);
            custom->good_text = eggs_copy_text(text);
            custom->good_revision = revision;
            replace_shader(renderer, variant, shader, revision);
        }
    }
    if (variant->custom_revision != custom->good_revision) {
        replace_shader(renderer, variant, compile_or_log(renderer, variant->key, custom->good_text),
                       custom->good_revision);
    }
}

EggsGpuShader *eggs_shaders_get(EggsRenderer *renderer, EggsShaderKey key) {
    bool is_custom = key.custom.generation != 0;
    const char *text = is_custom ? eggs_shader_text(renderer->content, key.custom) : NULL;
    if (is_custom && !text) {
        return NULL;
    }
    EggsShaderVariant *variant = find_variant(&renderer->shaders, key);
    if (!variant) {
        variant = EGGS_ARRAY_ADD(&renderer->shaders.variants);
        variant->key = key;
        variant->shader = is_custom ? NULL : compile_or_log(renderer, key, NULL);
    }
    if (is_custom) {
        refresh_custom(renderer, variant, text);
    }
    return variant->shader;
}

static bool is_gone(const EggsRenderer *renderer, EggsAsset asset) {
    return asset.generation != 0 && eggs_asset_revision(renderer->content, asset) == 0;
}

void eggs_shaders_sweep(EggsRenderer *renderer, bool everything) {
    EggsShaderCache *cache = &renderer->shaders;
    for (int i = cache->variants.count - 1; i >= 0; i--) {
        if (everything || is_gone(renderer, cache->variants.items[i].key.custom)) {
            eggs_gpu_shader_destroy(renderer->gpu, cache->variants.items[i].shader);
            EGGS_ARRAY_SWAP_OUT(&cache->variants, i);
        }
    }
    for (int i = cache->customs.count - 1; i >= 0; i--) {
        if (everything || is_gone(renderer, cache->customs.items[i].asset)) {
            eggs_free(cache->customs.items[i].good_text);
            EGGS_ARRAY_SWAP_OUT(&cache->customs, i);
        }
    }
    if (everything) {
        EGGS_ARRAY_FREE(&cache->variants);
        EGGS_ARRAY_FREE(&cache->customs);
    }
}
