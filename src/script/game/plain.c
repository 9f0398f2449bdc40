#include "script/game/game.h"

#include "core/number.h"
#include "schema/value.h"
#include "script/sandbox/sandbox.h"

enum { MOST_DEPTH = 16, MOST_ENTRIES = 100000, MOST_TEXT_BYTES = 4096 };

static const EggsProperty entry_properties[] = {
    {EGGS_PROPERTY(EggsPlainEntry, depth, INT), "Depth", "0", "", 0, MOST_DEPTH},
    {EGGS_PROPERTY(EggsPlainEntry, name, TEXT), "Name", ""},
    {EGGS_PROPERTY(EggsPlainEntry, index, INT), "Index", "0"},
    {EGGS_PROPERTY(EggsPlainEntry, kind, CHOICE), "Kind", "text",
     .choices = "text|integer|number|boolean|vec|table"},
    {EGGS_PROPERTY(EggsPlainEntry, value, TEXT), "Value", ""},
};
static const EggsTable entry_table = {EGGS_TABLE(EggsPlainEntry, entry_properties)};

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(EggsPlain, entries, LIST), "Entry", "", .table = &entry_table},
};
const EggsTable eggs_plain_table = {EGGS_TABLE(EggsPlain, properties), "ScriptData", 1};

static const EggsProperty any_vec = {EGGS_KIND_VEC3, .name = "Value"};

static const char *text_at(lua_State *lua, int place) {
    const char *text = lua_tostring(lua, place);
    if (strlen(text) != lua_rawlen(lua, place) || strlen(text) > MOST_TEXT_BYTES) {
        luaL_error(lua, "a kept string has up to %d bytes, none of them zero", MOST_TEXT_BYTES);
    }
    eggs_script_charge(lua, (int64_t)strlen(text));
    return text;
}

/* Pushes the text of the value on top, and returns its kind. */
static int push_as_text(lua_State *lua) {
    const EggsVec3 *vec = eggs_script_test_vec(lua, -1);
    int type = lua_type(lua, -1);
    if (lua_isinteger(lua, -1) || type == LUA_TBOOLEAN || type == LUA_TSTRING) {
        luaL_tolstring(lua, -1, NULL);
        return type == LUA_TSTRING    ? EGGS_PLAIN_TEXT
               : type == LUA_TBOOLEAN ? EGGS_PLAIN_BOOLEAN
                                      : EGGS_PLAIN_INTEGER;
    }
    if (type == LUA_TNUMBER && isfinite(lua_tonumber(lua, -1))) {
        lua_pushstring(lua, eggs_number_double_text(lua_tonumber(lua, -1)).text);
        return EGGS_PLAIN_NUMBER;
    }
    if (vec && isfinite(vec->x + vec->y + vec->z)) {
        lua_pushfstring(lua, "%s %s %s", eggs_number_float_text(vec->x).text,
                        eggs_number_float_text(vec->y).text, eggs_number_float_text(vec->z).text);
        return EGGS_PLAIN_VEC;
    }
    if (type != LUA_TTABLE) {
        luaL_error(lua, "this %s cannot be kept", eggs_script_type_name(lua, -1));
    }
    lua_pushliteral(lua, "");
    return EGGS_PLAIN_TABLE;
}

static void read_table(lua_State *lua, int table, int depth, EggsPlain *plain) {
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    int count = eggs_sandbox_push_keys(lua, table, NULL);
    int keys = lua_gettop(lua);
    for (int i = 1; i <= count; i++) {
        if (depth > MOST_DEPTH || plain->entries.count == MOST_ENTRIES) {
            luaL_error(lua, "kept data has up to %d values, %d tables deep", MOST_ENTRIES,
                       MOST_DEPTH);
        }
        EggsPlainEntry *entry =
            eggs_list_insert(&entry_table, &plain->entries, plain->entries.count);
        entry->depth = depth;
        if (lua_rawgeti(lua, keys, i) == LUA_TSTRING && lua_rawlen(lua, -1) > 0) {
            eggs_record_assign_text(&entry->name, text_at(lua, -1));
        } else if (!eggs_script_read_integer(lua, -1, &entry->index, NULL)) {
            luaL_error(lua, "the keys of kept data are names and integers");
        }
        lua_rawget(lua, table);
        entry->kind = push_as_text(lua);
        eggs_record_assign_text(&entry->value, text_at(lua, -1));
        if (entry->kind == EGGS_PLAIN_TABLE) {
            read_table(lua, keys + 1, depth + 1, plain);
        }
        lua_settop(lua, keys);
    }
    lua_pop(lua, 1);
}

void eggs_plain_read(lua_State *lua, int place, EggsPlain *plain) {
    eggs_record_free(&eggs_plain_table, plain);
    if (lua_istable(lua, place)) {
        read_table(lua, lua_absindex(lua, place), 0, plain);
    }
}

/* A value that does not read, in a file that was edited, is zero. */
static void push_value(lua_State *lua, const EggsPlainEntry *entry) {
    int64_t integer = 0;
    double number = 0;
    EggsValue value = {0};
    switch (entry->kind) {
    case EGGS_PLAIN_INTEGER:
        eggs_number_read_int(entry->value, &integer);
        lua_pushinteger(lua, integer);
        break;
    case EGGS_PLAIN_NUMBER:
        eggs_number_read_double(entry->value, &number);
        lua_pushnumber(lua, number);
        break;
    case EGGS_PLAIN_BOOLEAN:
        lua_pushboolean(lua, strcmp(entry->value, "true") == 0);
        break;
    case EGGS_PLAIN_VEC:
        eggs_value_parse(&any_vec, entry->value, &value, NULL);
        eggs_script_push_vec(lua, value.as.vec3);
        break;
    case EGGS_PLAIN_TABLE:
        lua_newtable(lua);
        break;
    default:
        lua_pushstring(lua, entry->value);
    }
}

void eggs_plain_push(lua_State *lua, const EggsPlain *plain) {
    luaL_checkstack(lua, MOST_DEPTH + LUA_MINSTACK, NULL);
    lua_newtable(lua);
    int root = lua_gettop(lua);
    for (int i = 0; i < plain->entries.count; i++) {
        const EggsPlainEntry *entry = &plain->entries.items[i];
        int table = root + entry->depth;
        if (table > lua_gettop(lua) || !lua_istable(lua, table)) {
            continue;
        }
        lua_settop(lua, table);
        push_value(lua, entry);
        lua_pushvalue(lua, -1);
        if (entry->name[0]) {
            lua_setfield(lua, table, entry->name);
        } else {
            lua_rawseti(lua, table, entry->index);
        }
    }
    lua_settop(lua, root);
}
