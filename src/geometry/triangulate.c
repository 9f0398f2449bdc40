/* Ear clipping. Points in line are kept as corners, so that the triangles meet the walls that stand
 * on the same outline without cracks. */
#include "geometry/outline.h"

#include "core/memory.h"

typedef struct Corner {
    EggsVec2 position;
    uint32_t index;
    int before, after;
    bool ear;
} Corner;

/* The ring has winding -1, so this is positive at a convex corner. */
static double convexity(const Corner *ring, int at) {
    return -eggs_turn(ring[ring[at].before].position, ring[at].position,
                      ring[ring[at].after].position);
}

static bool is_ear(const Corner *ring, int at) {
    if (convexity(ring, at) <= 0) {
        return false;
    }
    EggsVec2 a = ring[ring[at].before].position;
    EggsVec2 b = ring[at].position;
    EggsVec2 c = ring[ring[at].after].position;
    for (int i = ring[ring[at].after].after; i != ring[at].before; i = ring[i].after) {
        EggsVec2 point = ring[i].position;
        if (eggs_turn(c, a, point) <= 0 && eggs_turn(a, b, point) <= 0 &&
            eggs_turn(b, c, point) <= 0) {
            return false;
        }
    }
    return true;
}

/* Only rounding can leave a ring with no ear, and then any corner will do. */
static int next_ear(const Corner *ring, int from) {
    int at = from;
    while (!ring[at].ear && ring[at].after != from) {
        at = ring[at].after;
    }
    return at;
}

static int make_ring(const EggsVec2 *points, int count, Corner *ring) {
    int *corners = EGGS_NEW(int, count);
    int size = eggs_outline_corners(points, count, corners);
    bool reverse = eggs_polygon_winding(points, count) > 0;
    for (int i = 0; i < size; i++) {
        int index = corners[reverse ? size - 1 - i : i];
        ring[i] = (Corner){points[index], (uint32_t)index, (i + size - 1) % size, (i + 1) % size};
    }
    for (int i = 0; i < size; i++) {
        ring[i].ear = is_ear(ring, i);
    }
    eggs_free(corners);
    return size;
}

int eggs_polygon_triangulate(const EggsVec2 *points, int count, uint32_t *indices,
                             EggsError *error) {
    if (!eggs_polygon_check(points, count, error)) {
        return 0;
    }
    Corner *ring = EGGS_NEW(Corner, count);
    int triangle_count = make_ring(points, count, ring) - 2;
    int at = 0;
    for (int i = 0; i < triangle_count; i++) {
        at = next_ear(ring, at);
        int before = ring[at].before;
        int after = ring[at].after;
        *indices++ = ring[before].index;
        *indices++ = ring[at].index;
        *indices++ = ring[after].index;
        ring[before].after = after;
        ring[after].before = before;
        ring[before].ear = is_ear(ring, before);
        ring[after].ear = is_ear(ring, after);
        at = ring[after].after; /* skipping one gives fatter triangles than a fan */
    }
    eggs_free(ring);
    return triangle_count;
}
