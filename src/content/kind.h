/* How another module adds a kind of asset: a line in kinds.def, a function in the importer that
 * cooks the file to bytes (see tools/import/import.h), and an EggsAssetKind that loads those. */
#ifndef EGGS_CONTENT_KIND_H
#define EGGS_CONTENT_KIND_H

#include "eggs/content/assets.h"

typedef struct EggsAssetKind {
    const char *name; /* as in kinds.def */
    /* Makes the asset's data, or returns NULL. The bytes have passed a checksum, are aligned for
     * any type, and last until after `unload`, so the data may point into them. It may load other
     * assets. */
    void *(*load)(EggsContent *content, const void *bytes, size_t size, const char *path,
                  EggsError *error);
    void (*unload)(EggsContent *content, void *data);
    /* May be NULL. In a reload, lets the new data take what it wants before the old is unloaded. */
    void (*inherit)(EggsContent *content, void *data, void *old_data);
} EggsAssetKind;

/* `kind` must be a constant: its address tells kinds apart. */
EggsAsset eggs_asset_load(EggsContent *content, const EggsAssetKind *kind, const char *reference,
                          const char *named_by, EggsError *error);

/* An asset with no file, which takes over `data`. */
EggsAsset eggs_asset_adopt(EggsContent *content, const EggsAssetKind *kind, void *data);

/* NULL if the handle is stale or of another kind. It lasts until the revision changes. */
void *eggs_asset_data(const EggsContent *content, const EggsAssetKind *kind, EggsAsset asset);

/* The name of the kind that a file of this name cooks to, or NULL. */
const char *eggs_asset_kind_of(const char *path);

#endif
