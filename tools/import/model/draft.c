#include "model/draft.h"

#include <stdarg.h>
#include <stdio.h>

EggsDraft eggs_draft_begin(EggsImport *job, EggsError *error) {
    EggsDraft draft = {.job = job, .error = error};
    eggs_draft_add_node(&draft, "", -1, eggs_transform_identity());
    return draft;
}

void eggs_draft_end(EggsDraft *draft) {
    for (int i = 0; i < draft->clips.count; i++) {
        EGGS_ARRAY_FREE(&draft->clips.items[i].tracks);
        EGGS_ARRAY_FREE(&draft->clips.items[i].events);
    }
    EGGS_ARRAY_FREE(&draft->nodes);
    EGGS_ARRAY_FREE(&draft->meshes);
    EGGS_ARRAY_FREE(&draft->skins);
    EGGS_ARRAY_FREE(&draft->parts);
    EGGS_ARRAY_FREE(&draft->clips);
    EGGS_ARRAY_FREE(&draft->materials);
    EGGS_ARRAY_FREE(&draft->objects);
    EGGS_ARRAY_FREE(&draft->textures);
    EGGS_ARRAY_FREE(&draft->collision_parts);
}

bool eggs_draft_fail(EggsDraft *draft, EggsErrorCode code, const char *format, ...) {
    char cause[sizeof draft->error->cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return eggs_error_set(draft->error, code, draft->job->source, 0, "%s", cause);
}

int eggs_draft_add_node(EggsDraft *draft, const char *name, int parent, EggsTransform rest) {
    name = eggs_arena_copy_text(draft->job->arena, name);
    EGGS_ARRAY_PUSH(&draft->nodes, (EggsDraftNode){name, parent, rest, 0, NULL});
    return draft->nodes.count - 1;
}

int eggs_draft_add_material(EggsDraft *draft, EggsMaterial material,
                            const EggsImage maps[EGGS_MAP_ROLES]) {
    EggsMaterialObjects objects = {{0}};
    for (int role = 0; role < EGGS_MAP_ROLES; role++) {
        if (maps[role].pixels) {
            objects.keys[role] = eggs_import_store_image(draft->job, maps[role], draft->error);
            if (objects.keys[role] == 0) {
                return -1;
            }
        }
    }
    material.name = eggs_arena_copy_text(draft->job->arena, material.name);
    EGGS_ARRAY_PUSH(&draft->materials, material);
    EGGS_ARRAY_PUSH(&draft->objects, objects);
    return draft->materials.count - 1;
}

bool eggs_draft_start_mesh(EggsDraft *draft, EggsDraftMesh *mesh, const char *name,
                           int64_t vertex_count, int64_t morph_count) {
    if (vertex_count > EGGS_DRAFT_MAX_VERTICES || morph_count > EGGS_DRAFT_MAX_MORPHS ||
        vertex_count * morph_count > 2 * (int64_t)EGGS_DRAFT_MAX_VERTICES) {
        return eggs_draft_fail(draft, EGGS_ERROR_LIMIT,
                               "mesh '%s' is past the limit of %d vertices, %d morphs, or %d "
                               "vertices in all its morphs",
                               name, EGGS_DRAFT_MAX_VERTICES, EGGS_DRAFT_MAX_MORPHS,
                               2 * EGGS_DRAFT_MAX_VERTICES);
    }
    *mesh = (EggsDraftMesh){
        .name = eggs_arena_copy_text(draft->job->arena, name),
        .vertex_count = (int)vertex_count,
        .vertices = EGGS_DRAFT_NEW(draft, EggsVertex, vertex_count),
        .morph_count = (int)morph_count,
        .morphs = EGGS_DRAFT_NEW(draft, EggsVertexMorph, (vertex_count * morph_count))};
    for (int i = 0; i < mesh->vertex_count; i++) {
        memset(mesh->vertices[i].color, UINT8_MAX, sizeof mesh->vertices[i].color);
    }
    return true;
}

EggsMat4 eggs_draft_rest_matrix(const EggsDraft *draft, int node) {
    EggsMat4 matrix = eggs_mat4_identity();
    for (; node >= 0; node = draft->nodes.items[node].parent) {
        matrix =
            eggs_mat4_multiply(eggs_mat4_from_transform(draft->nodes.items[node].rest), matrix);
    }
    return matrix;
}

static void scale_mesh(EggsDraftMesh *mesh, float factor) {
    for (int i = 0; i < mesh->vertex_count; i++) {
        mesh->vertices[i].position = eggs_vec3_scale(mesh->vertices[i].position, factor);
    }
    for (size_t i = 0; i < (size_t)mesh->vertex_count * (size_t)mesh->morph_count; i++) {
        mesh->morphs[i].position = eggs_vec3_scale(mesh->morphs[i].position, factor);
    }
}

static void scale_floats(float *values, int count, float factor) {
    for (int i = 0; i < count; i++) {
        values[i] *= factor;
    }
}

static void scale_clip(EggsDraftClip *clip, float factor) {
    for (int i = 0; i < clip->tracks.count; i++) {
        const EggsTrack *track = &clip->tracks.items[i];
        int floats_per_key = track->interpolation == EGGS_INTERPOLATION_CUBIC ? 9 : 3;
        if (track->kind == EGGS_TRACK_POSITION) {
            scale_floats((float *)track->values, track->key_count * floats_per_key, factor);
        }
    }
}

void eggs_draft_scale(EggsDraft *draft, float factor) {
    for (int i = 0; i < draft->nodes.count; i++) {
        EggsTransform *rest = &draft->nodes.items[i].rest;
        rest->position = eggs_vec3_scale(rest->position, factor);
    }
    for (int i = 0; i < draft->meshes.count; i++) {
        scale_mesh(&draft->meshes.items[i], factor);
    }
    for (int i = 0; i < draft->skins.count; i++) {
        for (int bone = 0; bone < draft->skins.items[i].count; bone++) {
            scale_floats(&draft->skins.items[i].offsets[bone].m[12], 3, factor);
        }
    }
    for (int i = 0; i < draft->clips.count; i++) {
        scale_clip(&draft->clips.items[i], factor);
    }
}
