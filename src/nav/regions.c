/* The grid is cut into chunks, and each chunk's open cells into patches. An edit labels only its
 * own chunks again. Patches on a chunk's rim are then joined into regions through the links between
 * chunks, and even that is skipped unless a link has changed. */
#include "nav/regions.h"

enum {
    CHUNK_SIDE = 32,
    CHUNK_CELLS = CHUNK_SIDE * CHUNK_SIDE,
    RIM_PATCH_LIMIT = 2 * CHUNK_SIDE, /* patches count from 1, and a rim holds 62 at most */
    UNLABELLED = UINT16_MAX
};

typedef struct Link {
    uint8_t own, other;
    bool south; /* otherwise east */
} Link;

typedef struct Links {
    int count;
    Link items[CHUNK_SIDE];
} Links;

typedef struct Chunk {
    int rim_patches; /* these have the lowest labels */
    Links links;
    bool dirty;
} Chunk;

struct EggsNavRegions {
    const EggsNavGrid *grid;
    const EggsNavLayer *layer;
    int columns, rows;
    Chunk *chunks;
    uint16_t *labels; /* by cell: its patch in its chunk, or 0 */
    int *roots;       /* by rim patch */
    int *dirty;
    int dirty_count;
};

EggsNavRegions *eggs_nav_regions_create(const EggsNavGrid *grid, const EggsNavLayer *layer) {
    EggsNavRegions *regions = EGGS_NEW(EggsNavRegions, 1);
    regions->grid = grid;
    regions->layer = layer;
    regions->columns = (grid->width + CHUNK_SIDE - 1) / CHUNK_SIDE;
    regions->rows = (grid->height + CHUNK_SIDE - 1) / CHUNK_SIDE;
    int count = regions->columns * regions->rows;
    regions->chunks = EGGS_NEW(Chunk, count);
    regions->labels = EGGS_NEW(uint16_t, grid->total);
    regions->roots = EGGS_NEW(int, count *RIM_PATCH_LIMIT);
    regions->dirty = EGGS_NEW(int, count);
    return regions;
}

void eggs_nav_regions_destroy(EggsNavRegions *regions) {
    eggs_free(regions->dirty);
    eggs_free(regions->roots);
    eggs_free(regions->labels);
    eggs_free(regions->chunks);
    eggs_free(regions);
}

void eggs_nav_regions_touch(EggsNavRegions *regions, EggsNavSpan span) {
    for (int row = span.low.y / CHUNK_SIDE; row <= span.high.y / CHUNK_SIDE; row++) {
        for (int column = span.low.x / CHUNK_SIDE; column <= span.high.x / CHUNK_SIDE; column++) {
            int chunk = row * regions->columns + column;
            if (!regions->chunks[chunk].dirty) {
                regions->chunks[chunk].dirty = true;
                regions->dirty[regions->dirty_count++] = chunk;
            }
        }
    }
}

static EggsNavSpan span_of(const EggsNavRegions *regions, int chunk) {
    EggsNavCell low = {chunk % regions->columns * CHUNK_SIDE,
                       chunk / regions->columns * CHUNK_SIDE};
    EggsNavCell high = {low.x + CHUNK_SIDE - 1, low.y + CHUNK_SIDE - 1};
    return eggs_nav_span_around(regions->grid, (EggsNavSpan){low, high}, 0);
}

/* Starts a patch at the cell if it needs one. Only the chunk at hand has unlabelled cells, so the
 * flood stays inside it. */
static int flood(EggsNavRegions *regions, EggsNavCell cell, int patches) {
    uint16_t *labels = regions->labels;
    int first = eggs_nav_index(regions->grid, cell);
    if (labels[first] != UNLABELLED) {
        return patches;
    }
    int stack[CHUNK_CELLS];
    int stacked = 0;
    stack[stacked++] = first;
    labels[first] = (uint16_t)++patches;
    while (stacked > 0) {
        int index = stack[--stacked];
        for (int direction = 0; direction < EGGS_NAV_STRAIGHTS; direction++) {
            int next = index + regions->grid->steps[direction];
            if (labels[next] == UNLABELLED) {
                labels[next] = (uint16_t)patches;
                stack[stacked++] = next;
            }
        }
    }
    return patches;
}

