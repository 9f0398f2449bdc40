/* Import settings, applied to a model that has something for each to act on. */
#include "fuzz/draft.h"

void fuzz_one(const uint8_t *bytes, size_t size) {
    fuzz_file("folder.import", bytes, size);
    fuzz_cook(eggs_draft_read_gltf, fuzz_gltf, strlen(fuzz_gltf), NULL);
}
