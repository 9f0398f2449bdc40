/* Splits text into paragraphs, and their glyphs into lines. */
#include "sprite/text_layout.h"

#include "core/text.h"
#include "eggs/sprite/text.h"

#include <hb.h>

enum {
    TAB_SPACES = 4,
    ZERO_WIDTH_SPACE = 0x200b,
    EN_DASH = 0x2013,
    EM_DASH = 0x2014,
    IDEOGRAPHIC_SPACE = 0x3000,
    HIGHEST_LEVEL = 2
};

/* Lets text that was measured to a width fit in that width, whatever the rounding. */
static const float WRAP_SLACK_EMS = 0.001f;

/* Returns how many bytes it took, with the line's end. */
static size_t read_paragraph(EggsTextLayout *layout, const char *text, size_t size, bool *more) {
    layout->characters.count = 0;
    size_t at = 0;
    while (at < size) {
        uint32_t character;
        at += eggs_text_decode(text + at, size - at, &character);
        if (character == '\n' || character == '\r') {
            *more = true;
            return at + (character == '\r' && at < size && text[at] == '\n');
        }
        for (int space = 0; character == '\t' && space < TAB_SPACES; space++) {
            EGGS_ARRAY_PUSH(&layout->characters, ' ');
        }
        if (character >= ' ') {
            EGGS_ARRAY_PUSH(&layout->characters, character);
        }
    }
    *more = false;
    return at;
}

static uint32_t character_of(const EggsTextLayout *layout, int glyph) {
    return layout->characters.items[layout->glyphs.items[glyph].letter];
}

static bool is_space(uint32_t character) {
    return character == ' ' || character == ZERO_WIDTH_SPACE || character == IDEOGRAPHIC_SPACE;
}

/* Chinese and Japanese have no spaces, and break between any two letters. */
static bool breaks_anywhere(uint32_t character) {
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    return script == HB_SCRIPT_HAN || script == HB_SCRIPT_HIRAGANA || script == HB_SCRIPT_KATAKANA;
}

static bool starts_letter(const EggsTextLayout *layout, int glyph) {
    return layout->glyphs.items[glyph].letter != layout->glyphs.items[glyph - 1].letter;
}

static bool starts_word(const EggsTextLayout *layout, int glyph) {
    const uint32_t *own = &layout->characters.items[layout->glyphs.items[glyph].letter];
    if (!starts_letter(layout, glyph) || is_space(*own)) {
        return false;
    }
    bool hyphen = own[-1] == '-' && (*own < '0' || *own > '9');
    return is_space(own[-1]) || hyphen || own[-1] == EN_DASH || own[-1] == EM_DASH ||
           breaks_anywhere(*own);
}

/* Where the line that starts at `begin` must end: before a word, or failing that a letter. */
static int find_line_end(const EggsTextLayout *layout, int begin, float wrap_width) {
    int word = begin;
    int letter = begin;
    float width = 0;
    for (int glyph = begin; wrap_width > 0 && glyph < layout->glyphs.count; glyph++) {
        if (glyph > begin) {
            word = starts_word(layout, glyph) ? glyph : word;
            letter = starts_letter(layout, glyph) ? glyph : letter;
        }
        width += layout->glyphs.items[glyph].advance;
        if (width > wrap_width + WRAP_SLACK_EMS && letter > begin &&
            !is_space(character_of(layout, glyph))) {
            return word > begin ? word : letter;
        }
    }
    return layout->glyphs.count;
}

static void reverse(EggsGlyph *glyphs, int begin, int end) {
    for (end--; begin < end; begin++, end--) {
        EggsGlyph kept = glyphs[begin];
        glyphs[begin] = glyphs[end];
        glyphs[end] = kept;
    }
}

static void order_for_display(EggsGlyph *glyphs, int begin, int end) {
    for (int level = HIGHEST_LEVEL; level > 0; level--) {
        int start = begin;
        for (int glyph = begin; glyph <= end; glyph++) {
            if (glyph == end || glyphs[glyph].level < level) {
                reverse(glyphs, start, glyph);
                start = glyph + 1;
            }
        }
    }
}

static void add_line(EggsTextLayout *layout, int begin, int end, bool wrapping) {
    while (wrapping && end > begin && is_space(character_of(layout, end - 1))) {
        end--;
    }
    EggsTextLine line = {begin, end, 0};
    for (int glyph = begin; glyph < end; glyph++) {
        line.width += layout->glyphs.items[glyph].advance;
    }
    order_for_display(layout->glyphs.items, begin, end);
    layout->width = eggs_max(layout->width, line.width);
    EGGS_ARRAY_PUSH(&layout->lines, line);
}

void eggs_text_layout_make(EggsTextLayout *layout, const EggsFont *font, bool thicken,
                           const char *text, float wrap_width) {
    layout->glyphs.count = 0;
    layout->lines.count = 0;
    layout->width = 0;
    size_t size = strnlen(text, EGGS_TEXT_MAX_BYTES);
    size_t at = 0;
    for (bool more = true; more;) {
        at += read_paragraph(layout, text + at, size - at, &more);
        int begin = layout->glyphs.count;
        eggs_text_shape(layout, font, thicken);
        do {
            int end = find_line_end(layout, begin, wrap_width);
            add_line(layout, begin, end, wrap_width > 0);
            begin = end;
        } while (begin < layout->glyphs.count);
    }
}

void eggs_text_layout_free(EggsTextLayout *layout) {
    EGGS_ARRAY_FREE(&layout->characters);
    EGGS_ARRAY_FREE(&layout->letters);
    EGGS_ARRAY_FREE(&layout->glyphs);
    EGGS_ARRAY_FREE(&layout->lines);
    hb_buffer_destroy(layout->buffer);
    layout->buffer = NULL;
}
