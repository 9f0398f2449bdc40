/* Making a grid, finding its cells, and keeping what searches read in step with the cover. */
#include "nav/grid.h"

#include "core/check.h"
#include "nav/regions.h"

#include <limits.h>

/* Bounds that are a whole number of cells but for rounding gain no further cell. */
#define ROUNDING_CELLS 1e-3

/* Scans read eight bytes from any cell's bit. */
enum { PLANE_SLACK_BYTES = 16 };

static const EggsNavSpan no_cells = {{INT_MAX, INT_MAX}, {INT_MIN, INT_MIN}};

EggsNavGridDesc eggs_nav_grid_defaults(void) {
    return (EggsNavGridDesc){EGGS_FROM_DEFAULTS, .cell_size = 1, .size_count = 1};
}

static double cells_between(float low, float high, float cell_size) {
    return ceil(((double)high - low) / cell_size - ROUNDING_CELLS);
}

static bool check_sizes(const EggsNavGridDesc *desc, EggsError *error) {
    if (desc->size_count < 1 || desc->size_count > EGGS_NAV_MAX_SIZES) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "a navigation grid has 1 to %d sizes of agent, not %d",
                              EGGS_NAV_MAX_SIZES, desc->size_count);
    }
    for (int size = 0; size < desc->size_count; size++) {
        float radius = desc->radii[size];
        if (!(radius >= 0 && radius <= EGGS_NAV_MAX_RADIUS_CELLS * desc->cell_size)) {
            return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                                  "the radius of size %d must be from 0 to %d cells", size,
                                  EGGS_NAV_MAX_RADIUS_CELLS);
        }
    }
    return true;
}

static bool check_desc(const EggsNavGridDesc *desc, EggsError *error) {
    if (!(desc->cell_size > 0) || !isfinite(desc->cell_size * EGGS_NAV_MAX_SIDE)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "a navigation grid's cell size must be finite and above 0");
    }
    double width = cells_between(desc->bounds.min.x, desc->bounds.max.x, desc->cell_size);
    double height = cells_between(desc->bounds.min.y, desc->bounds.max.y, desc->cell_size);
    if (!(width >= 1 && height >= 1)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "a navigation grid's bounds must hold at least one cell");
    }
    if (width > EGGS_NAV_MAX_SIDE || height > EGGS_NAV_MAX_SIDE ||
        width * height > EGGS_NAV_MAX_CELLS) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "a navigation grid of %.0f by %.0f cells is past the limits of %d a "
                              "side and %d in all; use larger cells",
                              width, height, EGGS_NAV_MAX_SIDE, EGGS_NAV_MAX_CELLS);
    }
    return check_sizes(desc, error);
}

static void set_bit(uint8_t *bits, int bit, bool value) {
    unsigned mask = 1u << (bit & 7);
    bits[bit >> 3] = (uint8_t)(value ? bits[bit >> 3] | mask : bits[bit >> 3] & ~mask);
}

/* All walls, until the cells are derived. */
static EggsNavPlane make_plane(const EggsNavGrid *grid, int direction) {
    size_t bytes = (size_t)grid->total / CHAR_BIT + PLANE_SLACK_BYTES;
    EggsNavPlane plane = {EGGS_NEW(uint8_t, bytes), EGGS_NEW(uint8_t, bytes)};
    memset(plane.walls, UINT8_MAX, bytes);
    bool along_rows = eggs_nav_step_x[direction] != 0;
    int sign = eggs_nav_step_x[direction] + eggs_nav_step_y[direction];
    plane.per_x = sign * (along_rows ? 1 : grid->height + 2);
    plane.per_y = sign * (along_rows ? grid->stride : 1);
    plane.origin = (sign < 0 ? grid->total - 1 : 0) + plane.per_x + plane.per_y;
    return plane;
}

