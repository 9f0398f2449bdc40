/* Straight lines. */
#include "core/check.h"
#include "effects/frame.h"

/* A circle has more pieces the larger it is. */
#define PIECES_TO_A_METRE 8.0f

enum { LEAST_PIECES = 16, MOST_PIECES = 96 };

EggsLineStyle eggs_line_style_defaults(void) {
    return (EggsLineStyle){.from_defaults = EGGS_FROM_DEFAULTS,
                           .ink = eggs_ink_white(EGGS_STAMP_SOLID, EGGS_INK_ALPHA),
                           .width = 1.5f,
                           .in_pixels = true};
}

void eggs_draw_lines(EggsDrawList *list, const EggsVec3 *ends, int count,
                     const EggsLineStyle *style) {
    EGGS_CHECK_DEFAULTS(style);
    EggsEffectsFrame *frame = eggs_effects_frame(list);
    EggsBrushRun run = {.brush = eggs_ink_brush(&style->ink)};
    run.brush.on_top = style->on_top;
    for (int line = 0; line < count; line++, ends += 2) {
        EggsVec3 along = eggs_vec3_normalize(eggs_vec3_sub(ends[1], ends[0]));
        EggsVec3 axis = eggs_vec3_scale(along, style->width / 2);
        const EggsQuad quad = {.ends = {{ends[0], 0, axis, 0, style->ink.color},
                                        {ends[1], 1, axis, 1, style->ink.color}},
                               .kind = style->in_pixels ? EGGS_QUAD_PIXELS : EGGS_QUAD_BAND,
                               .brightness = style->ink.brightness};
        eggs_frame_add_quad(frame, &quad, run);
    }
}

void eggs_draw_line(EggsDrawList *list, EggsVec3 from, EggsVec3 to, EggsColor color) {
    EggsLineStyle style = eggs_line_style_defaults();
    style.ink.color = color;
    eggs_draw_lines(list, (const EggsVec3[]){from, to}, 1, &style);
}

void eggs_draw_outline(EggsDrawList *list, const EggsVec2 *points, int count, float height,
                       const EggsLineStyle *style) {
    for (int edge = 0; edge < (count > 2 ? count : count - 1); edge++) {
        const EggsVec3 ends[] = {eggs_vec3_from_plane(points[edge], height),
                                 eggs_vec3_from_plane(points[(edge + 1) % count], height)};
        eggs_draw_lines(list, ends, 1, style);
    }
}

void eggs_draw_circle(EggsDrawList *list, EggsVec3 center, float radius,
                      const EggsLineStyle *style) {
    const int pieces =
        (int)eggs_clamp(LEAST_PIECES + PIECES_TO_A_METRE * radius, LEAST_PIECES, MOST_PIECES);
    const EggsVec2 turn = {eggs_cos(EGGS_TAU / (float)pieces), eggs_sin(EGGS_TAU / (float)pieces)};
    EggsVec2 points[MOST_PIECES];
    EggsVec2 spoke = {radius, 0};
    for (int index = 0; index < pieces; index++) {
        points[index] = eggs_vec2_add(eggs_vec3_to_plane(center), spoke);
        spoke = eggs_vec2(spoke.x * turn.x - spoke.y * turn.y, spoke.x * turn.y + spoke.y * turn.x);
    }
    eggs_draw_outline(list, points, pieces, center.y, style);
}
