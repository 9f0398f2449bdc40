#include "fixture.h"

EggsNavGrid *make_grid(int width, int height, float radius) {
    EggsNavGridDesc desc = eggs_nav_grid_defaults();
    desc.bounds.max = eggs_vec2((float)width, (float)height);
    desc.radii[0] = radius;
    return eggs_nav_grid_create(&desc, NULL);
}

EggsNavCell random_cell(const EggsNavGrid *grid, EggsRandom *random) {
    EggsNavCell cell = eggs_nav_grid_extent(grid);
    cell.x = eggs_random_int(random, 0, cell.x - 1);
    cell.y = eggs_random_int(random, 0, cell.y - 1);
    return cell;
}

EggsVec2 random_center(const EggsNavGrid *grid, EggsRandom *random) {
    return eggs_nav_cell_center(grid, random_cell(grid, random));
}

void change_cells(EggsNavGrid *grid, EggsRandom *random, int count, bool costly) {
    for (int i = 0; i < count; i++) {
        int cost = eggs_random_int(random, 0, 1);
        if (costly && cost) {
            cost = eggs_random_int(random, 1, eggs_random_chance(random, 0.1f) ? 255 : 4);
        }
        assert_true(eggs_nav_set_cost(grid, random_cell(grid, random), cost));
    }
}

EggsNavGrid *random_grid(EggsRandom *random, int most_side, bool costly) {
    int width = eggs_random_int(random, 1, most_side);
    int height = eggs_random_int(random, 1, most_side);
    EggsNavGrid *grid = make_grid(width, height, eggs_random_chance(random, 0.15f) ? 0.8f : 0);
    float density = eggs_random_float(random, 0, 1.1f);
    change_cells(grid, random, (int)((float)(width * height) * density * density * density),
                 costly);
    for (int walls = eggs_random_int(random, 0, 8); walls > 0; walls--) {
        EggsBox2 box;
        box.min = random_center(grid, random);
        float length = eggs_random_float(random, 1, (float)most_side);
        box.max = eggs_vec2_add(box.min, walls % 2 ? eggs_vec2(length, 0) : eggs_vec2(0, length));
        eggs_nav_fill(grid, box, EGGS_NAV_SOLID);
    }
    return grid;
}

double step_cost(const EggsNavGrid *grid, EggsNavCell from, int across, int down) {
    EggsNavCell to = {from.x + across, from.y + down};
    if (!eggs_nav_is_open(grid, 0, from) || !eggs_nav_is_open(grid, 0, to) ||
        !eggs_nav_is_open(grid, 0, (EggsNavCell){from.x, to.y}) ||
        !eggs_nav_is_open(grid, 0, (EggsNavCell){to.x, from.y})) {
        return INFINITY;
    }
    double length = sqrt(across * across + down * down);
    return length * (eggs_nav_cost(grid, from) + eggs_nav_cost(grid, to)) / 2;
}

double cost_at(const EggsNavGrid *grid, const double *costs, EggsNavCell cell) {
    return costs[cell.y * eggs_nav_grid_extent(grid).x + cell.x];
}

/* Takes the cheapest from a plain list. */
static int take_cheapest(int *waiting, int *count, const double *costs) {
    int best = 0;
    for (int i = 1; i < *count; i++) {
        best = costs[waiting[i]] < costs[waiting[best]] ? i : best;
    }
    int index = waiting[best];
    waiting[best] = waiting[--*count];
    return index;
}

double *dijkstra(const EggsNavGrid *grid, const EggsNavCell *sources, int count) {
    EggsNavCell extent = eggs_nav_grid_extent(grid);
    double *costs = EGGS_ARENA_NEW(test_arena(), double, extent.x *extent.y);
    int *waiting = EGGS_ARENA_NEW(test_arena(), int, extent.x *extent.y + count);
    int waiting_count = 0;
    for (int i = 0; i < extent.x * extent.y; i++) {
        costs[i] = INFINITY;
    }
    for (int i = 0; i < count; i++) {
        if (eggs_nav_is_open(grid, 0, sources[i])) {
            waiting[waiting_count++] = sources[i].y * extent.x + sources[i].x;
            costs[waiting[waiting_count - 1]] = 0;
        }
    }
    while (waiting_count > 0) {
        int index = take_cheapest(waiting, &waiting_count, costs);
        EggsNavCell cell = {index % extent.x, index / extent.x};
        for (int step = 0; step < 9; step++) {
            double cost = costs[index] + step_cost(grid, cell, step % 3 - 1, step / 3 - 1);
            int next = index + (step / 3 - 1) * extent.x + step % 3 - 1;
            if (cost < INFINITY && cost < costs[next]) {
                if (costs[next] == INFINITY) {
                    waiting[waiting_count++] = next;
                }
                costs[next] = cost;
            }
        }
    }
    return costs;
}

void add_wall(EggsNavGrid *grid, EggsCrowd *crowd, EggsBox2 box) {
    EggsVec2 points[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    EggsCrowdPolygonDesc desc = eggs_crowd_polygon_defaults();
    desc.points = points;
    desc.point_count = EGGS_COUNT(points);
    assert_true(!grid || eggs_nav_add_obstacle(grid, points, desc.point_count, NULL).generation);
    assert_true(!crowd || eggs_crowd_add_polygon(crowd, &desc, NULL).generation);
}

EggsCrowd *make_crowd(void) {
    EggsCrowdDesc desc = eggs_crowd_defaults();
    return eggs_crowd_create(&desc);
}

EggsAgent add_agent(EggsCrowd *crowd, EggsVec2 position, float radius) {
    EggsBodyDesc body = eggs_body_defaults();
    body.position = position;
    body.radius = radius;
    body.report = 0;
    EggsAgent agent = eggs_agent_defaults();
    agent.body = eggs_crowd_add(crowd, &body, NULL);
    agent.random = eggs_random_seed(1, agent.body.index);
    return agent;
}
