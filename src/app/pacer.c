#include "app/pacer.h"

#include <math.h>

void eggs_pacer_begin(EggsPacer *pacer, double seconds) {
    pacer->owed_ticks += fmin(fmax(seconds * EGGS_TICKS_PER_SECOND, 0), EGGS_PACER_MOST_TICKS);
}

bool eggs_pacer_take_tick(EggsPacer *pacer, double ticking_seconds) {
    if (ticking_seconds >= EGGS_PACER_MOST_TICKING_SECONDS) {
        pacer->owed_ticks -= floor(pacer->owed_ticks);
    }
    if (pacer->owed_ticks < 1) {
        return false;
    }
    pacer->owed_ticks -= 1;
    return true;
}

float eggs_pacer_alpha(const EggsPacer *pacer) {
    return (float)fmin(pacer->owed_ticks, 1);
}
