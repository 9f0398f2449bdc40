/* Finds polygons and their edges by place. Cells are hashed, so empty space costs nothing, and a
 * polygon comes and goes without touching the others. */
#ifndef EGGS_CROWD_CELLS_H
#define EGGS_CROWD_CELLS_H

#include "core/array.h"
#include "eggs/crowd.h"

#define EGGS_CROWD_EDGE_CELL_METRES 4.0f

/* An edge is listed in every cell that comes this near it, so most bodies look in one cell. */
#define EGGS_CROWD_EDGE_MARGIN_METRES 1.0f

typedef struct EggsCrowdCellEntry {
    uint32_t cell;
    int next;    /* in its bucket; 0 ends the list */
    int polygon; /* its slot */
    int edge;
} EggsCrowdCellEntry;

typedef struct EggsCrowdCells {
    EGGS_ARRAY(EggsCrowdCellEntry) entries; /* entry 0 is never used */
    int *buckets;
    int bucket_bits;
    int first_unused;
} EggsCrowdCells;

typedef struct EggsCrowdCellRange {
    int min_x, min_y, max_x, max_y;
} EggsCrowdCellRange;

static inline int eggs_crowd_cell_along(float coordinate, float cell_metres) {
    const float limit = 2 * EGGS_CROWD_MAX_COORDINATE;
    return (int)((eggs_clamp(coordinate, -limit, limit) + limit) * (1 / cell_metres));
}

static inline EggsCrowdCellRange eggs_crowd_cell_range(EggsBox2 box, float cell_metres) {
    return (EggsCrowdCellRange){eggs_crowd_cell_along(box.min.x, cell_metres),
                                eggs_crowd_cell_along(box.min.y, cell_metres),
                                eggs_crowd_cell_along(box.max.x, cell_metres),
                                eggs_crowd_cell_along(box.max.y, cell_metres)};
}

static inline uint32_t eggs_crowd_cell(int x, int y) {
    return (uint32_t)y << 16 | (uint32_t)x;
}

static inline int *eggs_crowd_cell_bucket(const EggsCrowdCells *cells, uint32_t cell) {
    return &cells->buckets[(cell * UINT64_C(0x9e3779b97f4a7c15)) >> (64 - cells->bucket_bits)];
}

/* The cell's entry that follows `entry`, or its first if that is NULL. NULL after the last. */
static inline const EggsCrowdCellEntry *
eggs_crowd_cell_next(const EggsCrowdCells *cells, uint32_t cell, const EggsCrowdCellEntry *entry) {
    int next = entry ? entry->next : *eggs_crowd_cell_bucket(cells, cell);
    while (next && cells->entries.items[next].cell != cell) {
        next = cells->entries.items[next].next;
    }
    return next ? &cells->entries.items[next] : NULL;
}

void eggs_crowd_cells_init(EggsCrowdCells *cells);
void eggs_crowd_cells_free(EggsCrowdCells *cells);

/* Lists a polygon in the crowd's cells, or takes it out. It must not move in between. */
void eggs_crowd_list_polygon(EggsCrowd *crowd, int slot, bool listed);

typedef void EggsCrowdVisit(void *user, int slot);

/* Visits, once each, the polygons that are on and whose bounds meet the box. */
void eggs_crowd_visit_polygons(const EggsCrowd *crowd, EggsBox2 box, EggsCrowdVisit *visit,
                               void *user);

#endif
