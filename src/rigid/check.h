/* ODE aborts on numbers that it dislikes, so these come first. They and the defaults use no ODE:
 * any program can check a scene. */
#ifndef EGGS_RIGID_CHECK_H
#define EGGS_RIGID_CHECK_H

#include "eggs/rigid.h"

/* False for NaN. */
bool eggs_rigid_within(EggsVec3 vector, float most);
bool eggs_rigid_pose_check(EggsVec3 position, EggsQuat rotation, EggsError *error);

bool eggs_rigid_shape_check(const EggsRigidShape *shape, float largest, EggsError *error);
bool eggs_rigid_body_check(const EggsRigidBodyDesc *desc, EggsError *error);

/* All but its bodies. */
bool eggs_rigid_joint_check(const EggsRigidJointDesc *desc, EggsError *error);

#endif
