/* Models as assets, and finding things in them by name. */
#include "content/model_format.h"

#include "content/clips.h"
#include "content/image_format.h"
#include "content/kind.h"
#include "core/memory.h"
#include "core/text.h"

#include <string.h>

typedef struct ModelData {
    EggsModel model;
    EggsArena *arena;
} ModelData;

static void unload(EggsContent *content, void *memory) {
    ModelData *data = memory;
    for (int i = 0; i < data->model.material_count; i++) {
        EggsMaterial material = data->model.materials[i];
        eggs_material_release(content, &material);
    }
    eggs_arena_destroy(data->arena);
    eggs_free(data);
}

static bool load_maps(EggsContent *content, const EggsCookedModel *cooked) {
    for (int i = 0; i < cooked->model.material_count; i++) {
        EggsMaterial *material = (EggsMaterial *)&cooked->model.materials[i];
        for (EggsMapRole role = 0; role < EGGS_MAP_ROLES; role++) {
            uint64_t key = cooked->objects[i].keys[role];
            EggsAsset *map = eggs_material_map(material, role);
            *map = key != 0 ? eggs_image_load_object(content, key) : (EggsAsset){0};
            if (key != 0 && map->generation == 0) {
                return false;
            }
        }
    }
    return true;
}

static void *load(EggsContent *content, const void *bytes, size_t size, const char *path,
                  EggsError *error) {
    ModelData *data = EGGS_NEW(ModelData, 1);
    data->arena = eggs_arena_create();
    EggsCookedModel cooked;
    if (eggs_model_read(bytes, size, data->arena, &cooked)) {
        data->model = cooked.model;
        if (load_maps(content, &cooked)) {
            return data;
        }
    }
    unload(content, data);
    eggs_error_set(error, EGGS_ERROR_SYNTAX, path, 0, "its cooked form is damaged");
    return NULL;
}

static const EggsAssetKind model_kind = {"model", load, unload};

EggsAsset eggs_model_load(EggsContent *content, const char *reference, const char *named_by,
                          EggsError *error) {
    return eggs_asset_load(content, &model_kind, reference, named_by, error);
}

EggsAsset eggs_model_adopt(EggsContent *content, const EggsModel *model, EggsArena *arena) {
    const ModelData data = {*model, arena};
    return eggs_asset_adopt(content, &model_kind, eggs_copy(&data, 1, sizeof data));
}

const EggsModel *eggs_model_get(const EggsContent *content, EggsAsset asset) {
    const ModelData *data = eggs_asset_data(content, &model_kind, asset);
    return data ? &data->model : NULL;
}

static const char *without_prefix(const char *name) {
    const char *bar = strrchr(name, '|');
    return bar ? bar + 1 : name;
}

/* Each of the records starts with its name. */
static int find_name(const void *records, int count, size_t size, const char *wanted) {
    int any_case = -1;
    int unprefixed = -1;
    for (int i = 0; i < count; i++) {
        const char *name = *(const char *const *)((const char *)records + (size_t)i * size);
        if (strcmp(name, wanted) == 0) {
            return i;
        }
        if (any_case < 0 && eggs_text_equal_any_case(name, wanted)) {
            any_case = i;
        } else if (unprefixed < 0 && eggs_text_equal_any_case(without_prefix(name), wanted)) {
            unprefixed = i;
        }
    }
    return any_case >= 0 ? any_case : unprefixed;
}

int eggs_model_find_node(const EggsModel *model, const char *name) {
    return find_name(model->nodes, model->node_count, sizeof *model->nodes, name);
}

int eggs_model_find_clip(const EggsModel *model, const char *name) {
    return find_name(model->clips, model->clip_count, sizeof *model->clips, name);
}

int eggs_model_require_clip(const EggsModel *model, const char *name, EggsError *error) {
    int clip = eggs_model_find_clip(model, name);
    if (clip < 0 && error) {
        eggs_error_set(error, EGGS_ERROR_NOT_FOUND, NULL, 0,
                       "the model has no clip '%s'; it has %s", name,
                       model->clip_count > 0 ? "only" : "none");
        for (int i = 0; i < model->clip_count; i++) {
            eggs_error_set(error, error->code, NULL, 0, "%s%s '%s'", error->cause, i > 0 ? "," : "",
                           model->clips[i].name);
        }
    }
    return clip;
}

int eggs_model_find_morph(const EggsModel *model, const char *name) {
    return find_name(model->morphs, model->morph_count, sizeof *model->morphs, name);
}
