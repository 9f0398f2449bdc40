/* Ribbons, and the trails that are drawn as ribbons. */
#include "core/check.h"
#include "effects/frame.h"
#include "effects/stamps.h"

enum { MOST_SMOOTHNESS = 64, TRAIL_SMOOTHNESS = 3 };

EggsRibbon eggs_ribbon_defaults(void) {
    return (EggsRibbon){.from_defaults = EGGS_FROM_DEFAULTS,
                        .ink = eggs_ink_white(EGGS_STAMP_SOLID, EGGS_INK_ALPHA),
                        .spline = EGGS_SPLINE_CATMULL_ROM,
                        .smoothness = 8,
                        .width = 0.2f,
                        .end_scale = 1,
                        .end_tint = {1, 1, 1, 1},
                        .repeats = 1};
}

/* The cut across the ribbon at `t`, which has gone the fraction `wear` toward its end's look. The
 * direction is taken over a piece to either side, so that neighbouring pieces meet at corners. */
static EggsQuadEnd cut_at(const EggsRibbon *ribbon, float t, float piece, float wear) {
    EggsQuadEnd end = {.position =
                           eggs_spline_point(ribbon->spline, ribbon->points, ribbon->count, t),
                       .u = t * ribbon->repeats - ribbon->scroll};
    const float scale = eggs_lerp(1, ribbon->end_scale, wear);
    if (ribbon->edge_points) {
        EggsVec3 edge = eggs_spline_point(ribbon->spline, ribbon->edge_points, ribbon->count, t);
        end.axis = eggs_vec3_scale(eggs_vec3_sub(edge, end.position), scale / 2);
        end.position = eggs_vec3_sub(edge, end.axis);
    } else {
        EggsVec3 before =
            eggs_spline_point(ribbon->spline, ribbon->points, ribbon->count, t - piece);
        EggsVec3 after =
            eggs_spline_point(ribbon->spline, ribbon->points, ribbon->count, t + piece);
        end.axis = eggs_vec3_scale(eggs_vec3_normalize(eggs_vec3_sub(after, before)),
                                   scale * ribbon->width / 2);
    }
    const EggsColor color = ribbon->ink.color;
    const EggsColor tint = ribbon->end_tint;
    end.color =
        (EggsColor){color.r * eggs_lerp(1, tint.r, wear), color.g * eggs_lerp(1, tint.g, wear),
                    color.b * eggs_lerp(1, tint.b, wear), color.a * eggs_lerp(1, tint.a, wear)};
    return end;
}

/* A trail wears by age, and also fades; a plain ribbon wears along its length. */
static EggsQuadEnd worn_cut_at(const EggsRibbon *ribbon, const EggsTrail *trail, float t,
                               float piece) {
    if (!trail) {
        return cut_at(ribbon, t, piece, t);
    }
    float place = t * (float)(ribbon->count - 1);
    int before = (int)eggs_min(place, (float)(ribbon->count - 2));
    float age = eggs_lerp(trail->ages[before], trail->ages[before + 1], place - (float)before);
    float wear = eggs_min(age / trail->seconds, 1);
    EggsQuadEnd end = cut_at(ribbon, t, piece, wear);
    end.color.a *= (1 - wear) * (1 - wear);
    return end;
}

static void draw_band(EggsDrawList *list, const EggsRibbon *ribbon, const EggsTrail *trail) {
    EGGS_CHECK_DEFAULTS(ribbon);
    if (!ribbon->points || ribbon->count < 2 || ribbon->count > EGGS_RIBBON_MAX_POINTS) {
        return;
    }
    EggsEffectsFrame *frame = eggs_effects_frame(list);
    EggsBrushRun run = {.brush = eggs_ink_brush(&ribbon->ink),
                        .sorted = ribbon->ink.blend != EGGS_INK_ADD,
                        .center = ribbon->points[ribbon->count / 2]};
    run.brush.repeats_across = ribbon->repeats != 1 || ribbon->scroll != 0;
    int smoothness = (int)eggs_clamp((float)ribbon->smoothness, 1, MOST_SMOOTHNESS);
    int pieces = (ribbon->count - 1) * (ribbon->spline == EGGS_SPLINE_LINEAR ? 1 : smoothness);
    const float piece = 1 / (float)pieces;
    EggsQuad quad = {.kind = ribbon->edge_points ? EGGS_QUAD_FIXED : EGGS_QUAD_BAND,
                     .brightness = ribbon->ink.brightness};
    quad.ends[1] = worn_cut_at(ribbon, trail, 0, piece);
    for (int index = 1; index <= pieces; index++) {
        quad.ends[0] = quad.ends[1];
        quad.ends[1] = worn_cut_at(ribbon, trail, (float)index / (float)pieces, piece);
        quad.ends[0].v = 0;
        quad.ends[1].v = 1 / (float)eggs_stamp_variants(run.brush.stamp);
        eggs_frame_add_quad(frame, &quad, run);
    }
}

void eggs_draw_ribbon(EggsDrawList *list, const EggsRibbon *ribbon) {
    draw_band(list, ribbon, NULL);
}

EggsTrail eggs_trail_defaults(void) {
    return (EggsTrail){.from_defaults = EGGS_FROM_DEFAULTS, .seconds = 0.3f};
}

static void make_room_at_head(EggsTrail *trail) {
    trail->count += trail->count < EGGS_TRAIL_POINTS;
    const size_t kept = (size_t)trail->count - 1;
    memmove(trail->points + 1, trail->points, kept * sizeof *trail->points);
    memmove(trail->edge_points + 1, trail->edge_points, kept * sizeof *trail->edge_points);
    memmove(trail->ages + 1, trail->ages, kept * sizeof *trail->ages);
}

void eggs_trail_update(EggsTrail *trail, const EggsVec3 *point, const EggsVec3 *edge_point,
                       float seconds) {
    EGGS_CHECK_DEFAULTS(trail);
    /* The head slides along until it is far enough from the next point for all of them to last. */
    const float spacing = trail->seconds / (EGGS_TRAIL_POINTS - 3);
    bool head_slides = trail->count >= 2 && trail->ages[0] == 0 && trail->ages[1] < spacing;
    for (int index = 0; index < trail->count; index++) {
        trail->ages[index] += eggs_max(seconds, 0);
    }
    while (trail->count > 0 &&
           trail->ages[trail->count > 1 ? trail->count - 2 : 0] >= trail->seconds) {
        trail->count--;
    }
    if (!point) {
        return;
    }
    if (!head_slides || trail->count == 0) {
        make_room_at_head(trail);
    }
    trail->has_edge = edge_point != NULL;
    trail->points[0] = *point;
    trail->edge_points[0] = edge_point ? *edge_point : *point;
    trail->ages[0] = 0;
}

void eggs_draw_trail(EggsDrawList *list, const EggsTrail *trail, const EggsRibbon *style) {
    EGGS_CHECK_DEFAULTS(trail);
    EggsRibbon ribbon = *style;
    ribbon.points = trail->points;
    ribbon.edge_points = trail->has_edge ? trail->edge_points : NULL;
    ribbon.count = trail->count;
    ribbon.smoothness = style->smoothness < TRAIL_SMOOTHNESS ? style->smoothness : TRAIL_SMOOTHNESS;
    draw_band(list, &ribbon, trail);
}
