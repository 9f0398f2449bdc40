/* A node's loose box is twice as wide as its cube, so an item sinks to a node of about its own size
 * wherever it lies. The root is large enough for any scene, and keeps whatever lies beyond it. */
#include "eggs/geometry/octree.h"

#include "core/slots.h"
#include "eggs/geometry/box.h"

#define ROOT_HALF_METRES 1048576.0f

enum {
    MAX_DEPTH = 23,
    SPLIT_ABOVE_ITEMS = 16,
    ROOT = 0, /* never a child, so it also stands for "no child" */
    NO_ITEM = -1
};

typedef struct Item {
    EggsBox3 box;
    uint32_t value;
    int node;
    int previous, next;
} Item;

typedef struct Node {
    EggsVec3 center;
    float half;
    int parent, depth;
    int children[8];
    int first_item;
    int total; /* items here and below */
    bool split;
} Node;

struct EggsOctree {
    EGGS_ARRAY(Node) nodes;
    EGGS_ARRAY(int) unused_nodes;
    EGGS_ARRAY(Item) items;
    EggsSlots slots;
};

static EggsBox3 loose_box(EggsVec3 center, float half) {
    EggsVec3 reach = {2 * half, 2 * half, 2 * half};
    return (EggsBox3){eggs_vec3_sub(center, reach), eggs_vec3_add(center, reach)};
}

static bool holds(EggsBox3 outer, EggsBox3 inner) {
    return eggs_box3_contains(outer, inner.min) && eggs_box3_contains(outer, inner.max);
}

EggsOctree *eggs_octree_create(void) {
    EggsOctree *tree = EGGS_NEW(EggsOctree, 1);
    EGGS_ARRAY_PUSH(&tree->nodes, (Node){.half = ROOT_HALF_METRES, .first_item = NO_ITEM});
    return tree;
}

void eggs_octree_destroy(EggsOctree *tree) {
    if (tree) {
        EGGS_ARRAY_FREE(&tree->nodes);
        EGGS_ARRAY_FREE(&tree->unused_nodes);
        EGGS_ARRAY_FREE(&tree->items);
        eggs_slots_free(&tree->slots);
        eggs_free(tree);
    }
}

static int add_node(EggsOctree *tree, Node node) {
    if (tree->unused_nodes.count == 0) {
        EGGS_ARRAY_PUSH(&tree->nodes, node);
        return tree->nodes.count - 1;
    }
    int index = tree->unused_nodes.items[--tree->unused_nodes.count];
    tree->nodes.items[index] = node;
    return index;
}

/* The child of `parent` that takes this box, made if need be, or ROOT if it fits none. */
static int child_for(EggsOctree *tree, int parent, EggsBox3 box) {
    Node node = tree->nodes.items[parent];
    EggsVec3 middle = eggs_box3_center(box);
    int octant = (middle.x >= node.center.x) + 2 * (middle.y >= node.center.y) +
                 4 * (middle.z >= node.center.z);
    float half = node.half / 2;
    EggsVec3 center = eggs_box3_corner(loose_box(node.center, half / 2), octant);
    if (!holds(loose_box(center, half), box)) {
        return ROOT;
    }
    if (node.children[octant] == ROOT) {
        int child = add_node(tree, (Node){center, half, parent, node.depth + 1, {0}, NO_ITEM});
        tree->nodes.items[parent].children[octant] = child;
    }
    return tree->nodes.items[parent].children[octant];
}

static void link_item(EggsOctree *tree, int index, int node) {
    Item *item = &tree->items.items[index];
    item->node = node;
    item->previous = NO_ITEM;
    item->next = tree->nodes.items[node].first_item;
    if (item->next != NO_ITEM) {
        tree->items.items[item->next].previous = index;
    }
    tree->nodes.items[node].first_item = index;
}

static void unlink_item(EggsOctree *tree, int index) {
    const Item *item = &tree->items.items[index];
    if (item->next != NO_ITEM) {
        tree->items.items[item->next].previous = item->previous;
    }
    if (item->previous != NO_ITEM) {
        tree->items.items[item->previous].next = item->next;
    } else {
        tree->nodes.items[item->node].first_item = item->next;
    }
}

static void split(EggsOctree *tree, int node) {
    tree->nodes.items[node].split = true;
    for (int index = tree->nodes.items[node].first_item; index != NO_ITEM;) {
        int next = tree->items.items[index].next;
        int child = child_for(tree, node, tree->items.items[index].box);
        if (child != ROOT) {
            unlink_item(tree, index);
            link_item(tree, index, child);
            tree->nodes.items[child].total++;
        }
        index = next;
    }
}

