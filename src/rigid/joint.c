#include "rigid/world.h"

#define LEAST_SPRING 1e-9

EggsRigidLink *eggs_rigid_link(const EggsRigid *world, EggsRigidJoint joint) {
    bool live = eggs_slots_live(&world->joint_slots, joint.index, joint.generation);
    return live ? &world->links.items[joint.index] : NULL;
}

/* Jointed bodies never rest, because a slow motor or the top of a swing would look like it. */
static void count_joint(EggsRigid *world, const EggsRigidLink *link, int change) {
    EggsRigidBody bodies[] = {link->desc.body, link->desc.other};
    for (int i = 0; i < EGGS_COUNT(bodies); i++) {
        EggsRigidRow *row = eggs_rigid_row(world, bodies[i]);
        if (row) {
            row->joint_count += change;
        }
        if (eggs_rigid_is(row, EGGS_RIGID_DYNAMIC)) {
            dBodySetAutoDisableFlag(row->body, row->joint_count == 0);
            dBodyEnable(row->body);
        }
    }
}

static void make_ball(EggsRigid *world, EggsRigidLink *link, dBodyID body, dBodyID other) {
    EggsVec3 anchor = link->desc.anchor;
    EggsVec3 axis = link->desc.axis;
    dJointSetBallAnchor(link->joint, anchor.x, anchor.y, anchor.z);
    link->motor = dJointCreateAMotor(world->ode, NULL);
    dJointAttach(link->motor, body, other);
    dJointSetAMotorNumAxes(link->motor, 1);
    dJointSetAMotorAxis(link->motor, 0, 1, axis.x, axis.y, axis.z);
    dBodyVectorFromWorld(body, axis.x, axis.y, axis.z, link->body_axis);
    dAssignVector3(link->other_axis, axis.x, axis.y, axis.z);
    if (other) {
        dBodyVectorFromWorld(other, axis.x, axis.y, axis.z, link->other_axis);
    }
}

static void make(EggsRigid *world, EggsRigidLink *link, dBodyID body, dBodyID other) {
    static dJointID (*const makers[])(dWorldID, dJointGroupID) = {
        dJointCreateHinge, dJointCreateSlider, dJointCreateBall, dJointCreateFixed,
        dJointCreateDBall};
    EggsVec3 anchor = link->desc.anchor;
    EggsVec3 end = link->desc.body_anchor;
    EggsVec3 axis = link->desc.axis;
    link->joint = makers[link->desc.kind](world->ode, NULL);
    dJointAttach(link->joint, body, other);
    switch (link->desc.kind) {
    case EGGS_RIGID_HINGE:
        dJointSetHingeAnchor(link->joint, anchor.x, anchor.y, anchor.z);
        dJointSetHingeAxis(link->joint, axis.x, axis.y, axis.z);
        break;
    case EGGS_RIGID_SLIDER:
        dJointSetSliderAxis(link->joint, axis.x, axis.y, axis.z);
        break;
    case EGGS_RIGID_BALL:
        make_ball(world, link, body, other);
        break;
    case EGGS_RIGID_FIXED:
        dJointSetFixed(link->joint);
        break;
    case EGGS_RIGID_SPRING:
        dJointSetDBallAnchor1(link->joint, end.x, end.y, end.z);
        dJointSetDBallAnchor2(link->joint, anchor.x, anchor.y, anchor.z);
        break;
    }
}

/* A soft constraint, which unlike a force cannot blow up however stiff it is. */
static void tune_spring(const EggsRigidLink *link) {
    const EggsRigidJointDesc *desc = &link->desc;
    double pull = desc->stiffness * EGGS_RIGID_SUBSTEP;
    double sum = fmax(pull + desc->damping, LEAST_SPRING);
    dJointSetDBallParam(link->joint, dParamERP, pull / sum);
    dJointSetDBallParam(link->joint, dParamCFM, 1 / sum);
    dJointSetDBallDistance(link->joint, desc->length < 0
                                            ? eggs_vec3_distance(desc->anchor, desc->body_anchor)
                                            : desc->length);
}

