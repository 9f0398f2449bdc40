/* How menus look. A theme is read from a NAME.theme.xml file, and reloads when that changes. */
#ifndef EGGS_UI_THEME_H
#define EGGS_UI_THEME_H

#include "eggs/content/assets.h"
#include "eggs/core/math.h"

EGGS_BEGIN_C

/* Sizes are in menu units, of which the canvas is 720 high. Only the engine makes these. */
typedef struct EggsTheme {
    EggsAsset font, title_font;
    float text_size, title_size;
    float row_height, gap, padding, radius;
    EggsColor text, dim_text, title;
    EggsColor panel, border, shadow;
    EggsColor control;     /* buttons, and the rows of other widgets */
    EggsColor well;        /* tracks, fields and lists */
    EggsColor accent;      /* what has the focus, is on, or is filled */
    EggsColor accent_text; /* on the accent */
    EggsColor warning;
    EggsColor backdrop; /* over all that lies behind a dialog */
} EggsTheme;

EGGS_END_C

#endif
