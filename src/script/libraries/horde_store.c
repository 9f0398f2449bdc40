#include "script/libraries/horde_store.h"

#include "eggs/core/hash.h"

int eggs_script_horde_row(const Horde *horde, lua_Integer number) {
    int low = 0;
    for (int high = horde->numbers.count; low < high;) {
        int middle = (low + high) / 2;
        bool before = horde->numbers.items[middle] < number;
        low = before ? middle + 1 : low;
        high = before ? high : middle;
    }
    bool found = low < horde->numbers.count && horde->numbers.items[low] == number;
    return found && horde->agents.items[low].body.generation ? low : -1;
}

void eggs_script_push_owner(lua_State *lua, EggsCrowdShape shape) {
    const EggsScripts *scripts = eggs_scripts_of(lua);
    const Hordes *hordes = eggs_script_part_state(scripts, &eggs_script_hordes);
    eggs_script_push_actor(lua, eggs_actor_of_shape(scripts->stage, shape));
    for (int i = 0; i < hordes->count; i++) {
        int row = eggs_script_horde_row(&hordes->items[i], (lua_Integer)shape.user);
        if (row >= 0 && eggs_body_equal(hordes->items[i].agents.items[row].body, shape.body)) {
            lua_rawgetp(lua, LUA_REGISTRYINDEX, &hordes->items[i]);
            lua_pushinteger(lua, (lua_Integer)shape.user);
            return;
        }
    }
    lua_settop(lua, lua_gettop(lua) + 2);
}

bool eggs_script_horde_add(EggsScriptCall *call, Horde *horde, EggsVec2 position,
                           EggsError *error) {
    EggsBodyDesc body = eggs_body_defaults();
    body.position = position;
    body.radius = horde->kind.radius;
    body.mass = horde->kind.mass;
    body.layer = (uint32_t)horde->kind.layer;
    body.mask = (uint32_t)horde->kind.mask;
    body.report = 0;
    body.user = (uint64_t)horde->last_number + 1;
    EggsAgent agent = eggs_agent_defaults();
    agent.body = eggs_crowd_add(eggs_stage_crowd(call->stage), &body, error);
    if (!agent.body.generation) {
        return false;
    }
    agent.speed = horde->kind.speed;
    agent.random = eggs_random_seed(eggs_random_bits(&call->scripts->random), 0);
    EggsHordeLook look = eggs_horde_look_start(horde->clip, horde->kind.tint, &agent.random);
    EGGS_ARRAY_PUSH(&horde->agents, agent);
    EGGS_ARRAY_PUSH(&horde->looks, look);
    EGGS_ARRAY_PUSH(&horde->numbers, ++horde->last_number);
    return true;
}

EggsHordeRows eggs_script_horde_rows(const EggsScriptCall *call, const Horde *horde) {
    return (EggsHordeRows){eggs_stage_crowd(call->stage), horde->agents.items, horde->looks.items,
                           horde->agents.count};
}

void eggs_script_hordes_advance(EggsScriptCall *call) {
    Hordes *hordes = call->user;
    const EggsStageDesc *stage = eggs_stage_describe(call->stage);
    for (int index = 0; index < hordes->count; index++) {
        Horde *horde = &hordes->items[index];
        const EggsModel *model = eggs_model_get(stage->content, horde->model);
        int kept = 0;
        for (int i = 0; i < horde->agents.count; i++) {
            eggs_playback_advance(&horde->looks.items[i].playback, 1, model, EGGS_TICK_SECONDS);
            horde->agents.items[kept] = horde->agents.items[i];
            horde->looks.items[kept] = horde->looks.items[i];
            horde->numbers.items[kept] = horde->numbers.items[i];
            kept += horde->agents.items[i].body.generation != 0;
        }
        horde->agents.count = horde->looks.count = horde->numbers.count = kept;
        horde->removed = 0;
        if (horde->flow) {
            eggs_flow_update(horde->flow, EGGS_HORDE_FLOW_CELLS_A_TICK);
        }
        eggs_steer(eggs_stage_crowd(call->stage), stage->crowd.jobs, horde->agents.items, kept,
                   EGGS_TICK_SECONDS);
    }
}

void eggs_script_hordes_draw(EggsScriptCall *call, EggsDrawList *list, float alpha) {
    Hordes *hordes = call->user;
    for (int index = 0; index < hordes->count; index++) {
        Horde *horde = &hordes->items[index];
        eggs_horde_rows_draw(eggs_script_horde_rows(call, horde), horde->model, horde->kind.scale,
                             list, alpha);
    }
}

uint64_t eggs_script_hordes_hash(EggsScriptCall *call, uint64_t so_far) {
    const Hordes *hordes = call->user;
    for (int index = 0; index < hordes->count; index++) {
        const Horde *horde = &hordes->items[index];
        so_far = eggs_hash_int(so_far, horde->last_number);
        so_far = eggs_agents_hash(so_far, horde->agents.items, horde->agents.count);
    }
    return so_far;
}

void eggs_script_hordes_free(EggsScriptCall *call) {
    Hordes *hordes = call->user;
    for (int index = 0; index < hordes->count; index++) {
        Horde *horde = &hordes->items[index];
        eggs_asset_release(eggs_stage_describe(call->stage)->content, horde->model);
        eggs_flow_destroy(horde->flow);
        EGGS_ARRAY_FREE(&horde->agents);
        EGGS_ARRAY_FREE(&horde->looks);
        EGGS_ARRAY_FREE(&horde->numbers);
    }
}
