#include "content/model_format.h"

#include "core/check.h"

static void stream_material(EggsStream *stream, EggsMaterial *material) {
    material->from_defaults = EGGS_FROM_DEFAULTS;
    eggs_stream_text(stream, &material->name);
    EGGS_STREAM_VALUE(stream, material->color);
    EGGS_STREAM_VALUE(stream, material->specular);
    EGGS_STREAM_VALUE(stream, material->glow);
    EGGS_STREAM_VALUE(stream, material->glow_strength);
    EGGS_STREAM_VALUE(stream, material->shininess);
    EGGS_STREAM_VALUE(stream, material->reflection);
    EGGS_STREAM_VALUE(stream, material->alpha_mode);
    EGGS_STREAM_VALUE(stream, material->alpha_cutoff);
    EGGS_STREAM_VALUE(stream, material->wrap_u);
    EGGS_STREAM_VALUE(stream, material->wrap_v);
    eggs_stream_flag(stream, &material->nearest);
    eggs_stream_flag(stream, &material->two_sided);
    eggs_stream_flag(stream, &material->unlit);
}

static void stream_mesh(EggsStream *stream, EggsMesh *mesh) {
    EGGS_STREAM_VALUE(stream, mesh->material);
    EGGS_STREAM_VALUE(stream, mesh->influences);
    EGGS_STREAM_VALUE(stream, mesh->detail_count);
    EGGS_STREAM_VALUE(stream, mesh->details);
    EGGS_STREAM_VALUE(stream, mesh->bounds);
    eggs_stream_count(stream, &mesh->vertex_count);
    eggs_stream_count(stream, &mesh->morph_count);
    eggs_stream_count(stream, &mesh->index_count);
    EGGS_STREAM_ARRAY(stream, mesh->vertices, mesh->vertex_count);
    EGGS_STREAM_ARRAY(stream, mesh->skin, mesh->influences != 0 ? mesh->vertex_count : 0);
    EGGS_STREAM_ARRAY(stream, mesh->morphs, (size_t)mesh->vertex_count * (size_t)mesh->morph_count);
    EGGS_STREAM_ARRAY(stream, mesh->indices, mesh->index_count);
}

static void stream_node(EggsStream *stream, EggsModelNode *node) {
    eggs_stream_text(stream, &node->name);
    EGGS_STREAM_VALUE(stream, node->parent);
    EGGS_STREAM_VALUE(stream, node->rest);
    EGGS_STREAM_VALUE(stream, node->first_morph);
    EGGS_STREAM_VALUE(stream, node->morph_count);
}

static void stream_part(EggsStream *stream, EggsModelPart *part) {
    EGGS_STREAM_VALUE(stream, part->node);
    EGGS_STREAM_VALUE(stream, part->mesh);
    EGGS_STREAM_VALUE(stream, part->first_bone);
    EGGS_STREAM_VALUE(stream, part->bone_count);
    eggs_stream_flag(stream, &part->mirrored);
}

static void stream_morph(EggsStream *stream, EggsModelMorph *morph) {
    eggs_stream_text(stream, &morph->name);
    EGGS_STREAM_VALUE(stream, morph->weight);
}

static void stream_track(EggsStream *stream, EggsTrack *track) {
    EGGS_STREAM_VALUE(stream, track->node);
    EGGS_STREAM_VALUE(stream, track->kind);
    EGGS_STREAM_VALUE(stream, track->interpolation);
    eggs_stream_count(stream, &track->width);
    eggs_stream_count(stream, &track->key_count);
    size_t values_per_key = track->interpolation == EGGS_INTERPOLATION_CUBIC ? 3 : 1;
    EGGS_STREAM_ARRAY(stream, track->times, track->key_count);
    EGGS_STREAM_ARRAY(stream, track->values,
                      (size_t)track->key_count * (size_t)track->width * values_per_key);
}

static void stream_event(EggsStream *stream, EggsClipEvent *event) {
    eggs_stream_text(stream, &event->name);
    EGGS_STREAM_VALUE(stream, event->time);
}

#define STREAM_RECORDS(stream, items, count, function)                                             \
    do {                                                                                           \
        char *records = eggs_stream_records(stream, items, &(count), sizeof *(items));             \
        (items) = (const void *)records;                                                           \
        for (int i = 0; i < (count) && !(stream)->failed; i++) {                                   \
            function(stream, (void *)(records + (size_t)i * sizeof *(items)));                     \
        }                                                                                          \
    } while (0)

static void stream_clip(EggsStream *stream, EggsClip *clip) {
    eggs_stream_text(stream, &clip->name);
    EGGS_STREAM_VALUE(stream, clip->seconds);
    STREAM_RECORDS(stream, clip->tracks, clip->track_count, stream_track);
    STREAM_RECORDS(stream, clip->events, clip->event_count, stream_event);
}

static void stream_model(EggsStream *stream, EggsCookedModel *cooked) {
    EggsModel *model = &cooked->model;
    EGGS_STREAM_VALUE(stream, model->triangle_count);
    EGGS_STREAM_VALUE(stream, model->bounds);
    EGGS_STREAM_VALUE(stream, model->animated_bounds);
    STREAM_RECORDS(stream, model->nodes, model->node_count, stream_node);
    STREAM_RECORDS(stream, model->parts, model->part_count, stream_part);
    STREAM_RECORDS(stream, model->meshes, model->mesh_count, stream_mesh);
    STREAM_RECORDS(stream, model->materials, model->material_count, stream_material);
    STREAM_RECORDS(stream, model->morphs, model->morph_count, stream_morph);
    STREAM_RECORDS(stream, model->clips, model->clip_count, stream_clip);
    EGGS_STREAM_ARRAY(stream, cooked->objects, model->material_count);
    eggs_stream_count(stream, &model->bone_count);
    EGGS_STREAM_ARRAY(stream, model->bones, model->bone_count);
    eggs_stream_count(stream, &model->collision_triangle_count);
    EGGS_STREAM_ARRAY(stream, model->collision_corners,
                      (size_t)model->collision_triangle_count * 3);
}

void eggs_model_write(EggsCookedModel *cooked, EggsBuffer *output) {
    stream_model(&(EggsStream){.output = output}, cooked);
}

bool eggs_model_read(const void *bytes, size_t size, EggsArena *arena, EggsCookedModel *cooked) {
    *cooked = (EggsCookedModel){0};
    EggsStream stream = {.bytes = size > 0 ? bytes : "", .size = size, .arena = arena};
    stream_model(&stream, cooked);
    return !stream.failed && eggs_model_is_sound(&cooked->model);
}
