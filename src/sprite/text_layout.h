/* Text turned into lines of glyphs. Lengths are in ems, so a layout is the same at every size of
 * window. Zeroed memory is an empty layout; using it again keeps its memory. */
#ifndef EGGS_SPRITE_TEXT_LAYOUT_H
#define EGGS_SPRITE_TEXT_LAYOUT_H

#include "core/array.h"
#include "eggs/core/math.h"
#include "sprite/font.h"

/* How much wider a thickened glyph is, in ems. */
#define EGGS_THICKENING 0.04f

typedef struct EggsLetter {
    uint32_t script; /* HarfBuzz's */
    uint8_t face;
    uint8_t level; /* of embedding: odd runs right to left */
} EggsLetter;

typedef struct EggsGlyph {
    uint32_t id;
    int letter; /* the first of those that it stands for */
    uint8_t face, level;
    float advance;
    EggsVec2 offset;
} EggsGlyph;

typedef struct EggsTextLine {
    int begin, end; /* glyphs, from left to right */
    float width;
} EggsTextLine;

typedef struct EggsTextLayout {
    /* The paragraph being worked on. */
    EGGS_ARRAY(uint32_t) characters;
    EGGS_ARRAY(EggsLetter) letters;
    struct hb_buffer_t *buffer;

    EGGS_ARRAY(EggsGlyph) glyphs;
    EGGS_ARRAY(EggsTextLine) lines;
    float width;
} EggsTextLayout;

/* Lines break at line ends and, if `wrap_width` is above 0, so as to be no wider. */
void eggs_text_layout_make(EggsTextLayout *layout, const EggsFont *font, bool thicken,
                           const char *text, float wrap_width);
void eggs_text_layout_free(EggsTextLayout *layout);

/* Adds the glyphs of `characters`, in reading order. */
void eggs_text_shape(EggsTextLayout *layout, const EggsFont *font, bool thicken);

#endif
