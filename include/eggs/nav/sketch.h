/* Pictures of grids, paths and fields, as coloured lines on the plane, for whatever draws lines.
 * The debug overlay uses them. Each keeps to a few thousand lines by thinning out in a large area.
 */
#ifndef EGGS_NAV_SKETCH_H
#define EGGS_NAV_SKETCH_H

#include "eggs/nav/flow.h"

EGGS_BEGIN_C

typedef void EggsSketchSink(void *user, EggsVec2 from, EggsVec2 to, EggsColor color);

/* Within an area: a red outline around the cells that are blocked for one size of agent, and an
 * amber stroke, stronger with the cost, through those that are dear. */
void eggs_nav_sketch_grid(const EggsNavGrid *grid, int size, EggsBox2 area, EggsSketchSink *sink,
                          void *user);

/* Its legs, green if it reaches the goal and amber if it makes do; a red line if there is none. */
void eggs_nav_sketch_path(const EggsNavPath *path, EggsSketchSink *sink, void *user);

/* Within an area: arrows in a colour for each goal, in bands of equal distance. */
void eggs_flow_sketch(const EggsFlow *flow, EggsBox2 area, EggsSketchSink *sink, void *user);

EGGS_END_C

#endif
