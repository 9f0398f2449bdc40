/* Gamepads: coming and going, buttons, sticks and rumble. */
#include "platform/sdl.h"

#include "eggs/core/hash.h"

static int find_pad(const EggsSdl *sdl, SDL_JoystickID instance) {
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(instance);
    for (int pad = 0; controller && pad < EGGS_MAX_PADS; pad++) {
        if (sdl->pads[pad] == controller) {
            return pad;
        }
    }
    return -1;
}

/* The instance id changes each time that a pad is plugged in; its model and serial number stay. */
static uint64_t identify(SDL_GameController *controller) {
    SDL_JoystickGUID model = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller));
    const char *serial = SDL_GameControllerGetSerial(controller);
    uint64_t hash = eggs_hash_bytes(EGGS_HASH_START, model.data, sizeof model.data);
    return eggs_hash_text(hash, serial ? serial : "");
}

static void add_pad(EggsSdl *sdl, int device) {
    if (find_pad(sdl, SDL_JoystickGetDeviceInstanceID(device)) >= 0) {
        return;
    }
    int pad = 0;
    while (pad < EGGS_MAX_PADS && sdl->pads[pad]) {
        pad++;
    }
    SDL_GameController *controller = pad < EGGS_MAX_PADS ? SDL_GameControllerOpen(device) : NULL;
    if (controller) {
        sdl->pads[pad] = controller;
        EggsDeviceEvent event = {
            .kind = EGGS_DEVICE_PAD_ADDED, .pad = pad, .identity = identify(controller)};
        eggs_platform_push(&sdl->platform, event);
    }
}

static void remove_pad(EggsSdl *sdl, int pad) {
    if (pad >= 0) {
        SDL_GameControllerClose(sdl->pads[pad]);
        sdl->pads[pad] = NULL;
        eggs_platform_push(&sdl->platform,
                           (EggsDeviceEvent){.kind = EGGS_DEVICE_PAD_REMOVED, .pad = pad});
    }
}

static void handle_button(EggsSdl *sdl, const SDL_ControllerButtonEvent *event) {
    int pad = find_pad(sdl, event->which);
    if (pad >= 0 && event->button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        eggs_platform_push_control(&sdl->platform, pad, (EggsControl)(EGGS_PAD_A + event->button),
                                   event->state == SDL_PRESSED ? 1 : 0);
    }
}

static void handle_axis(EggsSdl *sdl, const SDL_ControllerAxisEvent *event) {
    int pad = find_pad(sdl, event->which);
    if (pad < 0 || event->axis > SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        return;
    }
    float value = eggs_clamp((float)event->value / SDL_JOYSTICK_AXIS_MAX, -1, 1);
    if (event->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        int trigger = EGGS_PAD_LEFT_TRIGGER + event->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        eggs_platform_push_control(&sdl->platform, pad, (EggsControl)trigger, eggs_max(value, 0));
        return;
    }
    int negative = EGGS_PAD_LEFT_STICK_LEFT + 2 * event->axis;
    int leaning = value < 0 ? negative : negative + 1;
    int opposite = value < 0 ? negative + 1 : negative;
    eggs_platform_push_control(&sdl->platform, pad, (EggsControl)opposite, 0);
    eggs_platform_push_control(&sdl->platform, pad, (EggsControl)leaning, fabsf(value));
}

void eggs_sdl_handle_pad_event(EggsSdl *sdl, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        add_pad(sdl, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        remove_pad(sdl, find_pad(sdl, event->cdevice.which));
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        handle_button(sdl, &event->cbutton);
        break;
    case SDL_CONTROLLERAXISMOTION:
        handle_axis(sdl, &event->caxis);
        break;
    default:
        break;
    }
}

void eggs_sdl_rumble(EggsPlatform *platform, int pad, float heavy, float light, float seconds) {
    SDL_GameController *controller = ((EggsSdl *)platform)->pads[pad];
    if (controller) {
        /* To SDL, no time means for ever. */
        Uint32 milliseconds = (Uint32)eggs_max(seconds * 1000, 1);
        SDL_GameControllerRumble(controller, (Uint16)(heavy * UINT16_MAX),
                                 (Uint16)(light * UINT16_MAX), milliseconds);
    }
}

void eggs_sdl_close_pads(EggsSdl *sdl) {
    for (int pad = 0; pad < EGGS_MAX_PADS; pad++) {
        if (sdl->pads[pad]) {
            SDL_GameControllerClose(sdl->pads[pad]);
        }
    }
}
