/* A flow field's goals and areas, when it is refreshed, and reading it. */
#include "nav/flow.h"

/* Enough for the front of the wave in all but freak grids, so that refreshing does not allocate. */
enum { USUAL_ENTRIES = 32768 };

/* A body in a blocked cell heads for an open one, and this much along that cell's way. */
#define ONWARD_SHARE 0.9f

/* A goal that has moved farther than this since the refresh is not walked at directly. */
#define DIRECT_CELLS 2.0f

static const EggsFlowSample nowhere = {{0, 0}, INFINITY, -1};

EggsFlow *eggs_flow_create(EggsNavGrid *grid, int size) {
    eggs_nav_layer(grid, size);
    EggsFlow *flow = EGGS_NEW(EggsFlow, 1);
    flow->grid = grid;
    flow->size = size;
    flow->shown = (EggsFlowField){EGGS_NEW(EggsFlowCell, grid->total), 2};
    flow->fresh = (EggsFlowField){EGGS_NEW(EggsFlowCell, grid->total), 2};
    flow->within = EGGS_NEW(uint8_t, grid->total);
    EGGS_ARRAY_RESERVE(&flow->entries, USUAL_ENTRIES);
    flow->entries.count = 1;
    eggs_flow_set_areas(flow, NULL, 0);
    return flow;
}

void eggs_flow_destroy(EggsFlow *flow) {
    if (flow) {
        EGGS_ARRAY_FREE(&flow->entries);
        EGGS_ARRAY_FREE(&flow->marked_areas);
        EGGS_ARRAY_FREE(&flow->areas);
        eggs_free(flow->within);
        eggs_free(flow->fresh.cells);
        eggs_free(flow->shown.cells);
        eggs_free(flow);
    }
}

bool eggs_flow_set_goals(EggsFlow *flow, const EggsVec2 *goals, int count) {
    if (count < 0 || count > EGGS_FLOW_MAX_GOALS) {
        return false;
    }
    flow->goals_changed |= count != flow->goal_count;
    flow->goal_count = count;
    for (int i = 0; i < count; i++) {
        flow->goals[i].position = goals[i];
    }
    return true;
}

void eggs_flow_set_areas(EggsFlow *flow, const EggsBox2 *areas, int count) {
    if (count <= 0) {
        areas = &flow->grid->desc.bounds;
        count = 1;
    }
    flow->areas_changed |= count != flow->areas.count;
    EGGS_ARRAY_RESERVE(&flow->areas, count);
    EGGS_ARRAY_RESERVE(&flow->marked_areas, count);
    flow->areas.count = count;
    for (int i = 0; i < count; i++) {
        EggsNavSpan span = eggs_nav_span_in(flow->grid, areas[i]);
        flow->areas_changed |= memcmp(&span, &flow->areas.items[i], sizeof span) != 0;
        flow->areas.items[i] = span;
    }
}

static void write_marked_areas(EggsFlow *flow, bool within) {
    for (int i = 0; i < flow->marked_areas.count; i++) {
        EggsNavSpan span = flow->marked_areas.items[i];
        int width = span.high.x - span.low.x + 1;
        for (int y = span.low.y; y <= span.high.y && width > 0; y++) {
            int index = eggs_nav_index(flow->grid, (EggsNavCell){span.low.x, y});
            memset(&flow->within[index], within, (size_t)width);
        }
    }
}

static void mark_areas(EggsFlow *flow) {
    write_marked_areas(flow, false);
    memcpy(flow->marked_areas.items, flow->areas.items,
           (size_t)flow->areas.count * sizeof *flow->areas.items);
    flow->marked_areas.count = flow->areas.count;
    write_marked_areas(flow, true);
}

/* Returns whether the shown field is out of date. */
static bool find_sources(EggsFlow *flow) {
    float reach = eggs_nav_snap_reach(flow->grid, flow->size);
    for (int i = 0; i < flow->goal_count; i++) {
        EggsFlowGoal *goal = &flow->goals[i];
        EggsNavCell cell = eggs_nav_cell_at(flow->grid, goal->position);
        bool open = eggs_nav_holds(flow->grid, cell) &&
                    eggs_nav_snap(flow->grid, flow->size, goal->position, reach, &cell);
        int source = open ? eggs_nav_index(flow->grid, cell) : 0;
        flow->goals_changed |= source != goal->source;
        goal->source = source;
    }
    return flow->goals_changed || flow->areas_changed || flow->revision != flow->grid->revision;
}

static void begin_refresh(EggsFlow *flow) {
    if (flow->areas_changed) {
        mark_areas(flow);
    }
    flow->areas_changed = false;
    flow->goals_changed = false;
    flow->revision = flow->grid->revision;
    flow->refreshing = true;
    eggs_flow_begin(flow);
}

bool eggs_flow_update(EggsFlow *flow, int64_t budget) {
    while (flow->refreshing || find_sources(flow)) {
        if (budget <= 0) {
            return false;
        }
        if (!flow->refreshing) {
            begin_refresh(flow);
        }
        budget -= eggs_flow_spread(flow, budget);
        if (flow->waiting == 0) {
            EggsFlowField finished = flow->fresh;
            flow->fresh = flow->shown;
            flow->shown = finished;
            flow->refreshing = false;
        }
    }
    return true;
}

static const EggsFlowCell *reached(const EggsFlow *flow, EggsNavCell cell) {
    const EggsFlowCell *found = &flow->shown.cells[eggs_nav_index(flow->grid, cell)];
    return found->stamp == flow->shown.stamp ? found : NULL;
}

static EggsFlowSample read_cell(const EggsFlow *flow, const EggsFlowCell *cell, EggsVec2 point) {
    float cell_size = flow->grid->desc.cell_size;
    EggsVec2 way = {cell->way_x, cell->way_y};
    if (cell->cost <= EGGS_FLOW_DIAGONAL_COST && cell->goal < flow->goal_count) {
        EggsVec2 to_goal = eggs_vec2_sub(flow->goals[cell->goal].position, point);
        float reach = eggs_nav_snap_reach(flow->grid, flow->size) + DIRECT_CELLS * cell_size;
        way = eggs_vec2_length(to_goal) <= reach ? to_goal : way;
    }
    return (EggsFlowSample){eggs_vec2_normalize(way),
                            (float)cell->cost * (cell_size / EGGS_FLOW_STRAIGHT_COST), cell->goal};
}

static EggsFlowSample read_from_blocked(const EggsFlow *flow, EggsVec2 point) {
    EggsNavCell open;
    float reach = eggs_nav_snap_reach(flow->grid, flow->size);
    const EggsFlowCell *cell =
        eggs_nav_snap(flow->grid, flow->size, point, reach, &open) ? reached(flow, open) : NULL;
    if (!cell) {
        return nowhere;
    }
    EggsFlowSample sample = read_cell(flow, cell, point);
    if (cell->cost > 0) {
        EggsVec2 out =
            eggs_vec2_normalize(eggs_vec2_sub(eggs_nav_cell_center(flow->grid, open), point));
        sample.direction =
            eggs_vec2_normalize(eggs_vec2_add_scaled(out, sample.direction, ONWARD_SHARE));
    }
    return sample;
}

EggsFlowSample eggs_flow_sample(const EggsFlow *flow, EggsVec2 point) {
    EggsNavCell place = eggs_nav_cell_at(flow->grid, point);
    if (!eggs_nav_holds(flow->grid, place)) {
        return nowhere;
    }
    const EggsFlowCell *cell = reached(flow, place);
    return cell ? read_cell(flow, cell, point) : read_from_blocked(flow, point);
}
