#include "rigid/yard.h"

static EggsRigidJointDesc joint_on(EggsRigidJointKind kind, EggsRigidBody body) {
    EggsRigidJointDesc desc = eggs_rigid_joint_defaults();
    desc.kind = kind;
    desc.body = body;
    return desc;
}

/* Over four swings of its position through `middle`. */
static double period(EggsRigid *world, EggsRigidJoint joint, float middle) {
    double first = 0;
    float before = eggs_rigid_joint_position(world, joint) - middle;
    for (int tick = 0, crossings = 0; tick < 2000; tick++) {
        eggs_rigid_step(world);
        float now = eggs_rigid_joint_position(world, joint) - middle;
        if (before < 0 && now >= 0) {
            double time = ((float)tick + before / (before - now)) / 60.0;
            first = crossings == 0 ? time : first;
            if (crossings++ == 4) {
                return (time - first) / 4;
            }
        }
        before = now;
    }
    return 0;
}

TEST(a_pendulum_has_its_period) {
    EggsRigid *world = eggs_rigid_create();
    EggsRigidBodyDesc bob = ball_at(0, -2, 0, 0.1f);
    bob.velocity.x = 0.2f;
    bob.plane = EGGS_RIGID_PLANE_XY;
    EggsRigidJoint hinge = join(world, joint_on(EGGS_RIGID_HINGE, add(world, bob)));
    double inertia = 2 * 2 + 0.4 * 0.1 * 0.1;
    assert_near(period(world, hinge, 0), EGGS_TAU * sqrt(inertia / (GRAVITY * 2)), 0.005);
    eggs_rigid_destroy(world);
}

TEST(a_spring_has_its_period_and_its_stretch) {
    EggsRigid *world = eggs_rigid_create();
    EggsRigidBodyDesc weight = ball_at(0, -2, 0, 0.1f);
    weight.mass = 3;
    EggsRigidJointDesc desc = joint_on(EGGS_RIGID_SPRING, add(world, weight));
    desc.body_anchor = weight.position;
    desc.damping = 0;
    EggsRigidJoint spring = join(world, desc);
    float hanging = 2 + 3 * (float)GRAVITY / 100;
    assert_near(period(world, spring, hanging), EGGS_TAU * sqrt(0.03), 0.005);
    desc.damping = 30;
    assert_true(eggs_rigid_joint_tune(world, spring, &desc, NULL));
    run(world, 180);
    assert_near(eggs_rigid_joint_position(world, spring), hanging, 0.002);
    desc.stiffness = desc.damping = 0;
    desc.limited = true;
    desc.high = 4;
    assert_true(eggs_rigid_joint_tune(world, spring, &desc, NULL));
    run(world, 180);
    assert_near(eggs_rigid_joint_position(world, spring), 4, 0.005);
    eggs_rigid_destroy(world);
}

TEST(motors_run_at_their_speed_between_their_limits) {
    for (int kind = EGGS_RIGID_HINGE; kind <= EGGS_RIGID_SLIDER; kind++) {
        EggsRigid *world = eggs_rigid_create();
        EggsRigidBody crate = add(world, crate_at(0, 0, 0));
        EggsRigidJointDesc desc = joint_on((EggsRigidJointKind)kind, crate);
        desc.limited = true;
        desc.low = -0.5f;
        desc.high = 1.5f;
        desc.motor_speed = 1;
        desc.motor_force = 1e6f;
        EggsRigidJoint joint = join(world, desc);
        run(world, 60);
        assert_near(eggs_rigid_joint_position(world, joint), 1, 0.01);
        EggsVec3 pace = kind ? eggs_rigid_velocity(world, crate) : eggs_rigid_spin(world, crate);
        assert_near(pace.z, 1, 0.01);
        run(world, 120);
        assert_near(eggs_rigid_joint_position(world, joint), 1.5, 0.01);
        desc.motor_speed = -2;
        assert_true(eggs_rigid_joint_tune(world, joint, &desc, NULL));
        run(world, 30);
        assert_near(eggs_rigid_joint_position(world, joint), 0.5, 0.03);
        run(world, 120);
        assert_near(eggs_rigid_joint_position(world, joint), -0.5, 0.01);
        eggs_rigid_destroy(world);
    }
}

TEST(a_ball_swings_to_its_limit_and_is_twisted_by_its_motor) {
    EggsRigid *world = eggs_rigid_create();
    EggsRigidBody arm = add(world, ball_at(1, 0, 0, 0.3f));
    EggsRigidJointDesc desc = joint_on(EGGS_RIGID_BALL, arm);
    desc.axis = eggs_vec3(1, 0, 0);
    desc.limited = true;
    desc.high = 0.5f;
    EggsRigidJoint joint = join(world, desc);
    run(world, 120);
    assert_near(eggs_rigid_joint_position(world, joint), 0.5, 0.01);
    assert_near(eggs_rigid_position(world, arm).y, -sin(0.5), 0.01);
    desc.motor_speed = 2;
    desc.motor_force = 100;
    assert_true(eggs_rigid_joint_tune(world, joint, &desc, NULL));
    run(world, 10);
    assert_near(eggs_vec3_dot(eggs_rigid_spin(world, arm), eggs_rigid_position(world, arm)), 2,
                0.05);
    eggs_rigid_destroy(world);
}

TEST(a_fixed_joint_holds_until_its_other_body_goes) {
    EggsRigid *world = eggs_rigid_create();
    EggsRigidBody crate = add(world, crate_at(0.8f, 0, 0));
    EggsRigidJointDesc desc = joint_on(EGGS_RIGID_FIXED, crate);
    desc.other = add(world, box_at(EGGS_RIGID_STATIC, eggs_vec3(0, 0, 0), eggs_vec3(1, 1, 1)));
    EggsRigidJoint joint = join(world, desc);
    run(world, 120);
    assert_near(eggs_vec3_distance(eggs_rigid_position(world, crate), eggs_vec3(0.8f, 0, 0)), 0,
                1e-3);
    eggs_rigid_remove(world, desc.other);
    assert_false(eggs_rigid_joint_has(world, joint));
    run(world, 60);
    assert_near(eggs_rigid_velocity(world, crate).y, -GRAVITY, 0.01);
    eggs_rigid_destroy(world);
}