static void make_layer(EggsNavGrid *grid, int size) {
    EggsNavLayer *layer = &grid->layers[size];
    layer->radius = (double)grid->desc.radii[size] / grid->desc.cell_size;
    layer->cover = EGGS_NEW(uint16_t, grid->total);
    layer->moves = EGGS_NEW(uint8_t, grid->total);
    for (int x = 0; x < grid->stride; x++) {
        layer->cover[x] = layer->cover[grid->total - 1 - x] = 1;
    }
    for (int row = grid->stride; row < grid->total; row += grid->stride) {
        layer->cover[row] = layer->cover[row - 1] = 1;
    }
    for (int direction = 0; direction < EGGS_NAV_STRAIGHTS; direction++) {
        layer->planes[direction] = make_plane(grid, direction);
    }
    layer->regions = eggs_nav_regions_create(grid, layer);
    layer->flipped = (EggsNavSpan){{0, 0}, {grid->width - 1, grid->height - 1}};
}

EggsNavGrid *eggs_nav_grid_create(const EggsNavGridDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    if (!check_desc(desc, error)) {
        return NULL;
    }
    EggsNavGrid *grid = EGGS_NEW(EggsNavGrid, 1);
    grid->desc = *desc;
    grid->width = (int)cells_between(desc->bounds.min.x, desc->bounds.max.x, desc->cell_size);
    grid->height = (int)cells_between(desc->bounds.min.y, desc->bounds.max.y, desc->cell_size);
    grid->desc.bounds.max = eggs_vec2_add_scaled(
        desc->bounds.min, eggs_vec2((float)grid->width, (float)grid->height), desc->cell_size);
    grid->stride = grid->width + 2;
    grid->total = grid->stride * (grid->height + 2);
    for (int direction = 0; direction < EGGS_NAV_DIRECTIONS; direction++) {
        grid->steps[direction] =
            eggs_nav_step_y[direction] * grid->stride + eggs_nav_step_x[direction];
    }
    grid->costs = EGGS_NEW(uint8_t, grid->total);
    memset(grid->costs, EGGS_NAV_PLAIN, (size_t)grid->total);
    for (int size = 0; size < desc->size_count; size++) {
        make_layer(grid, size);
    }
    eggs_nav_commit(grid);
    return grid;
}

void eggs_nav_grid_destroy(EggsNavGrid *grid) {
    if (!grid) {
        return;
    }
    for (int size = 0; size < grid->desc.size_count; size++) {
        EggsNavLayer *layer = &grid->layers[size];
        for (int direction = 0; direction < EGGS_NAV_STRAIGHTS; direction++) {
            eggs_free(layer->planes[direction].walls);
            eggs_free(layer->planes[direction].corners);
        }
        eggs_nav_regions_destroy(layer->regions);
        eggs_free(layer->moves);
        eggs_free(layer->cover);
    }
    for (int i = 0; i < grid->outlines.count; i++) {
        eggs_free(grid->outlines.items[i].points);
    }
    EGGS_ARRAY_FREE(&grid->outlines);
    EGGS_ARRAY_FREE(&grid->marks);
    EGGS_ARRAY_FREE(&grid->walls);
    eggs_slots_free(&grid->slots);
    eggs_free(grid->costs);
    eggs_free(grid);
}

EggsNavGridDesc eggs_nav_grid_describe(const EggsNavGrid *grid) {
    return grid->desc;
}

EggsNavCell eggs_nav_grid_extent(const EggsNavGrid *grid) {
    return (EggsNavCell){grid->width, grid->height};
}

const EggsNavLayer *eggs_nav_layer(const EggsNavGrid *grid, int size) {
    EGGS_CHECK(size >= 0 && size < grid->desc.size_count, "the grid has no such size of agent");
    return &grid->layers[size];
}

/* Rounds down, to no farther than one cell off the grid. */
static int cell_along(double cells, int count) {
    return !(cells >= 0) ? -1 : cells < count ? (int)cells : count;
}

EggsNavCell eggs_nav_cell_at(const EggsNavGrid *grid, EggsVec2 point) {
    EggsVec2 origin = grid->desc.bounds.min;
    return (EggsNavCell){
        cell_along(((double)point.x - origin.x) / grid->desc.cell_size, grid->width),
        cell_along(((double)point.y - origin.y) / grid->desc.cell_size, grid->height)};
}

EggsVec2 eggs_nav_cell_center(const EggsNavGrid *grid, EggsNavCell cell) {
    return eggs_vec2_add_scaled(grid->desc.bounds.min,
                                eggs_vec2((float)cell.x + 0.5f, (float)cell.y + 0.5f),
                                grid->desc.cell_size);
}

