#include "eggs/kit/horde.h"

#include "content/clips.h"
#include "core/array.h"
#include "core/check.h"
#include "eggs/stage/system.h"
#include "kit/horde_rows.h"

#include <stdio.h>

struct EggsHorde {
    EggsStage *stage;
    EggsHordeDesc desc; /* its text is not kept */
    EggsAsset model;
    int clip;
    uint64_t added;
    EggsFlow *flow;
    EGGS_ARRAY(EggsAgent) agents;
    EGGS_ARRAY(EggsHordeLook) looks;
    EGGS_ARRAY(int) rows; /* by a body's index; out of date for one that is no member */
};

EggsHordeDesc eggs_horde_defaults(void) {
    EggsHordeDesc desc = {.from_defaults = EGGS_FROM_DEFAULTS,
                          .tint = {1, 1, 1, 1},
                          .scale = 1,
                          .body = eggs_body_defaults(),
                          .agent = eggs_agent_defaults()};
    desc.body.report = 0;
    return desc;
}

static void step(void *user, float seconds) {
    EggsHorde *horde = user;
    const EggsStageDesc *stage = eggs_stage_describe(horde->stage);
    EggsCrowd *crowd = eggs_stage_crowd(horde->stage);
    const EggsModel *model = eggs_model_get(stage->content, horde->model);
    int kept = 0;
    for (int i = 0; i < horde->agents.count; i++) {
        if (eggs_crowd_has(crowd, horde->agents.items[i].body)) {
            eggs_playback_advance(&horde->looks.items[i].playback, 1, model, seconds);
            horde->rows.items[horde->agents.items[i].body.index] = kept;
            horde->agents.items[kept] = horde->agents.items[i];
            horde->looks.items[kept++] = horde->looks.items[i];
        }
    }
    horde->agents.count = horde->looks.count = kept;
    if (horde->flow) {
        eggs_flow_update(horde->flow, EGGS_HORDE_FLOW_CELLS_A_TICK);
    }
    eggs_steer(crowd, stage->crowd.jobs, horde->agents.items, kept, seconds);
}

static EggsHordeRows rows_of(const EggsHorde *horde) {
    return (EggsHordeRows){eggs_stage_crowd(horde->stage), horde->agents.items, horde->looks.items,
                           horde->agents.count};
}

static void draw(void *user, EggsDrawList *list, float alpha) {
    const EggsHorde *horde = user;
    eggs_horde_rows_draw(rows_of(horde), horde->model, horde->desc.scale, list, alpha);
}

static uint64_t hash(void *user, uint64_t so_far) {
    const EggsHorde *horde = user;
    return eggs_agents_hash(so_far, horde->agents.items, horde->agents.count);
}

static void destroy(void *user) {
    EggsHorde *horde = user;
    for (int i = 0; i < horde->agents.count; i++) {
        eggs_crowd_remove(eggs_stage_crowd(horde->stage), horde->agents.items[i].body);
    }
    eggs_asset_release(eggs_stage_describe(horde->stage)->content, horde->model);
    eggs_flow_destroy(horde->flow);
    EGGS_ARRAY_FREE(&horde->agents);
    EGGS_ARRAY_FREE(&horde->looks);
    EGGS_ARRAY_FREE(&horde->rows);
    eggs_free(horde);
}

static int find_clip(const EggsHorde *horde, const char *name, EggsError *error) {
    const EggsContent *content = eggs_stage_describe(horde->stage)->content;
    int clip = eggs_model_require_clip(eggs_model_get(content, horde->model), name, error);
    if (clip < 0) {
        eggs_error_locate(error, eggs_asset_path(content, horde->model), 0);
    }
    return clip;
}

static bool load_model(EggsHorde *horde, const EggsHordeDesc *desc, EggsError *error) {
    EggsContent *content = eggs_stage_describe(horde->stage)->content;
    horde->model = eggs_model_load(content, desc->model, NULL, error);
    if (!horde->model.generation || !desc->clip) {
        return horde->model.generation != 0;
    }
    horde->clip = find_clip(horde, desc->clip, error);
    return horde->clip >= 0;
}

