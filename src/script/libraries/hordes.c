/* The calls on hordes, each of which takes many members at once. */
#include "script/libraries/horde_store.h"

#include "content/clips.h"

enum { MOST_MEMBERS = 100000 };

static Horde *horde_of(const EggsScriptCall *call) {
    return &((Hordes *)call->user)->items[ARG(0).handle];
}

/* The rows of a member, a list of them, or with nil of all, in memory that replaces the argument.
 */
static const int *take_rows(const EggsScriptCall *call, int place, int *count) {
    lua_State *lua = eggs_call_lua(call);
    const Horde *horde = horde_of(call);
    bool all = lua_isnil(lua, place);
    bool listed = lua_istable(lua, place);
    size_t most = listed ? (size_t)lua_rawlen(lua, place) : (size_t)(all ? horde->agents.count : 1);
    eggs_script_charge(lua, (int64_t)most);
    int *rows = lua_newuserdatauv(lua, most * sizeof *rows, 0);
    *count = 0;
    for (int i = 0; i < (int)most; i++) {
        listed ? (void)lua_rawgeti(lua, place, i + 1) : lua_pushvalue(lua, place);
        int row =
            eggs_script_horde_row(horde, all ? horde->numbers.items[i] : lua_tointeger(lua, -1));
        lua_pop(lua, 1);
        if (row >= 0) {
            rows[(*count)++] = row;
        } else if (!all) {
            luaL_error(lua, "the horde has no such member, or no longer");
        }
    }
    lua_replace(lua, place);
    return rows;
}

static const EggsProperty kind_properties[] = {
    {EGGS_PROPERTY(Kind, clip, TEXT), "clip", "", "That members loop."},
    {EGGS_PROPERTY(Kind, radius, FLOAT), "radius", "0.5", "", 0.05, EGGS_CROWD_MAX_RADIUS},
    {EGGS_PROPERTY(Kind, mass, FLOAT), "mass", "1", "", 0.001, EGGS_CROWD_MAX_MASS},
    {EGGS_PROPERTY(Kind, speed, FLOAT), "speed", "3", "", 0, EGGS_CROWD_MAX_SPEED},
    {EGGS_PROPERTY(Kind, scale, FLOAT), "scale", "1", "Of the model.", 0.001, 1000},
    {EGGS_PROPERTY(Kind, layer, INT), "layer", "1"},
    {EGGS_PROPERTY(Kind, mask, INT), "mask", "-1"},
    {EGGS_PROPERTY(Kind, tint, COLOR), "tint", "1 1 1"},
};
static const EggsTable kind_options = {EGGS_TABLE(Kind, kind_properties)};

static int clip_named(const EggsScriptCall *call, const Horde *horde, const char *name) {
    const EggsModel *model =
        eggs_model_get(eggs_stage_describe(call->stage)->content, horde->model);
    if (!name[0] || !model) {
        return EGGS_CLIP_REST;
    }
    EggsError error;
    int clip = eggs_model_require_clip(model, name, &error);
    if (clip < 0) {
        eggs_script_raise(eggs_call_lua(call), &error);
    }
    return clip;
}

EGGS_BODY(create) {
    Hordes *hordes = call->user;
    lua_State *lua = eggs_call_lua(call);
    if (hordes->count == MOST_HORDES) {
        return EGGS_REFUSE("a stage may have %d hordes at most", MOST_HORDES);
    }
    EggsPath path = eggs_scripts_content_path(call->scripts, ARG(0).text);
    EggsAsset model =
        eggs_model_load(eggs_stage_describe(call->stage)->content, path.text, NULL, error);
    if (!model.generation) {
        return false;
    }
    Horde *horde = &hordes->items[hordes->count++];
    *horde = (Horde){*OPTIONS(Kind), model};
    horde->clip = clip_named(call, horde, horde->kind.clip);
    eggs_script_push_handle(lua, "Horde", (uint64_t)hordes->count - 1);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, horde);
    return true;
}

EGGS_BODY(add) {
    lua_State *lua = eggs_call_lua(call);
    Horde *horde = horde_of(call);
    int count = 0;
    const EggsVec2 *points = eggs_script_take_plane_points(lua, 2, &count);
    if (count > MOST_MEMBERS - horde->agents.count) {
        return EGGS_REFUSE("a horde may have %d members at most", MOST_MEMBERS);
    }
    eggs_script_charge(lua, (int64_t)count * 50);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        if (!eggs_script_horde_add(call, horde, points[i], error)) {
            return false;
        }
        lua_pushinteger(lua, horde->last_number);
        lua_rawseti(lua, -2, i + 1);
    }
    return true;
}

