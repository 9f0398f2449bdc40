/* Properties as Lua values. Any of them also takes the text that a file would hold. */
#include "script/binding.h"

#include "eggs/scene/tree.h"
#include "schema/value.h"
#include "script/sandbox/sandbox.h"

#include <stdio.h>

enum { MOST_ITEMS = 10000, INSTRUCTIONS_A_WRITE = 40 };

void eggs_script_push_plain(lua_State *lua, const EggsProperty *property, EggsValue value) {
    size_t length = 0;
    switch (value.kind) {
    case EGGS_KIND_BOOL:
        lua_pushboolean(lua, value.as.boolean);
        break;
    case EGGS_KIND_INT:
        lua_pushinteger(lua, value.as.integer);
        break;
    case EGGS_KIND_SEED:
        lua_pushinteger(lua, (lua_Integer)value.as.seed);
        break;
    case EGGS_KIND_FLOAT:
    case EGGS_KIND_ANGLE:
        lua_pushnumber(lua, value.as.number);
        break;
    case EGGS_KIND_VEC3:
        eggs_script_push_vec(lua, value.as.vec3);
        break;
    case EGGS_KIND_ROTATION:
        eggs_script_push_rotation(lua, value.as.rotation);
        break;
    case EGGS_KIND_VEC2:
    case EGGS_KIND_VEC4:
    case EGGS_KIND_COLOR: {
        const EggsVec4 *all = &value.as.vec4;
        const float floats[] = {all->x, all->y, all->z, all->w};
        eggs_script_push_floats(lua, floats, eggs_kind_floats(value.kind));
        break;
    }
    case EGGS_KIND_CHOICE: {
        const char *word = eggs_choice_word(property->choices, value.as.integer, &length);
        lua_pushlstring(lua, word, length);
        break;
    }
    default:
        lua_pushstring(lua, value.as.text);
    }
}

static void push_record(lua_State *lua, const EggsTable *table, const void *record) {
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    eggs_script_charge(lua, table->count);
    lua_createtable(lua, 0, table->count);
    for (int i = 0; i < table->count; i++) {
        eggs_script_push_property(lua, &table->properties[i], record);
        lua_setfield(lua, -2, table->properties[i].name);
    }
}

void eggs_script_push_property(lua_State *lua, const EggsProperty *property, const void *record) {
    if (property->kind == EGGS_KIND_RECORD) {
        push_record(lua, property->table, eggs_member(property, record));
    } else if (property->kind == EGGS_KIND_LIST) {
        EggsAnyList list = eggs_list_load(eggs_member(property, record));
        lua_createtable(lua, list.count, 0);
        for (int i = 0; i < list.count; i++) {
            push_record(lua, property->table, eggs_list_item(property->table, list, i));
            lua_rawseti(lua, -2, i + 1);
        }
    } else {
        eggs_script_push_plain(lua, property, eggs_value_load(property, record));
    }
}

static bool read_floats(lua_State *lua, int place, EggsValue *value, EggsError *error) {
    const EggsVec3 *vector = eggs_script_test_vec(lua, place);
    if (vector && value->kind == EGGS_KIND_VEC2) {
        value->as.vec2 = eggs_vec3_to_plane(*vector);
        return true;
    }
    if (!lua_istable(lua, place) && value->kind == EGGS_KIND_VEC3) {
        return eggs_script_read_vec(lua, place, &value->as.vec3, error);
    }
    float floats[4] = {0};
    bool read = eggs_script_read_floats(lua, place, floats, eggs_kind_floats(value->kind), error);
    value->as.vec4 = (EggsVec4){floats[0], floats[1], floats[2], floats[3]};
    return read;
}

