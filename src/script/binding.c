/* One Lua function serves every declared one: it checks the moment and the arguments, calls the
 * body, and pushes the results. */
#include "script/binding.h"

#include "core/check.h"
#include "core/text.h"
#include "schema/value.h"

#include <stdalign.h>
#include <stdio.h>

enum { MOST_OPTION_BYTES = 512, INSTRUCTIONS_A_CALL = 10 };

typedef struct Binding {
    const EggsScriptFunction *function;
    void *user;
    const EggsScriptSlot *parameters, *results;
    int parameter_count, result_count;
    bool takes_more;
    const void *default_options; /* its text is borrowed from the table */
} Binding;

typedef struct LuaCall {
    EggsScriptCall call;
    lua_State *lua;
} LuaCall;

lua_State *eggs_call_lua(const EggsScriptCall *call) {
    return ((const LuaCall *)call)->lua;
}

EggsApp *eggs_call_app(const EggsScriptCall *call) {
    if (!call->scripts->desc.app) {
        luaL_error(eggs_call_lua(call), "these scripts were made without an app");
    }
    return call->scripts->desc.app;
}

void eggs_script_check_use(lua_State *lua, const char *what, EggsScriptUse use) {
    EggsScriptPhase phase = eggs_scripts_of(lua)->phase;
    if (use != EGGS_SCRIPT_PURE && phase == EGGS_PHASE_LOADING) {
        luaL_error(lua, "%s cannot be used while a file loads; use it in a handler", what);
    } else if (use == EGGS_SCRIPT_CHANGES && phase != EGGS_PHASE_PLAY) {
        luaL_error(lua, "%s changes play, so `draw` and `bot` cannot use it", what);
    } else if (use == EGGS_SCRIPT_DRAWS && phase != EGGS_PHASE_DRAW) {
        luaL_error(lua, "%s can be used only in `draw`", what);
    } else if (use == EGGS_SCRIPT_PRESSES && phase != EGGS_PHASE_BOT) {
        luaL_error(lua, "%s can be used only in `bot`", what);
    }
}

static void store_borrowed(const EggsProperty *property, void *record, EggsValue value) {
    if (eggs_kind_is_text(property->kind)) {
        *(const char **)eggs_member(property, record) = value.as.text ? value.as.text : "";
    } else {
        eggs_value_store(property, record, value);
    }
}

/* The name and the value are on top of the stack. */
static bool read_option(lua_State *lua, const EggsTable *table, void *record, EggsError *error) {
    if (lua_type(lua, -2) != LUA_TSTRING) {
        return eggs_script_expected(lua, -2, "the name of an option", error);
    }
    const char *name = lua_tostring(lua, -2);
    const EggsProperty *property = eggs_table_find(table, name);
    if (!property) {
        EggsNearName near = {.wanted = name};
        eggs_table_offer_names(table, &near);
        return EGGS_REFUSE("there is no option '%s'%s", name, eggs_suggestion(near.best).text);
    }
    EggsValue value;
    if (!eggs_script_read_property(lua, lua_gettop(lua), property, &value, error)) {
        return EGGS_REFUSE("%s: %s", name, error->cause);
    }
    store_borrowed(property, record, value);
    return true;
}

bool eggs_script_read_options(lua_State *lua, int place, const EggsTable *table, void *record,
                              EggsError *error) {
    if (lua_isnil(lua, place)) {
        return true;
    }
    if (!lua_istable(lua, place)) {
        return eggs_script_expected(lua, place, "a table of options", error);
    }
    for (lua_pushnil(lua); lua_next(lua, place); lua_pop(lua, 1)) {
        if (!read_option(lua, table, record, error)) {
            return false;
        }
    }
    return true;
}

static bool read_options(lua_State *lua, const Binding *binding, void *record, EggsError *error) {
    const EggsTable *table = binding->function->options;
    memcpy(record, binding->default_options, table->size);
    return eggs_script_read_options(lua, binding->parameter_count + 1, table, record, error);
}

static bool read_arguments(lua_State *lua, const Binding *binding, EggsScriptCall *call,
                           EggsError *error) {
    int most = binding->parameter_count + (binding->function->options != NULL);
    if (lua_gettop(lua) > most && !binding->takes_more) {
        return EGGS_REFUSE("it takes %d argument%s at most", most, most == 1 ? "" : "s");
    }
    for (int i = 0; i < binding->parameter_count; i++) {
        const EggsScriptSlot *slot = &binding->parameters[i];
        if (!eggs_script_read_value(lua, i + 1, slot, &call->arguments[i], error)) {
            bool is_object = i == 0 && strchr(binding->function->name, ':');
            return EGGS_REFUSE("%s: %s%s", slot->name, error->cause,
                               is_object && !luaL_testudata(lua, 1, slot->spelling)
                                   ? "; call a method with a colon"
                                   : "");
        }
    }
    if (lua_gettop(lua) < most) {
        lua_settop(lua, most);
    }
    return true;
}

