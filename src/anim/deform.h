/* Moving vertices on the CPU, as the renderer does on the GPU. */
#ifndef EGGS_ANIM_DEFORM_H
#define EGGS_ANIM_DEFORM_H

#include "eggs/anim/pose.h"

/* Where a finished pose puts one vertex of a part, in the model's space. */
EggsVec3 eggs_pose_vertex(const EggsPose *pose, const EggsModel *model, const EggsModelPart *part,
                          int vertex);

#endif
