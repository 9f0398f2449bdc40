/* The loaded cues, and their sounds. */
#include "audio/audio.h"

#include "audio/unknown_cue.h"
#include "core/text.h"
#include "eggs/core/hash.h"
#include "eggs/schema/record.h"
#include "schema/value.h"

enum { MOST_UNKNOWN_CUE_WARNINGS = 256 };

static int find_index(const EggsAudio *audio, const char *name) {
    uint64_t hash = eggs_hash_text(EGGS_HASH_START, name);
    for (int i = 0; i < audio->cues.count; i++) {
        const EggsCue *cue = audio->cues.items[i];
        if (cue->name_hash == hash && !strcmp(cue->settings.name, name)) {
            return i;
        }
    }
    return -1;
}

bool eggs_audio_has_cue(const EggsAudio *audio, const char *cue) {
    return audio && cue && find_index(audio, cue) >= 0;
}

void eggs_audio_warn_of_cue(EggsAudio *audio, const char *name, const char *file, int line) {
    uint64_t hash = eggs_hash_text(EGGS_HASH_START, name);
    for (int i = 0; i < audio->unknown_cues.count; i++) {
        if (audio->unknown_cues.items[i] == hash) {
            return;
        }
    }
    if (audio->unknown_cues.count == MOST_UNKNOWN_CUE_WARNINGS) {
        return;
    }
    EGGS_ARRAY_PUSH(&audio->unknown_cues, hash);
    EggsNearName near = {.wanted = name};
    for (int i = 0; i < audio->cues.count; i++) {
        eggs_near_name_offer(&near, audio->cues.items[i]->settings.name);
    }
    eggs_log_write(audio->log, EGGS_LOG_WARNING, file, line, "there is no sound cue \"%s\"%s", name,
                   audio->cues.count > 0 ? eggs_suggestion(near.best).text
                                         : ": no cue file is loaded");
}

EggsCue *eggs_audio_find_cue(EggsAudio *audio, const char *name) {
    if (!audio || !name || !*name) {
        return NULL;
    }
    int index = find_index(audio, name);
    if (index < 0) {
        eggs_audio_warn_of_cue(audio, name, NULL, 0);
        return NULL;
    }
    return audio->cues.items[index];
}

static int sample_count(const EggsCue *cue) {
    return cue->samples ? cue->settings.variants.count : 0;
}

static void free_cue(EggsAudio *audio, EggsCue *cue) {
    for (int i = 0; i < audio->playing_end; i++) {
        if (audio->playings[i].cue == cue) {
            eggs_playing_end(&audio->playings[i]);
        }
    }
    for (int i = 0; i < sample_count(cue); i++) {
        eggs_sample_free_buffers(&cue->samples[i]);
        eggs_asset_release(audio->content, cue->samples[i].asset);
    }
    eggs_free(cue->samples);
    eggs_record_free(&eggs_cue_table, &cue->settings);
    eggs_free(cue);
}

void eggs_audio_free_cues(EggsAudio *audio) {
    for (int i = 0; i < audio->cues.count; i++) {
        free_cue(audio, audio->cues.items[i]);
    }
    for (int i = 0; i < audio->cue_files.count; i++) {
        eggs_watch_free(&audio->cue_files.items[i]);
    }
    EGGS_ARRAY_FREE(&audio->cue_files);
    EGGS_ARRAY_FREE(&audio->cues);
    EGGS_ARRAY_FREE(&audio->unknown_cues);
}

static bool load_variant(EggsAudio *audio, EggsCue *cue, int index, const char *path,
                         EggsError *error) {
    const char *reference = cue->settings.variants.items[index].sound;
    if (!cue->samples) {
        char found[EGGS_PATH_MAX];
        return eggs_content_resolve(audio->content, reference, path, found, error);
    }
    EggsSample *sample = &cue->samples[index];
    sample->asset = eggs_asset_load(audio->content, &eggs_sound_kind, reference, path, error);
    sample->revision = eggs_asset_revision(audio->content, sample->asset);
    return sample->revision != 0;
}

static EggsCue *load_cue(EggsAudio *audio, const EggsCueSettings *settings, const char *path,
                         EggsError *error) {
    EggsCue *cue = EGGS_NEW(EggsCue, 1);
    eggs_record_copy(&eggs_cue_table, &cue->settings, settings);
    cue->name_hash = eggs_hash_text(EGGS_HASH_START, settings->name);
    cue->last_variant = -1;
    cue->samples = audio->device ? EGGS_NEW(EggsSample, settings->variants.count) : NULL;
    for (int i = 0; i < settings->variants.count; i++) {
        if (!load_variant(audio, cue, i, path, error)) {
            free_cue(audio, cue);
            return NULL;
        }
    }
    return cue;
}

