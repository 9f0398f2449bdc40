/* The order of a model's parts and indices on the GPU. */
#include "render/assets/models.h"

#include "eggs/geometry/box.h"

#include <stdlib.h>

typedef EGGS_ARRAY(uint32_t) Indices;

static int by_material(const void *left, const void *right) {
    const EggsSection *a = left;
    const EggsSection *b = right;
    return a->material != b->material ? a->material - b->material : a->part - b->part;
}

static void list_parts(EggsGpuModel *model) {
    const EggsModel *source = model->source;
    for (int i = 0; i < source->part_count; i++) {
        const EggsMesh *mesh = &source->meshes[source->parts[i].mesh];
        EggsMat4 rest = source->bones[source->parts[i].first_bone].rest;
        EggsVec3 center = eggs_mat4_point(rest, eggs_box3_center(mesh->bounds));
        EGGS_ARRAY_PUSH(&model->parts, (EggsSection){.part = i,
                                                     .material = mesh->material,
                                                     .influences = mesh->influences,
                                                     .center = center});
    }
    if (model->parts.count > 1) {
        qsort(model->parts.items, (size_t)model->parts.count, sizeof(EggsSection), by_material);
    }
    int morph_texels = 0;
    model->detail_count = 1;
    for (int i = 0; i < model->parts.count; i++) {
        EggsSection *part = &model->parts.items[i];
        const EggsMesh *mesh = eggs_section_mesh(model, part);
        part->first_vertex = model->vertex_count;
        part->first_morph_texel = morph_texels;
        model->vertex_count += mesh->vertex_count;
        morph_texels += 2 * mesh->morph_count * mesh->vertex_count;
        model->has_blended |= eggs_section_blends(model, part);
        if (mesh->detail_count > model->detail_count) {
            model->detail_count = mesh->detail_count;
        }
    }
}

/* The longest side of a part at rest, in the model's space. */
static float part_length(const EggsGpuModel *model, const EggsSection *part) {
    EggsMat4 rest = model->source->bones[model->source->parts[part->part].first_bone].rest;
    EggsVec3 size =
        eggs_box3_size(eggs_box3_transform(eggs_section_mesh(model, part)->bounds, rest));
    return eggs_max(size.x, eggs_max(size.y, size.z));
}

static void add_indices(EggsGpuModel *model, EggsSection *part, int level, Indices *indices) {
    const EggsMesh *mesh = eggs_section_mesh(model, part);
    EggsMeshDetail detail =
        mesh->details[level < mesh->detail_count ? level : mesh->detail_count - 1];
    model->detail_errors[level] =
        eggs_max(model->detail_errors[level], detail.error * part_length(model, part));
    part->details[level] = (EggsIndexRange){indices->count, detail.index_count};
    EGGS_ARRAY_RESERVE(indices, indices->count + detail.index_count);
    bool mirrored = model->source->parts[part->part].mirrored;
    for (int i = 0; i < detail.index_count; i++) {
        int from = mirrored ? i + 2 - 2 * (i % 3) : i;
        indices->items[indices->count++] =
            mesh->indices[detail.first_index + from] + (uint32_t)part->first_vertex;
    }
}

/* Blended parts are sorted one by one, and each morphed part has its own weights. */
static bool stands_alone(const EggsGpuModel *model, const EggsSection *section) {
    return eggs_section_blends(model, section) || eggs_section_mesh(model, section)->morph_count;
}

static void add_to_sections(EggsGpuModel *model, const EggsSection *part) {
    int count = model->sections.count;
    EggsSection *last = count ? &model->sections.items[count - 1] : NULL;
    if (!last || last->material != part->material || stands_alone(model, last) ||
        stands_alone(model, part)) {
        EGGS_ARRAY_PUSH(&model->sections, *part);
        return;
    }
    last->influences = part->influences > last->influences ? part->influences : last->influences;
    for (int level = 0; level < model->detail_count; level++) {
        last->details[level].count += part->details[level].count;
    }
}

void eggs_model_lay_out(EggsGpu *gpu, EggsGpuModel *model) {
    list_parts(model);
    Indices indices = {0};
    for (int level = 0; level < model->detail_count; level++) {
        for (int i = 0; i < model->parts.count; i++) {
            add_indices(model, &model->parts.items[i], level, &indices);
        }
    }
    for (int i = 0; i < model->parts.count; i++) {
        add_to_sections(model, &model->parts.items[i]);
    }
    model->indices = eggs_gpu_buffer_create(gpu, EGGS_GPU_INDICES, indices.items,
                                            (size_t)indices.count * sizeof(uint32_t));
    EGGS_ARRAY_FREE(&indices);
}
