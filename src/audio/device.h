/* OpenAL's device and context. */
#ifndef EGGS_AUDIO_DEVICE_H
#define EGGS_AUDIO_DEVICE_H

#include "eggs/audio.h"

typedef struct EggsSoundDevice EggsSoundDevice;

/* NULL if there is none. */
EggsSoundDevice *eggs_sound_device_open(bool to_memory);
void eggs_sound_device_close(EggsSoundDevice *device);

/* OpenAL has one current context for the process, so call this before any other use of it. */
void eggs_sound_device_use(EggsSoundDevice *device);
bool eggs_sound_device_connected(EggsSoundDevice *device);

/* For one that was opened to memory. */
void eggs_sound_device_render(EggsSoundDevice *device, float *samples, int frames);

#endif
