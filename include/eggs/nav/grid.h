/* A navigation grid: square cells on the plane, each open or blocked for each size of agent. A cell
 * is blocked for a size if an obstacle or a solid cell overlaps it, or comes nearer to its centre
 * than that size's radius. An edit costs as much as the cells that it touches.
 *
 * One thread at a time may use a grid and what was made from it, except that calls which take it as
 * const may overlap each other. */
#ifndef EGGS_NAV_GRID_H
#define EGGS_NAV_GRID_H

#include "eggs/crowd/world.h"
#include "eggs/geometry/heightfield.h"

EGGS_BEGIN_C

#define EGGS_NAV_MAX_SIZES 4
#define EGGS_NAV_MAX_SIDE 16384 /* cells */
#define EGGS_NAV_MAX_CELLS 16000000
#define EGGS_NAV_MAX_RADIUS_CELLS 32

/* A cell's cost is how many times dearer it is to cross than plain ground. */
#define EGGS_NAV_SOLID 0
#define EGGS_NAV_PLAIN 1
#define EGGS_NAV_MAX_COST 255

typedef struct EggsNavGrid EggsNavGrid;

typedef struct EggsNavCell {
    int x, y;
} EggsNavCell;

/* All zero is "none". */
typedef struct EggsNavObstacle {
    uint32_t index, generation;
} EggsNavObstacle;

typedef struct EggsNavGridDesc {
    uint32_t from_defaults;
    EggsBox2 bounds; /* cell (0, 0) has its corner at `min`; `max` is rounded up to whole cells */
    float cell_size; /* metres; 1 */
    /* The sizes of agent. Other calls name one by its index here. One size of radius 0. */
    float radii[EGGS_NAV_MAX_SIZES];
    int size_count;
} EggsNavGridDesc;

EggsNavGridDesc eggs_nav_grid_defaults(void);

/* All cells start as plain ground. Fails past the limits above. */
EggsNavGrid *eggs_nav_grid_create(const EggsNavGridDesc *desc, EggsError *error);
void eggs_nav_grid_destroy(EggsNavGrid *grid);

/* What it was made with, the bounds as rounded; and its cells along X and Z. */
EggsNavGridDesc eggs_nav_grid_describe(const EggsNavGrid *grid);
EggsNavCell eggs_nav_grid_extent(const EggsNavGrid *grid);

/* A point off the grid, or NaN, gives a cell off the grid. */
EggsNavCell eggs_nav_cell_at(const EggsNavGrid *grid, EggsVec2 point);
EggsVec2 eggs_nav_cell_center(const EggsNavGrid *grid, EggsNavCell cell);

/* Adds a solid outline, which is copied. Two points make a wall with no thickness. Fails on fewer,
 * and on points that are not finite. Obstacles may overlap each other and the grid's edge. */
EggsNavObstacle eggs_nav_add_obstacle(EggsNavGrid *grid, const EggsVec2 *points, int count,
                                      EggsError *error);

/* A door is an obstacle that is switched off or moved; `offset` counts from where it was added.
 * These return false if the obstacle is gone, or the offset is not finite. */
bool eggs_nav_enable_obstacle(EggsNavGrid *grid, EggsNavObstacle obstacle, bool enabled);
bool eggs_nav_move_obstacle(EggsNavGrid *grid, EggsNavObstacle obstacle, EggsVec2 offset);
bool eggs_nav_remove_obstacle(EggsNavGrid *grid, EggsNavObstacle obstacle);

/* Keeps an obstacle for each of a crowd's polygons that is on and has a layer in `mask`, such as a
 * stage's walls. Call it again, with the same crowd, after any has come, gone, moved or been
 * switched; or each tick, since one that has not changed costs only a comparison. */
void eggs_nav_update_walls(EggsNavGrid *grid, const EggsCrowd *crowd, uint32_t mask);

/* Sets a cell by hand, or all whose centres lie in a box. Returns false, and changes nothing, if
 * the cost is out of range or the one cell is off the grid. */
bool eggs_nav_set_cost(EggsNavGrid *grid, EggsNavCell cell, int cost);
bool eggs_nav_fill(EggsNavGrid *grid, EggsBox2 box, int cost);

/* Sets the cells whose centres lie in `box` from the steepest ground under each: solid if that is
 * steeper than `max_slope` radians or the centre is off the heightfield, and otherwise a cost that
 * rises from plain on the level to `steepest_cost` at that slope. */
bool eggs_nav_fill_from_slope(EggsNavGrid *grid, EggsBox2 box, const EggsHeightfield *ground,
                              float max_slope, int steepest_cost);

/* What was set, whatever obstacles lie there; solid off the grid. */
int eggs_nav_cost(const EggsNavGrid *grid, EggsNavCell cell);
bool eggs_nav_is_open(const EggsNavGrid *grid, int size, EggsNavCell cell);

/* Whether every cell that the segment touches is open, so that the agent can walk straight. */
bool eggs_nav_line_is_clear(const EggsNavGrid *grid, int size, EggsVec2 from, EggsVec2 to);

/* Whether a path joins two points, answered from connected regions without a search. */
bool eggs_nav_connected(EggsNavGrid *grid, int size, EggsVec2 from, EggsVec2 to);

/* Find the centre of the cell nearest to `point` that is open, within `reach` metres; or that can
 * be reached from `from`, however far. They return false if there is none. */
bool eggs_nav_nearest_open(const EggsNavGrid *grid, int size, EggsVec2 point, float reach,
                           EggsVec2 *nearest);
bool eggs_nav_nearest_reachable(EggsNavGrid *grid, int size, EggsVec2 from, EggsVec2 point,
                                EggsVec2 *nearest);

EGGS_END_C

#endif
