/* The table library: its loops are charged for, and `sort` is a stable merge sort, because Lua's
 * own picks pivots by the clock. */
#include "script/sandbox/sandbox.h"

#include <limits.h>

enum { LIST = 1, LESS, FROM, TO };

/* With __len a table could give one length to be charged for, and another to the loop. */
static lua_Integer length_of_list(lua_State *lua) {
    luaL_checktype(lua, LIST, LUA_TTABLE);
    if (luaL_getmetafield(lua, LIST, "__len") != LUA_TNIL) {
        luaL_argerror(lua, LIST, "the table library does not take a table with __len");
    }
    return (lua_Integer)lua_rawlen(lua, LIST);
}

static int charge_range(lua_State *lua, lua_Integer first, lua_Integer last) {
    uint64_t span = last >= first ? (uint64_t)last - (uint64_t)first : 0;
    eggs_script_charge(lua, span > INT64_MAX ? INT64_MAX : (int64_t)span);
    return eggs_sandbox_original(lua);
}

static int insert(lua_State *lua) {
    lua_Integer length = length_of_list(lua);
    return charge_range(lua, lua_gettop(lua) == 3 ? luaL_checkinteger(lua, 2) : length, length);
}

static int remove_item(lua_State *lua) {
    lua_Integer length = length_of_list(lua);
    return charge_range(lua, luaL_optinteger(lua, 2, length), length);
}

static int move(lua_State *lua) {
    return charge_range(lua, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
}

static int concat(lua_State *lua) {
    lua_Integer last = luaL_optinteger(lua, 4, length_of_list(lua));
    return charge_range(lua, luaL_optinteger(lua, 3, 1), last);
}

static int unpack(lua_State *lua) {
    lua_Integer last = luaL_optinteger(lua, 3, length_of_list(lua));
    return charge_range(lua, luaL_optinteger(lua, 2, 1), last);
}

static bool is_less(lua_State *lua, int a, int b) {
    eggs_script_charge(lua, 4);
    if (!lua_isnil(lua, LESS)) {
        lua_pushvalue(lua, LESS);
    }
    lua_rawgeti(lua, FROM, a);
    lua_rawgeti(lua, FROM, b);
    bool less;
    if (lua_isnil(lua, LESS)) {
        less = lua_compare(lua, -2, -1, LUA_OPLT);
    } else {
        lua_call(lua, 2, 1);
        less = lua_toboolean(lua, -1);
    }
    lua_settop(lua, TO);
    return less;
}

static void merge(lua_State *lua, int first, int middle, int end) {
    int left = first;
    int right = middle;
    for (int place = first; place < end; place++) {
        bool takes_right = left == middle || (right < end && is_less(lua, right, left));
        lua_rawgeti(lua, FROM, takes_right ? right++ : left++);
        lua_rawseti(lua, TO, place);
    }
}

static int sort(lua_State *lua) {
    lua_Integer length = length_of_list(lua);
    luaL_argcheck(lua, length < INT_MAX / 4, LIST, "array too big");
    luaL_argexpected(lua, lua_isnoneornil(lua, LESS) || lua_isfunction(lua, LESS), LESS,
                     "function");
    eggs_script_charge(lua, length);
    int end = (int)length + 1;
    lua_settop(lua, LESS);
    lua_createtable(lua, (int)length, 0);
    lua_createtable(lua, (int)length, 0);
    for (int i = 1; i < end; i++) {
        lua_geti(lua, LIST, i);
        lua_rawseti(lua, FROM, i);
    }
    for (int run = 1; run < length; run *= 2) {
        for (int first = 1; first < end; first += 2 * run) {
            int middle = first + run < end ? first + run : end;
            merge(lua, first, middle, middle + run < end ? middle + run : end);
        }
        lua_insert(lua, FROM);
    }
    for (int i = 1; i < end; i++) {
        lua_rawgeti(lua, FROM, i);
        lua_seti(lua, LIST, i);
    }
    return 0;
}

void eggs_sandbox_open_tables(lua_State *lua) {
    static const luaL_Reg wrappers[] = {{"insert", insert}, {"remove", remove_item}, {"move", move},
                                        {"concat", concat}, {"unpack", unpack},      {"sort", sort},
                                        {NULL, NULL}};
    lua_getglobal(lua, "table");
    eggs_sandbox_wrap(lua, wrappers);
    lua_pop(lua, 1);
}
