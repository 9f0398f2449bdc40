/* SDL's window, keyboard and mouse events become plain ones. */
#include "platform/sdl.h"

#include "core/text.h"

enum { MOST_WHEEL_NOTCHES = 8 };

static void push_kind(EggsPlatform *platform, EggsDeviceEventKind kind) {
    eggs_platform_push(platform, (EggsDeviceEvent){.kind = kind});
}

static void push_pointer(EggsPlatform *platform, int x, int y) {
    EggsDeviceEvent event = {.kind = EGGS_DEVICE_POINTER, .position = {(float)x, (float)y}};
    eggs_platform_push(platform, event);
}

static void handle_window(EggsPlatform *platform, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        push_kind(platform, EGGS_DEVICE_RESIZED);
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        push_kind(platform, EGGS_DEVICE_FOCUS_LOST);
    }
}

static void handle_key(EggsPlatform *platform, const SDL_KeyboardEvent *event) {
    EggsControl key = (EggsControl)event->keysym.scancode;
    if (!eggs_control_is_key(key)) {
        return;
    }
    if (event->repeat) {
        eggs_platform_push(platform,
                           (EggsDeviceEvent){.kind = EGGS_DEVICE_KEY_REPEAT, .control = key});
    } else {
        eggs_platform_push_control(platform, 0, key, event->state == SDL_PRESSED ? 1 : 0);
    }
}

static void handle_button(EggsPlatform *platform, const SDL_MouseButtonEvent *event) {
    if (event->button >= SDL_BUTTON_LEFT && event->button <= SDL_BUTTON_X2) {
        EggsControl button = (EggsControl)(EGGS_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT);
        push_pointer(platform, event->x, event->y);
        eggs_platform_push_control(platform, 0, button, event->state == SDL_PRESSED ? 1 : 0);
    }
}

static void handle_wheel(EggsPlatform *platform, const SDL_MouseWheelEvent *event) {
    EggsControl way = event->y > 0 ? EGGS_MOUSE_WHEEL_UP : EGGS_MOUSE_WHEEL_DOWN;
    for (int notch = 0; notch < SDL_abs(event->y) && notch < MOST_WHEEL_NOTCHES; notch++) {
        eggs_platform_push_control(platform, 0, way, 1);
        eggs_platform_push_control(platform, 0, way, 0);
    }
}

static void handle_text(EggsPlatform *platform, const SDL_TextInputEvent *event) {
    EggsDeviceEvent typed = {.kind = EGGS_DEVICE_TEXT};
    eggs_text_copy(typed.text, sizeof typed.text, event->text);
    eggs_platform_push(platform, typed);
}

static void handle(EggsPlatform *platform, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        push_kind(platform, EGGS_DEVICE_QUIT);
        break;
    case SDL_WINDOWEVENT:
        handle_window(platform, &event->window);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(platform, &event->key);
        break;
    case SDL_TEXTINPUT:
        handle_text(platform, &event->text);
        break;
    case SDL_MOUSEMOTION:
        push_pointer(platform, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_button(platform, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        handle_wheel(platform, &event->wheel);
        break;
    default:
        eggs_sdl_handle_pad_event((EggsSdl *)platform, event);
    }
}

void eggs_sdl_gather_events(EggsPlatform *platform) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        handle(platform, &event);
    }
    eggs_sdl_apply_pending_size((EggsSdl *)platform);
}
