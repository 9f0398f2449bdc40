/* The inside of a stage's scripts, shared by the module's files.
 *
 * Lua code runs only on coroutines that eggs_script_resume starts. Only there can memory be refused
 * or an error be raised, so the engine's own use of the main thread needs no protection. */
#ifndef EGGS_SCRIPT_SCRIPTS_INSIDE_H
#define EGGS_SCRIPT_SCRIPTS_INSIDE_H

#include "core/map.h"
#include "core/path.h"
#include "core/watch.h"
#include "eggs/core/random.h"
#include "eggs/script.h"
#include "eggs/stage.h"

#include <lauxlib.h>
#include <lua.h>

#define EGGS_SCRIPT_MAX_FILE_BYTES (4 << 20)
#define EGGS_SCRIPT_MAX_STRING_BYTES (1 << 20)
#define EGGS_SCRIPT_MAX_TASKS 20000
#define EGGS_SCRIPT_MAX_MESSAGES 100000
#define EGGS_SCRIPT_MAX_OF_ACTOR 64

#define EGGS_SCRIPT_NO_FILE (-1)

typedef enum EggsScriptPhase {
    EGGS_PHASE_LOADING,
    EGGS_PHASE_PLAY,
    EGGS_PHASE_DRAW,
    EGGS_PHASE_BOT,
    EGGS_PHASE_COUNT
} EggsScriptPhase;

typedef struct EggsScriptFile {
    const char *path; /* absolute */
    const char *name; /* from the content folder */
    int table;        /* a reference to what it returned, or LUA_NOREF */
    bool loading;
    bool handlers_checked;
    int runaways[EGGS_PHASE_COUNT]; /* its scripts that have run out of instructions or time */
    EggsWatch watch;
} EggsScriptFile;

/* One file's handlers, running for one actor. */
typedef struct EggsScript {
    EggsActor actor; /* `self` */
    EggsActor owner; /* its ScriptNode, or else `actor`; it sleeps and ends with this */
    int file;
    bool started;                   /* `start` has returned, or is waiting */
    bool ticking;                   /* `tick` is waiting */
    bool stopped;                   /* by an error, until a file is reloaded */
    bool draw_stopped, bot_stopped; /* alone, since a replay may not run them */
    bool gone;
    int64_t spent, spent_in; /* instructions, and the `steps` of their tick */
    struct EggsScript *next_of_actor;
} EggsScript;

/* What a task waits for: the ticks to run out, unless they are 0, or the event, unless NULL. */
typedef struct EggsScriptWait {
    int ticks;
    const char *event; /* from eggs_scripts_listen, so it can be compared by address */
} EggsScriptWait;

typedef enum EggsTaskKind { EGGS_TASK_PLAIN, EGGS_TASK_START, EGGS_TASK_TICK } EggsTaskKind;

typedef struct EggsScriptTask {
    lua_State *thread; /* NULL once it has ended */
    int reference;
    EggsScript *script;
    EggsTaskKind kind;
    bool fresh; /* its function and arguments are on its stack, and it has not run yet */
    EggsScriptWait wait;
} EggsScriptTask;

/* An event, or a call of one actor's handlers, that is yet to be delivered. */
typedef struct EggsScriptMessage {
    const char *name;
    EggsActor to; /* zero for an event */
    int values;   /* a reference to a list */
    int count;
} EggsScriptMessage;

/* One of the engine's own libraries, whose `user` is `state_size` zeroed bytes. */
typedef struct EggsScriptPart {
    EggsScriptLibrary library;
    size_t state_size;
    void (*open)(EggsScriptCall *call);
    void (*close)(EggsScriptCall *call);
    void (*after_tick)(EggsScriptCall *call); /* when the scripts have run */
    void (*draw_world)(EggsScriptCall *call, EggsDrawList *list, float alpha);
    void (*after_draw)(EggsScriptCall *call);
    uint64_t (*hash)(EggsScriptCall *call, uint64_t hash);
} EggsScriptPart;

typedef struct EggsAddedLibrary {
    const EggsScriptLibrary *library;
    const EggsScriptPart *part; /* NULL for a game's own */
    void *user;
} EggsAddedLibrary;

