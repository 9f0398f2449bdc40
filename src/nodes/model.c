#include "nodes/model.h"

#include "content/clips.h"
#include "core/memory.h"
#include "eggs/content.h"
#include "eggs/geometry/box.h"
#include "stage/shared_assets.h"

#include <string.h>

static void change_part(EggsPose *pose, const EggsModel *model, const EggsPartChange *part,
                        EggsAsset texture) {
    int node = eggs_model_find_node(model, part->name);
    if (node < 0) {
        return;
    }
    pose->locals[node] = eggs_mat4_to_transform(eggs_mat4_multiply(
        eggs_mat4_from_transform(pose->locals[node]), eggs_mat4_from_transform(part->transform)));
    if (part->hidden) {
        eggs_pose_hide(pose, model, part->name, true);
    }
    if (texture.generation) {
        eggs_pose_retexture(pose, model, part->name, texture);
    }
}

static void make_pose(const EggsHookCall *call, const EggsModel *model, float time) {
    const EggsModelData *data = call->data;
    const EggsModelState *state = call->state;
    eggs_pose_sample(state->pose, model, state->clip, time);
    for (int i = 0; i < data->parts.count; i++) {
        change_part(state->pose, model, &data->parts.items[i], state->textures[i]);
    }
    for (int i = 0; i < data->morphs.count; i++) {
        int morph = eggs_model_find_morph(model, data->morphs.items[i].name);
        if (morph >= 0) {
            state->pose->morphs[morph] = data->morphs.items[i].weight;
        }
    }
    eggs_pose_finish(state->pose, model);
}

static void take_in_model(const EggsHookCall *call, const EggsModel *model) {
    const EggsModelData *data = call->data;
    EggsModelState *state = call->state;
    state->revision = eggs_asset_revision(eggs_hook_content(call), state->model);
    state->clip = data->clip[0] ? eggs_model_find_clip(model, data->clip) : EGGS_CLIP_REST;
    EggsBox3 bounds = state->clip >= 0 ? model->animated_bounds : model->bounds;
    eggs_pose_destroy(state->pose);
    state->pose = data->parts.count + data->morphs.count > 0 ? eggs_pose_create(model) : NULL;
    if (state->pose) {
        make_pose(call, model, 0);
        bounds = eggs_box3_union(bounds, eggs_pose_bounds(state->pose, model));
    }
    eggs_actor_set_bounds(call->stage, call->actor, bounds);
}

static void warn_unless(const EggsHookCall *call, bool found, const char *kind, const char *name) {
    if (!found) {
        eggs_log_write(eggs_stage_describe(call->stage)->log, EGGS_LOG_WARNING, call->node->file,
                       call->node->line, "%s has no %s named '%s'",
                       ((const EggsModelData *)call->data)->model, kind, name);
    }
}

static void check_names(const EggsHookCall *call, const EggsModel *model) {
    const EggsModelData *data = call->data;
    const EggsModelState *state = call->state;
    warn_unless(call, !data->clip[0] || state->clip >= 0, "clip", data->clip);
    for (int i = 0; i < data->parts.count; i++) {
        const char *name = data->parts.items[i].name;
        warn_unless(call, eggs_model_find_node(model, name) >= 0, "part", name);
    }
    for (int i = 0; i < data->morphs.count; i++) {
        const char *name = data->morphs.items[i].name;
        warn_unless(call, eggs_model_find_morph(model, name) >= 0, "morph", name);
    }
}

static void release(EggsContent *content, const EggsModelState *state) {
    eggs_asset_release(content, state->model);
    eggs_asset_release(content, state->reflection_map);
    eggs_asset_release(content, state->shader);
    for (int i = 0; i < state->texture_count; i++) {
        eggs_asset_release(content, state->textures[i]);
    }
    eggs_free(state->textures);
    eggs_pose_destroy(state->pose);
}

static bool load_assets(const EggsHookCall *call, EggsModelState *state, EggsError *error) {
    const EggsModelData *data = call->data;
    state->texture_count = data->parts.count;
    state->textures = data->parts.count ? EGGS_NEW(EggsAsset, data->parts.count) : NULL;
    for (int i = 0; i < data->parts.count; i++) {
        if (!eggs_hook_call_load(call, eggs_image_load, data->parts.items[i].texture,
                                 &state->textures[i], error)) {
            return false;
        }
    }
    return eggs_hook_call_load(call, eggs_model_load, data->model, &state->model, error) &&
           eggs_hook_call_load(call, eggs_image_load, data->reflection_map, &state->reflection_map,
                               error) &&
           eggs_hook_call_load(call, eggs_shader_load, data->shader, &state->shader, error);
}

