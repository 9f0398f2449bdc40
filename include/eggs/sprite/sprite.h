/* Sprites: parts of images, placed, turned and tinted. */
#ifndef EGGS_SPRITE_SPRITE_H
#define EGGS_SPRITE_SPRITE_H

#include "eggs/geometry/bit_mask.h"
#include "eggs/sprite/batch.h"

EGGS_BEGIN_C

/* A rectangle of an image, in its pixels. It is a plain value. */
typedef struct EggsPicture {
    EggsAsset image;
    EggsRect source;
} EggsPicture;

/* The whole of an image; all zero if the handle is stale. */
EggsPicture eggs_picture_from_image(const EggsContent *content, EggsAsset image);

/* A cell of a sheet of equal cells, counted in rows from the top left. */
EggsPicture eggs_picture_cell(EggsPicture sheet, int columns, int rows, int index);

/* The picture's solid pixels, for collision; usually with EGGS_ALPHA_THRESHOLD. The caller destroys
 * the mask. One made from a stale picture is empty. */
EggsBitMask *eggs_picture_create_mask(const EggsContent *content, EggsPicture picture,
                                      int threshold);

typedef struct EggsSprite {
    uint32_t from_defaults;
    EggsPicture picture; /* a stale or empty one draws nothing */
    EggsVec2 position;   /* where the origin goes */
    EggsVec2 origin;     /* as a share of the picture's size; its middle, (0.5, 0.5), by default */
    EggsVec2 scale;      /* units to a pixel of the picture: (1, 1) */
    float rotation;      /* clockwise about the origin */
    EggsColor tint;      /* multiplies the picture: white */
    bool flip_x, flip_y; /* mirror the picture within its rectangle */
} EggsSprite;

EggsSprite eggs_sprite_defaults(void);

/* Where the sprite's pixels lie, exactly as it is drawn, for the tests of geometry/bit_mask.h. */
EggsPixelGrid eggs_sprite_grid(const EggsSprite *sprite);

/* The box of its whole picture. */
EggsTurnedBox eggs_sprite_box(const EggsSprite *sprite);

void eggs_batch_add_sprite(EggsBatch *batch, const EggsSprite *sprite);

/* Adds a copy of the sprite at each of `count` positions: the quick way for bullets and particles.
 * `rotations`, `scales` and `tints` may each be NULL; scales multiply the sprite's own, and the
 * others replace it. */
void eggs_batch_add_sprites(EggsBatch *batch, const EggsSprite *sprite, int count,
                            const EggsVec2 *positions, const float *rotations, const float *scales,
                            const EggsColor *tints);

/* Stretches a picture over a rectangle. Rectangles that share an edge meet with no seam. */
void eggs_batch_add_picture(EggsBatch *batch, EggsPicture picture, EggsRect rect, EggsColor tint);

EGGS_END_C

#endif
