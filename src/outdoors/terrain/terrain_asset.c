#include "content/store.h"
#include "outdoors/terrain/terrain.h"

static void *load(EggsContent *content, const void *bytes, size_t size, const char *path,
                  EggsError *error) {
    (void)content;
    return eggs_terrain_decode(bytes, size, path, error);
}

static void unload(EggsContent *content, void *data) {
    (void)content;
    eggs_terrain_free(data);
}

/* An editor's own save comes back as a reload, which must not take away the strokes made since. */
static void keep_edits(EggsContent *content, void *data, void *old_data) {
    (void)content;
    EggsTerrain *fresh = data;
    EggsTerrain *old = old_data;
    if (old->unsaved) {
        EggsTerrain from_file = *fresh;
        *fresh = *old;
        *old = from_file;
    }
}

static const EggsAssetKind terrain_kind = {"terrain", load, unload, keep_edits};

EggsAsset eggs_terrain_create(EggsContent *content, const EggsTerrainDesc *desc, EggsError *error) {
    EggsTerrain *terrain = eggs_terrain_make(desc, error);
    return terrain ? eggs_asset_adopt(content, &terrain_kind, terrain) : (EggsAsset){0};
}

EggsAsset eggs_terrain_load(EggsContent *content, const char *reference, const char *named_by,
                            EggsError *error) {
    return eggs_asset_load(content, &terrain_kind, reference, named_by, error);
}

EggsTerrain *eggs_terrain_get(const EggsContent *content, EggsAsset asset) {
    return eggs_asset_data(content, &terrain_kind, asset);
}
