#include "outdoors/draw/detail.h"

#include "eggs/geometry/box.h"

/* Paint and normals live at the points, so even flat ground needs squares of no more than this many
 * times the allowed error. */
#define SQUARE_PER_ERROR 8.0f

enum { WEST, EAST, NORTH, SOUTH };

float eggs_box_distance(EggsBox3 box, EggsVec3 point) {
    return eggs_vec3_distance(point, eggs_vec3_max(box.min, eggs_vec3_min(point, box.max)));
}

static bool splits(const EggsDetail *detail, EggsQuadPlace place) {
    if (place.level == 0 || place.level > EGGS_COARSEST_LEVEL || detail->max_pixels <= 0) {
        return place.level > 0;
    }
    const EggsTerrain *terrain = detail->terrain;
    float square = terrain->lattice.spacing * (float)(1 << place.level);
    float error = eggs_max(terrain->nodes[eggs_quadtree_index(terrain, place)].error,
                           square / SQUARE_PER_ERROR);
    EggsBox3 bounds = eggs_quadtree_bounds(terrain, place);
    for (int i = 0; i < detail->eye_count; i++) {
        const EggsDetailEye *eye = &detail->eyes[i];
        float distance = eye->perspective ? eggs_box_distance(bounds, eye->position) : 1;
        if (error * eye->pixels_per_metre > detail->max_pixels * distance) {
            return true;
        }
    }
    return false;
}

void eggs_detail_visit(const EggsDetail *detail, const EggsFrustum *frustum,
                       EggsDetailVisitor *visitor, void *user) {
    const EggsTerrain *terrain = detail->terrain;
    EggsQuadPlace waiting[4 * EGGS_QUADTREE_MAX_LEVELS] = {{terrain->level_count - 1, 0, 0}};
    for (int count = 1; count > 0;) {
        EggsQuadPlace place = waiting[--count];
        if (eggs_quadtree_index(terrain, place) < 0) {
            continue;
        }
        EggsBox3 bounds = eggs_quadtree_bounds(terrain, place);
        if (frustum && !eggs_frustum_touches_box(frustum, bounds)) {
            continue;
        }
        if (!splits(detail, place)) {
            visitor(user, place);
            continue;
        }
        EggsVec3 eye = eggs_vec3_sub(detail->eyes[0].position, eggs_box3_center(bounds));
        int nearest = (eye.x > 0) + 2 * (eye.z > 0);
        for (int child = 3; child >= 0; child--) {
            waiting[count++] = eggs_quadtree_child(place, child ^ nearest);
        }
    }
}

static int levels_coarser(const EggsDetail *detail, EggsQuadPlace beside) {
    if (eggs_quadtree_index(detail->terrain, beside) < 0) {
        return 0;
    }
    for (int up = detail->terrain->level_count - 1 - beside.level; up > 0; up--) {
        EggsQuadPlace ancestor = {beside.level + up, beside.column >> up, beside.row >> up};
        if (!splits(detail, ancestor)) {
            return up;
        }
    }
    return 0;
}

EggsSeams eggs_detail_seams(const EggsDetail *detail, EggsQuadPlace place) {
    static const int steps[4][2] = {
        [WEST] = {-1, 0}, [EAST] = {1, 0}, [NORTH] = {0, -1}, [SOUTH] = {0, 1}};
    EggsSeams seams;
    for (int side = 0; side < 4; side++) {
        EggsQuadPlace beside = {place.level, place.column + steps[side][0],
                                place.row + steps[side][1]};
        seams.levels[side] = levels_coarser(detail, beside);
    }
    return seams;
}

static int snapped(int along, int levels) {
    return along >> levels << levels;
}

static uint32_t point_index(EggsSeams seams, int column, int row) {
    if (column % EGGS_PATCH_SQUARES == 0) {
        row = snapped(row, seams.levels[column ? EAST : WEST]);
    } else if (row % EGGS_PATCH_SQUARES == 0) {
        column = snapped(column, seams.levels[row ? SOUTH : NORTH]);
    }
    return (uint32_t)(row * EGGS_PATCH_POINTS + column);
}

static int add_triangle(uint32_t *indices, int count, uint32_t a, uint32_t b, uint32_t c) {
    if (a != b && b != c && a != c) {
        indices[count++] = a;
        indices[count++] = b;
        indices[count++] = c;
    }
    return count;
}

int eggs_patch_indices(EggsSeams seams, uint32_t indices[EGGS_PATCH_INDICES]) {
    int count = 0;
    for (int row = 0; row < EGGS_PATCH_SQUARES; row++) {
        for (int column = 0; column < EGGS_PATCH_SQUARES; column++) {
            uint32_t first = point_index(seams, column, row);
            uint32_t opposite = point_index(seams, column + 1, row + 1);
            count =
                add_triangle(indices, count, first, opposite, point_index(seams, column + 1, row));
            count =
                add_triangle(indices, count, first, point_index(seams, column, row + 1), opposite);
        }
    }
    return count;
}
