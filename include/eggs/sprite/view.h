/* The three spaces of 2D drawing. A camera takes the world to the canvas, and the canvas is fitted
 * to the window's pixels. In all three x runs right and y down, and positive angles turn clockwise.
 * These are plain values, and give the same bits on every machine. */
#ifndef EGGS_SPRITE_VIEW_H
#define EGGS_SPRITE_VIEW_H

#include "eggs/core/math.h"

EGGS_BEGIN_C

typedef enum EggsCanvasFit {
    EGGS_FIT_EXPAND,       /* as large as fits, centred, with more showing on two sides */
    EGGS_FIT_LETTERBOX,    /* as large as fits, centred between black bars */
    EGGS_FIT_WHOLE_PIXELS, /* the same, but enlarged only by a whole number: for pixel art */
    EGGS_FIT_STRETCH       /* fills the window, out of proportion if need be */
} EggsCanvasFit;

/* A virtual resolution. All from (0, 0) to `size` shows in a window of any shape. */
typedef struct EggsCanvas {
    uint32_t from_defaults;
    EggsVec2 size;     /* 1280 by 720. Zero makes a unit one pixel */
    EggsCanvasFit fit; /* EGGS_FIT_EXPAND */
    EggsRect area;     /* its share of the window, for split screen: {0, 0, 1, 1} */
} EggsCanvas;

EggsCanvas eggs_canvas_defaults(void);

/* A canvas in a window: its point p is at the pixel origin + p * scale. */
typedef struct EggsCanvasPlace {
    EggsVec2 origin, scale;
    EggsRect pixels; /* what it covers, in whole pixels */
    EggsRect bounds; /* the same in units; an expanded canvas starts left of or above (0, 0) */
} EggsCanvasPlace;

EggsCanvasPlace eggs_canvas_place(const EggsCanvas *canvas, EggsVec2 window_pixels);

/* The point of the canvas under a pixel of the window. In a bar, it lies outside the canvas. */
EggsVec2 eggs_canvas_from_pixel(EggsCanvasPlace place, EggsVec2 pixel);

typedef struct EggsCamera2 {
    uint32_t from_defaults;
    EggsVec2 target; /* a point of the world: (0, 0) */
    EggsVec2 offset; /* where on the canvas the target shows: (0, 0) */
    float zoom;      /* 1 */
    float rotation;  /* of the camera, so the world seems to turn the other way: 0 */
} EggsCamera2;

EggsCamera2 eggs_camera2_defaults(void);
EggsVec2 eggs_camera2_to_canvas(const EggsCamera2 *camera, EggsVec2 world);
EggsVec2 eggs_camera2_to_world(const EggsCamera2 *camera, EggsVec2 canvas);

EGGS_END_C

#endif
