/* Cooked models: whatever is accepted can be posed. */
#include "fuzz/draft.h"

void fuzz_one(const uint8_t *bytes, size_t size) {
    void *aligned = eggs_copy(bytes, size, 1);
    fuzz_pose_cooked(aligned, size);
    eggs_free(aligned);
}

void fuzz_make_seeds(FuzzSeedSink *add) {
    EggsBuffer cooked = {0};
    fuzz_cook(eggs_draft_read_gltf, fuzz_gltf, strlen(fuzz_gltf), &cooked);
    FUZZ_REQUIRE(cooked.size > 0);
    add(cooked.bytes, cooked.size);
    eggs_buffer_free(&cooked);
}
