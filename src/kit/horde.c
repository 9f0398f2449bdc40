#include "eggs/kit/horde.h"

#include "core/array.h"
#include "core/check.h"
#include "eggs/anim/playback.h"
#include "eggs/stage/system.h"

enum { FLOW_CELLS_A_TICK = 20000 };

typedef struct Look {
    EggsVec3 position;
    float heading, scale;
    EggsColor tint;
    EggsPlayback playback;
} Look;

struct EggsHorde {
    EggsStage *stage;
    EggsHordeDesc desc; /* its text is not kept */
    EggsAsset model;
    int clip;
    uint64_t added;
    EggsFlow *flow;
    EGGS_ARRAY(EggsAgent) agents;
    EGGS_ARRAY(Look) looks;
};

EggsHordeDesc eggs_horde_defaults(void) {
    EggsHordeDesc desc = {.from_defaults = EGGS_FROM_DEFAULTS,
                          .name = "horde",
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
            horde->agents.items[kept] = horde->agents.items[i];
            horde->looks.items[kept++] = horde->looks.items[i];
        }
    }
    horde->agents.count = horde->looks.count = kept;
    if (horde->flow) {
        eggs_flow_update(horde->flow, FLOW_CELLS_A_TICK);
    }
    eggs_steer(crowd, stage->crowd.jobs, horde->agents.items, kept, seconds);
}

static void draw(void *user, EggsDrawList *list, float alpha) {
    EggsHorde *horde = user;
    const EggsCrowd *crowd = eggs_stage_crowd(horde->stage);
    Look *looks = horde->looks.items;
    if (horde->agents.count == 0) {
        return;
    }
    for (int i = 0; i < horde->agents.count; i++) {
        const EggsAgent *agent = &horde->agents.items[i];
        EggsVec2 position;
        eggs_crowd_positions_between(crowd, &agent->body, 1, alpha, &position);
        looks[i].position = eggs_vec3_from_plane(position, 0);
        looks[i].heading = eggs_direction_heading(agent->facing);
        looks[i].scale = eggs_crowd_has(crowd, agent->body) ? horde->desc.scale : 0;
    }
    EggsInstances instances = eggs_instances_defaults();
    instances.model = horde->model;
    instances.count = horde->agents.count;
    instances.positions = (EggsColumn){&looks->position, sizeof *looks};
    instances.headings = (EggsColumn){&looks->heading, sizeof *looks};
    instances.scales = (EggsColumn){&looks->scale, sizeof *looks};
    instances.tints = (EggsColumn){&looks->tint, sizeof *looks};
    instances.animations = (EggsColumn){&looks->playback.blend, sizeof *looks};
    eggs_draw_models(list, &instances);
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
    eggs_free(horde);
}

static bool load_model(EggsHorde *horde, const EggsHordeDesc *desc, EggsError *error) {
    EggsContent *content = eggs_stage_describe(horde->stage)->content;
    horde->model = eggs_model_load(content, desc->model, NULL, error);
    if (!horde->model.generation || !desc->clip) {
        return horde->model.generation != 0;
    }
    horde->clip = eggs_model_find_clip(eggs_model_get(content, horde->model), desc->clip);
    return horde->clip >= 0 ||
           eggs_error_set(error, EGGS_ERROR_NOT_FOUND, eggs_asset_path(content, horde->model), 0,
                          "the model has no clip '%s'", desc->clip);
}

EggsHorde *eggs_horde_create(EggsStage *stage, const EggsHordeDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EggsHorde *horde = EGGS_NEW(EggsHorde, 1);
    *horde = (EggsHorde){.stage = stage, .desc = *desc, .clip = EGGS_CLIP_REST};
    horde->flow = desc->grid ? eggs_flow_create(desc->grid, 0) : NULL;
    EggsSystemDesc system = eggs_system_defaults();
    system.name = desc->name;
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
        Look look = {.tint = horde->desc.tint,
                     .playback = eggs_playback_start(horde->clip, EGGS_PLAY_LOOP)};
        look.playback.blend.time = eggs_random_float(&agent.random, 0, 1);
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

static EggsVec2 nearest_goal(const EggsVec2 *goals, int count, EggsVec2 from) {
    EggsVec2 best = goals[0];
    for (int i = 1; i < count; i++) {
        if (eggs_vec2_distance(goals[i], from) < eggs_vec2_distance(best, from)) {
            best = goals[i];
        }
    }
    return best;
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
            agent->target = nearest_goal(goals, count, position);
        }
    }
}

EggsBody eggs_horde_nearest(const EggsHorde *horde, EggsVec2 point, float reach) {
    const EggsCrowd *crowd = eggs_stage_crowd(horde->stage);
    EggsBody nearest = {0};
    for (int i = 0; i < horde->agents.count; i++) {
        EggsBody body = horde->agents.items[i].body;
        float distance = eggs_vec2_distance(eggs_crowd_position(crowd, body), point);
        if (distance < reach && eggs_crowd_has(crowd, body)) {
            reach = distance;
            nearest = body;
        }
    }
    return nearest;
}
