/* What is done to a view's picture once things are drawn in it. */
#ifndef EGGS_RENDER_POST_POST_H
#define EGGS_RENDER_POST_POST_H

#include "render/state.h"

/* The format that the scene must be drawn in, for the effects that it has. */
EggsGpuFormat eggs_post_light_format(const EggsRenderer *renderer, int samples);

/* Darkens the scene's creases, if that is asked for, and leaves the scene as the target. */
void eggs_post_occlude(EggsRenderer *renderer, EggsViewBuffers *buffers);

/* Runs the heat haze and the game's own passes. Returns the canvas that has the result. */
EggsCanvas *eggs_post_distort(EggsRenderer *renderer, int view);

/* Returns the glow to add to the picture, lens flare included, or NULL for none. */
EggsGpuTexture *eggs_post_bloom(EggsRenderer *renderer, EggsViewBuffers *buffers,
                                EggsGpuTexture *picture);

/* Does those two, maps tones and smooths edges. Leaves the view's viewport on the output in use. */
void eggs_post_finish(EggsRenderer *renderer, int view);

/* Binds the depth of the scene, with its samples resolved, for a pass that does not draw into it.
 */
void eggs_post_use_depth(EggsRenderer *renderer, EggsViewBuffers *buffers);

#endif
