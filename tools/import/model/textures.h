/* The images that a model names or holds. One that is missing or damaged gets a warning, and comes
 * back with no pixels. */
#ifndef TOOLS_IMPORT_MODEL_TEXTURES_H
#define TOOLS_IMPORT_MODEL_TEXTURES_H

#include "model/draft.h"

/* Finds a file that a model names, however wrongly: see docs/content.md. With `any_image`, an image
 * of the same name in another format will do. */
bool eggs_draft_find_file(EggsDraft *draft, const char *reference, bool any_image, EggsPath *found);

EggsImage eggs_draft_load_texture(EggsDraft *draft, const char *reference);
EggsImage eggs_draft_decode_texture(EggsDraft *draft, const char *name, const void *bytes,
                                    size_t size);

/* For a colour map: the image, or a magenta chequerboard if it has no pixels. */
EggsImage eggs_texture_or_stand_in(EggsDraft *draft, EggsImage image);

/* The pixel of `image` that lies where x, y does in an image of the size of `other`. */
const uint8_t *eggs_texture_pixel_like(EggsImage image, EggsImage other, int x, int y);

/* A new image of the size of `other`, and its pixels to fill. */
uint8_t *eggs_texture_new_like(EggsDraft *draft, EggsImage other, EggsImage *image);

bool eggs_texture_has_holes(EggsImage image);

/* A copy whose alpha is the mask's alpha or, if it has none, its brightness or its darkness. */
EggsImage eggs_texture_with_mask(EggsDraft *draft, EggsImage image, EggsImage mask, bool darkness);

/* A normal map as it is, or one made from a grey map of heights. Formats confuse the two. */
EggsImage eggs_texture_as_normal_map(EggsDraft *draft, EggsImage image);

/* From linear light, which is held to the range from 0 to 1. */
EggsColor eggs_color_from_linear(float r, float g, float b, float a);

#endif
