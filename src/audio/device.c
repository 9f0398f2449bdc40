#include "audio/device.h"

#include "core/memory.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

struct EggsSoundDevice {
    ALCdevice *device;
    ALCcontext *context;
};

typedef void AlsaComplaint(const char *file, int line, const char *function, int code,
                           const char *format, ...);
typedef int AlsaSetHandler(AlsaComplaint *handler);

static void ignore_complaint(const char *file, int line, const char *function, int code,
                             const char *format, ...) {
    (void)file;
    (void)line;
    (void)function;
    (void)code;
    (void)format;
}

/* With no sound card, ALSA and OpenAL print a screenful, where we say one line through the log. */
static ALCdevice *open_quietly(void) {
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY | RTLD_NODELETE);
    void *symbol = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : NULL;
    AlsaSetHandler *set_handler = NULL;
    memcpy((void *)&set_handler, (const void *)&symbol, sizeof set_handler);
    if (set_handler) {
        set_handler(ignore_complaint);
    }
    ALCdevice *device = alcOpenDevice(NULL);
    if (set_handler) {
        set_handler(NULL);
    }
    if (alsa) {
        dlclose(alsa);
    }
    return device;
}

EggsSoundDevice *eggs_sound_device_open(bool to_memory) {
    static const ALCint memory_format[] = {ALC_FORMAT_CHANNELS_SOFT,
                                           ALC_STEREO_SOFT,
                                           ALC_FORMAT_TYPE_SOFT,
                                           ALC_FLOAT_SOFT,
                                           ALC_FREQUENCY,
                                           EGGS_AUDIO_RATE,
                                           0};
    setenv("ALSOFT_LOGLEVEL", "0", 0);
    ALCdevice *opened = to_memory ? alcLoopbackOpenDeviceSOFT(NULL) : open_quietly();
    if (!opened) {
        return NULL;
    }
    ALCcontext *context = alcCreateContext(opened, to_memory ? memory_format : NULL);
    if (!context) {
        alcCloseDevice(opened);
        return NULL;
    }
    EggsSoundDevice *device = EGGS_NEW(EggsSoundDevice, 1);
    *device = (EggsSoundDevice){opened, context};
    eggs_sound_device_use(device);
    /* OpenAL knows one listener, so fall-off is ours. */
    alDistanceModel(AL_NONE);
    return device;
}

void eggs_sound_device_close(EggsSoundDevice *device) {
    if (alcGetCurrentContext() == device->context) {
        alcMakeContextCurrent(NULL);
    }
    alcDestroyContext(device->context);
    alcCloseDevice(device->device);
    eggs_free(device);
}

void eggs_sound_device_use(EggsSoundDevice *device) {
    if (alcGetCurrentContext() != device->context) {
        alcMakeContextCurrent(device->context);
    }
}

bool eggs_sound_device_connected(EggsSoundDevice *device) {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device->device, ALC_CONNECTED, 1, &connected);
    return connected;
}

void eggs_sound_device_render(EggsSoundDevice *device, float *samples, int frames) {
    alcRenderSamplesSOFT(device->device, samples, frames);
}
