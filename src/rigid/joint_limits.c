/* Where joints stand, and the limits that ODE does not keep by itself. */
#include "rigid/world.h"

#define LEAST_LENGTH 1e-6

/* With both stops out of reach, ODE never notices that a hinge has left one. */
double eggs_rigid_no_low_stop(const EggsRigidJointDesc *desc) {
    return desc->kind == EGGS_RIGID_HINGE ? -M_PI : -dInfinity;
}

/* Gives the angle between a ball joint's two axes, and both in the world. */
static double swing(const EggsRigidLink *link, dVector3 own, dVector3 other) {
    const dReal *axis = link->body_axis;
    dBodyVectorToWorld(dJointGetBody(link->joint, 0), axis[0], axis[1], axis[2], own);
    axis = link->other_axis;
    dCopyVector3(other, axis);
    if (dJointGetBody(link->joint, 1)) {
        dBodyVectorToWorld(dJointGetBody(link->joint, 1), axis[0], axis[1], axis[2], other);
    }
    return eggs_acos((float)dCalcVectorDot3(own, other));
}

static double stretch(const EggsRigidLink *link, dVector3 own, dVector3 other) {
    dJointGetDBallAnchor1(link->joint, own);
    dJointGetDBallAnchor2(link->joint, other);
    return dCalcPointsDistance3(own, other);
}

float eggs_rigid_joint_position(const EggsRigid *world, EggsRigidJoint joint) {
    const EggsRigidLink *link = eggs_rigid_link(world, joint);
    dVector3 own;
    dVector3 other;
    switch (link ? link->desc.kind : EGGS_RIGID_FIXED) {
    case EGGS_RIGID_HINGE:
        return (float)dJointGetHingeAngle(link->joint);
    case EGGS_RIGID_SLIDER:
        return (float)dJointGetSliderPosition(link->joint);
    case EGGS_RIGID_BALL:
        return (float)swing(link, own, other);
    case EGGS_RIGID_SPRING:
        return (float)stretch(link, own, other);
    default:
        return 0;
    }
}

/* ODE has no limits for balls and springs. A contact without friction pushes one way, as they do.
 */
static void add_stop(EggsRigid *world, const EggsRigidLink *link) {
    dVector3 own;
    dVector3 other;
    dContact stop = {0};
    if (link->desc.kind == EGGS_RIGID_BALL) {
        stop.geom.depth = swing(link, own, other) - link->desc.high;
        dJointGetBallAnchor(link->joint, stop.geom.pos);
        dAddVectors3(stop.geom.pos, stop.geom.pos, own);
        dAddScaledVectors3(stop.geom.normal, other, own, 1, -dCalcVectorDot3(own, other));
    } else {
        double length = stretch(link, own, other);
        double sign = length < link->desc.low ? -1 : 1;
        stop.geom.depth = fmax(length - link->desc.high, link->desc.low - length);
        dCopyVector3(stop.geom.pos, own);
        dAddScaledVectors3(stop.geom.normal, other, own, sign, -sign);
    }
    double length = dCalcVectorLength3(stop.geom.normal);
    if (stop.geom.depth > 0 && length > LEAST_LENGTH) {
        dScaleVector3(stop.geom.normal, 1 / length);
        dJointAttach(dJointCreateContact(world->ode, world->touches, &stop),
                     dJointGetBody(link->joint, 0), dJointGetBody(link->joint, 1));
    }
}

/* At a stop ODE applies a motor's whole force outside the solver, which throws the body. So it is
 * given the motor or the stop, and never both. */
static void free_motor(const EggsRigidLink *link) {
    const EggsRigidJointDesc *desc = &link->desc;
    bool hinge = desc->kind == EGGS_RIGID_HINGE;
    void (*set)(dJointID, int, dReal) = hinge ? dJointSetHingeParam : dJointSetSliderParam;
    double at = hinge ? dJointGetHingeAngle(link->joint) : dJointGetSliderPosition(link->joint);
    const double play = 0.01;
    bool stopped = at <= desc->low || at >= desc->high;
    bool leaves_low = desc->motor_speed > 0 && at > desc->low - play;
    bool leaves_high = desc->motor_speed < 0 && at < desc->high + play;
    bool leaves = (at <= desc->low && leaves_low) || (at >= desc->high && leaves_high);
    bool open = leaves && desc->low < desc->high;
    set(link->joint, dParamLoStop, open ? eggs_rigid_no_low_stop(desc) : desc->low);
    set(link->joint, dParamHiStop, open ? dInfinity : desc->high);
    set(link->joint, dParamFMax, stopped && !open ? 0 : desc->motor_force);
}

void eggs_rigid_add_stops(EggsRigid *world) {
    for (int i = 0; i < world->links.count; i++) {
        const EggsRigidLink *link = &world->links.items[i];
        if (!link->desc.limited || link->desc.kind == EGGS_RIGID_FIXED) {
            continue;
        }
        if (link->desc.kind == EGGS_RIGID_BALL || link->desc.kind == EGGS_RIGID_SPRING) {
            add_stop(world, link);
        } else if (link->desc.motor_force > 0) {
            free_motor(link);
        }
    }
}
