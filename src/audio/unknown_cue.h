/* For callers that know where a cue was named. */
#ifndef EGGS_AUDIO_UNKNOWN_CUE_H
#define EGGS_AUDIO_UNKNOWN_CUE_H

#include "eggs/audio.h"

/* Says, once for each name, that there is no such cue. `file` may be NULL. */
void eggs_audio_warn_of_cue(EggsAudio *audio, const char *name, const char *file, int line);

#endif
