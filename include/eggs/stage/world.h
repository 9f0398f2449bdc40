/* A stage is one world: the scenes placed in it, a crowd, and the systems that run each tick. It
 * needs no GPU, and two stages share nothing but their content. One thread at a time.
 *
 * A game usually gets one from eggs_screen_stage, and the app then ticks, draws and hashes it. */
#ifndef EGGS_STAGE_WORLD_H
#define EGGS_STAGE_WORLD_H

#include "eggs/core/events.h"
#include "eggs/core/profiler.h"
#include "eggs/crowd/world.h"
#include "eggs/render/draw_list.h"
#include "eggs/scene/types.h"

EGGS_BEGIN_C

typedef struct EggsStage EggsStage;

/* All that it names must outlive the stage. */
typedef struct EggsStageDesc {
    uint32_t from_defaults;
    EggsContent *content;
    const EggsNodeTypes *types;
    EggsLog *log;
    EggsProfiler *profiler; /* may be NULL */
    EggsCrowdDesc crowd;
    bool lenient; /* a node that cannot be staged is logged and does nothing, as an editor wants */
} EggsStageDesc;

EggsStageDesc eggs_stage_defaults(void);

EggsStage *eggs_stage_create(const EggsStageDesc *desc);

/* Destroys every actor, and then the systems, the last in order first. NULL is allowed. */
void eggs_stage_destroy(EggsStage *stage);

/* What it was made with, and what it owns. All last as long as the stage. */
const EggsStageDesc *eggs_stage_describe(const EggsStage *stage);
EggsCrowd *eggs_stage_crowd(const EggsStage *stage);
EggsEvents *eggs_stage_events(const EggsStage *stage);

/* Runs the systems for one tick of EGGS_TICK_SECONDS. */
void eggs_stage_tick(EggsStage *stage);
int64_t eggs_stage_ticks(const EggsStage *stage);

/* Adds to the list what its views can see, as it was the fraction `alpha` of the way through the
 * last tick; with no view, everything. `screen` is the picture's size in pixels. */
void eggs_stage_draw(EggsStage *stage, EggsDrawList *list, EggsVec2 screen, float alpha);

/* Folds in the crowd, the systems, and every change ever made to an actor. */
uint64_t eggs_stage_hash(const EggsStage *stage, uint64_t hash);

/* Applies edits of the files of placed scenes and tiles, and returns how many scenes changed. It
 * looks at the disk, so call it a few times a second. A broken edit is logged and changes nothing;
 * eggs_stage_problem then gives it, and otherwise NULL. */
int eggs_stage_reload(EggsStage *stage);
const EggsError *eggs_stage_problem(const EggsStage *stage);

EGGS_END_C

#endif
