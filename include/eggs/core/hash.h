/* A quick 64-bit hash for state hashes and caches. It is the same on every machine, and it is not
 * cryptographic. Each call folds something into a running hash that starts at EGGS_HASH_START.
 * The hash is the first argument where values are folded in, and follows an object that folds in
 * its own state, as in eggs_crowd_hash. */
#ifndef EGGS_CORE_HASH_H
#define EGGS_CORE_HASH_H

#include "eggs/core/base.h"

EGGS_BEGIN_C

#define EGGS_HASH_START UINT64_C(0x4547475345474753)

/* A struct's padding has no set value, so hash only arrays and structs that have none. */
uint64_t eggs_hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t eggs_hash_text(uint64_t hash, const char *text);
uint64_t eggs_hash_int(uint64_t hash, int64_t value);
uint64_t eggs_hash_float(uint64_t hash, float value);

EGGS_END_C

#endif
