/* Checks for programmers' mistakes. They stay on in optimised builds, so keep them out of inner
 * loops, and never use them on what a file or a device can cause. */
#ifndef EGGS_CORE_CHECK_H
#define EGGS_CORE_CHECK_H

#include "eggs/core/base.h"

_Noreturn void eggs_check_failed(const char *function, const char *mistake);

#define EGGS_CHECK(condition, mistake)                                                             \
    ((condition) ? (void)0 : eggs_check_failed(__func__, mistake))

/* What every eggs_noun_defaults() puts in its descriptor's `from_defaults`. */
#define EGGS_FROM_DEFAULTS 0xe665def5u

#define EGGS_CHECK_DEFAULTS(descriptor)                                                            \
    EGGS_CHECK((descriptor) && (descriptor)->from_defaults == EGGS_FROM_DEFAULTS,                  \
               "the descriptor did not start from its eggs_..._defaults()")

#endif