static bool plays_the_same(const EggsCue *a, const EggsCue *b) {
    bool same = a->settings.loop == b->settings.loop && sample_count(a) == sample_count(b) &&
                a->settings.variants.count == b->settings.variants.count;
    for (int i = 0; same && i < sample_count(a); i++) {
        same = a->samples[i].asset.index == b->samples[i].asset.index;
    }
    return same;
}

static void add_cue(EggsAudio *audio, EggsCue *cue) {
    int index = find_index(audio, cue->settings.name);
    if (index >= 0 && plays_the_same(audio->cues.items[index], cue)) {
        /* The old one takes the new settings, so that music and loops play on. */
        EggsCueSettings old = audio->cues.items[index]->settings;
        audio->cues.items[index]->settings = cue->settings;
        cue->settings = old;
        free_cue(audio, cue);
        return;
    }
    if (index >= 0) {
        free_cue(audio, audio->cues.items[index]);
        EGGS_ARRAY_SWAP_OUT(&audio->cues, index);
    }
    EGGS_ARRAY_PUSH(&audio->cues, cue);
}

static bool add_all_or_none(EggsAudio *audio, const EggsCueFile *file, const char *path,
                            EggsError *error) {
    EGGS_ARRAY(EggsCue *) loaded = {0};
    bool whole = true;
    for (int i = 0; whole && i < file->cues.count; i++) {
        EggsCue *cue = load_cue(audio, &file->cues.items[i], path, error);
        whole = cue || eggs_cue_file_locate(error, path, i);
        if (cue) {
            EGGS_ARRAY_PUSH(&loaded, cue);
        }
    }
    for (int i = 0; i < loaded.count; i++) {
        (whole ? add_cue : free_cue)(audio, loaded.items[i]);
    }
    EGGS_ARRAY_FREE(&loaded);
    return whole;
}

static bool load_file(EggsAudio *audio, const char *path, EggsError *error) {
    if (audio->device) {
        eggs_sound_device_use(audio->device);
    }
    EggsCueFile file = {0};
    bool loaded = eggs_cue_file_load(path, &file, audio->log, error) &&
                  add_all_or_none(audio, &file, path, error);
    eggs_record_free(&eggs_cue_file_table, &file);
    return loaded;
}

static void watch_file(EggsAudio *audio, const char *path, uint64_t stamp) {
    for (int i = 0; i < audio->cue_files.count; i++) {
        if (strcmp(audio->cue_files.items[i].items[0].path, path) == 0) {
            return;
        }
    }
    EggsWatch watch = {0};
    eggs_watch_add(&watch, path, stamp);
    EGGS_ARRAY_PUSH(&audio->cue_files, watch);
}

bool eggs_audio_load_cues(EggsAudio *audio, const char *reference, EggsError *error) {
    char path[EGGS_PATH_MAX];
    if (!audio || !eggs_content_resolve(audio->content, reference, NULL, path, error)) {
        return !audio;
    }
    uint64_t stamp = eggs_watch_stamp(path);
    if (!load_file(audio, path, error)) {
        return false;
    }
    watch_file(audio, path, stamp);
    return true;
}

void eggs_audio_reload_cues(EggsAudio *audio) {
    for (int i = 0; i < audio->cue_files.count; i++) {
        EggsWatch *watch = &audio->cue_files.items[i];
        EggsError error;
        if (eggs_watch_changed(watch) && !load_file(audio, watch->items[0].path, &error)) {
            eggs_log_report(audio->log, EGGS_LOG_ERROR, &error);
        }
    }
}

static void drop_sample(EggsAudio *audio, EggsSample *sample) {
    for (int i = 0; i < audio->playing_end; i++) {
        if (audio->playings[i].cue && audio->playings[i].sample == sample) {
            eggs_playing_silence(&audio->playings[i]);
        }
    }
    eggs_sample_free_buffers(sample);
}

void eggs_audio_drop_samples(EggsAudio *audio, bool all) {
    for (int index = 0; index < audio->cues.count; index++) {
        EggsCue *cue = audio->cues.items[index];
        for (int i = 0; i < sample_count(cue); i++) {
            uint32_t revision = eggs_asset_revision(audio->content, cue->samples[i].asset);
            if (all || revision != cue->samples[i].revision) {
                drop_sample(audio, &cue->samples[i]);
                cue->samples[i].revision = revision;
            }
        }
    }
}
