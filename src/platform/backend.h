/* What the real and the fake platform each supply. A backend's struct starts with EggsPlatform. */
#ifndef EGGS_PLATFORM_BACKEND_H
#define EGGS_PLATFORM_BACKEND_H

#include "core/array.h"
#include "platform/platform.h"

typedef struct EggsPlatformBackend {
    void (*close)(EggsPlatform *platform);
    void (*gather_events)(EggsPlatform *platform);
    void (*present)(EggsPlatform *platform);
    EggsDisplay (*display)(EggsPlatform *platform);
    void (*set_size)(EggsPlatform *platform, int width, int height);
    void (*set_full_screen)(EggsPlatform *platform, bool full_screen);
    void (*set_vsync)(EggsPlatform *platform, bool vsync);
    void (*show_cursor)(EggsPlatform *platform, bool shown);
    void (*rumble)(EggsPlatform *platform, int pad, float heavy, float light, float seconds);
    uint32_t (*key_character)(EggsPlatform *platform, EggsControl key);
} EggsPlatformBackend;

struct EggsPlatform {
    const EggsPlatformBackend *backend;
    EGGS_ARRAY(EggsDeviceEvent) events;
    int next_event;
};

/* Queue an event for eggs_platform_poll. */
void eggs_platform_push(EggsPlatform *platform, EggsDeviceEvent event);
void eggs_platform_push_control(EggsPlatform *platform, int pad, EggsControl control, float value);

#endif
