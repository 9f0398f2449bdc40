/* Maps for when there are no files, and turning a map into a grid. */
#include "maps.h"

#include "core/text.h"
#include "eggs/core/random.h"

enum { ROOMS, MAZE, CAVES };
enum { ROOM_PITCH = 16, MAZE_PITCH = 9 };

static void paint(PathsMap *map, int left, int top, int width, int height, bool open) {
    for (int y = top < 0 ? 0 : top; y < top + height && y < map->height; y++) {
        for (int x = left < 0 ? 0 : left; x < left + width && x < map->width; x++) {
            map->open[y * map->width + x] = open;
        }
    }
}

static void carve_rooms(PathsMap *map, EggsRandom *random) {
    for (int y = 0; y < map->height; y += ROOM_PITCH) {
        for (int x = 0; x < map->width; x += ROOM_PITCH) {
            paint(map, x + 1, y + 1, ROOM_PITCH - 1, ROOM_PITCH - 1, true);
            int door = eggs_random_int(random, 1, ROOM_PITCH - 1);
            paint(map, x, y + door, 1, 1, eggs_random_chance(random, 0.8f));
            door = eggs_random_int(random, 1, ROOM_PITCH - 1);
            paint(map, x + door, y, 1, 1, eggs_random_chance(random, 0.8f));
        }
    }
}

/* Walks on into unvisited cells, and backs up where there are none. */
static void carve_maze(PathsMap *map, EggsRandom *random) {
    static const EggsNavCell steps[] = {
        {MAZE_PITCH, 0}, {0, MAZE_PITCH}, {-MAZE_PITCH, 0}, {0, -MAZE_PITCH}};
    EGGS_ARRAY(EggsNavCell) way = {0};
    EGGS_ARRAY_PUSH(&way, (EggsNavCell){0, 0});
    paint(map, 0, 0, MAZE_PITCH - 1, MAZE_PITCH - 1, true);
    while (way.count > 0) {
        EggsNavCell at = way.items[--way.count];
        int first = eggs_random_int(random, 0, EGGS_COUNT(steps) - 1);
        for (int i = 0; i < EGGS_COUNT(steps); i++) {
            EggsNavCell step = steps[(first + i) % EGGS_COUNT(steps)];
            EggsNavCell next = {at.x + step.x, at.y + step.y};
            if (next.x >= 0 && next.y >= 0 && next.x < map->width && next.y < map->height &&
                !map->open[next.y * map->width + next.x]) {
                paint(map, at.x + step.x / 2, at.y + step.y / 2, MAZE_PITCH - 1, MAZE_PITCH - 1,
                      true);
                paint(map, next.x, next.y, MAZE_PITCH - 1, MAZE_PITCH - 1, true);
                EGGS_ARRAY_PUSH(&way, at);
                EGGS_ARRAY_PUSH(&way, next);
                break;
            }
        }
    }
    EGGS_ARRAY_FREE(&way);
}

/* Round chambers that overlap. */
static void carve_caves(PathsMap *map, EggsRandom *random) {
    enum { CELLS_PER_CHAMBER = 1100, LEAST_RADIUS = 10, MOST_RADIUS = 32 };
    for (int i = 0; i <= map->width * map->height / CELLS_PER_CHAMBER; i++) {
        int x = eggs_random_int(random, 0, map->width - 1);
        int y = eggs_random_int(random, 0, map->height - 1);
        int radius = eggs_random_int(random, LEAST_RADIUS, MOST_RADIUS);
        for (int row = -radius + 1; row < radius; row++) {
            int half = (int)sqrt(radius * radius - row * row);
            paint(map, x - half, y + row, 2 * half, 1, true);
        }
    }
}

static EggsNavCell random_cell(const PathsMap *map, EggsRandom *random) {
    int x = eggs_random_int(random, 0, map->width - 1);
    return (EggsNavCell){x, eggs_random_int(random, 0, map->height - 1)};
}

PathsMap paths_map_generate(int kind, int side, int query_count) {
    static const char *const names[] = {"rooms", "maze", "caves"};
    PathsMap map = {.width = side, .height = side, .open = EGGS_NEW(bool, side *side)};
    eggs_text_copy(map.name, sizeof map.name, names[kind]);
    EggsRandom random = eggs_random_seed(1, (uint64_t)kind);
    (kind == ROOMS ? carve_rooms : kind == MAZE ? carve_maze : carve_caves)(&map, &random);
    EggsNavGrid *grid = paths_map_grid(&map);
    while (map.queries.count < query_count) {
        PathsQuery query = {random_cell(&map, &random), .length = NAN};
        query.goal = random_cell(&map, &random);
        if (eggs_nav_connected(grid, 0, eggs_nav_cell_center(grid, query.start),
                               eggs_nav_cell_center(grid, query.goal))) {
            EGGS_ARRAY_PUSH(&map.queries, query);
        }
    }
    eggs_nav_grid_destroy(grid);
    return map;
}

void paths_map_free(PathsMap *map) {
    EGGS_ARRAY_FREE(&map->queries);
    eggs_free(map->open);
}

EggsNavGrid *paths_map_grid(const PathsMap *map) {
    EggsNavGridDesc desc = eggs_nav_grid_defaults();
    desc.bounds.max = eggs_vec2((float)map->width, (float)map->height);
    EggsNavGrid *grid = eggs_nav_grid_create(&desc, NULL);
    for (int y = 0; y < map->height; y++) {
        const bool *row = &map->open[y * map->width];
        for (int first = 0, x = 0; x <= map->width; x++) {
            if (x < map->width && !row[x]) {
                continue;
            }
            if (first < x) {
                EggsBox2 run = {{(float)first, (float)y}, {(float)x, (float)y + 1}};
                eggs_nav_fill(grid, run, EGGS_NAV_SOLID);
            }
            first = x + 1;
        }
    }
    return grid;
}
