/* What every fuzz target includes. A target defines fuzz_one, which must survive any input. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "core/check.h"
#include "eggs/core.h"

void fuzz_one(const uint8_t *bytes, size_t size);

/* A target whose inputs are binary may define this, to make seeds with the engine's own writer. */
typedef void FuzzSeedSink(const void *bytes, size_t size);
void fuzz_make_seeds(FuzzSeedSink *add);

/* For what must hold besides not crashing. */
#define FUZZ_REQUIRE(condition) EGGS_CHECK(condition, #condition)

/* An arena that is reset for each input, and a log that drops its messages. */
EggsArena *fuzz_arena(void);
EggsLog *fuzz_log(void);

/* The input as text, up to its first zero. */
const char *fuzz_text(const uint8_t *bytes, size_t size);

/* Writes a file in a folder that is removed at exit, for parsers that need a path. */
const char *fuzz_file(const char *name, const void *bytes, size_t size);

/* What libFuzzer and driver.c call. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); /* NOLINT: libFuzzer's name */

#endif
