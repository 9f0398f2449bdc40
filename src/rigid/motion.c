/* Placing and pushing bodies, and holding them to their planes and to the limits. */
#include "rigid/world.h"

#include <float.h>

/* The index of the axis across its plane, or -1. */
static int across(const EggsRigidRow *row) {
    static const int axes[] = {-1, 2, 1, 0};
    bool held = eggs_rigid_is(row, EGGS_RIGID_DYNAMIC) || eggs_rigid_is(row, EGGS_RIGID_CHARACTER);
    return held ? axes[row->desc.plane] : -1;
}

EggsVec3 eggs_rigid_flatten(const EggsRigidRow *row, EggsVec3 vector) {
    int axis = across(row);
    return eggs_vec3(axis == 0 ? 0 : vector.x, axis == 1 ? 0 : vector.y, axis == 2 ? 0 : vector.z);
}

static void limit(dVector3 vector, double most) {
    double length = dCalcVectorLength3(vector);
    for (int i = 0; i < 3 && !(length <= most); i++) {
        vector[i] = isfinite(length) ? vector[i] * most / length : 0;
    }
}

static EggsVec3 limited(double x, double y, double z, double most) {
    dVector3 vector = {x, y, z};
    limit(vector, most);
    return eggs_from_ode(vector);
}

/* Motors that stand still let the solver know what cannot move. */
void eggs_rigid_hold(EggsRigid *world, EggsRigidRow *row) {
    dJointID *holds[] = {&row->hold_place, &row->hold_turn};
    for (int i = 0; i < EGGS_COUNT(holds); i++) {
        if (*holds[i]) {
            dJointDestroy(*holds[i]);
        }
        *holds[i] = NULL;
    }
    int axis = across(row);
    if (!eggs_rigid_is(row, EGGS_RIGID_DYNAMIC) || (axis < 0 && !row->desc.upright)) {
        return;
    }
    if (axis >= 0) {
        row->hold_place = dJointCreateLMotor(world->ode, NULL);
        dJointAttach(row->hold_place, row->body, NULL);
        dJointSetLMotorNumAxes(row->hold_place, 1);
        dJointSetLMotorAxis(row->hold_place, 0, 0, axis == 0, axis == 1, axis == 2);
        dJointSetLMotorParam(row->hold_place, dParamFMax, dInfinity);
    }
    int count = row->desc.upright ? 3 : 2;
    row->hold_turn = dJointCreateAMotor(world->ode, NULL);
    dJointAttach(row->hold_turn, row->body, NULL);
    dJointSetAMotorNumAxes(row->hold_turn, count);
    for (int i = 0; i < count; i++) {
        int held = (axis + 1 + i) % 3;
        dJointSetAMotorAxis(row->hold_turn, i, 0, held == 0, held == 1, held == 2);
        dJointSetAMotorParam(row->hold_turn, dParamFMax + dParamGroup * i, dInfinity);
    }
}

/* Takes out the little that the solver lets a body tip out of its plane. */
static void level(EggsRigidRow *row, int axis) {
    dVector3 now;
    dVector3 wanted = {axis == 0, axis == 1, axis == 2};
    dBodyVectorToWorld(row->body, row->plane_axis[0], row->plane_axis[1], row->plane_axis[2], now);
    dQuaternion turn = {1 + now[axis]};
    dCalcVectorCross3(turn + 1, now, wanted);
    if (turn[0] > DBL_EPSILON) {
        dQuaternion rotation;
        dQMultiply0(rotation, turn, dBodyGetQuaternion(row->body));
        dBodySetQuaternion(row->body, rotation);
    }
}

void eggs_rigid_restrain(EggsRigidRow *row) {
    dVector3 position;
    dVector3 velocity;
    dVector3 spin;
    dCopyVector3(position, dBodyGetPosition(row->body));
    dCopyVector3(velocity, dBodyGetLinearVel(row->body));
    dCopyVector3(spin, dBodyGetAngularVel(row->body));
    int axis = across(row);
    for (int i = 0; i < 3; i++) {
        if (i == axis || !(fabs(position[i]) <= EGGS_RIGID_MAX_COORDINATE)) {
            position[i] =
                i == axis ? row->plane_offset : copysign(EGGS_RIGID_MAX_COORDINATE, position[i]);
            velocity[i] = 0;
        }
        if (row->desc.upright || (axis >= 0 && i != axis)) {
            spin[i] = 0;
        }
    }
    limit(velocity, EGGS_RIGID_MAX_SPEED);
    limit(spin, EGGS_RIGID_MAX_SPIN);
    dBodySetPosition(row->body, position[0], position[1], position[2]);
    dBodySetLinearVel(row->body, velocity[0], velocity[1], velocity[2]);
    dBodySetAngularVel(row->body, spin[0], spin[1], spin[2]);
    if (axis >= 0) {
        level(row, axis);
    }
}

