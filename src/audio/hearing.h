/* How loud a positioned sound is, and from which side it comes, for several listeners at once. */
#ifndef EGGS_AUDIO_HEARING_H
#define EGGS_AUDIO_HEARING_H

#include "eggs/audio.h"

typedef struct EggsEar {
    EggsVec3 position, right;
    float side;
} EggsEar;

typedef struct EggsHearing {
    float gain;
    float pan; /* -1 is left */
} EggsHearing;

EggsEar eggs_ear_from_listener(EggsListener listener);

/* Full volume within `near` metres, and silence from `far`. */
EggsHearing eggs_hear(const EggsEar *ears, int count, EggsVec3 position, float near, float far);

#endif
