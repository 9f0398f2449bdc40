#include "tools/sketch.h"

#include <string.h>

enum { CIRCLE_SIDES = 48 };

/* Lines are cut off this far out, in halves of the viewport. */
static const float reach = 1.1f;

Sketch sketch_begin(EggsBatch *batch, EggsDrawList *list, const Camera *camera) {
    EggsView view = camera_view(camera);
    return (Sketch){batch,       list, camera, eggs_view_clip_matrix(&view, camera->screen),
                    COLOR_PLAIN, 1};
}

void sketch_pen(Sketch *sketch, EggsColor color, float width) {
    sketch->color = color;
    sketch->width = width;
}

EggsColor axis_color(int axis) {
    static const EggsColor colors[] = {
        {0.96f, 0.3f, 0.33f, 1}, {0.5f, 0.85f, 0.25f, 1}, {0.28f, 0.55f, 1, 1}};
    return colors[axis];
}

static EggsVec4 to_clip(const Sketch *sketch, EggsVec3 point) {
    return eggs_mat4_apply(sketch->clip, (EggsVec4){point.x, point.y, point.z, 1});
}

static EggsVec2 to_pixel(const Sketch *sketch, EggsVec4 clip) {
    EggsVec2 screen = sketch->camera->screen;
    return eggs_vec2((1 + clip.x / clip.w) * screen.x / 2, (1 - clip.y / clip.w) * screen.y / 2);
}

enum { CLIP_PLANES = 5 };

static float inside_by(EggsVec4 clip, int plane) {
    const float distances[CLIP_PLANES] = {clip.w + clip.z, clip.w * reach + clip.x,
                                          clip.w * reach - clip.x, clip.w * reach + clip.y,
                                          clip.w * reach - clip.y};
    return distances[plane];
}

bool sketch_project(const Sketch *sketch, EggsVec3 point, EggsVec2 *pixel) {
    EggsVec4 clip = to_clip(sketch, point);
    for (int plane = 0; plane < CLIP_PLANES; plane++) {
        if (!(inside_by(clip, plane) > 0)) {
            return false;
        }
    }
    *pixel = to_pixel(sketch, clip);
    return true;
}

void sketch_line(Sketch *sketch, EggsVec3 from, EggsVec3 to) {
    EggsVec4 a = to_clip(sketch, from);
    EggsVec4 b = to_clip(sketch, to);
    float start = 0;
    float end = 1;
    for (int plane = 0; plane < CLIP_PLANES; plane++) {
        float first = inside_by(a, plane);
        float second = inside_by(b, plane);
        if (!(first > 0) && !(second > 0)) {
            return;
        }
        start = first < 0 ? eggs_max(start, first / (first - second)) : start;
        end = second < 0 ? eggs_min(end, first / (first - second)) : end;
    }
    if (start < end) {
        eggs_batch_add_line(sketch->batch,
                            to_pixel(sketch, to_clip(sketch, eggs_vec3_lerp(from, to, start))),
                            to_pixel(sketch, to_clip(sketch, eggs_vec3_lerp(from, to, end))),
                            sketch->width, sketch->color);
    }
}

void sketch_arrow(Sketch *sketch, EggsVec3 from, EggsVec3 to) {
    sketch_line(sketch, from, to);
    EggsVec2 tail;
    EggsVec2 tip;
    if (sketch_project(sketch, from, &tail) && sketch_project(sketch, to, &tip)) {
        const float head_pixels = 11;
        float size = eggs_min(head_pixels, eggs_vec2_distance(tail, tip) / 2);
        EggsVec2 back = eggs_vec2_scale(eggs_vec2_normalize(eggs_vec2_sub(tail, tip)), size);
        for (int side = -1; side <= 1; side += 2) {
            EggsVec2 barb =
                eggs_vec2_add_scaled(back, eggs_vec2(-back.y, back.x), 0.45f * (float)side);
            eggs_batch_add_line(sketch->batch, tip, eggs_vec2_add(tip, barb), sketch->width,
                                sketch->color);
        }
    }
}