void eggs_rigid_put(EggsRigidRow *row, EggsVec3 position, EggsQuat rotation) {
    dQuaternion turn;
    bool character = eggs_rigid_is(row, EGGS_RIGID_CHARACTER);
    eggs_rigid_quaternion(character ? eggs_quat_identity() : rotation, turn);
    dBodySetPosition(row->body, position.x, position.y, position.z);
    dBodySetQuaternion(row->body, turn);
    int axis = across(row);
    if (axis >= 0) {
        row->plane_offset = dBodyGetPosition(row->body)[axis];
        dBodyVectorFromWorld(row->body, axis == 0, axis == 1, axis == 2, row->plane_axis);
    }
    row->stirred = true;
    eggs_rigid_place_parts(row);
}

bool eggs_rigid_place(EggsRigid *world, EggsRigidBody body, EggsVec3 position, EggsQuat rotation) {
    EggsRigidRow *row = eggs_rigid_row(world, body);
    if (!row || !eggs_rigid_pose_check(position, rotation, NULL)) {
        return false;
    }
    eggs_rigid_wake_near(world, row->bounds);
    eggs_rigid_put(row, position, rotation);
    eggs_rigid_wake_near(world, row->bounds);
    row->has_target = false;
    row->walker.ground = (EggsRigidBody){0};
    return true;
}

bool eggs_rigid_move(EggsRigid *world, EggsRigidBody body, EggsVec3 position, EggsQuat rotation) {
    EggsRigidRow *row = eggs_rigid_row(world, body);
    float distance = eggs_vec3_distance(position, eggs_rigid_position(world, body));
    if (!eggs_rigid_is(row, EGGS_RIGID_MOVED) || !eggs_rigid_pose_check(position, rotation, NULL) ||
        distance > EGGS_RIGID_MAX_SPEED * EGGS_TICK_SECONDS) {
        return eggs_rigid_place(world, body, position, rotation);
    }
    row->has_target = true;
    row->target_position = position;
    row->target_rotation = rotation;
    return true;
}

static void aim_at_target(EggsRigidRow *row) {
    const double rate = EGGS_TICKS_PER_SECOND;
    const dReal *from = dBodyGetPosition(row->body);
    EggsVec3 to = row->target_position;
    dBodySetLinearVel(row->body, (to.x - from[0]) * rate, (to.y - from[1]) * rate,
                      (to.z - from[2]) * rate);
    dQuaternion target;
    dQuaternion turn;
    eggs_rigid_quaternion(row->target_rotation, target);
    dQMultiply2(turn, target, dBodyGetQuaternion(row->body));
    double scale = turn[0] < 0 ? -2 * rate : 2 * rate;
    dBodySetAngularVel(row->body, turn[1] * scale, turn[2] * scale, turn[3] * scale);
}

void eggs_rigid_start_travel(EggsRigidRow *row) {
    if (row->has_target) {
        aim_at_target(row);
    } else if (row->arrived) {
        dBodySetLinearVel(row->body, 0, 0, 0);
        dBodySetAngularVel(row->body, 0, 0, 0);
    }
    row->arrived = false;
    if (dCalcVectorLength3(dBodyGetLinearVel(row->body)) > 0 ||
        dCalcVectorLength3(dBodyGetAngularVel(row->body)) > 0) {
        dBodyEnable(row->body);
        row->active = true;
    } else {
        dBodyDisable(row->body);
    }
}

void eggs_rigid_end_travel(EggsRigidRow *row) {
    if (row->has_target) {
        eggs_rigid_put(row, row->target_position, row->target_rotation);
        row->has_target = false;
        row->arrived = true;
    }
}

EggsVec3 eggs_rigid_velocity(const EggsRigid *world, EggsRigidBody body) {
    const EggsRigidRow *row = eggs_rigid_row(world, body);
    if (eggs_rigid_is(row, EGGS_RIGID_CHARACTER)) {
        return row->walker.flight;
    }
    return row ? eggs_from_ode(dBodyGetLinearVel(row->body)) : eggs_vec3(0, 0, 0);
}

EggsVec3 eggs_rigid_spin(const EggsRigid *world, EggsRigidBody body) {
    const EggsRigidRow *row = eggs_rigid_row(world, body);
    return row ? eggs_from_ode(dBodyGetAngularVel(row->body)) : eggs_vec3(0, 0, 0);
}

