#include "geometry/outline.h"

#include "core/memory.h"
#include "eggs/geometry/box.h"

#include <stdlib.h>

EggsVec2 eggs_segment_nearest(EggsVec2 from, EggsVec2 to, EggsVec2 point) {
    EggsVec2 along = eggs_vec2_sub(to, from);
    float length_squared = eggs_vec2_dot(along, along);
    if (length_squared == 0) {
        return from;
    }
    float t = eggs_vec2_dot(eggs_vec2_sub(point, from), along) / length_squared;
    return eggs_vec2_add_scaled(from, along, eggs_clamp(t, 0, 1));
}

static int sign_of(double value) {
    return (value > 0) - (value < 0);
}

static EggsBox2 segment_bounds(EggsVec2 a, EggsVec2 b) {
    return (EggsBox2){eggs_vec2_min(a, b), eggs_vec2_max(a, b)};
}

bool eggs_segments_touch(EggsVec2 a, EggsVec2 b, EggsVec2 c, EggsVec2 d) {
    return eggs_box2_overlaps(segment_bounds(a, b), segment_bounds(c, d)) &&
           sign_of(eggs_turn(a, b, c)) * sign_of(eggs_turn(a, b, d)) <= 0 &&
           sign_of(eggs_turn(c, d, a)) * sign_of(eggs_turn(c, d, b)) <= 0;
}

static double signed_area(const EggsVec2 *points, int count) {
    double twice = 0;
    for (int i = 2; i < count; i++) {
        twice += eggs_turn(points[0], points[i - 1], points[i]);
    }
    return twice / 2;
}

float eggs_polygon_area(const EggsVec2 *points, int count) {
    return (float)fabs(signed_area(points, count));
}

int eggs_polygon_winding(const EggsVec2 *points, int count) {
    return sign_of(signed_area(points, count));
}

bool eggs_polygon_contains(const EggsVec2 *points, int count, EggsVec2 point) {
    bool inside = false;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        EggsVec2 a = points[before];
        EggsVec2 b = points[i];
        if ((a.y > point.y) != (b.y > point.y) && (eggs_turn(a, b, point) > 0) == (b.y > a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

float eggs_polygon_distance(const EggsVec2 *points, int count, EggsVec2 point) {
    float least_squared = INFINITY;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        EggsVec2 gap = eggs_vec2_sub(point, eggs_segment_nearest(points[before], points[i], point));
        least_squared = eggs_min(least_squared, eggs_vec2_dot(gap, gap));
    }
    float distance = sqrtf(least_squared);
    return eggs_polygon_contains(points, count, point) ? -distance : distance;
}

int eggs_outline_corners(const EggsVec2 *points, int count, int *corners) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        EggsVec2 next = points[(i + 1) % count];
        if (points[i].x != next.x || points[i].y != next.y) {
            corners[kept++] = i;
        }
    }
    return kept;
}

typedef struct Edge {
    EggsVec2 from, to;
    float left, right;
    int place; /* among the edges that have a length */
    int point; /* the index of `from` */
} Edge;

static int compare_edges(const void *first, const void *second) {
    const Edge *a = first;
    const Edge *b = second;
    return a->left < b->left ? -1 : a->left > b->left ? 1 : a->place - b->place;
}

static bool folds_back(const Edge *edge, const Edge *next) {
    return eggs_turn(edge->from, edge->to, next->to) == 0 &&
           eggs_vec2_dot(eggs_vec2_sub(edge->to, edge->from), eggs_vec2_sub(next->to, next->from)) <
               0;
}

static bool edges_cross(const Edge *a, const Edge *b, int edge_count) {
    if ((a->place + 1) % edge_count == b->place) {
        return folds_back(a, b);
    }
    if ((b->place + 1) % edge_count == a->place) {
        return folds_back(b, a);
    }
    return eggs_segments_touch(a->from, a->to, b->from, b->to);
}

/* Sweeps from left to right. `crossing` gets the first point of each of two edges that cross. */
static bool find_crossing(const EggsVec2 *points, int count, int crossing[2]) {
    int *corners = EGGS_NEW(int, count);
    Edge *edges = EGGS_NEW(Edge, count);
    int edge_count = eggs_outline_corners(points, count, corners);
    for (int i = 0; i < edge_count; i++) {
        EggsVec2 from = points[corners[i]];
        EggsVec2 to = points[corners[(i + 1) % edge_count]];
        edges[i] = (Edge){from, to, eggs_min(from.x, to.x), eggs_max(from.x, to.x), i, corners[i]};
    }
    qsort(edges, (size_t)edge_count, sizeof *edges, compare_edges);
    bool found = false;
    for (int a = 0; a < edge_count && !found; a++) {
        for (int b = a + 1; b < edge_count && edges[b].left <= edges[a].right && !found; b++) {
            found = edges_cross(&edges[a], &edges[b], edge_count);
            bool in_order = edges[a].point < edges[b].point;
            crossing[!in_order] = edges[a].point;
            crossing[in_order] = edges[b].point;
        }
    }
    eggs_free(edges);
    eggs_free(corners);
    return found;
}

bool eggs_polygon_crosses_itself(const EggsVec2 *points, int count) {
    int crossing[2];
    return count >= 3 && find_crossing(points, count, crossing);
}

static bool lies_in_line(const EggsVec2 *points, int count) {
    for (int i = 2; i < count; i++) {
        if (eggs_turn(points[0], points[i - 1], points[i]) != 0) {
            return false;
        }
    }
    return true;
}

bool eggs_polygon_check(const EggsVec2 *points, int count, EggsError *error) {
    if (count < 3) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "an outline needs at least 3 points, and this has %d", count);
    }
    if (count > EGGS_POLYGON_MAX_POINTS) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "the outline has %d points, and the limit is %d", count,
                              EGGS_POLYGON_MAX_POINTS);
    }
    for (int i = 0; i < count; i++) {
        if (!isfinite(points[i].x) || !isfinite(points[i].y)) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                                  "point %d of the outline is not a finite number", i + 1);
        }
    }
    if (lies_in_line(points, count)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "the outline has no area: its points lie in one line");
    }
    int crossing[2];
    if (find_crossing(points, count, crossing)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "the outline crosses itself: the edges from points %d and %d meet",
                              crossing[0] + 1, crossing[1] + 1);
    }
    return true;
}
