/* Decides what is heard, and how loudly. */
#include "audio/audio.h"

/* Music outranks every cue's Priority. */
enum { MUSIC_PRIORITY = 100 };

/* A sound that is being heard keeps its channel against one that is only a little louder, or two
 * loops would take it from each other all the time. */
#define INCUMBENT_ADVANTAGE 1.25f

void eggs_playing_mix(const EggsAudio *audio, EggsPlaying *playing) {
    const EggsCueSettings *cue = &playing->cue->settings;
    EggsHearing heard = {.gain = 1};
    if (playing->positioned) {
        heard = eggs_hear(audio->ears, audio->ear_count, playing->position, cue->near, cue->far);
    }
    /* Two of these, one rising and one falling, keep a crossfade's power even. */
    float fade = playing->fade < 1 ? eggs_sin(playing->fade * EGGS_PI / 2) : 1;
    float groups = audio->volumes[cue->group] * audio->volumes[EGGS_SOUND_ALL];
    playing->mix = (EggsChannelMix){
        .gain = heard.gain * cue->volume * playing->volume * fade * groups,
        .pitch = eggs_clamp(cue->pitch * playing->random_pitch * playing->pitch, 0.125f, 8),
        .pan = heard.pan};
}

static int priority(const EggsPlaying *playing) {
    if (playing->is_music) {
        return MUSIC_PRIORITY;
    }
    return playing->mix.gain > 0 ? playing->cue->settings.priority : -1;
}

/* A sound that does not loop has mostly said its piece after its first moments. */
static float weight(const EggsPlaying *playing) {
    if (playing->cue->settings.loop) {
        return playing->mix.gain * (playing->channel ? INCUMBENT_ADVANTAGE : 1);
    }
    return playing->mix.gain / (1 + playing->age_seconds);
}

bool eggs_playing_matters_more(const EggsPlaying *a, const EggsPlaying *b) {
    return priority(a) != priority(b) ? priority(a) > priority(b) : weight(a) > weight(b);
}

static void release_channel(EggsPlaying *playing) {
    if (playing->channel) {
        eggs_channel_stop(playing->channel);
        playing->channel = NULL;
    }
}

void eggs_playing_end(EggsPlaying *playing) {
    release_channel(playing);
    playing->cue = NULL;
}

void eggs_playing_silence(EggsPlaying *playing) {
    release_channel(playing);
    if (!playing->cue->settings.loop) {
        eggs_playing_end(playing);
    }
}

static bool is_paused(const EggsAudio *audio, const EggsPlaying *playing) {
    return audio->paused[playing->cue->settings.group] || audio->paused[EGGS_SOUND_ALL];
}

static void advance(EggsAudio *audio, EggsPlaying *playing, float seconds) {
    bool leaving = playing->fade_rate < 0;
    /* It ends an update after it reaches silence, so that OpenAL has ramped it down. */
    if (leaving && (playing->fade == 0 || is_paused(audio, playing))) {
        eggs_playing_end(playing);
        return;
    }
    playing->age_seconds += seconds;
    playing->fade = eggs_clamp(playing->fade + playing->fade_rate * seconds, 0, 1);
    eggs_playing_mix(audio, playing);
}

/* Writes the playings that could be heard, those that matter most first. They are nearly all loops
 * or already few, so sorting by insertion is enough. */
static int rank(EggsAudio *audio, EggsPlaying **ranked) {
    int count = 0;
    for (int i = 0; i < audio->playing_end; i++) {
        EggsPlaying *playing = &audio->playings[i];
        if (!playing->cue ||
            (priority(playing) < 0 && !playing->channel && playing->cue->settings.loop)) {
            continue;
        }
        int place = count++;
        for (; place > 0 && eggs_playing_matters_more(playing, ranked[place - 1]); place--) {
            ranked[place] = ranked[place - 1];
        }
        ranked[place] = playing;
    }
    return count;
}

/* Keeps in `ranked` those that get a channel, within each cue's limit, and silences the rest. */
static int choose(EggsAudio *audio, EggsPlaying **ranked, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int of_its_cue = 0;
        for (int other = 0; other < kept; other++) {
            of_its_cue += ranked[other]->cue == ranked[i]->cue;
        }
        if (kept < audio->channel_count && of_its_cue < ranked[i]->cue->settings.limit) {
            ranked[kept++] = ranked[i];
        } else {
            eggs_playing_silence(ranked[i]);
        }
    }
    return kept;
}

static void give_channel(EggsAudio *audio, EggsPlaying *playing) {
    playing->channel = audio->channels;
    while (playing->channel->busy) {
        playing->channel++;
    }
    const EggsSound *sound =
        eggs_asset_data(audio->content, &eggs_sound_kind, playing->sample->asset);
    eggs_channel_load(playing->channel, playing->sample, sound, playing->cue->settings.loop,
                      playing->positioned);
}

void eggs_audio_mix(EggsAudio *audio, float seconds) {
    for (int i = 0; i < audio->playing_end; i++) {
        if (audio->playings[i].cue) {
            advance(audio, &audio->playings[i], seconds);
        }
    }
    EggsPlaying *ranked[EGGS_MOST_PLAYINGS];
    int heard = choose(audio, ranked, rank(audio, ranked));
    for (int i = 0; i < heard; i++) {
        EggsPlaying *playing = ranked[i];
        if (!playing->channel) {
            give_channel(audio, playing);
        }
        if (!eggs_channel_update(playing->channel, playing->mix, is_paused(audio, playing))) {
            eggs_playing_end(playing);
        }
    }
    while (audio->playing_end > 0 && !audio->playings[audio->playing_end - 1].cue) {
        audio->playing_end--;
    }
}
