/* Ear clipping that never gives up: a face of n corners always becomes n - 2 triangles. */
#include "via_assimp/reader.h"

typedef struct Point {
    double x, y;
    int previous, next;
} Point;

static double turn_of(const Point *a, const Point *b, const Point *c) {
    return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x);
}

/* Lays the face on the plane of two axes where it is largest, counter-clockwise. */
static void flatten(const EggsVertex *vertices, const uint32_t *corners, int count, Point *points) {
    double normal[3] = {0};
    for (int i = 0; i < count; i++) {
        EggsVec3 a = vertices[corners[i]].position;
        EggsVec3 b = vertices[corners[(i + 1) % count]].position;
        normal[0] += ((double)a.y - b.y) * ((double)a.z + b.z);
        normal[1] += ((double)a.z - b.z) * ((double)a.x + b.x);
        normal[2] += ((double)a.x - b.x) * ((double)a.y + b.y);
    }
    int axis = fabs(normal[0]) > fabs(normal[1]) ? 0 : 1;
    axis = fabs(normal[2]) > fabs(normal[axis]) ? 2 : axis;
    for (int i = 0; i < count; i++) {
        EggsVec3 position = vertices[corners[i]].position;
        const double along[3] = {position.x, position.y, position.z};
        points[i] =
            (Point){along[(axis + 1) % 3], along[(axis + 2) % 3] * (normal[axis] < 0 ? -1 : 1),
                    (i + count - 1) % count, (i + 1) % count};
    }
}

static bool same_place(const Point *a, const Point *b) {
    return a->x == b->x && a->y == b->y;
}

/* A face with a hole comes back to the same places along its bridge, and those do not count. */
static bool is_ear(const Point *points, int tip) {
    const Point *b = &points[tip];
    const Point *a = &points[b->previous];
    const Point *c = &points[b->next];
    if (!(turn_of(a, b, c) > 0)) {
        return false;
    }
    for (const Point *other = &points[c->next]; other != a; other = &points[other->next]) {
        if (turn_of(c, a, other) >= 0 && turn_of(a, b, other) >= 0 && turn_of(b, c, other) >= 0 &&
            !same_place(other, a) && !same_place(other, b) && !same_place(other, c)) {
            return false;
        }
    }
    return true;
}

/* With no ear, the corner that encloses least does the least harm. */
static int find_tip(const Point *points, int start) {
    int flattest = start;
    double least = INFINITY;
    int tip = start;
    do {
        if (is_ear(points, tip)) {
            return tip;
        }
        const Point *point = &points[tip];
        double area = fabs(turn_of(&points[point->previous], point, &points[point->next]));
        if (area < least) {
            least = area;
            flattest = tip;
        }
        tip = point->next;
    } while (tip != start);
    return flattest;
}

void eggs_triangulate_face(const EggsVertex *vertices, const uint32_t *corners, int count,
                           uint32_t *triangles) {
    if (count == 3) {
        memcpy(triangles, corners, 3 * sizeof *corners);
        return;
    }
    Point *points = EGGS_NEW(Point, count);
    flatten(vertices, corners, count, points);
    int tip = 1;
    for (int left = count; left >= 3; left--) {
        tip = left > 3 ? find_tip(points, tip) : tip;
        const Point *point = &points[tip];
        *triangles++ = corners[point->previous];
        *triangles++ = corners[tip];
        *triangles++ = corners[point->next];
        points[point->previous].next = point->next;
        points[point->next].previous = point->previous;
        tip = point->next;
    }
    eggs_free(points);
}
