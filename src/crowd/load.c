/* The start of a step: copies the bodies into the solver's order, and lists the walls near each. */
#include "crowd/plane.h"
#include "crowd/state.h"

static void note_walls(EggsCrowd *crowd, EggsCrowdChunk *chunk, const EggsCrowdBodyState *body,
                       int place) {
    const float leash = crowd->solver.leashes[place];
    const int first = chunk->edges.count;
    eggs_crowd_gather_edges(crowd, body->position, body->radius + leash, body->layer, body->mask,
                            &chunk->edges);
    int count = chunk->edges.count - first;
    if (count > 0) {
        EggsCrowdSlider slider = eggs_crowd_slider(chunk->edges.items + first, count, body->radius);
        EGGS_ARRAY_PUSH(&chunk->walled, (EggsCrowdWalled){slider, place, leash});
    }
}

/* The bounds of the edges listed in a cell. Each row of the order passes through a cell, so a few
 * are remembered, which spares most bodies the search for walls. */
typedef struct KnownCell {
    uint32_t cell; /* 0 lies outside the world */
    EggsBox2 bounds;
} KnownCell;

enum { KNOWN_CELLS = 512 };

static KnownCell learn_cell(const EggsCrowd *crowd, uint32_t cell) {
    KnownCell known = {cell, {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}};
    const EggsCrowdCellEntry *entry = NULL;
    while ((entry = eggs_crowd_cell_next(&crowd->edge_cells, cell, entry))) {
        const EggsCrowdPolygonState *polygon = &crowd->polygons.items[entry->polygon];
        EggsBox2 box = eggs_plane_box(eggs_crowd_outline(polygon)[entry->edge],
                                      eggs_crowd_edge_end(polygon, entry->edge), 0);
        known.bounds.min = eggs_vec2_min(known.bounds.min, box.min);
        known.bounds.max = eggs_vec2_max(known.bounds.max, box.max);
    }
    return known;
}

static inline bool in_the_open(const EggsCrowd *crowd, EggsVec2 position, float reach,
                               KnownCell known_cells[KNOWN_CELLS]) {
    if (reach > EGGS_CROWD_EDGE_MARGIN_METRES) {
        return false;
    }
    int x = eggs_crowd_cell_along(position.x, EGGS_CROWD_EDGE_CELL_METRES);
    int y = eggs_crowd_cell_along(position.y, EGGS_CROWD_EDGE_CELL_METRES);
    uint32_t cell = eggs_crowd_cell(x, y);
    /* A row of the order can straddle two rows of cells. */
    KnownCell *known = &known_cells[(unsigned)(2 * x + (y & 1)) % KNOWN_CELLS];
    if (known->cell != cell) {
        *known = learn_cell(crowd, cell);
    }
    EggsVec2 gap = eggs_vec2_max(eggs_vec2_sub(known->bounds.min, position),
                                 eggs_vec2_sub(position, known->bounds.max));
    return eggs_max(gap.x, gap.y) > reach;
}

static void list_walls(EggsCrowd *crowd, int begin, int end) {
    const EggsCrowdSolver solver = crowd->solver;
    EggsCrowdChunk *chunk = eggs_crowd_chunk_from(crowd, begin);
    chunk->edges.count = chunk->walled.count = 0;
    KnownCell known_cells[KNOWN_CELLS] = {0};
    for (int place = begin; place < end; place++) {
        const EggsCrowdCircle *circle = &solver.circles[place];
        if (in_the_open(crowd, circle->position, circle->radius + solver.leashes[place],
                        known_cells)) {
            continue;
        }
        const EggsCrowdBodyState *body = &crowd->bodies.items[crowd->order.slots.items[place]];
        bool fixed = body->mass == 0 && body->velocity.x == 0 && body->velocity.y == 0;
        if (!body->sensor && !fixed) {
            note_walls(crowd, chunk, body, place);
        }
    }
    /* The edges may have moved as their array grew. */
    const EggsCrowdEdge *edges = chunk->edges.items;
    for (int index = 0; index < chunk->walled.count; index++) {
        chunk->walled.items[index].slider.edges = edges;
        edges += chunk->walled.items[index].slider.edge_count;
    }
}

void eggs_crowd_load_chunk(void *user, int begin, int end, int thread) {
    (void)thread;
    EggsCrowd *crowd = user;
    const EggsCrowdSolver solver = crowd->solver;
    const float substep_seconds = solver.seconds / (float)crowd->substeps;
    for (int place = begin; place < end; place++) {
        const EggsCrowdBodyState *body = &crowd->bodies.items[crowd->order.slots.items[place]];
        EggsCrowdSweep sweep =
            eggs_crowd_sweep(body->position, body->velocity, body->radius, solver.seconds);
        solver.center_x[place] = sweep.center.x;
        solver.center_y[place] = sweep.center.y;
        solver.reach[place] = sweep.reach;
        solver.layers[place] = body->sensor ? 0 : body->layer;
        solver.masks[place] = body->mask;
        solver.circles[place] =
            (EggsCrowdCircle){body->position, body->radius, body->mass > 0 ? 1 / body->mass : 0};
        solver.shifts[place] = eggs_vec2(0, 0);
        solver.last_shifts[place] = eggs_vec2_scale(body->velocity, -substep_seconds);

        float move = 2 * (sweep.reach - body->radius - EGGS_CROWD_SKIN_METRES);
        solver.leashes[place] = body->sensor ? INFINITY : move + EGGS_CROWD_PUSH_ALLOWANCE_METRES;
    }
    list_walls(crowd, begin, end);
}
