/* Replay files: any bytes play to their end or to an error. */
#include "app/replay.h"
#include "core/file.h"
#include "fuzz/fuzz.h"

enum { SEED_TICKS = 12 };

void fuzz_make_seeds(FuzzSeedSink *add) {
    const char *path = fuzz_file("seed.replay", "", 0);
    EggsReplayHeader header = {"game", EGGS_VERSION, 7, true, "<Flags Level=\"1\"/>"};
    EggsRecorder *recorder = eggs_recorder_open(path, &header, NULL);
    FUZZ_REQUIRE(recorder);
    EggsInputFrame frame = {0};
    for (size_t tick = 0; tick < SEED_TICKS; tick++) {
        ((uint8_t *)&frame)[tick * 17 % sizeof frame] = 1;
        eggs_recorder_input(recorder, &frame);
        if (tick % 4 == 0) {
            eggs_recorder_journal(recorder, "a setting", tick + 1);
        }
        FUZZ_REQUIRE(eggs_recorder_check(recorder, 0, NULL));
    }
    EggsBuffer bytes = {0};
    FUZZ_REQUIRE(eggs_recorder_close(recorder, NULL));
    FUZZ_REQUIRE(eggs_file_read(path, EGGS_REPLAY_MAX_BYTES, &bytes, NULL));
    add(bytes.bytes, bytes.size);
    eggs_buffer_free(&bytes);
}

static bool play_tick(EggsReplay *replay, EggsError *error) {
    EggsInputFrame frame = {0};
    if (!eggs_replay_input(replay, &frame, error)) {
        return false;
    }
    size_t size = 0;
    for (const void *entry = NULL; (entry = eggs_replay_journal(replay, &size));) {
        eggs_hash_bytes(EGGS_HASH_START, entry, size); /* reads every byte */
    }
    return eggs_replay_check(replay, 0, error) || error->code == EGGS_ERROR_MISMATCH;
}

void fuzz_one(const uint8_t *bytes, size_t size) {
    EggsError error = {0};
    EggsReplay *replay = eggs_replay_open(fuzz_file("input.replay", bytes, size), &error);
    bool playing = replay != NULL;
    for (size_t ticks = 0; playing && !eggs_replay_ended(replay); ticks++) {
        FUZZ_REQUIRE(ticks <= size);
        playing = play_tick(replay, &error);
    }
    FUZZ_REQUIRE(playing || error.cause[0]);
    if (replay) {
        eggs_replay_close(replay);
    }
}
