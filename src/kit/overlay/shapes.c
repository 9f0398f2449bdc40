/* The overlay's physics shapes and lines, drawn in 2D over each view. */
#include "kit/overlay/overlay.h"

#include "app/app.h"
#include "eggs/crowd.h"
#include "eggs/geometry.h"
#include "eggs/nav/sketch.h"
#include "eggs/sprite.h"

#define LINE_PIXELS 1.5f

/* A body that is smaller on the screen is one ring, not an outline in perspective. */
#define SMALL_RADIUS_PIXELS 10.0f

/* Navigation is drawn no farther from the camera, so that a view of the horizon keeps its detail.
 */
#define FARTHEST_GROUND_METRES 100.0f

enum { CIRCLE_SIDES = 16 };

static const EggsColor body_color = {0.3f, 1, 0.45f, 0.9f};
static const EggsColor sensor_color = {1, 0.85f, 0.25f, 0.9f};
static const EggsColor wall_color = {0.3f, 0.8f, 1, 0.9f};
static const EggsColor disabled_color = {0.6f, 0.6f, 0.6f, 0.5f};

typedef struct Lens {
    EggsBatch *batch;
    EggsMat4 to_clip;
    EggsRect pixels;
} Lens;

static EggsVec4 to_clip(const Lens *lens, EggsVec3 point) {
    return eggs_mat4_apply(lens->to_clip, (EggsVec4){point.x, point.y, point.z, 1});
}

static EggsVec2 to_pixel(const Lens *lens, EggsVec4 clip) {
    return eggs_vec2(lens->pixels.x + (1 + clip.x / clip.w) / 2 * lens->pixels.width,
                     lens->pixels.y + (1 - clip.y / clip.w) / 2 * lens->pixels.height);
}

/* Cuts the segment to the side of a plane on which the distances are positive. */
static bool cut(EggsVec4 *a, EggsVec4 *b, float distance_a, float distance_b) {
    if (distance_a >= 0 && distance_b >= 0) {
        return true;
    }
    if (!(distance_a >= 0 || distance_b >= 0)) {
        return false;
    }
    float t = distance_a / (distance_a - distance_b);
    *(distance_a < 0 ? a : b) = (EggsVec4){eggs_lerp(a->x, b->x, t), eggs_lerp(a->y, b->y, t),
                                           eggs_lerp(a->z, b->z, t), eggs_lerp(a->w, b->w, t)};
    return true;
}

static void draw_line(const Lens *lens, EggsVec3 from, EggsVec3 to, EggsColor color) {
    EggsVec4 a = to_clip(lens, from);
    EggsVec4 b = to_clip(lens, to);
    if (cut(&a, &b, a.w + a.z, b.w + b.z) && cut(&a, &b, a.w + a.x, b.w + b.x) &&
        cut(&a, &b, a.w - a.x, b.w - b.x) && cut(&a, &b, a.w + a.y, b.w + b.y) &&
        cut(&a, &b, a.w - a.y, b.w - b.y)) {
        eggs_batch_add_line(lens->batch, to_pixel(lens, a), to_pixel(lens, b), LINE_PIXELS, color);
    }
}

static EggsVec3 on_circle(EggsVec2 center, float radius, int side) {
    EggsVec2 way = eggs_heading_direction(EGGS_TAU * (float)side / CIRCLE_SIDES);
    return eggs_vec3_from_plane(eggs_vec2_add_scaled(center, way, radius), 0);
}

static void draw_circle(const Lens *lens, EggsVec2 center, float radius, EggsColor color) {
    EggsVec4 middle = to_clip(lens, eggs_vec3_from_plane(center, 0));
    EggsVec4 edge = to_clip(lens, eggs_vec3(center.x + radius, 0, center.y));
    if (middle.w > 0 && edge.w > 0) {
        float pixels = eggs_vec2_distance(to_pixel(lens, middle), to_pixel(lens, edge));
        if (pixels < SMALL_RADIUS_PIXELS) {
            eggs_batch_add_circle(lens->batch, to_pixel(lens, middle), pixels, LINE_PIXELS, color);
            return;
        }
    }
    for (int side = 0; side < CIRCLE_SIDES; side++) {
        draw_line(lens, on_circle(center, radius, side), on_circle(center, radius, side + 1),
                  color);
    }
}

