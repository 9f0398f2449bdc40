/* The types in a function's declaration, and values of those types. */
#include "script/binding.h"

#include "core/check.h"
#include "schema/value.h"

static EggsScriptType type_spelled(const char *spelling) {
    static const char *const names[] = {"boolean", "integer", "number",   "string",
                                        "File",    "Vec",     "Rotation", "Color",
                                        "Actor",   "table",   "function", "any"};
    for (int i = 0; i < EGGS_COUNT(names); i++) {
        if (strcmp(spelling, names[i]) == 0) {
            return (EggsScriptType)i;
        }
    }
    if (strchr(spelling, '|')) {
        return strchr(spelling, '[') ? EGGS_TYPE_ANY : EGGS_TYPE_CHOICE;
    }
    if (strpbrk(spelling, "[{")) {
        return EGGS_TYPE_TABLE;
    }
    EGGS_CHECK(spelling[0] >= 'A' && spelling[0] <= 'Z', "a script's function has an unknown type");
    return EGGS_TYPE_HANDLE;
}

/* Up to the first of `stops` that is not inside braces. */
static size_t span(const char *text, const char *stops) {
    size_t length = 0;
    for (int depth = 0; text[length] && (depth > 0 || !strchr(stops, text[length])); length++) {
        depth += (text[length] == '{') - (text[length] == '}');
    }
    return length;
}

static const char *take(const char *text, size_t length, char *word, size_t capacity) {
    EGGS_CHECK(length > 0 && length < capacity, "a script's function has a name of a wrong length");
    memcpy(word, text, length);
    word[length] = '\0';
    return text + length;
}

EggsScriptSlots eggs_script_read_slots(const char *text) {
    EggsScriptSlots slots;
    slots.count = 0;
    while (text && *text) {
        EGGS_CHECK(slots.count < EGGS_SCRIPT_MAX_VALUES, "a script's function has too many values");
        EggsScriptSlot *slot = &slots.items[slots.count++];
        slot->name[0] = '\0';
        if (text[span(text, ":,")] == ':') {
            text = take(text, span(text, ":"), slot->name, sizeof slot->name);
            text += strspn(text, ": ");
        }
        text = take(text, span(text, "?,"), slot->spelling, sizeof slot->spelling);
        slot->type = type_spelled(slot->spelling);
        slot->optional = *text == '?' || strcmp(slot->name, "...") == 0;
        text += strspn(text, "?, ");
    }
    return slots;
}

static void push_word(lua_State *lua, const char *choices, int place) {
    size_t length = 0;
    const char *word = eggs_choice_word(choices, place, &length);
    EGGS_CHECK(word, "a result is not one of its type's words");
    lua_pushlstring(lua, word, length);
}

void eggs_script_push_value(lua_State *lua, const EggsScriptSlot *slot,
                            const EggsScriptValue *value) {
    const EggsColor *color = &value->color;
    switch (value->is_nil ? EGGS_TYPE_ANY : slot->type) {
    case EGGS_TYPE_BOOLEAN:
        lua_pushboolean(lua, value->boolean);
        break;
    case EGGS_TYPE_INTEGER:
        lua_pushinteger(lua, value->integer);
        break;
    case EGGS_TYPE_NUMBER:
        lua_pushnumber(lua, value->number);
        break;
    case EGGS_TYPE_STRING:
    case EGGS_TYPE_FILE:
        lua_pushstring(lua, value->text);
        break;
    case EGGS_TYPE_VEC:
        eggs_script_push_vec(lua, value->vector);
        break;
    case EGGS_TYPE_ROTATION:
        eggs_script_push_rotation(lua, value->rotation);
        break;
    case EGGS_TYPE_COLOR:
        eggs_script_push_floats(lua, (const float[]){color->r, color->g, color->b, color->a}, 4);
        break;
    case EGGS_TYPE_ACTOR:
        eggs_script_push_actor(lua, value->actor);
        break;
    case EGGS_TYPE_CHOICE:
        push_word(lua, slot->spelling, value->integer);
        break;
    case EGGS_TYPE_HANDLE:
        eggs_script_push_handle(lua, slot->spelling, value->handle);
        break;
    default:
        lua_pushnil(lua);
    }
}

static bool read_word(lua_State *lua, int place, const char *choices, EggsScriptValue *value,
                      EggsError *error) {
    const EggsProperty choice = {EGGS_KIND_CHOICE, .name = "it", .choices = choices};
    EggsValue word = {0};
    bool read = eggs_script_read_text(lua, place, &value->text, error) &&
                eggs_value_parse(&choice, value->text, &word, error);
    value->integer = word.as.integer;
    return read;
}

static bool read_object(lua_State *lua, int place, const char *type, void *bytes, size_t size,
                        EggsError *error) {
    const void *object = luaL_testudata(lua, place, type);
    if (!object) {
        return EGGS_REFUSE("expected a %s, but got %s", type, eggs_script_type_name(lua, place));
    }
    memcpy(bytes, object, size);
    return true;
}

bool eggs_script_read_value(lua_State *lua, int place, const EggsScriptSlot *slot,
                            EggsScriptValue *value, EggsError *error) {
    if (slot->optional && lua_isnoneornil(lua, place)) {
        value->is_nil = true;
        return true;
    }
    switch (slot->type) {
    case EGGS_TYPE_BOOLEAN:
        value->boolean = lua_toboolean(lua, place);
        return lua_isboolean(lua, place) || eggs_script_expected(lua, place, "a boolean", error);
    case EGGS_TYPE_INTEGER:
        return eggs_script_read_integer(lua, place, &value->integer, error);
    case EGGS_TYPE_NUMBER:
        return eggs_script_read_number(lua, place, &value->number, error);
    case EGGS_TYPE_STRING:
        return eggs_script_read_text(lua, place, &value->text, error);
    case EGGS_TYPE_FILE:
        return eggs_script_read_text(lua, place, &value->text, error) &&
               eggs_script_check_file_name(value->text, error);
    case EGGS_TYPE_VEC:
        return eggs_script_read_vec(lua, place, &value->vector, error);
    case EGGS_TYPE_ROTATION:
        return read_object(lua, place, "Rotation", &value->rotation, sizeof(EggsQuat), error);
    case EGGS_TYPE_COLOR:
        return eggs_script_read_color(lua, place, &value->color, error);
    case EGGS_TYPE_ACTOR:
        return eggs_script_read_actor(lua, place, &value->actor, error);
    case EGGS_TYPE_TABLE:
        return lua_istable(lua, place) || eggs_script_expected(lua, place, "a table", error);
    case EGGS_TYPE_FUNCTION:
        return lua_isfunction(lua, place) || eggs_script_expected(lua, place, "a function", error);
    case EGGS_TYPE_CHOICE:
        return read_word(lua, place, slot->spelling, value, error);
    case EGGS_TYPE_HANDLE:
        return read_object(lua, place, slot->spelling, &value->handle, sizeof(uint64_t), error);
    default:
        return true;
    }
}
