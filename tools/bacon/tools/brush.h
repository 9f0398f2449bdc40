/* What the tools that work on a terrain share: a stroke is dabs along the pointer's way, and more
 * while it rests. */
#ifndef BACON_BRUSH_H
#define BACON_BRUSH_H

#include "document/ground.h"
#include "tools/editor.h"

/* The options of each such tool start with this. */
typedef struct BrushOptions {
    int mode;
    float radius;
} BrushOptions;

#define BRUSH_RADIUS_PROPERTY(type)                                                                \
    {                                                                                              \
        EGGS_PROPERTY(type, brush.radius, FLOAT), "Radius", "3", "In metres.", .low = 0.1,         \
                                                                               .high = 500         \
    }

/* `seconds` is how long the brush counts as having rested there. */
typedef void BrushDab(Editor *editor, EggsVec3 center, float seconds);

/* Such a tool's state starts with this. */
typedef struct Brush {
    BrushDab *dab; /* NULL unless a stroke is open */
    int mark;
    EggsActor actor; /* of the terrain */
    Stroke *stroke;  /* NULL until the terrain is first changed */
    EggsVec3 first, last;
    EggsRandom random;
} Brush;

/* Opens a step and dabs once, if there is a terrain under the pointer. */
void brush_press(Editor *editor, const char *label, BrushDab *dab);

/* A tool's functions. */
void brush_drag(Editor *editor);
void brush_hold(Editor *editor, float seconds);
void brush_release(Editor *editor);
bool brush_escape(Editor *editor);
void brush_sketch(Editor *editor, Sketch *sketch);

/* One point of the terrain under a dab. */
typedef struct BrushTouch {
    Editor *editor;
    Ground ground; /* still as it was before the dab */
    int column, row;
    float weight; /* 1 in the middle, falling to 0 at the rim */
    float seconds;
} BrushTouch;

/* Calls `change` for each point within the radius, and writes them all as part of the stroke. */
void brush_change_points(Editor *editor, EggsVec3 center, float seconds,
                         void (*change)(const BrushTouch *touch, EggsTerrainPoint *point));

/* ground_overlays.c */

void sketch_draped_circle(const Editor *editor, Sketch *sketch, EggsVec3 center, float radius);

/* Hatches the solid cells of the navigation grid around a point. */
void sketch_navigation(const Editor *editor, Sketch *sketch, Ground ground, EggsVec3 center);

#endif
