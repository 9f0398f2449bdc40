/* Declared functions as Lua's, and what the engine's own libraries use to write them. */
#ifndef EGGS_SCRIPT_BINDING_H
#define EGGS_SCRIPT_BINDING_H

#include "script/values.h"

typedef enum EggsScriptType {
    EGGS_TYPE_BOOLEAN,
    EGGS_TYPE_INTEGER,
    EGGS_TYPE_NUMBER,
    EGGS_TYPE_STRING,
    EGGS_TYPE_FILE,
    EGGS_TYPE_VEC,
    EGGS_TYPE_ROTATION,
    EGGS_TYPE_COLOR,
    EGGS_TYPE_ACTOR,
    /* Only the engine's own libraries can read the next three, from the stack. */
    EGGS_TYPE_TABLE, /* also "Vec[]" and "{point: Vec}" */
    EGGS_TYPE_FUNCTION,
    EGGS_TYPE_ANY, /* also "Vec|Vec[]" */
    EGGS_TYPE_CHOICE,
    EGGS_TYPE_HANDLE
} EggsScriptType;

/* One parameter or result. */
typedef struct EggsScriptSlot {
    char name[32];      /* empty for a result, and "..." for all that follow */
    char spelling[200]; /* of its type, without the '?' */
    EggsScriptType type;
    bool optional;
} EggsScriptSlot;

typedef struct EggsScriptSlots {
    EggsScriptSlot items[EGGS_SCRIPT_MAX_VALUES];
    int count;
} EggsScriptSlots;

/* signature.c */

EggsScriptSlots eggs_script_read_slots(const char *text);
void eggs_script_push_value(lua_State *lua, const EggsScriptSlot *slot,
                            const EggsScriptValue *value);
bool eggs_script_read_value(lua_State *lua, int place, const EggsScriptSlot *slot,
                            EggsScriptValue *value, EggsError *error);

/* binding.c */

/* The thread of a function's call, with the arguments from 1 on, those left out as nil. What a body
 * leaves above them is its results, in place of `call->results`. It may raise errors itself. */
lua_State *eggs_call_lua(const EggsScriptCall *call);

/* Writes what the table at a place names into the record, which borrows its text. It may be nil. */
bool eggs_script_read_options(lua_State *lua, int place, const EggsTable *table, void *record,
                              EggsError *error);

/* Pushes a type's table of methods, and makes its metatable if need be. */
void eggs_script_push_methods(lua_State *lua, const char *type);

/* Raises an error unless something of this use may happen now. */
void eggs_script_check_use(lua_State *lua, const char *what, EggsScriptUse use);

#define EGGS_BODY(name)                                                                            \
    static bool name(EggsScriptCall *call, __attribute__((unused)) EggsError *error)
#define EGGS_REFUSE(...) eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, __VA_ARGS__)

/* The app, or an error in the script if there is none. */
EggsApp *eggs_call_app(const EggsScriptCall *call);

#endif
