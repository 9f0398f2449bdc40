/* Outlines that block cells. An outline is stamped onto the cover and later taken off by the same
 * arithmetic, so overlapping obstacles never disturb each other. Lengths here are in cells. */
#include "nav/grid.h"

#include "eggs/geometry/box.h"
#include "eggs/geometry/polygon.h"

enum { NEAR_EDGE = 1, CROSSING = 2 };

typedef struct Point {
    double x, y;
} Point;

typedef struct Stamp {
    EggsNavSpan span;
    uint8_t *marks;
    double radius;
    double half; /* of the part of a cell that an edge must not enter */
} Stamp;

static Point in_cells(const EggsNavGrid *grid, EggsVec2 point, EggsVec2 offset) {
    EggsVec2 origin = grid->desc.bounds.min;
    return (Point){((double)point.x + offset.x - origin.x) / grid->desc.cell_size,
                   ((double)point.y + offset.y - origin.y) / grid->desc.cell_size};
}

static double held(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

static int cell_held(double coordinate, int low, int high) {
    return (int)held(floor(coordinate), low, high);
}

static uint8_t *mark_at(const Stamp *stamp, int x, int y) {
    const EggsNavSpan *span = &stamp->span;
    return &stamp->marks[(y - span->low.y) * (span->high.x - span->low.x + 1) + x - span->low.x];
}

static bool edge_blocks(const Stamp *stamp, Point a, Point b, int x, int y) {
    Point along = {b.x - a.x, b.y - a.y};
    Point to_center = {x + 0.5 - a.x, y + 0.5 - a.y};
    bool enters = fabs(to_center.x - along.x / 2) <= stamp->half + fabs(along.x) / 2 &&
                  fabs(to_center.y - along.y / 2) <= stamp->half + fabs(along.y) / 2 &&
                  fabs(to_center.x * along.y - to_center.y * along.x) <=
                      stamp->half * (fabs(along.x) + fabs(along.y));
    double length_squared = along.x * along.x + along.y * along.y;
    double projected = to_center.x * along.x + to_center.y * along.y;
    double t = length_squared > 0 ? held(projected / length_squared, 0, 1) : 0;
    Point gap = {to_center.x - along.x * t, to_center.y - along.y * t};
    return enters || gap.x * gap.x + gap.y * gap.y < stamp->radius * stamp->radius;
}

/* Where the edge is at this height, or at its nearer end. `a` is above `b`. */
static double x_at(Point a, Point b, double y) {
    return y <= a.y ? a.x : y >= b.y ? b.x : a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
}

/* Marks the cells that the edge blocks and, in each row, the first cell past it. */
static void mark_edge(const Stamp *stamp, Point a, Point b) {
    const EggsNavSpan *span = &stamp->span;
    double reach = stamp->radius + 1;
    int last_row = cell_held(b.y + reach, span->low.y, span->high.y);
    for (int y = cell_held(a.y - reach, span->low.y, span->high.y); y <= last_row; y++) {
        double middle = y + 0.5;
        double above = x_at(a, b, middle - reach);
        double below = x_at(a, b, middle + reach);
        int first = cell_held((above < below ? above : below) - reach, span->low.x, span->high.x);
        int last = cell_held((above < below ? below : above) + reach, span->low.x, span->high.x);
        for (int x = first; x <= last; x++) {
            *mark_at(stamp, x, y) |= edge_blocks(stamp, a, b, x, y) ? NEAR_EDGE : 0;
        }
        int past = cell_held(x_at(a, b, middle) + 0.5, span->low.x, span->high.x + 1);
        if (a.y <= middle && b.y > middle && past <= span->high.x) {
            *mark_at(stamp, past, y) ^= CROSSING;
        }
    }
}

/* Always some cells, even for an outline that is off the grid. */
static EggsNavSpan span_of(const EggsNavGrid *grid, const EggsNavOutline *outline, double reach) {
    EggsBox2 box = eggs_box2_from_points(outline->points, outline->count);
    Point low = in_cells(grid, box.min, outline->offset);
    Point high = in_cells(grid, box.max, outline->offset);
    return (EggsNavSpan){{cell_held(low.x - reach, 0, grid->width - 1),
                          cell_held(low.y - reach, 0, grid->height - 1)},
                         {cell_held(high.x + reach, 0, grid->width - 1),
                          cell_held(high.y + reach, 0, grid->height - 1)}};
}

static Stamp begin_stamp(EggsNavGrid *grid, const EggsNavLayer *layer,
                         const EggsNavOutline *outline) {
    Stamp stamp = {span_of(grid, outline, layer->radius + 1)};
    int cells =
        (stamp.span.high.x - stamp.span.low.x + 1) * (stamp.span.high.y - stamp.span.low.y + 1);
    EGGS_ARRAY_RESERVE(&grid->marks, cells);
    stamp.marks = memset(grid->marks.items, 0, (size_t)cells);
    stamp.radius = held(layer->radius - EGGS_NAV_GRAZE_CELLS, 0, layer->radius);
    /* A wall with no thickness must block something even when it runs between two cells. */
    bool thin = eggs_polygon_area(outline->points, outline->count) == 0;
    stamp.half = 0.5 + (thin ? EGGS_NAV_GRAZE_CELLS : -EGGS_NAV_GRAZE_CELLS);
    return stamp;
}

static void stamp_layer(EggsNavGrid *grid, EggsNavLayer *layer, const EggsNavOutline *outline,
                        int change) {
    Stamp stamp = begin_stamp(grid, layer, outline);
    for (int i = 0, before = outline->count - 1; i < outline->count; before = i++) {
        Point a = in_cells(grid, outline->points[before], outline->offset);
        Point b = in_cells(grid, outline->points[i], outline->offset);
        mark_edge(&stamp, a.y <= b.y ? a : b, a.y <= b.y ? b : a);
    }
    for (int y = stamp.span.low.y; y <= stamp.span.high.y; y++) {
        bool inside = false;
        for (int x = stamp.span.low.x; x <= stamp.span.high.x; x++) {
            uint8_t mark = *mark_at(&stamp, x, y);
            inside = inside != ((mark & CROSSING) != 0);
            if (inside || mark & NEAR_EDGE) {
                eggs_nav_cover(grid, layer, (EggsNavCell){x, y}, change);
            }
        }
    }
}

static void stamp_outline(EggsNavGrid *grid, const EggsNavOutline *outline, int change) {
    for (int size = 0; outline->enabled && size < grid->desc.size_count; size++) {
        stamp_layer(grid, &grid->layers[size], outline, change);
    }
}

/* Stamping the new before lifting the old leaves the cells under both untouched. */
static void replace(EggsNavGrid *grid, EggsNavOutline *outline, EggsVec2 offset, bool enabled) {
    if (enabled == outline->enabled && offset.x == outline->offset.x &&
        offset.y == outline->offset.y) {
        return;
    }
    EggsNavOutline old = *outline;
    outline->offset = offset;
    outline->enabled = enabled;
    stamp_outline(grid, outline, 1);
    stamp_outline(grid, &old, -1);
    eggs_nav_commit(grid);
}

static bool is_finite(EggsVec2 point) {
    return isfinite(point.x) && isfinite(point.y);
}

EggsNavObstacle eggs_nav_add_obstacle(EggsNavGrid *grid, const EggsVec2 *points, int count,
                                      EggsError *error) {
    EggsNavObstacle obstacle = {0};
    if (count < 2) {
        eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                       "an obstacle needs at least 2 points, and this has %d", count);
        return obstacle;
    }
    for (int i = 0; i < count; i++) {
        if (!is_finite(points[i])) {
            eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                           "point %d of the obstacle is not a finite number", i + 1);
            return obstacle;
        }
    }
    obstacle.index = eggs_slots_take(&grid->slots, &obstacle.generation);
    if ((int)obstacle.index == grid->outlines.count) {
        EGGS_ARRAY_PUSH(&grid->outlines, (EggsNavOutline){0});
    }
    EggsNavOutline *outline = &grid->outlines.items[obstacle.index];
    *outline = (EggsNavOutline){eggs_copy(points, (size_t)count, sizeof *points), count};
    replace(grid, outline, outline->offset, true);
    return obstacle;
}

