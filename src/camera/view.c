#include "eggs/camera/view.h"

#include "core/check.h"

/* How much room a framed box is given around it. */
static const float FRAME_MARGIN = 1.1f;

EggsView eggs_view_defaults(void) {
    return (EggsView){.from_defaults = EGGS_FROM_DEFAULTS,
                      .rotation = {0, 0, 0, 1},
                      .field_of_view = 60 * EGGS_DEGREES,
                      .height = 10,
                      .near_distance = 0.1f,
                      .far_distance = 500,
                      .viewport = {0, 0, 1, 1}};
}

void eggs_view_look_at(EggsView *view, EggsVec3 position, EggsVec3 target) {
    EggsVec3 forward = eggs_vec3_normalize(eggs_vec3_sub(target, position));
    view->position = position;
    if (eggs_vec3_length(forward) == 0) {
        return;
    }
    bool vertical = eggs_vec2_length(eggs_vec3_to_plane(forward)) < 1e-4f;
    view->rotation = eggs_quat_look(forward, vertical ? eggs_vec3(0, 0, -1) : eggs_vec3(0, 1, 0));
}

EggsRect eggs_view_split(int index, int count) {
    static const EggsRect layouts[EGGS_MAX_VIEWS][EGGS_MAX_VIEWS] = {
        {{0, 0, 1, 1}},
        {{0, 0, 0.5f, 1}, {0.5f, 0, 0.5f, 1}},
        {{0, 0, 1, 0.5f}, {0, 0.5f, 0.5f, 0.5f}, {0.5f, 0.5f, 0.5f, 0.5f}},
        {{0, 0, 0.5f, 0.5f},
         {0.5f, 0, 0.5f, 0.5f},
         {0, 0.5f, 0.5f, 0.5f},
         {0.5f, 0.5f, 0.5f, 0.5f}}};
    EGGS_CHECK(count <= EGGS_MAX_VIEWS && index >= 0 && index < count,
               "the screen splits into 1 to 4 views, counted from 0");
    return layouts[count - 1][index];
}

static float nearest_pixel(float fraction, float pixels) {
    return floorf(eggs_clamp(fraction, 0, 1) * pixels + 0.5f);
}

EggsRect eggs_view_pixels(const EggsView *view, EggsVec2 screen) {
    EggsRect part = view->viewport;
    float left = nearest_pixel(part.x, screen.x);
    float top = nearest_pixel(part.y, screen.y);
    float right = nearest_pixel(part.x + part.width, screen.x);
    float bottom = nearest_pixel(part.y + part.height, screen.y);
    return (EggsRect){left, top, eggs_max(right - left, 0), eggs_max(bottom - top, 0)};
}

/* Half of what the view takes in, across and up: at one metre if it is in perspective. */
static EggsVec2 half_extent(const EggsView *view, EggsVec2 screen) {
    EggsRect pixels = eggs_view_pixels(view, screen);
    float aspect = eggs_max(pixels.width, 1) / eggs_max(pixels.height, 1);
    float half_angle = view->field_of_view / 2;
    float up = view->projection == EGGS_PROJECTION_ORTHOGRAPHIC
                   ? view->height / 2
                   : eggs_sin(half_angle) / eggs_cos(half_angle);
    return eggs_vec2(up * aspect, up);
}

void eggs_view_frame_box(EggsView *view, EggsBox3 bounds, EggsVec2 screen) {
    EggsVec3 half = eggs_vec3_scale(eggs_vec3_sub(bounds.max, bounds.min), 0.5f);
    EggsVec3 center = eggs_vec3_add(bounds.min, half);
    float radius = eggs_vec3_length(half);
    if (!(half.x >= 0 && radius > 0 && isfinite(radius))) {
        center = half.x >= 0 && isfinite(radius) ? center : eggs_vec3(0, 0, 0);
        half = eggs_vec3(0.5f, 0.5f, 0.5f);
        radius = eggs_vec3_length(half);
    }
    bool perspective = view->projection == EGGS_PROJECTION_PERSPECTIVE;
    view->height = 2;
    EggsVec2 extent = half_extent(view, screen);
    float distance = radius * (perspective ? FRAME_MARGIN : 2);
    float widest = radius / 100;
    for (int corner = 0; corner < 8; corner++) {
        EggsVec3 offset = {corner & 1 ? half.x : -half.x, corner & 2 ? half.y : -half.y,
                           corner & 4 ? half.z : -half.z};
        EggsVec3 seen = eggs_quat_rotate(eggs_quat_inverse(view->rotation), offset);
        float reach = FRAME_MARGIN * eggs_max(fabsf(seen.x) / extent.x, fabsf(seen.y) / extent.y);
        widest = eggs_max(widest, reach);
        distance = perspective ? eggs_max(distance, seen.z + reach) : distance;
    }
    view->height = 2 * widest;
    view->position =
        eggs_vec3_add(center, eggs_quat_rotate(view->rotation, eggs_vec3(0, 0, distance)));
    view->near_distance = (distance - radius) / 4;
    view->far_distance = (distance + radius) * 4;
}

