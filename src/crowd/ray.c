/* Rays. They are followed a stretch at a time, so that a near hit costs little. */
#include "core/check.h"
#include "crowd/plane.h"
#include "crowd/state.h"

/* The first stretch searched for bodies, in cells. Stretches double while they find none. */
#define FIRST_STRETCH_CELLS 3.0f

/* Edges are listed with a margin, so cells sampled twice that apart miss none. */
#define SAMPLE_METRES (1.9f * EGGS_CROWD_EDGE_MARGIN_METRES)

typedef struct Ray {
    const EggsCrowd *crowd;
    EggsCrowdFilter filter;
    EggsVec2 from, to, direction;
    float length;
    EggsCrowdHit hit; /* its distance is the length until something is hit */
    bool has_hit;
} Ray;

static EggsVec2 point_at(const Ray *ray, float distance) {
    return eggs_vec2_add_scaled(ray->from, ray->direction, distance);
}

static void test_edge(Ray *ray, const EggsCrowdCellEntry *entry) {
    const EggsCrowdPolygonState *polygon = &ray->crowd->polygons.items[entry->polygon];
    EggsVec2 start = eggs_crowd_outline(polygon)[entry->edge];
    EggsVec2 end = eggs_crowd_edge_end(polygon, entry->edge);
    double fraction = 0;
    if (!(polygon->desc.layer & ray->filter.mask) ||
        !eggs_plane_crosses(ray->from, ray->to, start, end, &fraction)) {
        return;
    }
    float distance = (float)(fraction * ray->length);
    if (ray->has_hit && distance >= ray->hit.distance) {
        return;
    }
    EggsVec2 normal = eggs_plane_normal(eggs_vec2_sub(end, start));
    ray->has_hit = true;
    ray->hit.shape = eggs_crowd_polygon_shape(ray->crowd, entry->polygon);
    ray->hit.normal = eggs_vec2_scale(normal, eggs_vec2_dot(normal, ray->direction) > 0 ? -1 : 1);
    ray->hit.distance = distance;
}

static void cast_at_polygons(Ray *ray) {
    uint32_t last_cell = UINT32_MAX;
    for (int sample = 0; ((float)sample - 0.5f) * SAMPLE_METRES <= ray->hit.distance; sample++) {
        EggsVec2 point = point_at(ray, (float)sample * SAMPLE_METRES);
        uint32_t cell =
            eggs_crowd_cell(eggs_crowd_cell_along(point.x, EGGS_CROWD_EDGE_CELL_METRES),
                            eggs_crowd_cell_along(point.y, EGGS_CROWD_EDGE_CELL_METRES));
        const EggsCrowdCellEntry *entry = NULL;
        while (cell != last_cell &&
               (entry = eggs_crowd_cell_next(&ray->crowd->edge_cells, cell, entry))) {
            test_edge(ray, entry);
        }
        last_cell = cell;
    }
}

static void test_body(void *user, int slot) {
    Ray *ray = user;
    const EggsCrowdBodyState *body = &ray->crowd->bodies.items[slot];
    EggsVec2 offset = eggs_vec2_sub(body->position, ray->from);
    float aside = eggs_vec2_cross(ray->direction, offset);
    float square = body->radius * body->radius - aside * aside;
    if (square < 0) {
        return;
    }
    float inward = sqrtf(square);
    float distance = eggs_vec2_dot(ray->direction, offset) - inward;
    if (distance < 0 || distance >= ray->hit.distance ||
        !eggs_crowd_filter_takes(ray->crowd, &ray->filter, slot)) {
        return;
    }
    EggsVec2 across = {ray->direction.y, -ray->direction.x};
    ray->has_hit = true;
    ray->hit.shape = eggs_crowd_body_shape(ray->crowd, slot);
    ray->hit.normal = eggs_vec2_normalize(
        eggs_vec2_add_scaled(eggs_vec2_scale(across, aside), ray->direction, -inward));
    ray->hit.distance = distance;
}

static void cast_at_bodies(Ray *ray) {
    eggs_crowd_visit_loose(ray->crowd, test_body, ray);
    if (ray->crowd->order.count == 0) {
        return;
    }
    const float first_stretch = FIRST_STRETCH_CELLS * ray->crowd->order.cell_metres;
    float stretch = first_stretch;
    float done = 0;
    while (done < ray->hit.distance) {
        float next = eggs_min(done + stretch, ray->hit.distance);
        EggsBox2 box = eggs_plane_box(point_at(ray, done), point_at(ray, next), 0);
        bool empty = eggs_crowd_visit_sorted(ray->crowd, box, test_body, ray) == 0;
        stretch = empty ? 2 * stretch : first_stretch;
        done = next;
    }
}

bool eggs_crowd_ray(const EggsCrowd *crowd, EggsVec2 from, EggsVec2 to,
                    const EggsCrowdFilter *filter, EggsCrowdHit *hit) {
    if (filter) {
        EGGS_CHECK_DEFAULTS(filter);
    }
    Ray ray = {.crowd = crowd, .filter = filter ? *filter : eggs_crowd_filter_defaults()};
    ray.from = from;
    ray.to = to;
    const float most = EGGS_CROWD_MAX_COORDINATE + EGGS_CROWD_MAX_RADIUS;
    const EggsBox2 world = {{-most, -most}, {most, most}};
    if (!isfinite(from.x) || !isfinite(from.y) || !isfinite(to.x) || !isfinite(to.y) ||
        !eggs_plane_clip(&ray.from, &ray.to, world)) {
        return false;
    }
    ray.length = ray.hit.distance = eggs_vec2_distance(ray.from, ray.to);
    if (!(ray.length > 0 && ray.length < 4 * most)) {
        return false;
    }
    ray.direction = eggs_vec2_normalize(eggs_vec2_sub(ray.to, ray.from));
    if (ray.filter.polygons) {
        cast_at_polygons(&ray);
    }
    if (ray.filter.bodies || ray.filter.sensors) {
        cast_at_bodies(&ray);
    }
    if (ray.has_hit && hit) {
        *hit = ray.hit;
        hit->point = point_at(&ray, ray.hit.distance);
        hit->distance += eggs_vec2_distance(from, ray.from);
    }
    return ray.has_hit;
}
