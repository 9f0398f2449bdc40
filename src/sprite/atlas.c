#include "eggs/sprite/atlas.h"

#include "content/cooked_2d.h"
#include "core/array.h"
#include "core/check.h"
#include "core/number.h"
#include "core/text.h"
#include "eggs/content/image.h"
#include "sprite/kinds.h"

#include <string.h>

typedef struct Atlas {
    const EggsCookedAtlas *cooked;
    EggsAsset pages[EGGS_ATLAS_MAX_PAGES];
    EGGS_ARRAY(EggsAsset) old_pages; /* of earlier layouts, which games may still be drawing */
} Atlas;

static void unload_atlas(EggsContent *content, void *data) {
    Atlas *atlas = data;
    for (int page = 0; page < EGGS_ATLAS_MAX_PAGES; page++) {
        eggs_asset_release(content, atlas->pages[page]);
    }
    for (int page = 0; page < atlas->old_pages.count; page++) {
        eggs_asset_release(content, atlas->old_pages.items[page]);
    }
    EGGS_ARRAY_FREE(&atlas->old_pages);
    eggs_free(atlas);
}

static void *load_atlas(EggsContent *content, const void *bytes, size_t size, const char *path,
                        EggsError *error) {
    if (!eggs_cooked_atlas_is_sound(bytes, size)) {
        eggs_error_set(error, EGGS_ERROR_SYNTAX, path, 0, "the cooked atlas is damaged");
        return NULL;
    }
    Atlas *atlas = EGGS_NEW(Atlas, 1);
    atlas->cooked = bytes;
    for (uint32_t index = 0; index < atlas->cooked->page_count; index++) {
        EggsCookedPage page = atlas->cooked->pages[index];
        EggsImage image = {(int)page.width, (int)page.height, (const uint8_t *)bytes + page.offset};
        atlas->pages[index] = eggs_image_create(content, image, error);
        if (!atlas->pages[index].generation) {
            unload_atlas(content, atlas);
            eggs_error_locate(error, path, 0);
            return NULL;
        }
    }
    return atlas;
}

static const char *name_at(const Atlas *atlas, uint32_t index) {
    return (const char *)atlas->cooked + atlas->cooked->pictures[index].name_offset;
}

static bool same_layout(const Atlas *a, const Atlas *b) {
    bool same = memcmp(a->cooked, b->cooked, sizeof *a->cooked) == 0;
    for (uint32_t index = 0; same && index < a->cooked->picture_count; index++) {
        same = !memcmp(&a->cooked->pictures[index], &b->cooked->pictures[index],
                       sizeof(EggsCookedPicture)) &&
               !strcmp(name_at(a, index), name_at(b, index));
    }
    return same;
}

/* Pictures that a game holds show new paint if nothing has moved, and otherwise stay as they were.
 */
static void inherit_pages(EggsContent *content, void *data, void *old_data) {
    Atlas *atlas = data;
    Atlas *old = old_data;
    for (int page = 0; page < old->old_pages.count; page++) {
        EGGS_ARRAY_PUSH(&atlas->old_pages, eggs_asset_retain(content, old->old_pages.items[page]));
    }
    bool repainted = same_layout(atlas, old);
    for (uint32_t page = 0; page < old->cooked->page_count; page++) {
        EggsAsset held = eggs_asset_retain(content, old->pages[page]);
        if (repainted) {
            eggs_image_update(content, held, *eggs_image_get(content, atlas->pages[page]), NULL);
            eggs_asset_release(content, atlas->pages[page]);
            atlas->pages[page] = held;
        } else {
            EGGS_ARRAY_PUSH(&atlas->old_pages, held);
        }
    }
}

const EggsAssetKind eggs_atlas_kind = {"atlas", load_atlas, unload_atlas, inherit_pages};

EggsAsset eggs_atlas_load(EggsContent *content, const char *reference, const char *named_by,
                          EggsError *error) {
    return eggs_asset_load(content, &eggs_atlas_kind, reference, named_by, error);
}

