/* The version, the length of a tick, and the macros that other headers use. */
#ifndef EGGS_CORE_BASE_H
#define EGGS_CORE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define EGGS_VERSION "0.1.0"

#define EGGS_TICKS_PER_SECOND 60
#define EGGS_TICK_SECONDS (1.0f / EGGS_TICKS_PER_SECOND)

/* The longest path, with its terminator, that the engine handles. */
#define EGGS_PATH_MAX 4096

/* The number of elements in an array whose size the compiler knows. */
#define EGGS_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

#ifdef __cplusplus
#define EGGS_BEGIN_C extern "C" {
#define EGGS_END_C }
#else
#define EGGS_BEGIN_C
#define EGGS_END_C
#endif

#ifdef __GNUC__
#define EGGS_PRINTF(format_index, first_index)                                                     \
    __attribute__((format(printf, format_index, first_index)))
#else
#define EGGS_PRINTF(format_index, first_index)
#endif

#endif
