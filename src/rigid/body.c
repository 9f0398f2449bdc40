/* Adding, changing and removing bodies. */
#include "rigid/world.h"

#define WAKING_GAP 0.05f /* metres */

EggsRigidRow *eggs_rigid_row(const EggsRigid *world, EggsRigidBody body) {
    bool live = eggs_slots_live(&world->body_slots, body.index, body.generation);
    return live ? &world->rows.items[body.index] : NULL;
}

void eggs_rigid_wake_near(EggsRigid *world, EggsBox3 bounds) {
    EggsVec3 gap = {WAKING_GAP, WAKING_GAP, WAKING_GAP};
    bounds = (EggsBox3){eggs_vec3_sub(bounds.min, gap), eggs_vec3_add(bounds.max, gap)};
    for (int i = 0; i < world->rows.count; i++) {
        EggsRigidRow *row = &world->rows.items[i];
        if (eggs_rigid_is(row, EGGS_RIGID_DYNAMIC) &&
            eggs_rigid_boxes_meet(&row->bounds, &bounds)) {
            dBodyEnable(row->body);
        }
    }
}

static double damping_per_substep(float rate) {
    return 1 - 1 / (1 + rate * EGGS_RIGID_SUBSTEP);
}

static void configure(EggsRigid *world, EggsRigidRow *row, const EggsRigidBodyDesc *desc) {
    bool dynamic = desc->motion == EGGS_RIGID_DYNAMIC;
    row->desc = *desc;
    row->has_target = false;
    row->arrived = false;
    eggs_rigid_lock();
    eggs_rigid_free_parts(row);
    eggs_rigid_make_parts(row, desc);
    eggs_rigid_unlock();
    dBodySetGyroscopicMode(row->body, false);
    dBodySetDamping(row->body, dynamic ? damping_per_substep(desc->damping) : 0,
                    dynamic ? damping_per_substep(desc->spin_damping) : 0);
    dBodySetAutoDisableFlag(row->body, dynamic && row->joint_count == 0);
    dBodySetLinearVel(row->body, 0, 0, 0);
    dBodySetAngularVel(row->body, 0, 0, 0);
    eggs_rigid_hold(world, row);
    eggs_rigid_put(row, desc->position, desc->rotation);
    eggs_rigid_set_velocity(world, row->handle, desc->velocity);
    eggs_rigid_set_spin(world, row->handle, desc->spin);
    if (!dynamic) {
        dBodyDisable(row->body);
    }
}

EggsRigidBody eggs_rigid_add(EggsRigid *world, const EggsRigidBodyDesc *desc, EggsError *error) {
    EggsRigidBody handle = {0};
    if (!eggs_rigid_body_check(desc, error)) {
        return handle;
    }
    if (world->rows.count - world->body_slots.unused.count >= EGGS_RIGID_MAX_BODIES) {
        eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0, "there are %d rigid bodies already",
                       EGGS_RIGID_MAX_BODIES);
        return handle;
    }
    handle.index = eggs_slots_take(&world->body_slots, &handle.generation);
    if (handle.index == (uint32_t)world->rows.count) {
        EGGS_ARRAY_PUSH(&world->order, world->rows.count);
        (void)EGGS_ARRAY_ADD(&world->rows);
    }
    EggsRigidRow *row = &world->rows.items[handle.index];
    *row = (EggsRigidRow){.handle = handle, .body = dBodyCreate(world->ode)};
    configure(world, row, desc);
    return handle;
}

bool eggs_rigid_set(EggsRigid *world, EggsRigidBody body, const EggsRigidBodyDesc *desc,
                    EggsError *error) {
    EggsRigidRow *row = eggs_rigid_row(world, body);
    if (!row) {
        return eggs_error_set(error, EGGS_ERROR_STALE, NULL, 0, "the body no longer exists");
    }
    if (!eggs_rigid_body_check(desc, error)) {
        return false;
    }
    if (desc->motion != row->desc.motion) {
        eggs_rigid_remove_joints(world, row);
        row->walker = (EggsRigidWalker){0};
    }
    eggs_rigid_wake_near(world, row->bounds);
    configure(world, row, desc);
    return true;
}

bool eggs_rigid_remove(EggsRigid *world, EggsRigidBody body) {
    EggsRigidRow *row = eggs_rigid_row(world, body);
    if (!row) {
        return false;
    }
    eggs_rigid_wake_near(world, row->bounds);
    eggs_rigid_remove_joints(world, row);
    row->desc.motion = EGGS_RIGID_STATIC;
    eggs_rigid_hold(world, row);
    eggs_rigid_lock();
    eggs_rigid_free_parts(row);
    eggs_rigid_unlock();
    dBodyDestroy(row->body);
    *row = (EggsRigidRow){.bounds = row->bounds};
    eggs_slots_release(&world->body_slots, body.index);
    return true;
}

bool eggs_rigid_has(const EggsRigid *world, EggsRigidBody body) {
    return eggs_rigid_row(world, body);
}

EggsTransform eggs_rigid_transform(const EggsRigid *world, EggsRigidBody body) {
    const EggsRigidRow *row = eggs_rigid_row(world, body);
    EggsTransform transform = eggs_transform_identity();
    if (row) {
        const dReal *turn = dBodyGetQuaternion(row->body);
        transform.position = eggs_from_ode(dBodyGetPosition(row->body));
        transform.rotation =
            (EggsQuat){(float)turn[1], (float)turn[2], (float)turn[3], (float)turn[0]};
    }
    return transform;
}

EggsVec3 eggs_rigid_position(const EggsRigid *world, EggsRigidBody body) {
    return eggs_rigid_transform(world, body).position;
}

uint64_t eggs_rigid_user(const EggsRigid *world, EggsRigidBody body) {
    const EggsRigidRow *row = eggs_rigid_row(world, body);
    return row ? row->desc.user : 0;
}

bool eggs_rigid_resting(const EggsRigid *world, EggsRigidBody body) {
    const EggsRigidRow *row = eggs_rigid_row(world, body);
    return eggs_rigid_is(row, EGGS_RIGID_DYNAMIC) && !dBodyIsEnabled(row->body);
}
