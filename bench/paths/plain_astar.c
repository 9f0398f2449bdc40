#include "plain_astar.h"

#include <stdlib.h>

/* Whole numbers make equal paths tie exactly, so that ties can go to the node nearer the goal. */
enum { STRAIGHT = 2378, DIAGONAL = 3363, DIRECTIONS = 8 };

static const int step_x[DIRECTIONS] = {1, -1, 0, 0, 1, 1, -1, -1};
static const int step_y[DIRECTIONS] = {0, 0, 1, -1, 1, -1, 1, -1};

typedef struct Node {
    int64_t cost;
    int parent;
    uint32_t stamp; /* the query's while the node is open, and one more once it is closed */
} Node;

typedef struct Entry {
    uint64_t rank; /* the estimated total above the estimated rest, in cells */
    int node;
} Entry;

struct PlainAstar {
    int width, height, stride;
    bool *open; /* with a blocked border */
    Node *nodes;
    EGGS_ARRAY(Entry) heap;
    uint32_t stamp;
};

PlainAstar *plain_astar_create(const PathsMap *map) {
    PlainAstar *astar = EGGS_NEW(PlainAstar, 1);
    *astar = (PlainAstar){map->width, map->height, map->width + 2};
    astar->open = EGGS_NEW(bool, astar->stride *(map->height + 2));
    astar->nodes = EGGS_NEW(Node, astar->stride * (map->height + 2));
    EGGS_ARRAY_RESERVE(&astar->heap, map->width * map->height);
    for (int y = 0; y < map->height; y++) {
        memcpy(&astar->open[(y + 1) * astar->stride + 1], &map->open[y * map->width],
               (size_t)map->width);
    }
    return astar;
}

void plain_astar_destroy(PlainAstar *astar) {
    EGGS_ARRAY_FREE(&astar->heap);
    eggs_free(astar->nodes);
    eggs_free(astar->open);
    eggs_free(astar);
}

static void push(PlainAstar *astar, Entry entry) {
    EGGS_ARRAY_RESERVE(&astar->heap, astar->heap.count + 1);
    Entry *heap = astar->heap.items;
    int at = astar->heap.count++;
    for (; at > 0 && heap[(at - 1) / 2].rank > entry.rank; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
}

static int pop(PlainAstar *astar) {
    Entry *heap = astar->heap.items;
    int best = heap[0].node;
    int count = --astar->heap.count;
    Entry last = heap[count];
    int at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
        child += heap[child + 1].rank < heap[child].rank;
        if (last.rank <= heap[child].rank) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return best;
}

static uint64_t rank_of(int64_t cost, int across, int down) {
    int longer = abs(across) > abs(down) ? abs(across) : abs(down);
    int shorter = abs(across) + abs(down) - longer;
    int rest = longer * STRAIGHT + shorter * (DIAGONAL - STRAIGHT);
    return (uint64_t)(cost + rest) << 16 | (uint64_t)longer;
}

static void expand(PlainAstar *astar, int node, EggsNavCell goal) {
    const bool *open = &astar->open[node];
    int across = node % astar->stride - 1 - goal.x;
    int down = node / astar->stride - 1 - goal.y;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int x = step_x[direction];
        int y = step_y[direction] * astar->stride;
        if (!open[x + y] || !open[x] || !open[y]) {
            continue;
        }
        Node *next = &astar->nodes[node + x + y];
        int64_t cost = astar->nodes[node].cost + (x && y ? DIAGONAL : STRAIGHT);
        if (next->stamp < astar->stamp || cost < next->cost) {
            *next = (Node){cost, node, astar->stamp};
            push(astar, (Entry){rank_of(cost, across + x, down + step_y[direction]), node + x + y});
        }
    }
}

static double trace(const PlainAstar *astar, int node) {
    double length = 0;
    for (; astar->nodes[node].parent != node; node = astar->nodes[node].parent) {
        int step = abs(astar->nodes[node].parent - node);
        length += step == 1 || step == astar->stride ? 1 : M_SQRT2;
    }
    return length;
}

/* The border's first cell stands for all that are off the map. */
static int node_at(const PlainAstar *astar, EggsNavCell cell) {
    bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < astar->width && cell.y < astar->height;
    return inside ? (cell.y + 1) * astar->stride + cell.x + 1 : 0;
}

double plain_astar_length(PlainAstar *astar, EggsNavCell start, EggsNavCell goal) {
    int first = node_at(astar, start);
    int last = node_at(astar, goal);
    if (!astar->open[first] || !astar->open[last]) {
        return -1;
    }
    astar->stamp += 2;
    astar->heap.count = 0;
    astar->nodes[first] = (Node){0, first, astar->stamp};
    push(astar, (Entry){0, first});
    while (astar->heap.count > 0) {
        int node = pop(astar);
        if (node == last) {
            return trace(astar, node);
        }
        if (astar->nodes[node].stamp == astar->stamp) {
            astar->nodes[node].stamp++;
            expand(astar, node, goal);
        }
    }
    return -1;
}
