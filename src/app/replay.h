/* Replay files. docs/games.md gives the format. */
#ifndef EGGS_APP_REPLAY_H
#define EGGS_APP_REPLAY_H

#include "core/buffer.h"
#include "eggs/core/log.h"
#include "eggs/input/frame.h"
#include "eggs/schema/table.h"

#define EGGS_REPLAY_MAGIC "EGGS replay\n"
#define EGGS_REPLAY_VERSION 1
#define EGGS_REPLAY_MAX_BYTES ((size_t)1 << 30)

/* The first byte of each record after the header. */
enum {
    EGGS_REPLAY_INPUT = 'I',
    EGGS_REPLAY_JOURNAL = 'J',
    EGGS_REPLAY_CHECK = 'C',
    EGGS_REPLAY_END = 'E'
};

/* A tick's input is stored as the runs of this struct's bytes that changed. */
_Static_assert(sizeof(EggsInputFrame) == 204, "a new input frame needs a new replay version");

/* A record of eggs_replay_header_table. */
typedef struct EggsReplayHeader {
    const char *game;
    const char *release; /* the engine's and the game's versions */
    uint64_t seed;
    bool skips_menus;
    const char *flags; /* the game's own, as a data file */
} EggsReplayHeader;

extern const EggsTable eggs_replay_header_table;

/* Writing. A tick is its input, what it journalled, and its check. The file is flushed every second
 * of play, so a crash leaves a replay that leads up to it. */

typedef struct EggsRecorder EggsRecorder;

EggsRecorder *eggs_recorder_open(const char *path, const EggsReplayHeader *header,
                                 EggsError *error);
void eggs_recorder_input(EggsRecorder *recorder, const EggsInputFrame *frame);
void eggs_recorder_journal(EggsRecorder *recorder, const void *bytes, size_t size);
bool eggs_recorder_check(EggsRecorder *recorder, uint64_t state_hash, EggsError *error);

/* Ends the file and frees the recorder. Fails if any write did. NULL is allowed. */
bool eggs_recorder_close(EggsRecorder *recorder, EggsError *error);

/* Reading. */

typedef struct EggsReplay EggsReplay;

EggsReplay *eggs_replay_open(const char *path, EggsError *error);
void eggs_replay_close(EggsReplay *replay);
const EggsReplayHeader *eggs_replay_header(const EggsReplay *replay);

/* Whether every tick has been played. */
bool eggs_replay_ended(const EggsReplay *replay);

/* The next tick's input. Fails if the file is cut off or damaged. */
bool eggs_replay_input(EggsReplay *replay, EggsInputFrame *frame, EggsError *error);

/* What was journalled next, until the replay is closed; NULL if nothing was. */
const void *eggs_replay_journal(EggsReplay *replay, size_t *size);

/* Ends the tick. Fails with EGGS_ERROR_MISMATCH if the hash differs, and play may then go on. */
bool eggs_replay_check(EggsReplay *replay, uint64_t state_hash, EggsError *error);

/* What a check holds: it covers the input too, so damage shows even where it changes nothing. */
uint32_t eggs_replay_check_value(uint64_t state_hash, const EggsInputFrame *frame);

#endif
