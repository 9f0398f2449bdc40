#ifndef EGGS_KIT_OVERLAY_OVERLAY_H
#define EGGS_KIT_OVERLAY_OVERLAY_H

#include "core/array.h"
#include "eggs/kit/overlay.h"

#define EGGS_OVERLAY_ID "kit overlay"
#define EGGS_OVERLAY_FRAMES 120

typedef enum EggsOverlayPage {
    EGGS_OVERLAY_HIDDEN,
    EGGS_OVERLAY_FIGURES,
    EGGS_OVERLAY_SHAPES,
    EGGS_OVERLAY_PAGE_COUNT
} EggsOverlayPage;

typedef struct EggsOverlayCount {
    char name[40];
    int64_t count;
} EggsOverlayCount;

typedef struct EggsOverlayLine {
    EggsVec3 from, to;
    EggsColor color;
} EggsOverlayLine;

/* One of the three. */
typedef struct EggsOverlayNav {
    const EggsNavGrid *grid;
    int size;
    const EggsFlow *flow;
    const EggsNavPath *path;
} EggsOverlayNav;

typedef struct EggsOverlay {
    EggsOverlayPage page;
    EGGS_ARRAY(EggsOverlayCount) counts;
    EGGS_ARRAY(EggsOverlayLine) lines;
    EGGS_ARRAY(EggsOverlayNav) navigation;
    float frame_seconds[EGGS_OVERLAY_FRAMES]; /* a ring; 0 where there is no frame yet */
    int next_frame;
    double last_frame_seconds;
} EggsOverlay;

bool eggs_overlay_open(EggsApp *app, EggsError *error);

void eggs_overlay_draw_figures(const EggsOverlay *overlay, EggsApp *app, EggsBatch *batch);
void eggs_overlay_draw_shapes(const EggsOverlay *overlay, EggsApp *app, const EggsDrawing *drawing);

#endif
