#include "render/lens.h"

#include "render/list/list.h"

#include <string.h>

/* Shaders' time wraps so that a float keeps its fractions of a frame. */
static const double TIME_WRAP_SECONDS = 3600;

static bool is_finite_matrix(const EggsMat4 *matrix) {
    float sum = 0;
    for (int i = 0; i < EGGS_COUNT(matrix->m); i++) {
        sum += matrix->m[i];
    }
    return isfinite(sum);
}

EggsLens eggs_lens_make(const EggsView *view, EggsVec2 screen, int width, int height) {
    EggsLens lens = {.view = *view, .perspective = view->projection == EGGS_PROJECTION_PERSPECTIVE};
    lens.view.rotation = eggs_quat_normalize(view->rotation);
    EggsMat4 projection = eggs_view_projection(&lens.view, screen);
    lens.clip = eggs_mat4_multiply(projection, eggs_view_matrix(&lens.view));
    lens.extent = eggs_vec2(1 / projection.m[0], 1 / projection.m[5]);
    if (!is_finite_matrix(&lens.clip) || !(lens.extent.y > 0 && isfinite(lens.extent.x)) ||
        !(view->far_distance > view->near_distance) ||
        (lens.perspective && !(view->near_distance > 0))) {
        return lens;
    }
    lens.width = width;
    lens.height = height;
    lens.frustum = eggs_frustum_from_matrix(lens.clip);
    lens.right = eggs_quat_rotate(lens.view.rotation, eggs_vec3(1, 0, 0));
    lens.up = eggs_quat_rotate(lens.view.rotation, eggs_vec3(0, 1, 0));
    lens.forward = eggs_quat_rotate(lens.view.rotation, eggs_vec3(0, 0, -1));
    return lens;
}

EggsVec4 eggs_linear_color(EggsColor color, float factor, float w) {
    return (EggsVec4){eggs_srgb_to_linear(color.r) * factor, eggs_srgb_to_linear(color.g) * factor,
                      eggs_srgb_to_linear(color.b) * factor, w};
}

EggsViewBlock eggs_lens_block(const EggsLens *lens, const EggsDrawList *list) {
    const EggsEnvironment *environment = eggs_draw_list_environment(list);
    float near = lens->view.near_distance;
    float far = lens->view.far_distance;
    float width = (float)lens->width;
    float height = (float)lens->height;
    float seconds = (float)fmod(eggs_draw_list_seconds(list), TIME_WRAP_SECONDS);
    EggsViewBlock block = {
        .clip_from_world = lens->clip,
        .eye = eggs_vec4_from(lens->view.position, lens->perspective ? 1 : 0),
        .eye_right = eggs_vec4_from(lens->right, lens->extent.x),
        .eye_up = eggs_vec4_from(lens->up, lens->extent.y),
        .eye_forward = eggs_vec4_from(lens->forward, seconds),
        .view_size = {width, height, 1 / width, 1 / height},
        .depth_terms = lens->perspective ? (EggsVec4){0, near * far, near - far, far}
                                         : (EggsVec4){far - near, near, 0, 1},
        .fog_color = eggs_linear_color(environment->fog_color, 1, environment->fog_density),
        .fog_shape = {environment->fog_start, environment->fog_height,
                      eggs_max(environment->fog_falloff, 0), (float)lens->focus_count},
        .snow_terms = {list->snow.cover, list->snow.line, 0, 0}};
    memcpy(block.focuses, lens->focuses, sizeof block.focuses);
    return block;
}
