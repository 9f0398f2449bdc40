#include "content/mesh.h"
#include "model/steps.h"

static const float longest_clip_seconds = 1e6f;

static bool are_finite(const void *floats, size_t size) {
    for (size_t offset = 0; offset < size; offset += sizeof(float)) {
        float value = 0;
        memcpy(&value, (const char *)floats + offset, sizeof value);
        if (!isfinite(value)) {
            return false;
        }
    }
    return true;
}

/* A normal with no direction is made anew later. */
static void mend_vertex(EggsDraftMesh *mesh, EggsVertex *vertex) {
    vertex->normal = eggs_mesh_direction(vertex->normal);
    if (eggs_vec3_dot(vertex->normal, vertex->normal) == 0) {
        mesh->has_normals = false;
    }
    if (!are_finite(&vertex->uv, sizeof vertex->uv)) {
        vertex->uv = eggs_vec2(0, 0);
    }
    EggsVec4 given = vertex->tangent;
    EggsVec3 tangent = eggs_mesh_direction(eggs_vec3(given.x, given.y, given.z));
    if (eggs_vec3_dot(tangent, tangent) == 0) {
        mesh->has_tangents = false;
    }
    vertex->tangent = (EggsVec4){tangent.x, tangent.y, tangent.z, given.w < 0 ? -1.0f : 1.0f};
}

static bool check_mesh(EggsDraft *draft, EggsDraftMesh *mesh) {
    for (int i = 0; i < mesh->index_count; i++) {
        if (mesh->indices[i] >= (uint32_t)mesh->vertex_count) {
            return eggs_draft_fail(draft, EGGS_ERROR_VALUE,
                                   "mesh '%s' uses vertex %u, but has only %d", mesh->name,
                                   mesh->indices[i], mesh->vertex_count);
        }
        EggsVertex *vertex = &mesh->vertices[mesh->indices[i]];
        if (!are_finite(&vertex->position, sizeof vertex->position)) {
            return eggs_draft_fail(draft, EGGS_ERROR_VALUE,
                                   "mesh '%s' has a position that is NaN or infinite", mesh->name);
        }
        mend_vertex(mesh, vertex);
    }
    size_t morph_vertices = (size_t)mesh->vertex_count * (size_t)mesh->morph_count;
    return are_finite(mesh->morphs, morph_vertices * sizeof *mesh->morphs) ||
           eggs_draft_fail(draft, EGGS_ERROR_VALUE, "mesh '%s' has a morph that is NaN or infinite",
                           mesh->name);
}

static bool check_skin(EggsDraft *draft, const EggsDraftPart *part) {
    const EggsDraftMesh *mesh = &draft->meshes.items[part->mesh];
    const EggsDraftSkin *skin = &draft->skins.items[part->skin];
    if (skin->count > EGGS_DRAFT_MAX_BONES) {
        return eggs_draft_fail(draft, EGGS_ERROR_LIMIT, "mesh '%s' has %d bones; the limit is %d",
                               mesh->name, skin->count, EGGS_DRAFT_MAX_BONES);
    }
    for (int i = 0; i < mesh->vertex_count; i++) {
        for (int j = 0; j < EGGS_MESH_MAX_INFLUENCES; j++) {
            if (mesh->skin[i].bones[j] >= skin->count) {
                return eggs_draft_fail(draft, EGGS_ERROR_VALUE,
                                       "mesh '%s' uses joint %d, but its skin has only %d",
                                       mesh->name, mesh->skin[i].bones[j], skin->count);
            }
        }
    }
    return are_finite(skin->offsets, (size_t)skin->count * sizeof *skin->offsets) ||
           eggs_draft_fail(draft, EGGS_ERROR_VALUE,
                           "mesh '%s' has a bind matrix that is NaN or infinite", mesh->name);
}

static bool check_track(EggsDraft *draft, const EggsDraftClip *clip, const EggsTrack *track) {
    const char *node = draft->nodes.items[track->node].name;
    size_t keys = (size_t)track->key_count;
    size_t values = track->interpolation == EGGS_INTERPOLATION_CUBIC ? keys * 3 : keys;
    if (!are_finite(track->times, keys * sizeof(float)) ||
        !are_finite(track->values, values * (size_t)track->width * sizeof(float))) {
        return eggs_draft_fail(draft, EGGS_ERROR_VALUE,
                               "clip '%s' has a key for '%s' that is NaN or infinite", clip->name,
                               node);
    }
    for (size_t i = 1; i < keys; i++) {
        if (track->times[i] < track->times[i - 1]) {
            return eggs_draft_fail(draft, EGGS_ERROR_VALUE,
                                   "clip '%s' has keys for '%s' that are out of order", clip->name,
                                   node);
        }
    }
    return true;
}

static bool check_clip(EggsDraft *draft, const EggsDraftClip *clip) {
    for (int i = 0; i < clip->tracks.count; i++) {
        if (!check_track(draft, clip, &clip->tracks.items[i])) {
            return false;
        }
    }
    return clip->seconds <= longest_clip_seconds ||
           eggs_draft_fail(draft, EGGS_ERROR_LIMIT,
                           "clip '%s' is longer than the limit of a million seconds", clip->name);
}

static bool check_node(EggsDraft *draft, const EggsDraftNode *node) {
    bool finite = are_finite(&node->rest, sizeof node->rest);
    for (int i = 0; i < node->morph_count; i++) {
        finite = finite && isfinite(node->morphs[i].weight);
    }
    return finite || eggs_draft_fail(draft, EGGS_ERROR_VALUE,
                                     "node '%s' has a number that is NaN or infinite", node->name);
}

bool eggs_draft_check(EggsDraft *draft) {
    bool sound = true;
    int64_t triangles = 0;
    for (int i = 0; sound && i < draft->nodes.count; i++) {
        sound = check_node(draft, &draft->nodes.items[i]);
    }
    for (int i = 0; sound && i < draft->meshes.count; i++) {
        sound = check_mesh(draft, &draft->meshes.items[i]);
    }
    for (int i = 0; sound && i < draft->parts.count; i++) {
        const EggsDraftPart *part = &draft->parts.items[i];
        triangles += draft->meshes.items[part->mesh].index_count / 3;
        if (triangles > EGGS_DRAFT_MAX_TRIANGLES) {
            return eggs_draft_fail(draft, EGGS_ERROR_LIMIT, "it draws more than %d triangles",
                                   EGGS_DRAFT_MAX_TRIANGLES);
        }
        sound = part->skin < 0 || check_skin(draft, part);
    }
    for (int i = 0; sound && i < draft->clips.count; i++) {
        sound = check_clip(draft, &draft->clips.items[i]);
    }
    return sound;
}
