/* `pairs` and `next` in an order that is the same in every run: integers upward, other numbers,
 * strings by their bytes, false, true, actors, and all else as it was made. */
#include "script/sandbox/sandbox.h"

#include "script/values.h"

#include <stdlib.h>

enum { INSTRUCTIONS_A_SORTED_KEY = 8 };

typedef enum Rank { INTEGER, FRACTION, STRING, BOOLEAN, ACTOR, OBJECT, UNORDERED } Rank;

typedef struct Key {
    Rank rank;
    int place; /* in the list of keys as they were found */
    union {
        lua_Integer integer; /* also a boolean, an actor's handle and an object's serial */
        lua_Number fraction;
        const char *bytes;
    };
    size_t length;
} Key;

static Key key_at(lua_State *lua, int place) {
    Key key = {.rank = UNORDERED};
    const EggsActor *actor = NULL;
    int type = lua_type(lua, place);
    if (lua_isinteger(lua, place)) {
        key = (Key){INTEGER, .integer = lua_tointeger(lua, place)};
    } else if (type == LUA_TNUMBER) {
        key = (Key){FRACTION, .fraction = lua_tonumber(lua, place)};
    } else if (type == LUA_TSTRING) {
        key = (Key){STRING, .bytes = lua_tostring(lua, place), .length = lua_rawlen(lua, place)};
    } else if (type == LUA_TBOOLEAN) {
        key = (Key){BOOLEAN, .integer = lua_toboolean(lua, place)};
    } else if ((actor = eggs_script_test_actor(lua, place))) {
        key = (Key){ACTOR, .integer = (lua_Integer)actor->index << 32 | actor->generation};
    } else if (type >= LUA_TTABLE && eggs_script_serial(lua, place)) {
        key = (Key){OBJECT, .integer = eggs_script_serial(lua, place)};
    }
    return key;
}

#define THREE_WAY(a, b) (((a) > (b)) - ((a) < (b)))

static int compare(const void *first, const void *second) {
    const Key *a = first;
    const Key *b = second;
    if (a->rank != b->rank) {
        return THREE_WAY(a->rank, b->rank);
    }
    if (a->rank == FRACTION) {
        return THREE_WAY(a->fraction, b->fraction);
    }
    if (a->rank != STRING) {
        return THREE_WAY(a->integer, b->integer);
    }
    int order = memcmp(a->bytes, b->bytes, a->length < b->length ? a->length : b->length);
    return order ? order : THREE_WAY(a->length, b->length);
}

static int refuse_key(lua_State *lua) {
    return luaL_error(lua, "a table with one of Lua's own functions as a key has no stable order");
}

static int push_found_keys(lua_State *lua, int table, int *unordered) {
    int count = 0;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        lua_pop(lua, 1);
        if (key_at(lua, -1).rank != UNORDERED) {
            lua_pushvalue(lua, -1);
            lua_rawseti(lua, -3, ++count);
        } else if (unordered) {
            ++*unordered;
        } else {
            refuse_key(lua);
        }
    }
    return count;
}

int eggs_sandbox_push_keys(lua_State *lua, int table, int *unordered) {
    int count = push_found_keys(lua, lua_absindex(lua, table), unordered);
    int found = lua_gettop(lua);
    if (eggs_scripts_of(lua)->task_thread) {
        eggs_script_charge(lua, (int64_t)count * INSTRUCTIONS_A_SORTED_KEY);
    }
    if (count < 2) {
        return count;
    }
    Key *keys = lua_newuserdatauv(lua, (size_t)count * sizeof *keys, 0);
    bool sorted = true;
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, found, i + 1);
        keys[i] = key_at(lua, -1);
        keys[i].place = i + 1;
        sorted = sorted && (i == 0 || compare(&keys[i - 1], &keys[i]) < 0);
        lua_pop(lua, 1);
    }
    if (!sorted) {
        qsort(keys, (size_t)count, sizeof *keys, compare);
        lua_createtable(lua, count, 0);
        for (int i = 0; i < count; i++) {
            lua_rawgeti(lua, found, keys[i].place);
            lua_rawseti(lua, -2, i + 1);
        }
        lua_replace(lua, found);
    }
    lua_settop(lua, found);
    return count;
}

/* Its upvalues are the table, its keys, and how many have been given. */
static int next_listed(lua_State *lua) {
    lua_Integer given = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++given) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            lua_pushinteger(lua, given);
            lua_replace(lua, lua_upvalueindex(3));
            return 2;
        }
        lua_pop(lua, 2);
        eggs_script_charge(lua, 1);
    }
    return 1;
}

static int pairs(lua_State *lua) {
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushvalue(lua, 1);
    eggs_sandbox_push_keys(lua, 1, NULL);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_listed, 3);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

static bool push_following_integer(lua_State *lua) {
    if (!lua_isinteger(lua, 2) || lua_tointeger(lua, 2) == LUA_MAXINTEGER) {
        return false;
    }
    lua_pushinteger(lua, lua_tointeger(lua, 2) + 1);
    lua_pushvalue(lua, -1);
    return lua_rawget(lua, 1) != LUA_TNIL;
}

/* The least key after the given one takes a look at them all, except within a list. */
static int next(lua_State *lua) {
    enum { BEST = 3 };
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    if (push_following_integer(lua)) {
        return 2;
    }
    lua_settop(lua, 2);
    lua_pushnil(lua);
    Key after = key_at(lua, 2);
    Key best = {.rank = UNORDERED};
    int64_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1); count++) {
        lua_pop(lua, 1);
        Key key = key_at(lua, -1);
        if (key.rank == UNORDERED) {
            return refuse_key(lua);
        }
        if ((lua_isnil(lua, 2) || compare(&after, &key) < 0) && compare(&key, &best) < 0) {
            best = key;
            lua_copy(lua, -1, BEST);
        }
    }
    eggs_script_charge(lua, count * 2);
    lua_pushvalue(lua, BEST);
    return lua_rawget(lua, 1) == LUA_TNIL ? 1 : 2;
}

void eggs_sandbox_open_order(lua_State *lua) {
    lua_register(lua, "pairs", pairs);
    lua_register(lua, "next", next);
}
