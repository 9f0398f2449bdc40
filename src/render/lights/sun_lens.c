/* The sun's map covers a ball, whose size does not change as the camera turns, and it moves by
 * whole texels. So the edges of shadows stand still. */
#include "render/lights/shadow_maps.h"

#include "eggs/geometry/box.h"

/* The radius grows in steps of this many to a doubling. */
static const float RADIUS_STEPS = 4;

/* More than the softest filter reads beside a point. */
static const float FILTER_REACH_TEXELS = 24;

typedef struct Ball {
    EggsVec3 center;
    float radius;
} Ball;

static Ball ball_around_box(EggsBox3 box) {
    return (Ball){eggs_box3_center(box), eggs_vec3_length(eggs_box3_size(box)) / 2};
}

static EggsVec3 corner_at(const EggsLens *lens, int corner, float ahead) {
    EggsVec2 reach = eggs_vec2_scale(lens->extent, lens->perspective ? ahead : 1);
    EggsVec3 point = eggs_vec3_add_scaled(lens->view.position, lens->forward, ahead);
    point = eggs_vec3_add_scaled(point, lens->right, corner & 1 ? reach.x : -reach.x);
    return eggs_vec3_add_scaled(point, lens->up, corner & 2 ? reach.y : -reach.y);
}

/* Brings the view's far corners in to the floor, if all four meet it. */
static void stop_at_floor(const EggsVec3 *near, EggsVec3 *far, float floor) {
    for (int i = 0; i < 4; i++) {
        if (!(near[i].y > floor && far[i].y < floor)) {
            return;
        }
    }
    for (int i = 0; i < 4; i++) {
        far[i] = eggs_vec3_lerp(near[i], far[i], (near[i].y - floor) / (near[i].y - far[i].y));
    }
}

/* An orthographic view is the same from any distance, so it is measured from where the scene
 * begins. Whole metres keep that steady. */
static float start_of_scene(const EggsLens *lens, EggsBox3 scene) {
    if (lens->perspective || eggs_box3_is_empty(scene)) {
        return 0;
    }
    float to_box = INFINITY;
    float to_top = lens->forward.y < -0.01f ? INFINITY : 0;
    for (int i = 0; i < 8; i++) {
        to_box = eggs_min(to_box, eggs_lens_see(lens, eggs_box3_corner(scene, i)).z);
        if (lens->forward.y < -0.01f) {
            to_top = eggs_min(to_top, (scene.max.y - corner_at(lens, i, 0).y) / lens->forward.y);
        }
    }
    return eggs_max(floorf(eggs_max(to_box, to_top)) - 1, 0);
}

static Ball ball_around_view(const EggsLens *lens, float distance, EggsBox3 scene) {
    float start = start_of_scene(lens, scene);
    float nearest = lens->view.near_distance + start;
    float farthest = eggs_min(nearest + distance, lens->view.far_distance);
    EggsVec3 corners[8];
    for (int i = 0; i < 8; i++) {
        corners[i] = corner_at(lens, i, i < 4 ? nearest : farthest);
    }
    if (!eggs_box3_is_empty(scene)) {
        stop_at_floor(corners, corners + 4, floorf(scene.min.y));
    }
    /* In perspective most of the volume lies toward the far end. */
    float far_share = lens->perspective ? 0.9f : 0.5f;
    Ball ball = {0};
    for (int i = 0; i < 8; i++) {
        ball.center =
            eggs_vec3_add_scaled(ball.center, corners[i], (i < 4 ? 1 - far_share : far_share) / 4);
    }
    for (int i = 0; i < 8; i++) {
        ball.radius = eggs_max(ball.radius, eggs_vec3_distance(ball.center, corners[i]));
    }
    return ball;
}

static Ball covered_ball(const EggsLens *viewer, EggsBox3 scene,
                         const EggsEnvironment *environment) {
    if (!eggs_box3_is_empty(environment->shadow_volume)) {
        return ball_around_box(environment->shadow_volume);
    }
    Ball ball = ball_around_view(viewer, environment->shadow_distance, scene);
    if (!eggs_box3_is_empty(scene) && ball_around_box(scene).radius < ball.radius) {
        return ball_around_box(scene);
    }
    return ball;
}

/* What is outside a side of the view, where light only leaves it, shades nothing that shows. */
static void add_caster_planes(EggsLens *lens, const EggsLens *viewer, float margin) {
    for (int i = 0; i < EGGS_COUNT(viewer->frustum.planes); i++) {
        EggsPlane plane = viewer->frustum.planes[i];
        if (eggs_vec3_dot(plane.normal, lens->forward) <= 0) {
            plane.offset += margin;
            lens->caster_planes[lens->caster_plane_count++] = plane;
        }
    }
}

EggsLens eggs_sun_lens(const EggsLens *viewer, EggsVec3 direction, EggsBox3 scene,
                       const EggsEnvironment *environment, int size) {
    Ball ball = covered_ball(viewer, scene, environment);
    /* The margin holds the rim, where shadows fade out. */
    float radius =
        exp2f(ceilf(log2f(eggs_max(ball.radius, 1e-4f) * 1.05f) * RADIUS_STEPS) / RADIUS_STEPS);
    float texel = 2 * radius / (float)size;
    EggsView view = eggs_view_defaults();
    eggs_view_look_at(&view, eggs_vec3(0, 0, 0), direction);
    EggsVec3 place = eggs_quat_rotate(eggs_quat_inverse(view.rotation), ball.center);
    place = eggs_vec3(roundf(place.x / texel), roundf(place.y / texel), roundf(place.z / texel));
    view.position = eggs_quat_rotate(view.rotation, eggs_vec3_scale(place, texel));
    view.projection = EGGS_PROJECTION_ORTHOGRAPHIC;
    view.height = 2 * radius;
    view.near_distance = -radius;
    view.far_distance = radius;
    EggsLens lens = eggs_lens_make(&view, eggs_vec2(1, 1), size, size);
    lens.for_shadows = true;
    /* Whatever lies toward the sun casts too, so the near plane culls nothing. */
    lens.frustum.planes[4] = lens.frustum.planes[5];
    add_caster_planes(&lens, viewer, FILTER_REACH_TEXELS * texel);
    return lens;
}
