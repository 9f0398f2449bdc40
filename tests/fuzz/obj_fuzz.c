/* The passes over OBJ and MTL text: what they accept, they accept again once it is tidy. */
#include "fuzz/fuzz.h"
#include "model/text.h"
#include "via_assimp/reader.h"

static void fuzz_materials(const uint8_t *bytes, size_t size) {
    EggsBuffer text = {0};
    EggsMtlPlacements placements = {0};
    EggsArena *arena = eggs_arena_create();
    eggs_import_plain_text((const char *)bytes, size, &text);
    eggs_mtl_tidy(arena, &text, &placements);
    int count = placements.count;
    eggs_mtl_tidy(arena, &text, &placements);
    FUZZ_REQUIRE(placements.count == 2 * count);
    EGGS_ARRAY_FREE(&placements);
    eggs_arena_destroy(arena);
    eggs_buffer_free(&text);
}

void fuzz_one(const uint8_t *bytes, size_t size) {
    fuzz_materials(bytes, size);
    EggsBuffer text = {0};
    EggsError error = {0};
    eggs_import_plain_text((const char *)bytes, size, &text);
    if (eggs_obj_tidy("model.obj", &text, &error)) {
        FUZZ_REQUIRE(eggs_obj_tidy("model.obj", &text, &error));
    } else {
        FUZZ_REQUIRE(error.cause[0]);
    }
    eggs_buffer_free(&text);
}
