/* Joining the bodies of joint nodes. A joint may wake before its bodies, so it waits for a step. */
#include "nodes/rigid/rigid.h"
#include "rigid/check.h"
#include "stage/stage.h"

static EggsActor other_of(const EggsHookCall *call) {
    const char *other = ((const EggsRigidJointData *)call->data)->other;
    return other[0] ? eggs_actor_resolve(call->stage, call->actor, other) : (EggsActor){0};
}

static void part(EggsRigidStage *rigid, EggsRigidJointState *state, bool forget) {
    eggs_rigid_joint_remove(rigid->world, state->joint);
    state->joint = (EggsRigidJoint){0};
    state->remembered &= !forget;
    rigid->unjoined = true;
}

/* Puts the body at a pose, and gives back the one that it had. */
static void swap_pose(EggsRigid *world, EggsRigidBody body, EggsTransform *pose) {
    EggsTransform old = eggs_rigid_transform(world, body);
    eggs_rigid_place(world, body, pose->position, pose->rotation);
    *pose = old;
}

static void join_as_before(EggsRigid *world, EggsRigidJointState *state, EggsRigidJointDesc desc) {
    EggsTransform body_pose = state->body_pose;
    EggsTransform other_pose = state->other_pose;
    desc.anchor = state->first.anchor;
    desc.body_anchor = state->first.body_anchor;
    desc.axis = state->first.axis;
    swap_pose(world, desc.body, &body_pose);
    swap_pose(world, desc.other, &other_pose);
    state->joint = eggs_rigid_joint_add(world, &desc, NULL);
    swap_pose(world, desc.body, &body_pose);
    swap_pose(world, desc.other, &other_pose);
}

static void join(EggsRigidStage *rigid, const EggsHookCall *call) {
    const EggsRigidJointData *data = call->data;
    EggsRigidJointState *state = call->state;
    EggsActor body = eggs_joint_node_body(call);
    EggsActor other = other_of(call);
    EggsRigidJointDesc desc = eggs_joint_node_describe(call);
    desc.body = eggs_actor_rigid_body(call->stage, body);
    desc.other = eggs_actor_rigid_body(call->stage, other);
    state->joint = (EggsRigidJoint){0};
    if (!desc.body.generation || (data->other[0] && !desc.other.generation) ||
        eggs_actor_rigid_state(call->stage, body)->motion != EGGS_RIGID_DYNAMIC) {
        return;
    }
    if (state->remembered && eggs_actor_equal(body, state->body) &&
        eggs_actor_equal(other, state->other)) {
        join_as_before(rigid->world, state, desc);
        return;
    }
    *state = (EggsRigidJointState){.joint = eggs_rigid_joint_add(rigid->world, &desc, NULL),
                                   .body = body,
                                   .other = other,
                                   .remembered = true,
                                   .first = desc,
                                   .given = data->values,
                                   .body_pose = eggs_rigid_transform(rigid->world, desc.body),
                                   .other_pose = eggs_rigid_transform(rigid->world, desc.other)};
}

void eggs_rigid_join(EggsRigidStage *rigid) {
    for (int i = 0; rigid->unjoined && i < rigid->joints.count; i++) {
        EggsHookCall call =
            eggs_live_call(rigid->stage, eggs_live_get(rigid->stage, rigid->joints.items[i]));
        if (!eggs_rigid_joint_has(rigid->world, ((EggsRigidJointState *)call.state)->joint)) {
            join(rigid, &call);
        }
    }
    rigid->unjoined = false;
}

static bool wake(const EggsHookCall *call, EggsError *error) {
    (void)error;
    EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    EggsRigidJointState *state = call->state;
    bool moved = false;
    for (int i = 0; i < EGGS_COUNT(call->matrix.m); i++) {
        moved |= call->matrix.m[i] != state->slept_at.m[i];
    }
    part(rigid, state, moved);
    EGGS_ARRAY_PUSH(&rigid->joints, call->actor);
    return true;
}

static void fall_asleep(const EggsHookCall *call) {
    EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    EggsRigidJointState *state = call->state;
    part(rigid, state, false);
    state->slept_at = call->matrix;
    for (int i = rigid->joints.count - 1; i >= 0; i--) {
        if (eggs_actor_equal(rigid->joints.items[i], call->actor)) {
            EGGS_ARRAY_REMOVE(&rigid->joints, i);
        }
    }
}

static bool change(const EggsHookCall *call) {
    EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    EggsRigidJointState *state = call->state;
    const EggsRigidJointDesc *given = &((const EggsRigidJointData *)call->data)->values;
    if (!eggs_actor_equal(eggs_joint_node_body(call), state->body) ||
        !eggs_actor_equal(other_of(call), state->other) ||
        eggs_vec3_distance(given->axis, state->given.axis) > 0 ||
        eggs_vec3_distance(given->body_anchor, state->given.body_anchor) > 0) {
        part(rigid, state, true);
    }
    EggsRigidJointDesc desc = eggs_joint_node_describe(call);
    eggs_rigid_joint_tune(rigid->world, state->joint, &desc, NULL);
    return true;
}

static bool move(const EggsHookCall *call, EggsError *error) {
    EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    if (eggs_rigid_drags(rigid, call->actor)) {
        return true;
    }
    EggsRigidJointDesc desc = eggs_joint_node_describe(call);
    if (!eggs_rigid_joint_check(&desc, error)) {
        return false;
    }
    part(rigid, call->state, true);
    return true;
}

const EggsNodeHooks eggs_rigid_joint_hooks = {
    .change = change, .wake = wake, .sleep = fall_asleep, .move = move};

EggsRigidJoint eggs_actor_rigid_joint(EggsStage *stage, EggsActor actor) {
    EggsRigidStage *rigid = eggs_stage_find_rigid(stage);
    if (!rigid || !eggs_node_is_joint(eggs_actor_node(stage, actor))) {
        return (EggsRigidJoint){0};
    }
    eggs_rigid_join(rigid);
    EggsRigidJoint joint = ((EggsRigidJointState *)eggs_actor_state(stage, actor))->joint;
    return eggs_rigid_joint_has(rigid->world, joint) ? joint : (EggsRigidJoint){0};
}
