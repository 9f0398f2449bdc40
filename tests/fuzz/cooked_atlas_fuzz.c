/* Cooked atlases: whatever is accepted can be searched, and its pictures lie within their pages. */
#include "content/cooked_2d.h"
#include "core/buffer.h"
#include "core/memory.h"
#include "eggs/content.h"
#include "eggs/sprite.h"
#include "fuzz/fuzz.h"
#include "sprite/kinds.h"

static void look_through(EggsContent *content, EggsAsset atlas) {
    EggsFlipbook flipbook = eggs_flipbook_defaults();
    eggs_flipbook_from_atlas(&flipbook, content, atlas, "a", NULL);
    for (int frame = 0; frame < flipbook.frame_count; frame++) {
        EggsPicture picture = flipbook.frames[frame];
        const EggsImage *page = eggs_image_get(content, picture.image);
        FUZZ_REQUIRE(page && picture.source.x + picture.source.width <= (float)page->width &&
                     picture.source.y + picture.source.height <= (float)page->height);
    }
    EggsPicture picture;
    EggsError error;
    eggs_atlas_find(content, atlas, "b", &picture, &error);
}

void fuzz_one(const uint8_t *bytes, size_t size) {
    static EggsContent *content;
    if (!content) {
        EggsContentDesc desc = eggs_content_defaults();
        desc.log = fuzz_log();
        content = eggs_content_create(&desc, NULL);
    }
    void *aligned = eggs_copy(bytes, size, 1);
    EggsError error = {0};
    void *data = eggs_atlas_kind.load(content, aligned, size, "a.atlas.xml", &error);
    FUZZ_REQUIRE(data || error.cause[0]);
    if (data) {
        EggsAsset atlas = eggs_asset_adopt(content, &eggs_atlas_kind, data);
        look_through(content, atlas);
        eggs_asset_release(content, atlas);
    }
    eggs_free(aligned);
}

void fuzz_make_seeds(FuzzSeedSink *add) {
    const char names[] = "a1\0a2";
    const uint32_t names_offset = sizeof(EggsCookedAtlas) + 2 * sizeof(EggsCookedPicture);
    const EggsCookedAtlas atlas = {1, 2, {{names_offset + sizeof names, 2, 1}}};
    const EggsCookedPicture pictures[] = {{names_offset, 0, 0, 0, 1, 1},
                                          {names_offset + 3, 0, 1, 0, 1, 1}};
    EggsBuffer cooked = {0};
    eggs_buffer_append(&cooked, &atlas, sizeof atlas);
    eggs_buffer_append(&cooked, pictures, sizeof pictures);
    eggs_buffer_append(&cooked, names, sizeof names);
    eggs_buffer_append_text(&cooked, "RGBARGBA");
    FUZZ_REQUIRE(eggs_cooked_atlas_is_sound(cooked.bytes, cooked.size));
    add(cooked.bytes, cooked.size);
    eggs_buffer_free(&cooked);
}
