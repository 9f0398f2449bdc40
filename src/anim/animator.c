/* What an animator is told, and how its time passes. */
#include "anim/animator.h"

#include "anim/sample.h"
#include "core/check.h"
#include "core/text.h"

EggsPlayDesc eggs_play_defaults(void) {
    return (EggsPlayDesc){.from_defaults = EGGS_FROM_DEFAULTS, .speed = 1, .fade_seconds = 0.15f};
}

EggsAnimatorLayerDesc eggs_animator_layer_defaults(void) {
    return (EggsAnimatorLayerDesc){.from_defaults = EGGS_FROM_DEFAULTS, .weight = 1};
}

EggsAnimator *eggs_animator_create(EggsContent *content, EggsAsset model, EggsError *error) {
    EggsAnimator *animator = EGGS_NEW(EggsAnimator, 1);
    animator->content = content;
    for (int i = 0; i < EGGS_ANIMATOR_LAYERS; i++) {
        animator->layers[i] = (EggsLayer){.mask = -1, .weight = 1};
    }
    if (eggs_animator_find_source(animator, model, error) < 0) {
        eggs_free(animator);
        return NULL;
    }
    animator->pose = eggs_pose_create(animator->model);
    animator->layer_pose = eggs_pose_create(animator->model);
    animator->voice_pose = eggs_pose_create(animator->model);
    EGGS_ARRAY_RESERVE(&animator->events, EGGS_ANIMATOR_LAYERS);
    return animator;
}

void eggs_animator_destroy(EggsAnimator *animator) {
    if (!animator) {
        return;
    }
    for (int i = 0; i < animator->sources.count; i++) {
        eggs_retarget_free(&animator->sources.items[i].retarget);
        eggs_asset_release(animator->content, animator->sources.items[i].asset);
    }
    eggs_pose_destroy(animator->pose);
    eggs_pose_destroy(animator->layer_pose);
    eggs_pose_destroy(animator->voice_pose);
    EGGS_ARRAY_FREE(&animator->sources);
    EGGS_ARRAY_FREE(&animator->controlled);
    EGGS_ARRAY_FREE(&animator->events);
    eggs_free(animator);
}

static EggsLayer *change_layer(EggsAnimator *animator, int layer) {
    EGGS_CHECK(layer >= 0 && layer < EGGS_ANIMATOR_LAYERS, "there is no such layer");
    eggs_animator_refresh(animator);
    animator->posed = false;
    return &animator->layers[layer];
}

static EggsVoice *newest_voice(EggsLayer *layer) {
    return layer->voice_count > 0 ? &layer->voices[layer->voice_count - 1] : NULL;
}

static const EggsClip *clip_of(const EggsAnimator *animator, const EggsVoice *voice) {
    return eggs_clip_at(animator->sources.items[voice->source].model, voice->clip);
}

static void drop_voices(EggsLayer *layer, int count) {
    layer->voice_count -= count;
    memmove(layer->voices, layer->voices + count, (size_t)layer->voice_count * sizeof(EggsVoice));
}

/* Nothing shows through a voice at full weight. */
static void drop_covered_voices(EggsLayer *layer) {
    for (int i = layer->voice_count - 1; i >= 0; i--) {
        if (layer->voices[i].weight >= 1) {
            drop_voices(layer, layer->voices[i].clip_name == 0 ? i + 1 : i);
            return;
        }
    }
}

static void add_voice(EggsLayer *layer, EggsVoice voice, float fade_seconds) {
    if (layer->voice_count == EGGS_LAYER_MAX_VOICES) {
        float covered = layer->voices[0].weight;
        drop_voices(layer, 1);
        layer->voices[0].weight = eggs_lerp(layer->voices[0].weight, 1, covered);
    }
    voice.weight = fade_seconds > 0 ? 0 : 1;
    voice.fade_rate = fade_seconds > 0 ? 1 / fade_seconds : 0;
    layer->voices[layer->voice_count++] = voice;
    drop_covered_voices(layer);
}