struct EggsScripts {
    EggsScriptsDesc desc;
    EggsStage *stage; /* NULL for a state that only reads declarations */
    EggsLog *log;
    EggsArena *arena;
    const char *folder; /* the content's, absolute */
    lua_State *lua;
    int actors; /* a reference to the table of Actor objects, by index + 1 */
    EGGS_ARRAY(EggsAddedLibrary) libraries;

    EGGS_ARRAY(EggsScriptFile *) files;
    EggsMap file_by_reference;
    EGGS_ARRAY(EggsScript *) running;
    EGGS_ARRAY(EggsScript *) first_of_actor; /* by the actor's index */
    EGGS_ARRAY(EggsScriptTask) tasks;
    EggsScriptTask spare; /* a thread to use again */
    EGGS_ARRAY(EggsScriptMessage) messages;
    EGGS_ARRAY(const char *) names; /* of events and handlers */
    EggsMap name_places, subscribed;
    bool relaying; /* an event from a script is passing through the stage's events */

    EggsRandom random, looks_random;
    int error_count;
    EggsError last_error;

    /* About the code that is running now. */
    EggsScriptPhase phase;
    EggsScript *current;
    lua_State *task_thread;
    EggsScriptWait wish;
    const EggsDrawing *drawing;
    EggsInputFrame *bot_input;

    size_t memory_used;
    int64_t blocks_made;
    const void *newest_block;
    ptrdiff_t userdata_header; /* what Lua keeps before the bytes of a Vec or a handle */

    int64_t steps; /* the ticks so far, for the scripts' budgets */
    int64_t instructions_left;
    int64_t counts;      /* times that the count has run since the handler last waited */
    int64_t next_glance; /* at the clock, when no more instructions than this are left */
    double deadline;     /* 0 until the first glance */
    bool limited;        /* the allocator may refuse */
    bool doomed;         /* a budget has run out, so no error may be caught */
    bool exhausted;      /* it was that of memory */
    bool starved;        /* memory was refused, and again after the garbage was collected */
    size_t refused_size; /* of the last request, if that was refused */
    EggsError doom;
};

static inline EggsScripts *eggs_scripts_of(lua_State *lua) {
    return *(EggsScripts **)lua_getextraspace(lua);
}

/* scripts.c */

/* A state with every library and no stage. `stage` may be NULL. */
EggsScripts *eggs_scripts_open(EggsStage *stage, const char *folder, const EggsScriptsDesc *desc);
void eggs_scripts_close(EggsScripts *scripts);

void eggs_scripts_add_part(EggsScripts *scripts, const EggsScriptPart *part);
void *eggs_script_part_state(const EggsScripts *scripts, const EggsScriptPart *part);

/* Starts new scripts and tasks and delivers messages, until there are none or a limit is met. */
void eggs_scripts_settle(EggsScripts *scripts);

/* heap.c */

lua_State *eggs_script_open_heap(EggsScripts *scripts);

/* When a table, function, coroutine, Vec or handle was made, as a number that only grows; or 0 for
 * one of Lua's own functions, which was never made. Not for an Actor. */
int64_t eggs_script_serial(lua_State *lua, int place);

/* budget.c */

lua_State *eggs_script_new_state(EggsScripts *scripts);

/* Counts work that is done in C as this many instructions. It may raise an error. */
void eggs_script_charge(lua_State *lua, int64_t instructions);

/* For whatever catches an error with this status: raises it again if a budget has run out. */
void eggs_script_pass_doom(lua_State *lua, int status);

/* Runs a thread on what is left of the current script's budget for this tick, or outside play on a
 * fresh one. Returns LUA_OK, LUA_YIELD, or a failure that `error` describes. */
int eggs_script_resume(EggsScripts *scripts, lua_State *thread, int arguments, EggsError *error);

/* errors.c */

/* The innermost line of a script on this thread's stack, with the cause. */
void eggs_script_error_here(lua_State *thread, const char *cause, EggsError *error);

/* The error on top of a thread that has failed. */
void eggs_script_read_error(lua_State *thread, EggsError *error);
_Noreturn void eggs_script_raise(lua_State *lua, const EggsError *error);

