/* A world of rigid bodies. Use each from one thread at a time; worlds do not affect each other.
 *
 * Every number is checked. With a bad one, or a stale handle, a call that changes something fails
 * and changes nothing, and one that reads gives zero. */
#ifndef EGGS_RIGID_WORLD_H
#define EGGS_RIGID_WORLD_H

#include "eggs/core/error.h"
#include "eggs/core/transform.h"

EGGS_BEGIN_C

/* Metres from the origin along each axis. A body that gets there stops. */
#define EGGS_RIGID_MAX_COORDINATE 100000.0f
#define EGGS_RIGID_MAX_SPEED 200.0f /* metres a second */
#define EGGS_RIGID_MAX_SPIN 100.0f  /* radians a second */
#define EGGS_RIGID_MAX_GRAVITY 1000.0f
#define EGGS_RIGID_MAX_FORCE 1e9f

typedef struct EggsRigid EggsRigid;

/* It starts empty, with a gravity of 9.81 toward -Y. NULL may be destroyed. */
EggsRigid *eggs_rigid_create(void);
void eggs_rigid_destroy(EggsRigid *world);

EggsVec3 eggs_rigid_gravity(const EggsRigid *world);
bool eggs_rigid_set_gravity(EggsRigid *world, EggsVec3 gravity);

/* Advances by one tick of EGGS_TICK_SECONDS. */
void eggs_rigid_step(EggsRigid *world);

/* Folds in every body's place and motion. It is the same from run to run of one build. */
uint64_t eggs_rigid_hash(const EggsRigid *world, uint64_t hash);

EGGS_END_C

#endif
