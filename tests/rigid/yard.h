/* Small worlds for the tests. */
#ifndef TESTS_RIGID_YARD_H
#define TESTS_RIGID_YARD_H

#include "eggs/rigid.h"
#include "support/test.h"

#define GRAVITY 9.81

static inline EggsRigidBodyDesc box_at(EggsRigidMotion motion, EggsVec3 position, EggsVec3 size) {
    EggsRigidBodyDesc desc = eggs_rigid_body_defaults();
    desc.motion = motion;
    desc.position = position;
    desc.shape.size = size;
    return desc;
}

static inline EggsRigidBodyDesc crate_at(float x, float y, float z) {
    return box_at(EGGS_RIGID_DYNAMIC, eggs_vec3(x, y, z), eggs_vec3(1, 1, 1));
}

static inline EggsRigidBodyDesc ball_at(float x, float y, float z, float radius) {
    EggsRigidBodyDesc desc = crate_at(x, y, z);
    desc.shape.kind = EGGS_RIGID_SPHERE;
    desc.shape.radius = radius;
    desc.spin_damping = 0;
    return desc;
}

static inline EggsRigidBody add(EggsRigid *world, EggsRigidBodyDesc desc) {
    EggsError error;
    EggsRigidBody body = eggs_rigid_add(world, &desc, &error);
    assert_succeeds(body.generation, &error);
    return body;
}

/* Its top is at 0. */
static inline EggsRigidBody add_floor(EggsRigid *world) {
    return add(world, box_at(EGGS_RIGID_STATIC, eggs_vec3(0, -1, 0), eggs_vec3(200, 2, 200)));
}

static inline EggsRigidJoint join(EggsRigid *world, EggsRigidJointDesc desc) {
    EggsError error;
    EggsRigidJoint joint = eggs_rigid_joint_add(world, &desc, &error);
    assert_succeeds(joint.generation, &error);
    return joint;
}

static inline void run(EggsRigid *world, int ticks) {
    for (int i = 0; i < ticks; i++) {
        eggs_rigid_step(world);
    }
}

static inline EggsQuat about_z(float degrees) {
    return eggs_quat_from_axis(eggs_vec3(0, 0, 1), degrees * EGGS_DEGREES);
}

#endif
