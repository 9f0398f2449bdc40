/* The inside of an EggsAudio. A playing is a sound that the game has asked for; those that matter
 * most have a channel, and are heard. */
#ifndef EGGS_AUDIO_AUDIO_H
#define EGGS_AUDIO_AUDIO_H

#include "audio/channel.h"
#include "audio/cue_file.h"
#include "audio/device.h"
#include "audio/hearing.h"
#include "core/array.h"
#include "core/watch.h"
#include "eggs/core/random.h"

/* Loops that are out of earshot wait without a channel, so there are more of these. */
#define EGGS_MOST_PLAYINGS 512
#define EGGS_SOUND_GROUP_COUNT (EGGS_SOUND_ALL + 1)

typedef struct EggsCue {
    EggsCueSettings settings;
    uint64_t name_hash;
    EggsSample *samples; /* one for each variant; NULL in a silent run */
    int last_variant;
    double next_start_seconds;
} EggsCue;

typedef struct EggsPlaying {
    uint32_t generation;
    EggsCue *cue; /* NULL if this place is free */
    EggsSample *sample;
    EggsChannel *channel;
    bool positioned, is_music;
    EggsVec3 position;
    float volume, pitch, random_pitch;
    float fade;      /* from 0 to 1 */
    float fade_rate; /* a second; below 0 on the way out */
    float age_seconds;
    EggsChannelMix mix;
} EggsPlaying;

struct EggsAudio {
    EggsContent *content;
    EggsLog *log;
    EggsSoundDevice *device; /* NULL when silent */
    bool to_memory;
    EggsRandom random;
    double seconds;

    EGGS_ARRAY(EggsCue *) cues;
    EGGS_ARRAY(EggsWatch) cue_files;   /* each watches one */
    EGGS_ARRAY(uint64_t) unknown_cues; /* hashes of the names that have had their warning */
    EggsEar ears[EGGS_AUDIO_MAX_LISTENERS];
    int ear_count;
    float volumes[EGGS_SOUND_GROUP_COUNT];
    bool paused[EGGS_SOUND_GROUP_COUNT];

    EggsPlaying playings[EGGS_MOST_PLAYINGS];
    int playing_end; /* none at or past this is in use */
    EggsChannel channels[EGGS_AUDIO_MAX_VOICES];
    int channel_count;
    EggsVoice music;
};

/* Warns, once, of an unknown name. */
EggsCue *eggs_audio_find_cue(EggsAudio *audio, const char *name);
void eggs_audio_free_cues(EggsAudio *audio);

/* Loads again the cue files that have been edited. A broken edit is logged and changes nothing. */
void eggs_audio_reload_cues(EggsAudio *audio);

/* Lets go of OpenAL's copies of sounds: of those that were reloaded, or of all. */
void eggs_audio_drop_samples(EggsAudio *audio, bool all);

/* Works out the playing's `mix` from where it and the listeners are now. */
void eggs_playing_mix(const EggsAudio *audio, EggsPlaying *playing);
bool eggs_playing_matters_more(const EggsPlaying *a, const EggsPlaying *b);

/* Takes away its channel: a loop waits for another, and anything else ends. */
void eggs_playing_silence(EggsPlaying *playing);
void eggs_playing_end(EggsPlaying *playing);

/* Moves fades on, and gives the channels to the playings that matter most. */
void eggs_audio_mix(EggsAudio *audio, float seconds);

/* How many sounds are being heard, for the overlay. */
int eggs_audio_heard_count(const EggsAudio *audio);

/* NaN becomes `low`. */
static inline float eggs_audio_within(float value, float low, float high) {
    return value > low ? eggs_min(value, high) : low;
}

#endif
