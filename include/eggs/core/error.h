/* Errors. A function that users' files or devices can make fail returns false, NULL or a zero
 * handle, and describes the failure in its last argument, an EggsError that may be NULL.
 *
 * A programmer's mistake, such as a descriptor that did not start from its defaults, is not an
 * error: it prints its cause and aborts. So does running out of memory; sizes that come from files
 * are held to stated limits before anything is allocated. */
#ifndef EGGS_CORE_ERROR_H
#define EGGS_CORE_ERROR_H

#include "eggs/core/base.h"

EGGS_BEGIN_C

typedef enum EggsErrorCode {
    EGGS_ERROR_NONE,
    EGGS_ERROR_NOT_FOUND,   /* a file, or something named in one, does not exist */
    EGGS_ERROR_IO,          /* the system refused to read, write or run something */
    EGGS_ERROR_SYNTAX,      /* a file is malformed, cut off or damaged */
    EGGS_ERROR_VALUE,       /* a value is well formed but makes no sense here */
    EGGS_ERROR_LIMIT,       /* something is past a stated limit */
    EGGS_ERROR_VERSION,     /* a file was written by a newer release */
    EGGS_ERROR_UNSUPPORTED, /* valid, but not something that EGGS does */
    EGGS_ERROR_DEVICE,      /* no display, no OpenGL 3.3, no sound device */
    EGGS_ERROR_STALE,       /* a handle's object no longer exists */
    EGGS_ERROR_MISMATCH     /* a replay or a check gave another result */
} EggsErrorCode;

/* A plain value that owns nothing. Text that is too long is shortened. */
typedef struct EggsError {
    EggsErrorCode code;
    int line;        /* from 1; 0 where there is none */
    char file[1024]; /* empty where there is none */
    char cause[1024];
} EggsError;

/* Fills `error`, unless it is NULL, and returns false, so that `return eggs_error_set(...)` fails
 * in one line. `file` may be NULL. The arguments may point into `error`. */
bool eggs_error_set(EggsError *error, EggsErrorCode code, const char *file, int line,
                    const char *format, ...) EGGS_PRINTF(5, 6);

/* Moves the error to the place that led to it. A file and line that it had become the start of its
 * cause: "room.xml:7: chair.obj:3: ...". Returns false. */
bool eggs_error_locate(EggsError *error, const char *file, int line);

/* Writes "FILE:LINE: cause", without the parts that are missing, and returns `text`. */
const char *eggs_error_text(const EggsError *error, char *text, size_t capacity);

EGGS_END_C

#endif
