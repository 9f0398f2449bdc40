/* Effects: particles, lines, ribbons, billboards and decals. They are for looks, so they have their
 * own random numbers and play must not read them. Nothing here needs a GPU: it all travels in the
 * draw list, and any renderer shows it. See docs/effects.md. */
#ifndef EGGS_EFFECTS_H
#define EGGS_EFFECTS_H

#include "eggs/effects/decal.h"
#include "eggs/effects/ink.h"
#include "eggs/effects/particles.h"
#include "eggs/effects/shapes.h"
#include "eggs/effects/splatter.h"
#include "eggs/effects/world.h"

#endif
