/* The real SDL backend, with SDL's virtual gamepads. */
#include "input/rig.h"

#include <SDL.h>

typedef struct Pad {
    SDL_Joystick *joystick;
    Uint16 heavy, light;
} Pad;

static int SDLCALL note_rumble(void *user, Uint16 heavy, Uint16 light) {
    Pad *pad = user;
    pad->heavy = heavy;
    pad->light = light;
    return 0;
}

static void plug(Pad *pad, const char *name) {
    SDL_VirtualJoystickDesc desc = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                    .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                    .naxes = SDL_CONTROLLER_AXIS_MAX,
                                    .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                    .name = name,
                                    .userdata = pad,
                                    .Rumble = note_rumble};
    pad->joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&desc));
    assert_non_null(pad->joystick);
}

static void unplug(Pad *pad) {
    SDL_JoystickID instance = SDL_JoystickInstanceID(pad->joystick);
    SDL_JoystickClose(pad->joystick);
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (SDL_JoystickGetDeviceInstanceID(device) == instance) {
            assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
        }
    }
}

static Rig open_real_pads(void) {
    EggsError error = {0};
    EggsPlatform *platform = eggs_platform_open_pads(&error);
    assert_succeeds(platform, &error);
    if (SDL_NumJoysticks() > 0) {
        eggs_platform_close(platform);
        skip(); /* a real pad would take a seat */
    }
    return rig_open_on(platform);
}

TEST(buttons_sticks_triggers_and_rumble_pass_through_sdl) {
    Rig rig = open_real_pads();
    Pad pad = {0};
    plug(&pad, "one");
    rig_tick(&rig);
    SDL_JoystickSetVirtualButton(pad.joystick, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualAxis(pad.joystick, SDL_CONTROLLER_AXIS_LEFTY, -19660);
    SDL_JoystickSetVirtualAxis(pad.joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 32767);
    assert_true(eggs_action_pressed(rig_tick(&rig), 0, FIRE));
    assert_near(eggs_action_axis(&rig.frame, 0, UP, DOWN), -0.5, 0.005);
    assert_near(eggs_action_value(&rig.frame, 0, THROTTLE), 1, 0);
    eggs_input_rumble(rig.input, 0, 1, 0.5f, 1);
    assert_int_equal(pad.heavy, 65535);
    assert_int_equal(pad.light, 32767);
    unplug(&pad);
    rig_close(&rig);
}

TEST(a_pad_plugged_in_again_returns_to_its_player) {
    Rig rig = open_real_pads();
    eggs_input_set_players(rig.input, 4);
    Pad third = {0};
    Pad fourth = {0};
    plug(&third, "third");
    plug(&fourth, "fourth");
    rig_tick(&rig);
    unplug(&third);
    unplug(&fourth);
    assert_true(rig_tick(&rig)->players[3].pad_lost);
    plug(&fourth, "fourth");
    assert_false(rig_tick(&rig)->players[3].pad_lost);
    assert_true(rig.frame.players[2].pad_lost);
    SDL_JoystickSetVirtualButton(fourth.joystick, SDL_CONTROLLER_BUTTON_A, 1);
    assert_true(eggs_action_pressed(rig_tick(&rig), 3, FIRE));
    unplug(&fourth);
    rig_close(&rig);
}
