/* Input. A game declares named actions; each tick, devices, a bot or a replay fill one frame, and
 * play reads that frame alone. docs/input.md lists the controls' names. */
#ifndef EGGS_INPUT_H
#define EGGS_INPUT_H

#include "eggs/input/devices.h"
#include "eggs/input/frame.h"

#endif
