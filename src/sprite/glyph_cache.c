#include "sprite/glyph_cache.h"

#include "eggs/core/hash.h"
#include "sprite/text_layout.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include FT_STROKER_H

enum {
    FIRST_HEIGHT = 512,
    MAX_HEIGHT = 4096,
    SHELF_STEP = 8,
    ENTRIES = 1 << 14,
    MAX_ENTRIES = ENTRIES / 8 * 7,
    FREETYPE_PIXEL = 64,
    FREETYPE_STEP = FREETYPE_PIXEL / EGGS_GLYPH_STEPS,
    /* Small text is sharper with its heights fitted to pixels; large text would only wobble. */
    MAX_HINTED_SIZE = 32 * EGGS_GLYPH_STEPS
};

/* About 12 degrees, in FreeType's 16.16 numbers. */
static const FT_Matrix SLANT = {0x10000, 0x366a, 0, 0x10000};

void eggs_glyph_cache_begin(EggsGlyphCache *cache) {
    cache->settled_revision = cache->revision;
    cache->changed_top = MAX_HEIGHT;
    cache->changed_bottom = 0;
    if (cache->used_height > MAX_HEIGHT / 2 || cache->entry_count > MAX_ENTRIES / 2) {
        memset(cache->entries, 0, ENTRIES * sizeof *cache->entries);
        memset(cache->pixels, 0, (size_t)cache->height * EGGS_GLYPH_SHEET_WIDTH);
        cache->entry_count = 0;
        cache->shelf_count = 0;
        cache->used_height = 0;
    }
}

void eggs_glyph_cache_free(EggsGlyphCache *cache) {
    eggs_free(cache->pixels);
    eggs_free(cache->entries);
}

static void grow_sheet(EggsGlyphCache *cache, int height) {
    size_t old_bytes = (size_t)cache->height * EGGS_GLYPH_SHEET_WIDTH;
    cache->pixels = eggs_resize(cache->pixels, (size_t)height, EGGS_GLYPH_SHEET_WIDTH);
    memset(cache->pixels + old_bytes, 0, (size_t)height * EGGS_GLYPH_SHEET_WIDTH - old_bytes);
    cache->height = height;
}

