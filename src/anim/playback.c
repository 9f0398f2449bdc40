#include "anim/playhead.h"
#include "anim/sample.h"

#include <string.h>

EggsPlayback eggs_playback_start(int clip, EggsPlayMode mode) {
    return (EggsPlayback){
        .blend = {.clip = clip, .other_clip = EGGS_CLIP_REST}, .speed = 1, .mode = mode};
}

void eggs_playback_fade(EggsPlayback *playback, int clip, EggsPlayMode mode, float seconds) {
    if (playback->blend.clip == clip && playback->mode == mode) {
        return;
    }
    if (!(seconds > 0)) {
        *playback = eggs_playback_start(clip, mode);
        return;
    }
    /* Only two clips fit, so a fade that is cut short goes on from the one that shows more. */
    if (playback->blend.other_weight <= 0.5f) {
        playback->blend.other_clip = playback->blend.clip;
        playback->blend.other_time = playback->blend.time;
        playback->other_speed = playback->speed;
        playback->other_mode = playback->mode;
    }
    playback->blend.clip = clip;
    playback->blend.time = 0;
    playback->blend.other_weight = 1;
    playback->speed = 1;
    playback->mode = mode;
    playback->fade_rate = 1 / seconds;
}

static EggsPlayhead head_of(const EggsPlayback *playback) {
    return (EggsPlayhead){playback->blend.time, playback->speed, playback->mode};
}

static void advance_other(EggsPlayback *playback, const EggsModel *model, float seconds) {
    EggsClipBlend *blend = &playback->blend;
    EggsPlayhead head = {blend->other_time, playback->other_speed, playback->other_mode};
    head = eggs_playhead_advance(head, eggs_clip_at(model, blend->other_clip), seconds);
    blend->other_time = head.time;
    playback->other_speed = head.speed;
    blend->other_weight = eggs_max(blend->other_weight - playback->fade_rate * seconds, 0);
}

void eggs_playback_advance(EggsPlayback *playbacks, int count, const EggsModel *model,
                           float seconds) {
    for (int i = 0; i < count; i++) {
        EggsPlayback *playback = &playbacks[i];
        const EggsClip *clip = eggs_clip_at(model, playback->blend.clip);
        EggsPlayhead head = eggs_playhead_advance(head_of(playback), clip, seconds);
        playback->blend.time = head.time;
        playback->speed = head.speed;
        if (playback->blend.other_weight > 0) {
            advance_other(playback, model, seconds);
        }
    }
}

bool eggs_playback_finished(const EggsPlayback *playback, const EggsModel *model) {
    return eggs_playhead_finished(head_of(playback), eggs_clip_at(model, playback->blend.clip));
}

typedef struct Search {
    const char *name;
    bool found;
} Search;

static void match_event(void *user, const EggsClipEvent *event) {
    Search *search = user;
    search->found = search->found || strcmp(event->name, search->name) == 0;
}

bool eggs_playback_reaches(const EggsPlayback *playback, const EggsModel *model, float seconds,
                           const char *event) {
    Search search = {event, false};
    eggs_playhead_events(head_of(playback), eggs_clip_at(model, playback->blend.clip), seconds,
                         match_event, &search);
    return search.found;
}
