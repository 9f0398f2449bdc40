/* Cooked fonts. The input is the header, and a whole font file is put after it. */
#include "content/cooked_2d.h"
#include "core/memory.h"
#include "fuzz/fuzz.h"
#include "sprite/default_font.h"
#include "sprite/font.h"
#include "sprite/kinds.h"

#include <string.h>

void fuzz_one(const uint8_t *bytes, size_t size) {
    size_t file_size = 0;
    const void *file = eggs_default_font_file(false, &file_size);
    bool whole = size >= sizeof(EggsCookedFont);
    size_t header_size = whole ? sizeof(EggsCookedFont) : size;
    size_t cooked_size = header_size + (whole ? file_size : 0);
    char *cooked = eggs_alloc(cooked_size, 1);
    if (size > 0) {
        memcpy(cooked, bytes, header_size);
        memcpy(cooked + header_size, file, cooked_size - header_size);
    }
    EggsError error = {0};
    EggsFont *font = eggs_font_kind.load(NULL, cooked, cooked_size, "a.font.xml", &error);
    FUZZ_REQUIRE(font || error.cause[0]);
    if (font) {
        FUZZ_REQUIRE(eggs_face_has(&font->faces[eggs_font_face_for(font, 'A')], 'A'));
        FUZZ_REQUIRE(!font->faces[0].licence || strlen(font->faces[0].licence) < cooked_size);
        eggs_font_kind.unload(NULL, font);
    }
    eggs_free(cooked);
}

void fuzz_make_seeds(FuzzSeedSink *add) {
    size_t size = 0;
    eggs_default_font_file(false, &size);
    const EggsCookedFace face = {.offset = sizeof(EggsCookedFont), .size = (uint32_t)size};
    const EggsCookedFont font = {24, 2, {face, face}};
    add(&font, sizeof font);
}
