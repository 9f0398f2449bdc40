#include "audio/channel.h"

#include "core/memory.h"
#include "eggs/core/math.h"

#include <AL/al.h>
#include <AL/alext.h>

/* Decoding all of a stream's buffers at once would cost a frame. */
enum { MOST_BUFFERS_AN_UPDATE = 3 };

/* How far round a fully panned sound stands. With two speakers that is all the way to one. */
#define FULL_PAN_RADIANS (60 * EGGS_DEGREES)

static void fill_buffer(ALuint buffer, const int16_t *samples, int64_t frames, int channels,
                        int rate) {
    alBufferData(buffer, channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples,
                 (ALsizei)((size_t)(frames * channels) * sizeof *samples), rate);
}

static void fill_with_mono(ALuint buffer, const EggsSound *sound) {
    const int16_t *stereo = sound->bytes;
    int16_t *mono = EGGS_NEW(int16_t, sound->header.frames);
    for (int64_t frame = 0; frame < sound->header.frames; frame++) {
        mono[frame] = (int16_t)((stereo[2 * frame] + stereo[2 * frame + 1]) / 2);
    }
    fill_buffer(buffer, mono, sound->header.frames, 1, sound->header.rate);
    eggs_free(mono);
}

static ALuint whole_buffer(EggsSample *sample, const EggsSound *sound, int channels) {
    ALuint *buffer = &sample->buffers[channels - 1];
    if (!*buffer) {
        alGenBuffers(1, buffer);
        if (channels == sound->header.channels) {
            fill_buffer(*buffer, sound->bytes, sound->header.frames, channels, sound->header.rate);
        } else {
            fill_with_mono(*buffer, sound);
        }
    }
    return *buffer;
}

void eggs_sample_free_buffers(EggsSample *sample) {
    for (int i = 0; i < EGGS_COUNT(sample->buffers); i++) {
        if (sample->buffers[i]) {
            alDeleteBuffers(1, &sample->buffers[i]);
            sample->buffers[i] = 0;
        }
    }
}

bool eggs_channel_open(EggsChannel *channel) {
    alGetError();
    alGenSources(1, &channel->source);
    if (alGetError() != AL_NO_ERROR) {
        return false;
    }
    alGenBuffers(EGGS_STREAM_BUFFERS, channel->buffers);
    alSourcei(channel->source, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcei(channel->source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    alSourcef(channel->source, AL_MAX_GAIN, 4);
    /* Resamplers are listed from the worst. The default dulls high notes, and the best is slow. */
    alSourcei(channel->source, AL_SOURCE_RESAMPLER_SOFT, alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 2);
    return true;
}

void eggs_channel_close(EggsChannel *channel) {
    eggs_channel_stop(channel);
    alDeleteSources(1, &channel->source);
    alDeleteBuffers(EGGS_STREAM_BUFFERS, channel->buffers);
}

void eggs_channel_stop(EggsChannel *channel) {
    alSourceRewind(channel->source);
    alSourcei(channel->source, AL_BUFFER, 0);
    eggs_decoder_close(channel->decoder);
    channel->decoder = NULL;
    channel->busy = false;
}

void eggs_channel_load(EggsChannel *channel, EggsSample *sample, const EggsSound *sound, bool loops,
                       bool positioned) {
    channel->busy = true;
    channel->channels = positioned ? 1 : sound->header.channels;
    alSourcei(channel->source, AL_LOOPING, loops && !sound->header.streamed);
    if (!sound->header.streamed) {
        alSourcei(channel->source, AL_BUFFER,
                  (ALint)whole_buffer(sample, sound, channel->channels));
        return;
    }
    EggsSoundHeader claimed;
    channel->decoder = eggs_decoder_open(sound->bytes, sound->size, NULL, &claimed, NULL);
    channel->rate = sound->header.rate;
    channel->loops = loops;
    channel->drained = false;
    channel->queued = 0;
}

/* A loop's start follows its end in the same buffer, so there is no seam. */
static void queue_buffer(EggsChannel *channel) {
    int16_t samples[EGGS_STREAM_BUFFER_FRAMES * 2];
    int frames =
        eggs_decoder_read(channel->decoder, samples, EGGS_STREAM_BUFFER_FRAMES, channel->channels);
    if (frames < EGGS_STREAM_BUFFER_FRAMES && channel->loops &&
        eggs_decoder_rewind(channel->decoder)) {
        frames +=
            eggs_decoder_read(channel->decoder, samples + (ptrdiff_t)frames * channel->channels,
                              EGGS_STREAM_BUFFER_FRAMES - frames, channel->channels);
    }
    channel->drained = frames < EGGS_STREAM_BUFFER_FRAMES;
    if (frames > 0) {
        ALuint buffer = channel->buffers[channel->next_buffer];
        fill_buffer(buffer, samples, frames, channel->channels, channel->rate);
        alSourceQueueBuffers(channel->source, 1, &buffer);
        channel->next_buffer = (channel->next_buffer + 1) % EGGS_STREAM_BUFFERS;
        channel->queued++;
    }
}

static void feed_stream(EggsChannel *channel, ALint state) {
    ALuint played[EGGS_STREAM_BUFFERS];
    ALint count = 0;
    alGetSourcei(channel->source, AL_BUFFERS_PROCESSED, &count);
    alSourceUnqueueBuffers(channel->source, count, played);
    channel->queued -= count;
    if (state == AL_STOPPED) {
        /* It ran dry. While it is stopped, OpenAL would count new buffers as played. */
        alSourceRewind(channel->source);
    }
    for (int i = 0; i < MOST_BUFFERS_AN_UPDATE; i++) {
        if (!channel->drained && channel->queued < EGGS_STREAM_BUFFERS) {
            queue_buffer(channel);
        }
    }
}

bool eggs_channel_update(EggsChannel *channel, EggsChannelMix mix, bool paused) {
    ALint state = AL_STOPPED;
    alGetSourcei(channel->source, AL_SOURCE_STATE, &state);
    if (channel->decoder) {
        feed_stream(channel, state);
    }
    if (channel->decoder ? channel->queued == 0 : state == AL_STOPPED) {
        return false;
    }
    float angle = mix.pan * FULL_PAN_RADIANS;
    alSourcef(channel->source, AL_GAIN, mix.gain);
    alSourcef(channel->source, AL_PITCH, mix.pitch);
    alSource3f(channel->source, AL_POSITION, eggs_sin(angle), 0, -eggs_cos(angle));
    if (paused && state == AL_PLAYING) {
        alSourcePause(channel->source);
    } else if (!paused && state != AL_PLAYING) {
        alSourcePlay(channel->source);
    }
    return true;
}
