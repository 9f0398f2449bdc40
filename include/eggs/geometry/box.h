/* Boxes along the axes. A box includes its faces, and an empty one touches nothing. */
#ifndef EGGS_GEOMETRY_BOX_H
#define EGGS_GEOMETRY_BOX_H

#include "eggs/core/transform.h"

EGGS_BEGIN_C

/* A box that holds nothing, to grow from. */
EggsBox2 eggs_box2_empty(void);
bool eggs_box2_is_empty(EggsBox2 box);
EggsBox2 eggs_box2_from_points(const EggsVec2 *points, int count);
EggsBox2 eggs_box2_add_point(EggsBox2 box, EggsVec2 point);
EggsBox2 eggs_box2_union(EggsBox2 a, EggsBox2 b);

/* Larger by `margin` on every side. An empty box stays empty. */
EggsBox2 eggs_box2_expand(EggsBox2 box, float margin);

/* Both are zero for an empty box. */
EggsVec2 eggs_box2_center(EggsBox2 box);
EggsVec2 eggs_box2_size(EggsBox2 box);
bool eggs_box2_contains(EggsBox2 box, EggsVec2 point);
bool eggs_box2_overlaps(EggsBox2 a, EggsBox2 b);

/* The same in three dimensions. */
EggsBox3 eggs_box3_empty(void);
bool eggs_box3_is_empty(EggsBox3 box);
EggsBox3 eggs_box3_from_points(const EggsVec3 *points, int count);
EggsBox3 eggs_box3_add_point(EggsBox3 box, EggsVec3 point);
EggsBox3 eggs_box3_union(EggsBox3 a, EggsBox3 b);
EggsBox3 eggs_box3_expand(EggsBox3 box, float margin);
EggsVec3 eggs_box3_center(EggsBox3 box);
EggsVec3 eggs_box3_size(EggsBox3 box);
bool eggs_box3_contains(EggsBox3 box, EggsVec3 point);
bool eggs_box3_overlaps(EggsBox3 a, EggsBox3 b);

/* Corner 0 to 7: bits 0, 1 and 2 choose `max` along X, Y and Z. */
EggsVec3 eggs_box3_corner(EggsBox3 box, int corner);

/* The smallest box around what an affine matrix makes of `box`. */
EggsBox3 eggs_box3_transform(EggsBox3 box, EggsMat4 matrix);

EGGS_END_C

#endif
