#include "eggs/content.h"
#include "nodes/types.h"
#include "stage/shared_assets.h"

typedef struct Model {
    const char *model;
    EggsColor tint;
    const char *clip;
    float speed, time;
} Model;

typedef struct ModelState {
    EggsAsset model;
    uint32_t revision; /* of the model, when the clip and the bounds were taken from it */
    int clip;
} ModelState;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Model, model, ASSET), "Model", "", "The file to draw.", .asset = "model"},
    {EGGS_PROPERTY(Model, tint, COLOR), "Tint", "1 1 1",
     "Multiplies its colours. An alpha under 1 makes it transparent."},
    {EGGS_PROPERTY(Model, clip, TEXT), "Clip", "", "A clip of the model to loop."},
    {EGGS_PROPERTY(Model, speed, FLOAT), "Speed", "1", "How fast the clip plays.", .low = -1000,
     .high = 1000},
    {EGGS_PROPERTY(Model, time, FLOAT), "Time", "0", "How far into the clip it starts, in seconds.",
     .low = 0, .high = 1e6},
};
static const EggsTable table = {EGGS_TABLE(Model, properties)};

static void take_in_model(const EggsHookCall *call, const EggsModel *model) {
    const Model *data = call->data;
    ModelState *state = call->state;
    state->revision = eggs_asset_revision(eggs_hook_content(call), state->model);
    state->clip = data->clip[0] ? eggs_model_find_clip(model, data->clip) : EGGS_CLIP_REST;
    eggs_actor_set_bounds(call->stage, call->actor,
                          state->clip >= 0 ? model->animated_bounds : model->bounds);
}

static bool load(const EggsHookCall *call, EggsError *error) {
    const Model *data = call->data;
    ModelState *state = call->state;
    EggsAsset old = state->model;
    state->model =
        data->model[0] ? eggs_hook_call_load_model(call, data->model, error) : (EggsAsset){0};
    eggs_asset_release(eggs_hook_content(call), old);
    const EggsModel *model = eggs_model_get(eggs_hook_content(call), state->model);
    if (!model) {
        return !data->model[0];
    }
    take_in_model(call, model);
    if (data->clip[0] && state->clip < 0) {
        eggs_log_write(eggs_stage_describe(call->stage)->log, EGGS_LOG_WARNING, call->node->file,
                       call->node->line, "%s has no clip named '%s'", data->model, data->clip);
    }
    return true;
}

static bool change(const EggsHookCall *call) {
    return load(call, NULL);
}

static void destroy(const EggsHookCall *call) {
    eggs_asset_release(eggs_hook_content(call), ((const ModelState *)call->state)->model);
}

static float clip_time(const EggsHookCall *call, float length, float alpha) {
    const Model *data = call->data;
    double ticks = fmax(0, (double)eggs_stage_ticks(call->stage) - 1 + alpha);
    double seconds = data->time + ticks / EGGS_TICKS_PER_SECOND * data->speed;
    return length > 0 ? (float)(seconds - floor(seconds / length) * length) : 0;
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    const ModelState *state = call->state;
    const EggsModel *model = eggs_model_get(eggs_hook_content(call), state->model);
    if (!model) {
        return;
    }
    if (state->revision != eggs_asset_revision(eggs_hook_content(call), state->model)) {
        take_in_model(call, model);
    }
    EggsInstance instance = eggs_instance_defaults();
    instance.model = state->model;
    instance.transform = call->matrix;
    instance.tint = ((const Model *)call->data)->tint;
    if (state->clip >= 0) {
        instance.animation.clip = state->clip;
        instance.animation.time = clip_time(call, model->clips[state->clip].seconds, alpha);
    }
    eggs_draw_model(list, &instance);
}

static const EggsNodeHooks hooks = {.state_size = sizeof(ModelState),
                                    .create = load,
                                    .destroy = destroy,
                                    .change = change,
                                    .draw = draw};

EggsNodeType eggs_model_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "ModelNode";
    type.help = "Draws a model.";
    type.table = &table;
    type.model_property = "Model";
    type.hooks = &hooks;
    return type;
}
