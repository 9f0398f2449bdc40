/* Actor: properties by their capitalised names, and the scripts' own fields by any other. */
#include "script/libraries/parts.h"

#include "eggs/scene/tree.h"
#include "schema/value.h"
#include "stage/stage.h"

static EggsActor living(lua_State *lua) {
    EggsActor actor = *(const EggsActor *)luaL_checkudata(lua, 1, "Actor");
    if (!eggs_actor_exists(eggs_scripts_of(lua)->stage, actor)) {
        luaL_error(lua, "the actor no longer exists");
    }
    return actor;
}

static const char *property_name(lua_State *lua) {
    const char *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "";
    return name[0] >= 'A' && name[0] <= 'Z' ? name : NULL;
}

static int get_property(lua_State *lua, EggsActor actor, const char *name) {
    const EggsStage *stage = eggs_scripts_of(lua)->stage;
    EggsField field = {eggs_table_find(&eggs_node_table, name)};
    EggsValue value;
    EggsError error;
    if (field.property && eggs_actor_get(stage, actor, name, &value, NULL)) {
        eggs_script_push_plain(lua, field.property, value);
    } else if (!eggs_record_field(eggs_actor_node(stage, actor)->type->table,
                                  eggs_actor_data(stage, actor), name, &field, &error)) {
        eggs_script_raise(lua, &error);
    } else if (field.property->kind == EGGS_KIND_NODE) {
        value = eggs_value_load(field.property, field.record);
        eggs_script_push_actor(lua, eggs_actor_resolve(stage, actor, value.as.text));
    } else {
        eggs_script_push_property(lua, field.property, field.record);
    }
    return 1;
}

/* Pushes what the table on top has for the key, and returns whether that is anything. */
static bool look_in_top(lua_State *lua) {
    lua_pushvalue(lua, 2);
    return lua_rawget(lua, -2) != LUA_TNIL;
}

static bool look_in_scripts(lua_State *lua, EggsActor actor) {
    const EggsScripts *scripts = eggs_scripts_of(lua);
    const EggsScript *script = eggs_scripts_first_of(scripts, actor);
    for (; script; script = script->next_of_actor) {
        if (script->gone || script->stopped ||
            (scripts->phase != EGGS_PHASE_PLAY &&
             scripts->files.items[script->file]->table == LUA_NOREF)) {
            continue;
        }
        eggs_script_require(lua, script->file);
        if (eggs_script_push_member(lua, 2)) {
            return true;
        }
        lua_pop(lua, 1);
    }
    return false;
}

/* The engine's methods come last, so that adding one breaks no script. */
static int get(lua_State *lua) {
    if (lua_type(lua, 2) == LUA_TSTRING && strcmp(lua_tostring(lua, 2), "exists") == 0) {
        lua_getfield(lua, lua_upvalueindex(1), "exists");
        return 1;
    }
    EggsActor actor = living(lua);
    if (property_name(lua)) {
        return get_property(lua, actor, property_name(lua));
    }
    if ((lua_getiuservalue(lua, 1, 1) != LUA_TTABLE || !look_in_top(lua)) &&
        !look_in_scripts(lua, actor)) {
        lua_pushvalue(lua, lua_upvalueindex(1));
        look_in_top(lua);
    }
    return 1;
}

static int set(lua_State *lua) {
    const EggsScriptTarget target = {eggs_scripts_of(lua)->stage, living(lua)};
    eggs_script_check_use(lua, "writing to an actor", EGGS_SCRIPT_CHANGES);
    EggsError error;
    if (!property_name(lua)) {
        eggs_script_push_fields(lua, 1);
        lua_insert(lua, 2);
        lua_rawset(lua, 2);
    } else if (!eggs_script_write_property(lua, 3, &target, property_name(lua), &error)) {
        eggs_script_raise(lua, &error);
    }
    return 0;
}

void eggs_script_refuse_actor(const EggsScriptCall *call, const char *wanted) {
    const EggsNode *node = eggs_actor_node(call->stage, ARG(0).actor);
    EggsError error;
    if (!node->parent) {
        eggs_error_set(&error, EGGS_ERROR_VALUE, NULL, 0,
                       "expected a %s, but got the root of a scene: `find` the node under it",
                       wanted);
    } else if (!eggs_actor_awake(call->stage, ARG(0).actor)) {
        eggs_error_set(&error, EGGS_ERROR_VALUE, NULL, 0,
                       "expected an awake %s, but '%s' is asleep", wanted, node->name);
    } else {
        eggs_error_set(&error, EGGS_ERROR_VALUE, NULL, 0, "expected a %s, but got the %s '%s'",
                       wanted, node->type->name, node->name);
    }
    eggs_script_raise(eggs_call_lua(call), &error);
}

static int describe(lua_State *lua) {
    const EggsActor *actor = luaL_checkudata(lua, 1, "Actor");
    const EggsNode *node = eggs_actor_node(eggs_scripts_of(lua)->stage, *actor);
    lua_pushfstring(lua, "actor '%s'", node ? node->name : "(gone)");
    return 1;
}

static int exists(lua_State *lua) {
    const EggsActor *actor = luaL_checkudata(lua, 1, "Actor");
    lua_pushboolean(lua, eggs_actor_exists(eggs_scripts_of(lua)->stage, *actor));
    return 1;
}

