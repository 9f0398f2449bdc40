/* Errors for values past the crowd's limits. */
#ifndef EGGS_CROWD_REFUSE_H
#define EGGS_CROWD_REFUSE_H

#include "core/number.h"
#include "eggs/crowd.h"

/* Returns whether the value is from `low` to `high`, and otherwise fills the error. */
static inline bool eggs_crowd_check_range(const char *what, float value, float low, float high,
                                          EggsError *error) {
    if (isnan(value)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "%s is not a number", what);
    }
    if (value < low || value > high) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0, "%s is %s, outside %s to %s", what,
                              eggs_number_float_text(value).text, eggs_number_float_text(low).text,
                              eggs_number_float_text(high).text);
    }
    return true;
}

static inline bool eggs_crowd_check_point(const char *what, EggsVec2 point, EggsError *error) {
    const float most = EGGS_CROWD_MAX_COORDINATE;
    return eggs_crowd_check_range(what, point.x, -most, most, error) &&
           eggs_crowd_check_range(what, point.y, -most, most, error);
}

#endif