static const Atlas *get_atlas(const EggsContent *content, EggsAsset asset, EggsError *error) {
    const Atlas *atlas = eggs_asset_data(content, &eggs_atlas_kind, asset);
    if (!atlas) {
        eggs_error_set(error, EGGS_ERROR_STALE, NULL, 0, "the atlas is not loaded");
    }
    return atlas;
}

static EggsPicture picture_at(const Atlas *atlas, uint32_t index) {
    EggsCookedPicture cooked = atlas->cooked->pictures[index];
    return (EggsPicture){
        atlas->pages[cooked.page],
        {(float)cooked.x, (float)cooked.y, (float)cooked.width, (float)cooked.height}};
}

/* The first picture whose name does not come before `name`. */
static uint32_t lower_bound(const Atlas *atlas, const char *name) {
    uint32_t low = 0;
    uint32_t high = atlas->cooked->picture_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (strcmp(name_at(atlas, middle), name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool refuse_name(const Atlas *atlas, const char *path, const char *name, EggsError *error) {
    EggsNearName near = {.wanted = name};
    for (uint32_t index = 0; error && index < atlas->cooked->picture_count; index++) {
        eggs_near_name_offer(&near, name_at(atlas, index));
    }
    if (near.best) {
        return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, path, 0,
                              "there is no picture \"%s\"; did you mean \"%s\"?", name, near.best);
    }
    return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, path, 0, "there is no picture \"%s\"", name);
}

bool eggs_atlas_find(const EggsContent *content, EggsAsset asset, const char *name,
                     EggsPicture *picture, EggsError *error) {
    *picture = (EggsPicture){0};
    const Atlas *atlas = get_atlas(content, asset, error);
    if (!atlas) {
        return false;
    }
    uint32_t index = lower_bound(atlas, name);
    if (index == atlas->cooked->picture_count || strcmp(name_at(atlas, index), name) != 0) {
        return refuse_name(atlas, eggs_asset_path(content, asset), name, error);
    }
    *picture = picture_at(atlas, index);
    return true;
}

static bool read_frame_number(const char *text, int64_t *number) {
    const char *end = *text >= '0' && *text <= '9' ? eggs_number_read_int(text, number) : NULL;
    return end && !*end;
}

static void insert_frame(EggsFlipbook *flipbook, int64_t *numbers, int64_t number,
                         EggsPicture picture) {
    int place = flipbook->frame_count++;
    for (; place > 0 && numbers[place - 1] > number; place--) {
        numbers[place] = numbers[place - 1];
        flipbook->frames[place] = flipbook->frames[place - 1];
    }
    numbers[place] = number;
    flipbook->frames[place] = picture;
}

bool eggs_flipbook_from_atlas(EggsFlipbook *flipbook, const EggsContent *content, EggsAsset asset,
                              const char *prefix, EggsError *error) {
    EGGS_CHECK_DEFAULTS(flipbook);
    flipbook->frame_count = 0;
    const Atlas *atlas = get_atlas(content, asset, error);
    if (!atlas) {
        return false;
    }
    const char *path = eggs_asset_path(content, asset);
    int64_t numbers[EGGS_FLIPBOOK_MAX_FRAMES];
    size_t length = strlen(prefix);
    for (uint32_t index = lower_bound(atlas, prefix);
         index < atlas->cooked->picture_count && !strncmp(name_at(atlas, index), prefix, length);
         index++) {
        int64_t number;
        if (!read_frame_number(name_at(atlas, index) + length, &number)) {
            continue;
        }
        if (flipbook->frame_count == EGGS_FLIPBOOK_MAX_FRAMES) {
            return eggs_error_set(error, EGGS_ERROR_LIMIT, path, 0,
                                  "\"%s\" has more than %d frames", prefix,
                                  EGGS_FLIPBOOK_MAX_FRAMES);
        }
        insert_frame(flipbook, numbers, number, picture_at(atlas, index));
    }
    return flipbook->frame_count > 0 ||
           eggs_error_set(error, EGGS_ERROR_NOT_FOUND, path, 0,
                          "no picture is named \"%s\" and a number", prefix);
}
