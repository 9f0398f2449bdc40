/* Fills two tables with the bones of every instance that some lens sees. Exact poses are uploaded.
 * Baked ones are mixed from their clips by the GPU, once, so that a vertex reads each bone once
 * however many clips, views and shadow maps there are. */
#include "render/state.h"

#include "posing.glsl.h"

static const EggsPassShaderDesc POSING = {.source = {"posing.glsl", posing_glsl},
                                          .textures = {"clips", "requests"}};

static void write_exact(const EggsDrawList *list, EggsGpuModel *model, const EggsMember *member,
                        EggsVec4 *row) {
    if (member->pose != EGGS_NO_POSE) {
        const EggsListPose *pose = &list->poses.items[member->pose];
        int texels = 3 * pose->bone_count + (pose->morph_count + 3) / 4;
        memcpy(row, &list->pose_texels.items[pose->first_texel], (size_t)texels * sizeof *row);
        return;
    }
    eggs_pose_sample_blend(model->pose, model->source,
                           list->instances.items[member->instance].animation);
    eggs_pose_finish(model->pose, model->source);
    eggs_baked_write_row(model->pose, (float *)row);
}

static EggsVec4 request_of(const EggsBakedClips *baked, EggsClipBlend blend) {
    return (EggsVec4){eggs_baked_row(baked, blend.clip, blend.time),
                      eggs_baked_row(baked, blend.other_clip, blend.other_time),
                      eggs_clamp(blend.other_weight, 0, 1), 0};
}

/* Adds to the scratch texels a pose, or a request for one, for each of the group's slots. */
static void gather_group(EggsRenderer *renderer, const EggsGroup *group) {
    EggsPlan *plan = &renderer->plan;
    bool exact = group->posing == EGGS_POSING_EXACT;
    int stride = exact ? group->model->row_texels : 1;
    int first = plan->texels.count;
    EGGS_ARRAY_RESERVE(&plan->texels, first + group->slot_count * stride);
    plan->texels.count += group->slot_count * stride;
    for (int i = 0; i < group->member_count; i++) {
        const EggsMember *member = &plan->members.items[group->first_member + i];
        if (member->slot == EGGS_NO_SLOT) {
            continue;
        }
        EggsVec4 *place = &plan->texels.items[first + member->slot * stride];
        if (exact) {
            write_exact(renderer->list, group->model, member, place);
        } else {
            *place = request_of(&group->model->baked,
                                renderer->list->instances.items[member->instance].animation);
        }
    }
}

static bool needs(const EggsGroup *group, EggsPosing posing) {
    return group->posing == posing && group->slot_count > 0;
}

/* Gives each group that is posed in this way its place in their table, and returns its length. */
static int lay_out(EggsRenderer *renderer, EggsPosing posing) {
    EggsPlan *plan = &renderer->plan;
    int length = 0;
    for (int i = 0; i < plan->groups.count; i++) {
        EggsGroup *group = &plan->groups.items[i];
        if (needs(group, posing)) {
            /* The GPU fills whole rows. */
            group->first_pose_texel = posing == EGGS_POSING_BAKED
                                          ? eggs_texel_table_rows(length) * EGGS_TABLE_WIDTH
                                          : length;
            length = group->first_pose_texel + group->slot_count * group->model->row_texels;
            renderer->stats.animated_instances += group->slot_count;
        }
    }
    return length;
}

/* Returns whether any group is posed in this way. */
static bool upload(EggsRenderer *renderer, EggsPosing posing, EggsTexelTable *table) {
    EggsPlan *plan = &renderer->plan;
    plan->texels.count = 0;
    for (int i = 0; i < plan->groups.count; i++) {
        EggsGroup *group = &plan->groups.items[i];
        if (needs(group, posing)) {
            if (posing == EGGS_POSING_BAKED) {
                eggs_model_need_clips(renderer->gpu, group->model);
            }
            group->first_request = plan->texels.count;
            gather_group(renderer, group);
        }
    }
    if (plan->texels.count > 0) {
        eggs_texel_table_write(renderer->gpu, table, EGGS_GPU_RGBA32F, plan->texels.items,
                               plan->texels.count);
    }
    return plan->texels.count > 0;
}

