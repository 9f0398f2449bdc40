/* Coroutines that cannot outrun a budget. There is no `close`, and `wrap` does not close one that
 * fails, because Lua would run its __close handlers with the count switched off. There is no
 * `running`, so that the engine's own threads stay out of reach. */
#include "script/sandbox/sandbox.h"

/* A new thread may end before its first count. */
enum { INSTRUCTIONS_A_THREAD = 200 };

static int create(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    eggs_script_charge(lua, INSTRUCTIONS_A_THREAD);
    lua_State *thread = lua_newthread(lua);
    lua_pushvalue(lua, 1);
    lua_xmove(lua, thread, 1);
    return 1;
}

/* Moves the arguments over, and the results or the error back. Returns whether it went well. */
static bool transfer(lua_State *lua, lua_State *thread, int arguments) {
    if (thread == lua || !lua_checkstack(thread, arguments)) {
        lua_pop(lua, arguments);
        lua_pushliteral(lua, "cannot resume this coroutine");
        return false;
    }
    lua_xmove(lua, thread, arguments);
    int results = 0;
    int status = lua_resume(thread, lua, arguments, &results);
    eggs_script_pass_doom(lua, status);
    bool well = status == LUA_OK || status == LUA_YIELD;
    results = well ? results : 1;
    if (!lua_checkstack(lua, results + 1)) {
        lua_pop(thread, results);
        luaL_error(lua, "too many results to resume");
    }
    lua_xmove(thread, lua, results);
    return well;
}

static int resume(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTHREAD);
    lua_pushboolean(lua, transfer(lua, lua_tothread(lua, 1), lua_gettop(lua) - 1));
    lua_replace(lua, 1);
    return lua_gettop(lua);
}

static int resume_wrapped(lua_State *lua) {
    bool well = transfer(lua, lua_tothread(lua, lua_upvalueindex(1)), lua_gettop(lua));
    return well ? lua_gettop(lua) : lua_error(lua);
}

static int wrap(lua_State *lua) {
    create(lua);
    lua_pushcclosure(lua, resume_wrapped, 1);
    return 1;
}

void eggs_sandbox_open_coroutines(lua_State *lua) {
    static const luaL_Reg functions[] = {
        {"create", create}, {"resume", resume}, {"wrap", wrap}, {NULL, NULL}};
    lua_getglobal(lua, "coroutine");
    luaL_setfuncs(lua, functions, 0);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "close");
    lua_pushnil(lua);
    lua_setfield(lua, -2, "running");
    lua_pop(lua, 1);
}
