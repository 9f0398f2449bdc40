/* From a draft to the layout of eggs/content/model.h. */
#include "anim/deform.h"
#include "content/mesh.h"
#include "model/steps.h"

static void build_nodes(EggsDraft *draft, EggsModel *model) {
    EggsModelNode *nodes = EGGS_DRAFT_NEW(draft, EggsModelNode, draft->nodes.count);
    for (int i = 0; i < draft->nodes.count; i++) {
        const EggsDraftNode *node = &draft->nodes.items[i];
        nodes[i] = (EggsModelNode){node->name, node->parent, node->rest, model->morph_count,
                                   node->morph_count};
        model->morph_count += node->morph_count;
    }
    EggsModelMorph *morphs = EGGS_DRAFT_NEW(draft, EggsModelMorph, model->morph_count);
    for (int i = 0; i < draft->nodes.count; i++) {
        for (int morph = 0; morph < nodes[i].morph_count; morph++) {
            morphs[nodes[i].first_morph + morph] = draft->nodes.items[i].morphs[morph];
        }
    }
    model->node_count = draft->nodes.count;
    model->nodes = nodes;
    model->morphs = morphs;
}

static int count_influences(const EggsDraftMesh *mesh) {
    int most = 0;
    for (int i = 0; mesh->skin && i < mesh->vertex_count; i++) {
        while (most < EGGS_MESH_MAX_INFLUENCES && mesh->skin[i].weights[most] > 0) {
            most++;
        }
    }
    return most;
}

static EggsMesh build_mesh(const EggsDraftMesh *from) {
    EggsMesh mesh = {.material = from->material,
                     .vertex_count = from->vertex_count,
                     .vertices = from->vertices,
                     .influences = count_influences(from),
                     .skin = from->skin,
                     .morph_count = from->morph_count,
                     .morphs = from->morphs,
                     .index_count = from->index_count,
                     .indices = from->indices,
                     .detail_count = from->detail_count,
                     .bounds = eggs_mesh_bounds(from->vertices, from->vertex_count)};
    memcpy(mesh.details, from->details, sizeof mesh.details);
    return mesh;
}

/* Parts that have the same mesh, the same skin, or no skin and the same node, share those. The
 * places are stored plus one, so that zero means not yet. */
typedef struct Layout {
    EggsMesh *meshes;
    EGGS_ARRAY(EggsBone) bones;
    int *mesh_places, *skin_places, *node_places;
} Layout;

static EggsModelPart build_part(const EggsDraft *draft, Layout *layout, const EggsDraftPart *part,
                                EggsModel *model) {
    int *mesh_place = &layout->mesh_places[part->mesh];
    if (*mesh_place == 0) {
        layout->meshes[model->mesh_count++] = build_mesh(&draft->meshes.items[part->mesh]);
        *mesh_place = model->mesh_count;
    }
    int node = part->node;
    EggsMat4 identity = eggs_mat4_identity();
    bool rigid = part->skin < 0;
    EggsDraftSkin skin =
        rigid ? (EggsDraftSkin){1, &node, &identity} : draft->skins.items[part->skin];
    int *bone_place = rigid ? &layout->node_places[node] : &layout->skin_places[part->skin];
    if (*bone_place == 0) {
        *bone_place = layout->bones.count + 1;
        for (int i = 0; i < skin.count; i++) {
            EGGS_ARRAY_PUSH(&layout->bones,
                            (EggsBone){.node = skin.nodes[i], .offset = skin.offsets[i]});
        }
    }
    model->triangle_count += layout->meshes[*mesh_place - 1].details[0].index_count / 3;
    return (EggsModelPart){node, *mesh_place - 1, *bone_place - 1, skin.count, false};
}

static void build_parts(EggsDraft *draft, const EggsDraftPart *from, int count, EggsModel *model) {
    Layout layout = {.meshes = EGGS_DRAFT_NEW(draft, EggsMesh, draft->meshes.count),
                     .mesh_places = EGGS_DRAFT_NEW(draft, int, draft->meshes.count),
                     .skin_places = EGGS_DRAFT_NEW(draft, int, draft->skins.count),
                     .node_places = EGGS_DRAFT_NEW(draft, int, draft->nodes.count)};
    EggsModelPart *parts = EGGS_DRAFT_NEW(draft, EggsModelPart, count);
    for (int i = 0; i < count; i++) {
        parts[i] = build_part(draft, &layout, &from[i], model);
    }
    EggsBone *bones = EGGS_DRAFT_NEW(draft, EggsBone, layout.bones.count);
    for (int i = 0; i < layout.bones.count; i++) {
        bones[i] = layout.bones.items[i];
    }
    model->part_count = count;
    model->parts = parts;
    model->meshes = layout.meshes;
    model->bone_count = layout.bones.count;
    model->bones = bones;
    EGGS_ARRAY_FREE(&layout.bones);
}

static void build_clips(EggsDraft *draft, EggsModel *model) {
    EggsClip *clips = EGGS_DRAFT_NEW(draft, EggsClip, draft->clips.count);
    for (int i = 0; i < draft->clips.count; i++) {
        const EggsDraftClip *clip = &draft->clips.items[i];
        clips[i] = (EggsClip){clip->name,         clip->seconds,      clip->tracks.count,
                              clip->tracks.items, clip->events.count, clip->events.items};
    }
    model->clip_count = draft->clips.count;
    model->clips = clips;
}

static void build_collision(EggsDraft *draft, EggsModel *model) {
    EggsModel hull = {0};
    build_nodes(draft, &hull);
    build_parts(draft, draft->collision_parts.items, draft->collision_parts.count, &hull);
    EggsVec3 *corners = EGGS_DRAFT_NEW(draft, EggsVec3, (hull.triangle_count * 3));
    model->collision_triangle_count = hull.triangle_count;
    model->collision_corners = corners;
    eggs_model_measure_rest(&hull);
    EggsPose *pose = eggs_pose_create(&hull);
    for (int index = 0; index < hull.part_count; index++) {
        const EggsModelPart *part = &hull.parts[index];
        const EggsMesh *mesh = &hull.meshes[part->mesh];
        for (int i = 0; i < mesh->details[0].index_count; i++) {
            int corner = part->mirrored ? i - i % 3 + (2 - i % 3) : i;
            *corners++ = eggs_pose_vertex(pose, &hull, part, (int)mesh->indices[corner]);
        }
    }
    eggs_pose_destroy(pose);
}

bool eggs_draft_build(EggsDraft *draft, EggsCookedModel *cooked) {
    *cooked = (EggsCookedModel){
        .model = {.material_count = draft->materials.count, .materials = draft->materials.items},
        .objects = draft->objects.items};
    EggsModel *model = &cooked->model;
    build_nodes(draft, model);
    build_parts(draft, draft->parts.items, draft->parts.count, model);
    build_clips(draft, model);
    if (!eggs_model_is_sound(model)) {
        return eggs_draft_fail(draft, EGGS_ERROR_VALUE, "its parts do not fit together");
    }
    if (draft->collision_parts.count > 0) {
        build_collision(draft, model);
    }
    eggs_model_measure_rest(model);
    return true;
}
