/* An actor is a node on a stage. Placing a scene makes an actor for its root and for each node, and
 * they have their own properties and transforms: play never changes the scene.
 *
 * With a stale handle, a call that changes something fails, and one that reads gives zero, NULL or
 * the identity. Change actors in a tick and not while drawing, since each change is hashed. */
#ifndef EGGS_STAGE_ACTOR_H
#define EGGS_STAGE_ACTOR_H

#include "eggs/level/tileset.h"
#include "eggs/stage/world.h"

EGGS_BEGIN_C

/* Zero is none. */
typedef struct EggsActor {
    uint32_t index, generation;
} EggsActor;

static inline bool eggs_actor_equal(EggsActor a, EggsActor b) {
    return a.index == b.index && a.generation == b.generation;
}

typedef struct EggsPlaceDesc {
    uint32_t from_defaults;
    const char *file;       /* a scene in the content folder; the stage loads it once */
    const EggsScene *scene; /* or else an expanded scene, which must outlive its actors */
    EggsActor parent;       /* none */
    EggsTransform transform;
    bool awake; /* true */
    /* Copied. With NULL, a tile's own tileset is looked for above its file. */
    const EggsTilesetInfo *tileset;
} EggsPlaceDesc;

EggsPlaceDesc eggs_place_defaults(void);

/* Returns the root's actor. If a node cannot be staged, the error names its file and line, and
 * nothing is left behind. */
EggsActor eggs_stage_place(EggsStage *stage, const EggsPlaceDesc *desc, EggsError *error);

/* Brings a placed scene up to date with a new version of it. Nodes are matched by name and type:
 * they keep their handles, and what play wrote unless the new version changes it too. If the new
 * version cannot be staged, nothing changes. On success the old scene may be destroyed. */
bool eggs_actor_restage(EggsStage *stage, EggsActor root, const EggsScene *scene, EggsError *error);

/* Destroys the actor and all under it. If a hook of one of them is running, they go as it returns,
 * so a hook may destroy its own actor and still use its state. */
bool eggs_actor_destroy(EggsStage *stage, EggsActor actor);
bool eggs_actor_exists(const EggsStage *stage, EggsActor actor);

/* The node that it came from, for its name, tags and type. It lasts until the scene is reloaded. */
const EggsNode *eggs_actor_node(const EggsStage *stage, EggsActor actor);
EggsActor eggs_actor_parent(const EggsStage *stage, EggsActor actor);

/* The actor at a path of names under `from`, such as "turbine/lamp". */
EggsActor eggs_actor_find(const EggsStage *stage, EggsActor from, const char *path);

/* The actor that a reference to a node, held by `from`, names in the same placed scene; or zero. */
EggsActor eggs_actor_resolve(const EggsStage *stage, EggsActor from, const char *reference);

/* The next actor under `top`, parents first; the next with a tag; the next of a type:
 *
 *     for (EggsActor actor = top; eggs_actor_next_tagged(stage, top, "door", &actor);)
 */
bool eggs_actor_next(const EggsStage *stage, EggsActor top, EggsActor *actor);
bool eggs_actor_next_tagged(const EggsStage *stage, EggsActor top, const char *tag,
                            EggsActor *actor);
bool eggs_actor_next_of_type(const EggsStage *stage, EggsActor top, const char *type,
                             EggsActor *actor);

/* Its properties, as its type's struct, until it is next changed; and its hooks' state. */
const void *eggs_actor_data(const EggsStage *stage, EggsActor actor);
void *eggs_actor_state(const EggsStage *stage, EggsActor actor);

/* As in eggs/schema/record.h, for its type's properties and Position, Rotation and Scale. Name, Id
 * and Tags can only be read. A value that the type cannot stage is refused, and the old one stays.
 */
bool eggs_actor_get(const EggsStage *stage, EggsActor actor, const char *name, EggsValue *value,
                    EggsError *error);
bool eggs_actor_set(EggsStage *stage, EggsActor actor, const char *name, EggsValue value,
                    EggsError *error);
const char *eggs_actor_get_text(const EggsStage *stage, EggsActor actor, const char *name,
                                EggsArena *arena, EggsError *error);
bool eggs_actor_set_text(EggsStage *stage, EggsActor actor, const char *name, const char *text,
                         EggsError *error);

/* In its parent's space. Drawing glides from one tick's place to the next, unless the actor is told
 * to jump. NaN, and a place where its physics cannot be, are refused. */
EggsTransform eggs_actor_transform(const EggsStage *stage, EggsActor actor);
bool eggs_actor_set_transform(EggsStage *stage, EggsActor actor, EggsTransform transform,
                              EggsError *error);
bool eggs_actor_jump(EggsStage *stage, EggsActor actor);

/* In the world; and as drawn at the fraction `alpha` of the last tick. */
EggsMat4 eggs_actor_matrix(const EggsStage *stage, EggsActor actor);
EggsMat4 eggs_actor_drawn_matrix(const EggsStage *stage, EggsActor actor, float alpha);
EggsVec3 eggs_actor_position(const EggsStage *stage, EggsActor actor);
bool eggs_actor_set_position(EggsStage *stage, EggsActor actor, EggsVec3 position,
                             EggsError *error);

/* An actor that sleeps, or is under one that does, keeps its state, but is not drawn, does not
 * tick and has no physics. One that cannot wake stays asleep, and the first such is described. */
bool eggs_actor_set_awake(EggsStage *stage, EggsActor actor, bool awake, EggsError *error);
bool eggs_actor_awake(const EggsStage *stage, EggsActor actor);

/* A hidden actor, and all under it, are only not drawn. */
bool eggs_actor_set_hidden(EggsStage *stage, EggsActor actor, bool hidden);
bool eggs_actor_hidden(const EggsStage *stage, EggsActor actor);

EGGS_END_C

#endif
