/* A navigation grid's insides. Arrays of cells have a blocked border one cell wide, so that nothing
 * needs to test for the edge; an "index" counts through those arrays row by row. */
#ifndef EGGS_NAV_PRIVATE_GRID_H
#define EGGS_NAV_PRIVATE_GRID_H

#include "core/slots.h"
#include "eggs/nav/grid.h"

/* The straight directions go clockwise. Diagonal EGGS_NAV_STRAIGHTS + d lies between d and the
 * next. */
enum { EGGS_NAV_NORTH, EGGS_NAV_EAST, EGGS_NAV_SOUTH, EGGS_NAV_WEST };
enum { EGGS_NAV_STRAIGHTS = 4, EGGS_NAV_DIRECTIONS = 8 };
static const int eggs_nav_step_x[EGGS_NAV_DIRECTIONS] = {0, 1, 0, -1, 1, 1, -1, -1};
static const int eggs_nav_step_y[EGGS_NAV_DIRECTIONS] = {-1, 0, 1, 0, -1, 1, 1, -1};

/* A rectangle of cells, `low` and `high` included. */
typedef struct EggsNavSpan {
    EggsNavCell low, high;
} EggsNavSpan;

/* A bit for each cell, in an order that makes a step in one direction a step to the next bit. */
typedef struct EggsNavPlane {
    uint8_t *walls;
    uint8_t *corners; /* where a way opens to one side that was shut a step before */
    int origin, per_x, per_y;
} EggsNavPlane;

typedef struct EggsNavRegions EggsNavRegions;

/* The grid as one size of agent finds it. */
typedef struct EggsNavLayer {
    double radius;   /* in cells */
    uint16_t *cover; /* how many obstacles and solid cells block each cell */
    uint8_t *moves;  /* a bit for each direction that may be taken from each cell */
    EggsNavPlane planes[EGGS_NAV_STRAIGHTS];
    EggsNavRegions *regions;
    EggsNavSpan flipped; /* cells that have opened or shut since the last commit */
} EggsNavLayer;

typedef struct EggsNavOutline {
    EggsVec2 *points;
    int count;
    EggsVec2 offset;
    bool enabled;
} EggsNavOutline;

/* The copy of a crowd's polygon, and where that was. */
typedef struct EggsNavWall {
    EggsNavObstacle obstacle; /* zero if there is none */
    uint32_t generation;
    EggsVec2 position;
    float heading;
    bool seen; /* during an update */
} EggsNavWall;

struct EggsNavGrid {
    EggsNavGridDesc desc;
    int width, height;
    int stride, total; /* of the arrays, with their border */
    int steps[EGGS_NAV_DIRECTIONS];
    uint8_t *costs;
    int costly_cells;
    uint64_t revision; /* rises with every edit that changes something */
    EggsNavLayer layers[EGGS_NAV_MAX_SIZES];

    EGGS_ARRAY(EggsNavOutline) outlines;
    EggsSlots slots;
    EGGS_ARRAY(EggsNavWall) walls; /* by the polygon's index */
    EGGS_ARRAY(uint8_t) marks;     /* scratch for one outline */
};

static inline bool eggs_nav_holds(const EggsNavGrid *grid, EggsNavCell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < grid->width && cell.y < grid->height;
}

static inline int eggs_nav_index(const EggsNavGrid *grid, EggsNavCell cell) {
    return (cell.y + 1) * grid->stride + cell.x + 1;
}

static inline EggsNavCell eggs_nav_cell_of(const EggsNavGrid *grid, int index) {
    return (EggsNavCell){index % grid->stride - 1, index / grid->stride - 1};
}

static inline int eggs_nav_bit(const EggsNavPlane *plane, EggsNavCell cell) {
    return plane->origin + cell.x * plane->per_x + cell.y * plane->per_y;
}

static inline int eggs_nav_least(int a, int b) {
    return a < b ? a : b;
}

static inline int eggs_nav_most(int a, int b) {
    return a > b ? a : b;
}

/* A wall that only grazes a cell, or lies at exactly the radius, does not block it. */
#define EGGS_NAV_GRAZE_CELLS 1e-3

/* Checks that there is such a size. */
const EggsNavLayer *eggs_nav_layer(const EggsNavGrid *grid, int size);

/* The cells of the grid within `margin` cells of a span; and those whose centres lie in a box. */
EggsNavSpan eggs_nav_span_around(const EggsNavGrid *grid, EggsNavSpan span, int margin);
EggsNavSpan eggs_nav_span_in(const EggsNavGrid *grid, EggsBox2 box);

/* Edits add to or take from the cover of cells, and then commit, which redoes what follows. */
void eggs_nav_cover(const EggsNavGrid *grid, EggsNavLayer *layer, EggsNavCell cell, int change);
void eggs_nav_commit(EggsNavGrid *grid);

/* How far a body may be from the open cells when it is pressed into a corner, in metres. */
float eggs_nav_snap_reach(const EggsNavGrid *grid, int size);

/* The point's own cell if that is open, and otherwise the nearest open one within `reach`. */
bool eggs_nav_snap(const EggsNavGrid *grid, int size, EggsVec2 point, float reach,
                   EggsNavCell *cell);

/* The highest cost among the cells that a segment touches, or EGGS_NAV_SOLID if one is blocked.
 * Adds the cells that it looked at to `work`. */
int eggs_nav_line_cost(const EggsNavGrid *grid, const EggsNavLayer *layer, EggsVec2 from,
                       EggsVec2 to, int64_t *work);

#endif
