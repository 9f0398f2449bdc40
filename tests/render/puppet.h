/* A small animated model whose every pose can be worked out by hand. It lies flat, facing up.
 *
 * "body" is a square of 2 m about the origin, skinned to the nodes "west" and "east" by its sides.
 * "hat" is a rigid square of 1 m at (0, 0, -3), with a morph that moves it 2 m east.
 * Clip 0 takes "east" 4 m east in a second. Clip 1 takes "west" 4 m west, and the morph to 1.
 * The body's coarser level of detail, which strays by 0.2 m, is only its south-west half. */
#ifndef TESTS_RENDER_PUPPET_H
#define TESTS_RENDER_PUPPET_H

#include "render/studio.h"

enum { PUPPET_BODY, PUPPET_WEST, PUPPET_EAST, PUPPET_HAT };

EggsAsset puppet_create(Studio *studio);

#endif
