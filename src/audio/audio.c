#include "audio/audio.h"

#include "core/check.h"

/* How often rendering to memory updates: every five milliseconds. */
enum { RENDER_BLOCK_FRAMES = 240 };

EggsAudioDesc eggs_audio_defaults(void) {
    return (EggsAudioDesc){.from_defaults = EGGS_FROM_DEFAULTS, .voices = 32};
}

static void open_device(EggsAudio *audio, int voices) {
    audio->device = eggs_sound_device_open(audio->to_memory);
    if (!audio->device) {
        eggs_log_write(audio->log, EGGS_LOG_WARNING, NULL, 0,
                       "no sound device: playing without sound");
        return;
    }
    while (audio->channel_count < voices &&
           eggs_channel_open(&audio->channels[audio->channel_count])) {
        audio->channel_count++;
    }
}

static void close_device(EggsAudio *audio) {
    eggs_sound_device_use(audio->device);
    for (int i = 0; i < audio->playing_end; i++) {
        eggs_playing_end(&audio->playings[i]);
    }
    for (int i = 0; i < audio->channel_count; i++) {
        eggs_channel_close(&audio->channels[i]);
    }
    audio->channel_count = 0;
    eggs_audio_drop_samples(audio, true);
    eggs_sound_device_close(audio->device);
    audio->device = NULL;
}

EggsAudio *eggs_audio_create(const EggsAudioDesc *desc) {
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(desc->voices >= 1 && desc->voices <= EGGS_AUDIO_MAX_VOICES,
               "there can be 1 to 128 voices");
    EggsAudio *audio = EGGS_NEW(EggsAudio, 1);
    audio->content = desc->content;
    audio->log = desc->log;
    audio->to_memory = desc->output == EGGS_AUDIO_MEMORY;
    audio->random = eggs_random_seed(desc->seed, 0);
    for (int group = 0; group < EGGS_SOUND_GROUP_COUNT; group++) {
        audio->volumes[group] = 1;
    }
    eggs_audio_set_listeners(audio, &(EggsListener){0}, 1);
    if (desc->output != EGGS_AUDIO_SILENT) {
        open_device(audio, desc->voices);
    }
    return audio;
}

void eggs_audio_destroy(EggsAudio *audio) {
    if (!audio) {
        return;
    }
    if (audio->device) {
        close_device(audio);
    }
    eggs_audio_free_cues(audio);
    eggs_free(audio);
}

void eggs_audio_update(EggsAudio *audio, float seconds) {
    if (!audio || !audio->device) {
        return;
    }
    if (!eggs_sound_device_connected(audio->device)) {
        eggs_log_write(audio->log, EGGS_LOG_WARNING, NULL, 0,
                       "the sound device has gone: playing on without sound");
        close_device(audio);
        return;
    }
    seconds = eggs_audio_within(seconds, 0, 1);
    audio->seconds += seconds;
    eggs_sound_device_use(audio->device);
    eggs_audio_drop_samples(audio, false);
    eggs_audio_mix(audio, seconds);
}

void eggs_audio_render(EggsAudio *audio, float *samples, int frames) {
    for (int done = 0; done < frames; done += RENDER_BLOCK_FRAMES) {
        int count = frames - done < RENDER_BLOCK_FRAMES ? frames - done : RENDER_BLOCK_FRAMES;
        float *block = samples + (ptrdiff_t)done * 2;
        eggs_audio_update(audio, (float)count / EGGS_AUDIO_RATE);
        if (audio && audio->device && audio->to_memory) {
            eggs_sound_device_render(audio->device, block, count);
        } else {
            memset(block, 0, (size_t)count * 2 * sizeof *block);
        }
    }
}

void eggs_audio_set_listeners(EggsAudio *audio, const EggsListener *listeners, int count) {
    EGGS_CHECK(count >= 0 && count <= EGGS_AUDIO_MAX_LISTENERS, "there can be 0 to 4 listeners");
    if (!audio) {
        return;
    }
    for (int i = 0; i < count; i++) {
        audio->ears[i] = eggs_ear_from_listener(listeners[i]);
    }
    audio->ear_count = count;
}

void eggs_audio_set_volume(EggsAudio *audio, EggsSoundGroup group, float volume) {
    EGGS_CHECK((unsigned)group < EGGS_SOUND_GROUP_COUNT, "there is no such group");
    if (audio) {
        audio->volumes[group] = eggs_audio_within(volume, 0, 1);
    }
}

void eggs_audio_set_paused(EggsAudio *audio, EggsSoundGroup group, bool paused) {
    EGGS_CHECK((unsigned)group < EGGS_SOUND_GROUP_COUNT, "there is no such group");
    if (audio) {
        audio->paused[group] = paused;
    }
}

int eggs_audio_heard_count(const EggsAudio *audio) {
    int count = 0;
    for (int i = 0; audio && i < audio->channel_count; i++) {
        count += audio->channels[i].busy;
    }
    return count;
}