static bool read_by_kind(lua_State *lua, int place, EggsValue *value, EggsError *error) {
    const EggsQuat *rotation = NULL;
    int whole = 0;
    switch (value->kind) {
    case EGGS_KIND_BOOL:
        value->as.boolean = lua_toboolean(lua, place);
        return lua_isboolean(lua, place) || eggs_script_expected(lua, place, "a boolean", error);
    case EGGS_KIND_INT:
        return eggs_script_read_integer(lua, place, &value->as.integer, error);
    case EGGS_KIND_SEED:
        value->as.seed = (uint64_t)lua_tointegerx(lua, place, &whole);
        return whole || eggs_script_expected(lua, place, "an integer", error);
    case EGGS_KIND_FLOAT:
    case EGGS_KIND_ANGLE:
        return eggs_script_read_number(lua, place, &value->as.number, error);
    case EGGS_KIND_VEC2:
    case EGGS_KIND_VEC3:
    case EGGS_KIND_VEC4:
        return read_floats(lua, place, value, error);
    case EGGS_KIND_COLOR:
        return eggs_script_read_color(lua, place, &value->as.color, error);
    case EGGS_KIND_ROTATION:
        rotation = eggs_script_test_rotation(lua, place);
        value->as.rotation = rotation ? *rotation : eggs_quat_identity();
        return rotation || eggs_script_expected(lua, place, "a Rotation", error);
    default:
        return eggs_script_expected(lua, place, "a string", error);
    }
}

bool eggs_script_read_property(lua_State *lua, int place, const EggsProperty *property,
                               EggsValue *value, EggsError *error) {
    *value = (EggsValue){.kind = property->kind};
    const char *text = NULL;
    if (lua_type(lua, place) == LUA_TSTRING) {
        return eggs_script_read_text(lua, place, &text, error) &&
               (property->kind != EGGS_KIND_ASSET || eggs_script_check_file_name(text, error)) &&
               eggs_value_parse(property, text, value, error);
    }
    return read_by_kind(lua, place, value, error) && eggs_value_check(property, value, error);
}

static const EggsProperty *find_property(const EggsScriptTarget *target, const char *name,
                                         EggsError *error) {
    const EggsProperty *common = eggs_table_find(&eggs_node_table, name);
    if (common) {
        return common;
    }
    const EggsNode *node =
        target->node ? target->node : eggs_actor_node(target->stage, target->actor);
    const void *data = target->node ? node->data : eggs_actor_data(target->stage, target->actor);
    EggsField field = {0};
    if (!node) {
        EGGS_REFUSE("the actor no longer exists");
    }
    return node && eggs_record_field(node->type->table, data, name, &field, error) ? field.property
                                                                                   : NULL;
}

static bool store(const EggsScriptTarget *target, const char *name, EggsValue value,
                  EggsError *error) {
    return target->node ? eggs_node_set(target->node, name, value, error)
                        : eggs_actor_set(target->stage, target->actor, name, value, error);
}

static bool store_text(const EggsScriptTarget *target, const char *name, const char *text,
                       EggsError *error) {
    return target->node ? eggs_node_set_text(target->node, name, text, error)
                        : eggs_actor_set_text(target->stage, target->actor, name, text, error);
}

/* An item is a table of its properties, or just the value of its first. */
static bool write_list(lua_State *lua, int place, const EggsScriptTarget *target, const char *name,
                       const EggsTable *item, EggsError *error) {
    size_t count = lua_rawlen(lua, place);
    if (count > MOST_ITEMS) {
        return EGGS_REFUSE("%s: a script may write %d items at most", name, MOST_ITEMS);
    }
    EggsValue length = {EGGS_KIND_LIST, .as.integer = (int)count};
    bool written = store(target, name, length, error);
    for (int i = 0; i < (int)count && written && item->count > 0; i++) {
        bool named = lua_rawgeti(lua, place, i + 1) == LUA_TTABLE && lua_rawlen(lua, -1) == 0;
        const char *way =
            lua_pushfstring(lua, "%s[%d].%s", name, i, named ? "" : item->properties[0].name);
        written = named ? eggs_script_write_properties(lua, -2, target, way, error)
                        : eggs_script_write_property(lua, -2, target, way, error);
        lua_pop(lua, 2);
    }
    return written;
}

