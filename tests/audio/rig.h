/* An audio over the test's folder, made-up sounds, and measures of what comes out. */
#ifndef TESTS_AUDIO_RIG_H
#define TESTS_AUDIO_RIG_H

#include "eggs/audio.h"
#include "support/test.h"

#include <sndfile.h>

enum { LEFT, RIGHT };

#define WAV (SF_FORMAT_WAV | SF_FORMAT_PCM_16)
#define OGG (SF_FORMAT_OGG | SF_FORMAT_VORBIS)
#define FLAC (SF_FORMAT_FLAC | SF_FORMAT_PCM_16)
#define TONE_AMPLITUDE 0.1

typedef struct Rig {
    EggsContent *content;
    EggsAudio *audio;
} Rig;

typedef struct Recording {
    float *samples;
    int frames;
} Recording;

/* A sine in the first channel, with each further channel an octave higher. */
void write_tone(const char *name, int format, int rate, int channels, double hertz, double seconds);

Rig rig_create(EggsAudioOutput output, int voices);

/* `cues` are the elements inside a cue file. */
bool rig_load(Rig *rig, const char *cues, EggsError *error);
Rig rig_open(const char *cues, int voices);
void rig_close(Rig *rig);

Recording record(Rig *rig, double seconds);

/* Lets changes settle, and then records a tenth of a second. */
Recording listen(Rig *rig);

/* The amplitude of one frequency, and the root of the mean power of both sides together. */
double amplitude(Recording recording, int side, double hertz);
double loudness(Recording recording);

#endif