static int dispatch(lua_State *lua) {
    const Binding *binding = lua_touserdata(lua, lua_upvalueindex(1));
    const EggsScriptFunction *function = binding->function;
    EggsScripts *scripts = eggs_scripts_of(lua);
    eggs_script_check_use(lua, function->name, function->use);
    eggs_script_charge(lua, INSTRUCTIONS_A_CALL);
    alignas(max_align_t) char options[MOST_OPTION_BYTES];
    LuaCall own = {{scripts, scripts->stage, .user = binding->user, .options = options}, lua};
    own.call.self = scripts->current ? scripts->current->actor : (EggsActor){0};
    EggsError error;
    error.file[0] = error.cause[0] = '\0';
    error.line = 0;
    bool ready = read_arguments(lua, binding, &own.call, &error) &&
                 (!function->options || read_options(lua, binding, options, &error));
    int arguments = lua_gettop(lua);
    if (!ready || !function->body(&own.call, &error)) {
        eggs_error_locate(&error, function->name, 0);
        eggs_script_raise(lua, &error);
    }
    if (lua_gettop(lua) > arguments) {
        return lua_gettop(lua) - arguments;
    }
    for (int i = 0; i < binding->result_count; i++) {
        eggs_script_push_value(lua, &binding->results[i], &own.call.results[i]);
    }
    return binding->result_count;
}

void eggs_script_push_methods(lua_State *lua, const char *type) {
    if (luaL_newmetatable(lua, type)) {
        lua_pushstring(lua, type);
        lua_setfield(lua, -2, "__metatable");
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -3, "__index");
        lua_setfield(lua, -2, "methods");
    }
    lua_getfield(lua, -1, "methods");
    lua_remove(lua, -2);
}

static const EggsScriptSlot *keep_slots(EggsScripts *scripts, const char *text, int *count) {
    EggsScriptSlots slots = eggs_script_read_slots(text);
    EggsScriptSlot *kept = EGGS_ARENA_NEW(scripts->arena, EggsScriptSlot, slots.count + 1);
    for (*count = 0; *count < slots.count; ++*count) {
        kept[*count] = slots.items[*count];
        if (kept[*count].type == EGGS_TYPE_HANDLE) {
            eggs_script_push_methods(scripts->lua, kept[*count].spelling);
            lua_pop(scripts->lua, 1);
        }
    }
    return kept;
}

static const void *make_default_options(EggsArena *arena, const EggsTable *table) {
    EggsError error;
    EGGS_CHECK(table->size <= MOST_OPTION_BYTES, "a function's options are too large");
    EGGS_CHECK(eggs_table_check(table, &error), error.cause);
    void *record = eggs_arena_alloc(arena, table->size, 1);
    for (int i = 0; i < table->count; i++) {
        const EggsProperty *property = &table->properties[i];
        EGGS_CHECK(!eggs_kind_is_nested(property->kind), "options cannot be lists or records");
        store_borrowed(property, record, eggs_value_default(property));
    }
    return record;
}

/* Pushes the table that the function goes in, and returns its parameters with a method's object. */
static const char *push_home(EggsScripts *scripts, const EggsScriptFunction *function,
                             size_t group_length) {
    lua_State *lua = scripts->lua;
    const char *parameters = function->parameters ? function->parameters : "";
    const char *group =
        eggs_arena_format(scripts->arena, "%.*s", (int)group_length, function->name);
    if (function->name[group_length] == ':') {
        eggs_script_push_methods(lua, group);
        return eggs_arena_format(scripts->arena, "self: %s, %s", group, parameters);
    }
    lua_pushglobaltable(lua);
    if (function->name[group_length] == '.') {
        luaL_getsubtable(lua, -1, group);
        lua_remove(lua, -2);
    }
    return parameters;
}

static void bind(EggsScripts *scripts, const EggsScriptFunction *function, void *user) {
    EGGS_CHECK(function->name && function->body, "a script's function needs a name and a body");
    Binding *binding = EGGS_ARENA_NEW(scripts->arena, Binding, 1);
    size_t group_length = strcspn(function->name, ".:");
    const char *parameters = push_home(scripts, function, group_length);
    binding->function = function;
    binding->user = user;
    binding->parameters = keep_slots(scripts, parameters, &binding->parameter_count);
    binding->results = keep_slots(scripts, function->results, &binding->result_count);
    binding->takes_more = strstr(parameters, "...") != NULL;
    binding->parameter_count -= binding->takes_more;
    if (function->options) {
        binding->default_options = make_default_options(scripts->arena, function->options);
    }
    lua_pushlightuserdata(scripts->lua, binding);
    lua_pushcclosure(scripts->lua, dispatch, 1);
    const char *separator = &function->name[group_length];
    lua_setfield(scripts->lua, -2, *separator ? separator + 1 : function->name);
    lua_pop(scripts->lua, 1);
}

void eggs_scripts_add(EggsScripts *scripts, const EggsScriptLibrary *library, void *user) {
    EGGS_ARRAY_PUSH(&scripts->libraries, (EggsAddedLibrary){.library = library, .user = user});
    for (int i = 0; i < library->count; i++) {
        bind(scripts, &library->functions[i], user);
    }
}