EGGS_BODY(remove_members) {
    /* A query that found a wall has no member, and must not empty the horde. */
    if (lua_isnil(eggs_call_lua(call), 2)) {
        return EGGS_REFUSE("members: expected a member or a list of them, but got nil");
    }
    int count = 0;
    const int *rows = take_rows(call, 2, &count);
    for (int i = 0; i < count; i++) {
        EggsAgent *agent = &horde_of(call)->agents.items[rows[i]];
        horde_of(call)->removed += agent->body.generation != 0;
        eggs_crowd_remove(eggs_stage_crowd(call->stage), agent->body);
        agent->body = (EggsBody){0};
    }
    return true;
}

EGGS_BODY(members) {
    lua_State *lua = eggs_call_lua(call);
    lua_pushnil(lua);
    int count = 0;
    const int *rows = take_rows(call, 2, &count);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushinteger(lua, horde_of(call)->numbers.items[rows[i]]);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, 2);
    return true;
}

EGGS_BODY(count_members) {
    const Horde *horde = horde_of(call);
    RESULT(0).integer = horde->agents.count - horde->removed;
    return true;
}

EGGS_BODY(has) {
    RESULT(0).boolean = eggs_script_horde_row(horde_of(call), ARG(1).integer) >= 0;
    return true;
}

static EggsVec2 position_of(const EggsScriptCall *call, EggsBody body) {
    const EggsCrowd *crowd = eggs_stage_crowd(call->stage);
    const EggsDrawing *drawing = call->scripts->drawing;
    EggsVec2 position = eggs_crowd_position(crowd, body);
    if (drawing) {
        eggs_crowd_positions_between(crowd, &body, 1, drawing->alpha, &position);
    }
    return position;
}

static EggsVec2 velocity_of(const EggsScriptCall *call, EggsBody body) {
    return eggs_crowd_velocity(eggs_stage_crowd(call->stage), body);
}

static bool list_vectors(EggsScriptCall *call, EggsVec2 (*read)(const EggsScriptCall *, EggsBody)) {
    lua_State *lua = eggs_call_lua(call);
    int count = 0;
    const int *rows = take_rows(call, 2, &count);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        EggsBody body = horde_of(call)->agents.items[rows[i]].body;
        eggs_script_push_vec(lua, eggs_vec3_from_plane(read(call, body), 0));
        lua_rawseti(lua, -2, i + 1);
    }
    return true;
}

EGGS_BODY(positions) {
    return list_vectors(call, position_of);
}

EGGS_BODY(velocities) {
    return list_vectors(call, velocity_of);
}

EGGS_BODY(set_velocities) {
    lua_State *lua = eggs_call_lua(call);
    bool shared = !lua_istable(lua, 2);
    int given = 0;
    int count = 0;
    const EggsVec2 *wanted = eggs_script_take_plane_points(lua, 2, &given);
    const int *rows = take_rows(call, 3, &count);
    bool set =
        shared || given == count || EGGS_REFUSE("%d velocities for %d members", given, count);
    for (int i = 0; i < count && set; i++) {
        EggsBody body = horde_of(call)->agents.items[rows[i]].body;
        set = eggs_crowd_set_velocity(eggs_stage_crowd(call->stage), body, wanted[shared ? 0 : i],
                                      error);
    }
    return set;
}

EGGS_BODY(set_speed) {
    if (ARG(1).number < 0 || ARG(1).number > EGGS_CROWD_MAX_SPEED) {
        return EGGS_REFUSE("speed: it must be from 0 to %d", (int)EGGS_CROWD_MAX_SPEED);
    }
    int count = 0;
    const int *rows = take_rows(call, 3, &count);
    for (int i = 0; i < count; i++) {
        horde_of(call)->agents.items[rows[i]].speed = ARG(1).number;
    }
    return true;
}

EGGS_BODY(set_tint) {
    int count = 0;
    const int *rows = take_rows(call, 3, &count);
    for (int i = 0; i < count; i++) {
        horde_of(call)->looks.items[rows[i]].tint = ARG(1).color;
    }
    return true;
}

EGGS_BODY(nearest) {
    lua_State *lua = eggs_call_lua(call);
    const Horde *horde = horde_of(call);
    EggsHordeRows rows = eggs_script_horde_rows(call, horde);
    eggs_script_charge(lua, rows.count);
    int row = eggs_horde_rows_nearest(rows, eggs_vec3_to_plane(ARG(1).vector), ARG(2).number);
    RESULT(0).is_nil = RESULT(1).is_nil = row < 0;
    if (row >= 0) {
        RESULT(0).integer = horde->numbers.items[row];
        RESULT(1).vector =
            eggs_vec3_from_plane(eggs_crowd_position(rows.crowd, rows.agents[row].body), 0);
    }
    return true;
}

