/* Tables of properties, and node types, from what a Lua file returns. Only raw reads are used, so
 * that no script runs here. */
#include "script/game/game.h"

#include "eggs/content/model.h"
#include "eggs/geometry/box.h"
#include "nodes/script.h"
#include "scene/scene.h"
#include "schema/value.h"
#include "stage/shared_assets.h"

enum { MEMBER_ALIGNMENT = 8 };

static int push_member(lua_State *lua, const char *key) {
    lua_pushstring(lua, key);
    return lua_rawget(lua, -2);
}

const char *eggs_declared_text(lua_State *lua, const char *key, EggsArena *arena) {
    const char *text = push_member(lua, key) == LUA_TBOOLEAN
                           ? (lua_toboolean(lua, -1) ? "true" : "false")
                           : lua_tostring(lua, -1);
    text = text ? eggs_arena_copy_text(arena, text) : NULL;
    lua_pop(lua, 1);
    return text;
}

bool eggs_declared_list(lua_State *lua, const char *key, size_t *count, EggsError *error) {
    int type = push_member(lua, key);
    *count = type == LUA_TTABLE ? lua_rawlen(lua, -1) : 0;
    size_t members = 0;
    if (type == LUA_TTABLE) {
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
            members++;
        }
    }
    return type == LUA_TNIL || (type == LUA_TTABLE && members == *count) ||
           EGGS_REFUSE("`%s` must be a list", key);
}

static bool is_among(const char *words, const char *wanted) {
    size_t length = 0;
    const char *word = NULL;
    for (int i = 0; (word = eggs_choice_word(words, i, &length)); i++) {
        if (length == strlen(wanted) && strncmp(word, wanted, length) == 0) {
            return true;
        }
    }
    return false;
}

bool eggs_declared_only(lua_State *lua, const char *what, const char *keys, EggsError *error) {
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        const char *key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "1";
        if (!is_among(keys, key)) {
            return EGGS_REFUSE("%s has no member `%s`, only %s", what, key, keys);
        }
    }
    return true;
}

static bool declared_number(lua_State *lua, const char *key, double *number) {
    bool given = push_member(lua, key) == LUA_TNUMBER;
    *number = given ? lua_tonumber(lua, -1) : *number;
    lua_pop(lua, 1);
    return given;
}

static const EggsTable *read_table(lua_State *lua, const char *key, EggsArena *arena, int depth,
                                   EggsError *error);

static bool read_property(lua_State *lua, EggsProperty *property, EggsArena *arena, int depth,
                          EggsError *error) {
    const char *kind = lua_istable(lua, -1) ? eggs_declared_text(lua, "kind", arena) : NULL;
    property->name = kind ? eggs_declared_text(lua, "name", arena) : NULL;
    if (!property->name || property->name[0] < 'A' || property->name[0] > 'Z') {
        return EGGS_REFUSE("each property needs a capitalised `name`, and a `kind`");
    }
    if (!eggs_declared_only(lua, "a property",
                            "name|kind|default|help|choices|asset|low|high|properties", error)) {
        return false;
    }
    while (eggs_kind_name(property->kind) && strcmp(eggs_kind_name(property->kind), kind) != 0) {
        property->kind++;
    }
    if (!eggs_kind_name(property->kind)) {
        return EGGS_REFUSE("the property %s has the unknown kind '%s'", property->name, kind);
    }
    if (push_member(lua, "default") >= LUA_TTABLE) {
        return EGGS_REFUSE("the default of %s must be text, as in a scene", property->name);
    }
    lua_pop(lua, 1);
    property->initial = eggs_declared_text(lua, "default", arena);
    property->help = eggs_declared_text(lua, "help", arena);
    property->choices = eggs_declared_text(lua, "choices", arena);
    property->asset = eggs_declared_text(lua, "asset", arena);
    double low = -HUGE_VAL;
    double high = HUGE_VAL;
    if (declared_number(lua, "low", &low) + declared_number(lua, "high", &high) > 0) {
        property->low = low;
        property->high = high;
    }
    property->size = eggs_kind_size(property->kind);
    if (!eggs_kind_is_nested(property->kind)) {
        return true;
    }
    property->table = read_table(lua, "properties", arena, depth + 1, error);
    if (property->table && property->kind == EGGS_KIND_RECORD) {
        property->size = property->table->size;
    }
    return property->table != NULL;
}

static const EggsTable *read_table(lua_State *lua, const char *key, EggsArena *arena, int depth,
                                   EggsError *error) {
    const int most_depth = 2;
    size_t count = 0;
    if (!eggs_declared_list(lua, key, &count, error)) {
        return NULL;
    }
    if (count > EGGS_TABLE_MAX_PROPERTIES || depth > most_depth) {
        EGGS_REFUSE("there may be %d properties, in lists %d deep", EGGS_TABLE_MAX_PROPERTIES,
                    most_depth);
        return NULL;
    }
    EggsProperty *properties = EGGS_ARENA_NEW(arena, EggsProperty, count);
    EggsTable *table = EGGS_ARENA_NEW(arena, EggsTable, 1);
    *table = (EggsTable){MEMBER_ALIGNMENT, properties, (int)count, "Options"};
    for (int i = 0; i < table->count; i++) {
        lua_rawgeti(lua, -1, i + 1);
        if (!read_property(lua, &properties[i], arena, depth, error)) {
            return NULL;
        }
        lua_pop(lua, 1);
        properties[i].offset = table->size;
        table->size += (properties[i].size / MEMBER_ALIGNMENT + 1) * MEMBER_ALIGNMENT;
    }
    lua_pop(lua, 1);
    return table;
}

