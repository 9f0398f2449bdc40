/* Billboards and ground planes. */
#include "core/check.h"
#include "effects/frame.h"
#include "effects/stamps.h"
#include "render/list/list.h"

EggsBillboard eggs_billboard_defaults(void) {
    return (EggsBillboard){.from_defaults = EGGS_FROM_DEFAULTS,
                           .ink = eggs_ink_white(EGGS_STAMP_SOLID, EGGS_INK_ALPHA),
                           .size = {1, 1},
                           .rotation = eggs_quat_identity(),
                           .repeats = {1, 1},
                           .animation = eggs_style_defaults().texture_animation};
}

/* The part of the picture that shows now. */
static EggsRect picture_part(const EggsBillboard *billboard, const EggsBrush *brush,
                             double seconds) {
    int columns = eggs_stamp_variants(brush->stamp);
    int rows = columns;
    int frame = 0;
    if (brush->texture.generation && billboard->animation.columns > 0 &&
        billboard->animation.rows > 0) {
        columns = billboard->animation.columns;
        rows = billboard->animation.rows;
        frame = eggs_texture_animation_frame(&billboard->animation, seconds);
    }
    int row = frame / columns;
    return (EggsRect){(float)(frame % columns) / (float)columns, (float)row / (float)rows,
                      billboard->repeats.x / (float)columns, billboard->repeats.y / (float)rows};
}

static void place_quad(const EggsBillboard *billboard, EggsQuad *quad) {
    const float cosine = eggs_cos(billboard->angle);
    const float sine = eggs_sin(billboard->angle);
    EggsVec3 right = eggs_vec3_scale(eggs_vec3(cosine, sine, 0), billboard->size.x / 2);
    EggsVec3 up = eggs_vec3_scale(eggs_vec3(-sine, cosine, 0), billboard->size.y / 2);
    if (billboard->facing == EGGS_FACING_CAMERA || billboard->facing == EGGS_FACING_UPRIGHT) {
        quad->kind = billboard->facing == EGGS_FACING_CAMERA ? EGGS_QUAD_CAMERA : EGGS_QUAD_UPRIGHT;
        quad->ends[0].position = quad->ends[1].position = billboard->position;
        quad->ends[0].axis = right;
        quad->ends[1].axis = up;
        return;
    }
    if (billboard->facing == EGGS_FACING_GROUND) {
        right = eggs_vec3(right.x, 0, -right.y);
        up = eggs_vec3(up.x, 0, -up.y);
    } else {
        right = eggs_quat_rotate(billboard->rotation, right);
        up = eggs_quat_rotate(billboard->rotation, up);
    }
    quad->kind = EGGS_QUAD_FIXED;
    quad->ends[0].position = eggs_vec3_sub(billboard->position, right);
    quad->ends[1].position = eggs_vec3_add(billboard->position, right);
    quad->ends[0].axis = quad->ends[1].axis = up;
}

void eggs_draw_billboard(EggsDrawList *list, const EggsBillboard *billboard) {
    EGGS_CHECK_DEFAULTS(billboard);
    const EggsInk *ink = &billboard->ink;
    EggsBrushRun run = {.brush = eggs_ink_brush(ink), .center = billboard->position};
    run.brush.on_ground = billboard->facing == EGGS_FACING_GROUND;
    run.brush.soft = billboard->softness > 0;
    run.brush.repeats_across = run.brush.repeats_down =
        billboard->repeats.x != 1 || billboard->repeats.y != 1;
    run.sorted = ink->blend != EGGS_INK_ADD && !run.brush.on_ground;

    EggsRect part = picture_part(billboard, &run.brush, eggs_draw_list_seconds(list));
    EggsQuad quad = {
        .ends = {{.u = part.x, .v = part.y, .color = ink->color},
                 {.u = part.x + part.width, .v = part.y + part.height, .color = ink->color}},
        .brightness = ink->brightness,
        .softness = billboard->softness};
    place_quad(billboard, &quad);
    eggs_frame_add_quad(eggs_effects_frame(list), &quad, run);
}
