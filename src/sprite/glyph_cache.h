/* Glyphs rasterised at the sizes at which they show, packed in shelves on one sheet of coverage
 * bytes. The sheet grows downward in a frame, and is emptied between frames once it is half full.
 * Zeroed memory is an empty cache. */
#ifndef EGGS_SPRITE_GLYPH_CACHE_H
#define EGGS_SPRITE_GLYPH_CACHE_H

#include "sprite/font.h"

enum {
    EGGS_GLYPH_SHEET_WIDTH = 2048,
    EGGS_GLYPH_MAX_PIXELS = 512, /* larger text is this, enlarged */
    EGGS_GLYPH_MAX_SHELVES = 512,
    EGGS_GLYPH_STEPS = 4 /* sizes, outlines and shifts are in these parts of a pixel */
};

typedef struct EggsGlyphKey {
    uint64_t face;
    uint16_t glyph, size, outline;
    uint8_t shift, thicken;
} EggsGlyphKey;

/* With a clear border of one pixel, so that it can be filtered. */
typedef struct EggsCachedGlyph {
    EggsGlyphKey key; /* its size is 0 where the entry is unused */
    int x, y, width, height;
    int left, top; /* of its corner, from the pen */
} EggsCachedGlyph;

typedef struct EggsGlyphShelf {
    int y, height, used_width;
} EggsGlyphShelf;

typedef struct EggsGlyphCache {
    uint8_t *pixels;
    int height, used_height;
    EggsGlyphShelf shelves[EGGS_GLYPH_MAX_SHELVES];
    int shelf_count;
    EggsCachedGlyph *entries;
    int entry_count;

    /* Each change raises `revision`. One who has seen `settled_revision` lacks only these rows. */
    uint64_t revision, settled_revision;
    int changed_top, changed_bottom;
} EggsGlyphCache;

void eggs_glyph_cache_begin(EggsGlyphCache *cache);
void eggs_glyph_cache_free(EggsGlyphCache *cache);

/* NULL if the glyph has no ink, or there is no room for it in this frame. */
const EggsCachedGlyph *eggs_glyph_cache_get(EggsGlyphCache *cache, const EggsFace *face,
                                            EggsGlyphKey key);

#endif
