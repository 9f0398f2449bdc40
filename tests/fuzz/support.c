#include "fuzz/fuzz.h"

#include "core/file.h"
#include "core/path.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

static EggsArena *arena;
static EggsLog *silent_log;
static EggsPath scratch;

__attribute__((weak)) void fuzz_make_seeds(FuzzSeedSink *add) {
    (void)add;
}

static void drop(void *user, EggsLogLevel level, const EggsError *message) {
    (void)user;
    (void)level;
    (void)message;
}

EggsArena *fuzz_arena(void) {
    arena = arena ? arena : eggs_arena_create();
    return arena;
}

EggsLog *fuzz_log(void) {
    silent_log = silent_log ? silent_log : eggs_log_create(drop, NULL);
    return silent_log;
}

const char *fuzz_text(const uint8_t *bytes, size_t size) {
    char *text = EGGS_ARENA_NEW(fuzz_arena(), char, size + 1);
    return size > 0 ? memcpy(text, bytes, size) : text;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void remove_scratch(void) {
    const int open_folders = 8;
    nftw(scratch.text, remove_entry, open_folders, FTW_DEPTH | FTW_PHYS);
}

const char *fuzz_file(const char *name, const void *bytes, size_t size) {
    if (!scratch.text[0]) {
        scratch = eggs_path_join(getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp", "eggs-fuzz-XXXXXX");
        FUZZ_REQUIRE(mkdtemp(scratch.text) && atexit(remove_scratch) == 0);
    }
    EggsPath path = eggs_path_join(scratch.text, name);
    (void)remove(path.text); /* renaming over a file makes some file systems wait for the disk */
    FUZZ_REQUIRE(eggs_file_save_unsynced(path.text, bytes, size, NULL));
    return eggs_arena_copy_text(fuzz_arena(), path.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) { /* NOLINT: libFuzzer's name */
    eggs_arena_reset(fuzz_arena());
    fuzz_one(bytes, size);
    return 0;
}
