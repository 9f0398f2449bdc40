/* Finds the shapes in a region. */
#include "core/check.h"
#include "crowd/plane.h"
#include "crowd/state.h"

/* The region is a box with rounded corners. A circle's box is a point; a plain box has no radius.
 */
typedef struct Overlap {
    const EggsCrowd *crowd;
    EggsCrowdFilter filter;
    EggsBox2 core;
    float radius;
    EggsCrowdShape *shapes;
    int capacity, count;
} Overlap;

EggsCrowdFilter eggs_crowd_filter_defaults(void) {
    return (EggsCrowdFilter){.from_defaults = EGGS_FROM_DEFAULTS,
                             .mask = EGGS_CROWD_ALL_LAYERS,
                             .bodies = true,
                             .polygons = true};
}

static void add_shape(Overlap *overlap, EggsCrowdShape shape) {
    if (overlap->count < overlap->capacity) {
        overlap->shapes[overlap->count] = shape;
    }
    overlap->count++;
}

static void test_body(void *user, int slot) {
    Overlap *overlap = user;
    const EggsCrowdBodyState *body = &overlap->crowd->bodies.items[slot];
    EggsVec2 nearest =
        eggs_vec2_min(eggs_vec2_max(body->position, overlap->core.min), overlap->core.max);
    float reach = body->radius + overlap->radius;
    if (eggs_plane_square(eggs_vec2_sub(body->position, nearest)) < reach * reach &&
        eggs_crowd_filter_takes(overlap->crowd, &overlap->filter, slot)) {
        add_shape(overlap, eggs_crowd_body_shape(overlap->crowd, slot));
    }
}

static bool meets_edge(const Overlap *overlap, EggsVec2 start, EggsVec2 end) {
    if (overlap->radius == 0) {
        return eggs_plane_clip(&start, &end, overlap->core);
    }
    EggsVec2 nearest = eggs_plane_nearest(eggs_vec2_sub(start, overlap->core.min),
                                          eggs_vec2_sub(end, start), eggs_vec2(0, 0));
    return eggs_plane_square(nearest) < overlap->radius * overlap->radius;
}

static void test_polygon(void *user, int slot) {
    Overlap *overlap = user;
    const EggsCrowdPolygonState *polygon = &overlap->crowd->polygons.items[slot];
    if (!(polygon->desc.layer & overlap->filter.mask)) {
        return;
    }
    bool meets = eggs_crowd_polygon_holds(polygon, overlap->core.min);
    for (int edge = 0; edge < eggs_crowd_edge_count(polygon) && !meets; edge++) {
        meets = meets_edge(overlap, eggs_crowd_outline(polygon)[edge],
                           eggs_crowd_edge_end(polygon, edge));
    }
    if (meets) {
        add_shape(overlap, eggs_crowd_polygon_shape(overlap->crowd, slot));
    }
}

static int find_overlaps(Overlap overlap, const EggsCrowdFilter *filter) {
    overlap.filter = filter ? *filter : eggs_crowd_filter_defaults();
    if (filter) {
        EGGS_CHECK_DEFAULTS(filter);
    }
    EggsBox2 core = overlap.core;
    if (!(core.min.x <= core.max.x && core.min.y <= core.max.y && overlap.radius >= 0)) {
        return 0;
    }
    EggsBox2 bounds = eggs_plane_box(core.min, core.max, overlap.radius);
    if (overlap.filter.bodies || overlap.filter.sensors) {
        eggs_crowd_visit_sorted(overlap.crowd, bounds, test_body, &overlap);
        eggs_crowd_visit_loose(overlap.crowd, test_body, &overlap);
    }
    if (overlap.filter.polygons) {
        eggs_crowd_visit_polygons(overlap.crowd, bounds, test_polygon, &overlap);
    }
    return overlap.count;
}

int eggs_crowd_overlap_circle(const EggsCrowd *crowd, EggsVec2 center, float radius,
                              const EggsCrowdFilter *filter, EggsCrowdShape *shapes, int capacity) {
    Overlap overlap = {.crowd = crowd,
                       .core = {center, center},
                       .radius = radius,
                       .shapes = shapes,
                       .capacity = capacity};
    return find_overlaps(overlap, filter);
}

int eggs_crowd_overlap_box(const EggsCrowd *crowd, EggsBox2 box, const EggsCrowdFilter *filter,
                           EggsCrowdShape *shapes, int capacity) {
    Overlap overlap = {.crowd = crowd, .core = box, .shapes = shapes, .capacity = capacity};
    return find_overlaps(overlap, filter);
}
