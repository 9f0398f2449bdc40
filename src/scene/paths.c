/* Paths and references between nodes. */
#include "scene/scene.h"

#include "core/text.h"

/* Looking for a near name among more nodes than this would make checking quadratic. */
enum { MOST_NEAR_CANDIDATES = 1000 };

static bool is_step(const char *path, size_t length, const char *step) {
    return length == strlen(step) && memcmp(path, step, length) == 0;
}

static EggsReach follow(const EggsNode *from, const char *path) {
    EggsReach reach = {(EggsNode *)from, path + strspn(path, "/")};
    while (*reach.rest) {
        size_t length = strcspn(reach.rest, "/");
        EggsNode *next = eggs_node_child(reach.node, reach.rest, length);
        if (!next && eggs_node_is_link(reach.node)) {
            next = eggs_node_with_id(reach.node, reach.rest, length);
        }
        if (is_step(reach.rest, length, ".") || is_step(reach.rest, length, "..")) {
            next = length == 1 ? reach.node : reach.node->parent;
        }
        if (!next) {
            break;
        }
        reach.node = next;
        reach.rest += length + strspn(reach.rest + length, "/");
    }
    return reach;
}

EggsNode *eggs_node_find(const EggsNode *from, const char *path) {
    EggsReach reach = follow(from, path);
    return *reach.rest ? NULL : reach.node;
}

static EggsReach farther(EggsReach first, EggsReach second) {
    return second.rest > first.rest ? second : first;
}

EggsReach eggs_node_reach_in(const EggsNode *scope, const char *reference) {
    size_t length = strcspn(reference, "/");
    EggsNode *by_id = eggs_node_with_id(scope, reference, length);
    EggsReach by_path = follow(scope, reference);
    return by_id ? farther(follow(by_id, reference + length), by_path) : by_path;
}

EggsReach eggs_node_reach(const EggsNode *from, const char *reference) {
    size_t length = strcspn(reference, "/");
    if (is_step(reference, length, ".") || is_step(reference, length, "..")) {
        return follow(from, reference);
    }
    const EggsNode *scope = eggs_node_scope(from);
    EggsReach reach = eggs_node_reach_in(scope, reference);
    while (*reach.rest && scope->parent) {
        scope = eggs_node_scope(scope);
        reach = farther(reach, eggs_node_reach_in(scope, reference));
    }
    return reach;
}

EggsNode *eggs_node_resolve(const EggsNode *from, const char *reference) {
    EggsReach reach = eggs_node_reach(from, reference);
    return *reference && !*reach.rest ? reach.node : NULL;
}

const char *eggs_reach_near_name(EggsReach reach) {
    EggsNodeName step;
    eggs_text_copy(step.text, sizeof step.text, reach.rest);
    step.text[strcspn(step.text, "/")] = 0;
    EggsNearName near = {.wanted = step.text};
    const EggsNode *node = reach.node;
    for (int i = 0; i < MOST_NEAR_CANDIDATES && (node = eggs_node_walk(node, reach.node)); i++) {
        if (node->parent == reach.node) {
            eggs_near_name_offer(&near, node->name);
        }
        if (node->id[0] && eggs_node_scope(node) == reach.node) {
            eggs_near_name_offer(&near, node->id);
        }
    }
    return near.best;
}

const char *eggs_node_path(const EggsNode *node, EggsArena *arena) {
    size_t size = 0;
    for (const EggsNode *step = node; step->parent; step = step->parent) {
        size += strlen(step->name) + 1;
    }
    char *path = EGGS_ARENA_NEW(arena, char, size + 1);
    for (const EggsNode *step = node; step->parent; step = step->parent) {
        path[--size] = step == node ? '\0' : '/';
        size -= strlen(step->name);
        memcpy(path + size, step->name, strlen(step->name));
    }
    return path;
}
