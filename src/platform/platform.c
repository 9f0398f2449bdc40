#include "platform/backend.h"

#include "core/check.h"

EggsWindowDesc eggs_window_defaults(void) {
    return (EggsWindowDesc){.from_defaults = EGGS_FROM_DEFAULTS,
                            .title = "EGGS",
                            .width = 1280,
                            .height = 720,
                            .vsync = true};
}

void eggs_platform_close(EggsPlatform *platform) {
    if (platform) {
        platform->backend->close(platform);
        EGGS_ARRAY_FREE(&platform->events);
        eggs_free(platform);
    }
}

void eggs_platform_push(EggsPlatform *platform, EggsDeviceEvent event) {
    EGGS_ARRAY_PUSH(&platform->events, event);
}

void eggs_platform_push_control(EggsPlatform *platform, int pad, EggsControl control, float value) {
    EggsDeviceEvent event = {
        .kind = EGGS_DEVICE_CONTROL, .pad = pad, .control = control, .value = value};
    eggs_platform_push(platform, event);
}

bool eggs_platform_poll(EggsPlatform *platform, EggsDeviceEvent *event) {
    if (platform->next_event == platform->events.count) {
        platform->next_event = 0;
        platform->events.count = 0;
        platform->backend->gather_events(platform);
    }
    if (platform->next_event == platform->events.count) {
        return false;
    }
    *event = platform->events.items[platform->next_event++];
    return true;
}

void eggs_platform_present(EggsPlatform *platform) {
    platform->backend->present(platform);
}

EggsDisplay eggs_platform_display(EggsPlatform *platform) {
    return platform->backend->display(platform);
}

void eggs_platform_set_size(EggsPlatform *platform, int width, int height) {
    if (width > 0 && height > 0) {
        platform->backend->set_size(platform, width, height);
    }
}

void eggs_platform_set_full_screen(EggsPlatform *platform, bool full_screen) {
    platform->backend->set_full_screen(platform, full_screen);
}

void eggs_platform_set_vsync(EggsPlatform *platform, bool vsync) {
    platform->backend->set_vsync(platform, vsync);
}

void eggs_platform_show_cursor(EggsPlatform *platform, bool shown) {
    platform->backend->show_cursor(platform, shown);
}

/* NaN becomes 0. */
static float within(float value, float most) {
    return value > 0 ? eggs_min(value, most) : 0;
}

void eggs_platform_rumble(EggsPlatform *platform, int pad, float heavy, float light,
                          float seconds) {
    const float longest_seconds = 60;
    if (pad >= 0 && pad < EGGS_MAX_PADS) {
        platform->backend->rumble(platform, pad, within(heavy, 1), within(light, 1),
                                  within(seconds, longest_seconds));
    }
}

uint32_t eggs_platform_key_character(EggsPlatform *platform, EggsControl key) {
    return eggs_control_is_key(key) ? platform->backend->key_character(platform, key) : 0;
}
