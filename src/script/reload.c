/* An edited file is run again, and what it returns is poured into the table that it first returned,
 * so that all who hold that table see the edit. */
#include "script/scripts.h"

#include "stage/stage.h"

enum { OLD = 1, NEW, SEEN, PENDING };

static void visit(lua_State *lua) {
    lua_pushvalue(lua, -1);
    bool seen = lua_rawget(lua, SEEN) != LUA_TNIL;
    lua_pop(lua, 1);
    if (!seen && (lua_istable(lua, -1) || lua_isfunction(lua, -1))) {
        lua_pushvalue(lua, -1);
        lua_pushboolean(lua, true);
        lua_rawset(lua, SEEN);
        lua_rawseti(lua, PENDING, (lua_Integer)lua_rawlen(lua, PENDING) + 1);
    } else {
        lua_pop(lua, 1);
    }
}

static void repoint_upvalues(lua_State *lua, int function) {
    for (int i = 1; !lua_iscfunction(lua, function) && lua_getupvalue(lua, function, i); i++) {
        if (lua_rawequal(lua, -1, NEW)) {
            lua_pushvalue(lua, OLD);
            lua_setupvalue(lua, function, i);
        }
        visit(lua);
    }
}

static void repoint_fields(lua_State *lua, int table) {
    for (lua_pushnil(lua); lua_next(lua, table); visit(lua)) {
        if (lua_rawequal(lua, -1, NEW)) {
            lua_pushvalue(lua, -2);
            lua_pushvalue(lua, OLD);
            lua_rawset(lua, table);
        }
    }
}

/* The new functions know their file's table by a local, and a class names itself in __index. */
static void repoint(lua_State *lua) {
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushvalue(lua, NEW);
    visit(lua);
    for (lua_Integer i = 1; lua_rawgeti(lua, PENDING, i) != LUA_TNIL; i++) {
        if (lua_istable(lua, -1)) {
            repoint_fields(lua, lua_gettop(lua));
        } else {
            repoint_upvalues(lua, lua_gettop(lua));
        }
        lua_pop(lua, 1);
    }
    lua_settop(lua, NEW);
}

static int pour(lua_State *lua) {
    repoint(lua);
    lua_pushliteral(lua, "on");
    lua_pushnil(lua);
    lua_rawset(lua, OLD);
    for (lua_pushnil(lua); lua_next(lua, OLD); lua_pop(lua, 1)) {
        if (lua_isfunction(lua, -1)) {
            lua_pushvalue(lua, -2);
            lua_pushnil(lua);
            lua_rawset(lua, OLD);
        }
    }
    for (lua_pushnil(lua); lua_next(lua, NEW);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, OLD);
    }
    return 0;
}

static bool reload_file(EggsScripts *scripts, int index) {
    EggsScriptFile *file = scripts->files.items[index];
    EggsError error;
    if (!eggs_script_run_file(scripts, index, &error)) {
        eggs_scripts_report(scripts, &error);
        return false;
    }
    if (file->table == LUA_NOREF) {
        file->table = luaL_ref(scripts->lua, LUA_REGISTRYINDEX);
        return true;
    }
    lua_pushcfunction(scripts->lua, pour);
    lua_rawgeti(scripts->lua, LUA_REGISTRYINDEX, file->table);
    lua_rotate(scripts->lua, -3, -1);
    lua_call(scripts->lua, 2, 0);
    return true;
}

/* The mistake may have been in any file, so every stopped script gets another try. */
static void forgive(EggsScripts *scripts) {
    eggs_scripts_sweep_tasks(scripts);
    for (int i = 0; i < scripts->running.count; i++) {
        EggsScript *script = scripts->running.items[i];
        script->stopped = script->file == EGGS_SCRIPT_NO_FILE;
        script->draw_stopped = script->bot_stopped = false;
    }
    for (int i = 0; i < scripts->files.count; i++) {
        EggsScriptFile *file = scripts->files.items[i];
        memset(file->runaways, 0, sizeof file->runaways);
    }
    if (strcmp(scripts->stage->problem.cause, scripts->last_error.cause) == 0) {
        scripts->stage->problem = (EggsError){0};
    }
    scripts->last_error = (EggsError){0};
}

int eggs_scripts_reload(void *user) {
    EggsScripts *scripts = user;
    int reloaded = 0;
    for (int i = 0; i < scripts->files.count; i++) {
        if (eggs_watch_changed(&scripts->files.items[i]->watch) && reload_file(scripts, i)) {
            forgive(scripts);
            reloaded++;
        }
    }
    return reloaded;
}
