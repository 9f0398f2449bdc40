/* Cooked fonts and atlases, as the importer writes them and the sprite module reads them. Offsets
 * count bytes from the start of the cooked data. */
#ifndef EGGS_CONTENT_COOKED_2D_H
#define EGGS_CONTENT_COOKED_2D_H

#include "eggs/core/base.h"

enum { EGGS_FONT_MAX_FACES = 8 };

typedef struct EggsCookedFace {
    uint32_t offset, size;   /* of a whole TrueType or OpenType file */
    uint32_t index;          /* of the face in that file, as FreeType numbers it */
    uint32_t thicken, slant; /* 1 where the family lacks the bold or the italic asked for */
    uint32_t licence_offset; /* of its copyright and licence, ended by a zero */
} EggsCookedFace;

typedef struct EggsCookedFont {
    float size;
    uint32_t face_count; /* the font, and then its fallbacks */
    EggsCookedFace faces[EGGS_FONT_MAX_FACES];
} EggsCookedFont;

typedef struct EggsCookedPicture {
    uint32_t name_offset; /* ended by a zero */
    uint32_t page, x, y, width, height;
} EggsCookedPicture;

typedef struct EggsCookedPage {
    uint32_t offset, width, height; /* of pixels as in an EggsImage */
} EggsCookedPage;

enum { EGGS_ATLAS_MAX_PAGES = 16 };

typedef struct EggsCookedAtlas {
    uint32_t page_count, picture_count;
    EggsCookedPage pages[EGGS_ATLAS_MAX_PAGES];
    EggsCookedPicture pictures[]; /* sorted by name */
} EggsCookedAtlas;

/* Whether all that the bytes point to lies within them. They must be aligned for any type. */
bool eggs_cooked_font_is_sound(const void *bytes, size_t size);
bool eggs_cooked_atlas_is_sound(const void *bytes, size_t size);

#endif
