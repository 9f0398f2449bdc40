#include "render/list/list.h"

#include "eggs/geometry/box.h"

static void restore_pose(const EggsDrawList *list, const EggsListPose *kept, EggsPose *pose) {
    const EggsVec4 *row = &list->pose_texels.items[kept->first_texel];
    for (int bone = 0; bone < kept->bone_count; bone++, row += 3) {
        pose->bones[bone] = eggs_mat4_from_rows(row);
    }
    if (kept->morph_count > 0) {
        memcpy(pose->morphs, row, (size_t)kept->morph_count * sizeof(float));
    }
    for (int part = 0; kept->first_look >= 0 && part < kept->part_count; part++) {
        pose->looks[part] = list->looks.items[kept->first_look + part];
    }
}

static EggsBox3 posed_bounds(const EggsDrawList *list, const EggsListRun *run,
                             const EggsModel *model, EggsClipBlend animation) {
    EggsPose *pose = eggs_pose_create(model);
    if (run->pose != EGGS_NO_POSE && eggs_list_pose_fits(&list->poses.items[run->pose], model)) {
        restore_pose(list, &list->poses.items[run->pose], pose);
    } else {
        eggs_pose_sample_blend(pose, model, animation);
        eggs_pose_finish(pose, model);
    }
    EggsBox3 bounds = eggs_pose_exact_bounds(pose, model);
    eggs_pose_destroy(pose);
    return bounds;
}

EggsBox3 eggs_draw_list_bounds(const EggsDrawList *list, const EggsContent *content) {
    EggsBox3 all = eggs_box3_empty();
    for (int r = 0; r < list->runs.count; r++) {
        const EggsListRun *run = &list->runs.items[r];
        const EggsModel *model = eggs_model_get(content, run->model);
        for (int i = 0; model && i < run->count; i++) {
            const EggsListInstance *instance = &list->instances.items[run->first + i];
            EggsBox3 box = run->posing == EGGS_POSING_REST
                               ? model->bounds
                               : posed_bounds(list, run, model, instance->animation);
            box = eggs_box3_transform(box, eggs_mat4_from_rows(instance->placement.rows));
            if (isfinite(eggs_vec3_length(eggs_vec3_sub(box.max, box.min)))) {
                all = eggs_box3_union(all, box);
            }
        }
    }
    for (int i = 0; i < list->extensions.count; i++) {
        const EggsExtended *part = &list->extensions.items[i];
        if (part->extension->bounds) {
            all = eggs_box3_union(all, part->extension->bounds(part->data, content));
        }
    }
    return all;
}
