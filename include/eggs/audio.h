/* Sound. A game plays cues by name; a cue file says what they sound like (docs/sound.md). Sound is
 * an output: play may call anything here, but must not depend on what comes back. One thread at a
 * time. Every call but the creation accepts a NULL audio and does nothing. */
#ifndef EGGS_AUDIO_H
#define EGGS_AUDIO_H

#include "eggs/content/assets.h"
#include "eggs/core/math.h"

EGGS_BEGIN_C

#define EGGS_AUDIO_MAX_LISTENERS 4
#define EGGS_AUDIO_MAX_VOICES 128

/* Frames a second, of EGGS_AUDIO_MEMORY. */
#define EGGS_AUDIO_RATE 48000

typedef struct EggsAudio EggsAudio;

/* One playing of a cue. Zero is none. It goes stale when the sound ends, and is then ignored. */
typedef struct EggsVoice {
    uint32_t index, generation;
} EggsVoice;

typedef enum EggsAudioOutput {
    EGGS_AUDIO_DEVICE, /* if there is none, or it goes away, the log is told once and all goes on */
    EGGS_AUDIO_SILENT, /* for headless runs: cue files are checked, but no sound is loaded */
    EGGS_AUDIO_MEMORY  /* through eggs_audio_render */
} EggsAudioOutput;

typedef enum EggsSoundGroup {
    EGGS_SOUND_EFFECTS,
    EGGS_SOUND_MUSIC,
    EGGS_SOUND_INTERFACE,
    EGGS_SOUND_ALL /* the master, over the others */
} EggsSoundGroup;

/* The content and the log must outlive the audio. */
typedef struct EggsAudioDesc {
    uint32_t from_defaults;
    EggsContent *content;
    EggsLog *log;
    EggsAudioOutput output; /* the device */
    int voices;             /* how many are heard at once: 32 */
    uint64_t seed;          /* for variants and pitch */
} EggsAudioDesc;

/* Someone who hears positioned sounds. In a top-down game, put it on the player, not the camera. */
typedef struct EggsListener {
    EggsVec3 position;
    float heading; /* of the top of their view; 0 is north */
    float side;    /* where that view is on a split screen: -1 is left, 0 the middle, 1 right */
} EggsListener;

EggsAudioDesc eggs_audio_defaults(void);

/* Never fails: with no device the result is silent. The app makes one and updates it. */
EggsAudio *eggs_audio_create(const EggsAudioDesc *desc);
void eggs_audio_destroy(EggsAudio *audio);

/* Adds the cues of a file in the content, with their sounds, until the audio is destroyed. A cue
 * replaces an earlier one of its name. On failure nothing changes. */
bool eggs_audio_load_cues(EggsAudio *audio, const char *reference, EggsError *error);
bool eggs_audio_has_cue(const EggsAudio *audio, const char *cue);

/* Starts, moves, fades and ends sounds, and feeds streams. Call it once a frame. */
void eggs_audio_update(EggsAudio *audio, float seconds);

/* Writes `frames` pairs of left and right samples, updating as it goes. Other outputs give zeros.
 */
void eggs_audio_render(EggsAudio *audio, float *samples, int frames);

/* Copies up to EGGS_AUDIO_MAX_LISTENERS. A sound is as loud as its nearest listener hears it. At
 * first there is one, at the origin; with none, positioned sounds are not heard. */
void eggs_audio_set_listeners(EggsAudio *audio, const EggsListener *listeners, int count);

/* A gain from 0 to 1. The settings screen sets these. */
void eggs_audio_set_volume(EggsAudio *audio, EggsSoundGroup group, float volume);

/* Holds a group's sounds where they are, as under a pause menu. */
void eggs_audio_set_paused(EggsAudio *audio, EggsSoundGroup group, bool paused);

/* Fades out all of a group's sounds, as at the end of a level. */
void eggs_audio_stop(EggsAudio *audio, EggsSoundGroup group, float fade_seconds);

/* Play a cue from nowhere in particular, or from a place. They are cheap enough to call for every
 * member of a horde: what cannot be heard, or matters least, is left out, and gives a zero voice.
 * An unknown cue gets one warning. A cue that loops plays until it is stopped. */
EggsVoice eggs_sound_play(EggsAudio *audio, const char *cue);
EggsVoice eggs_sound_play_at(EggsAudio *audio, const char *cue, EggsVec3 position);

/* Crossfades from the present music to this cue, or to silence for NULL. Asking for what is already
 * playing changes nothing. */
void eggs_music_play(EggsAudio *audio, const char *cue, float fade_seconds);

void eggs_voice_set_position(EggsAudio *audio, EggsVoice voice, EggsVec3 position);

/* Factors on the cue's own: a volume from 0 to 4, and a pitch from 1/8 to 8. */
void eggs_voice_set_volume(EggsAudio *audio, EggsVoice voice, float volume);
void eggs_voice_set_pitch(EggsAudio *audio, EggsVoice voice, float pitch);

void eggs_voice_stop(EggsAudio *audio, EggsVoice voice, float fade_seconds);
bool eggs_voice_playing(const EggsAudio *audio, EggsVoice voice);

EGGS_END_C

#endif
