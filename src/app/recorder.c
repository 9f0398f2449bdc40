#include "app/replay.h"

#include "core/file.h"
#include "eggs/core/hash.h"
#include "eggs/schema/data.h"

#include <stdio.h>

static const EggsProperty header_properties[] = {
    {EGGS_PROPERTY(EggsReplayHeader, game, TEXT), "Game", "", "The program that recorded it."},
    {EGGS_PROPERTY(EggsReplayHeader, release, TEXT), "Release", "", "Its versions."},
    {EGGS_PROPERTY(EggsReplayHeader, seed, SEED), "Seed", "0", "The run's seed."},
    {EGGS_PROPERTY(EggsReplayHeader, skips_menus, BOOL), "SkipsMenus", "false",
     "Whether it went straight to play."},
    {EGGS_PROPERTY(EggsReplayHeader, flags, TEXT), "Flags", "", "The game's own flags."},
};

const EggsTable eggs_replay_header_table = {EGGS_TABLE(EggsReplayHeader, header_properties),
                                            "Replay", EGGS_REPLAY_VERSION};

struct EggsRecorder {
    FILE *file;
    char *path;
    EggsInputFrame frame;
    int64_t ticks;
};

uint32_t eggs_replay_check_value(uint64_t state_hash, const EggsInputFrame *frame) {
    return (uint32_t)eggs_hash_bytes(state_hash, frame, sizeof *frame);
}

static void write_number(FILE *file, uint32_t number) {
    for (int shift = 0; shift < 32; shift += 8) {
        fputc((int)(number >> shift & 0xff), file);
    }
}

static void write_block(FILE *file, const void *bytes, size_t size) {
    write_number(file, (uint32_t)size);
    fwrite(bytes, 1, size, file);
    write_number(file, (uint32_t)eggs_hash_bytes(EGGS_HASH_START, bytes, size));
}

EggsRecorder *eggs_recorder_open(const char *path, const EggsReplayHeader *header,
                                 EggsError *error) {
    EggsArena *arena = eggs_arena_create();
    const char *text = eggs_data_write(&eggs_replay_header_table, header, arena, error);
    FILE *file = text ? fopen(path, "wbe") : NULL;
    EggsRecorder *recorder = NULL;
    if (file) {
        recorder = EGGS_NEW(EggsRecorder, 1);
        recorder->file = file;
        recorder->path = eggs_copy_text(path);
        fputs(EGGS_REPLAY_MAGIC, file);
        write_block(file, text, strlen(text));
    } else if (text) {
        eggs_file_fail(error, path, "write");
    }
    eggs_arena_destroy(arena);
    return recorder;
}

void eggs_recorder_input(EggsRecorder *recorder, const EggsInputFrame *frame) {
    const uint8_t *now = (const uint8_t *)frame;
    const uint8_t *before = (const uint8_t *)&recorder->frame;
    fputc(EGGS_REPLAY_INPUT, recorder->file);
    for (size_t start = 0; start < sizeof *frame; start++) {
        size_t length = 0;
        while (start + length < sizeof *frame && now[start + length] != before[start + length]) {
            length++;
        }
        if (length > 0) {
            fputc((int)length, recorder->file);
            fputc((int)start, recorder->file);
            fwrite(now + start, 1, length, recorder->file);
            start += length;
        }
    }
    fputc(0, recorder->file);
    recorder->frame = *frame;
}

void eggs_recorder_journal(EggsRecorder *recorder, const void *bytes, size_t size) {
    fputc(EGGS_REPLAY_JOURNAL, recorder->file);
    write_block(recorder->file, bytes, size);
}

bool eggs_recorder_check(EggsRecorder *recorder, uint64_t state_hash, EggsError *error) {
    fputc(EGGS_REPLAY_CHECK, recorder->file);
    write_number(recorder->file, eggs_replay_check_value(state_hash, &recorder->frame));
    bool flushes = recorder->ticks++ % EGGS_TICKS_PER_SECOND == 0;
    return !flushes || fflush(recorder->file) == 0 ||
           eggs_file_fail(error, recorder->path, "write");
}

bool eggs_recorder_close(EggsRecorder *recorder, EggsError *error) {
    if (!recorder) {
        return true;
    }
    fputc(EGGS_REPLAY_END, recorder->file);
    bool written = !ferror(recorder->file);
    written = fclose(recorder->file) == 0 && written;
    if (!written) {
        eggs_file_fail(error, recorder->path, "write");
    }
    eggs_free(recorder->path);
    eggs_free(recorder);
    return written;
}
