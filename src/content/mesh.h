/* Work on vertices that cooking and making models at run time share. */
#ifndef EGGS_CONTENT_MESH_H
#define EGGS_CONTENT_MESH_H

#include "eggs/content/model.h"

#include <float.h>

static inline EggsBox3 eggs_bounds_empty(void) {
    return (EggsBox3){{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};
}

static inline EggsBox3 eggs_bounds_join(EggsBox3 a, EggsBox3 b) {
    return (EggsBox3){eggs_vec3_min(a.min, b.min), eggs_vec3_max(a.max, b.max)};
}

static inline EggsBox3 eggs_bounds_add(EggsBox3 box, EggsVec3 point) {
    return eggs_bounds_join(box, (EggsBox3){point, point});
}

static inline EggsBox3 eggs_bounds_or_origin(EggsBox3 box) {
    return box.min.x <= box.max.x ? box : (EggsBox3){{0, 0, 0}, {0, 0, 0}};
}

EggsBox3 eggs_mesh_bounds(const EggsVertex *vertices, int count);

/* A unit vector, even from one so short or long that its square is out of range; zero if it has no
 * direction. */
EggsVec3 eggs_mesh_direction(EggsVec3 vector);

/* The directions in which u grows, and toward the image's top, across a triangle. Both are zero if
 * it covers no texture. */
void eggs_mesh_texture_axes(const EggsVertex *vertices, const uint32_t corners[3], EggsVec3 *right,
                            EggsVec3 *up);

/* Sets every vertex's tangent from its normal and the triangles that share it. */
void eggs_mesh_make_tangents(EggsVertex *vertices, int vertex_count, const uint32_t *indices,
                             int index_count);

/* From 0 to 1, to the range of a vertex's colour. */
uint16_t eggs_mesh_channel(float value);

#endif