static bool fail_to_find(const EggsAnimator *animator, const EggsClipSource *source, bool clip,
                         const char *name, EggsError *error) {
    const EggsModel *model = source->model;
    EggsNearName near = {.wanted = name};
    for (int i = 0; i < (clip ? model->clip_count : model->node_count); i++) {
        eggs_near_name_offer(&near, clip ? model->clips[i].name : model->nodes[i].name);
    }
    return eggs_error_set(
        error, EGGS_ERROR_NOT_FOUND, eggs_asset_path(animator->content, source->asset), 0,
        "there is no %s named '%s'%s%s%s", clip ? "clip" : "node", name,
        near.best ? "; did you mean '" : "", near.best ? near.best : "", near.best ? "'?" : "");
}

static bool choose_clip(EggsAnimator *animator, const EggsPlayDesc *desc, EggsVoice *voice,
                        EggsError *error) {
    voice->source =
        desc->source.generation != 0 ? eggs_animator_find_source(animator, desc->source, error) : 0;
    if (voice->source < 0) {
        return false;
    }
    const EggsClipSource *source = &animator->sources.items[voice->source];
    const char *path = eggs_asset_path(animator->content, source->asset);
    voice->clip = desc->clip ? eggs_model_find_clip(source->model, desc->clip) : desc->clip_index;
    const EggsClip *clip = clip_of(animator, voice);
    if (!clip) {
        return desc->clip ? fail_to_find(animator, source, true, desc->clip, error)
                          : eggs_error_set(error, EGGS_ERROR_NOT_FOUND, path, 0,
                                           "there is no clip %d", desc->clip_index);
    }
    if (voice->source > 0 && !eggs_retarget_moves_anything(&source->retarget, clip)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, path, 0,
                              "clip '%s' moves no node whose name is in %s", clip->name,
                              eggs_asset_path(animator->content, animator->sources.items[0].asset));
    }
    float time = eggs_clamp(desc->time, 0, clip->seconds);
    voice->clip_name = eggs_animator_hash_name(clip->name);
    voice->head =
        (EggsPlayhead){desc->speed < 0 ? clip->seconds - time : time, desc->speed, desc->mode};
    return true;
}

/* A head that bounces keeps the way that it is going. */
static void set_speed(EggsVoice *voice, float speed) {
    bool bounces = voice->head.mode == EGGS_PLAY_PING_PONG;
    voice->head.speed = bounces ? copysignf(speed, voice->head.speed) : speed;
}

bool eggs_animator_play(EggsAnimator *animator, const EggsPlayDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EggsLayer *layer = change_layer(animator, desc->layer);
    EggsVoice voice = {0};
    if (!choose_clip(animator, desc, &voice, error)) {
        return false;
    }
    EggsVoice *playing = newest_voice(layer);
    if (playing && !desc->restart && playing->source == voice.source &&
        playing->clip == voice.clip && playing->head.mode == desc->mode) {
        set_speed(playing, desc->speed);
    } else {
        add_voice(layer, voice, playing || desc->layer > 0 ? desc->fade_seconds : 0);
    }
    return true;
}

void eggs_animator_stop(EggsAnimator *animator, int layer, float fade_seconds) {
    EggsLayer *stopping = change_layer(animator, layer);
    const EggsVoice *playing = newest_voice(stopping);
    if (playing && (playing->clip_name != 0 || !(fade_seconds > 0))) {
        add_voice(stopping, (EggsVoice){.clip = EGGS_CLIP_REST}, fade_seconds);
    }
}

void eggs_animator_seek(EggsAnimator *animator, int layer, float time) {
    EggsVoice *voice = newest_voice(change_layer(animator, layer));
    const EggsClip *clip = voice ? clip_of(animator, voice) : NULL;
    if (clip) {
        voice->head.time = eggs_clamp(time, 0, clip->seconds);
    }
}

void eggs_animator_set_speed(EggsAnimator *animator, int layer, float speed) {
    EggsVoice *voice = newest_voice(change_layer(animator, layer));
    if (voice) {
        set_speed(voice, speed);
    }
}

