/* A loaded font: a face and its fallbacks, open in FreeType for drawing and HarfBuzz for shaping.
 */
#ifndef EGGS_SPRITE_FONT_H
#define EGGS_SPRITE_FONT_H

#include "content/cooked_2d.h"
#include "eggs/content/assets.h"

typedef struct EggsFace {
    struct FT_FaceRec_ *outlines;
    struct hb_font_t *shaper;
    float ems_per_unit; /* of the shaper's positions */
    bool thicken, slant;
    const char *licence; /* NULL for the default font */
    uint64_t identity;   /* the same for faces that draw alike */
} EggsFace;

typedef struct EggsFont {
    struct FT_LibraryRec_ *library;
    float size;
    float ascent, descent, line_gap;         /* in ems, none below zero */
    EggsFace faces[EGGS_FONT_MAX_FACES + 1]; /* the last in use is the default font's */
    int face_count;
} EggsFont;

EggsFont *eggs_font_create_default(bool bold);
void eggs_font_destroy(EggsFont *font);

/* NULL if the handle is zero or stale, or there is no content. */
EggsFont *eggs_font_get(const EggsContent *content, EggsAsset asset);

/* The first face that has this character, or else the first. */
int eggs_font_face_for(const EggsFont *font, uint32_t character);
bool eggs_face_has(const EggsFace *face, uint32_t character);

#endif
