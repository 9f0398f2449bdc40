/* Collision between pictures: boxes that follow scale and rotation, and masks of solid pixels. None
 * of it needs a GPU, and all of it gives the same answer on every machine. */
#ifndef EGGS_GEOMETRY_BIT_MASK_H
#define EGGS_GEOMETRY_BIT_MASK_H

#include "eggs/core/math.h"

EGGS_BEGIN_C

/* Alpha of this or less, out of 255, is the faint fringe that painting and scaling leave. */
#define EGGS_ALPHA_THRESHOLD 4

/* Where a picture's pixels lie: the point (x, y) of it is at corner + x * across + y * down. This
 * holds any position, rotation, scale and flip. */
typedef struct EggsPixelGrid {
    EggsVec2 corner, across, down;
} EggsPixelGrid;

/* A parallelogram: a corner, and the two whole sides that leave it. */
typedef struct EggsTurnedBox {
    EggsVec2 corner, across, down;
} EggsTurnedBox;

/* Puts the picture's point `origin` at `position`, scaled and then turned about it. Positive
 * rotations turn +x toward +y, which is clockwise on a screen. A negative scale mirrors. */
EggsPixelGrid eggs_pixel_grid_place(EggsVec2 position, EggsVec2 origin, EggsVec2 scale,
                                    float rotation);

/* Where a rectangle of the picture lies. */
EggsTurnedBox eggs_pixel_grid_box(EggsPixelGrid grid, EggsRect pixels);

/* The smallest box along the axes that holds it. */
EggsBox2 eggs_turned_box_bounds(EggsTurnedBox box);

/* Whether they share some area. Touching is not overlapping, and a box with no area hits nothing.
 */
bool eggs_turned_box_overlaps(EggsTurnedBox a, EggsTurnedBox b);

/* One bit for each pixel. It never changes once made, so any thread may use it. */
typedef struct EggsBitMask EggsBitMask;

/* Makes a mask from RGBA pixels whose rows start `row_bytes` apart, top row first. A pixel is solid
 * if its alpha is above `threshold`. The pixels are not kept. */
EggsBitMask *eggs_bit_mask_create(const uint8_t *rgba, int width, int height, size_t row_bytes,
                                  int threshold);
void eggs_bit_mask_destroy(EggsBitMask *mask);

/* False outside the mask. */
bool eggs_bit_mask_solid(const EggsBitMask *mask, int x, int y);

/* The smallest rectangle of pixels that holds every solid one; all zero if there is none. */
EggsRect eggs_bit_mask_tight_box(const EggsBitMask *mask);

/* Whether `point` lies on a solid pixel. */
bool eggs_bit_mask_contains(const EggsBitMask *mask, EggsPixelGrid grid, EggsVec2 point);

/* Whether any solid pixel of one shares some area with any solid pixel of the other, taking pixels
 * as the squares that are drawn, at any scale and rotation. Tight boxes are tested first. If they
 * overlap and `point` is not NULL, it is set to a place in both. */
bool eggs_bit_mask_overlaps(const EggsBitMask *a, EggsPixelGrid a_grid, const EggsBitMask *b,
                            EggsPixelGrid b_grid, EggsVec2 *point);

EGGS_END_C

#endif
