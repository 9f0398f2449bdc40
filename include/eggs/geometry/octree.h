/* A loose octree of boxes, for culling and picking among many things. It needs no bounds in
 * advance. Any number of threads may query it while none changes it. */
#ifndef EGGS_GEOMETRY_OCTREE_H
#define EGGS_GEOMETRY_OCTREE_H

#include "eggs/geometry/frustum.h"

EGGS_BEGIN_C

typedef struct EggsOctree EggsOctree;

/* All zero is "none". */
typedef struct EggsOctreeItem {
    uint32_t index, generation;
} EggsOctreeItem;

EggsOctree *eggs_octree_create(void);
void eggs_octree_destroy(EggsOctree *tree);

/* Queries report the item by `value`. An empty box is kept, but never found. */
EggsOctreeItem eggs_octree_add(EggsOctree *tree, EggsBox3 box, uint32_t value);

/* These return false if the item is gone. */
bool eggs_octree_move(EggsOctree *tree, EggsOctreeItem item, EggsBox3 box);
bool eggs_octree_remove(EggsOctree *tree, EggsOctreeItem item);

int eggs_octree_count(const EggsOctree *tree);

/* Each finds the items that eggs_frustum_touches_box, eggs_box3_overlaps or eggs_ray_hits_box
 * would. It writes the first `capacity` values and returns how many there are in all. Their order
 * depends only on the calls that built the tree. */
int eggs_octree_in_frustum(const EggsOctree *tree, const EggsFrustum *frustum, uint32_t *values,
                           int capacity);
int eggs_octree_in_box(const EggsOctree *tree, EggsBox3 box, uint32_t *values, int capacity);
int eggs_octree_on_ray(const EggsOctree *tree, EggsRay ray, uint32_t *values, int capacity);

EGGS_END_C

#endif