/* The old assets are let go last, so that those which stay are not loaded again. */
static bool load(const EggsHookCall *call, EggsError *error) {
    EggsContent *content = eggs_hook_content(call);
    EggsModelState *state = call->state;
    EggsModelState fresh = {.mode = state->mode, .start_tick = state->start_tick};
    if (!load_assets(call, &fresh, error)) {
        release(content, &fresh);
        return false;
    }
    release(content, state);
    *state = fresh;
    const EggsModel *model = eggs_model_get(content, state->model);
    if (model) {
        take_in_model(call, model);
        check_names(call, model);
    }
    return true;
}

static bool change(const EggsHookCall *call) {
    return load(call, NULL);
}

static void destroy(const EggsHookCall *call) {
    release(eggs_hook_content(call), call->state);
}

static float clip_time(const EggsHookCall *call, float length, float alpha) {
    const EggsModelData *data = call->data;
    const EggsModelState *state = call->state;
    double ticks = fmax(0, (double)(eggs_stage_ticks(call->stage) - state->start_tick) - 1 + alpha);
    double seconds = data->time + ticks / EGGS_TICKS_PER_SECOND * data->speed;
    if (state->mode == EGGS_PLAY_ONCE) {
        return (float)fmin(fmax(seconds, 0), length);
    }
    if (state->mode == EGGS_PLAY_PING_PONG && length > 0) {
        return (float)fabs(remainder(seconds, 2.0 * length));
    }
    return length > 0 ? (float)(seconds - floor(seconds / length) * length) : 0;
}

static void draw(const EggsHookCall *call, EggsDrawList *list, float alpha) {
    const EggsModelData *data = call->data;
    const EggsModelState *state = call->state;
    const EggsModel *model = eggs_model_get(eggs_hook_content(call), state->model);
    if (!model) {
        return;
    }
    if (state->revision != eggs_asset_revision(eggs_hook_content(call), state->model)) {
        take_in_model(call, model);
    }
    EggsStyle style = data->style;
    style.from_defaults = eggs_style_defaults().from_defaults;
    style.reflection_map = state->reflection_map;
    style.shader = state->shader;
    EggsInstance instance = eggs_instance_defaults();
    instance.model = state->model;
    instance.transform = call->matrix;
    instance.tint = data->tint;
    instance.flash = data->flash;
    instance.style = &style;
    instance.pose = state->pose;
    if (state->clip >= 0) {
        instance.animation.clip = state->clip;
        instance.animation.time = clip_time(call, model->clips[state->clip].seconds, alpha);
    }
    if (state->clip >= 0 && state->pose) {
        make_pose(call, model, instance.animation.time);
    }
    eggs_draw_model(list, &instance);
}

static const EggsNodeHooks hooks = {.state_size = sizeof(EggsModelState),
                                    .create = load,
                                    .destroy = destroy,
                                    .change = change,
                                    .draw = draw};

EggsNodeType eggs_model_node_type(void) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = "ModelNode";
    type.help = "Draws a model.";
    type.table = &eggs_model_node_table;
    type.model_property = "Model";
    type.hooks = &hooks;
    return type;
}

const EggsModel *eggs_actor_model(const EggsStage *stage, EggsActor actor) {
    const EggsNode *node = eggs_actor_node(stage, actor);
    const EggsModelState *state =
        node && node->type->hooks == &hooks ? eggs_actor_state(stage, actor) : NULL;
    return state ? eggs_model_get(eggs_stage_describe(stage)->content, state->model) : NULL;
}

bool eggs_actor_play(EggsStage *stage, EggsActor model, const char *clip, EggsPlayMode mode,
                     EggsError *error) {
    const EggsModel *loaded = eggs_actor_model(stage, model);
    if (!loaded) {
        return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, NULL, 0,
                              "the actor is not a ModelNode with a model");
    }
    if (eggs_model_require_clip(loaded, clip, error) < 0) {
        return false;
    }
    EggsModelState *state = eggs_actor_state(stage, model);
    const EggsModelData *data = eggs_actor_data(stage, model);
    if (mode != EGGS_PLAY_ONCE && mode == state->mode && strcmp(data->clip, clip) == 0) {
        return true;
    }
    state->mode = mode;
    state->start_tick = eggs_stage_ticks(stage);
    return eggs_actor_set_text(stage, model, "Clip", clip, error);
}
