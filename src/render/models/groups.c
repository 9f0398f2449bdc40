/* Gathers a draw list's instances into groups, and finds their boxes. */
#include "render/state.h"

#include "content/store.h"
#include "eggs/geometry/box.h"

#include <stdlib.h>

/* Looking further back for a model's group would save few draw calls. */
enum { GROUPS_SEARCHED = 64 };

static const EggsListPose *fitting_pose(const EggsDrawList *list, const EggsListRun *run,
                                        const EggsGpuModel *model) {
    const EggsListPose *pose = run->pose == EGGS_NO_POSE ? NULL : &list->poses.items[run->pose];
    return pose && eggs_list_pose_fits(pose, model->source) ? pose : NULL;
}

/* Returns -1 if the run has nothing to draw. */
static int group_of(EggsRenderer *renderer, const EggsListRun *run) {
    EggsPlan *plan = &renderer->plan;
    EggsGpuModel *model = eggs_models_get(renderer, run->model);
    if (!model || model->vertex_count == 0) {
        return -1;
    }
    const EggsListPose *pose = fitting_pose(renderer->list, run, model);
    EggsGroup wanted = {
        .model = model,
        .style = run->style,
        .posing = pose || model->source->clip_count > 0 ? run->posing : EGGS_POSING_REST,
        .looks =
            pose && pose->first_look >= 0 ? &renderer->list->looks.items[pose->first_look] : NULL,
        .earlier = model->grouped_frame == renderer->frame ? model->last_group : -1,
        .top = -INFINITY};
    int index = wanted.earlier;
    for (int tries = 0; index >= 0 && tries < GROUPS_SEARCHED; tries++) {
        const EggsGroup *group = &plan->groups.items[index];
        if (group->style == wanted.style && group->posing == wanted.posing &&
            group->looks == wanted.looks) {
            return index;
        }
        index = group->earlier;
    }
    model->grouped_frame = renderer->frame;
    model->last_group = plan->groups.count;
    EGGS_ARRAY_PUSH(&plan->groups, wanted);
    return model->last_group;
}

/* In the model's space, whatever the run's instances are doing. */
static EggsBox3 run_bounds(const EggsDrawList *list, const EggsListPose *pose,
                           const EggsGroup *group) {
    const EggsModel *model = group->model->source;
    EggsBox3 bounds = group->posing == EGGS_POSING_REST ? model->bounds : model->animated_bounds;
    for (int bone = 0; pose && bone < model->bone_count; bone++) {
        EggsMat4 matrix =
            eggs_mat4_from_rows(&list->pose_texels.items[pose->first_texel + 3 * bone]);
        bounds = eggs_box3_union(bounds, eggs_box3_transform(model->bones[bone].bounds, matrix));
    }
    return bounds;
}

static float along_row(EggsVec4 row, EggsVec3 point) {
    return row.x * point.x + row.y * point.y + row.z * point.z + row.w;
}

static float reach_along_row(EggsVec4 row, EggsVec3 half) {
    return fabsf(row.x) * half.x + fabsf(row.y) * half.y + fabsf(row.z) * half.z;
}

static float signed_scale(const EggsVec4 rows[3]) {
    EggsVec3 x = {rows[0].x, rows[1].x, rows[2].x};
    EggsVec3 y = {rows[0].y, rows[1].y, rows[2].y};
    EggsVec3 z = {rows[0].z, rows[1].z, rows[2].z};
    float largest =
        sqrtf(eggs_max(eggs_vec3_dot(x, x), eggs_max(eggs_vec3_dot(y, y), eggs_vec3_dot(z, z))));
    return copysignf(largest, eggs_vec3_dot(x, eggs_vec3_cross(y, z)));
}

static void add_members(EggsRenderer *renderer, const EggsListRun *run, EggsGroup *group) {
    EggsPlan *plan = &renderer->plan;
    const EggsListPose *pose = fitting_pose(renderer->list, run, group->model);
    EggsBox3 local = run_bounds(renderer->list, pose, group);
    EggsVec3 center = eggs_box3_center(local);
    EggsVec3 half = eggs_vec3_scale(eggs_box3_size(local), 0.5f);
    EggsBox3 all = plan->bounds;
    for (int i = run->first; i < run->first + run->count; i++) {
        const EggsVec4 *rows = renderer->list->instances.items[i].placement.rows;
        EggsMember member = {.center = {along_row(rows[0], center), along_row(rows[1], center),
                                        along_row(rows[2], center)},
                             .half_size = {reach_along_row(rows[0], half),
                                           reach_along_row(rows[1], half),
                                           reach_along_row(rows[2], half)},
                             .scale = signed_scale(rows),
                             .instance = i,
                             .pose = pose ? run->pose : EGGS_NO_POSE,
                             .slot = EGGS_NO_SLOT,
                             .shown_detail = -1};
        EggsVec3 high = eggs_vec3_add(member.center, member.half_size);
        if (isfinite(eggs_vec3_dot(high, high)) && member.scale != 0) {
            plan->members.items[group->first_member + group->member_count++] = member;
            all.min = eggs_vec3_min(all.min, eggs_vec3_sub(member.center, member.half_size));
            all.max = eggs_vec3_max(all.max, high);
            plan->glows |= renderer->list->instances.items[i].placement.flash[3] > 0;
            group->top = eggs_max(group->top, high.y);
        }
    }
    plan->bounds = all;
    const EggsStyle *style = &renderer->list->styles.items[group->style];
    plan->glows |=
        group->model->glows || eggs_style_has_sheen(style) || style->shader.generation != 0;
    plan->tints_highlights |= group->model->tints_highlights;
}

