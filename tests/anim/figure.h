/* A figure made in memory: hips, with legs and a spine, which has a hand. Each clip lasts a second
 * and has straight tracks, so that every answer is a line of arithmetic. */
#ifndef TESTS_ANIM_FIGURE_H
#define TESTS_ANIM_FIGURE_H

#include "eggs/anim.h"
#include "support/test.h"

enum { HIPS, LEGS, SPINE, HAND, FIGURE_NODES };

/* "walk" moves the hips and the legs 1 along X and has the events "left" at 0, "right" at 0.5 and
 * "end" at 1. "reach" moves the legs and the hand 1 along Z. "twist" turns the hips 1 about Y. */
enum { WALK, REACH, TWIST, FIGURE_CLIPS };

/* Each node rests `size` above its parent, and has `prefix` before its name. */
EggsAsset figure_create(EggsContent *content, float size, const char *prefix);

#endif
