/* glTF and GLB, from the file's bytes to a posed model. */
#include "fuzz/draft.h"

void fuzz_one(const uint8_t *bytes, size_t size) {
    /* Assimp decodes Draco, and only the importer's own process guards against that. */
    if (size == 0 || !memmem(bytes, size, "draco", strlen("draco"))) {
        fuzz_cook(eggs_draft_read_gltf, bytes, size, NULL);
    }
}

void fuzz_make_seeds(FuzzSeedSink *add) {
    uint32_t size = sizeof fuzz_gltf - 1;
    add(fuzz_gltf, size);
    EggsBuffer glb = {0};
    eggs_buffer_append(&glb, "glTF", 4);
    eggs_buffer_append(&glb, (uint32_t[]){2, size + 20, size}, 12);
    eggs_buffer_append(&glb, "JSON", 4);
    eggs_buffer_append(&glb, fuzz_gltf, size);
    add(glb.bytes, glb.size);
    eggs_buffer_free(&glb);
}