EggsNavSpan eggs_nav_span_around(const EggsNavGrid *grid, EggsNavSpan span, int margin) {
    return (EggsNavSpan){
        {eggs_nav_most(span.low.x - margin, 0), eggs_nav_most(span.low.y - margin, 0)},
        {eggs_nav_least(span.high.x + margin, grid->width - 1),
         eggs_nav_least(span.high.y + margin, grid->height - 1)}};
}

EggsNavSpan eggs_nav_span_in(const EggsNavGrid *grid, EggsBox2 box) {
    EggsNavSpan span = {eggs_nav_cell_at(grid, box.min), eggs_nav_cell_at(grid, box.max)};
    EggsVec2 first = eggs_nav_cell_center(grid, span.low);
    EggsVec2 last = eggs_nav_cell_center(grid, span.high);
    span.low.x += first.x < box.min.x;
    span.low.y += first.y < box.min.y;
    span.high.x -= last.x > box.max.x;
    span.high.y -= last.y > box.max.y;
    return eggs_nav_span_around(grid, span, 0);
}

bool eggs_nav_is_open(const EggsNavGrid *grid, int size, EggsNavCell cell) {
    const EggsNavLayer *layer = eggs_nav_layer(grid, size);
    return eggs_nav_holds(grid, cell) && layer->cover[eggs_nav_index(grid, cell)] == 0;
}

void eggs_nav_cover(const EggsNavGrid *grid, EggsNavLayer *layer, EggsNavCell cell, int change) {
    uint16_t *cover = &layer->cover[eggs_nav_index(grid, cell)];
    bool was_open = *cover == 0;
    *cover = (uint16_t)(*cover + change);
    if (was_open != (*cover == 0)) {
        EggsNavSpan *span = &layer->flipped;
        span->low =
            (EggsNavCell){eggs_nav_least(span->low.x, cell.x), eggs_nav_least(span->low.y, cell.y)};
        span->high =
            (EggsNavCell){eggs_nav_most(span->high.x, cell.x), eggs_nav_most(span->high.y, cell.y)};
    }
}

/* For four bits by straight direction: each takes the value of the one so many quarters on. */
static unsigned turned(unsigned bits, int quarters) {
    return (bits | bits << EGGS_NAV_STRAIGHTS) >> quarters & 15;
}

static void derive_cell(const EggsNavGrid *grid, EggsNavLayer *layer, EggsNavCell cell) {
    int index = eggs_nav_index(grid, cell);
    bool open = layer->cover[index] == 0;
    unsigned around = 0;
    for (int direction = 0; open && direction < EGGS_NAV_DIRECTIONS; direction++) {
        around |= (unsigned)(layer->cover[index + grid->steps[direction]] == 0) << direction;
    }
    unsigned sides = around & 15;
    unsigned diagonals = around >> EGGS_NAV_STRAIGHTS;
    layer->moves[index] =
        (uint8_t)(sides | (diagonals & sides & turned(sides, 1)) << EGGS_NAV_STRAIGHTS);
    unsigned to_the_right = turned(sides, 1) & ~turned(diagonals, 1);
    unsigned to_the_left = turned(sides, 3) & ~turned(diagonals, 2);
    for (int direction = 0; direction < EGGS_NAV_STRAIGHTS; direction++) {
        EggsNavPlane *plane = &layer->planes[direction];
        int bit = eggs_nav_bit(plane, cell);
        set_bit(plane->walls, bit, !open);
        set_bit(plane->corners, bit, (to_the_right | to_the_left) >> direction & 1);
    }
}

void eggs_nav_commit(EggsNavGrid *grid) {
    for (int size = 0; size < grid->desc.size_count; size++) {
        EggsNavLayer *layer = &grid->layers[size];
        if (layer->flipped.low.x > layer->flipped.high.x) {
            continue;
        }
        EggsNavSpan span = eggs_nav_span_around(grid, layer->flipped, 1);
        for (int y = span.low.y; y <= span.high.y; y++) {
            for (int x = span.low.x; x <= span.high.x; x++) {
                derive_cell(grid, layer, (EggsNavCell){x, y});
            }
        }
        eggs_nav_regions_touch(layer->regions, layer->flipped);
        layer->flipped = no_cells;
        grid->revision++;
    }
}
