#include "render/lights/blockers.h"

#include "eggs/core/hash.h"
#include "eggs/geometry/box.h"
#include "eggs/geometry/polygon.h"

static const float LEAST_CELL_METRES = 8;
static const float MOST_CELLS_A_SIDE = 64;

typedef struct Cells {
    int left, right, top, bottom;
} Cells;

static int cell_at(const EggsBlockerGrid *grid, float offset, int count) {
    return (int)eggs_clamp(offset * grid->cells_per_metre, 0, (float)(count - 1));
}

static Cells cells_under(const EggsBlockerGrid *grid, EggsBox2 box) {
    if (!eggs_box2_overlaps(box, grid->area)) {
        return (Cells){0, -1, 0, -1};
    }
    return (Cells){cell_at(grid, box.min.x - grid->area.min.x, grid->columns),
                   cell_at(grid, box.max.x - grid->area.min.x, grid->columns),
                   cell_at(grid, box.min.y - grid->area.min.y, grid->rows),
                   cell_at(grid, box.max.y - grid->area.min.y, grid->rows)};
}

/* Counts each cell's blockers or, once `starts` holds the lists' ends, lists them. */
static void visit_blockers(EggsBlockerGrid *grid, bool listing) {
    for (int i = 0; i < grid->list->blockers.count; i++) {
        Cells cells = cells_under(grid, grid->list->blockers.items[i].bounds);
        for (int row = cells.top; row <= cells.bottom; row++) {
            for (int column = cells.left; column <= cells.right; column++) {
                int *start = &grid->starts.items[row * grid->columns + column];
                if (listing) {
                    grid->listed.items[--*start] = i;
                } else {
                    ++*start;
                }
            }
        }
    }
}

void eggs_blocker_grid_fill(EggsBlockerGrid *grid, const EggsDrawList *list, EggsBox2 area) {
    EggsVec2 size = eggs_box2_size(area);
    grid->list = list;
    grid->area = area;
    grid->cells_per_metre =
        1 / eggs_max(LEAST_CELL_METRES, eggs_max(size.x, size.y) / MOST_CELLS_A_SIDE);
    grid->columns = (int)(size.x * grid->cells_per_metre) + 1;
    grid->rows = (int)(size.y * grid->cells_per_metre) + 1;
    grid->query = 0;
    int cells = grid->columns * grid->rows;
    EGGS_ARRAY_RESERVE(&grid->starts, cells + 1);
    memset(grid->starts.items, 0, (size_t)(cells + 1) * sizeof(int));
    visit_blockers(grid, false);
    for (int cell = 1; cell <= cells; cell++) {
        grid->starts.items[cell] += grid->starts.items[cell - 1];
    }
    EGGS_ARRAY_RESERVE(&grid->listed, grid->starts.items[cells] + 1);
    visit_blockers(grid, true);
    EGGS_ARRAY_RESERVE(&grid->facts, list->blockers.count + 1);
    memset(grid->facts.items, 0, (size_t)list->blockers.count * sizeof(EggsBlockerFacts));
}

static void offer(EggsBlockerGrid *grid, int index, EggsVec2 center, float radius) {
    const EggsListBlocker *blocker = &grid->list->blockers.items[index];
    EggsBlockerFacts *facts = &grid->facts.items[index];
    EggsVec2 nearest =
        eggs_vec2_min(eggs_vec2_max(center, blocker->bounds.min), blocker->bounds.max);
    if (facts->last_query == grid->query || eggs_vec2_distance(nearest, center) > radius) {
        return;
    }
    if (facts->last_query == 0) {
        const EggsVec2 *points = &grid->list->blocker_points.items[blocker->first_point];
        facts->hash = eggs_hash_bytes(eggs_hash_float(EGGS_HASH_START, blocker->top), points,
                                      (size_t)blocker->point_count * sizeof *points);
        facts->winding = eggs_polygon_winding(points, blocker->point_count);
    }
    facts->last_query = grid->query;
    EGGS_ARRAY_PUSH(&grid->found, index);
}

void eggs_blocker_grid_find(EggsBlockerGrid *grid, EggsVec2 center, float radius) {
    Cells cells = cells_under(grid, eggs_box2_expand((EggsBox2){center, center}, radius));
    grid->query++;
    grid->found.count = 0;
    for (int row = cells.top; row <= cells.bottom; row++) {
        const int *starts = &grid->starts.items[(ptrdiff_t)row * grid->columns];
        for (int i = starts[cells.left]; i < starts[cells.right + 1]; i++) {
            offer(grid, grid->listed.items[i], center, radius);
        }
    }
}

void eggs_blocker_grid_free(EggsBlockerGrid *grid) {
    EGGS_ARRAY_FREE(&grid->starts);
    EGGS_ARRAY_FREE(&grid->listed);
    EGGS_ARRAY_FREE(&grid->facts);
    EGGS_ARRAY_FREE(&grid->found);
}
