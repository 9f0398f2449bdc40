/* The spill behind a splatter's picture. */
#ifndef EGGS_EFFECTS_SPILL_H
#define EGGS_EFFECTS_SPILL_H

#include "eggs/effects/splatter.h"

/* How deep the liquid lies in each cell, in millimetres, in rows from the top. The caller frees it.
 * The descriptor must be in range. */
float *eggs_spill(const EggsSplatterDesc *desc);

#endif
