/* Splits a paragraph into runs of one face, script and direction, and shapes each. Direction
 * follows the implicit rules of Unicode's bidirectional algorithm in short: letters set it, numbers
 * run left to right, and what lies between takes after its neighbours. */
#include "sprite/text_layout.h"

#include <hb.h>

typedef enum Direction { NEUTRAL, LEFT_TO_RIGHT, RIGHT_TO_LEFT, NUMBER } Direction;

static hb_unicode_general_category_t category_of(uint32_t character) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
}

static bool is_digit(const EggsTextLayout *layout, int index) {
    return index >= 0 && index < layout->characters.count &&
           category_of(layout->characters.items[index]) ==
               HB_UNICODE_GENERAL_CATEGORY_DECIMAL_NUMBER;
}

/* Accents, joiners and variation selectors belong to the letter before them. */
static bool is_attached(uint32_t character) {
    hb_unicode_general_category_t category = category_of(character);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_FORMAT;
}

static hb_script_t own_script(uint32_t character) {
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    bool shared =
        script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
    return shared ? HB_SCRIPT_INVALID : script;
}

static Direction direction_at(const EggsTextLayout *layout, int index) {
    uint32_t character = layout->characters.items[index];
    bool separator = character == '.' || character == ',' || character == ':' || character == '/';
    if (is_digit(layout, index) ||
        (separator && is_digit(layout, index - 1) && is_digit(layout, index + 1))) {
        return NUMBER;
    }
    hb_script_t script = own_script(character);
    if (script == HB_SCRIPT_INVALID) {
        return NEUTRAL;
    }
    return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL ? RIGHT_TO_LEFT
                                                                          : LEFT_TO_RIGHT;
}

static hb_script_t first_script(const EggsTextLayout *layout) {
    for (int index = 0; index < layout->characters.count; index++) {
        hb_script_t script = own_script(layout->characters.items[index]);
        if (script != HB_SCRIPT_INVALID) {
            return script;
        }
    }
    return HB_SCRIPT_LATIN;
}

static uint8_t level_of(Direction direction, Direction base) {
    if (direction == RIGHT_TO_LEFT) {
        return 1;
    }
    return direction == NUMBER || base == RIGHT_TO_LEFT ? 2 : 0;
}

static void set_levels(EggsTextLayout *layout, Direction base) {
    Direction before = base;
    int settled = 0;
    for (int index = 0; index <= layout->letters.count; index++) {
        Direction own = index < layout->letters.count ? direction_at(layout, index) : base;
        if (own == NEUTRAL) {
            continue;
        }
        Direction side = own == NUMBER ? before : own;
        for (; settled < index; settled++) {
            layout->letters.items[settled].level = level_of(side == before ? side : base, base);
        }
        if (index < layout->letters.count) {
            layout->letters.items[settled++].level =
                level_of(side == LEFT_TO_RIGHT ? side : own, base);
        }
        before = side;
    }
}

static void find_letters(EggsTextLayout *layout, const EggsFont *font) {
    EGGS_ARRAY_RESERVE(&layout->letters, layout->characters.count);
    layout->letters.count = layout->characters.count;
    hb_script_t script = first_script(layout);
    bool backward = hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
    set_levels(layout, backward ? RIGHT_TO_LEFT : LEFT_TO_RIGHT);
    for (int index = 0; index < layout->letters.count; index++) {
        uint32_t character = layout->characters.items[index];
        EggsLetter *letter = &layout->letters.items[index];
        hb_script_t own = own_script(character);
        script = own == HB_SCRIPT_INVALID ? script : own;
        letter->script = script;
        letter->face = (uint8_t)eggs_font_face_for(font, character);
        if (index > 0 && is_attached(character)) {
            letter->level = letter[-1].level;
            if (eggs_face_has(&font->faces[letter[-1].face], character) ||
                category_of(character) == HB_UNICODE_GENERAL_CATEGORY_FORMAT) {
                letter->face = letter[-1].face;
            }
        }
    }
}

static void shape_run(EggsTextLayout *layout, const EggsFont *font, bool thicken, int begin,
                      int end) {
    EggsLetter letter = layout->letters.items[begin];
    const EggsFace *face = &font->faces[letter.face];
    hb_buffer_t *buffer = layout->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, layout->characters.items, layout->characters.count,
                             (unsigned)begin, end - begin);
    hb_buffer_set_direction(buffer, letter.level % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, (hb_script_t)letter.script);
    hb_shape(face->shaper, buffer, NULL, 0);
    if (letter.level % 2) {
        hb_buffer_reverse(buffer);
    }

    unsigned count;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, NULL);
    float extra = thicken || face->thicken ? EGGS_THICKENING : 0;
    for (unsigned index = 0; index < count; index++) {
        float advance = (float)positions[index].x_advance * face->ems_per_unit;
        EggsVec2 offset = {(float)positions[index].x_offset, (float)-positions[index].y_offset};
        EGGS_ARRAY_PUSH(&layout->glyphs,
                        {glyphs[index].codepoint, (int)glyphs[index].cluster, letter.face,
                         letter.level, advance > 0 ? advance + extra : 0,
                         eggs_vec2_scale(offset, face->ems_per_unit)});
    }
}

static bool same_run(EggsLetter a, EggsLetter b) {
    return a.face == b.face && a.script == b.script && a.level == b.level;
}

void eggs_text_shape(EggsTextLayout *layout, const EggsFont *font, bool thicken) {
    if (!layout->buffer) {
        layout->buffer = hb_buffer_create();
    }
    find_letters(layout, font);
    int begin = 0;
    for (int end = 1; end <= layout->letters.count; end++) {
        if (end == layout->letters.count ||
            !same_run(layout->letters.items[begin], layout->letters.items[end])) {
            shape_run(layout, font, thicken, begin, end);
            begin = end;
        }
    }
}
