/* Decides how many ticks each frame gets. Time that a slow machine cannot make up is dropped, so
 * the game slows down and never owes more and more ticks. Zeroed memory is a new pacer. */
#ifndef EGGS_APP_PACER_H
#define EGGS_APP_PACER_H

#include "eggs/core/base.h"

/* Down to 7.5 frames a second, the game keeps its speed. */
#define EGGS_PACER_MOST_TICKS 8

/* When ticks themselves are slow, a frame takes no more of them once they have used this long. */
#define EGGS_PACER_MOST_TICKING_SECONDS 0.05

typedef struct EggsPacer {
    double owed_ticks;
} EggsPacer;

/* Starts a frame, `seconds` after the last. */
void eggs_pacer_begin(EggsPacer *pacer, double seconds);

/* Whether to run one more tick, given how long this frame's ticks have taken so far. */
bool eggs_pacer_take_tick(EggsPacer *pacer, double ticking_seconds);

/* After the ticks: how far through the last of them to draw. */
float eggs_pacer_alpha(const EggsPacer *pacer);

#endif