static void draw_crowd(const Lens *lens, const EggsCrowd *crowd, float alpha) {
    for (int place = 0; place < eggs_crowd_polygon_count(crowd); place++) {
        EggsCrowdPolygon polygon = eggs_crowd_polygon_at(crowd, place);
        EggsCrowdPolygonDesc desc;
        eggs_crowd_get_polygon(crowd, polygon, &desc);
        int count = 0;
        const EggsVec2 *points = eggs_crowd_polygon_outline(crowd, polygon, &count);
        for (int i = 0; i < count; i++) {
            draw_line(lens, eggs_vec3_from_plane(points[i], 0),
                      eggs_vec3_from_plane(points[(i + 1) % count], 0),
                      desc.enabled ? wall_color : disabled_color);
        }
    }
    for (int place = 0; place < eggs_crowd_body_count(crowd); place++) {
        EggsBody body = eggs_crowd_body_at(crowd, place);
        EggsBodyDesc desc;
        eggs_crowd_get(crowd, body, &desc);
        eggs_crowd_positions_between(crowd, &body, 1, alpha, &desc.position);
        draw_circle(lens, desc.position, desc.radius, desc.sensor ? sensor_color : body_color);
    }
}

static EggsBox2 ground_in_view(const EggsView *view, EggsVec2 screen, EggsRect pixels) {
    EggsBox2 area = eggs_box2_empty();
    for (int corner = 0; corner < 4; corner++) {
        EggsVec2 pixel = {pixels.x + (corner & 1 ? pixels.width : 0),
                          pixels.y + (corner & 2 ? pixels.height : 0)};
        EggsRay ray = eggs_view_ray(view, screen, pixel);
        float distance = INFINITY;
        eggs_ray_hits_plane(ray, (EggsPlane){{0, 1, 0}, 0}, &distance);
        distance = eggs_min(distance, fabsf(ray.origin.y) + FARTHEST_GROUND_METRES);
        area = eggs_box2_add_point(area, eggs_vec3_to_plane(eggs_ray_point(ray, distance)));
    }
    return area;
}

static void draw_on_ground(void *lens, EggsVec2 from, EggsVec2 to, EggsColor color) {
    draw_line(lens, eggs_vec3_from_plane(from, 0), eggs_vec3_from_plane(to, 0), color);
}

static void draw_navigation(const EggsOverlay *overlay, Lens lens, EggsBox2 area) {
    for (int i = 0; i < overlay->navigation.count; i++) {
        const EggsOverlayNav *shown = &overlay->navigation.items[i];
        if (shown->grid) {
            eggs_nav_sketch_grid(shown->grid, shown->size, area, draw_on_ground, &lens);
        } else if (shown->flow) {
            eggs_flow_sketch(shown->flow, area, draw_on_ground, &lens);
        } else if (shown->path) {
            eggs_nav_sketch_path(shown->path, draw_on_ground, &lens);
        }
    }
}

static void draw_view(const EggsOverlay *overlay, const EggsApp *app, const Lens *lens,
                      float alpha) {
    for (int i = 0; i < overlay->lines.count; i++) {
        const EggsOverlayLine *line = &overlay->lines.items[i];
        draw_line(lens, line->from, line->to, line->color);
    }
    for (int i = 0; i < app->screens.count; i++) {
        const EggsScreen *screen = app->screens.items[i];
        EggsScreenMode mode = eggs_screen_mode(screen);
        if (screen->stage && mode != EGGS_SCREEN_HIDDEN) {
            draw_crowd(lens, eggs_stage_crowd(screen->stage),
                       mode == EGGS_SCREEN_RUNNING ? alpha : 1);
        }
    }
}

void eggs_overlay_draw_shapes(const EggsOverlay *overlay, EggsApp *app,
                              const EggsDrawing *drawing) {
    EggsCanvas pixels = eggs_canvas_defaults();
    pixels.size = eggs_vec2(0, 0);
    for (int i = 0; i < eggs_draw_list_view_count(drawing->list); i++) {
        const EggsView *view = eggs_draw_list_view(drawing->list, i);
        const Lens lens = {drawing->batch, eggs_view_clip_matrix(view, drawing->size),
                           eggs_view_pixels(view, drawing->size)};
        eggs_batch_set_canvas(drawing->batch, &pixels);
        eggs_batch_clip(drawing->batch, lens.pixels);
        draw_navigation(overlay, lens, ground_in_view(view, drawing->size, lens.pixels));
        draw_view(overlay, app, &lens, drawing->alpha);
    }
}
