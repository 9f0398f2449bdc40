/* Cutting a timeline into clips, and marking events in them. */
#include "anim/sample.h"
#include "core/number.h"
#include "core/text.h"
#include "model/settings.h"

/* A time this little past the end of a clip is taken as its end: people round. */
static const float slack_seconds = 0.01f;

/* Keys nearer than this to a cut are replaced by the cut's own. */
static const float same_moment_seconds = 1e-5f;

/* The slope of a cubic track at `time`, seen from the side that `step` points to. */
static void find_slope(const EggsTrack *track, float time, float step, float *slope) {
    static const float shares[] = {-1.5f, 2, -0.5f};
    float value[EGGS_DRAFT_MAX_MORPHS];
    for (int i = 0; i < EGGS_COUNT(shares); i++) {
        eggs_track_sample(track, time + step * (float)i, value);
        for (int j = 0; j < track->width; j++) {
            slope[j] += value[j] * shares[i] / step;
        }
    }
}

static void write_cut_key(const EggsTrack *track, float time, float *key) {
    const float step_seconds = 2e-3f;
    if (track->interpolation == EGGS_INTERPOLATION_CUBIC) {
        find_slope(track, time, -step_seconds, key);
        find_slope(track, time, step_seconds, key + track->width * 2);
        key += track->width;
    }
    bool steps = track->interpolation == EGGS_INTERPOLATION_STEP;
    eggs_track_sample(track, steps ? time + same_moment_seconds : time, key);
}

static EggsTrack cut_track(EggsDraft *draft, const EggsTrack *track, float start, float end) {
    bool cubic = track->interpolation == EGGS_INTERPOLATION_CUBIC;
    size_t key_floats = (size_t)track->width * (cubic ? 3 : 1);
    int first = 0;
    while (first < track->key_count && track->times[first] <= start + same_moment_seconds) {
        first++;
    }
    int last = first;
    while (last < track->key_count && track->times[last] < end - same_moment_seconds) {
        last++;
    }
    size_t inside = (size_t)(last - first);
    float *times = EGGS_DRAFT_NEW(draft, float, inside + 2);
    float *values = EGGS_DRAFT_NEW(draft, float, ((inside + 2) * key_floats));
    for (size_t i = 0; i < inside; i++) {
        times[i + 1] = track->times[(size_t)first + i] - start;
    }
    times[inside + 1] = end - start;
    memcpy(values + key_floats, track->values + (size_t)first * key_floats,
           inside * key_floats * sizeof *values);
    write_cut_key(track, start, values);
    write_cut_key(track, end, values + (inside + 1) * key_floats);
    /* A track holds still before its first key and after its last, whatever their slopes say. */
    size_t slope_size = (size_t)track->width * sizeof *values;
    if (cubic && inside > 0 && first == 0) {
        memset(values + key_floats, 0, slope_size);
    }
    if (cubic && inside > 0 && last == track->key_count) {
        memset(values + (inside + 1) * key_floats - track->width, 0, slope_size);
    }
    EggsTrack cut = *track;
    cut.key_count = (int)inside + 2;
    cut.times = times;
    cut.values = values;
    return cut;
}

/* Among the first `count` clips. */
static int find_clip(const EggsDraft *draft, int count, const char *name, EggsNearName *near) {
    *near = (EggsNearName){.wanted = name};
    for (int i = 0; i < count; i++) {
        const char *full = draft->clips.items[i].name;
        const char *bar = strrchr(full, '|');
        if (!name[0] || eggs_text_equal_any_case(full, name) ||
            (bar && eggs_text_equal_any_case(bar + 1, name))) {
            return i;
        }
        eggs_near_name_offer(near, full);
    }
    return -1;
}

static float to_seconds(const EggsModelSettings *settings, float time) {
    return settings->values.frame_rate > 0 ? time / settings->values.frame_rate : time;
}

static bool fail_time(EggsDraft *draft, const EggsModelSettings *settings, const char *name,
                      const EggsDraftClip *clip) {
    EggsNumberText seconds = eggs_number_float_text(clip->seconds);
    return eggs_error_set(
        draft->error, EGGS_ERROR_VALUE, settings->own_path, 0,
        "'%s' does not lie within clip '%s', which lasts %s seconds%s", name, clip->name,
        seconds.text, settings->values.frame_rate > 0 ? "" : "; to count frames, set FrameRate");
}

static bool cut_clip(EggsDraft *draft, const EggsModelSettings *settings,
                     const EggsClipSetting *setting, bool *was_cut, int source_count) {
    EggsNearName near;
    int index = find_clip(draft, source_count, setting->source, &near);
    if (index < 0) {
        return !settings->own_clips ||
               eggs_settings_fail_name(draft, settings, "clip", setting->source, near.best);
    }
    const EggsDraftClip *source = &draft->clips.items[index];
    float start = to_seconds(settings, setting->start);
    float end = setting->end < 0 ? source->seconds : to_seconds(settings, setting->end);
    if (start > end || end > source->seconds + slack_seconds) {
        return !settings->own_clips || fail_time(draft, settings, setting->name, source);
    }
    EggsDraftClip clip = {eggs_arena_copy_text(draft->job->arena, setting->name), end - start};
    for (int i = 0; i < source->tracks.count; i++) {
        EGGS_ARRAY_PUSH(&clip.tracks, cut_track(draft, &source->tracks.items[i], start, end));
    }
    EGGS_ARRAY_PUSH(&draft->clips, clip);
    was_cut[index] = true;
    return true;
}

static bool mark_event(EggsDraft *draft, const EggsModelSettings *settings,
                       const EggsEventSetting *setting) {
    EggsNearName near;
    int index = find_clip(draft, draft->clips.count, setting->clip, &near);
    if (index < 0) {
        return !settings->own_events ||
               eggs_settings_fail_name(draft, settings, "clip", setting->clip, near.best);
    }
    EggsDraftClip *clip = &draft->clips.items[index];
    float time = to_seconds(settings, setting->time);
    if (time > clip->seconds + slack_seconds) {
        return !settings->own_events || fail_time(draft, settings, setting->name, clip);
    }
    EggsClipEvent *place = EGGS_ARRAY_ADD(&clip->events);
    for (; place > clip->events.items && place[-1].time > time; place--) {
        place[0] = place[-1];
    }
    *place = (EggsClipEvent){eggs_arena_copy_text(draft->job->arena, setting->name),
                             eggs_min(time, clip->seconds)};
    return true;
}

bool eggs_settings_apply_clips(EggsDraft *draft, const EggsModelSettings *settings) {
    const EggsImportSettings *values = &settings->values;
    int source_count = draft->clips.count;
    bool *was_cut = EGGS_DRAFT_NEW(draft, bool, source_count);
    for (int i = 0; i < values->clips.count; i++) {
        if (!cut_clip(draft, settings, &values->clips.items[i], was_cut, source_count)) {
            return false;
        }
    }
    for (int i = source_count - 1; i >= 0; i--) {
        if (was_cut[i]) {
            EGGS_ARRAY_FREE(&draft->clips.items[i].tracks);
            EGGS_ARRAY_REMOVE(&draft->clips, i);
        }
    }
    for (int i = 0; i < values->events.count; i++) {
        if (!mark_event(draft, settings, &values->events.items[i])) {
            return false;
        }
    }
    return true;
}
