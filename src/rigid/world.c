#include "rigid/world.h"

#include "core/check.h"
#include "eggs/core/hash.h"

#include <pthread.h>

#define SOLVER_ROUNDS 40
#define SOFTNESS 1e-9
#define OVERLAP_KEPT 0.001 /* metres, so that a resting contact does not come and go */
#define PARTING_SPEED 3.0  /* metres a second, for bodies that overlap */
#define RESTING_SPEED 0.03 /* metres, and radians, a second */
#define SECONDS_BEFORE_REST 0.5

static pthread_mutex_t ode_lock = PTHREAD_MUTEX_INITIALIZER;

void eggs_rigid_lock(void) {
    pthread_mutex_lock(&ode_lock);
}

void eggs_rigid_unlock(void) {
    pthread_mutex_unlock(&ode_lock);
}

static void tune(dWorldID ode) {
    dWorldSetQuickStepNumIterations(ode, SOLVER_ROUNDS);
    dWorldSetCFM(ode, SOFTNESS);
    dWorldSetContactSurfaceLayer(ode, OVERLAP_KEPT);
    dWorldSetContactMaxCorrectingVel(ode, PARTING_SPEED);
    dWorldSetAutoDisableLinearThreshold(ode, RESTING_SPEED);
    dWorldSetAutoDisableAngularThreshold(ode, RESTING_SPEED);
    dWorldSetAutoDisableTime(ode, SECONDS_BEFORE_REST);
}

EggsRigid *eggs_rigid_create(void) {
    EggsRigid *world = EGGS_NEW(EggsRigid, 1);
    eggs_rigid_lock();
    EGGS_CHECK(dInitODE2(0) && dAllocateODEDataForThread((unsigned)dAllocateMaskAll),
               "out of memory");
    world->ode = dWorldCreate();
    world->touches = dJointGroupCreate(0);
    world->ray = dCreateRay(NULL, 1);
    world->probes[EGGS_RIGID_BOX] = dCreateBox(NULL, 1, 1, 1);
    world->probes[EGGS_RIGID_SPHERE] = dCreateSphere(NULL, 1);
    world->probes[EGGS_RIGID_CAPSULE] = dCreateCapsule(NULL, 1, 1);
    eggs_rigid_unlock();
    dGeomRaySetClosestHit(world->ray, true);
    dGeomRaySetBackfaceCull(world->ray, true);
    tune(world->ode);
    world->gravity = eggs_vec3(0, -9.81f, 0);
    return world;
}

void eggs_rigid_destroy(EggsRigid *world) {
    if (!world) {
        return;
    }
    eggs_rigid_lock();
    for (int i = 0; i < world->rows.count; i++) {
        eggs_rigid_free_parts(&world->rows.items[i]);
    }
    for (int i = 0; i < EGGS_COUNT(world->probes); i++) {
        dGeomDestroy(world->probes[i]);
    }
    dGeomDestroy(world->ray);
    dJointGroupDestroy(world->touches);
    dWorldDestroy(world->ode);
    dCloseODE();
    eggs_rigid_unlock();
    eggs_slots_free(&world->body_slots);
    eggs_slots_free(&world->joint_slots);
    EGGS_ARRAY_FREE(&world->rows);
    EGGS_ARRAY_FREE(&world->links);
    EGGS_ARRAY_FREE(&world->order);
    EGGS_ARRAY_FREE(&world->contacts);
    EGGS_ARRAY_FREE(&world->found);
    EGGS_ARRAY_FREE(&world->merged);
    eggs_free(world);
}

EggsVec3 eggs_rigid_gravity(const EggsRigid *world) {
    return world->gravity;
}

bool eggs_rigid_set_gravity(EggsRigid *world, EggsVec3 gravity) {
    if (!eggs_rigid_within(gravity, EGGS_RIGID_MAX_GRAVITY)) {
        return false;
    }
    world->gravity = gravity;
    const float far = INFINITY;
    eggs_rigid_wake_near(world, (EggsBox3){{-far, -far, -far}, {far, far, far}});
    return true;
}