static int highest_first(const void *left, const void *right) {
    const EggsGroupOrder *a = left;
    const EggsGroupOrder *b = right;
    if (a->top != b->top) {
        return a->top > b->top ? -1 : 1;
    }
    return a->group - b->group;
}

/* Seen from above, what is high hides what is low, and hidden pixels are not shaded. */
static void order_groups(EggsPlan *plan) {
    plan->order.count = 0;
    for (int i = 0; i < plan->groups.count; i++) {
        EGGS_ARRAY_PUSH(&plan->order, (EggsGroupOrder){plan->groups.items[i].top, i});
    }
    if (plan->order.count > 1) {
        qsort(plan->order.items, (size_t)plan->order.count, sizeof(EggsGroupOrder), highest_first);
    }
}

/* Groups with no member, for each model that is loaded but not listed. */
static void add_unlisted(EggsRenderer *renderer) {
    const EggsSlots *handles = &renderer->content->handles;
    for (int i = 0; i < handles->generations.count; i++) {
        EggsListRun run = {.model = {(uint32_t)i, handles->generations.items[i]},
                           .posing = EGGS_POSING_REST,
                           .pose = EGGS_NO_POSE};
        const EggsGpuModel *model = eggs_models_get(renderer, run.model);
        if (model && model->grouped_frame != renderer->frame) {
            group_of(renderer, &run);
            run.posing = EGGS_POSING_EXACT;
            group_of(renderer, &run);
        }
    }
}

void eggs_plan_group(EggsRenderer *renderer) {
    EggsPlan *plan = &renderer->plan;
    const EggsDrawList *list = renderer->list;
    plan->groups.count = 0;
    plan->run_groups.count = 0;
    plan->batches.count = 0;
    plan->placements.count = 0;
    plan->bounds = eggs_box3_empty();
    plan->glows = false;
    plan->tints_highlights = false;
    for (int i = 0; i < list->runs.count; i++) {
        int group = group_of(renderer, &list->runs.items[i]);
        EGGS_ARRAY_PUSH(&plan->run_groups, group);
        if (group >= 0) {
            plan->groups.items[group].member_count += list->runs.items[i].count;
        }
    }
    if (renderer->rehearses) {
        add_unlisted(renderer);
    }
    int total = 0;
    for (int i = 0; i < plan->groups.count; i++) {
        EggsGroup *group = &plan->groups.items[i];
        group->first_member = total;
        total += group->member_count;
        group->member_count = 0;
    }
    EGGS_ARRAY_RESERVE(&plan->members, total);
    for (int i = 0; i < list->runs.count; i++) {
        int group = plan->run_groups.items[i];
        if (group >= 0) {
            add_members(renderer, &list->runs.items[i], &plan->groups.items[group]);
        }
    }
    order_groups(plan);
}

void eggs_plan_free(EggsGpu *gpu, EggsPlan *plan) {
    EGGS_ARRAY_FREE(&plan->groups);
    EGGS_ARRAY_FREE(&plan->order);
    EGGS_ARRAY_FREE(&plan->run_groups);
    EGGS_ARRAY_FREE(&plan->members);
    EGGS_ARRAY_FREE(&plan->solid);
    EGGS_ARRAY_FREE(&plan->sorted);
    EGGS_ARRAY_FREE(&plan->blended);
    EGGS_ARRAY_FREE(&plan->batches);
    EGGS_ARRAY_FREE(&plan->placements);
    EGGS_ARRAY_FREE(&plan->texels);
    eggs_gpu_buffer_destroy(gpu, plan->placement_buffer);
    eggs_gpu_target_destroy(gpu, plan->pose_target);
    eggs_texel_table_free(gpu, &plan->exact_poses);
    eggs_texel_table_free(gpu, &plan->baked_poses);
    eggs_texel_table_free(gpu, &plan->requests);
}
