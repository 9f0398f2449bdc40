#include "audio/sound.h"

#include "core/memory.h"
#include "eggs/core/math.h"

#include <sndfile.h>
#include <string.h>

enum { BLOCK_FRAMES = 1024 };

#define HALF_POWER 0.70710678f

struct EggsDecoder {
    SNDFILE *file;
    const char *bytes;
    sf_count_t size, offset;
    int channels;
    EggsVec2 mix[EGGS_SOUND_MOST_CHANNELS]; /* each channel's share of the left and the right */
    float block[BLOCK_FRAMES * EGGS_SOUND_MOST_CHANNELS];
};

static sf_count_t memory_size(void *user) {
    return ((EggsDecoder *)user)->size;
}

static sf_count_t memory_tell(void *user) {
    return ((EggsDecoder *)user)->offset;
}

static sf_count_t memory_seek(sf_count_t offset, int whence, void *user) {
    EggsDecoder *decoder = user;
    sf_count_t base = whence == SEEK_END ? decoder->size : 0;
    base = whence == SEEK_CUR ? decoder->offset : base;
    if (offset < -base || offset > INT64_MAX - base) {
        return -1;
    }
    decoder->offset = base + offset;
    return decoder->offset;
}

static sf_count_t memory_read(void *to, sf_count_t count, void *user) {
    EggsDecoder *decoder = user;
    sf_count_t left = decoder->size - decoder->offset;
    count = count < left ? count : left;
    if (count <= 0) {
        return 0;
    }
    memcpy(to, decoder->bytes + decoder->offset, (size_t)count);
    decoder->offset += count;
    return count;
}

/* Where each channel stands, by the number of channels: Left, Right, Centre, or the subwoofer,
 * which is left out. Vorbis has an order of its own. */
static const char *channel_places(const SF_INFO *info) {
    static const char *const wave[] = {"C",     "LR",     "LRC",     "LRLR",
                                       "LRCLR", "LRC-LR", "LRC-CLR", "LRC-LRLR"};
    static const char *const vorbis[] = {"C",     "LR",     "LCR",     "LRLR",
                                         "LCRLR", "LCRLR-", "LCRLRC-", "LCRLRLR-"};
    bool is_ogg = (info->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    return (is_ogg ? vorbis : wave)[info->channels - 1];
}

static void plan_mix(EggsDecoder *decoder, const SF_INFO *info) {
    const char *places = channel_places(info);
    float total = 0;
    for (int i = 0; i < info->channels; i++) {
        float centre = places[i] == 'C' ? HALF_POWER : 0;
        decoder->mix[i] = eggs_vec2(places[i] == 'L' ? 1 : centre, places[i] == 'R' ? 1 : centre);
        total += decoder->mix[i].x;
    }
    for (int i = 0; i < info->channels; i++) {
        decoder->mix[i] = eggs_vec2(decoder->mix[i].x / total, decoder->mix[i].y / total);
    }
    decoder->channels = info->channels;
}

static bool check_format(const SF_INFO *info, const char *path, EggsError *error) {
    if (info->channels < 1 || info->channels > EGGS_SOUND_MOST_CHANNELS) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, path, 0,
                              "it has %d channels; the most is %d", info->channels,
                              EGGS_SOUND_MOST_CHANNELS);
    }
    if (info->samplerate < EGGS_SOUND_LEAST_RATE || info->samplerate > EGGS_SOUND_MOST_RATE) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, path, 0,
                              "its rate is %d Hz; it must be from %d to %d", info->samplerate,
                              EGGS_SOUND_LEAST_RATE, EGGS_SOUND_MOST_RATE);
    }
    return true;
}

EggsDecoder *eggs_decoder_open(const void *bytes, size_t size, const char *path,
                               EggsSoundHeader *header, EggsError *error) {
    SF_VIRTUAL_IO memory = {
        .get_filelen = memory_size, .seek = memory_seek, .read = memory_read, .tell = memory_tell};
    EggsDecoder *decoder = EGGS_NEW(EggsDecoder, 1);
    decoder->bytes = bytes;
    decoder->size = (sf_count_t)size;
    SF_INFO info = {0};
    decoder->file = sf_open_virtual(&memory, SFM_READ, &info, decoder);
    if (!decoder->file) {
        eggs_error_set(error, EGGS_ERROR_SYNTAX, path, 0, "not a whole WAV, Ogg or FLAC file: %s",
                       sf_strerror(NULL));
    }
    if (!decoder->file || !check_format(&info, path, error)) {
        eggs_decoder_close(decoder);
        return NULL;
    }
    plan_mix(decoder, &info);
    *header = (EggsSoundHeader){
        .frames = info.frames, .rate = info.samplerate, .channels = info.channels > 1 ? 2 : 1};
    return decoder;
}

void eggs_decoder_close(EggsDecoder *decoder) {
    if (decoder && decoder->file) {
        sf_close(decoder->file);
    }
    eggs_free(decoder);
}

/* Lossy files overshoot, and float ones may hold anything. */
static int16_t to_sample(float value) {
    const float full_scale = 32768;
    return (int16_t)(isnan(value) ? 0
                                  : lrintf(eggs_clamp(value * full_scale, INT16_MIN, INT16_MAX)));
}

static void mix_block(const EggsDecoder *decoder, int frames, int16_t *samples, int channels) {
    const float *source = decoder->block;
    for (int frame = 0; frame < frames; frame++) {
        EggsVec2 sum = {0, 0};
        for (int channel = 0; channel < decoder->channels; channel++) {
            sum = eggs_vec2_add_scaled(sum, decoder->mix[channel], *source++);
        }
        if (channels == 1) {
            *samples++ = to_sample((sum.x + sum.y) / 2);
        } else {
            *samples++ = to_sample(sum.x);
            *samples++ = to_sample(sum.y);
        }
    }
}

int eggs_decoder_read(EggsDecoder *decoder, int16_t *samples, int frames, int channels) {
    int done = 0;
    while (done < frames) {
        int wanted = frames - done < BLOCK_FRAMES ? frames - done : BLOCK_FRAMES;
        int read = (int)sf_readf_float(decoder->file, decoder->block, wanted);
        if (read <= 0) {
            break;
        }
        mix_block(decoder, read, samples + (ptrdiff_t)done * channels, channels);
        done += read;
    }
    return done;
}

bool eggs_decoder_rewind(EggsDecoder *decoder) {
    return sf_seek(decoder->file, 0, SEEK_SET) == 0;
}
