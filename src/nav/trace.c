/* Turns a finished search into points. The cells pass through two filters, neither of which needs
 * memory: one keeps only the turns, and one, when smoothing, only those that cannot be skipped. */
#include "nav/search.h"

#define ROOT_TWO 1.41421356237309504880

typedef struct Waypoint {
    EggsVec2 position;
    double cost; /* from the start, in cells */
} Waypoint;

typedef struct Tracer {
    EggsNavSearch *search;
    EggsNavPath *path;
    EggsNavCell cell, heading; /* where the walk has come to, and its last step */
    double cost;
    double cells_walked;
    Waypoint written, held; /* the last point given out, and the one that may yet be skipped */
    int taken;
} Tracer;

static void write_point(Tracer *tracer, Waypoint point) {
    EggsNavPath *path = tracer->path;
    if (path->points && path->count < path->capacity) {
        path->points[path->count++] = point.position;
    } else {
        path->truncated = true;
    }
    double across = (double)point.position.x - tracer->written.position.x;
    double down = (double)point.position.y - tracer->written.position.y;
    path->length += sqrt(across * across + down * down);
    tracer->written = point;
}

/* A short cut must be clear and, where cells have costs, sure to cost no more than it saves. */
static bool can_cut_to(Tracer *tracer, Waypoint point) {
    EggsNavSearch *search = tracer->search;
    EggsVec2 from = tracer->written.position;
    int cost = eggs_nav_line_cost(search->grid, search->layer, from, point.position, &search->work);
    if (cost <= EGGS_NAV_PLAIN) {
        return cost == EGGS_NAV_PLAIN;
    }
    double cells = eggs_vec2_distance(from, point.position) / search->grid->desc.cell_size;
    return cost * (cells - 1) <= point.cost - tracer->written.cost;
}

static void take_point(Tracer *tracer, EggsVec2 position) {
    Waypoint point = {position, tracer->cost};
    if (tracer->taken == 0) {
        tracer->written = point;
        write_point(tracer, point);
    } else if (position.x == tracer->held.position.x && position.y == tracer->held.position.y) {
        return;
    } else if (tracer->taken > 1 && !(tracer->path->smooth && can_cut_to(tracer, point))) {
        write_point(tracer, tracer->held);
    }
    tracer->held = point;
    tracer->taken++;
}

static void take_cell(Tracer *tracer) {
    take_point(tracer, eggs_nav_cell_center(tracer->search->grid, tracer->cell));
}

static void walk(Tracer *tracer, EggsNavCell heading, int steps) {
    if (steps == 0) {
        return;
    }
    if (heading.x != tracer->heading.x || heading.y != tracer->heading.y) {
        take_cell(tracer);
    }
    const EggsNavGrid *grid = tracer->search->grid;
    EggsNavCell next = {tracer->cell.x + steps * heading.x, tracer->cell.y + steps * heading.y};
    double length = heading.x != 0 && heading.y != 0 ? steps * ROOT_TWO : steps;
    /* A run of more than one step is always over plain ground. */
    int both =
        grid->costs[eggs_nav_index(grid, tracer->cell)] + grid->costs[eggs_nav_index(grid, next)];
    tracer->cost += length * both / 2;
    tracer->cells_walked += length;
    tracer->heading = heading;
    tracer->cell = next;
}

static EggsNavCell heading_to(EggsNavCell from, EggsNavCell to) {
    return (EggsNavCell){(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

static void walk_to(Tracer *tracer, EggsNavCell to) {
    int across = abs(to.x - tracer->cell.x);
    int down = abs(to.y - tracer->cell.y);
    walk(tracer, heading_to(tracer->cell, to), eggs_nav_least(across, down));
    walk(tracer, heading_to(tracer->cell, to), abs(across - down));
}

/* Makes each node of the path point at the next instead of the one before. */
static void reverse_links(EggsNavSearch *search) {
    int after = search->goal;
    for (int index = search->goal; after != search->start;) {
        int before = (int)(search->nodes[index].link & EGGS_NAV_INDEX_MASK);
        search->nodes[index].link = (uint32_t)after;
        after = index;
        index = before;
    }
}

void eggs_nav_search_trace(EggsNavSearch *search, EggsNavPath *path) {
    const EggsNavGrid *grid = search->grid;
    Tracer tracer = {search, path, eggs_nav_cell_of(grid, search->start)};
    if (path->smooth) {
        take_point(&tracer, path->start);
    }
    reverse_links(search);
    for (int index = search->start; index != search->goal; search->work++) {
        index = (int)search->nodes[index].link;
        walk_to(&tracer, eggs_nav_cell_of(grid, index));
    }
    take_cell(&tracer);
    if (path->smooth && path->status == EGGS_NAV_FOUND) {
        take_point(&tracer, path->goal);
    }
    if (tracer.taken > 1) {
        write_point(&tracer, tracer.held);
    }
    path->cost = tracer.cost * grid->desc.cell_size;
    if (!path->smooth) {
        path->length = tracer.cells_walked * grid->desc.cell_size;
    }
}
