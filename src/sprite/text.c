/* Lines of glyphs become quads. Upright text is put on whole pixels, with glyphs that were
 * rasterised at its exact size, so that it is sharp. */
#include "eggs/sprite/text.h"

#include "core/check.h"
#include "sprite/batch.h"

/* Up to this size a glyph is rasterised at each part of a pixel at which it falls. */
static const float MAX_SHIFTED_PIXELS = 48;
static const float MAX_OUTLINE_EMS = 0.5f;

/* No glyph's ink is taken to lie farther than this from its pen. */
static const float MAX_REACH_EMS = 4;

typedef struct Setting {
    const EggsTextStyle *style;
    const EggsFont *font;
    bool thicken;
    float size, line_height; /* in units */
    float pixels;            /* to the em, as rasterised */
    bool on_pixels;
    EggsVec2 across, down; /* one rasterised pixel, in the window */
} Setting;

EggsTextStyle eggs_text_style_defaults(void) {
    return (EggsTextStyle){.from_defaults = EGGS_FROM_DEFAULTS,
                           .color = {1, 1, 1, 1},
                           .outline_color = {0, 0, 0, 1},
                           .line_spacing = 1};
}

static Setting lay_out(EggsBatch *batch, const char *text, const EggsTextStyle *style) {
    EGGS_CHECK_DEFAULTS(style);
    Setting setting = {style, eggs_font_get(batch->content, style->font), style->bold};
    if (!setting.font) {
        EggsFont **font = &batch->default_fonts[style->bold];
        *font = *font ? *font : eggs_font_create_default(style->bold);
        setting.font = *font;
        setting.thicken = false;
    }
    const EggsFont *font = setting.font;
    setting.size = style->size > 0 ? style->size : font->size;
    setting.line_height =
        (font->ascent + font->descent + font->line_gap) * setting.size * style->line_spacing;
    eggs_text_layout_make(&batch->layout, font, setting.thicken, text ? text : "",
                          style->wrap_width / setting.size);
    return setting;
}

static float text_height(const EggsBatch *batch, const Setting *setting) {
    return (float)(batch->layout.lines.count - 1) * setting->line_height +
           (setting->font->ascent + setting->font->descent) * setting->size;
}

EggsVec2 eggs_batch_measure_text(EggsBatch *batch, const char *text, const EggsTextStyle *style) {
    EggsTextStyle plain = eggs_text_style_defaults();
    Setting setting = lay_out(batch, text, style ? style : &plain);
    return eggs_vec2(batch->layout.width * setting.size, text_height(batch, &setting));
}

/* Returns false if the text is too small to see. */
static bool choose_pixels(Setting *setting, const EggsPixelGrid *to_pixels) {
    float wanted = setting->size * eggs_grid_scale(to_pixels);
    if (!(wanted >= 1)) {
        return false;
    }
    float steps = wanted <= MAX_SHIFTED_PIXELS ? EGGS_GLYPH_STEPS : 1;
    setting->pixels = roundf(eggs_min(wanted, EGGS_GLYPH_MAX_PIXELS) * steps) / steps;
    setting->on_pixels = to_pixels->across.y == 0 && to_pixels->across.x > 0 &&
                         to_pixels->across.x == to_pixels->down.y &&
                         wanted <= EGGS_GLYPH_MAX_PIXELS;
    float units = setting->size / setting->pixels;
    setting->across =
        setting->on_pixels ? eggs_vec2(1, 0) : eggs_vec2_scale(to_pixels->across, units);
    setting->down = setting->on_pixels ? eggs_vec2(0, 1) : eggs_vec2_scale(to_pixels->down, units);
    return true;
}

static bool may_show(const EggsBatchSettings *settings, EggsVec2 pen, float size) {
    float reach = MAX_REACH_EMS * size * eggs_grid_scale(&settings->to_pixels);
    EggsPixelBox clip = settings->clip;
    return pen.x > (float)clip.left - reach && pen.x < (float)clip.right + reach &&
           pen.y > (float)clip.top - reach && pen.y < (float)clip.bottom + reach;
}