/* Logs it, and shows it on the screen until the next reload. */
void eggs_scripts_report(EggsScripts *scripts, const EggsError *error);

/* hints.c */

/* Adds to one of Lua's own messages what the script may have meant. */
void eggs_script_add_hint(const EggsScripts *scripts, EggsError *error);

/* Warns, once, of each function of a loaded file that seems meant for a handler that it lacks. */
void eggs_script_check_handlers(const EggsScripts *scripts, EggsScriptFile *file);

/* files.c */

/* Whether a name that a script gives stays inside the content folder. */
bool eggs_script_check_file_name(const char *name, EggsError *error);

/* The index of a .lua file in the content folder, or EGGS_SCRIPT_NO_FILE. `named_by` may be NULL.
 */
int eggs_script_find_file(EggsScripts *scripts, const char *reference, const char *named_by,
                          EggsError *error);

/* Run the file unless that has been done: from the engine; and from Lua, which pushes its table. */
bool eggs_script_load_file(EggsScripts *scripts, int file, EggsError *error);
void eggs_script_require(lua_State *lua, int file);

/* Runs it whatever its state, and on success leaves its table on the main thread. */
bool eggs_script_run_file(EggsScripts *scripts, int file, EggsError *error);

/* Pushes the compiled file, or a message. */
int eggs_script_compile(lua_State *lua, const EggsScriptFile *file);

/* reload.c */

int eggs_scripts_reload(void *user);

/* running.c */

/* Follows the nodes that have scripts, those already awake included. */
void eggs_scripts_follow_nodes(EggsScripts *scripts);

EggsScript *eggs_scripts_first_of(const EggsScripts *scripts, EggsActor actor);
bool eggs_script_is_active(const EggsScripts *scripts, const EggsScript *script);

/* Look in the table on top, and in the tables that it inherits from by __index, running no code.
 * The first pushes what it finds for the key at a place. The second also pops the table. */
bool eggs_script_push_member(lua_State *lua, int key);
bool eggs_script_swap_for_member(lua_State *lua, const char *name);

/* Pushes the script's function of this name on the main thread, or returns false. */
bool eggs_script_push_handler(EggsScripts *scripts, const EggsScript *script, const char *name);
bool eggs_scripts_start_new(EggsScripts *scripts);
void eggs_scripts_sweep(EggsScripts *scripts);

/* The hooks of a node type that a Lua file declares. */
typedef struct EggsScriptTypeHooks {
    EggsNodeHooks hooks;
    const char *file;
} EggsScriptTypeHooks;

/* stopping.c */

void eggs_script_stop(EggsScripts *scripts, EggsScript *script, const EggsError *error);

/* tasks.c */

/* Pops a function and its arguments from the main thread, and runs it with `self` before them. */
void eggs_script_call(EggsScripts *scripts, EggsScript *script, int arguments, EggsTaskKind kind);

/* Resume a waiting task with values popped from the main thread; those whose time is up; and those
 * that have not run yet, if there are any. */
void eggs_scripts_wake_task(EggsScripts *scripts, int task, int values);
void eggs_scripts_tick_tasks(EggsScripts *scripts, int count);
bool eggs_scripts_run_fresh_tasks(EggsScripts *scripts);
void eggs_scripts_sweep_tasks(EggsScripts *scripts);

/* For a function's body: suspends the task, or raises an error where that cannot be. */
void eggs_script_check_can_wait(lua_State *lua);
bool eggs_script_wait(lua_State *lua, EggsScriptWait wait);

/* messages.c */

/* Makes the stage's events of this name reach scripts, and returns the name's lasting copy. */
const char *eggs_scripts_listen(EggsScripts *scripts, const char *event);
bool eggs_scripts_check_event_name(const EggsScripts *scripts, const char *name, EggsError *error);
void eggs_scripts_listen_for_table(lua_State *lua, int table);

/* Queues a message with the top `count` values of this thread, which it pops. */
void eggs_scripts_post(lua_State *lua, const char *name, EggsActor to, int count);
bool eggs_scripts_deliver(EggsScripts *scripts);

/* hash.c */

uint64_t eggs_scripts_hash(EggsScripts *scripts, uint64_t hash);

#endif
