/* The names of keys, mouse buttons and the parts of a pad. */
#ifndef EGGS_INPUT_CONTROLS_H
#define EGGS_INPUT_CONTROLS_H

#include "eggs/input.h"
#include "platform/platform.h"

/* The name in bindings, which goes by position: "W", "LeftShift", "PadA", or "Key135" for a key
 * that has no other. */
EggsControlName eggs_control_name(EggsControl control);

/* The control of this name in any letter case, or EGGS_CONTROL_NONE. */
EggsControl eggs_control_find(const char *name);

/* A known name that `name` may be a slip for, or NULL. */
const char *eggs_control_near_name(const char *name);

/* What the player sees: "Z", "Left Shift", "A". `platform` gives the layout, and may be NULL. */
EggsControlName eggs_control_label(EggsPlatform *platform, EggsControl control);

#endif
