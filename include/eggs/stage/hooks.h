/* What a node type does on a stage. Point EggsNodeType.hooks at a static EggsNodeHooks; any hook
 * may be NULL. Hooks may call the stage, to place, change and destroy other actors. */
#ifndef EGGS_STAGE_HOOKS_H
#define EGGS_STAGE_HOOKS_H

#include "eggs/effects/shapes.h"
#include "eggs/stage/actor.h"

EGGS_BEGIN_C

/* The actor that a hook is called for. Its pointers last for the call, but writing one of the
 * actor's properties outdates `data`. */
typedef struct EggsHookCall {
    EggsStage *stage;
    EggsActor actor;
    const EggsNode *node; /* asset references lie beside `node->file` */
    const void *data;     /* the actor's properties: use these, not the node's */
    void *state;
    EggsMat4 matrix;                /* to the world; while drawing, as it is drawn */
    const EggsTilesetInfo *tileset; /* NULL outside a tile */
} EggsHookCall;

/* Those that fail give only the cause: the stage adds the node's file and line. */
typedef struct EggsNodeHooks {
    size_t state_size; /* bytes that the stage keeps for each actor, zeroed before `create` */

    /* Looks for mistakes that the table cannot see. It needs no stage, and `eggs check` runs it. */
    bool (*check)(const void *data, EggsError *error);

    /* Load and free what the actor needs. `destroy` is not called if `create` failed. Scenes are
     * also created asleep to try them out, so leave what play can notice to `wake`. */
    bool (*create)(const EggsHookCall *call, EggsError *error);
    void (*destroy)(const EggsHookCall *call);

    /* Takes in new properties and returns true. If it returns false, or is NULL, the actor is
     * destroyed and created again instead. */
    bool (*change)(const EggsHookCall *call);

    /* Join and leave the world: add and remove bodies here. State survives sleep. */
    bool (*wake)(const EggsHookCall *call, EggsError *error);
    void (*sleep)(const EggsHookCall *call);

    /* Only while it is awake: after it or a parent has moved; each tick, after physics; and each
     * frame in which a view may see it. */
    bool (*move)(const EggsHookCall *call, EggsError *error);
    void (*tick)(const EggsHookCall *call);
    void (*draw)(const EggsHookCall *call, EggsDrawList *list, float alpha);

    /* For state that play reads. It is folded in while the actor is awake. */
    uint64_t (*hash)(const EggsHookCall *call, uint64_t hash);

    /* Draws, as lines in this style, what the actor is but does not show: a shape, an axis, a path.
     * What is slow or busy can wait until it is selected. */
    void (*outline)(const EggsHookCall *call, EggsDrawList *list, const EggsLineStyle *style,
                    bool selected);
} EggsNodeHooks;

/* A box, in the actor's own space, around all that it draws and lights. Without one it is drawn in
 * every frame, before those that have one. */
bool eggs_actor_set_bounds(EggsStage *stage, EggsActor actor, EggsBox3 bounds);

EGGS_END_C

#endif