static bool write_nested(lua_State *lua, int place, const EggsScriptTarget *target,
                         const char *name, const EggsProperty *property, EggsError *error) {
    if (lua_type(lua, place) == LUA_TSTRING) {
        return store_text(target, name, lua_tostring(lua, place), error);
    }
    if (!lua_istable(lua, place)) {
        return EGGS_REFUSE("%s: expected a table", name);
    }
    if (property->kind == EGGS_KIND_LIST) {
        return write_list(lua, place, target, name, property->table, error);
    }
    const char *prefix = lua_pushfstring(lua, "%s.", name);
    bool written = eggs_script_write_properties(lua, place, target, prefix, error);
    lua_pop(lua, 1);
    return written;
}

/* Pushes the way from a node up to its root and down to another. */
static const char *push_way(lua_State *lua, const EggsNode *from, const EggsNode *to) {
    lua_pushliteral(lua, "");
    for (; to->parent; to = to->parent) {
        lua_pushfstring(lua, "/%s%s", to->name, lua_tostring(lua, -1));
        lua_remove(lua, -2);
    }
    for (; from->parent; from = from->parent) {
        lua_pushfstring(lua, "/..%s", lua_tostring(lua, -1));
        lua_remove(lua, -2);
    }
    lua_pushfstring(lua, ".%s", lua_tostring(lua, -1));
    lua_remove(lua, -2);
    return lua_tostring(lua, -1);
}

/* A reference takes what it reads as: an actor, or nil for none. */
static bool write_reference(lua_State *lua, int place, const EggsScriptTarget *target,
                            const char *name, EggsError *error) {
    EggsActor wanted = {0};
    if (lua_isnil(lua, place)) {
        return store_text(target, name, "", error);
    }
    if (!eggs_script_read_actor(lua, place, &wanted, error)) {
        return EGGS_REFUSE("%s: %s", name, error->cause);
    }
    const char *way = target->node ? NULL
                                   : push_way(lua, eggs_actor_node(target->stage, target->actor),
                                              eggs_actor_node(target->stage, wanted));
    if (!way || !eggs_actor_equal(eggs_actor_resolve(target->stage, target->actor, way), wanted)) {
        return EGGS_REFUSE("%s: it can only name an actor of the same placed scene", name);
    }
    bool written = store_text(target, name, way, error);
    lua_pop(lua, 1);
    return written;
}

bool eggs_script_write_property(lua_State *lua, int place, const EggsScriptTarget *target,
                                const char *name, EggsError *error) {
    place = lua_absindex(lua, place);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    eggs_script_charge(lua, INSTRUCTIONS_A_WRITE);
    const EggsProperty *property = find_property(target, name, error);
    if (!property) {
        return false;
    }
    if (eggs_kind_is_nested(property->kind)) {
        return write_nested(lua, place, target, name, property, error);
    }
    if (property->kind == EGGS_KIND_NODE && lua_type(lua, place) != LUA_TSTRING) {
        return write_reference(lua, place, target, name, error);
    }
    EggsValue value;
    if (!eggs_script_read_property(lua, place, property, &value, error)) {
        return EGGS_REFUSE("%s: %s", name, error->cause);
    }
    return store(target, name, value, error);
}

bool eggs_script_write_properties(lua_State *lua, int place, const EggsScriptTarget *target,
                                  const char *prefix, EggsError *error) {
    place = lua_absindex(lua, place);
    int top = lua_gettop(lua);
    int count = eggs_sandbox_push_keys(lua, place, NULL);
    bool written = true;
    for (int i = 1; i <= count && written; i++) {
        if (lua_rawgeti(lua, top + 1, i) != LUA_TSTRING) {
            written = eggs_script_expected(lua, -1, "the name of a property", error);
            break;
        }
        const char *name = lua_pushfstring(lua, "%s%s", prefix, lua_tostring(lua, -1));
        lua_insert(lua, -2);
        lua_rawget(lua, place);
        written = eggs_script_write_property(lua, -1, target, name, error);
        lua_settop(lua, top + 1);
    }
    lua_settop(lua, top);
    return written;
}
