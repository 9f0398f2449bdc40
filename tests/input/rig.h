/* An input with a small game's actions, on a fake platform unless a test gives another. */
#ifndef TESTS_INPUT_RIG_H
#define TESTS_INPUT_RIG_H

#include "input/bindings.h"
#include "input/input.h"
#include "platform/fake.h"
#include "support/test.h"

enum { LEFT, RIGHT, UP, DOWN, FIRE, SWAP, THROTTLE };

typedef struct Rig {
    EggsPlatform *platform;
    EggsInput *input;
    EggsInputFrame frame;
} Rig;

Rig rig_open(void);
Rig rig_open_on(EggsPlatform *platform);
void rig_close(Rig *rig);

/* Passes on the platform's events and makes the next frame. */
const EggsInputFrame *rig_tick(Rig *rig);

/* Taps a control, and returns a bit for each player for whom that pressed the action. */
int rig_who_presses(Rig *rig, int pad, EggsControl control, int action);

#endif
