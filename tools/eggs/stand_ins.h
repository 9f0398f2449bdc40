/* A game's own node types, for the tools that draw its scenes without its code. */
#ifndef TOOLS_EGGS_STAND_INS_H
#define TOOLS_EGGS_STAND_INS_H

#include "eggs/scene.h"

/* If this scene has nodes of unknown types, asks its project's game for them, and adds each as a
 * type that only draws its model. A game that cannot answer is a warning. */
void stand_ins_add(EggsNodeTypes *types, const char *scene_file);

#endif