static EggsNavOutline *outline_of(EggsNavGrid *grid, EggsNavObstacle obstacle) {
    bool live = eggs_slots_live(&grid->slots, obstacle.index, obstacle.generation);
    return live ? &grid->outlines.items[obstacle.index] : NULL;
}

bool eggs_nav_enable_obstacle(EggsNavGrid *grid, EggsNavObstacle obstacle, bool enabled) {
    EggsNavOutline *outline = outline_of(grid, obstacle);
    if (!outline) {
        return false;
    }
    replace(grid, outline, outline->offset, enabled);
    return true;
}

bool eggs_nav_move_obstacle(EggsNavGrid *grid, EggsNavObstacle obstacle, EggsVec2 offset) {
    EggsNavOutline *outline = outline_of(grid, obstacle);
    if (!outline || !is_finite(offset)) {
        return false;
    }
    replace(grid, outline, offset, outline->enabled);
    return true;
}

bool eggs_nav_remove_obstacle(EggsNavGrid *grid, EggsNavObstacle obstacle) {
    EggsNavOutline *outline = outline_of(grid, obstacle);
    if (!outline) {
        return false;
    }
    replace(grid, outline, outline->offset, false);
    eggs_free(outline->points);
    *outline = (EggsNavOutline){0};
    eggs_slots_release(&grid->slots, obstacle.index);
    return true;
}