static bool is_loose(const EggsRigidRow *row) {
    return eggs_rigid_is(row, EGGS_RIGID_DYNAMIC) && dBodyIsEnabled(row->body);
}

static void add_forces(EggsRigid *world) {
    for (int i = 0; i < world->rows.count; i++) {
        EggsRigidRow *row = &world->rows.items[i];
        if (is_loose(row)) {
            EggsVec3 weight =
                eggs_vec3_scale(world->gravity, row->desc.mass * row->desc.gravity_scale);
            dBodyAddForce(row->body, weight.x, weight.y, weight.z);
            row->active = true;
        } else if (eggs_rigid_is(row, EGGS_RIGID_CHARACTER)) {
            eggs_rigid_press_ground(world, row);
        }
    }
}

static void substep(EggsRigid *world) {
    add_forces(world);
    eggs_rigid_find_touches(world);
    eggs_rigid_add_stops(world);
    dWorldQuickStep(world->ode, EGGS_RIGID_SUBSTEP);
    dJointGroupEmpty(world->touches);
    for (int i = 0; i < world->rows.count; i++) {
        EggsRigidRow *row = &world->rows.items[i];
        if (!row->body) {
            continue;
        }
        /* ODE keeps the forces on a body that it has just put to rest. */
        dBodySetForce(row->body, 0, 0, 0);
        dBodySetTorque(row->body, 0, 0, 0);
        if (is_loose(row) || (row->active && eggs_rigid_is(row, EGGS_RIGID_MOVED))) {
            eggs_rigid_restrain(row);
            eggs_rigid_place_parts(row);
        }
    }
}

static void start_step(EggsRigidRow *row) {
    row->active = row->stirred || eggs_rigid_is(row, EGGS_RIGID_CHARACTER);
    row->stirred = false;
    if (eggs_rigid_is(row, EGGS_RIGID_MOVED)) {
        eggs_rigid_start_travel(row);
    }
}

void eggs_rigid_step(EggsRigid *world) {
    eggs_rigid_lock();
    dRandSetSeed(world->seed);
    for (int i = 0; i < world->rows.count; i++) {
        start_step(&world->rows.items[i]);
    }
    for (int i = 0; i < EGGS_RIGID_SUBSTEPS; i++) {
        substep(world);
    }
    for (int i = 0; i < world->rows.count; i++) {
        eggs_rigid_end_travel(&world->rows.items[i]);
    }
    world->tries_left = EGGS_RIGID_MOST_TRIES;
    for (int i = 0; i < world->rows.count && world->tries_left > 0; i++) {
        if (eggs_rigid_is(&world->rows.items[i], EGGS_RIGID_CHARACTER)) {
            eggs_rigid_step_character(world, &world->rows.items[i]);
        }
    }
    world->seed = dRandGetSeed();
    eggs_rigid_unlock();
    eggs_rigid_publish_contacts(world);
}

uint64_t eggs_rigid_hash(const EggsRigid *world, uint64_t hash) {
    hash = eggs_hash_bytes(hash, &world->gravity, sizeof world->gravity);
    for (int i = 0; i < world->rows.count; i++) {
        const EggsRigidRow *row = &world->rows.items[i];
        if (row->body) {
            hash = eggs_hash_bytes(hash, dBodyGetPosition(row->body), 3 * sizeof(dReal));
            hash = eggs_hash_bytes(hash, dBodyGetQuaternion(row->body), 4 * sizeof(dReal));
            hash = eggs_hash_bytes(hash, dBodyGetLinearVel(row->body), 3 * sizeof(dReal));
            hash = eggs_hash_bytes(hash, dBodyGetAngularVel(row->body), 3 * sizeof(dReal));
            hash = eggs_hash_bytes(hash, &row->walker, sizeof row->walker);
        }
    }
    return hash;
}