static void tune(EggsRigidLink *link, const EggsRigidJointDesc *wanted) {
    EggsRigidJointDesc *desc = &link->desc;
    EggsRigidJointDesc old = *desc;
    *desc = *wanted;
    desc->body = old.body;
    desc->other = old.other;
    desc->anchor = old.anchor;
    desc->body_anchor = old.body_anchor;
    if (desc->kind == EGGS_RIGID_HINGE || desc->kind == EGGS_RIGID_SLIDER) {
        void (*set)(dJointID, int, dReal) =
            desc->kind == EGGS_RIGID_HINGE ? dJointSetHingeParam : dJointSetSliderParam;
        set(link->joint, dParamLoStop, desc->limited ? desc->low : eggs_rigid_no_low_stop(desc));
        set(link->joint, dParamHiStop, desc->limited ? desc->high : dInfinity);
        set(link->joint, dParamVel, desc->motor_speed);
        set(link->joint, dParamFMax, desc->motor_force);
    } else if (desc->kind == EGGS_RIGID_BALL) {
        dJointSetAMotorParam(link->motor, dParamVel, desc->motor_speed);
        dJointSetAMotorParam(link->motor, dParamFMax, desc->motor_force);
    } else if (desc->kind == EGGS_RIGID_SPRING) {
        tune_spring(link);
    }
}

EggsRigidJoint eggs_rigid_joint_add(EggsRigid *world, const EggsRigidJointDesc *desc,
                                    EggsError *error) {
    EggsRigidJoint handle = {0};
    if (!eggs_rigid_joint_check(desc, error)) {
        return handle;
    }
    const EggsRigidRow *body = eggs_rigid_row(world, desc->body);
    const EggsRigidRow *other = eggs_rigid_row(world, desc->other);
    if (!body || (!other && desc->other.generation)) {
        eggs_error_set(error, EGGS_ERROR_STALE, NULL, 0, "a body of the joint does not exist");
        return handle;
    }
    if (body == other || !eggs_rigid_is(body, EGGS_RIGID_DYNAMIC)) {
        eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                       "a joint's body must be dynamic, and cannot be joined to itself");
        return handle;
    }
    handle.index = eggs_slots_take(&world->joint_slots, &handle.generation);
    if (handle.index == (uint32_t)world->links.count) {
        (void)EGGS_ARRAY_ADD(&world->links);
    }
    EggsRigidLink *link = &world->links.items[handle.index];
    *link = (EggsRigidLink){.desc = *desc};
    link->desc.axis = eggs_vec3_normalize(desc->axis);
    make(world, link, body->body, other ? other->body : NULL);
    tune(link, desc);
    count_joint(world, link, 1);
    return handle;
}

bool eggs_rigid_joint_tune(EggsRigid *world, EggsRigidJoint joint, const EggsRigidJointDesc *desc,
                           EggsError *error) {
    EggsRigidLink *link = eggs_rigid_link(world, joint);
    if (!link) {
        return eggs_error_set(error, EGGS_ERROR_STALE, NULL, 0, "the joint no longer exists");
    }
    EggsRigidJointDesc wanted = *desc;
    wanted.kind = link->desc.kind;
    if (!eggs_rigid_joint_check(&wanted, error)) {
        return false;
    }
    tune(link, &wanted);
    return true;
}

static void cut(EggsRigid *world, int index) {
    EggsRigidLink *link = &world->links.items[index];
    count_joint(world, link, -1);
    dJointDestroy(link->joint);
    if (link->motor) {
        dJointDestroy(link->motor);
    }
    *link = (EggsRigidLink){0};
    eggs_slots_release(&world->joint_slots, (uint32_t)index);
}

bool eggs_rigid_joint_remove(EggsRigid *world, EggsRigidJoint joint) {
    if (!eggs_rigid_link(world, joint)) {
        return false;
    }
    cut(world, (int)joint.index);
    return true;
}

bool eggs_rigid_joint_has(const EggsRigid *world, EggsRigidJoint joint) {
    return eggs_rigid_link(world, joint);
}

static bool holds(const EggsRigidLink *link, const EggsRigidRow *row) {
    return eggs_rigid_body_equal(link->desc.body, row->handle) ||
           eggs_rigid_body_equal(link->desc.other, row->handle);
}

void eggs_rigid_remove_joints(EggsRigid *world, const EggsRigidRow *row) {
    for (int i = 0; i < world->links.count && row->joint_count > 0; i++) {
        if (holds(&world->links.items[i], row)) {
            cut(world, i);
        }
    }
}

bool eggs_rigid_kept_apart(const EggsRigid *world, const EggsRigidRow *a, const EggsRigidRow *b) {
    for (int i = 0; a->joint_count > 0 && b->joint_count > 0 && i < world->links.count; i++) {
        const EggsRigidLink *link = &world->links.items[i];
        if (!link->desc.collide && holds(link, a) && holds(link, b)) {
            return true;
        }
    }
    return false;
}
