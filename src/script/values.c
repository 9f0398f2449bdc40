#include "script/values.h"

#include "schema/value.h"
#include "script/binding.h"

#include <limits.h>
#include <math.h>

static void push_object(lua_State *lua, const char *type, const void *bytes, size_t size) {
    memcpy(lua_newuserdatauv(lua, size, 0), bytes, size);
    luaL_setmetatable(lua, type);
}

void eggs_script_push_vec(lua_State *lua, EggsVec3 vector) {
    push_object(lua, "Vec", &vector, sizeof vector);
}

void eggs_script_push_rotation(lua_State *lua, EggsQuat rotation) {
    push_object(lua, "Rotation", &rotation, sizeof rotation);
}

void eggs_script_push_handle(lua_State *lua, const char *type, uint64_t handle) {
    push_object(lua, type, &handle, sizeof handle);
}

void eggs_script_push_floats(lua_State *lua, const float *floats, int count) {
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushnumber(lua, floats[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

void eggs_script_push_actor(lua_State *lua, EggsActor actor) {
    const EggsScripts *scripts = eggs_scripts_of(lua);
    if (!eggs_actor_exists(scripts->stage, actor)) {
        lua_pushnil(lua);
        return;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, scripts->actors);
    lua_rawgeti(lua, -1, (lua_Integer)actor.index + 1);
    const EggsActor *known = lua_touserdata(lua, -1);
    if (!known || known->generation != actor.generation) {
        lua_pop(lua, 1);
        *(EggsActor *)lua_newuserdatauv(lua, sizeof actor, 1) = actor;
        luaL_setmetatable(lua, "Actor");
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, (lua_Integer)actor.index + 1);
    }
    lua_remove(lua, -2);
}

void eggs_script_push_fields(lua_State *lua, int place) {
    place = lua_absindex(lua, place);
    if (lua_getiuservalue(lua, place, 1) != LUA_TTABLE) {
        lua_pop(lua, 1);
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_setiuservalue(lua, place, 1);
    }
}

const EggsVec3 *eggs_script_test_vec(lua_State *lua, int place) {
    return luaL_testudata(lua, place, "Vec");
}

const EggsQuat *eggs_script_test_rotation(lua_State *lua, int place) {
    return luaL_testudata(lua, place, "Rotation");
}

const EggsActor *eggs_script_test_actor(lua_State *lua, int place) {
    return luaL_testudata(lua, place, "Actor");
}

const char *eggs_script_type_name(lua_State *lua, int place) {
    if (lua_type(lua, place) != LUA_TUSERDATA || !luaL_getmetafield(lua, place, "__name")) {
        return lua_isnone(lua, place) ? "nothing" : luaL_typename(lua, place);
    }
    const char *name = lua_tostring(lua, -1); /* the metatable keeps it */
    lua_pop(lua, 1);
    return name;
}

bool eggs_script_expected(lua_State *lua, int place, const char *what, EggsError *error) {
    return EGGS_REFUSE("expected %s, but got %s", what, eggs_script_type_name(lua, place));
}

static bool check_size(double number, EggsError *error) {
    return fabs(number) <= EGGS_SCRIPT_MAX_NUMBER ||
           EGGS_REFUSE(isnan(number) ? "it is not a number (NaN)" : "it is beyond 1e15");
}

bool eggs_script_read_number(lua_State *lua, int place, float *number, EggsError *error) {
    if (lua_type(lua, place) != LUA_TNUMBER) {
        return eggs_script_expected(lua, place, "a number", error);
    }
    bool fits = check_size(lua_tonumber(lua, place), error);
    *number = fits ? (float)lua_tonumber(lua, place) : 0;
    return fits;
}

bool eggs_script_read_integer(lua_State *lua, int place, int *integer, EggsError *error) {
    if (lua_type(lua, place) != LUA_TNUMBER) {
        return eggs_script_expected(lua, place, "an integer", error);
    }
    int whole = 0;
    lua_Integer value = lua_tointegerx(lua, place, &whole);
    if (!whole || value < INT_MIN || value > INT_MAX) {
        return EGGS_REFUSE("expected a whole number that fits 32 bits");
    }
    *integer = (int)value;
    return true;
}

bool eggs_script_read_text(lua_State *lua, int place, const char **text, EggsError *error) {
    if (lua_type(lua, place) != LUA_TSTRING) {
        return eggs_script_expected(lua, place, "a string", error);
    }
    size_t length = 0;
    *text = lua_tolstring(lua, place, &length);
    eggs_script_charge(lua, (int64_t)length);
    return strlen(*text) == length || EGGS_REFUSE("the string has a zero byte in it");
}

bool eggs_script_read_floats(lua_State *lua, int place, float *floats, int count,
                             EggsError *error) {
    if (!lua_istable(lua, place) || lua_rawlen(lua, place) != (size_t)count) {
        return EGGS_REFUSE("expected a list of %d numbers", count);
    }
    bool read = true;
    for (int i = 0; i < count && read; i++) {
        lua_rawgeti(lua, place, i + 1);
        read = eggs_script_read_number(lua, -1, &floats[i], error);
        lua_pop(lua, 1);
    }
    return read;
}

bool eggs_script_read_vec(lua_State *lua, int place, EggsVec3 *vector, EggsError *error) {
    const EggsVec3 *given = eggs_script_test_vec(lua, place);
    if (!given) {
        return eggs_script_expected(lua, place, "a Vec", error);
    }
    *vector = *given;
    return check_size(given->x, error) && check_size(given->y, error) &&
           check_size(given->z, error);
}

bool eggs_script_read_color(lua_State *lua, int place, EggsColor *color, EggsError *error) {
    static const EggsProperty any_color = {EGGS_KIND_COLOR, .name = "the colour"};
    if (lua_type(lua, place) == LUA_TSTRING) {
        EggsValue value = {0};
        bool read = eggs_value_parse(&any_color, lua_tostring(lua, place), &value, error);
        *color = value.as.color;
        return read;
    }
    if (!lua_istable(lua, place)) {
        return eggs_script_expected(lua, place, "a colour, as {r, g, b} or \"#rrggbb\"", error);
    }
    float parts[4] = {0, 0, 0, 1};
    bool read =
        eggs_script_read_floats(lua, place, parts, lua_rawlen(lua, place) == 4 ? 4 : 3, error);
    *color = eggs_color(parts[0], parts[1], parts[2], parts[3]);
    return read;
}

bool eggs_script_read_actor(lua_State *lua, int place, EggsActor *actor, EggsError *error) {
    const EggsActor *given = eggs_script_test_actor(lua, place);
    if (!given) {
        return eggs_script_expected(lua, place, "an Actor", error);
    }
    *actor = *given;
    return eggs_actor_exists(eggs_scripts_of(lua)->stage, *actor) ||
           EGGS_REFUSE("the actor no longer exists");
}

const EggsVec3 *eggs_script_take_points(lua_State *lua, int place, int *count) {
    bool is_list = lua_istable(lua, place);
    size_t length = is_list ? lua_rawlen(lua, place) : 1;
    eggs_script_charge(lua, length > INT_MAX ? INT64_MAX : (int64_t)length);
    EggsVec3 *points = lua_newuserdatauv(lua, length * sizeof *points, 0);
    EggsError error;
    for (size_t i = 0; i < length; i++) {
        if (is_list) {
            lua_rawgeti(lua, place, (lua_Integer)i + 1);
        } else {
            lua_pushvalue(lua, place);
        }
        if (!eggs_script_read_vec(lua, -1, &points[i], &error)) {
            eggs_script_raise(lua, &error);
        }
        lua_pop(lua, 1);
    }
    lua_replace(lua, place);
    *count = (int)length;
    return points;
}