/* Returns whether the number of rim patches changed. */
static bool label_chunk(EggsNavRegions *regions, int chunk) {
    EggsNavSpan span = span_of(regions, chunk);
    for (int y = span.low.y; y <= span.high.y; y++) {
        for (int x = span.low.x; x <= span.high.x; x++) {
            int index = eggs_nav_index(regions->grid, (EggsNavCell){x, y});
            regions->labels[index] = regions->layer->cover[index] == 0 ? UNLABELLED : 0;
        }
    }
    int patches = 0;
    for (int x = span.low.x; x <= span.high.x; x++) {
        patches = flood(regions, (EggsNavCell){x, span.low.y}, patches);
        patches = flood(regions, (EggsNavCell){x, span.high.y}, patches);
    }
    for (int y = span.low.y; y <= span.high.y; y++) {
        patches = flood(regions, (EggsNavCell){span.low.x, y}, patches);
        patches = flood(regions, (EggsNavCell){span.high.x, y}, patches);
    }
    bool changed = patches != regions->chunks[chunk].rim_patches;
    regions->chunks[chunk].rim_patches = patches;
    for (int y = span.low.y; y <= span.high.y; y++) {
        for (int x = span.low.x; x <= span.high.x; x++) {
            patches = flood(regions, (EggsNavCell){x, y}, patches);
        }
    }
    return changed;
}

static void add_link(const EggsNavRegions *regions, Links *links, EggsNavCell cell, bool south) {
    const uint16_t *label = &regions->labels[eggs_nav_index(regions->grid, cell)];
    Link link = {(uint8_t)label[0], (uint8_t)label[south ? regions->grid->stride : 1], south};
    bool repeats =
        links->count > 0 && memcmp(&links->items[links->count - 1], &link, sizeof link) == 0;
    if (link.own && link.other && !repeats) {
        links->items[links->count++] = link;
    }
}

/* Returns whether they changed. */
static bool find_links(EggsNavRegions *regions, int chunk) {
    EggsNavSpan span = span_of(regions, chunk);
    Links links = {0};
    for (int y = span.low.y; y <= span.high.y; y++) {
        add_link(regions, &links, (EggsNavCell){span.high.x, y}, false);
    }
    for (int x = span.low.x; x <= span.high.x; x++) {
        add_link(regions, &links, (EggsNavCell){x, span.high.y}, true);
    }
    bool changed = memcmp(&links, &regions->chunks[chunk].links, sizeof links) != 0;
    regions->chunks[chunk].links = links;
    return changed;
}

static int root_of(int *roots, int patch) {
    while (roots[patch] != patch) {
        roots[patch] = roots[roots[patch]];
        patch = roots[patch];
    }
    return patch;
}

static void join_patches(EggsNavRegions *regions) {
    int *roots = regions->roots;
    int count = regions->columns * regions->rows;
    for (int chunk = 0; chunk < count; chunk++) {
        for (int label = 1; label <= regions->chunks[chunk].rim_patches; label++) {
            roots[chunk * RIM_PATCH_LIMIT + label] = chunk * RIM_PATCH_LIMIT + label;
        }
    }
    for (int chunk = 0; chunk < count; chunk++) {
        const Links *links = &regions->chunks[chunk].links;
        for (int index = 0; index < links->count; index++) {
            const Link *link = &links->items[index];
            int beyond = chunk + (link->south ? regions->columns : 1);
            int own = root_of(roots, chunk * RIM_PATCH_LIMIT + link->own);
            int other = root_of(roots, beyond * RIM_PATCH_LIMIT + link->other);
            roots[eggs_nav_most(own, other)] = eggs_nav_least(own, other);
        }
    }
    /* Every patch points at an earlier one, so one pass in order leaves all pointing at roots. */
    for (int chunk = 0; chunk < count; chunk++) {
        for (int label = 1; label <= regions->chunks[chunk].rim_patches; label++) {
            roots[chunk * RIM_PATCH_LIMIT + label] = roots[roots[chunk * RIM_PATCH_LIMIT + label]];
        }
    }
}

void eggs_nav_regions_settle(EggsNavRegions *regions) {
    bool changed = false;
    for (int i = 0; i < regions->dirty_count; i++) {
        changed |= label_chunk(regions, regions->dirty[i]);
    }
    while (regions->dirty_count > 0) {
        int chunk = regions->dirty[--regions->dirty_count];
        regions->chunks[chunk].dirty = false;
        changed |= find_links(regions, chunk);
        changed |= chunk % regions->columns > 0 && find_links(regions, chunk - 1);
        changed |= chunk >= regions->columns && find_links(regions, chunk - regions->columns);
    }
    if (changed) {
        join_patches(regions);
    }
}

