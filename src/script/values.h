/* The engine's values in Lua. Those that read return false with a cause alone. */
#ifndef EGGS_SCRIPT_VALUES_H
#define EGGS_SCRIPT_VALUES_H

#include "script/scripts.h"

/* Numbers beyond this are refused, so that sums and squares of them stay finite floats. */
#define EGGS_SCRIPT_MAX_NUMBER 1e15

/* values.c */

void eggs_script_push_vec(lua_State *lua, EggsVec3 vector);
void eggs_script_push_rotation(lua_State *lua, EggsQuat rotation);
void eggs_script_push_floats(lua_State *lua, const float *floats, int count);
void eggs_script_push_handle(lua_State *lua, const char *type, uint64_t handle);

/* The one object for this actor, or nil if it does not exist. */
void eggs_script_push_actor(lua_State *lua, EggsActor actor);

/* The table of the fields of the Actor at this place, which is made if need be. */
void eggs_script_push_fields(lua_State *lua, int place);

/* NULL for a value of another type. */
const EggsVec3 *eggs_script_test_vec(lua_State *lua, int place);
const EggsQuat *eggs_script_test_rotation(lua_State *lua, int place);
const EggsActor *eggs_script_test_actor(lua_State *lua, int place);

/* "number", "Vec" and so on, for messages. */
const char *eggs_script_type_name(lua_State *lua, int place);
bool eggs_script_expected(lua_State *lua, int place, const char *what, EggsError *error);

bool eggs_script_read_number(lua_State *lua, int place, float *number, EggsError *error);
bool eggs_script_read_integer(lua_State *lua, int place, int *integer, EggsError *error);
bool eggs_script_read_text(lua_State *lua, int place, const char **text, EggsError *error);
bool eggs_script_read_vec(lua_State *lua, int place, EggsVec3 *vector, EggsError *error);
bool eggs_script_read_color(lua_State *lua, int place, EggsColor *color, EggsError *error);
bool eggs_script_read_actor(lua_State *lua, int place, EggsActor *actor, EggsError *error);

/* A list of exactly `count` numbers. */
bool eggs_script_read_floats(lua_State *lua, int place, float *floats, int count, EggsError *error);

/* A Vec or a list of them, in memory that replaces it on the stack. It raises its errors. */
const EggsVec3 *eggs_script_take_points(lua_State *lua, int place, int *count);

/* properties.c */

/* Pushes a record's member; records and lists become tables. */
void eggs_script_push_property(lua_State *lua, const EggsProperty *property, const void *record);
void eggs_script_push_plain(lua_State *lua, const EggsProperty *property, EggsValue value);

/* For all but records and lists. Text is borrowed from Lua. */
bool eggs_script_read_property(lua_State *lua, int place, const EggsProperty *property,
                               EggsValue *value, EggsError *error);

/* What a property is written to: the node if there is one, and otherwise the actor. */
typedef struct EggsScriptTarget {
    EggsStage *stage;
    EggsActor actor;
    EggsNode *node;
} EggsScriptTarget;

bool eggs_script_write_property(lua_State *lua, int place, const EggsScriptTarget *target,
                                const char *name, EggsError *error);

/* Writes each entry of a table, in the order of their names, each after `prefix`. */
bool eggs_script_write_properties(lua_State *lua, int place, const EggsScriptTarget *target,
                                  const char *prefix, EggsError *error);

#endif