float eggs_animator_time(const EggsAnimator *animator, int layer) {
    EGGS_CHECK(layer >= 0 && layer < EGGS_ANIMATOR_LAYERS, "there is no such layer");
    const EggsLayer *playing = &animator->layers[layer];
    return playing->voice_count > 0 ? playing->voices[playing->voice_count - 1].head.time : 0;
}

bool eggs_animator_finished(EggsAnimator *animator, int layer) {
    EGGS_CHECK(layer >= 0 && layer < EGGS_ANIMATOR_LAYERS, "there is no such layer");
    eggs_animator_refresh(animator);
    const EggsVoice *voice = newest_voice(&animator->layers[layer]);
    const EggsClip *clip = voice ? clip_of(animator, voice) : NULL;
    return !clip || eggs_playhead_finished(voice->head, clip);
}

bool eggs_animator_set_layer(EggsAnimator *animator, int layer, const EggsAnimatorLayerDesc *desc,
                             EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EggsLayer *changed = change_layer(animator, layer);
    int mask = desc->mask ? eggs_model_find_node(animator->model, desc->mask) : -1;
    if (desc->mask && mask < 0) {
        return fail_to_find(animator, animator->sources.items, false, desc->mask, error);
    }
    changed->mask = mask;
    changed->mask_name = mask >= 0 ? eggs_animator_hash_name(animator->model->nodes[mask].name) : 0;
    changed->weight = eggs_clamp(desc->weight, 0, 1);
    changed->keep_facing = desc->keep_facing;
    changed->turn = desc->turn;
    return true;
}

bool eggs_animator_set_node(EggsAnimator *animator, const char *name, EggsAnimatorControl control,
                            EggsTransform transform, EggsError *error) {
    eggs_animator_refresh(animator);
    int node = eggs_model_find_node(animator->model, name);
    if (node < 0) {
        return fail_to_find(animator, animator->sources.items, false, name, error);
    }
    int place = 0;
    while (place < animator->controlled.count && animator->controlled.items[place].node != node) {
        place++;
    }
    if (place == animator->controlled.count) {
        EGGS_ARRAY_ADD(&animator->controlled);
    }
    animator->controlled.items[place] = (EggsControlledNode){
        node, eggs_animator_hash_name(animator->model->nodes[node].name), control, transform};
    animator->posed = false;
    return true;
}

typedef struct Listener {
    EggsAnimator *animator;
    EggsAnimatorEvent event;
} Listener;

static void add_event(void *user, const EggsClipEvent *event) {
    Listener *listener = user;
    listener->event.name = event->name;
    EGGS_ARRAY_PUSH(&listener->animator->events, listener->event);
}

/* A clip that is fading out sends no events: its footsteps would come on top of the new one's. */
static void advance_layer(EggsAnimator *animator, int index, float seconds) {
    EggsLayer *layer = &animator->layers[index];
    for (int i = 0; i < layer->voice_count; i++) {
        EggsVoice *voice = &layer->voices[i];
        const EggsClip *clip = clip_of(animator, voice);
        if (clip && i == layer->voice_count - 1) {
            Listener listener = {animator, {.clip = clip->name, .layer = index}};
            eggs_playhead_events(voice->head, clip, seconds, add_event, &listener);
        }
        voice->head = eggs_playhead_advance(voice->head, clip, seconds);
        voice->weight = eggs_clamp(voice->weight + voice->fade_rate * seconds, 0, 1);
    }
    drop_covered_voices(layer);
}

EggsAnimatorEvents eggs_animator_advance(EggsAnimator *animator, float seconds) {
    eggs_animator_refresh(animator);
    animator->events.count = 0;
    animator->posed = false;
    for (int i = 0; i < EGGS_ANIMATOR_LAYERS; i++) {
        advance_layer(animator, i, seconds);
    }
    return (EggsAnimatorEvents){animator->events.items, animator->events.count};
}
