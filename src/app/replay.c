#include "app/replay.h"

#include "core/file.h"
#include "eggs/core/hash.h"
#include "eggs/schema.h"
#include "input/input.h"

enum { NUMBER_BYTES = 4 };

struct EggsReplay {
    char *path;
    EggsBuffer contents;
    size_t offset;
    bool cut_off;
    EggsReplayHeader header;
    EggsInputFrame frame;
    int64_t ticks;
};

static const uint8_t *take(EggsReplay *replay, size_t size) {
    if (size > replay->contents.size - replay->offset) {
        replay->cut_off = true;
        return NULL;
    }
    replay->offset += size;
    return (const uint8_t *)replay->contents.bytes + replay->offset - size;
}

/* Zero past the end. */
static uint32_t take_number(EggsReplay *replay, size_t size) {
    const uint8_t *bytes = take(replay, size);
    uint32_t number = 0;
    for (size_t i = 0; bytes && i < size; i++) {
        number |= (uint32_t)bytes[i] << 8 * i;
    }
    return number;
}

static const void *take_block(EggsReplay *replay, size_t *size) {
    *size = take_number(replay, NUMBER_BYTES);
    const void *bytes = take(replay, *size);
    uint32_t sum = take_number(replay, NUMBER_BYTES);
    bool whole = bytes && !replay->cut_off &&
                 sum == (uint32_t)eggs_hash_bytes(EGGS_HASH_START, bytes, *size);
    return whole ? bytes : NULL;
}

/* The buffer's own terminator is what comes after the last byte. */
static bool next_is(const EggsReplay *replay, char record) {
    return replay->contents.bytes[replay->offset] == record;
}

static bool refuse(const EggsReplay *replay, EggsError *error) {
    return eggs_error_set(error, EGGS_ERROR_SYNTAX, replay->path, 0,
                          "the replay is %s after %lld ticks",
                          replay->cut_off ? "cut off" : "damaged", (long long)replay->ticks);
}

static bool read_header(EggsReplay *replay, EggsError *error) {
    const void *magic = take(replay, strlen(EGGS_REPLAY_MAGIC));
    if (!magic || memcmp(magic, EGGS_REPLAY_MAGIC, strlen(EGGS_REPLAY_MAGIC)) != 0) {
        return eggs_error_set(error, EGGS_ERROR_SYNTAX, replay->path, 0, "this is not a replay");
    }
    size_t size = 0;
    const void *text = take_block(replay, &size);
    return text ? eggs_data_read(&eggs_replay_header_table, replay->path, text, size,
                                 &replay->header, NULL, error)
                : refuse(replay, error);
}

EggsReplay *eggs_replay_open(const char *path, EggsError *error) {
    EggsReplay *replay = EGGS_NEW(EggsReplay, 1);
    replay->path = eggs_copy_text(path);
    if (!eggs_file_read(path, EGGS_REPLAY_MAX_BYTES, &replay->contents, error) ||
        !read_header(replay, error)) {
        eggs_replay_close(replay);
        return NULL;
    }
    return replay;
}

void eggs_replay_close(EggsReplay *replay) {
    if (replay) {
        eggs_record_free(&eggs_replay_header_table, &replay->header);
        eggs_buffer_free(&replay->contents);
        eggs_free(replay->path);
        eggs_free(replay);
    }
}

const EggsReplayHeader *eggs_replay_header(const EggsReplay *replay) {
    return &replay->header;
}

bool eggs_replay_ended(const EggsReplay *replay) {
    return next_is(replay, EGGS_REPLAY_END) && replay->offset + 1 == replay->contents.size;
}

const void *eggs_replay_journal(EggsReplay *replay, size_t *size) {
    if (!next_is(replay, EGGS_REPLAY_JOURNAL)) {
        return NULL;
    }
    size_t start = replay->offset++;
    const void *bytes = take_block(replay, size);
    /* A damaged entry stays in the way, so that the tick's check reports it. */
    replay->offset = bytes ? replay->offset : start;
    return bytes;
}

/* Another release may journal less than the one that recorded. */
static bool take_record(EggsReplay *replay, uint32_t record) {
    size_t size = 0;
    while (eggs_replay_journal(replay, &size)) {
    }
    return take_number(replay, 1) == record;
}

bool eggs_replay_input(EggsReplay *replay, EggsInputFrame *frame, EggsError *error) {
    if (!take_record(replay, EGGS_REPLAY_INPUT)) {
        return refuse(replay, error);
    }
    for (size_t length = 0; (length = take_number(replay, 1)) > 0;) {
        size_t start = take_number(replay, 1);
        const uint8_t *bytes = take(replay, length);
        if (!bytes || start + length > sizeof replay->frame) {
            return refuse(replay, error);
        }
        memcpy((uint8_t *)&replay->frame + start, bytes, length);
    }
    *frame = replay->frame;
    eggs_input_frame_mend(frame);
    return !replay->cut_off || refuse(replay, error);
}

bool eggs_replay_check(EggsReplay *replay, uint64_t state_hash, EggsError *error) {
    bool found = take_record(replay, EGGS_REPLAY_CHECK);
    uint32_t recorded = take_number(replay, NUMBER_BYTES);
    if (!found || replay->cut_off) {
        return refuse(replay, error);
    }
    replay->ticks++;
    if (recorded != eggs_replay_check_value(state_hash, &replay->frame)) {
        return eggs_error_set(
            error, EGGS_ERROR_MISMATCH, replay->path, 0,
            "the state hash differs from the recorded one at tick %lld: the rules or the content "
            "have changed, or `draw` or `bot` changes what play reads",
            (long long)replay->ticks);
    }
    return true;
}