EggsMat4 eggs_view_matrix(const EggsView *view) {
    EggsTransform inverse = eggs_transform_identity();
    inverse.rotation = eggs_quat_inverse(view->rotation);
    inverse.position = eggs_quat_rotate(inverse.rotation, eggs_vec3_scale(view->position, -1));
    return eggs_mat4_from_transform(inverse);
}

EggsMat4 eggs_view_projection(const EggsView *view, EggsVec2 screen) {
    EGGS_CHECK_DEFAULTS(view);
    EggsVec2 extent = half_extent(view, screen);
    float near = view->near_distance;
    float far = view->far_distance;
    EggsMat4 matrix = {{[0] = 1 / extent.x, [5] = 1 / extent.y}};
    if (view->projection == EGGS_PROJECTION_ORTHOGRAPHIC) {
        matrix.m[10] = 2 / (near - far);
        matrix.m[14] = (far + near) / (near - far);
        matrix.m[15] = 1;
    } else {
        matrix.m[10] = (far + near) / (near - far);
        matrix.m[11] = -1;
        matrix.m[14] = 2 * far * near / (near - far);
    }
    return matrix;
}

EggsMat4 eggs_view_clip_matrix(const EggsView *view, EggsVec2 screen) {
    return eggs_mat4_multiply(eggs_view_projection(view, screen), eggs_view_matrix(view));
}

bool eggs_view_to_screen(const EggsView *view, EggsVec2 screen, EggsVec3 point, EggsVec2 *pixel) {
    EggsVec3 seen =
        eggs_quat_rotate(eggs_quat_inverse(view->rotation), eggs_vec3_sub(point, view->position));
    if (!(-seen.z >= view->near_distance)) {
        return false;
    }
    float depth = view->projection == EGGS_PROJECTION_PERSPECTIVE ? -seen.z : 1;
    EggsVec2 extent = eggs_vec2_scale(half_extent(view, screen), depth);
    EggsRect pixels = eggs_view_pixels(view, screen);
    pixel->x = pixels.x + pixels.width * (1 + seen.x / extent.x) / 2;
    pixel->y = pixels.y + pixels.height * (1 - seen.y / extent.y) / 2;
    return true;
}

EggsRay eggs_view_ray(const EggsView *view, EggsVec2 screen, EggsVec2 pixel) {
    EggsRect pixels = eggs_view_pixels(view, screen);
    EggsVec2 extent = half_extent(view, screen);
    float across = extent.x * (2 * (pixel.x - pixels.x) / eggs_max(pixels.width, 1) - 1);
    float up = extent.y * (1 - 2 * (pixel.y - pixels.y) / eggs_max(pixels.height, 1));
    EggsVec3 origin = {across, up, -view->near_distance};
    EggsVec3 direction = {0, 0, -1};
    if (view->projection == EGGS_PROJECTION_PERSPECTIVE) {
        direction = eggs_vec3(across, up, -1);
        origin = eggs_vec3_scale(direction, view->near_distance);
    }
    return (EggsRay){eggs_vec3_add(view->position, eggs_quat_rotate(view->rotation, origin)),
                     eggs_vec3_normalize(eggs_quat_rotate(view->rotation, direction))};
}

bool eggs_view_to_plane(const EggsView *view, EggsVec2 screen, EggsVec2 pixel, float height,
                        EggsVec2 *point) {
    EggsRay ray = eggs_view_ray(view, screen, pixel);
    float distance = (height - ray.origin.y) / ray.direction.y;
    if (!(distance >= 0 && isfinite(distance))) {
        return false;
    }
    *point = eggs_vec3_to_plane(eggs_vec3_add_scaled(ray.origin, ray.direction, distance));
    return true;
}
