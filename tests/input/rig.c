#include "input/rig.h"

static const EggsAction actions[] = {
    [LEFT] = {"left", .keys_1 = "A", .keys_2 = "Left", .pad = "LeftStickLeft PadLeft",
              .analog = true},
    [RIGHT] = {"right", .keys_1 = "D", .keys_2 = "Right", .pad = "LeftStickRight", .analog = true},
    [UP] = {"up", .keys_1 = "W", .keys_2 = "Up", .pad = "LeftStickUp", .analog = true},
    [DOWN] = {"down", .keys_1 = "S", .keys_2 = "Down", .pad = "LeftStickDown", .analog = true},
    [FIRE] = {"fire", .keys_1 = "Space", .keys_2 = "Enter", .mouse = "MouseLeft",
              .pad = "PadA RightTrigger", .joins = true},
    [SWAP] = {"swap", .keys_1 = "Q", .mouse = "WheelUp"},
    [THROTTLE] = {"throttle", .pad = "LeftTrigger", .analog = true, .dead_zone = -1},
};

Rig rig_open(void) {
    return rig_open_on(eggs_fake_open(640, 360, 1));
}

Rig rig_open_on(EggsPlatform *platform) {
    EggsError error = {0};
    Rig rig = {platform, eggs_input_create(actions, EGGS_COUNT(actions), platform, &error)};
    assert_succeeds(rig.input, &error);
    return rig;
}

void rig_close(Rig *rig) {
    eggs_input_destroy(rig->input);
    eggs_platform_close(rig->platform);
}

const EggsInputFrame *rig_tick(Rig *rig) {
    EggsDeviceEvent event;
    while (eggs_platform_poll(rig->platform, &event)) {
        eggs_input_handle(rig->input, &event);
    }
    eggs_input_tick(rig->input, &rig->frame);
    return &rig->frame;
}

int rig_who_presses(Rig *rig, int pad, EggsControl control, int action) {
    eggs_fake_tap(rig->platform, pad, control);
    rig_tick(rig);
    int players = 0;
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        players |= eggs_action_pressed(&rig->frame, player, action) << player;
    }
    rig_tick(rig);
    return players;
}
