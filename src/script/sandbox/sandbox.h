/* Lua's standard library, without what reaches outside the game, escapes a budget, or differs from
 * run to run. */
#ifndef EGGS_SCRIPT_SANDBOX_SANDBOX_H
#define EGGS_SCRIPT_SANDBOX_SANDBOX_H

#include "script/scripts.h"

void eggs_sandbox_open(lua_State *lua);

/* Each changes the library that it names, which is open already. */
void eggs_sandbox_open_coroutines(lua_State *lua);
void eggs_sandbox_open_order(lua_State *lua);
void eggs_sandbox_open_strings(lua_State *lua);
void eggs_sandbox_open_tables(lua_State *lua);

/* Pushes a list of a table's keys in their stable order, and returns their number. Keys that have
 * no order are counted in `unordered`; if that is NULL they are an error. */
int eggs_sandbox_push_keys(lua_State *lua, int table, int *unordered);

/* Like luaL_tolstring, but never shows an address. */
const char *eggs_sandbox_push_text(lua_State *lua, int place);

/* Replaces functions in the table on top. Each can end with eggs_sandbox_original. */
void eggs_sandbox_wrap(lua_State *lua, const luaL_Reg *wrappers);
int eggs_sandbox_original(lua_State *lua);

#endif
