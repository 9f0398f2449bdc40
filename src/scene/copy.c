/* Copying nodes, so that their references still mean what they did. */
#include "scene/scene.h"

#include "core/check.h"

typedef struct Copying {
    EGGS_ARRAY(const EggsNode *) originals; /* parents first */
    EGGS_ARRAY(EggsNode *) copies;
    EggsMap places; /* an original's index, to its place in both arrays */
    int current;
    EggsArena *arena;
} Copying;

/* They are listed first, since the copies may go among them. Nodes that a link brought in are left
 * out, for the copy of the link brings them in again. */
static void list_originals(Copying *copying, const EggsNode *top) {
    const EggsNode *node = top->parent ? top : eggs_node_walk(top, top);
    for (; node; node = eggs_node_walk(node, top)) {
        if (eggs_node_link(node) == eggs_node_link(top)) {
            eggs_map_set(&copying->places, &node->index, sizeof(int), copying->originals.count);
            EGGS_ARRAY_PUSH(&copying->originals, node);
        }
    }
}

static EggsNode *copy_of(const Copying *copying, const EggsNode *original) {
    int place = eggs_map_get(&copying->places, &original->index, sizeof(int));
    return place >= 0 && place < copying->copies.count ? copying->copies.items[place] : NULL;
}

static EggsNode *copy_one(const EggsNode *original, EggsNode *parent, EggsNode *before) {
    EggsNode *copy = eggs_node_clone(original, parent, before);
    eggs_record_assign_text(&copy->name, eggs_node_free_name(parent, original->name).text);
    if (original->id[0]) {
        EggsNodeName id = eggs_node_free_id(eggs_node_scope(copy), original->id);
        eggs_record_assign_text(&copy->id, id.text);
    }
    eggs_node_enrol(copy);
    if (strcmp(original->file, copy->file) != 0) {
        copy->line = 0;
        eggs_node_rebase(copy, original->file, copy->file);
    }
    return copy;
}

static void redirect(void *user, const EggsProperty *property, void *member) {
    (void)property;
    const Copying *copying = user;
    const char **reference = member;
    EggsReach meant = eggs_node_reach(copying->originals.items[copying->current], *reference);
    const EggsNode *target = **reference ? copy_of(copying, meant.node) : NULL;
    if (!target) {
        return;
    }
    EggsReach now = eggs_node_reach(copying->copies.items[copying->current], *reference);
    if (now.node != target || now.rest != meant.rest) {
        const char *start = target->id[0] ? target->id : eggs_node_path(target, copying->arena);
        const char *slash = *meant.rest ? "/" : "";
        eggs_record_assign_text(
            reference, eggs_arena_format(copying->arena, "%s%s%s", start, slash, meant.rest));
    }
}

static void copy_all(Copying *copying, EggsNode *parent, EggsNode *before) {
    for (int i = 0; i < copying->originals.count; i++) {
        const EggsNode *original = copying->originals.items[i];
        EggsNode *holder = copy_of(copying, original->parent);
        EGGS_ARRAY_PUSH(&copying->copies,
                        copy_one(original, holder ? holder : parent, holder ? NULL : before));
    }
    for (copying->current = 0; copying->current < copying->copies.count; copying->current++) {
        EggsNode *copy = copying->copies.items[copying->current];
        eggs_record_visit(copy->type->table, copy->data, EGGS_KIND_NODE, redirect, copying);
    }
}

EggsNode *eggs_node_copy(const EggsNode *node, EggsNode *parent, EggsNode *before,
                         EggsError *error) {
    EGGS_CHECK(node->scene->types == parent->scene->types, "the scenes have different registries");
    Copying copying = {.arena = eggs_arena_create()};
    list_originals(&copying, node);
    int levels = eggs_node_height(node) - (node->parent ? 0 : 1);
    EggsNode *result = NULL;
    if (eggs_node_check_room(parent, copying.originals.count, levels, error)) {
        copy_all(&copying, parent, before);
        result = node->parent ? copy_of(&copying, node) : parent;
    }
    EGGS_ARRAY_FREE(&copying.originals);
    EGGS_ARRAY_FREE(&copying.copies);
    eggs_map_free(&copying.places);
    eggs_arena_destroy(copying.arena);
    return result;
}
