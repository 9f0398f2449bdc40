/* Asking for sounds, and steering them. Nothing starts until the next update, so of the many that a
 * horde asks for in one tick, the loudest are kept whatever their order. */
#include "audio/audio.h"

#include "core/check.h"

/* What "at once" is, for a fade. */
#define SHORTEST_FADE_SECONDS 1e-4f
#define LONGEST_FADE_SECONDS 3600.0f

static float fade_rate(float seconds) {
    return 1 / eggs_audio_within(seconds, SHORTEST_FADE_SECONDS, LONGEST_FADE_SECONDS);
}

/* Never the same twice running. */
static EggsSample *pick_variant(EggsAudio *audio, EggsCue *cue) {
    int count = cue->settings.variants.count;
    bool avoids_last = count > 1 && cue->last_variant >= 0;
    int variant = eggs_random_int(&audio->random, 0, count - 1 - avoids_last);
    cue->last_variant = variant + (avoids_last && variant >= cue->last_variant);
    return &cue->samples[cue->last_variant];
}

typedef struct Survey {
    EggsPlaying *unused;       /* a free place */
    EggsPlaying *least;        /* the one that matters least, loops aside */
    EggsPlaying *least_of_cue; /* the same among the cue's own */
    EggsPlaying *unstarted;    /* one of the cue's that was asked for since the last update */
    int of_cue;
} Survey;

static EggsPlaying *lesser(EggsPlaying *a, EggsPlaying *b) {
    return !a || eggs_playing_matters_more(a, b) ? b : a;
}

static Survey survey(EggsAudio *audio, const EggsCue *cue) {
    Survey found = {0};
    if (audio->playing_end < EGGS_MOST_PLAYINGS) {
        found.unused = &audio->playings[audio->playing_end];
    }
    for (int i = audio->playing_end - 1; i >= 0; i--) {
        EggsPlaying *playing = &audio->playings[i];
        if (!playing->cue) {
            found.unused = playing;
        } else if (!playing->cue->settings.loop) {
            found.least = lesser(found.least, playing);
            if (playing->cue == cue) {
                found.of_cue++;
                found.least_of_cue = lesser(found.least_of_cue, playing);
                found.unstarted = playing->channel ? found.unstarted : playing;
            }
        }
    }
    return found;
}

/* A free place, or that of a sound which should give way to `wanted`, or NULL. */
static EggsPlaying *find_place(EggsAudio *audio, const EggsPlaying *wanted) {
    const EggsCue *cue = wanted->cue;
    Survey found = survey(audio, cue);
    EggsPlaying *rival = found.least;
    if (!cue->settings.loop && !wanted->is_music && audio->seconds < cue->next_start_seconds) {
        rival = found.unstarted;
    } else if (found.of_cue >= cue->settings.limit) {
        rival = found.least_of_cue;
    } else if (found.unused) {
        return found.unused;
    }
    return rival && eggs_playing_matters_more(wanted, rival) ? rival : NULL;
}

static EggsVoice start(EggsAudio *audio, EggsPlaying wanted) {
    EggsCue *cue = wanted.cue;
    if (!cue || !audio->device) {
        return (EggsVoice){0};
    }
    wanted.volume = 1;
    wanted.pitch = 1;
    wanted.fade = wanted.fade_rate > 0 ? 0 : 1;
    eggs_playing_mix(audio, &wanted);
    bool may_be_heard = wanted.mix.gain > 0 || cue->settings.loop || wanted.is_music;
    EggsPlaying *place = may_be_heard ? find_place(audio, &wanted) : NULL;
    if (!place) {
        return (EggsVoice){0};
    }
    eggs_sound_device_use(audio->device);
    eggs_playing_end(place);
    float spread = cue->settings.pitch_spread;
    wanted.random_pitch = 1 + spread * eggs_random_float(&audio->random, -1, 1);
    wanted.sample = pick_variant(audio, cue);
    wanted.generation = place->generation == UINT32_MAX ? 1 : place->generation + 1;
    *place = wanted;
    cue->next_start_seconds = audio->seconds + cue->settings.gap_seconds;
    int index = (int)(place - audio->playings);
    audio->playing_end = index < audio->playing_end ? audio->playing_end : index + 1;
    return (EggsVoice){(uint32_t)index, place->generation};
}

EggsVoice eggs_sound_play(EggsAudio *audio, const char *cue) {
    return start(audio, (EggsPlaying){.cue = eggs_audio_find_cue(audio, cue)});
}

EggsVoice eggs_sound_play_at(EggsAudio *audio, const char *cue, EggsVec3 position) {
    return start(audio, (EggsPlaying){.cue = eggs_audio_find_cue(audio, cue),
                                      .positioned = true,
                                      .position = position});
}

bool eggs_voice_playing(const EggsAudio *audio, EggsVoice voice) {
    return audio && voice.index < EGGS_MOST_PLAYINGS && audio->playings[voice.index].cue &&
           audio->playings[voice.index].generation == voice.generation;
}

static EggsPlaying *find_playing(EggsAudio *audio, EggsVoice voice) {
    return eggs_voice_playing(audio, voice) ? &audio->playings[voice.index] : NULL;
}

void eggs_music_play(EggsAudio *audio, const char *cue, float fade_seconds) {
    if (!audio) {
        return;
    }
    EggsCue *next = eggs_audio_find_cue(audio, cue);
    const EggsPlaying *present = find_playing(audio, audio->music);
    if (present && present->cue == next && present->fade_rate >= 0) {
        return;
    }
    eggs_voice_stop(audio, audio->music, fade_seconds);
    audio->music = start(
        audio, (EggsPlaying){.cue = next, .is_music = true, .fade_rate = fade_rate(fade_seconds)});
}

void eggs_voice_set_position(EggsAudio *audio, EggsVoice voice, EggsVec3 position) {
    EggsPlaying *playing = find_playing(audio, voice);
    if (playing) {
        playing->positioned = true;
        playing->position = position;
    }
}

void eggs_voice_set_volume(EggsAudio *audio, EggsVoice voice, float volume) {
    EggsPlaying *playing = find_playing(audio, voice);
    if (playing) {
        playing->volume = eggs_audio_within(volume, 0, 4);
    }
}

void eggs_voice_set_pitch(EggsAudio *audio, EggsVoice voice, float pitch) {
    EggsPlaying *playing = find_playing(audio, voice);
    if (playing) {
        playing->pitch = eggs_audio_within(pitch, 0.125f, 8);
    }
}

void eggs_voice_stop(EggsAudio *audio, EggsVoice voice, float fade_seconds) {
    EggsPlaying *playing = find_playing(audio, voice);
    if (playing) {
        playing->fade_rate = eggs_min(playing->fade_rate, -fade_rate(fade_seconds));
    }
}

void eggs_audio_stop(EggsAudio *audio, EggsSoundGroup group, float fade_seconds) {
    EGGS_CHECK((unsigned)group < EGGS_SOUND_GROUP_COUNT, "there is no such group");
    for (int i = 0; audio && i < audio->playing_end; i++) {
        const EggsPlaying *playing = &audio->playings[i];
        if (playing->cue &&
            (group == EGGS_SOUND_ALL || playing->cue->settings.group == (int)group)) {
            eggs_voice_stop(audio, (EggsVoice){(uint32_t)i, playing->generation}, fade_seconds);
        }
    }
}