void sketch_box(Sketch *sketch, EggsBox3 box, EggsMat4 matrix) {
    EggsVec3 corners[8];
    for (int corner = 0; corner < EGGS_COUNT(corners); corner++) {
        corners[corner] = eggs_mat4_point(matrix, eggs_box3_corner(box, corner));
        for (int bit = 1; bit <= corner; bit *= 2) {
            if (corner & bit) {
                sketch_line(sketch, corners[corner ^ bit], corners[corner]);
            }
        }
    }
}

EggsVec3 circle_point(EggsVec3 center, EggsVec3 normal, float radius, float angle) {
    EggsVec3 other = fabsf(normal.y) > 0.9f ? eggs_vec3(0, 0, 1) : eggs_vec3(0, 1, 0);
    EggsVec3 across = eggs_vec3_normalize(eggs_vec3_cross(normal, other));
    EggsVec3 point = eggs_vec3_add_scaled(center, across, radius * cosf(angle));
    return eggs_vec3_add_scaled(point, eggs_vec3_cross(normal, across), radius * sinf(angle));
}

void sketch_circle(Sketch *sketch, EggsVec3 center, EggsVec3 normal, float radius) {
    EggsVec3 last = circle_point(center, normal, radius, 0);
    for (int side = 1; side <= CIRCLE_SIDES; side++) {
        EggsVec3 next = circle_point(center, normal, radius, EGGS_TAU * (float)side / CIRCLE_SIDES);
        sketch_line(sketch, last, next);
        last = next;
    }
}

void sketch_outline(Sketch *sketch, const EggsVec2 *points, int count, float height,
                    EggsMat4 matrix) {
    for (int i = 0; i < count; i++) {
        sketch_line(sketch, eggs_mat4_point(matrix, eggs_vec3_from_plane(points[i], height)),
                    eggs_mat4_point(matrix, eggs_vec3_from_plane(points[(i + 1) % count], height)));
    }
}

void sketch_dot(Sketch *sketch, EggsVec3 center, float radius) {
    EggsVec2 pixel;
    if (sketch_project(sketch, center, &pixel)) {
        eggs_batch_add_circle(sketch->batch, pixel, radius + 1.5f, 0, COLOR_SHADE);
        eggs_batch_add_circle(sketch->batch, pixel, radius, 0, sketch->color);
    }
}

void sketch_text(Sketch *sketch, EggsVec2 pixel, const char *text, float size) {
    EggsTextStyle style = eggs_text_style_defaults();
    style.size = size;
    style.color = sketch->color;
    style.outline = 1.5f;
    style.outline_color = COLOR_SHADE;
    style.align = EGGS_ALIGN_CENTER;
    style.vertical_align = EGGS_ALIGN_CENTER;
    eggs_batch_add_text(sketch->batch, text, pixel, &style);
}

void sketch_label(Sketch *sketch, EggsVec3 point, const char *text) {
    const float size = 12;
    EggsVec2 pixel;
    if (sketch_project(sketch, point, &pixel)) {
        sketch_text(sketch, pixel, text, size);
    }
}

void sketch_caption(Sketch *sketch, EggsVec2 pixel, const char *text) {
    const float size = 11;
    const float letter_width = 0.55f * size;
    EggsVec2 half = {letter_width * (float)strlen(text) / 2, size / 2};
    EggsBox2 box = {eggs_vec2_sub(pixel, half), eggs_vec2_add(pixel, half)};
    bool room = sketch->caption_count < SKETCH_MOST_CAPTIONS;
    for (int i = 0; i < sketch->caption_count && room; i++) {
        room = !eggs_box2_overlaps(box, sketch->captions[i]);
    }
    if (room) {
        EggsColor pen = sketch->color;
        sketch->captions[sketch->caption_count++] = box;
        sketch->color.a = 1;
        sketch_text(sketch, pixel, text, size);
        sketch->color = pen;
    }
}
