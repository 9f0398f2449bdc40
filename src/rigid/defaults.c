#include "core/check.h"
#include "eggs/rigid.h"

EggsRigidShape eggs_rigid_shape_defaults(void) {
    return (EggsRigidShape){.from_defaults = EGGS_FROM_DEFAULTS,
                            .rotation = eggs_quat_identity(),
                            .size = {1, 1, 1},
                            .radius = 0.5f,
                            .height = 1.8f};
}

EggsRigidBodyDesc eggs_rigid_body_defaults(void) {
    return (EggsRigidBodyDesc){.from_defaults = EGGS_FROM_DEFAULTS,
                               .rotation = eggs_quat_identity(),
                               .shape = eggs_rigid_shape_defaults(),
                               .mass = 1,
                               .friction = 0.6f,
                               .spin_damping = 0.05f,
                               .gravity_scale = 1,
                               .layer = 1,
                               .mask = UINT32_MAX,
                               .step_height = 0.35f,
                               .max_slope = 50 * EGGS_DEGREES,
                               .strength = 600};
}

EggsRigidJointDesc eggs_rigid_joint_defaults(void) {
    return (EggsRigidJointDesc){.from_defaults = EGGS_FROM_DEFAULTS,
                                .axis = {0, 0, 1},
                                .length = -1,
                                .stiffness = 100,
                                .damping = 1};
}

EggsRigidFilter eggs_rigid_filter_defaults(void) {
    return (EggsRigidFilter){.from_defaults = EGGS_FROM_DEFAULTS, .mask = UINT32_MAX};
}
