#include "content/cooked_2d.h"

#include <math.h>
#include <string.h>

enum { PIXEL_BYTES = 4 };

static bool holds_text(const char *bytes, size_t size, uint32_t offset) {
    return offset < size && memchr(bytes + offset, 0, size - offset);
}

bool eggs_cooked_font_is_sound(const void *bytes, size_t size) {
    const EggsCookedFont *font = bytes;
    bool sound = size >= sizeof *font && isfinite(font->size) && font->size > 0 &&
                 font->face_count <= EGGS_FONT_MAX_FACES;
    for (uint32_t index = 0; sound && index < font->face_count; index++) {
        const EggsCookedFace *face = &font->faces[index];
        sound = (uint64_t)face->offset + face->size <= size &&
                holds_text(bytes, size, face->licence_offset);
    }
    return sound;
}

static bool lies_on_its_page(const EggsCookedAtlas *atlas, const EggsCookedPicture *picture) {
    return picture->page < atlas->page_count &&
           (uint64_t)picture->x + picture->width <= atlas->pages[picture->page].width &&
           (uint64_t)picture->y + picture->height <= atlas->pages[picture->page].height;
}

bool eggs_cooked_atlas_is_sound(const void *bytes, size_t size) {
    const EggsCookedAtlas *atlas = bytes;
    bool sound = size >= sizeof *atlas && atlas->page_count <= EGGS_ATLAS_MAX_PAGES &&
                 atlas->picture_count <= (size - sizeof *atlas) / sizeof *atlas->pictures;
    for (uint32_t index = 0; sound && index < atlas->page_count; index++) {
        EggsCookedPage page = atlas->pages[index];
        sound = page.offset <= size &&
                (uint64_t)page.width * page.height <= (size - page.offset) / PIXEL_BYTES;
    }
    for (uint32_t index = 0; sound && index < atlas->picture_count; index++) {
        const EggsCookedPicture *picture = &atlas->pictures[index];
        sound = lies_on_its_page(atlas, picture) && holds_text(bytes, size, picture->name_offset);
    }
    return sound;
}
