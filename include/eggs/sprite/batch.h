/* The batch: one frame's 2D picture, as values and handles. It needs no GPU. A game adds sprites,
 * shapes and text to it each frame, and a sprite renderer draws it over the 3D picture. Once it has
 * grown to its work it allocates nothing. One thread at a time. */
#ifndef EGGS_SPRITE_BATCH_H
#define EGGS_SPRITE_BATCH_H

#include "eggs/camera/view.h"
#include "eggs/content/assets.h"
#include "eggs/sprite/view.h"

EGGS_BEGIN_C

#define EGGS_BATCH_MAX_SAVES 32

typedef struct EggsBatch EggsBatch;

typedef enum EggsBatchBlend {
    EGGS_BATCH_ALPHA,    /* over what is there */
    EGGS_BATCH_ADD,      /* brightens: fire, glows */
    EGGS_BATCH_MULTIPLY, /* darkens: shadows, stains */
    EGGS_BATCH_REPLACE   /* ignores what is there; the quickest, for opaque backgrounds */
} EggsBatchBlend;

typedef enum EggsBatchFilter { EGGS_BATCH_SMOOTH, EGGS_BATCH_NEAREST } EggsBatchFilter;

/* `content` holds the images and fonts, and must outlive the batch. With NULL there are still
 * shapes and the default font. The app makes one for its game. */
EggsBatch *eggs_batch_create(EggsContent *content);
void eggs_batch_destroy(EggsBatch *batch);

/* Empties the batch for a picture of this many pixels, and resets it. The app does this. */
void eggs_batch_begin(EggsBatch *batch, int width, int height);

/* The settings below apply to all that is added after them. Resetting gives the default canvas
 * (1280 by 720, expanded to the window), no camera or clip, layer 0, alpha blending, smooth
 * filtering and full opacity. */
void eggs_batch_reset(EggsBatch *batch);

/* Remembers the settings, and goes back to those last remembered. */
void eggs_batch_save(EggsBatch *batch);
void eggs_batch_restore(EggsBatch *batch);

/* Draws the canvas's bars if it has any, and drops the camera and the clip. Nothing shows outside
 * the canvas. */
void eggs_batch_set_canvas(EggsBatch *batch, const EggsCanvas *canvas);

/* All that shows of the canvas, in its units: for putting things at the window's edges. */
EggsRect eggs_batch_bounds(const EggsBatch *batch);

/* Where on the canvas a point of the 3D world shows through this view: for a name over a head.
 * Returns false, and leaves `place` alone, if it is behind the near plane. */
bool eggs_batch_project(const EggsBatch *batch, const EggsView *view, EggsVec3 point,
                        EggsVec2 *place);

/* Positions are then in the camera's world. NULL goes back to the canvas. */
void eggs_batch_set_camera(EggsBatch *batch, const EggsCamera2 *camera);

/* Narrows what shows to a rectangle of the canvas. Save before and restore after to undo it. */
void eggs_batch_clip(EggsBatch *batch, EggsRect rect);

/* Higher layers cover lower ones. Within a layer, what is added later covers what came before. */
void eggs_batch_set_layer(EggsBatch *batch, int layer);
void eggs_batch_set_blend(EggsBatch *batch, EggsBatchBlend blend);
void eggs_batch_set_filter(EggsBatch *batch, EggsBatchFilter filter);

/* Multiplies every alpha, for fading many things at once. */
void eggs_batch_set_opacity(EggsBatch *batch, float opacity);

/* How many sprites, shapes and glyphs the batch holds. */
int eggs_batch_count(const EggsBatch *batch);

EGGS_END_C

#endif
