/* Joints. Each is given in the world's space, and takes its bodies as they lie when it is added. */
#ifndef EGGS_RIGID_JOINT_H
#define EGGS_RIGID_JOINT_H

#include "eggs/rigid/body.h"

EGGS_BEGIN_C

/* Zero is none. */
typedef struct EggsRigidJoint {
    uint32_t index, generation;
} EggsRigidJoint;

/* Each kind, with what its position, limits and motor measure. */
typedef enum EggsRigidJointKind {
    EGGS_RIGID_HINGE,  /* radians that `body` has turned about the axis, from -pi to pi */
    EGGS_RIGID_SLIDER, /* metres that it has slid along the axis */
    EGGS_RIGID_BALL,   /* radians that its axis has swung, up to `high`; the motor twists it */
    EGGS_RIGID_FIXED,  /* nothing */
    EGGS_RIGID_SPRING  /* metres between the anchors; no motor. With only limits it is a rope */
} EggsRigidJointKind;

typedef struct EggsRigidJointDesc {
    uint32_t from_defaults;
    EggsRigidJointKind kind; /* a hinge */
    EggsRigidBody body;      /* a dynamic one */
    EggsRigidBody other;     /* any body; none is the world */
    EggsVec3 anchor;         /* for a spring, its end on `other` */
    EggsVec3 axis;           /* Z */
    bool collide;            /* whether the two still meet; false */
    bool limited;
    float low, high;
    float motor_speed;
    float motor_force; /* the most that it uses; 0 is no motor, and with no speed it is a brake */

    /* For springs. */
    EggsVec3 body_anchor;
    float length;    /* at rest; below 0, the default, it is the length at the start */
    float stiffness; /* newtons a metre; 100 */
    float damping;   /* newtons for each metre a second; 1 */
} EggsRigidJointDesc;

EggsRigidJointDesc eggs_rigid_joint_defaults(void);

EggsRigidJoint eggs_rigid_joint_add(EggsRigid *world, const EggsRigidJointDesc *desc,
                                    EggsError *error);
bool eggs_rigid_joint_remove(EggsRigid *world, EggsRigidJoint joint);
bool eggs_rigid_joint_has(const EggsRigid *world, EggsRigidJoint joint);

/* Takes new limits, motor, spring and `collide`. Its kind, bodies, anchors and axis stay. */
bool eggs_rigid_joint_tune(EggsRigid *world, EggsRigidJoint joint, const EggsRigidJointDesc *desc,
                           EggsError *error);

float eggs_rigid_joint_position(const EggsRigid *world, EggsRigidJoint joint);

EGGS_END_C

#endif
