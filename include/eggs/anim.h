/* Animation, with no GPU. It gives the same bits on every machine, so gameplay may read poses. See
 * docs/animation.md. */
#ifndef EGGS_ANIM_H
#define EGGS_ANIM_H

#include "eggs/anim/animator.h"
#include "eggs/anim/playback.h"
#include "eggs/anim/pose.h"

#endif
