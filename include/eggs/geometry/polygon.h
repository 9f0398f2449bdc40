/* Outlines on the plane. The last point joins the first. They may be concave and wind either way,
 * and points may repeat or lie in line. */
#ifndef EGGS_GEOMETRY_POLYGON_H
#define EGGS_GEOMETRY_POLYGON_H

#include "eggs/core/error.h"
#include "eggs/core/math.h"

EGGS_BEGIN_C

/* The most points that eggs_polygon_check and eggs_polygon_triangulate take. */
#define EGGS_POLYGON_MAX_POINTS 16384

EggsVec2 eggs_segment_nearest(EggsVec2 from, EggsVec2 to, EggsVec2 point);

/* Whether the segments a-b and c-d share a point. */
bool eggs_segments_touch(EggsVec2 a, EggsVec2 b, EggsVec2 c, EggsVec2 d);

/* Never negative. */
float eggs_polygon_area(const EggsVec2 *points, int count);

/* 1 if the outline turns from x toward y, -1 if it turns the other way, and 0 if it has no area.
 * On the play plane, 1 is clockwise as seen from above. */
int eggs_polygon_winding(const EggsVec2 *points, int count);

/* A point on the outline itself may count either way. */
bool eggs_polygon_contains(const EggsVec2 *points, int count, EggsVec2 point);

/* To the nearest point of the outline; negative inside. */
float eggs_polygon_distance(const EggsVec2 *points, int count, EggsVec2 point);

/* Whether the outline crosses or touches itself, other than where one edge leads to the next. */
bool eggs_polygon_crosses_itself(const EggsVec2 *points, int count);

/* Fails, with a cause for people and no file, unless the outline has 3 to EGGS_POLYGON_MAX_POINTS
 * finite points, has some area, and does not cross itself. */
bool eggs_polygon_check(const EggsVec2 *points, int count, EggsError *error);

/* Cuts the outline into triangles by clipping ears. `indices` needs room for 3 * (count - 2).
 * Returns the number of triangles, which is less than count - 2 where points repeat, or 0 if
 * eggs_polygon_check fails. Whatever the outline's winding, each triangle has winding -1: on the
 * play plane it is anticlockwise from above, and so faces up. */
int eggs_polygon_triangulate(const EggsVec2 *points, int count, uint32_t *indices,
                             EggsError *error);

EGGS_END_C

#endif
