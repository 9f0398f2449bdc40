/* C functions for scripts to call. One row declares a function, and from it come the checks of its
 * arguments, its line in the reference and its definition for the language server.
 *
 *     static bool hurt(EggsScriptCall *call, EggsError *error) {
 *         Hero *hero = call->user;
 *         hero->health -= call->arguments[0].number;
 *         call->results[0].boolean = hero->health <= 0;
 *         return true;
 *     }
 *
 *     static const EggsScriptFunction functions[] = {
 *         {"hero.hurt", "damage: number", "boolean", "Returns whether it was fatal.", hurt},
 *     };
 */
#ifndef EGGS_SCRIPT_FUNCTIONS_H
#define EGGS_SCRIPT_FUNCTIONS_H

#include "eggs/stage/actor.h"

EGGS_BEGIN_C

#define EGGS_SCRIPT_MAX_VALUES 8

typedef struct EggsScripts EggsScripts;

/* An argument or a result. Its declared type says which member counts. */
typedef struct EggsScriptValue {
    bool is_nil;       /* for a type that ends in '?'; the rest is then zero */
    bool boolean;      /* boolean */
    int integer;       /* integer; also the place of a word in a type such as low|medium|high */
    float number;      /* number, always finite */
    const char *text;  /* string; File, which cannot lead out of the content folder */
    EggsVec3 vector;   /* Vec, always finite */
    EggsQuat rotation; /* Rotation */
    EggsColor color;   /* Color */
    EggsActor actor;   /* Actor: as an argument it exists, and as a result zero is nil */
    uint64_t handle;   /* any other capitalised type, which "Type:method" rows give methods */
} EggsScriptValue;

/* It lasts for the call. Text among the results is copied as soon as the function returns. */
typedef struct EggsScriptCall {
    EggsScripts *scripts;
    EggsStage *stage;
    EggsActor self;      /* that of the script that calls */
    void *user;          /* as given to eggs_scripts_add */
    const void *options; /* a record of the function's `options` table */
    EggsScriptValue arguments[EGGS_SCRIPT_MAX_VALUES];
    EggsScriptValue results[EGGS_SCRIPT_MAX_VALUES];
} EggsScriptCall;

/* Returning false raises `error`, which is never NULL, in the script. Nothing jumps out of it. */
typedef bool EggsScriptBody(EggsScriptCall *call, EggsError *error);

/* When a function may be called, so that a script cannot break a replay by accident. */
typedef enum EggsScriptUse {
    EGGS_SCRIPT_CHANGES, /* it changes play, so not from `draw` or `bot` */
    EGGS_SCRIPT_READS,   /* from any handler */
    EGGS_SCRIPT_DRAWS,   /* only from `draw` */
    EGGS_SCRIPT_PRESSES, /* only from `bot` */
    EGGS_SCRIPT_PURE     /* even while a file loads; `stage` may be NULL */
} EggsScriptUse;

typedef struct EggsScriptFunction {
    /* "name", "group.name", or "Type:name" for a method, whose first argument is its object. */
    const char *name;
    const char *parameters; /* "cue: string, at: Vec?", or "" */
    const char *results;    /* "Actor?, number", or "" */
    const char *help;
    EggsScriptBody *body;
    EggsScriptUse use;

    /* If not NULL, a last, optional argument is a table of these properties, without lists or
     * records. Angles are in radians there. */
    const EggsTable *options;
} EggsScriptFunction;

/* Some functions that belong together. Make it static. */
typedef struct EggsScriptLibrary {
    const EggsScriptFunction *functions;
    int count;
    const char *title; /* its heading in the reference */
    const char *help;  /* may be NULL */

    /* Each tick, before any script runs: the place to tell scripts what has happened. `call` has no
     * arguments. May be NULL. */
    void (*tick)(EggsScriptCall *call);
} EggsScriptLibrary;

#define EGGS_SCRIPT_FUNCTIONS(functions) functions, EGGS_COUNT(functions)

/* Lets the scripts call these. A row that cannot be understood is a programmer's mistake. */
void eggs_scripts_add(EggsScripts *scripts, const EggsScriptLibrary *library, void *user);

/* What the scripts can call, in `arena`: as Markdown, and for the Lua language server. With NULL,
 * all that a game in Lua alone can. */
const char *eggs_scripts_reference(const EggsScripts *scripts, EggsArena *arena);
const char *eggs_scripts_definitions(const EggsScripts *scripts, EggsArena *arena);

EGGS_END_C

#endif
