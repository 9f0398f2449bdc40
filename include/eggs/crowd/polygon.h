/* The walls of a crowd. A function that changes one returns false, and changes nothing, if the
 * handle is stale or a value is past the limits. */
#ifndef EGGS_CROWD_POLYGON_H
#define EGGS_CROWD_POLYGON_H

#include "eggs/crowd/world.h"

EGGS_BEGIN_C

/* A zeroed handle is "none". */
typedef struct EggsCrowdPolygon {
    uint32_t index, generation;
} EggsCrowdPolygon;

typedef struct EggsCrowdPolygonDesc {
    uint32_t from_defaults;
    const EggsVec2 *points; /* copied; convex or concave, in either winding. Two make a thin wall */
    int point_count;
    EggsVec2 position; /* the points are turned by `heading`, about Y, and then moved by this */
    float heading;
    uint32_t layer; /* 1 */
    uint32_t mask;  /* all layers */
    bool hollow;    /* only the outline is a wall, and bodies may live inside: an arena */
    bool enabled;   /* true; a polygon that is off stops nothing, and no query finds it */
    uint64_t user;  /* the game's own number. It is hashed, so it must not be an address */
} EggsCrowdPolygonDesc;

EggsCrowdPolygonDesc eggs_crowd_polygon_defaults(void);

/* Returns a zeroed handle on failure. */
EggsCrowdPolygon eggs_crowd_add_polygon(EggsCrowd *crowd, const EggsCrowdPolygonDesc *desc,
                                        EggsError *error);
bool eggs_crowd_remove_polygon(EggsCrowd *crowd, EggsCrowdPolygon polygon);
bool eggs_crowd_has_polygon(const EggsCrowd *crowd, EggsCrowdPolygon polygon);

/* The polygon jumps to its new place, and the next step pushes bodies out of it, never through
 * another wall. Move a door by less than a body's radius each tick for it to shove that body. */
bool eggs_crowd_move_polygon(EggsCrowd *crowd, EggsCrowdPolygon polygon, EggsVec2 position,
                             float heading, EggsError *error);
bool eggs_crowd_enable_polygon(EggsCrowd *crowd, EggsCrowdPolygon polygon, bool enabled);

/* The descriptor's points belong to the crowd, and last until the polygon is removed. */
bool eggs_crowd_get_polygon(const EggsCrowd *crowd, EggsCrowdPolygon polygon,
                            EggsCrowdPolygonDesc *desc);

/* The points where they now lie in the world, until the polygon is moved or removed. A stale handle
 * gives NULL and a count of 0. */
const EggsVec2 *eggs_crowd_polygon_outline(const EggsCrowd *crowd, EggsCrowdPolygon polygon,
                                           int *count);

/* Lists the polygons, with `place` from 0 to the count less one. Removing changes the order. */
int eggs_crowd_polygon_count(const EggsCrowd *crowd);
EggsCrowdPolygon eggs_crowd_polygon_at(const EggsCrowd *crowd, int place);

EGGS_END_C

#endif