static EggsGlyphShelf *find_shelf(EggsGlyphCache *cache, int width, int height) {
    height = (height + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
    for (int index = 0; index < cache->shelf_count; index++) {
        EggsGlyphShelf *shelf = &cache->shelves[index];
        if (shelf->height >= height && shelf->height <= height + height / 2 &&
            shelf->used_width + width <= EGGS_GLYPH_SHEET_WIDTH) {
            return shelf;
        }
    }
    if (cache->used_height + height > MAX_HEIGHT) {
        return NULL;
    }
    EggsGlyphShelf *shelf = &cache->shelves[cache->shelf_count++];
    *shelf = (EggsGlyphShelf){cache->used_height, height, 0};
    cache->used_height += height;
    while (cache->used_height > cache->height) {
        grow_sheet(cache, cache->height * 2);
    }
    return shelf;
}

/* Finds room for the outline and fills it in there. */
static void pack(EggsGlyphCache *cache, FT_Library library, FT_Outline *outline,
                 EggsCachedGlyph *entry) {
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    double left = floor((double)box.xMin / FREETYPE_PIXEL) - 1;
    double bottom = floor((double)box.yMin / FREETYPE_PIXEL) - 1;
    double width = ceil((double)box.xMax / FREETYPE_PIXEL) + 1 - left;
    double height = ceil((double)box.yMax / FREETYPE_PIXEL) + 1 - bottom;
    bool fits = width <= EGGS_GLYPH_SHEET_WIDTH && height <= EGGS_GLYPH_SHEET_WIDTH;
    EggsGlyphShelf *shelf = fits ? find_shelf(cache, (int)width, (int)height) : NULL;
    if (!shelf) {
        return;
    }
    *entry =
        (EggsCachedGlyph){entry->key, shelf->used_width,      shelf->y, (int)width, (int)height,
                          (int)left,  -(int)(bottom + height)};
    shelf->used_width += entry->width;

    FT_Bitmap bitmap = {.rows = (unsigned)height,
                        .width = (unsigned)width,
                        .pitch = EGGS_GLYPH_SHEET_WIDTH,
                        .buffer = &cache->pixels[entry->y * EGGS_GLYPH_SHEET_WIDTH + entry->x],
                        .num_grays = 256,
                        .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Translate(outline, -(FT_Pos)left * FREETYPE_PIXEL, -(FT_Pos)bottom * FREETYPE_PIXEL);
    FT_Outline_Get_Bitmap(library, outline, &bitmap);

    int end = entry->y + entry->height;
    cache->changed_top = entry->y < cache->changed_top ? entry->y : cache->changed_top;
    cache->changed_bottom = end > cache->changed_bottom ? end : cache->changed_bottom;
    cache->revision++;
}

/* The glyph grown by its outline's width, with round corners. */
static void pack_outlined(EggsGlyphCache *cache, FT_GlyphSlot slot, EggsCachedGlyph *entry) {
    FT_Stroker stroker;
    if (FT_Stroker_New(slot->library, &stroker) != 0) {
        return;
    }
    FT_Stroker_Set(stroker, (FT_Fixed)entry->key.outline * FREETYPE_STEP, FT_STROKER_LINECAP_ROUND,
                   FT_STROKER_LINEJOIN_ROUND, 0);
    FT_Glyph glyph;
    if (FT_Get_Glyph(slot, &glyph) == 0) {
        if (FT_Glyph_StrokeBorder(&glyph, stroker, false, true) == 0) {
            pack(cache, slot->library, &((FT_OutlineGlyph)glyph)->outline, entry);
        }
        FT_Done_Glyph(glyph);
    }
    FT_Stroker_Done(stroker);
}

static void rasterise(EggsGlyphCache *cache, const EggsFace *face, EggsCachedGlyph *entry) {
    EggsGlyphKey key = entry->key;
    FT_F26Dot6 size = (FT_F26Dot6)key.size * FREETYPE_STEP;
    FT_Int32 hinting = key.size <= MAX_HINTED_SIZE ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
    FT_GlyphSlot slot = face->outlines->glyph;
    if (FT_Set_Char_Size(face->outlines, 0, size, 0, 0) != 0 ||
        FT_Load_Glyph(face->outlines, key.glyph, FT_LOAD_NO_BITMAP | hinting) != 0 ||
        slot->format != FT_GLYPH_FORMAT_OUTLINE || slot->outline.n_points == 0) {
        return;
    }
    if (key.thicken) {
        FT_Pos strength = (FT_Pos)((float)size * EGGS_THICKENING);
        FT_Outline_EmboldenXY(&slot->outline, strength, strength / 2);
    }
    if (face->slant) {
        FT_Outline_Transform(&slot->outline, &SLANT);
    }
    FT_Outline_Translate(&slot->outline, (FT_Pos)key.shift * FREETYPE_STEP, 0);
    if (key.outline) {
        pack_outlined(cache, slot, entry);
    } else {
        pack(cache, slot->library, &slot->outline, entry);
    }
}

const EggsCachedGlyph *eggs_glyph_cache_get(EggsGlyphCache *cache, const EggsFace *face,
                                            EggsGlyphKey key) {
    if (!cache->entries) {
        cache->entries = EGGS_NEW(EggsCachedGlyph, ENTRIES);
        grow_sheet(cache, FIRST_HEIGHT);
    }
    uint64_t place = eggs_hash_bytes(EGGS_HASH_START, &key, sizeof key);
    EggsCachedGlyph *entry = &cache->entries[place % ENTRIES];
    while (entry->key.size && memcmp(&entry->key, &key, sizeof key) != 0) {
        entry = &cache->entries[++place % ENTRIES];
    }
    if (!entry->key.size && cache->entry_count < MAX_ENTRIES) {
        cache->entry_count++;
        entry->key = key;
        rasterise(cache, face, entry);
    }
    return entry->width ? entry : NULL;
}
