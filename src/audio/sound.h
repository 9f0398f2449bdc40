/* A cooked sound, and reading its samples. */
#ifndef EGGS_AUDIO_SOUND_H
#define EGGS_AUDIO_SOUND_H

#include "content/kind.h"

#define EGGS_SOUND_LEAST_RATE 1000
#define EGGS_SOUND_MOST_RATE 384000
#define EGGS_SOUND_MOST_CHANNELS 8
#define EGGS_SOUND_MOST_SECONDS 3600

/* A longer sound keeps its file's own bytes, and is decoded as it plays. */
#define EGGS_SOUND_MOST_DECODED_SECONDS 10

/* The cooked form: this, and then 16-bit samples or the bytes of the file. */
typedef struct EggsSoundHeader {
    int64_t frames;
    int32_t rate;
    int16_t channels; /* 1 or 2: more are mixed down */
    int16_t streamed;
} EggsSoundHeader;

typedef struct EggsSound {
    EggsSoundHeader header;
    const void *bytes;
    size_t size;
} EggsSound;

extern const EggsAssetKind eggs_sound_kind;

/* Reads WAV, Ogg or FLAC from memory, which must outlive it. */
typedef struct EggsDecoder EggsDecoder;

/* Gives the file's own claims in `header`. Fails on a rate or a channel count past the limits. */
EggsDecoder *eggs_decoder_open(const void *bytes, size_t size, const char *path,
                               EggsSoundHeader *header, EggsError *error);
void eggs_decoder_close(EggsDecoder *decoder);

/* Writes up to `frames` frames of 1 or 2 channels, and returns how many; fewer only at the end. */
int eggs_decoder_read(EggsDecoder *decoder, int16_t *samples, int frames, int channels);
bool eggs_decoder_rewind(EggsDecoder *decoder);

#endif
