/* Lets the copies of a node share what the first one loaded or built, without a look at the disk.
 * The key is a hash of all that the asset was made from. The stage holds no reference. */
#ifndef EGGS_STAGE_SHARED_ASSETS_H
#define EGGS_STAGE_SHARED_ASSETS_H

#include "eggs/stage.h"

/* A new reference to the asset, or zero if there is none or it has been freed. */
EggsAsset eggs_stage_find_shared(EggsStage *stage, uint64_t key);

/* Returns the asset. */
EggsAsset eggs_stage_share(EggsStage *stage, uint64_t key, EggsAsset asset);

/* A key that covers the actor's type, file, properties and tileset. */
uint64_t eggs_hook_call_key(const EggsHookCall *call);

typedef EggsAsset EggsAssetLoader(EggsContent *content, const char *reference, const char *named_by,
                                  EggsError *error);

/* Loads a reference that the actor holds. It releases what `asset` held, and leaves it zero if the
 * reference is empty or fails. */
bool eggs_hook_call_load(const EggsHookCall *call, EggsAssetLoader *loader, const char *reference,
                         EggsAsset *asset, EggsError *error);

#endif
