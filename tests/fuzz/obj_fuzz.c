/* The pass over an OBJ file's text: what it accepts, it accepts again once it is tidy. */
#include "fuzz/fuzz.h"
#include "model/text.h"
#include "via_assimp/reader.h"

void fuzz_one(const uint8_t *bytes, size_t size) {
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