const EggsTable *eggs_declared_table(lua_State *lua, const char *key, EggsArena *arena,
                                     EggsError *error) {
    int top = lua_gettop(lua);
    lua_checkstack(lua, LUA_MINSTACK);
    const EggsTable *table = read_table(lua, key, arena, 0, error);
    lua_settop(lua, top);
    return table && eggs_table_check(table, error) ? table : NULL;
}

/* A type's state is the model that its `model` property names. */
static bool load_model(const EggsHookCall *call, EggsError *error) {
    const EggsNodeType *type = call->node->type;
    EggsValue file = {0};
    if (!type->model_property ||
        !eggs_record_get(type->table, call->data, type->model_property, &file, NULL)) {
        return true;
    }
    EggsAsset *asset = call->state;
    EggsAsset fresh = {0};
    if (!eggs_hook_call_load(call, eggs_model_load, file.as.text, &fresh, error)) {
        return false;
    }
    eggs_asset_release(eggs_hook_content(call), *asset);
    *asset = fresh;
    const EggsModel *model = eggs_model_get(eggs_hook_content(call), fresh);
    return !model || eggs_actor_set_bounds(call->stage, call->actor, model->bounds);
}

static bool change(const EggsHookCall *call) {
    return load_model(call, NULL);
}

static void destroy(const EggsHookCall *call) {
    eggs_asset_release(eggs_hook_content(call), *(const EggsAsset *)call->state);
    eggs_script_node_destroy(call);
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    (void)alpha;
    EggsInstance instance = eggs_instance_defaults();
    instance.model = *(const EggsAsset *)call->state;
    instance.transform = call->matrix;
    eggs_draw_model(list, &instance);
}

bool eggs_scripts_push_file(EggsScripts *scripts, const char *file, EggsError *error) {
    int index = eggs_script_find_file(scripts, file, NULL, error);
    if (index == EGGS_SCRIPT_NO_FILE || !eggs_script_load_file(scripts, index, error)) {
        return false;
    }
    lua_rawgeti(scripts->lua, LUA_REGISTRYINDEX, scripts->files.items[index]->table);
    return true;
}

bool eggs_scripts_add_type(EggsScripts *scripts, EggsNodeTypes *types, const char *file,
                           EggsError *error) {
    if (!eggs_scripts_push_file(scripts, file, error)) {
        return false;
    }
    lua_State *lua = scripts->lua;
    EggsArena *arena = eggs_node_types_arena(types);
    EggsNodeType type = eggs_node_type_defaults();
    type.name = eggs_declared_text(lua, "type", arena);
    type.help = eggs_declared_text(lua, "help", arena);
    type.icon = eggs_declared_text(lua, "icon", arena);
    type.model_property = eggs_declared_text(lua, "model", arena);
    type.table = eggs_declared_table(lua, "properties", arena, error);
    lua_pop(lua, 1);
    EggsScriptTypeHooks *hooks = EGGS_ARENA_NEW(arena, EggsScriptTypeHooks, 1);
    *hooks = (EggsScriptTypeHooks){{.state_size = sizeof(EggsAsset),
                                    .create = load_model,
                                    .destroy = destroy,
                                    .change = change,
                                    .wake = eggs_script_node_wake,
                                    .draw = type.model_property ? draw : NULL},
                                   eggs_arena_copy_text(arena, file)};
    type.hooks = &hooks->hooks;
    bool added = type.table && (type.name || EGGS_REFUSE("it names no `type`")) &&
                 eggs_node_types_add(types, &type, error);
    return added || eggs_error_locate(error, eggs_path_join(scripts->folder, file).text, 0);
}

bool eggs_scripts_add_listed_types(EggsScripts *scripts, EggsNodeTypes *types, const char *main,
                                   EggsError *error) {
    lua_State *lua = scripts->lua;
    int top = lua_gettop(lua);
    size_t count = 0;
    bool added = eggs_scripts_push_file(scripts, main, error) &&
                 eggs_declared_list(lua, "types", &count, error);
    for (int i = 1; added && i <= (int)count; i++) {
        added = lua_rawgeti(lua, top + 2, i) == LUA_TSTRING
                    ? eggs_scripts_add_type(scripts, types, lua_tostring(lua, -1), error)
                    : EGGS_REFUSE("`types` must list the names of files");
        lua_pop(lua, 1);
    }
    lua_settop(lua, top);
    if (!added && error && !error->file[0]) {
        eggs_error_locate(error, eggs_path_join(scripts->folder, main).text, 0);
    }
    return added;
}

bool eggs_script_add_type(EggsNodeTypes *types, const char *content_folder, const char *file,
                          EggsError *error) {
    EggsScripts *scripts = eggs_scripts_open(NULL, content_folder, NULL);
    bool added = eggs_scripts_add_type(scripts, types, file, error);
    eggs_scripts_close(scripts);
    return added;
}