static void insert(EggsOctree *tree, int index) {
    int at = ROOT;
    for (;;) {
        Node *node = &tree->nodes.items[at];
        node->total++;
        if (!node->split && node->total > SPLIT_ABOVE_ITEMS && node->depth < MAX_DEPTH) {
            split(tree, at);
        }
        bool can_sink = tree->nodes.items[at].split;
        int child = can_sink ? child_for(tree, at, tree->items.items[index].box) : ROOT;
        if (child == ROOT) {
            link_item(tree, index, at);
            return;
        }
        at = child;
    }
}

/* Takes the item out, with the nodes that it leaves empty. */
static void withdraw(EggsOctree *tree, int index) {
    unlink_item(tree, index);
    for (int at = tree->items.items[index].node; at != ROOT; at = tree->nodes.items[at].parent) {
        Node *node = &tree->nodes.items[at];
        if (--node->total > 0) {
            continue;
        }
        int *siblings = tree->nodes.items[node->parent].children;
        for (int i = 0; i < EGGS_COUNT(node->children); i++) {
            siblings[i] = siblings[i] == at ? ROOT : siblings[i];
        }
        EGGS_ARRAY_PUSH(&tree->unused_nodes, at);
    }
    tree->nodes.items[ROOT].total--;
}

EggsOctreeItem eggs_octree_add(EggsOctree *tree, EggsBox3 box, uint32_t value) {
    EggsOctreeItem item;
    item.index = eggs_slots_take(&tree->slots, &item.generation);
    if ((int)item.index == tree->items.count) {
        EGGS_ARRAY_PUSH(&tree->items, (Item){0});
    }
    tree->items.items[item.index] = (Item){box, value};
    insert(tree, (int)item.index);
    return item;
}

bool eggs_octree_move(EggsOctree *tree, EggsOctreeItem item, EggsBox3 box) {
    if (!eggs_slots_live(&tree->slots, item.index, item.generation)) {
        return false;
    }
    Item *moved = &tree->items.items[item.index];
    const Node *node = &tree->nodes.items[moved->node];
    moved->box = box;
    if (node->split || !holds(loose_box(node->center, node->half), box)) {
        withdraw(tree, (int)item.index);
        insert(tree, (int)item.index);
    }
    return true;
}

bool eggs_octree_remove(EggsOctree *tree, EggsOctreeItem item) {
    if (!eggs_slots_live(&tree->slots, item.index, item.generation)) {
        return false;
    }
    withdraw(tree, (int)item.index);
    eggs_slots_release(&tree->slots, item.index);
    return true;
}

int eggs_octree_count(const EggsOctree *tree) {
    return tree->nodes.items[ROOT].total;
}

typedef bool BoxTest(const void *shape, EggsBox3 box);

static int query(const EggsOctree *tree, BoxTest *touches, const void *shape, uint32_t *values,
                 int capacity) {
    int stack[8 * (MAX_DEPTH + 1)] = {ROOT};
    int stacked = 1;
    int found = 0;
    while (stacked > 0) {
        const Node *node = &tree->nodes.items[stack[--stacked]];
        for (int i = node->first_item; i != NO_ITEM; i = tree->items.items[i].next) {
            if (touches(shape, tree->items.items[i].box) && found++ < capacity) {
                values[found - 1] = tree->items.items[i].value;
            }
        }
        for (int i = 0; node->split && i < EGGS_COUNT(node->children); i++) {
            const Node *child = &tree->nodes.items[node->children[i]];
            if (node->children[i] != ROOT &&
                touches(shape, loose_box(child->center, child->half))) {
                stack[stacked++] = node->children[i];
            }
        }
    }
    return found;
}

static bool touches_frustum(const void *frustum, EggsBox3 box) {
    return eggs_frustum_touches_box(frustum, box);
}

static bool touches_box(const void *other, EggsBox3 box) {
    return eggs_box3_overlaps(*(const EggsBox3 *)other, box);
}

static bool touches_ray(const void *ray, EggsBox3 box) {
    return eggs_ray_hits_box(*(const EggsRay *)ray, box, NULL);
}

int eggs_octree_in_frustum(const EggsOctree *tree, const EggsFrustum *frustum, uint32_t *values,
                           int capacity) {
    return query(tree, touches_frustum, frustum, values, capacity);
}

int eggs_octree_in_box(const EggsOctree *tree, EggsBox3 box, uint32_t *values, int capacity) {
    return query(tree, touches_box, &box, values, capacity);
}

int eggs_octree_on_ray(const EggsOctree *tree, EggsRay ray, uint32_t *values, int capacity) {
    return query(tree, touches_ray, &ray, values, capacity);
}
