/* Widgets, for use inside a panel. Text that is too long for its place is made smaller. */
#ifndef EGGS_UI_WIDGETS_H
#define EGGS_UI_WIDGETS_H

#include "eggs/sprite/sprite.h"
#include "eggs/sprite/text.h"
#include "eggs/ui/ui.h"

EGGS_BEGIN_C

typedef enum EggsTone {
    EGGS_TONE_PLAIN,
    EGGS_TONE_DIM,
    EGGS_TONE_ACCENT,
    EGGS_TONE_WARNING
} EggsTone;

/* These two hold for later widgets, until the panel ends. The tone colours their text, and bars. */
void eggs_ui_set_tone(EggsUi *ui, EggsTone tone);
void eggs_ui_set_enabled(EggsUi *ui, bool enabled);

void eggs_ui_title(EggsUi *ui, const char *text);
void eggs_ui_label(EggsUi *ui, const char *text, EggsAlign align);

/* Wrapped text, with room for this many lines. */
void eggs_ui_paragraph(EggsUi *ui, const char *text, EggsAlign align, int lines);

/* Centred, and as large as fits in this height. */
void eggs_ui_image(EggsUi *ui, EggsPicture picture, float height);

/* Filled from 0 to 1. Here and below, a label may be "". */
void eggs_ui_bar(EggsUi *ui, const char *label, float fraction);

/* True in the tick in which it is pressed. */
bool eggs_ui_button(EggsUi *ui, const char *text);

/* These three change the value, and return true in a tick in which they did. */
bool eggs_ui_toggle(EggsUi *ui, const char *label, bool *value);

/* Moves in whole steps from `low`. A range of 0 to 1 shows as a percentage. */
bool eggs_ui_slider(EggsUi *ui, const char *label, float *value, float low, float high, float step);

/* One of `count` options, with arrows to go round them. */
bool eggs_ui_choice(EggsUi *ui, const char *label, const char *const *options, int count,
                    int *chosen);

/* A scrolling list that shows `rows` items. True in the tick in which one is picked. `selected` may
 * hold -1 for none. */
bool eggs_ui_list(EggsUi *ui, const char *const *items, int count, int rows, int *selected);

/* Edits UTF-8 in place, within `capacity` bytes with the terminator. True in the tick in which the
 * player confirms it. On a pad, accepting starts spelling: up and down change a letter. */
bool eggs_ui_text_field(EggsUi *ui, const char *label, char *text, size_t capacity);

EGGS_END_C

#endif
