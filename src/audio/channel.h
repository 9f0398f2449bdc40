/* A channel is one of OpenAL's sources, playing a whole sound or a stream. */
#ifndef EGGS_AUDIO_CHANNEL_H
#define EGGS_AUDIO_CHANNEL_H

#include "audio/sound.h"

/* Each holds a quarter of a second at 48 kHz, so music outlasts a stall of four. */
#define EGGS_STREAM_BUFFERS 16
#define EGGS_STREAM_BUFFER_FRAMES 12000

/* A loaded sound with its copies in OpenAL. */
typedef struct EggsSample {
    EggsAsset asset;
    uint32_t revision;
    unsigned buffers[2]; /* in one and two channels; each is made when first needed */
} EggsSample;

typedef struct EggsChannel {
    unsigned source;
    bool busy;

    /* For a stream. */
    EggsDecoder *decoder;
    bool loops, drained;
    int rate, channels;
    unsigned buffers[EGGS_STREAM_BUFFERS];
    int next_buffer, queued;
} EggsChannel;

typedef struct EggsChannelMix {
    float gain, pitch;
    float pan; /* -1 is left */
} EggsChannelMix;

/* Stop the channels that play it first. */
void eggs_sample_free_buffers(EggsSample *sample);

bool eggs_channel_open(EggsChannel *channel);
void eggs_channel_close(EggsChannel *channel);

/* Makes the channel ready; the next update starts it. A positioned sound is mixed down to mono. */
void eggs_channel_load(EggsChannel *channel, EggsSample *sample, const EggsSound *sound, bool loops,
                       bool positioned);

/* Returns false once the sound has ended. */
bool eggs_channel_update(EggsChannel *channel, EggsChannelMix mix, bool paused);
void eggs_channel_stop(EggsChannel *channel);

#endif
