/* The inside of a stage, shared by its files. */
#ifndef EGGS_STAGE_STAGE_H
#define EGGS_STAGE_STAGE_H

#include "core/map.h"
#include "core/slots.h"
#include "core/watch.h"
#include "eggs/geometry/octree.h"
#include "eggs/stage.h"

typedef struct EggsLive EggsLive;

/* Lists of awake actors, in the order in which they woke. */
typedef enum EggsRoster {
    EGGS_ROSTER_TICKING,
    EGGS_ROSTER_HASHED,
    EGGS_ROSTER_UNBOUNDED,
    EGGS_ROSTER_COUNT
} EggsRoster;

typedef struct EggsRosterLink {
    EggsLive *previous, *next;
    bool listed;
} EggsRosterLink;

/* What an EggsActor names. It stays at one address, and is used again with its slot. */
struct EggsLive {
    EggsActor handle;
    const EggsNode *node;
    const EggsNodeHooks *hooks; /* never NULL */
    void *own_data;             /* NULL until a property is written */
    void *state;
    size_t state_capacity;

    EggsLive *parent, *first_child, *last_child, *previous, *next;
    EggsTilesetInfo tileset; /* all zero outside a tile */
    int scene_file;          /* of a root that was placed by file; otherwise -1 */

    /* `matrix` and the bounds in the octree are baked: worked out only when something is written.
     */
    EggsTransform transform;
    EggsMat4 matrix;
    EggsMat4 tick_start, tick_end; /* while it is gliding */
    EggsBox3 bounds;
    EggsOctreeItem item;
    uint32_t drawn_in; /* the stage's `draws` when it was last drawn */
    EggsRosterLink links[EGGS_ROSTER_COUNT];

    int holds;     /* while above zero, destroying it waits */
    bool changing; /* its create, change, wake, sleep or destroy hook is running */
    bool created, dying, bounded, gliding;
    bool wants_sleep, wants_hiding; /* its own wishes */
    bool awake, hidden;             /* with its parents' */
};

typedef struct EggsStagedSystem {
    uint64_t id;
    EggsSystemDesc desc;
    int64_t period, elapsed; /* in fractions of a tick */
    bool paused, dropped;
} EggsStagedSystem;

typedef struct EggsSceneFile {
    EggsScene *scene;
    EggsWatch watch;
} EggsSceneFile;

struct EggsStage {
    EggsStageDesc desc;
    EggsCrowd *crowd;
    EggsEvents *events;
    int64_t ticks;
    bool closing;
    uint64_t history; /* a hash of every change to an actor */

    EGGS_ARRAY(EggsStagedSystem) systems; /* in order, but for those added during a tick */
    uint64_t last_system_id;
    int visiting_systems; /* while above zero, they keep their places */

    EggsSlots slots;
    EGGS_ARRAY(EggsLive *) lives;
    EGGS_ARRAY(EggsActor) pending; /* a stack of actors whose hooks are yet to be called */
    EGGS_ARRAY(EggsActor) doomed;  /* destroyed, but with a held actor at or under them */
    EGGS_ARRAY(EggsActor) gliders;
    EggsRosterLink rosters[EGGS_ROSTER_COUNT]; /* `next` is the first, and `previous` the last */

    EggsOctree *octree; /* the awake actors that draw and have bounds */
    EGGS_ARRAY(uint32_t) found;
    uint32_t draws;

    EGGS_ARRAY(EggsSceneFile) scene_files;
    EggsMap scene_file_by_reference;
    EggsError problem;

    EGGS_ARRAY(EggsAsset) shared_assets;
    EggsMap shared_asset_by_key;
};

/* actor.c */

/* NULL for a stale handle; the second also describes that. */
EggsLive *eggs_live_get(const EggsStage *stage, EggsActor actor);
EggsLive *eggs_live_require(const EggsStage *stage, EggsActor actor, EggsError *error);
const void *eggs_live_data(const EggsLive *live);
EggsHookCall eggs_live_call(EggsStage *stage, const EggsLive *live);

/* The next under `top`, parents first, or NULL. */
EggsLive *eggs_live_walk(const EggsLive *live, const EggsLive *top);

/* Pushes `top` and all under it on `pending`, and returns the count to put back afterwards. Hooks
 * may destroy actors, so whatever calls them goes by these handles and not by the tree. */
int eggs_live_gather(EggsStage *stage, const EggsLive *top);

enum { EGGS_CHANGE_DESTROYED = 1, EGGS_CHANGE_SLEPT, EGGS_CHANGE_WOKE };

/* Notes a change to an actor in the stage's history. */
void eggs_live_remember(EggsStage *stage, const EggsLive *live, uint64_t change);

/* life.c */

/* Makes an actor for one node, without calling any hook. */
EggsLive *eggs_live_add(EggsStage *stage, const EggsNode *node, EggsLive *parent);

/* Each runs the hooks of one actor, which must be held. Failures name the node in the error. */
bool eggs_live_create(EggsStage *stage, EggsLive *live, EggsError *error);
void eggs_live_uncreate(EggsStage *stage, EggsLive *live);

/* Wakes and puts to sleep `top` and all under it, as they and their parents wish. */
bool eggs_live_settle(EggsStage *stage, EggsLive *top, EggsError *error);
bool eggs_live_settle_one(EggsStage *stage, EggsLive *live, EggsError *error);
bool eggs_live_blame(const EggsLive *live, EggsError *error);
void eggs_live_drop_own_data(EggsLive *live);

/* death.c */

/* A hook may destroy any actor, its own included, so an actor is held while its hooks run. The
 * first is eggs_live_get with a hold. After the second, the actor may be gone. */
EggsLive *eggs_live_hold(EggsStage *stage, EggsActor actor);
void eggs_live_let_go(EggsStage *stage, EggsLive *live);

/* roster.c */

/* Pushes a roster on `pending`, as eggs_live_gather does. */
int eggs_roster_gather(EggsStage *stage, EggsRoster roster);

/* Puts the actor in the rosters and the octree that it now belongs in. */
void eggs_live_enlist(EggsStage *stage, EggsLive *live);

/* motion.c */

EggsMat4 eggs_live_find_matrix(const EggsLive *live);
bool eggs_transform_check(EggsTransform transform, EggsError *error);

/* Ends a tick for the actors that are gliding. */
void eggs_stage_finish_motion(EggsStage *stage);

/* properties.c */

/* Lets the hooks take in the new properties of a held actor. */
bool eggs_live_refresh(EggsStage *stage, EggsLive *live, EggsError *error);

/* restage.c */

/* As eggs_actor_restage, for a scene that has been tried out. `tileset` may be NULL. */
void eggs_live_restage(EggsStage *stage, EggsLive *root, const EggsScene *scene,
                       const EggsTilesetInfo *tileset);

/* scene_files.c */

/* The index of the scene, which is loaded the first time; -1 on failure. */
int eggs_stage_open_scene(EggsStage *stage, const char *reference, EggsError *error);
int eggs_stage_reload_scenes(EggsStage *stage);
void eggs_stage_close_scenes(EggsStage *stage);
void eggs_watch_add_scene(EggsWatch *watch, const EggsScene *scene);

/* Logs a broken edit, and keeps it for eggs_stage_problem. */
void eggs_stage_refuse_edit(EggsStage *stage, const EggsError *error);

/* system.c */

void eggs_stage_step_systems(EggsStage *stage);
void eggs_stage_draw_systems(EggsStage *stage, EggsDrawList *list, float alpha);
int eggs_stage_reload_systems(EggsStage *stage);
void eggs_stage_drop_systems(EggsStage *stage);

#endif
