#include "script/sandbox/sandbox.h"

#include <lualib.h>

enum { INSTRUCTIONS_A_PRINT = 2000 };

void eggs_sandbox_wrap(lua_State *lua, const luaL_Reg *wrappers) {
    for (; wrappers->name; wrappers++) {
        lua_getfield(lua, -1, wrappers->name);
        lua_pushcclosure(lua, wrappers->func, 1);
        lua_setfield(lua, -2, wrappers->name);
    }
}

/* It runs in its wrapper's frame, so that its errors name the script's line. */
int eggs_sandbox_original(lua_State *lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static bool has_metafield(lua_State *lua, int place, const char *name) {
    bool has = luaL_getmetafield(lua, place, name) != LUA_TNIL;
    lua_pop(lua, has);
    return has;
}

const char *eggs_sandbox_push_text(lua_State *lua, int place) {
    int type = lua_type(lua, place);
    if (type >= LUA_TTABLE && !has_metafield(lua, place, "__tostring")) {
        return lua_pushstring(lua, lua_typename(lua, type));
    }
    return luaL_tolstring(lua, place, NULL);
}

static int to_string(lua_State *lua) {
    luaL_checkany(lua, 1);
    eggs_sandbox_push_text(lua, 1);
    return 1;
}

static int to_number(lua_State *lua) {
    eggs_script_charge(lua, lua_type(lua, 1) == LUA_TSTRING ? (int64_t)lua_rawlen(lua, 1) : 0);
    return eggs_sandbox_original(lua);
}

static int print(lua_State *lua) {
    eggs_script_charge(lua, INSTRUCTIONS_A_PRINT);
    int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        luaL_addstring(&line, i > 1 ? " " : "");
        eggs_sandbox_push_text(lua, i);
        luaL_addvalue(&line);
    }
    luaL_pushresult(&line);
    EggsError message;
    eggs_script_error_here(lua, lua_tostring(lua, -1), &message);
    eggs_log_report(eggs_scripts_of(lua)->log, EGGS_LOG_INFO, &message);
    return 0;
}

/* The count of instructions does not see a finalizer, and when garbage goes differs between runs.
 */
static int set_metatable(lua_State *lua) {
    static const char *const refused[] = {"__gc", "__mode"};
    for (int i = 0; i < EGGS_COUNT(refused) && lua_istable(lua, 2); i++) {
        lua_pushstring(lua, refused[i]);
        if (lua_rawget(lua, 2) != LUA_TNIL) {
            return luaL_error(lua, "scripts cannot use %s", refused[i]);
        }
        lua_pop(lua, 1);
    }
    return eggs_sandbox_original(lua);
}

static int finish_call(lua_State *lua, int status, lua_KContext below) {
    bool returned = status == LUA_OK || status == LUA_YIELD;
    eggs_script_pass_doom(lua, status);
    lua_pushboolean(lua, returned);
    lua_replace(lua, (int)below + 1);
    return lua_gettop(lua) - (int)below;
}

static int protected_call(lua_State *lua) {
    luaL_checkany(lua, 1);
    lua_pushnil(lua);
    lua_insert(lua, 1);
    int status = lua_pcallk(lua, lua_gettop(lua) - 2, LUA_MULTRET, 0, 0, finish_call);
    return finish_call(lua, status, 0);
}

/* An error raised by the count of instructions reaches its handler with the count switched off. */
static int guarded_handler(lua_State *lua) {
    if (!eggs_scripts_of(lua)->doomed) {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_insert(lua, 1);
        lua_call(lua, lua_gettop(lua) - 1, 1);
    }
    return 1;
}

static int handled_call(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_pushcclosure(lua, guarded_handler, 1);
    lua_pushnil(lua);
    lua_remove(lua, 2);
    lua_rotate(lua, 1, 2);
    int status = lua_pcallk(lua, lua_gettop(lua) - 3, LUA_MULTRET, 1, 1, finish_call);
    return finish_call(lua, status, 1);
}

/* Every value of the span is as likely as any other. */
static uint64_t random_up_to(EggsRandom *random, uint64_t span) {
    uint64_t mask = span ? UINT64_MAX >> __builtin_clzll(span) : 0;
    uint64_t value;
    do {
        value = eggs_random_bits(random) & mask;
    } while (value > span);
    return value;
}

static int random_number(lua_State *lua) {
    EggsScripts *scripts = eggs_scripts_of(lua);
    bool in_play = scripts->phase == EGGS_PHASE_PLAY || scripts->phase == EGGS_PHASE_LOADING;
    EggsRandom *random = in_play ? &scripts->random : &scripts->looks_random;
    int count = lua_gettop(lua);
    if (count == 0) {
        lua_pushnumber(lua, (double)(eggs_random_bits(random) >> 11) * 0x1p-53);
        return 1;
    }
    luaL_argcheck(lua, count <= 2, 3, "too many arguments");
    lua_Integer low = count == 2 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer high = luaL_checkinteger(lua, count);
    if (count == 1 && high == 0) {
        low = LUA_MININTEGER;
        high = LUA_MAXINTEGER;
    }
    luaL_argcheck(lua, low <= high, count, "interval is empty");
    uint64_t offset = random_up_to(random, (uint64_t)high - (uint64_t)low);
    lua_pushinteger(lua, (lua_Integer)((uint64_t)low + offset));
    return 1;
}

static void remove_fields(lua_State *lua, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, names[i]);
    }
}

static void open_base(lua_State *lua) {
    static const char *const removed[] = {"collectgarbage", "dofile", "load",
                                          "loadfile",       "warn",   "_G"};
    static const luaL_Reg wrappers[] = {{"pcall", protected_call},
                                        {"xpcall", handled_call},
                                        {"print", print},
                                        {"setmetatable", set_metatable},
                                        {"tostring", to_string},
                                        {"tonumber", to_number},
                                        {NULL, NULL}};
    luaL_requiref(lua, LUA_GNAME, luaopen_base, true);
    remove_fields(lua, removed, EGGS_COUNT(removed));
    eggs_sandbox_wrap(lua, wrappers);
    lua_newtable(lua);
    lua_setfield(lua, -2, "scratch");

    /* The metatable of each file's own globals. */
    luaL_newmetatable(lua, "globals");
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
}

void eggs_sandbox_open(lua_State *lua) {
    open_base(lua);
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, true);
    remove_fields(lua, (const char *const[]){"randomseed"}, 1);
    lua_pushcfunction(lua, random_number);
    lua_setfield(lua, -2, "random");
    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, true);
    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, true);
    luaL_requiref(lua, LUA_UTF8LIBNAME, luaopen_utf8, true);
    luaL_requiref(lua, LUA_COLIBNAME, luaopen_coroutine, true);
    eggs_sandbox_open_coroutines(lua);
    eggs_sandbox_open_order(lua);
    eggs_sandbox_open_strings(lua);
    eggs_sandbox_open_tables(lua);
    lua_settop(lua, 0);
}