static void mix_baked(EggsRenderer *renderer, const EggsGroup *group) {
    EggsGpu *gpu = renderer->gpu;
    int row_texels = group->model->row_texels;
    int first_row = group->first_pose_texel / EGGS_TABLE_WIDTH;
    int rows = eggs_texel_table_rows(group->slot_count * row_texels);
    EggsGpuShader *shader = eggs_screen_shader(renderer, &POSING, 0);
    eggs_gpu_set_viewport(gpu, (EggsGpuRect){0, first_row, EGGS_TABLE_WIDTH, rows});
    eggs_gpu_bind_texture(gpu, 0, group->model->clips.texture);
    eggs_gpu_bind_texture(gpu, 1, renderer->plan.requests.texture);
    eggs_gpu_set_int(gpu, shader, "first_row", first_row);
    eggs_gpu_set_int(gpu, shader, "first_request", group->first_request);
    eggs_gpu_set_int(gpu, shader, "last_slot", group->slot_count - 1);
    eggs_gpu_set_int(gpu, shader, "pose_length", row_texels);
    eggs_screen_draw(renderer, shader, EGGS_GPU_REPLACE);
}

/* A horde that is listed but not yet seen has its clips baked, and the mixing compiled. */
static void rehearse_mixing(EggsRenderer *renderer) {
    EggsPlan *plan = &renderer->plan;
    for (int i = 0; i < plan->groups.count && renderer->rehearses; i++) {
        EggsGroup group = plan->groups.items[i];
        if (group.posing == EGGS_POSING_BAKED && !group.model->clips.texture) {
            eggs_model_need_clips(renderer->gpu, group.model);
            eggs_texel_table_write(renderer->gpu, &plan->requests, EGGS_GPU_RGBA32F, &(EggsVec4){0},
                                   1);
            eggs_gpu_use_target(renderer->gpu, plan->pose_target);
            group.slot_count = 1;
            mix_baked(renderer, &group);
        }
    }
}

void eggs_plan_pose(EggsRenderer *renderer) {
    EggsGpu *gpu = renderer->gpu;
    EggsPlan *plan = &renderer->plan;
    if (!plan->placement_buffer) {
        plan->placement_buffer = eggs_gpu_buffer_create(gpu, EGGS_GPU_VERTICES, NULL, 0);
    }
    eggs_gpu_buffer_write(gpu, plan->placement_buffer, plan->placements.items,
                          (size_t)plan->placements.count * sizeof(EggsPlacement));
    eggs_texel_table_reserve(gpu, &plan->exact_poses, EGGS_GPU_RGBA32F,
                             lay_out(renderer, EGGS_POSING_EXACT));
    upload(renderer, EGGS_POSING_EXACT, &plan->exact_poses);
    if (eggs_texel_table_reserve(gpu, &plan->baked_poses, EGGS_GPU_RGBA32F,
                                 lay_out(renderer, EGGS_POSING_BAKED))) {
        eggs_gpu_target_destroy(gpu, plan->pose_target);
        plan->pose_target = eggs_gpu_target_create(
            gpu, &(EggsGpuTargetDesc){.colors = {plan->baked_poses.texture}});
    }
    if (!upload(renderer, EGGS_POSING_BAKED, &plan->requests)) {
        rehearse_mixing(renderer);
        return;
    }
    eggs_gpu_use_target(gpu, plan->pose_target);
    for (int i = 0; i < plan->groups.count; i++) {
        if (needs(&plan->groups.items[i], EGGS_POSING_BAKED)) {
            mix_baked(renderer, &plan->groups.items[i]);
        }
    }
}
