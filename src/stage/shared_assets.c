#include "stage/shared_assets.h"

#include "eggs/core/hash.h"
#include "stage/stage.h"

EggsAsset eggs_stage_find_shared(EggsStage *stage, uint64_t key) {
    int index = eggs_map_get(&stage->shared_asset_by_key, &key, sizeof key);
    EggsAsset asset = index == EGGS_MAP_ABSENT ? (EggsAsset){0} : stage->shared_assets.items[index];
    bool loaded = eggs_asset_revision(stage->desc.content, asset) != 0;
    return loaded ? eggs_asset_retain(stage->desc.content, asset) : (EggsAsset){0};
}

EggsAsset eggs_stage_share(EggsStage *stage, uint64_t key, EggsAsset asset) {
    int index = eggs_map_get(&stage->shared_asset_by_key, &key, sizeof key);
    if (index == EGGS_MAP_ABSENT) {
        eggs_map_set(&stage->shared_asset_by_key, &key, sizeof key, stage->shared_assets.count);
        EGGS_ARRAY_PUSH(&stage->shared_assets, asset);
    } else {
        stage->shared_assets.items[index] = asset;
    }
    return asset;
}

static uint64_t file_key(const EggsHookCall *call) {
    return eggs_hash_text(EGGS_HASH_START, call->node->file ? call->node->file : "");
}

uint64_t eggs_hook_call_key(const EggsHookCall *call) {
    uint64_t key = eggs_hash_text(file_key(call), call->node->type->name);
    key = eggs_record_hash(key, call->node->type->table, call->data);
    return call->tileset ? eggs_hash_bytes(key, call->tileset, sizeof *call->tileset) : key;
}

static EggsAsset load_shared(const EggsHookCall *call, EggsAssetLoader *loader,
                             const char *reference, EggsError *error) {
    EggsStage *stage = call->stage;
    uint64_t key =
        eggs_hash_bytes(eggs_hash_text(file_key(call), reference), &loader, sizeof loader);
    EggsAsset asset = eggs_stage_find_shared(stage, key);
    if (asset.generation) {
        return asset;
    }
    return eggs_stage_share(stage, key,
                            loader(stage->desc.content, reference, call->node->file, error));
}

bool eggs_hook_call_load(const EggsHookCall *call, EggsAssetLoader *loader, const char *reference,
                         EggsAsset *asset, EggsError *error) {
    EggsAsset old = *asset;
    *asset = reference[0] ? load_shared(call, loader, reference, error) : (EggsAsset){0};
    eggs_asset_release(call->stage->desc.content, old);
    return asset->generation || !reference[0];
}
