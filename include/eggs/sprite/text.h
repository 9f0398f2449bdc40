/* Text: UTF-8, shaped with kerning and fallback fonts, and rasterised at the size at which it
 * shows. Invalid bytes show as U+FFFD. Text is never read as a format or as markup. */
#ifndef EGGS_SPRITE_TEXT_H
#define EGGS_SPRITE_TEXT_H

#include "eggs/sprite/batch.h"

EGGS_BEGIN_C

/* Longer text is cut off here. */
#define EGGS_TEXT_MAX_BYTES 65536

/* Loads a NAME.font.xml file, as eggs_image_load does an image. Zero on failure. Wherever a font is
 * asked for, a zero or stale handle is the default: DejaVu Sans at 24 units, which is built in. */
EggsAsset eggs_font_load(EggsContent *content, const char *reference, const char *named_by,
                         EggsError *error);

/* The name, copyright and licence that were cooked with the font's own face (0) or one of its
 * fallbacks (from 1), for a game's credits; NULL past the last. It lasts until the font reloads. */
const char *eggs_font_license(const EggsContent *content, EggsAsset asset, int face);

typedef enum EggsAlign { EGGS_ALIGN_START, EGGS_ALIGN_CENTER, EGGS_ALIGN_END } EggsAlign;

typedef struct EggsTextStyle {
    uint32_t from_defaults;
    EggsAsset font;
    float size;               /* of the em, in units; 0, the default, takes the font's own */
    bool bold;                /* the default font's bold; any other font is thickened */
    EggsColor color;          /* white */
    float outline;            /* its width in units: 0 */
    EggsColor outline_color;  /* black */
    EggsAlign align;          /* the position is each line's left end, middle or right end */
    EggsAlign vertical_align; /* and the whole text's top, middle or bottom */
    float wrap_width;         /* above 0, lines break so as to be no wider */
    float line_spacing;       /* multiplies the font's own: 1 */
} EggsTextStyle;

EggsTextStyle eggs_text_style_defaults(void);

/* The text is not kept. A NULL style is the default one. */
void eggs_batch_add_text(EggsBatch *batch, const char *text, EggsVec2 position,
                         const EggsTextStyle *style);

/* The widest line's width and all the lines' height, in units, whatever the window's size.
 * Installed fonts differ between machines, so gameplay must not read it. */
EggsVec2 eggs_batch_measure_text(EggsBatch *batch, const char *text, const EggsTextStyle *style);

EGGS_END_C

#endif
