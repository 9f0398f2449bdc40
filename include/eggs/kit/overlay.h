/* The debug overlay. F3 shows frame times and counts, then physics shapes too, and then hides it.
 * Call these from a screen's `draw`. Without eggs_kit_start they do nothing. */
#ifndef EGGS_KIT_OVERLAY_H
#define EGGS_KIT_OVERLAY_H

#include "eggs/app.h"
#include "eggs/nav/flow.h"

EGGS_BEGIN_C

/* Adds a line to this frame's counts. The name is copied. */
void eggs_overlay_count(EggsApp *app, const char *name, int64_t count);

/* Whether lines would show, so that a game can skip making them. */
bool eggs_overlay_shows_shapes(const EggsApp *app);

/* Adds a line of the world to this frame, in every view and over all else. */
void eggs_overlay_line(EggsApp *app, EggsVec3 from, EggsVec3 to, EggsColor color);

/* Add a grid as one size of agent finds it, a field, or a path to this frame, as eggs/nav/sketch.h
 * draws them. Each view shows the part that it sees. They must last until the frame is drawn. */
void eggs_overlay_grid(EggsApp *app, const EggsNavGrid *grid, int size);
void eggs_overlay_flow(EggsApp *app, const EggsFlow *flow);
void eggs_overlay_path(EggsApp *app, const EggsNavPath *path);

EGGS_END_C

#endif
