#include "crowd/cells.h"

#include "crowd/plane.h"
#include "crowd/state.h"

#define AREA_CELL_METRES 32.0f

/* Covers the rounding of coordinates at the edge of the world. */
#define ROUNDING_METRES 0.02f

enum {
    FIRST_BUCKET_BITS = 8,
    /* A polygon over more cells than this is listed once, in a cell that every search reads. */
    MOST_AREA_CELLS = 64,
    EVERYWHERE = 0x7fffffff
};

void eggs_crowd_cells_init(EggsCrowdCells *cells) {
    cells->bucket_bits = FIRST_BUCKET_BITS;
    cells->buckets = EGGS_NEW(int, 1 << FIRST_BUCKET_BITS);
    EGGS_ARRAY_ADD(&cells->entries);
}

void eggs_crowd_cells_free(EggsCrowdCells *cells) {
    EGGS_ARRAY_FREE(&cells->entries);
    eggs_free(cells->buckets);
}

static void link_entry(EggsCrowdCells *cells, int index) {
    int *bucket = eggs_crowd_cell_bucket(cells, cells->entries.items[index].cell);
    cells->entries.items[index].next = *bucket;
    *bucket = index;
}

/* Only called when every entry is in use. */
static void double_buckets(EggsCrowdCells *cells) {
    eggs_free(cells->buckets);
    cells->bucket_bits++;
    cells->buckets = EGGS_NEW(int, 1 << cells->bucket_bits);
    for (int index = 1; index < cells->entries.count; index++) {
        link_entry(cells, index);
    }
}

static void add_entry(EggsCrowdCells *cells, EggsCrowdCellEntry entry) {
    int index = cells->first_unused;
    if (index) {
        cells->first_unused = cells->entries.items[index].next;
    } else {
        if (2 * cells->entries.count > 1 << cells->bucket_bits) {
            double_buckets(cells);
        }
        index = cells->entries.count;
        EGGS_ARRAY_ADD(&cells->entries);
    }
    cells->entries.items[index] = entry;
    link_entry(cells, index);
}

static void remove_entry(EggsCrowdCells *cells, EggsCrowdCellEntry wanted) {
    for (int *link = eggs_crowd_cell_bucket(cells, wanted.cell); *link;) {
        int index = *link;
        EggsCrowdCellEntry *entry = &cells->entries.items[index];
        if (entry->cell == wanted.cell && entry->polygon == wanted.polygon &&
            entry->edge == wanted.edge) {
            *link = entry->next;
            entry->next = cells->first_unused;
            cells->first_unused = index;
            return;
        }
        link = &entry->next;
    }
}

static void list_range(EggsCrowdCells *cells, EggsCrowdCellRange range, EggsCrowdCellEntry entry,
                       bool listed) {
    for (int y = range.min_y; y <= range.max_y; y++) {
        for (int x = range.min_x; x <= range.max_x; x++) {
            entry.cell = eggs_crowd_cell(x, y);
            (listed ? add_entry : remove_entry)(cells, entry);
        }
    }
}

/* Row by row, so that a long diagonal costs its length and not its area. */
static void list_edge(EggsCrowdCells *cells, EggsVec2 a, EggsVec2 b, EggsCrowdCellEntry entry,
                      bool listed) {
    const float size = EGGS_CROWD_EDGE_CELL_METRES;
    const float margin = EGGS_CROWD_EDGE_MARGIN_METRES + ROUNDING_METRES;
    EggsBox2 strip = eggs_plane_box(a, b, margin);
    EggsCrowdCellRange rows = eggs_crowd_cell_range(strip, size);
    for (int y = rows.min_y; y <= rows.max_y; y++) {
        strip.min.y = (float)y * size - 2 * EGGS_CROWD_MAX_COORDINATE - margin;
        strip.max.y = strip.min.y + size + 2 * margin;
        EggsVec2 from = a;
        EggsVec2 to = b;
        if (eggs_plane_clip(&from, &to, strip)) {
            EggsCrowdCellRange range =
                eggs_crowd_cell_range(eggs_plane_box(from, to, margin), size);
            range.min_y = range.max_y = y;
            list_range(cells, range, entry, listed);
        }
    }
}

static int cell_count(EggsCrowdCellRange range) {
    return (range.max_x - range.min_x + 1) * (range.max_y - range.min_y + 1);
}

void eggs_crowd_list_polygon(EggsCrowd *crowd, int slot, bool listed) {
    const EggsCrowdPolygonState *polygon = &crowd->polygons.items[slot];
    for (int edge = 0; edge < eggs_crowd_edge_count(polygon); edge++) {
        list_edge(&crowd->edge_cells, eggs_crowd_outline(polygon)[edge],
                  eggs_crowd_edge_end(polygon, edge),
                  (EggsCrowdCellEntry){.polygon = slot, .edge = edge}, listed);
    }
    EggsCrowdCellEntry entry = {.cell = EVERYWHERE, .polygon = slot};
    EggsCrowdCellRange range = eggs_crowd_cell_range(polygon->bounds, AREA_CELL_METRES);
    if (cell_count(range) > MOST_AREA_CELLS) {
        (listed ? add_entry : remove_entry)(&crowd->area_cells, entry);
    } else {
        list_range(&crowd->area_cells, range, entry, listed);
    }
}

/* A polygon lies in several cells; it is visited from the one where its overlap with the box
 * starts. */
static void visit_cell(const EggsCrowd *crowd, uint32_t cell, EggsBox2 box, EggsCrowdVisit *visit,
                       void *user) {
    const EggsCrowdCellEntry *entry = NULL;
    while ((entry = eggs_crowd_cell_next(&crowd->area_cells, cell, entry))) {
        EggsBox2 bounds = crowd->polygons.items[entry->polygon].bounds;
        if (!eggs_plane_boxes_meet(bounds, box)) {
            continue;
        }
        EggsVec2 corner = eggs_vec2_max(bounds.min, box.min);
        uint32_t first = eggs_crowd_cell(eggs_crowd_cell_along(corner.x, AREA_CELL_METRES),
                                         eggs_crowd_cell_along(corner.y, AREA_CELL_METRES));
        if (cell == first || cell == EVERYWHERE) {
            visit(user, entry->polygon);
        }
    }
}

void eggs_crowd_visit_polygons(const EggsCrowd *crowd, EggsBox2 box, EggsCrowdVisit *visit,
                               void *user) {
    EggsCrowdCellRange range = eggs_crowd_cell_range(box, AREA_CELL_METRES);
    if (cell_count(range) > crowd->live_polygons.count) {
        for (int place = 0; place < crowd->live_polygons.count; place++) {
            int slot = crowd->live_polygons.items[place];
            const EggsCrowdPolygonState *polygon = &crowd->polygons.items[slot];
            if (polygon->desc.enabled && eggs_plane_boxes_meet(polygon->bounds, box)) {
                visit(user, slot);
            }
        }
        return;
    }
    visit_cell(crowd, EVERYWHERE, box, visit, user);
    for (int y = range.min_y; y <= range.max_y; y++) {
        for (int x = range.min_x; x <= range.max_x; x++) {
            visit_cell(crowd, eggs_crowd_cell(x, y), box, visit, user);
        }
    }
}
