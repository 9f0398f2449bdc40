#include "platform/fake.h"

#include "core/check.h"
#include "core/text.h"
#include "platform/backend.h"

typedef struct Fake {
    EggsPlatform platform;
    EggsFakeState state;
    int windowed_width, windowed_height;
} Fake;

static void do_nothing(EggsPlatform *platform) {
    (void)platform;
}

static void present(EggsPlatform *platform) {
    eggs_fake_state(platform)->presents++;
}

static EggsDisplay display(EggsPlatform *platform) {
    return eggs_fake_state(platform)->display;
}

static void resize(Fake *fake) {
    EggsDisplay *shown = &fake->state.display;
    shown->width = shown->full_screen ? shown->desktop_width : fake->windowed_width;
    shown->height = shown->full_screen ? shown->desktop_height : fake->windowed_height;
    shown->pixel_width = (int)lroundf((float)shown->width * fake->state.density);
    shown->pixel_height = (int)lroundf((float)shown->height * fake->state.density);
    eggs_platform_push(&fake->platform, (EggsDeviceEvent){.kind = EGGS_DEVICE_RESIZED});
}

static void set_size(EggsPlatform *platform, int width, int height) {
    Fake *fake = (Fake *)platform;
    fake->windowed_width = width;
    fake->windowed_height = height;
    resize(fake);
}

static void set_full_screen(EggsPlatform *platform, bool full_screen) {
    eggs_fake_state(platform)->display.full_screen = full_screen;
    resize((Fake *)platform);
}

static void set_vsync(EggsPlatform *platform, bool vsync) {
    eggs_fake_state(platform)->display.vsync = vsync;
}

static void show_cursor(EggsPlatform *platform, bool shown) {
    eggs_fake_state(platform)->cursor_hidden = !shown;
}

static void rumble(EggsPlatform *platform, int pad, float heavy, float light, float seconds) {
    eggs_fake_state(platform)->rumbles[pad] = (EggsFakeRumble){heavy, light, seconds};
}

static uint32_t key_character(EggsPlatform *platform, EggsControl key) {
    return eggs_fake_state(platform)->key_characters[key];
}

static const EggsPlatformBackend backend = {
    .close = do_nothing,
    .gather_events = do_nothing,
    .present = present,
    .display = display,
    .set_size = set_size,
    .set_full_screen = set_full_screen,
    .set_vsync = set_vsync,
    .show_cursor = show_cursor,
    .rumble = rumble,
    .key_character = key_character,
};

EggsPlatform *eggs_fake_open(int width, int height, float density) {
    Fake *fake = EGGS_NEW(Fake, 1);
    fake->platform.backend = &backend;
    fake->state.density = density;
    fake->state.display =
        (EggsDisplay){.desktop_width = 1920, .desktop_height = 1080, .vsync = true};
    set_size(&fake->platform, width, height);
    return &fake->platform;
}

EggsFakeState *eggs_fake_state(EggsPlatform *platform) {
    EGGS_CHECK(platform->backend == &backend, "the platform is not a fake one");
    return &((Fake *)platform)->state;
}

void eggs_fake_send(EggsPlatform *platform, EggsDeviceEvent event) {
    eggs_platform_push(platform, event);
}

void eggs_fake_set(EggsPlatform *platform, int pad, EggsControl control, float value) {
    eggs_platform_push_control(platform, pad, control, value);
}

void eggs_fake_tap(EggsPlatform *platform, int pad, EggsControl control) {
    eggs_fake_set(platform, pad, control, 1);
    eggs_fake_set(platform, pad, control, 0);
}

void eggs_fake_move_pointer(EggsPlatform *platform, float x, float y) {
    eggs_fake_send(platform, (EggsDeviceEvent){.kind = EGGS_DEVICE_POINTER, .position = {x, y}});
}

void eggs_fake_type(EggsPlatform *platform, const char *text) {
    EggsDeviceEvent event = {.kind = EGGS_DEVICE_TEXT};
    EGGS_CHECK(eggs_text_copy(event.text, sizeof event.text, text), "too much text for one event");
    eggs_fake_send(platform, event);
}

void eggs_fake_add_pad(EggsPlatform *platform, int pad, uint64_t identity) {
    EggsDeviceEvent event = {.kind = EGGS_DEVICE_PAD_ADDED, .pad = pad, .identity = identity};
    eggs_fake_send(platform, event);
}

void eggs_fake_remove_pad(EggsPlatform *platform, int pad) {
    eggs_fake_send(platform, (EggsDeviceEvent){.kind = EGGS_DEVICE_PAD_REMOVED, .pad = pad});
}
