#include "rules/props.h"

/* Props look at the bar each time it passes one of this many steps. */
enum { BAR_STEPS = 200, FLASH_TICKS = 24 };

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(PropData, model, ASSET), "Model", "", "As it is in 1863.", .asset = "model"},
    {EGGS_PROPERTY(PropData, future, ASSET), "Future", "", "What it turns into.", .asset = "model"},
    {EGGS_PROPERTY(PropData, size, CHOICE), "Size", "small",
     "The band of the bar from which it draws its threshold.", .choices = "small|medium|large"},
    {EGGS_PROPERTY(PropData, future_light, COLOR), "FutureLight", "0.3 0.85 1",
     "The colour that the lights and billboards under it take as it turns."},
    {EGGS_PROPERTY(PropData, casts_shadows, BOOL), "CastsShadows", "true",
     "Whether it is drawn in shadow maps."},
};
static const EggsTable table = {EGGS_TABLE(PropData, properties)};

static void destroy(const EggsHookCall *call) {
    PropState *state = call->state;
    for (int i = 0; i < 2; i++) {
        eggs_asset_release(eggs_stage_describe(call->stage)->content, state->models[i]);
    }
}

static bool create(const EggsHookCall *call, EggsError *error) {
    const PropData *data = call->data;
    PropState *state = call->state;
    EggsContent *content = eggs_stage_describe(call->stage)->content;
    const char *files[] = {data->model, data->future[0] ? data->future : data->model};
    EggsBox3 bounds = {0};
    for (int i = 0; i < 2 && data->model[0]; i++) {
        state->models[i] = eggs_model_load(content, files[i], call->node->file, error);
        if (!state->models[i].generation) {
            destroy(call);
            return false;
        }
        bounds = eggs_box3_union(bounds, eggs_model_get(content, state->models[i])->bounds);
    }
    eggs_actor_set_bounds(call->stage, call->actor, bounds);
    return true;
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    const PropData *data = call->data;
    const PropState *state = call->state;
    float ticks_left = (float)(state->flash_until - eggs_stage_ticks(call->stage)) - alpha;
    float flash = eggs_clamp(ticks_left / FLASH_TICKS, 0, 1);
    EggsStyle style = eggs_style_defaults();
    style.casts_shadows = data->casts_shadows;
    EggsInstance instance = eggs_instance_defaults();
    instance.model = state->models[state->turned];
    instance.transform = call->matrix;
    instance.style = &style;
    instance.flash = data->future_light;
    instance.flash.a = flash * flash * (data->size == LARGE ? 0.12f : 0.9f);
    eggs_draw_model(list, &instance);
}

bool prop_add_type(EggsNodeTypes *types, EggsError *error) {
    static const EggsNodeHooks hooks = {
        .state_size = sizeof(PropState), .create = create, .destroy = destroy, .draw = draw};
    static const EggsNodePreview previews[] = {{"future", "Model", "Future"}};
    EggsNodeType type = eggs_node_type_defaults();
    type.name = PROP_NODE;
    type.help = "A Victorian thing that turns futuristic as the bar rises. It stops nothing.";
    type.table = &table;
    type.model_property = "Model";
    type.previews = previews;
    type.preview_count = EGGS_COUNT(previews);
    type.hooks = &hooks;
    return eggs_node_types_add(types, &type, error);
}

Props props_start(EggsStage *stage, EggsActor root, const MindTuning *tuning, EggsRandom random) {
    return (Props){stage, root, tuning, random, .step = -1};
}

static void colour_lights(EggsStage *stage, EggsActor prop, bool turned) {
    EggsColor future = ((const PropData *)eggs_actor_data(stage, prop))->future_light;
    for (EggsActor child = prop; eggs_actor_next(stage, prop, &child);) {
        EggsValue color;
        if (!eggs_node_get(eggs_actor_node(stage, child), "Color", &color, NULL)) {
            continue;
        }
        if (turned) {
            color.as.color = eggs_color(future.r, future.g, future.b, color.as.color.a);
        }
        eggs_actor_set(stage, child, "Color", color, NULL);
    }
}

static void follow(Props *props, EggsActor prop, float bar, EggsAudio *audio) {
    const PropData *data = eggs_actor_data(props->stage, prop);
    PropState *state = eggs_actor_state(props->stage, prop);
    if (state->threshold == 0) {
        EggsVec2 band = props->tuning->bands[data->size];
        state->threshold = eggs_random_float(&props->random, band.x, band.y);
    }
    if (state->turned == (bar >= state->threshold)) {
        return;
    }
    state->turned = !state->turned;
    state->flash_until = eggs_stage_ticks(props->stage) + FLASH_TICKS;
    colour_lights(props->stage, prop, state->turned);
    if (audio) {
        eggs_sound_play_at(audio, "switch", eggs_actor_position(props->stage, prop));
    }
}

static void step_hoarding(EggsStage *stage, EggsActor hoarding, float bar) {
    EggsValue value;
    if (eggs_actor_get(stage, hoarding, "SheetFrames", &value, NULL)) {
        float frames = (float)value.as.integer;
        value.as.integer = (int)eggs_min(bar * frames, frames - 1);
        eggs_actor_set(stage, hoarding, "SheetFrame", value, NULL);
    }
}

void props_follow(Props *props, float bar, EggsAudio *audio) {
    int step = (int)(bar * BAR_STEPS);
    if (step == props->step) {
        return;
    }
    props->step = step;
    for (EggsActor actor = props->root; eggs_actor_next(props->stage, props->root, &actor);) {
        const EggsNode *node = eggs_actor_node(props->stage, actor);
        if (node->type->table == &table) {
            follow(props, actor, bar, audio);
        } else if (eggs_node_has_tag(node, "hoarding")) {
            step_hoarding(props->stage, actor, bar);
        }
    }
}
