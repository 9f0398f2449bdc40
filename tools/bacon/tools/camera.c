#include "tools/camera.h"

#define FIELD_OF_VIEW (40 * EGGS_DEGREES)

static const float least_distance = 0.05f, most_distance = 1e5f;
static const float radians_a_pixel = 0.007f;
static const float zoom_a_step = 1.18f;

/* Flat views stand back by at least this, so that zooming in cuts nothing off. */
static const float flat_depth = 1000;

Camera camera_defaults(void) {
    return (Camera){.distance = 24, .pitch = -55 * EGGS_DEGREES, .screen = {800, 600}};
}

static EggsVec3 angles_of(const Camera *camera) {
    const EggsVec3 angles[] = {[CAMERA_PERSPECTIVE] = {camera->pitch, camera->yaw, 0},
                               [CAMERA_TOP] = {-EGGS_PI / 2, 0, 0},
                               [CAMERA_FRONT] = {0, 0, 0},
                               [CAMERA_SIDE] = {0, EGGS_PI / 2, 0}};
    return angles[camera->mode];
}

static float height_at(float distance) {
    return 2 * distance * tanf(FIELD_OF_VIEW / 2);
}

EggsView camera_view(const Camera *camera) {
    bool flat = camera->mode != CAMERA_PERSPECTIVE;
    float back = flat ? eggs_min(camera->distance * 4 + 20, camera->distance + flat_depth)
                      : camera->distance;
    EggsView view = eggs_view_defaults();
    view.rotation = eggs_quat_from_euler(angles_of(camera));
    view.position = eggs_vec3_add_scaled(camera->target,
                                         eggs_quat_rotate(view.rotation, eggs_vec3(0, 0, 1)), back);
    view.projection = flat ? EGGS_PROJECTION_ORTHOGRAPHIC : EGGS_PROJECTION_PERSPECTIVE;
    view.field_of_view = FIELD_OF_VIEW;
    view.height = height_at(camera->distance);
    view.near_distance = camera->distance / 50;
    view.far_distance = flat ? back + flat_depth : camera->distance * 40 + 100;
    return view;
}

EggsRay camera_ray(const Camera *camera, EggsVec2 pixel) {
    EggsView view = camera_view(camera);
    return eggs_view_ray(&view, camera->screen, pixel);
}

bool camera_project(const Camera *camera, EggsVec3 point, EggsVec2 *pixel) {
    EggsView view = camera_view(camera);
    return eggs_view_to_screen(&view, camera->screen, point, pixel);
}

float camera_pixel_size(const Camera *camera, EggsVec3 point) {
    EggsView view = camera_view(camera);
    EggsVec3 forward = eggs_quat_rotate(view.rotation, eggs_vec3(0, 0, -1));
    float depth = camera->mode == CAMERA_PERSPECTIVE
                      ? eggs_vec3_dot(eggs_vec3_sub(point, view.position), forward)
                      : camera->distance;
    return height_at(eggs_max(depth, view.near_distance)) / camera->screen.y;
}

EggsFrustum camera_frustum(const Camera *camera, EggsVec2 corner, EggsVec2 opposite) {
    EggsVec2 screen = camera->screen;
    EggsVec2 middle = eggs_vec2_lerp(corner, opposite, 0.5f);
    EggsMat4 narrow = eggs_mat4_identity();
    narrow.m[0] = screen.x / eggs_max(fabsf(corner.x - opposite.x), 1);
    narrow.m[5] = screen.y / eggs_max(fabsf(corner.y - opposite.y), 1);
    narrow.m[12] = (1 - 2 * middle.x / screen.x) * narrow.m[0];
    narrow.m[13] = (2 * middle.y / screen.y - 1) * narrow.m[5];
    EggsView view = camera_view(camera);
    return eggs_frustum_from_matrix(
        eggs_mat4_multiply(narrow, eggs_view_clip_matrix(&view, screen)));
}

bool camera_hit_plane(const Camera *camera, EggsVec2 pixel, EggsVec3 on_plane, EggsVec3 normal,
                      EggsVec3 *hit) {
    EggsRay ray = camera_ray(camera, pixel);
    float distance = 0;
    if (!eggs_ray_hits_plane(ray, eggs_plane_from_point(on_plane, normal), &distance) ||
        distance > camera_view(camera).far_distance) {
        return false;
    }
    *hit = eggs_ray_point(ray, distance);
    return true;
}

void camera_orbit(Camera *camera, EggsVec2 drag) {
    EggsVec3 angles = angles_of(camera);
    camera->mode = CAMERA_PERSPECTIVE;
    camera->yaw = eggs_angle_wrap(angles.y - drag.x * radians_a_pixel);
    camera->pitch = eggs_clamp(angles.x - drag.y * radians_a_pixel, -EGGS_PI / 2, EGGS_PI / 2);
}

void camera_pan(Camera *camera, EggsVec2 drag) {
    EggsVec3 way = eggs_quat_rotate(camera_view(camera).rotation, eggs_vec3(-drag.x, drag.y, 0));
    camera->target =
        eggs_vec3_add_scaled(camera->target, way, camera_pixel_size(camera, camera->target));
}

void camera_zoom(Camera *camera, float steps, EggsVec2 pixel) {
    float distance =
        eggs_clamp(camera->distance * powf(zoom_a_step, steps), least_distance, most_distance);
    EggsVec3 normal = eggs_quat_rotate(camera_view(camera).rotation, eggs_vec3(0, 0, 1));
    /* Seen from well above, the target keeps its height, and so stays on the ground. */
    normal = fabsf(normal.y) > 0.5f ? eggs_vec3(0, 1, 0) : normal;
    EggsVec3 under;
    if (camera_hit_plane(camera, pixel, camera->target, normal, &under)) {
        camera->target = eggs_vec3_lerp(under, camera->target, distance / camera->distance);
    }
    camera->distance = distance;
}

void camera_frame(Camera *camera, EggsBox3 box, float least_radius) {
    const float margin = 1;
    float radius = eggs_max(eggs_vec3_length(eggs_box3_size(box)) / 2, least_radius);
    if (eggs_box3_is_empty(box) || !isfinite(radius)) {
        return;
    }
    float narrowness = eggs_max(camera->screen.y / camera->screen.x, 1);
    camera->target = eggs_box3_center(box);
    camera->distance =
        eggs_clamp(2 * radius * margin * narrowness / height_at(1), least_distance, most_distance);
}
