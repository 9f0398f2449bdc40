#include "eggs/nav/sketch.h"

#include "nav/flow.h"

#define TURN_MARK_METRES 0.2f
#define ARROWS_PER_BAND 8

enum { MOST_OUTLINED_CELLS = 256 * 256, MOST_MARKED_CELLS = 56 * 56 };

static const EggsColor red = {1, 0.3f, 0.25f, 0.9f};
static const EggsColor amber = {1, 0.72f, 0.2f, 1};
static const EggsColor green = {0.35f, 1, 0.45f, 1};
static const EggsColor goal_colors[] = {
    {0.3f, 0.8f, 1, 1}, {1, 0.55f, 0.9f, 1}, {1, 0.9f, 0.35f, 1}, {0.55f, 1, 0.7f, 1}};

typedef struct Pen {
    const EggsNavGrid *grid;
    EggsSketchSink *sink;
    void *user;
    EggsNavSpan span;
    int step; /* it looks at one cell in this many each way */
} Pen;

/* The cells that it looks at stay the same as the area slides. */
static Pen make_pen(const EggsNavGrid *grid, EggsBox2 area, int most_cells, EggsSketchSink *sink,
                    void *user) {
    Pen pen = {grid, sink, user, eggs_nav_span_in(grid, area), 1};
    int width = eggs_nav_most(pen.span.high.x - pen.span.low.x + 1, 0);
    int height = eggs_nav_most(pen.span.high.y - pen.span.low.y + 1, 0);
    while (width * height > most_cells * pen.step * pen.step) {
        pen.step++;
    }
    pen.span.low.x += (pen.step - pen.span.low.x % pen.step) % pen.step;
    pen.span.low.y += (pen.step - pen.span.low.y % pen.step) % pen.step;
    return pen;
}

/* The outline asks the same of rows and of columns. */
static EggsNavCell cell_at(bool rows, int line, int along) {
    return rows ? (EggsNavCell){along, line} : (EggsNavCell){line, along};
}

static EggsVec2 corner_of(const Pen *pen, EggsNavCell cell) {
    return eggs_vec2_add_scaled(eggs_nav_cell_center(pen->grid, cell), eggs_vec2(-0.5f, -0.5f),
                                pen->grid->desc.cell_size);
}

/* Draws one line for each run of edges between open and blocked cells. */
static void outline(const Pen *pen, int size, bool rows) {
    EggsNavCell low = cell_at(rows, pen->span.low.y, pen->span.low.x);
    EggsNavCell high = cell_at(rows, pen->span.high.y, pen->span.high.x);
    for (int line = low.y; line <= high.y + pen->step; line += pen->step) {
        int first = low.x;
        for (int along = low.x; along <= high.x + pen->step; along += pen->step) {
            bool before = eggs_nav_is_open(pen->grid, size, cell_at(rows, line - pen->step, along));
            if (along <= high.x &&
                before != eggs_nav_is_open(pen->grid, size, cell_at(rows, line, along))) {
                continue;
            }
            if (first < along) {
                pen->sink(pen->user, corner_of(pen, cell_at(rows, line, first)),
                          corner_of(pen, cell_at(rows, line, along)), red);
            }
            first = along + pen->step;
        }
    }
}

static void mark_costs(const Pen *pen, int size) {
    for (int y = pen->span.low.y; y <= pen->span.high.y; y += pen->step) {
        for (int x = pen->span.low.x; x <= pen->span.high.x; x += pen->step) {
            EggsNavCell cell = {x, y};
            int cost = eggs_nav_cost(pen->grid, cell);
            if (cost > EGGS_NAV_PLAIN && eggs_nav_is_open(pen->grid, size, cell)) {
                EggsColor color = {amber.r, amber.g, amber.b, 1 - 1.5f / (float)cost};
                pen->sink(pen->user, corner_of(pen, cell),
                          corner_of(pen, (EggsNavCell){x + 1, y + 1}), color);
            }
        }
    }
}

void eggs_nav_sketch_grid(const EggsNavGrid *grid, int size, EggsBox2 area, EggsSketchSink *sink,
                          void *user) {
    Pen pen = make_pen(grid, area, MOST_OUTLINED_CELLS, sink, user);
    outline(&pen, size, true);
    outline(&pen, size, false);
    pen = make_pen(grid, area, MOST_MARKED_CELLS, sink, user);
    mark_costs(&pen, size);
}

void eggs_nav_sketch_path(const EggsNavPath *path, EggsSketchSink *sink, void *user) {
    if (path->status > EGGS_NAV_FOUND_NEAREST) {
        sink(user, path->start, path->goal, red);
    }
    EggsColor color = path->status == EGGS_NAV_FOUND ? green : amber;
    for (int i = 0; i < path->count; i++) {
        EggsVec2 point = path->points[i];
        if (i > 0) {
            sink(user, path->points[i - 1], point, color);
        }
        for (int side = -1; side <= 1; side += 2) {
            EggsVec2 arm = {TURN_MARK_METRES, (float)side * TURN_MARK_METRES};
            sink(user, eggs_vec2_sub(point, arm), eggs_vec2_add(point, arm), color);
        }
    }
}

static void draw_arrow(const Pen *pen, EggsVec2 center, EggsFlowSample sample) {
    float pitch = (float)pen->step * pen->grid->desc.cell_size;
    EggsVec2 half = eggs_vec2_scale(sample.direction, 0.36f * pitch);
    EggsVec2 tip = eggs_vec2_add(center, half);
    EggsVec2 neck = eggs_vec2_add_scaled(center, half, 0.3f);
    EggsColor color = goal_colors[sample.goal % EGGS_COUNT(goal_colors)];
    color.a = (int)(sample.distance / (pitch * ARROWS_PER_BAND)) % 2 ? 0.5f : 0.9f;
    pen->sink(pen->user, eggs_vec2_sub(center, half), tip, color);
    pen->sink(pen->user, eggs_vec2_add_scaled(neck, eggs_vec2(-half.y, half.x), 0.45f), tip, color);
    pen->sink(pen->user, eggs_vec2_add_scaled(neck, eggs_vec2(half.y, -half.x), 0.45f), tip, color);
}

void eggs_flow_sketch(const EggsFlow *flow, EggsBox2 area, EggsSketchSink *sink, void *user) {
    Pen pen = make_pen(flow->grid, area, MOST_MARKED_CELLS, sink, user);
    for (int y = pen.span.low.y; y <= pen.span.high.y; y += pen.step) {
        for (int x = pen.span.low.x; x <= pen.span.high.x; x += pen.step) {
            EggsNavCell cell = {x, y};
            EggsVec2 center = eggs_nav_cell_center(flow->grid, cell);
            if (!eggs_nav_is_open(flow->grid, flow->size, cell)) {
                continue;
            }
            EggsFlowSample sample = eggs_flow_sample(flow, center);
            if (sample.goal >= 0) {
                draw_arrow(&pen, center, sample);
            }
        }
    }
}
