#include "core/check.h"

#include "eggs/core/log.h"

#include <stdlib.h>

_Noreturn void eggs_check_failed(const char *function, const char *mistake) {
    eggs_log_write(NULL, EGGS_LOG_ERROR, NULL, 0, "%s: %s", function, mistake);
    abort();
}
