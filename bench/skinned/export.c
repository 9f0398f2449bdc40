#include "skinned/export.h"

#include "core/array.h"

enum { KEYS_A_SECOND = 24, PEER_INFLUENCES = 4 };

typedef EGGS_ARRAY(float) Numbers;

static void add(Numbers *numbers, const void *floats, size_t size) {
    int count = (int)(size / sizeof(float));
    EGGS_ARRAY_RESERVE(numbers, numbers->count + count);
    memcpy(&numbers->items[numbers->count], floats, size);
    numbers->count += count;
}

static void write_numbers(EggsBuffer *json, const char *key, int index, Numbers *numbers) {
    eggs_buffer_format(json, "\"%s%d\":", key, index);
    drawing_append_numbers(json, numbers->items, numbers->count);
    EGGS_ARRAY_FREE(numbers);
}

/* A vertex is a position, a normal, a colour, four bones and four weights. */
static void export_part(EggsBuffer *json, const EggsModel *model, int index) {
    const EggsModelPart *part = &model->parts[index];
    const EggsMesh *mesh = &model->meshes[part->mesh];
    Numbers numbers = {0};
    for (int v = 0; v < mesh->vertex_count; v++) {
        EggsVertexSkin skin =
            mesh->skin ? mesh->skin[v] : (EggsVertexSkin){.weights = {UINT16_MAX}};
        add(&numbers, &mesh->vertices[v].position, sizeof(EggsVec3));
        add(&numbers, &mesh->vertices[v].normal, sizeof(EggsVec3));
        for (int i = 0; i < 3; i++) {
            EGGS_ARRAY_PUSH(&numbers, (float)mesh->vertices[v].color[i] / UINT16_MAX);
        }
        for (int i = 0; i < PEER_INFLUENCES; i++) {
            EGGS_ARRAY_PUSH(&numbers, (float)(part->first_bone + skin.bones[i]));
        }
        for (int i = 0; i < PEER_INFLUENCES; i++) {
            EGGS_ARRAY_PUSH(&numbers, (float)skin.weights[i] / UINT16_MAX);
        }
    }
    write_numbers(json, "vertices", index, &numbers);
    for (int i = 0; i < mesh->details[0].index_count; i++) {
        EGGS_ARRAY_PUSH(&numbers, (float)mesh->indices[mesh->details[0].first_index + i]);
    }
    write_numbers(json, "indices", index, &numbers);
}

/* A key is a time and then each node's position, rotation and scale. */
static void export_clip(EggsBuffer *json, const EggsModel *model, int clip, int index) {
    EggsPose *pose = eggs_pose_create(model);
    Numbers numbers = {0};
    float seconds = model->clips[clip].seconds;
    int steps = (int)(seconds * KEYS_A_SECOND) + 1;
    for (int step = 0; step <= steps; step++) {
        float time = seconds * (float)step / (float)steps;
        eggs_pose_sample(pose, model, clip, time);
        EGGS_ARRAY_PUSH(&numbers, time);
        add(&numbers, pose->locals, (size_t)model->node_count * sizeof *pose->locals);
    }
    write_numbers(json, "clip", index, &numbers);
    eggs_pose_destroy(pose);
}

void skinned_export(EggsBuffer *json, const EggsModel *model, const int clips[2]) {
    Numbers numbers = {0};
    for (int i = 0; i < model->node_count; i++) {
        EGGS_ARRAY_PUSH(&numbers, (float)model->nodes[i].parent);
    }
    write_numbers(json, "parents", 0, &numbers);
    for (int i = 0; i < model->bone_count; i++) {
        EGGS_ARRAY_PUSH(&numbers, (float)model->bones[i].node);
        add(&numbers, &model->bones[i].offset, sizeof(EggsMat4));
    }
    write_numbers(json, "bones", 0, &numbers);
    for (int i = 0; i < model->part_count; i++) {
        export_part(json, model, i);
    }
    export_clip(json, model, clips[0], 0);
    export_clip(json, model, clips[1], 1);
    eggs_buffer_format(json, "\"parts\":%d,", model->part_count);
}