EGGS_BODY(steer) {
    static const EggsSteering ways[] = {EGGS_STEER_STOP,  EGGS_STEER_SEEK,   EGGS_STEER_ARRIVE,
                                        EGGS_STEER_EVADE, EGGS_STEER_WANDER, EGGS_STEER_FLOW};
    lua_State *lua = eggs_call_lua(call);
    Horde *horde = horde_of(call);
    EggsSteering way = ways[ARG(1).integer];
    int goal_count = 0;
    int count = 0;
    const EggsVec2 *goals =
        ARG(2).is_nil ? NULL : eggs_script_take_plane_points(lua, 3, &goal_count);
    const int *rows = take_rows(call, 4, &count);
    eggs_script_charge(lua, (int64_t)count * goal_count);
    if (way == EGGS_STEER_FLOW) {
        EggsNavGrid *grid = eggs_scripts_grid(call->scripts);
        horde->flow = horde->flow || !grid ? horde->flow : eggs_flow_create(grid, 0);
        if (!grid || !eggs_flow_set_goals(horde->flow, goals, goal_count)) {
            return EGGS_REFUSE(grid ? "too many goals" : "call nav.build first");
        }
    }
    for (int i = 0; i < count; i++) {
        EggsAgent *agent = &horde->agents.items[rows[i]];
        EggsVec2 position = eggs_crowd_position(eggs_stage_crowd(call->stage), agent->body);
        agent->steering = way;
        agent->flow = horde->flow;
        agent->target = eggs_horde_nearest_goal(goals, goal_count, position);
    }
    return true;
}

EGGS_BODY(play) {
    int clip = clip_named(call, horde_of(call), ARG(1).text);
    int count = 0;
    const int *rows = take_rows(call, 3, &count);
    for (int i = 0; i < count; i++) {
        eggs_horde_look_play(&horde_of(call)->looks.items[rows[i]], clip);
    }
    return true;
}

#define MEMBERS "members: integer|integer[]?"

static const EggsScriptFunction functions[] = {
    {"horde.create", "model: File", "Horde", "An empty one.", create, .options = &kind_options},
    {"Horde:add", "positions: Vec|Vec[]", "integer[]",
     "Returns the new members, who stand still until they are steered.", add},
    {"Horde:remove", "members: integer|integer[]", "", "", remove_members},
    {"Horde:count", "", "integer", "", count_members, EGGS_SCRIPT_READS},
    {"Horde:has", "member: integer", "boolean", "Any other call with one that is gone is an error.",
     has, EGGS_SCRIPT_READS},
    {"Horde:members", "", "integer[]", "Oldest first.", members, EGGS_SCRIPT_READS},
    {"Horde:positions", MEMBERS, "Vec[]", "In `draw`, as they are drawn.", positions,
     EGGS_SCRIPT_READS},
    {"Horde:nearest", "point: Vec, reach: number", "integer?, Vec?",
     "The nearest member within reach, and where it is.", nearest, EGGS_SCRIPT_READS},
    {"Horde:velocities", MEMBERS, "Vec[]", "", velocities, EGGS_SCRIPT_READS},
    {"Horde:set_velocities", "velocities: Vec|Vec[], " MEMBERS, "",
     "One for all, or one each: a knock, which their steering then works against.", set_velocities},
    {"Horde:set_speed", "speed: number, " MEMBERS, "", "At which they steer.", set_speed},
    {"Horde:set_tint", "tint: Color, " MEMBERS, "", "", set_tint},
    {"Horde:steer", "way: stop|seek|arrive|flee|wander|hunt, goals: Vec|Vec[]?, " MEMBERS, "",
     "Each heeds its nearest goal until it is told otherwise. Hunters go round the walls of "
     "nav.build, and share the horde's last goals.",
     steer},
    {"Horde:play", "clip: string, " MEMBERS, "", "Fades to looping it.", play},
};

const EggsScriptPart eggs_script_hordes = {
    {EGGS_SCRIPT_FUNCTIONS(functions), "Hordes",
     "Bodies that share a model, and cost no Lua unless asked about. A member is a number that is "
     "never used again; leaving `members` out means all. physics.ray and physics.overlap find "
     "them."},
    sizeof(Hordes),
    .close = eggs_script_hordes_free,
    .after_tick = eggs_script_hordes_advance,
    .draw_world = eggs_script_hordes_draw,
    .hash = eggs_script_hordes_hash};
