#ifndef EGGS_CORE_REFUSE_H
#define EGGS_CORE_REFUSE_H

#include "eggs/core/error.h"

/* Fails for a bad value that has no file or line of its own. */
static inline bool eggs_refuse(EggsError *error, const char *cause) {
    return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "%s", cause);
}

#endif
