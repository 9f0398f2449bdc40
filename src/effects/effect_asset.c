/* Turns an effect's text, from a file or built in, into an asset that is ready to draw. */
#include "content/kind.h"
#include "content/store.h"
#include "core/check.h"
#include "effects/effect_file.h"
#include "effects/stamps.h"
#include "eggs/content/image.h"
#include "eggs/schema.h"

#include "explosion.effect.xml.h"
#include "fire.effect.xml.h"
#include "magic.effect.xml.h"
#include "smoke.effect.xml.h"
#include "sparks.effect.xml.h"

/* Two keys at one time make a jump, as steep as this. */
#define SHORTEST_KEY_SPAN 1e-4f

static const struct {
    const char *name, *text;
} ready_effects[EGGS_READY_EFFECT_COUNT] = {
    {"fire", fire_effect_xml},     {"explosion", explosion_effect_xml}, {"smoke", smoke_effect_xml},
    {"sparks", sparks_effect_xml}, {"magic", magic_effect_xml},
};

/* Every place is filled, the spare ones with the last key, so that the shader needs no count. */
static void bake_keys(const EggsEffectLayer *layer, EggsParticleStyle *style) {
    static const EggsEffectKey fading[] = {{0, 1, {1, 1, 1, 1}, 1}, {1, 1, {1, 1, 1, 0}, 1}};
    const EggsEffectKey *keys = layer->keys.count ? layer->keys.items : fading;
    const int count = layer->keys.count ? layer->keys.count : EGGS_COUNT(fading);
    float time = 0;
    for (int index = 0; index < EGGS_EFFECT_MAX_KEYS; index++) {
        const EggsEffectKey *key = &keys[index < count ? index : count - 1];
        style->key_colors[index] =
            (EggsVec4){key->brightness * eggs_srgb_to_linear(key->color.r),
                       key->brightness * eggs_srgb_to_linear(key->color.g),
                       key->brightness * eggs_srgb_to_linear(key->color.b), key->color.a};
        style->key_shapes[index] =
            (EggsVec4){key->size, time, 1 / eggs_max(key->time - time, SHORTEST_KEY_SPAN), 0};
        time = key->time;
    }
}

static void bake_layer(EggsEffectLayer *layer, EggsAsset texture) {
    const EggsInk ink = {.texture = texture, .stamp = layer->stamp, .blend = layer->blend};
    layer->brush = eggs_ink_brush(&ink);
    layer->brush.soft = layer->softness > 0;
    layer->brush.on_ground = layer->facing != 0;

    EggsParticleStyle *style = &layer->style;
    bake_keys(layer, style);
    style->forces = (EggsVec4){layer->gravity.x, layer->gravity.y, layer->gravity.z, layer->drag};
    style->motion = (EggsVec4){layer->sway, EGGS_TAU * layer->sway_rate, layer->stretch,
                               !eggs_layer_is_on_cpu(layer)};
    style->form = (EggsVec4){layer->softness, layer->dissolve, layer->brush.on_ground, layer->turn};
    const float variants = (float)eggs_stamp_variants(layer->brush.stamp);
    style->sheet = texture.generation
                       ? (EggsVec4){(float)layer->columns, (float)layer->rows, layer->animated, 0}
                       : (EggsVec4){variants, variants, 0, 0};
    style->sheet.w = layer->fringe;
}

static void unload(EggsContent *content, void *data) {
    EggsEffectFile *file = data;
    for (int layer = 0; layer < file->layers.count; layer++) {
        eggs_asset_release(content, file->layers.items[layer].brush.texture);
    }
    eggs_record_free(&eggs_effect_table, file);
    eggs_free(file);
}

static void *load(EggsContent *content, const void *bytes, size_t size, const char *path,
                  EggsError *error) {
    EggsEffectFile *file = EGGS_NEW(EggsEffectFile, 1);
    bool loaded =
        eggs_data_read(&eggs_effect_table, path, bytes, size, file, content->log, error) &&
        eggs_effect_check(file, error);
    for (int index = 0; loaded && index < file->layers.count; index++) {
        EggsEffectLayer *layer = &file->layers.items[index];
        EggsAsset texture = {0};
        if (*layer->texture) {
            texture = eggs_image_load(content, layer->texture, path, error);
            loaded = texture.generation != 0;
        }
        bake_layer(layer, texture);
    }
    if (!loaded) {
        unload(content, file);
        return NULL;
    }
    return file;
}

static const EggsAssetKind effect_kind = {.name = "effect", .load = load, .unload = unload};

int eggs_ready_effect_find(const char *name) {
    for (int place = 0; place < EGGS_READY_EFFECT_COUNT; place++) {
        if (strcmp(ready_effects[place].name, name) == 0) {
            return place;
        }
    }
    return -1;
}

EggsAsset eggs_effect_from_text(EggsContent *content, const char *name, const char *text,
                                EggsError *error) {
    void *file = load(content, text, strlen(text), name, error);
    return file ? eggs_asset_adopt(content, &effect_kind, file) : (EggsAsset){0};
}

EggsAsset eggs_ready_effect_create(EggsContent *content, int place) {
    EggsError error;
    EggsAsset asset = eggs_effect_from_text(content, ready_effects[place].name,
                                            ready_effects[place].text, &error);
    EGGS_CHECK(asset.generation, error.cause);
    return asset;
}

EggsAsset eggs_effect_file_load(EggsContent *content, const char *reference, const char *named_by,
                                EggsError *error) {
    if (!strchr(reference, '.')) {
        eggs_error_set(error, EGGS_ERROR_NOT_FOUND, NULL, 0,
                       "there is no effect \"%s\": name a .effect.xml file, or fire, explosion, "
                       "smoke, sparks or magic",
                       reference);
        return (EggsAsset){0};
    }
    return eggs_asset_load(content, &effect_kind, reference, named_by, error);
}

const EggsEffectFile *eggs_effect_file_get(const EggsContent *content, EggsAsset asset) {
    return eggs_asset_data(content, &effect_kind, asset);
}