static void add_glyph(EggsBatch *batch, const Setting *setting, const EggsGlyph *glyph,
                      EggsVec2 pen, float outline, EggsColor color) {
    const EggsFace *face = &setting->font->faces[glyph->face];
    float outline_pixels = eggs_min(outline / setting->size, MAX_OUTLINE_EMS) * setting->pixels;
    EggsGlyphKey key = {.face = face->identity,
                        .glyph = (uint16_t)glyph->id,
                        .size = (uint16_t)(setting->pixels * EGGS_GLYPH_STEPS),
                        .outline = (uint16_t)ceilf(outline_pixels * EGGS_GLYPH_STEPS),
                        .thicken = setting->thicken || face->thicken};
    if (setting->on_pixels) {
        float steps = setting->pixels <= MAX_SHIFTED_PIXELS ? EGGS_GLYPH_STEPS : 1;
        float x = roundf(pen.x * steps) / steps;
        pen = eggs_vec2(floorf(x), roundf(pen.y));
        key.shift = (uint8_t)((x - pen.x) * EGGS_GLYPH_STEPS);
    }
    const EggsCachedGlyph *cached = eggs_glyph_cache_get(&batch->glyphs, face, key);
    if (!cached) {
        return;
    }
    EggsPixelGrid grid = {pen, setting->across, setting->down};
    EggsQuad *quad = eggs_batch_take(batch, EGGS_QUAD_GLYPH, (EggsAsset){0}, 1);
    quad->corner = eggs_grid_point(&grid, eggs_vec2((float)cached->left, (float)cached->top));
    quad->across = eggs_vec2_scale(grid.across, (float)cached->width);
    quad->down = eggs_vec2_scale(grid.down, (float)cached->height);
    quad->detail =
        (EggsVec4){(float)cached->x, (float)cached->y, (float)cached->width, (float)cached->height};
    eggs_quad_set_color(quad, color, batch->settings.opacity);
}

static float share_before(EggsAlign align) {
    return align == EGGS_ALIGN_CENTER ? 0.5f : align == EGGS_ALIGN_END ? 1.0f : 0.0f;
}

static void add_lines(EggsBatch *batch, const Setting *setting, EggsVec2 position, float outline,
                      EggsColor color) {
    const EggsTextLayout *layout = &batch->layout;
    float top =
        position.y - text_height(batch, setting) * share_before(setting->style->vertical_align);
    for (int row = 0; row < layout->lines.count; row++) {
        EggsTextLine line = layout->lines.items[row];
        EggsVec2 pen = {
            position.x - line.width * setting->size * share_before(setting->style->align),
            top + setting->font->ascent * setting->size + (float)row * setting->line_height};
        for (int index = line.begin; index < line.end; index++) {
            const EggsGlyph *glyph = &layout->glyphs.items[index];
            EggsVec2 pixel =
                eggs_grid_point(&batch->settings.to_pixels,
                                eggs_vec2_add_scaled(pen, glyph->offset, setting->size));
            if (may_show(&batch->settings, pixel, setting->size)) {
                add_glyph(batch, setting, glyph, pixel, outline, color);
            }
            pen.x += glyph->advance * setting->size;
        }
    }
}

void eggs_batch_add_text(EggsBatch *batch, const char *text, EggsVec2 position,
                         const EggsTextStyle *style) {
    EggsTextStyle plain = eggs_text_style_defaults();
    style = style ? style : &plain;
    Setting setting = lay_out(batch, text, style);
    if (!choose_pixels(&setting, &batch->settings.to_pixels)) {
        return;
    }
    /* All outlines go first, so that none covers a neighbouring letter. */
    if (style->outline > 0) {
        add_lines(batch, &setting, position, style->outline, style->outline_color);
    }
    add_lines(batch, &setting, position, 0, style->color);
}
