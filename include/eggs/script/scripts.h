/* The scripts of one stage, which share one Lua state. A C game adds them to a screen with:
 *
 *     EggsScriptsDesc desc = eggs_scripts_defaults();
 *     desc.app = app;
 *     EggsScripts *scripts = eggs_scripts_create(eggs_screen_stage(screen), &desc, error);
 *     eggs_scripts_add(scripts, &my_library, my_state);
 *
 * Each ScriptNode on the stage then runs, and the stage ticks, hashes and reloads them. Scripts
 * run only inside the calls that say so, never inside one another. One thread at a time. */
#ifndef EGGS_SCRIPT_SCRIPTS_H
#define EGGS_SCRIPT_SCRIPTS_H

#include "eggs/app/game.h"
#include "eggs/script/functions.h"

EGGS_BEGIN_C

typedef struct EggsScriptsDesc {
    uint32_t from_defaults;
    EggsApp *app;         /* for input, sound, menus and saves; with NULL those calls fail */
    uint64_t seed;        /* of math.random, mixed with the app's seed and tick; 0 */
    size_t memory_bytes;  /* for all the scripts together; 64 MiB */
    int64_t instructions; /* for one script of one actor in one tick; 20 million */
    double seconds;       /* of the processor, for one handler until it waits; 10 */
} EggsScriptsDesc;

EggsScriptsDesc eggs_scripts_defaults(void);

/* The result is the stage's system "scripts", which runs them before physics, and lasts as long as
 * the stage. Fails if the stage has one already, or has no content folder. */
EggsScripts *eggs_scripts_create(EggsStage *stage, const EggsScriptsDesc *desc, EggsError *error);

/* Lets the scripts call `rigid.*`, and gives the stage its rigid world, which links ODE. */
void eggs_scripts_add_rigid(EggsScripts *scripts);

/* Gives an actor a script from the content folder, as a ScriptNode under it would. It runs the
 * file if that is new, and fails if the file does; `start` is called in the next tick. */
bool eggs_scripts_attach(EggsScripts *scripts, EggsActor actor, const char *file, EggsError *error);

/* These two copy their values, whose types are listed as in "Actor, number", and scripts hear of
 * them when they next run. The first is an event, for each script's `on` table and task.wait_for;
 * one without values can just as well go through eggs_stage_events, where events.send also arrives.
 * The second calls a handler, such as "enter", of the scripts of one actor, unless that actor or
 * one among the values is gone by then. */
void eggs_scripts_send(EggsScripts *scripts, const char *event, const char *types,
                       const EggsScriptValue *values);
void eggs_scripts_tell(EggsScripts *scripts, EggsActor actor, const char *handler,
                       const char *types, const EggsScriptValue *values);

/* From a screen's `draw` and `bot`: run the scripts' handlers of those names. */
void eggs_scripts_draw(EggsScripts *scripts, const EggsDrawing *drawing);
void eggs_scripts_bot(EggsScripts *scripts, EggsInputFrame *input);

/* How many times a script has been stopped by an error. Each is in the stage's log. */
int eggs_scripts_error_count(const EggsScripts *scripts);

/* Adds the node type that a Lua file in this content folder declares. */
bool eggs_script_add_type(EggsNodeTypes *types, const char *content_folder, const char *file,
                          EggsError *error);

/* The main function of a game in Lua alone: eggs_app_main for a project with a Script. `name` is
 * the program's, and its project is found as EggsAppDesc's is. */
int eggs_script_main(const char *name, int argc, char **argv);

EGGS_END_C

#endif
