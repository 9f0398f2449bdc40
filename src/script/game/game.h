/* A game in Lua alone, and the declarations that Lua files make. */
#ifndef EGGS_SCRIPT_GAME_GAME_H
#define EGGS_SCRIPT_GAME_GAME_H

#include "eggs/app/stored.h"
#include "eggs/schema/project.h"
#include "script/binding.h"
#include "script/game/run.h"

/* plain.c: a table of plain values outside any Lua state, for saves and for passing to a screen. */

enum {
    EGGS_PLAIN_TEXT,
    EGGS_PLAIN_INTEGER,
    EGGS_PLAIN_NUMBER,
    EGGS_PLAIN_BOOLEAN,
    EGGS_PLAIN_VEC,
    EGGS_PLAIN_TABLE
};

typedef struct EggsPlainEntry {
    int depth;        /* it belongs to the nearest table before it that is one less deep */
    const char *name; /* or, if that is empty, `index` is its key */
    int index;
    int kind;
    const char *value;
} EggsPlainEntry;

typedef struct EggsPlain {
    EGGS_LIST(EggsPlainEntry) entries;
} EggsPlain;

extern const EggsTable eggs_plain_table;

/* Replaces the record's contents with the table at this place. It raises its errors. */
void eggs_plain_read(lua_State *lua, int place, EggsPlain *plain);
void eggs_plain_push(lua_State *lua, const EggsPlain *plain);

/* declare.c: each reads a member of the table on top of the main thread, into `arena`. */

const char *eggs_declared_text(lua_State *lua, const char *key, EggsArena *arena);
const EggsTable *eggs_declared_table(lua_State *lua, const char *key, EggsArena *arena,
                                     EggsError *error);

/* Pushes a member that must be a list, or nil; and refuses any member but `keys`, which are "a|b".
 */
bool eggs_declared_list(lua_State *lua, const char *key, size_t *count, EggsError *error);
bool eggs_declared_only(lua_State *lua, const char *what, const char *keys, EggsError *error);

/* Runs a file and pushes its table. */
bool eggs_scripts_push_file(EggsScripts *scripts, const char *file, EggsError *error);

/* The node type of one file, and those of the files that a main script lists. */
bool eggs_scripts_add_type(EggsScripts *scripts, EggsNodeTypes *types, const char *file,
                           EggsError *error);
bool eggs_scripts_add_listed_types(EggsScripts *scripts, EggsNodeTypes *types, const char *main,
                                   EggsError *error);

/* screens.c */

typedef struct EggsLuaGame {
    const char *script, *sounds;
    EggsScripts *declarations;
    const EggsTable *flags_table, *settings_table;
    void *flags, *settings;

    EggsPath next_script; /* the screen to open when this tick ends, or empty */
    EggsPlain next_data;
    EggsPlain report;
    int error_count; /* of the screens that have closed */
} EggsLuaGame;

/* Adds the libraries that a game in Lua has beyond those of all scripts. */
void eggs_lua_game_add_libraries(EggsScripts *scripts, EggsLuaGame *game);
bool eggs_lua_game_start(EggsApp *app, EggsError *error);
void eggs_lua_game_report(EggsApp *app);

#endif
