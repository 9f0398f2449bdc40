/* The models that an animator takes its clips from, and finding its place again when one reloads.
 */
#include "anim/animator.h"

#include "anim/sample.h"
#include "core/check.h"

int eggs_animator_find_source(EggsAnimator *animator, EggsAsset asset, EggsError *error) {
    for (int i = 0; i < animator->sources.count; i++) {
        if (eggs_asset_equal(animator->sources.items[i].asset, asset)) {
            return i;
        }
    }
    if (!eggs_model_get(animator->content, asset)) {
        eggs_error_set(error, EGGS_ERROR_STALE, NULL, 0, "the handle is not a model's");
        return -1;
    }
    EGGS_ARRAY_ADD(&animator->sources)->asset = eggs_asset_retain(animator->content, asset);
    eggs_animator_refresh(animator);
    return animator->sources.count - 1;
}

static int find_node_again(const EggsModel *model, uint64_t name) {
    for (int i = 0; name != 0 && i < model->node_count; i++) {
        if (eggs_animator_hash_name(model->nodes[i].name) == name) {
            return i;
        }
    }
    return -1;
}

/* Clips may share a name, so the old place is tried first. */
static int find_clip_again(const EggsModel *model, const EggsVoice *voice) {
    const EggsClip *same_place = eggs_clip_at(model, voice->clip);
    if (same_place && eggs_animator_hash_name(same_place->name) == voice->clip_name) {
        return voice->clip;
    }
    for (int i = 0; voice->clip_name != 0 && i < model->clip_count; i++) {
        if (eggs_animator_hash_name(model->clips[i].name) == voice->clip_name) {
            return i;
        }
    }
    return EGGS_CLIP_REST;
}

static void find_names_again(EggsAnimator *animator) {
    for (int i = 0; i < EGGS_ANIMATOR_LAYERS; i++) {
        EggsLayer *layer = &animator->layers[i];
        layer->mask = find_node_again(animator->model, layer->mask_name);
        for (EggsVoice *voice = layer->voices; voice < layer->voices + layer->voice_count;
             voice++) {
            voice->clip = find_clip_again(animator->sources.items[voice->source].model, voice);
        }
    }
    for (int i = 0; i < animator->controlled.count; i++) {
        EggsControlledNode *controlled = &animator->controlled.items[i];
        controlled->node = find_node_again(animator->model, controlled->name);
    }
}

void eggs_animator_refresh(EggsAnimator *animator) {
    bool changed = false;
    for (int i = 0; i < animator->sources.count; i++) {
        EggsClipSource *source = &animator->sources.items[i];
        uint32_t revision = eggs_asset_revision(animator->content, source->asset);
        EGGS_CHECK(revision != 0, "a model was released more often than it was retained");
        changed = changed || revision != source->revision;
        source->revision = revision;
        source->model = eggs_model_get(animator->content, source->asset);
    }
    if (!changed) {
        return;
    }
    animator->model = animator->sources.items[0].model;
    animator->posed = false;
    for (int i = 1; i < animator->sources.count; i++) {
        EggsClipSource *source = &animator->sources.items[i];
        eggs_retarget_free(&source->retarget);
        source->retarget = eggs_retarget_create(source->model, animator->model);
    }
    find_names_again(animator);
}
