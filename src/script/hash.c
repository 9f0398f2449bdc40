/* The hash of all that scripts can reach: files' tables and locals, actors' fields, waiting tasks
 * and events. It goes breadth first with keys in their stable order, and a table or a function
 * counts by the turn in which it was first met, so no address enters it. */
#include "script/values.h"

#include "eggs/core/hash.h"
#include "script/sandbox/sandbox.h"

typedef struct Walk {
    lua_State *lua;
    int turns, queue; /* places on the stack: object to turn, and turn to object */
    lua_Integer count;
    uint64_t hash;
} Walk;

static void fold(Walk *walk, int64_t value) {
    walk->hash = eggs_hash_int(walk->hash, value);
}

static lua_Integer turn_of_top(Walk *walk) {
    lua_State *lua = walk->lua;
    lua_pushvalue(lua, -1);
    lua_rawget(lua, walk->turns);
    lua_Integer turn = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    if (turn == 0) {
        turn = ++walk->count;
        lua_pushvalue(lua, -1);
        lua_pushinteger(lua, turn);
        lua_rawset(lua, walk->turns);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, walk->queue, turn);
    }
    return turn;
}

/* Other handles are left out: a voice differs between a run with sound and one without. */
static void fold_userdata(Walk *walk) {
    lua_State *lua = walk->lua;
    if (eggs_script_test_vec(lua, -1) || eggs_script_test_actor(lua, -1) ||
        eggs_script_test_rotation(lua, -1)) {
        walk->hash = eggs_hash_bytes(walk->hash, lua_touserdata(lua, -1), lua_rawlen(lua, -1));
    }
}

static void fold_and_pop(Walk *walk) {
    lua_State *lua = walk->lua;
    int type = lua_type(lua, -1);
    fold(walk, type);
    if (type == LUA_TBOOLEAN) {
        fold(walk, lua_toboolean(lua, -1));
    } else if (lua_isinteger(lua, -1)) {
        fold(walk, lua_tointeger(lua, -1));
    } else if (type == LUA_TNUMBER) {
        lua_Number number = lua_tonumber(lua, -1);
        walk->hash = eggs_hash_bytes(walk->hash, &number, sizeof number);
    } else if (type == LUA_TSTRING) {
        walk->hash = eggs_hash_bytes(walk->hash, lua_tostring(lua, -1), lua_rawlen(lua, -1));
    } else if (type == LUA_TUSERDATA) {
        fold_userdata(walk);
    } else if (type != LUA_TNIL && !lua_iscfunction(lua, -1)) {
        fold(walk, turn_of_top(walk));
    }
    lua_pop(lua, 1);
}

static void walk_table(Walk *walk, int table) {
    lua_State *lua = walk->lua;
    int unordered = 0;
    int count = eggs_sandbox_push_keys(lua, table, &unordered);
    fold(walk, unordered);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, table);
        fold_and_pop(walk);
        fold_and_pop(walk);
    }
    if (lua_getmetatable(lua, table)) {
        fold_and_pop(walk);
    }
}

static void walk_thread(Walk *walk, lua_State *thread) {
    lua_Debug frame;
    fold(walk, lua_status(thread));
    if (lua_status(thread) != LUA_YIELD || !lua_checkstack(thread, 1)) {
        return;
    }
    for (int level = 0; lua_getstack(thread, level, &frame); level++) {
        lua_getinfo(thread, "fl", &frame);
        lua_xmove(thread, walk->lua, 1);
        fold_and_pop(walk);
        const char *name;
        for (int i = 1; (name = lua_getlocal(thread, &frame, i)); i++) {
            lua_xmove(thread, walk->lua, 1);
            /* Temporaries may hold anything that was left behind. */
            if (name[0] != '(' || strcmp(name, "(for state)") == 0) {
                fold_and_pop(walk);
            } else {
                lua_pop(walk->lua, 1);
            }
        }
    }
}

static void walk_object(Walk *walk, int object) {
    lua_State *lua = walk->lua;
    if (lua_istable(lua, object)) {
        walk_table(walk, object);
    } else if (lua_isthread(lua, object)) {
        walk_thread(walk, lua_tothread(lua, object));
    } else {
        for (int i = 1; lua_getupvalue(lua, object, i); i++) {
            fold_and_pop(walk);
        }
    }
}

static void fold_reference(Walk *walk, int reference) {
    lua_rawgeti(walk->lua, LUA_REGISTRYINDEX, reference);
    fold_and_pop(walk);
}

static void fold_fields(Walk *walk, const EggsScripts *scripts) {
    lua_State *lua = walk->lua;
    int top = lua_gettop(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, scripts->actors);
    int count = eggs_sandbox_push_keys(lua, top + 1, &(int){0});
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, top + 2, i);
        lua_rawget(lua, top + 1);
        const EggsActor *actor = lua_touserdata(lua, -1);
        if (eggs_actor_exists(scripts->stage, *actor) &&
            lua_getiuservalue(lua, -1, 1) == LUA_TTABLE) {
            fold(walk, actor->index);
            fold_and_pop(walk);
        }
        lua_settop(lua, top + 2);
    }
    lua_settop(lua, top);
}

static void fold_roots(Walk *walk, const EggsScripts *scripts) {
    fold(walk, (int64_t)scripts->random.state);
    for (int i = 0; i < scripts->files.count; i++) {
        fold_reference(walk, scripts->files.items[i]->table);
    }
    for (int i = 0; i < scripts->running.count; i++) {
        fold(walk, scripts->running.items[i]->stopped);
    }
    for (int i = 0; i < scripts->tasks.count; i++) {
        const EggsScriptTask *task = &scripts->tasks.items[i];
        if (task->thread) {
            fold(walk, task->wait.ticks);
            walk->hash = eggs_hash_text(walk->hash, task->wait.event ? task->wait.event : "");
            fold_reference(walk, task->reference);
        }
    }
    for (int i = 0; i < scripts->messages.count; i++) {
        walk->hash = eggs_hash_text(walk->hash, scripts->messages.items[i].name);
        fold_reference(walk, scripts->messages.items[i].values);
    }
    fold_fields(walk, scripts);
}

/* Marks the table on top as met, so that it is not looked into. */
static void leave_out(Walk *walk) {
    lua_pushinteger(walk->lua, -1);
    lua_rawset(walk->lua, walk->turns);
}

/* The libraries hold no state, and would make the hash change whenever a function is added.
 * `scratch` is among them. */
static void leave_out_globals(Walk *walk) {
    lua_State *lua = walk->lua;
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2);) {
        leave_out(walk);
    }
    leave_out(walk);
}

uint64_t eggs_scripts_hash(EggsScripts *scripts, uint64_t hash) {
    lua_State *lua = scripts->lua;
    int top = lua_gettop(lua);
    lua_newtable(lua);
    lua_newtable(lua);
    Walk walk = {.lua = lua, .turns = top + 1, .queue = top + 2, .hash = hash};
    leave_out_globals(&walk);
    fold_roots(&walk, scripts);
    for (lua_Integer turn = 1; turn <= walk.count; turn++) {
        lua_rawgeti(lua, walk.queue, turn);
        walk_object(&walk, walk.queue + 1);
        lua_settop(lua, walk.queue);
    }
    lua_settop(lua, top);
    return walk.hash;
}