EggsHorde *eggs_horde_create(EggsStage *stage, const EggsHordeDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(desc->model, "a horde needs a model");
    EggsHorde *horde = EGGS_NEW(EggsHorde, 1);
    *horde = (EggsHorde){.stage = stage, .desc = *desc, .clip = EGGS_CLIP_REST};
    horde->flow = desc->grid ? eggs_flow_create(desc->grid, 0) : NULL;
    EggsSystemDesc system = eggs_system_defaults();
    char name[32] = "horde";
    for (int number = 2; eggs_system_find(stage, name).id; number++) {
        snprintf(name, sizeof name, "horde %d", number);
    }
    system.name = desc->name ? desc->name : name;
    system.user = horde;
    system.step = step;
    system.draw = draw;
    system.hash = hash;
    system.destroy = destroy;
    if (!load_model(horde, desc, error) || !eggs_system_add(stage, &system, error).id) {
        destroy(horde);
        return NULL;
    }
    return horde;
}

EggsBody eggs_horde_add(EggsHorde *horde, EggsVec2 position, EggsError *error) {
    EggsBodyDesc body = horde->desc.body;
    body.position = position;
    EggsAgent agent = horde->desc.agent;
    agent.body = eggs_crowd_add(eggs_stage_crowd(horde->stage), &body, error);
    if (agent.body.generation) {
        agent.random = eggs_random_seed(eggs_random_bits(&agent.random), horde->added++);
        EggsHordeLook look = eggs_horde_look_start(horde->clip, horde->desc.tint, &agent.random);
        while (horde->rows.count <= (int)agent.body.index) {
            EGGS_ARRAY_PUSH(&horde->rows, 0);
        }
        horde->rows.items[agent.body.index] = horde->agents.count;
        EGGS_ARRAY_PUSH(&horde->agents, agent);
        EGGS_ARRAY_PUSH(&horde->looks, look);
    }
    return agent.body;
}

int eggs_horde_count(const EggsHorde *horde) {
    return horde->agents.count;
}

EggsAgent *eggs_horde_agents(EggsHorde *horde) {
    return horde->agents.items;
}

static int row_of(const EggsHorde *horde, EggsBody body) {
    int row = body.index < (uint32_t)horde->rows.count ? horde->rows.items[body.index] : -1;
    bool listed = row >= 0 && row < horde->agents.count &&
                  eggs_body_equal(horde->agents.items[row].body, body);
    return listed && eggs_crowd_has(eggs_stage_crowd(horde->stage), body) ? row : -1;
}

EggsAgent *eggs_horde_agent(EggsHorde *horde, EggsBody member) {
    int row = row_of(horde, member);
    return row >= 0 ? &horde->agents.items[row] : NULL;
}

bool eggs_horde_set_tint(EggsHorde *horde, EggsBody member, EggsColor tint) {
    int row = row_of(horde, member);
    if (row >= 0) {
        horde->looks.items[row].tint = tint;
    }
    return row >= 0;
}

bool eggs_horde_play(EggsHorde *horde, EggsBody member, const char *clip, EggsError *error) {
    int row = row_of(horde, member);
    if (row < 0) {
        return eggs_error_set(error, EGGS_ERROR_STALE, NULL, 0, "the horde has no such member");
    }
    int found = find_clip(horde, clip, error);
    if (found >= 0) {
        eggs_horde_look_play(&horde->looks.items[row], found);
    }
    return found >= 0;
}

void eggs_horde_hunt(EggsHorde *horde, const EggsVec2 *goals, int count) {
    count = count > EGGS_FLOW_MAX_GOALS ? EGGS_FLOW_MAX_GOALS : count;
    if (horde->flow) {
        eggs_flow_set_goals(horde->flow, goals, count);
    }
    for (int i = 0; i < horde->agents.count; i++) {
        EggsAgent *agent = &horde->agents.items[i];
        agent->flow = horde->flow;
        agent->steering = count > 0 ? EGGS_STEER_FLOW : EGGS_STEER_STOP;
        if (count > 0 && !horde->flow) {
            EggsVec2 position = eggs_crowd_position(eggs_stage_crowd(horde->stage), agent->body);
            agent->steering = EGGS_STEER_SEEK;
            agent->target = eggs_horde_nearest_goal(goals, count, position);
        }
    }
}

EggsBody eggs_horde_nearest(const EggsHorde *horde, EggsVec2 point, float reach) {
    int row = eggs_horde_rows_nearest(rows_of(horde), point, reach);
    return row >= 0 ? horde->agents.items[row].body : (EggsBody){0};
}
