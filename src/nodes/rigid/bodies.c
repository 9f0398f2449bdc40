/* Keeping actors and their bodies in the same place. */
#include "eggs/content.h"
#include "nodes/rigid/rigid.h"
#include "nodes/solid.h"
#include "rigid/check.h"
#include "stage/stage.h"

static bool same_point(EggsVec3 a, EggsVec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static bool same_pose(EggsTransform a, EggsTransform b) {
    return same_point(a.position, b.position) && a.rotation.x == b.rotation.x &&
           a.rotation.y == b.rotation.y && a.rotation.z == b.rotation.z &&
           a.rotation.w == b.rotation.w;
}

static bool same_scale(EggsVec3 a, EggsVec3 b) {
    const float rounding = 1e-4f;
    return eggs_vec3_distance(a, b) <= rounding * eggs_vec3_length(b);
}

static bool is_loose(EggsRigidMotion motion) {
    return motion == EGGS_RIGID_DYNAMIC || motion == EGGS_RIGID_CHARACTER;
}

static void agree(const EggsRigidStage *rigid, EggsActor actor, EggsRigidBodyState *state) {
    state->pose = eggs_rigid_transform(rigid->world, state->body);
    state->own = eggs_actor_transform(rigid->stage, actor);
    state->world = eggs_mat4_to_transform(eggs_actor_matrix(rigid->stage, actor));
    state->displaced = false;
}

static void keep_motion(const EggsRigidStage *rigid, EggsRigidBodyState *state) {
    const EggsVec3 still = {0, 0, 0};
    state->velocity = state->steered ? still : eggs_rigid_velocity(rigid->world, state->body);
    state->spin = state->steered ? still : eggs_rigid_spin(rigid->world, state->body);
}

/* Makes its body, or makes it anew: where the actor is, or else where the body has got to. */
static bool make(const EggsHookCall *call, bool at_actor, EggsError *error) {
    EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    EggsRigidBodyState *state = call->state;
    EggsRigidPlan plan;
    eggs_rigid_plan(&plan, call);
    plan.desc.user = eggs_actor_user(call->actor);
    if (state->body.generation) {
        keep_motion(rigid, state);
    }
    if (is_loose(plan.desc.motion) || plan.desc.motion == state->motion) {
        plan.desc.velocity = state->velocity;
        plan.desc.spin = state->spin;
    }
    if (!at_actor && is_loose(plan.desc.motion)) {
        EggsTransform pose = eggs_rigid_transform(rigid->world, state->body);
        plan.desc.position = pose.position;
        plan.desc.rotation = pose.rotation;
    }
    bool made = false;
    if (eggs_rigid_has(rigid->world, state->body)) {
        made = eggs_rigid_set(rigid->world, state->body, &plan.desc, error);
    } else {
        state->body = eggs_rigid_add(rigid->world, &plan.desc, error);
        made = state->body.generation != 0;
    }
    eggs_rigid_plan_free(&plan);
    if (!made) {
        return false;
    }
    while ((uint32_t)rigid->bodies.count <= state->body.index) {
        (void)EGGS_ARRAY_ADD(&rigid->bodies);
    }
    rigid->bodies.items[state->body.index] = call->actor;
    rigid->unjoined = true;
    agree(rigid, call->actor, state);
    state->displaced = !at_actor && is_loose(plan.desc.motion);
    state->motion = plan.desc.motion;
    state->scale = state->world.scale;
    state->revision = eggs_asset_revision(eggs_hook_content(call), state->asset);
    state->travelling = state->steered = false;
    return true;
}

static bool wake(const EggsHookCall *call, EggsError *error) {
    ((EggsRigidBodyState *)call->state)->stepped = false;
    return make(call, true, error);
}

static bool change(const EggsHookCall *call) {
    return make(call, false, NULL);
}

static void fall_asleep(const EggsHookCall *call) {
    EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    EggsRigidBodyState *state = call->state;
    if (state->body.generation) {
        keep_motion(rigid, state);
        eggs_rigid_remove(rigid->world, state->body);
        rigid->bodies.items[state->body.index] = (EggsActor){0};
        state->body = (EggsRigidBody){0};
    }
}

static bool is_following(const EggsRigidStage *rigid, EggsActor actor) {
    return eggs_actor_equal(actor, rigid->following);
}

bool eggs_rigid_drags(const EggsRigidStage *rigid, EggsActor actor) {
    for (; actor.generation; actor = eggs_actor_parent(rigid->stage, actor)) {
        const EggsRigidBodyState *state = eggs_actor_rigid_state(rigid->stage, actor);
        if (is_following(rigid, actor) || (state && state->travelling)) {
            return true;
        }
    }
    return false;
}

static bool put(const EggsRigidStage *rigid, const EggsHookCall *call, EggsTransform world,
                EggsError *error) {
    EggsRigidBodyState *state = call->state;
    const EggsRigidBodyData *data = call->data;
    bool turns = data->values.shape.kind != EGGS_RIGID_HEIGHTFIELD;
    EggsQuat rotation = turns ? world.rotation : eggs_quat_identity();
    if (!eggs_rigid_pose_check(world.position, rotation, error)) {
        return false;
    }
    /* A character that only turns keeps its footing. */
    bool stays = state->motion == EGGS_RIGID_CHARACTER
                     ? same_point(world.position, state->world.position)
                     : is_loose(state->motion) && same_pose(world, state->world);
    if (stays) {
        state->own = eggs_actor_transform(call->stage, call->actor);
        return true;
    }
    float distance = eggs_vec3_distance(world.position, state->pose.position);
    state->travelling = state->motion == EGGS_RIGID_MOVED && state->stepped &&
                        distance <= EGGS_RIGID_MAX_SPEED * EGGS_TICK_SECONDS;
    state->steered |= state->travelling;
    (state->travelling ? eggs_rigid_move : eggs_rigid_place)(rigid->world, state->body,
                                                             world.position, rotation);
    agree(rigid, call->actor, state);
    return true;
}

static bool move(const EggsHookCall *call, EggsError *error) {
    const EggsRigidStage *rigid = eggs_stage_find_rigid(call->stage);
    EggsRigidBodyState *state = call->state;
    if (is_following(rigid, call->actor)) {
        return true;
    }
    if (is_loose(state->motion) && eggs_rigid_drags(rigid, call->actor) &&
        same_pose(state->own, eggs_actor_transform(call->stage, call->actor))) {
        state->displaced = true;
        return true;
    }
    EggsTransform world = eggs_mat4_to_transform(call->matrix);
    return same_scale(world.scale, state->scale) ? put(rigid, call, world, error)
                                                 : make(call, true, error);
}

const EggsNodeHooks eggs_rigid_body_hooks = {
    .change = change, .wake = wake, .sleep = fall_asleep, .move = move};

void eggs_rigid_reload_bodies(EggsRigidStage *rigid) {
    const EggsStageDesc *desc = eggs_stage_describe(rigid->stage);
    for (int i = 0; i < rigid->bodies.count; i++) {
        EggsRigidBodyState *state = eggs_actor_rigid_state(rigid->stage, rigid->bodies.items[i]);
        if (!state || !state->asset.generation ||
            state->revision == eggs_asset_revision(desc->content, state->asset)) {
            continue;
        }
        const EggsLive *live = eggs_live_get(rigid->stage, rigid->bodies.items[i]);
        EggsHookCall call = eggs_live_call(rigid->stage, live);
        EggsError error;
        state->revision = eggs_asset_revision(desc->content, state->asset);
        if (!make(&call, true, &error)) {
            eggs_live_blame(live, &error);
            eggs_log_report(desc->log, EGGS_LOG_ERROR, &error);
        }
    }
}

/* The actor's transform that puts it at this pose, or its own if its parent has no size. */
static EggsTransform transform_for(const EggsStage *stage, EggsActor actor, EggsTransform pose,
                                   bool turns) {
    EggsTransform own = eggs_actor_transform(stage, actor);
    EggsMat4 parent = eggs_actor_matrix(stage, eggs_actor_parent(stage, actor));
    EggsMat4 to_parent;
    if (!eggs_mat4_invert(parent, &to_parent)) {
        return own;
    }
    own.position = eggs_mat4_point(to_parent, pose.position);
    if (turns) {
        /* With mirrored scales, the rotation of a matrix is not the product of its rotations. */
        EggsTransform world = eggs_mat4_to_transform(eggs_actor_matrix(stage, actor));
        pose.scale = world.scale;
        EggsMat4 local = eggs_mat4_multiply(to_parent, eggs_mat4_from_transform(pose));
        EggsTransform signs = eggs_transform_identity();
        signs.scale = eggs_vec3(copysignf(1, own.scale.x), copysignf(1, own.scale.y),
                                copysignf(1, own.scale.z));
        local = eggs_mat4_multiply(local, eggs_mat4_from_transform(signs));
        own.rotation = eggs_quat_normalize(eggs_mat4_to_transform(local).rotation);
    }
    return own;
}

/* Returns whether the actor had to be moved. */
static bool follow(EggsRigidStage *rigid, EggsActor actor) {
    EggsRigidBodyState *state = eggs_actor_rigid_state(rigid->stage, actor);
    if (!state) {
        return false;
    }
    EggsTransform pose = eggs_rigid_transform(rigid->world, state->body);
    if (state->travelling || (!state->displaced && same_pose(pose, state->pose)) ||
        !eggs_rigid_has(rigid->world, state->body)) {
        return false;
    }
    state->steered = false;
    rigid->following = actor;
    bool turns = state->motion != EGGS_RIGID_CHARACTER;
    eggs_actor_set_transform(rigid->stage, actor, transform_for(rigid->stage, actor, pose, turns),
                             NULL);
    rigid->following = (EggsActor){0};
    state = eggs_actor_rigid_state(rigid->stage, actor);
    if (state) {
        agree(rigid, actor, state);
    }
    return true;
}

void eggs_rigid_follow_bodies(EggsRigidStage *rigid) {
    for (int i = 0; i < rigid->bodies.count; i++) {
        EggsRigidBodyState *state = eggs_actor_rigid_state(rigid->stage, rigid->bodies.items[i]);
        if (state && state->travelling) {
            state->pose = eggs_rigid_transform(rigid->world, state->body);
            state->travelling = false;
        }
        if (state) {
            state->stepped = true;
        }
    }
    /* Moving an actor displaces those under it, which may have had their turn. */
    const int most_rounds = 64;
    bool moved = true;
    for (int round = 0; moved && round < most_rounds; round++) {
        moved = false;
        for (int i = 0; i < rigid->bodies.count; i++) {
            moved |= follow(rigid, rigid->bodies.items[i]);
        }
    }
}