/* A region is named by one of its patches, as chunk * CHUNK_CELLS + label. */
static int region_of(const EggsNavRegions *regions, int chunk, int label) {
    if (label == 0) {
        return EGGS_NAV_NO_REGION;
    }
    if (label > regions->chunks[chunk].rim_patches) {
        return chunk * CHUNK_CELLS + label;
    }
    int root = regions->roots[chunk * RIM_PATCH_LIMIT + label];
    return root / RIM_PATCH_LIMIT * CHUNK_CELLS + root % RIM_PATCH_LIMIT;
}

int eggs_nav_region_at(const EggsNavRegions *regions, EggsNavCell cell) {
    if (!eggs_nav_holds(regions->grid, cell)) {
        return EGGS_NAV_NO_REGION;
    }
    int chunk = cell.y / CHUNK_SIDE * regions->columns + cell.x / CHUNK_SIDE;
    return region_of(regions, chunk, regions->labels[eggs_nav_index(regions->grid, cell)]);
}

/* The search for a region's nearest cell. Lengths are in cells, from the centre of cell (0, 0). */
typedef struct Nearest {
    int region;
    double x, y;
    EggsNavCell cell;
    double gap_squared;
} Nearest;

static double gap_squared_to(const Nearest *nearest, EggsNavSpan span) {
    double across = nearest->x < span.low.x    ? span.low.x - nearest->x
                    : nearest->x > span.high.x ? nearest->x - span.high.x
                                               : 0;
    double down = nearest->y < span.low.y    ? span.low.y - nearest->y
                  : nearest->y > span.high.y ? nearest->y - span.high.y
                                             : 0;
    return across * across + down * down;
}

static bool chunk_has(const EggsNavRegions *regions, int chunk, int region) {
    bool found = region / CHUNK_CELLS == chunk;
    for (int label = 1; !found && label <= regions->chunks[chunk].rim_patches; label++) {
        found = region_of(regions, chunk, label) == region;
    }
    return found;
}

static void search_chunk(const EggsNavRegions *regions, int chunk, Nearest *nearest,
                         int64_t *work) {
    EggsNavSpan span = span_of(regions, chunk);
    for (int y = span.low.y; y <= span.high.y; y++) {
        for (int x = span.low.x; x <= span.high.x; x++) {
            EggsNavCell cell = {x, y};
            double gap_squared = gap_squared_to(nearest, (EggsNavSpan){cell, cell});
            if (gap_squared < nearest->gap_squared &&
                eggs_nav_region_at(regions, cell) == nearest->region) {
                nearest->gap_squared = gap_squared;
                nearest->cell = cell;
            }
        }
    }
    *work += CHUNK_CELLS;
}

EggsNavCell eggs_nav_region_nearest(const EggsNavRegions *regions, int region, EggsVec2 point,
                                    int64_t *work) {
    const EggsNavGridDesc *desc = &regions->grid->desc;
    Nearest nearest = {region, ((double)point.x - desc->bounds.min.x) / desc->cell_size - 0.5,
                       ((double)point.y - desc->bounds.min.y) / desc->cell_size - 0.5,
                       .gap_squared = INFINITY};
    int count = regions->columns * regions->rows;
    /* Searching the likeliest chunk first rules out all but a few of the others. */
    int likeliest = region / CHUNK_CELLS;
    double least = INFINITY;
    for (int chunk = 0; chunk < count; chunk++) {
        double gap_squared = gap_squared_to(&nearest, span_of(regions, chunk));
        if (gap_squared < least && chunk_has(regions, chunk, region)) {
            least = gap_squared;
            likeliest = chunk;
        }
    }
    search_chunk(regions, likeliest, &nearest, work);
    for (int chunk = 0; chunk < count; chunk++) {
        if (gap_squared_to(&nearest, span_of(regions, chunk)) < nearest.gap_squared &&
            chunk != likeliest && chunk_has(regions, chunk, region)) {
            search_chunk(regions, chunk, &nearest, work);
        }
    }
    *work += count;
    return nearest.cell;
}
