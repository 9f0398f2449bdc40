/* What the code that poses and draws a model takes for granted. */
#include "content/model_format.h"

static bool is_index(int index, int count) {
    return index >= 0 && index < count;
}

static bool is_range(int first, int length, int count) {
    return first >= 0 && length >= 0 && first <= count && length <= count - first;
}

static bool mesh_is_sound(const EggsModel *model, const EggsMesh *mesh) {
    bool sound = is_index(mesh->material, model->material_count) &&
                 is_index(mesh->influences, EGGS_MESH_MAX_INFLUENCES + 1) &&
                 mesh->detail_count >= 1 && mesh->detail_count <= EGGS_MESH_MAX_DETAILS;
    for (int i = 0; sound && i < mesh->detail_count; i++) {
        const EggsMeshDetail *detail = &mesh->details[i];
        sound = is_range(detail->first_index, detail->index_count, mesh->index_count) &&
                detail->index_count % 3 == 0;
    }
    for (int i = 0; sound && i < mesh->index_count; i++) {
        sound = mesh->indices[i] < (uint32_t)mesh->vertex_count;
    }
    return sound;
}

static bool part_is_sound(const EggsModel *model, const EggsModelPart *part) {
    if (!is_index(part->node, model->node_count) || !is_index(part->mesh, model->mesh_count) ||
        !is_range(part->first_bone, part->bone_count, model->bone_count) || part->bone_count == 0) {
        return false;
    }
    const EggsMesh *mesh = &model->meshes[part->mesh];
    for (int i = 0; mesh->skin && i < mesh->vertex_count; i++) {
        for (int j = 0; j < EGGS_MESH_MAX_INFLUENCES; j++) {
            if (mesh->skin[i].bones[j] >= part->bone_count) {
                return false;
            }
        }
    }
    return mesh->morph_count <= model->nodes[part->node].morph_count;
}

static bool track_is_sound(const EggsModel *model, const EggsTrack *track) {
    if (!is_index(track->node, model->node_count) || track->kind > EGGS_TRACK_MORPH ||
        track->interpolation > EGGS_INTERPOLATION_CUBIC || track->key_count == 0) {
        return false;
    }
    for (int i = 0; i < track->key_count; i++) {
        if (!isfinite(track->times[i]) || (i > 0 && track->times[i] < track->times[i - 1])) {
            return false;
        }
    }
    const int widths[] = {3, 4, 3, model->nodes[track->node].morph_count};
    return track->width == widths[track->kind] && track->width > 0;
}

static bool clip_is_sound(const EggsModel *model, const EggsClip *clip) {
    bool sound = isfinite(clip->seconds) && clip->seconds >= 0;
    for (int i = 0; sound && i < clip->track_count; i++) {
        sound = track_is_sound(model, &clip->tracks[i]);
    }
    return sound;
}

static bool material_is_sound(const EggsMaterial *material) {
    return material->alpha_mode <= EGGS_ALPHA_BLEND && material->wrap_u <= EGGS_WRAP_MIRROR &&
           material->wrap_v <= EGGS_WRAP_MIRROR;
}

bool eggs_model_is_sound(const EggsModel *model) {
    bool sound = true;
    for (int i = 0; sound && i < model->node_count; i++) {
        const EggsModelNode *node = &model->nodes[i];
        sound = node->parent >= -1 && node->parent < i &&
                is_range(node->first_morph, node->morph_count, model->morph_count);
    }
    for (int i = 0; sound && i < model->bone_count; i++) {
        sound = is_index(model->bones[i].node, model->node_count);
    }
    for (int i = 0; sound && i < model->material_count; i++) {
        sound = material_is_sound(&model->materials[i]);
    }
    for (int i = 0; sound && i < model->mesh_count; i++) {
        sound = mesh_is_sound(model, &model->meshes[i]);
    }
    for (int i = 0; sound && i < model->part_count; i++) {
        sound = part_is_sound(model, &model->parts[i]);
    }
    for (int i = 0; sound && i < model->clip_count; i++) {
        sound = clip_is_sound(model, &model->clips[i]);
    }
    return sound;
}