static void add_operators(EggsScriptCall *call) {
    static const luaL_Reg operators[] = {
        {"__index", get}, {"__newindex", set}, {"__tostring", describe}, {NULL, NULL}};
    lua_State *lua = call->scripts->lua;
    lua_newtable(lua);
    call->scripts->actors = luaL_ref(lua, LUA_REGISTRYINDEX);
    luaL_getmetatable(lua, "Actor");
    eggs_script_push_methods(lua, "Actor");
    /* Alone among the methods it takes a stale actor, so it bypasses the checks. */
    lua_pushcfunction(lua, exists);
    lua_setfield(lua, -2, "exists");
    luaL_setfuncs(lua, operators, 1);
    lua_pop(lua, 1);
}

EGGS_BODY(is_there) {
    RESULT(0).boolean = eggs_actor_exists(call->stage, ARG(0).actor);
    return true;
}

EGGS_BODY(find) {
    RESULT(0).actor = eggs_actor_find(call->stage, ARG(0).actor, ARG(1).text);
    return true;
}

EGGS_BODY(children) {
    lua_State *lua = eggs_call_lua(call);
    const EggsLive *child = eggs_live_get(call->stage, ARG(0).actor)->first_child;
    lua_newtable(lua);
    for (int count = 0; child; child = child->next) {
        eggs_script_charge(lua, 2);
        if (eggs_actor_exists(call->stage, child->handle)) {
            eggs_script_push_actor(lua, child->handle);
            lua_rawseti(lua, -2, ++count);
        }
    }
    return true;
}

EGGS_BODY(is) {
    RESULT(0).boolean = eggs_node_is(eggs_actor_node(call->stage, ARG(0).actor), ARG(1).text);
    return RESULT(0).boolean || eggs_script_check_type(call, ARG(1).text, error);
}

EGGS_BODY(has_tag) {
    RESULT(0).boolean = eggs_node_has_tag(eggs_actor_node(call->stage, ARG(0).actor), ARG(1).text);
    return true;
}

static EggsMat4 matrix_of(const EggsScriptCall *call) {
    const EggsDrawing *drawing = call->scripts->drawing;
    return drawing ? eggs_actor_drawn_matrix(call->stage, ARG(0).actor, drawing->alpha)
                   : eggs_actor_matrix(call->stage, ARG(0).actor);
}

EGGS_BODY(place) {
    RESULT(0).vector = eggs_mat4_point(matrix_of(call), ARG(1).vector);
    return true;
}

EGGS_BODY(facing) {
    RESULT(0).rotation = eggs_mat4_to_transform(matrix_of(call)).rotation;
    return true;
}

EGGS_BODY(move_to) {
    return eggs_actor_set_position(call->stage, ARG(0).actor, ARG(1).vector, error) &&
           (!ARG(2).boolean || eggs_actor_jump(call->stage, ARG(0).actor));
}

EGGS_BODY(is_awake) {
    RESULT(0).boolean = eggs_actor_awake(call->stage, ARG(0).actor);
    return true;
}

EGGS_BODY(set_awake) {
    return eggs_actor_set_awake(call->stage, ARG(0).actor, ARG(1).boolean, error);
}

EGGS_BODY(is_hidden) {
    RESULT(0).boolean = eggs_actor_hidden(call->stage, ARG(0).actor);
    return true;
}

EGGS_BODY(set_hidden) {
    return eggs_actor_set_hidden(call->stage, ARG(0).actor, ARG(1).boolean);
}

EGGS_BODY(play) {
    return eggs_actor_play(call->stage, ARG(0).actor, ARG(1).text, (EggsPlayMode)ARG(2).integer,
                           error);
}

EGGS_BODY(attach) {
    eggs_script_charge(eggs_call_lua(call), EGGS_SCRIPT_HEAVY_WORK);
    return eggs_scripts_attach(call->scripts, ARG(0).actor, ARG(1).text, error);
}

EGGS_BODY(destroy) {
    eggs_actor_destroy(call->stage, ARG(0).actor);
    return true;
}

#define READS EGGS_SCRIPT_READS

static const EggsScriptFunction functions[] = {
    {"Actor:exists", "", "boolean", "All else is an error once it does not.", is_there, READS},
    {"Actor:find", "path: string", "Actor?", "By names, as in `body/lamp`; `..` is a parent.", find,
     READS},
    {"Actor:children", "", "Actor[]", "In their scene's order.", children, READS},
    {"Actor:is", "type: string", "boolean", "Whether its node has this type.", is, READS},
    {"Actor:has_tag", "tag: string", "boolean", "", has_tag, READS},
    {"Actor:world_position", "offset: Vec?", "Vec",
     "Of its origin, or of a point in its own space. In `draw`, as it is drawn.", place, READS},
    {"Actor:world_rotation", "", "Rotation", "In `draw`, as it is drawn.", facing, READS},
    {"Actor:move_to", "world_position: Vec, jump: boolean?", "",
     "With `jump` it is not drawn gliding there.", move_to},
    {"Actor:is_awake", "", "boolean", "", is_awake, READS},
    {"Actor:set_awake", "awake: boolean", "", "Asleep, it has no physics, picture or scripts.",
     set_awake},
    {"Actor:is_hidden", "", "boolean", "", is_hidden, READS},
    {"Actor:set_hidden", "hidden: boolean", "", "", set_hidden},
    {"Actor:play", "clip: string, mode: loop|once|ping-pong?", "",
     "Starts a clip of a ModelNode, unless that clip is looping already.", play},
    {"Actor:attach", "script: File", "", "Gives it one more script.", attach},
    {"Actor:destroy", "", "", "With all under it.", destroy},
};

const EggsScriptPart eggs_script_actors = {
    {EGGS_SCRIPT_FUNCTIONS(functions), "Actors",
     "A capitalised name is a [property](nodes.md): `lamp.Color = {1, 0, 0}`. Any other is a field "
     "for scripts to keep things in, or else a member of one of the actor's scripts."},
    .open = add_operators};
