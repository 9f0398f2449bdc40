/* Cooks WAV, Ogg and FLAC. Every file is decoded to its end here, so that a game never meets a
 * fault halfway through. */
#include "import.h"

#include "audio/sound.h"

#include <string.h>

enum { BLOCK_FRAMES = 4096 };

/* Counts the frames, and keeps the samples for as long as the sound may still be a short one. */
static int64_t decode(EggsDecoder *decoder, EggsSoundHeader header, EggsBuffer *samples) {
    int16_t block[BLOCK_FRAMES * 2];
    int64_t frames = 0;
    int read = BLOCK_FRAMES;
    while (read == BLOCK_FRAMES && frames <= (int64_t)header.rate * EGGS_SOUND_MOST_SECONDS) {
        read = eggs_decoder_read(decoder, block, BLOCK_FRAMES, header.channels);
        frames += read;
        if (frames <= (int64_t)header.rate * EGGS_SOUND_MOST_DECODED_SECONDS) {
            eggs_buffer_append(samples, block,
                               (size_t)read * (size_t)header.channels * sizeof *block);
        }
    }
    return frames;
}

/* A stream that was never closed, or was cut off, may not say how long it is. */
static bool length_is_known(EggsSoundHeader header) {
    return header.frames > 0 && header.frames < INT64_MAX;
}

static bool refuse_length(const EggsImport *job, EggsError *error) {
    return eggs_error_set(error, EGGS_ERROR_LIMIT, job->source, 0,
                          "it is longer than the limit of %d minutes",
                          EGGS_SOUND_MOST_SECONDS / 60);
}

static bool cook(EggsImport *job, const EggsBuffer *file, EggsDecoder *decoder,
                 EggsSoundHeader header, EggsBuffer *samples, EggsError *error) {
    int64_t most_frames = (int64_t)header.rate * EGGS_SOUND_MOST_SECONDS;
    if (length_is_known(header) && header.frames > most_frames) {
        return refuse_length(job, error);
    }
    int64_t frames = decode(decoder, header, samples);
    if (frames > most_frames) {
        return refuse_length(job, error);
    }
    if (frames == 0) {
        return eggs_error_set(error, EGGS_ERROR_SYNTAX, job->source, 0, "it has no samples");
    }
    if (!length_is_known(header) || frames < header.frames) {
        eggs_import_warn(job, NULL, 0, "it seems cut off or damaged; using its first %lld frames",
                         (long long)frames);
    }
    header.frames = frames;
    header.streamed = frames > (int64_t)header.rate * EGGS_SOUND_MOST_DECODED_SECONDS ? 1 : 0;
    const EggsBuffer *body = header.streamed ? file : samples;
    eggs_buffer_append(&job->cooked, &header, sizeof header);
    eggs_buffer_append(&job->cooked, body->bytes, body->size);
    return true;
}

bool eggs_import_sound(EggsImport *job, EggsError *error) {
    EggsBuffer file = {0};
    if (!eggs_import_read(job, job->source, &file, error)) {
        return false;
    }
    EggsSoundHeader header;
    EggsBuffer samples = {0};
    EggsDecoder *decoder = eggs_decoder_open(file.bytes, file.size, job->source, &header, error);
    bool cooked = decoder && cook(job, &file, decoder, header, &samples, error);
    eggs_decoder_close(decoder);
    eggs_buffer_free(&samples);
    eggs_buffer_free(&file);
    return cooked;
}