EggsVec3 eggs_rigid_point_velocity(const EggsRigidRow *row, EggsVec3 point) {
    if (eggs_rigid_is(row, EGGS_RIGID_CHARACTER)) {
        return eggs_vec3_add(row->walker.walk, row->walker.flight);
    }
    dVector3 velocity;
    dBodyGetPointVel(row->body, point.x, point.y, point.z, velocity);
    return eggs_from_ode(velocity);
}

static bool take_velocity(EggsRigidRow *row, EggsVec3 velocity) {
    velocity = eggs_rigid_flatten(row, velocity);
    if (eggs_rigid_is(row, EGGS_RIGID_CHARACTER)) {
        row->walker.flight = velocity;
        return true;
    }
    dBodySetLinearVel(row->body, velocity.x, velocity.y, velocity.z);
    dBodyEnable(row->body);
    row->arrived = false;
    return true;
}

bool eggs_rigid_set_velocity(EggsRigid *world, EggsRigidBody body, EggsVec3 velocity) {
    EggsRigidRow *row = eggs_rigid_row(world, body);
    return row && !eggs_rigid_is(row, EGGS_RIGID_STATIC) && eggs_rigid_within(velocity, FLT_MAX) &&
           take_velocity(row, limited(velocity.x, velocity.y, velocity.z, EGGS_RIGID_MAX_SPEED));
}

bool eggs_rigid_set_spin(EggsRigid *world, EggsRigidBody body, EggsVec3 spin) {
    EggsRigidRow *row = eggs_rigid_row(world, body);
    bool turns = eggs_rigid_is(row, EGGS_RIGID_DYNAMIC) || eggs_rigid_is(row, EGGS_RIGID_MOVED);
    if (!turns || !eggs_rigid_within(spin, FLT_MAX)) {
        return false;
    }
    dBodySetAngularVel(row->body, spin.x, spin.y, spin.z);
    dBodyEnable(row->body);
    eggs_rigid_restrain(row);
    row->arrived = false;
    return true;
}

bool eggs_rigid_impulse(EggsRigid *world, EggsRigidBody body, EggsVec3 impulse) {
    EggsRigidRow *row = eggs_rigid_row(world, body);
    bool loose = eggs_rigid_is(row, EGGS_RIGID_DYNAMIC) || eggs_rigid_is(row, EGGS_RIGID_CHARACTER);
    if (!loose || !eggs_rigid_within(impulse, FLT_MAX)) {
        return false;
    }
    EggsVec3 old = eggs_rigid_velocity(world, body);
    double mass = row->desc.mass;
    return take_velocity(row, limited(old.x + impulse.x / mass, old.y + impulse.y / mass,
                                      old.z + impulse.z / mass, EGGS_RIGID_MAX_SPEED));
}

bool eggs_rigid_impulse_at(EggsRigid *world, EggsRigidBody body, EggsVec3 impulse, EggsVec3 point) {
    if (!eggs_rigid_within(point, 2 * EGGS_RIGID_MAX_COORDINATE) ||
        !eggs_rigid_impulse(world, body, impulse)) {
        return false;
    }
    EggsRigidRow *row = eggs_rigid_row(world, body);
    if (!eggs_rigid_is(row, EGGS_RIGID_DYNAMIC)) {
        return true;
    }
    dVector3 arm;
    dVector3 push;
    dVector3 twist;
    dBodyGetPosRelPoint(row->body, point.x, point.y, point.z, arm);
    dBodyVectorFromWorld(row->body, impulse.x, impulse.y, impulse.z, push);
    dCalcVectorCross3(twist, arm, push);
    dMass mass;
    dMatrix3 inverse;
    dBodyGetMass(row->body, &mass);
    if (dInvertMatrix3(inverse, mass.I) != 0) {
        dVector3 local;
        dVector3 added;
        dMultiply0_331(local, inverse, twist);
        dBodyVectorToWorld(row->body, local[0], local[1], local[2], added);
        const dReal *old = dBodyGetAngularVel(row->body);
        dBodySetAngularVel(row->body, old[0] + added[0], old[1] + added[1], old[2] + added[2]);
        eggs_rigid_restrain(row);
    }
    return true;
}

bool eggs_rigid_walk(EggsRigid *world, EggsRigidBody character, EggsVec2 velocity) {
    EggsRigidRow *row = eggs_rigid_row(world, character);
    if (!eggs_rigid_is(row, EGGS_RIGID_CHARACTER) || !isfinite(velocity.x) ||
        !isfinite(velocity.y)) {
        return false;
    }
    row->walker.walk =
        eggs_rigid_flatten(row, limited(velocity.x, 0, velocity.y, EGGS_RIGID_MAX_SPEED));
    return true;
}
