/* Contacts, rays, overlaps and blasts. */
#ifndef EGGS_RIGID_QUERY_H
#define EGGS_RIGID_QUERY_H

#include "eggs/rigid/body.h"

EGGS_BEGIN_C

typedef enum EggsRigidPhase { EGGS_RIGID_BEGAN, EGGS_RIGID_STAYS, EGGS_RIGID_ENDED } EggsRigidPhase;

/* One that has ended keeps its last values, and its bodies may be gone. */
typedef struct EggsRigidContact {
    EggsRigidBody a, b;
    uint64_t a_user, b_user;
    EggsRigidPhase phase;
    bool sensor; /* `a` is a sensor, and `b` is in it */
    EggsVec3 point;
    EggsVec3 normal; /* of length 1, from `b` toward `a` */
    float speed;     /* at which they closed along it */
} EggsRigidContact;

typedef struct EggsRigidContacts {
    const EggsRigidContact *items;
    int count;
} EggsRigidContacts;

/* Each pair, once, that touched in the last step or in the one before. A sensor notices all but
 * static bodies and sensors. The array belongs to the world, and stays until the next step. */
EggsRigidContacts eggs_rigid_contacts(const EggsRigid *world);

/* What a query looks for. NULL stands for the defaults. */
typedef struct EggsRigidFilter {
    uint32_t from_defaults;
    uint32_t mask;        /* the layers to find; all */
    bool sensors;         /* false */
    EggsRigidBody ignore; /* none */
} EggsRigidFilter;

EggsRigidFilter eggs_rigid_filter_defaults(void);

typedef struct EggsRigidHit {
    EggsRigidBody body;
    EggsVec3 point;
    EggsVec3 normal; /* of length 1, against the ray */
    float distance;
} EggsRigidHit;

/* The first thing on the way from `from` to `to`; `hit` may be NULL. A ray misses a box, sphere or
 * capsule that it starts in, and the back of a mesh. */
bool eggs_rigid_ray(EggsRigid *world, EggsVec3 from, EggsVec3 to, const EggsRigidFilter *filter,
                    EggsRigidHit *hit);

/* Writes up to `capacity` of the bodies that overlap a box, sphere or capsule in the world's space,
 * and returns how many there are in all. */
int eggs_rigid_overlap(EggsRigid *world, const EggsRigidShape *shape, const EggsRigidFilter *filter,
                       EggsRigidBody *bodies, int capacity);

/* Throws dynamic bodies away from a point, or pulls them if `impulse` is below 0. It fades evenly
 * to nothing for one whose centre is at `radius`. Returns how many it reached. */
int eggs_rigid_radial_impulse(EggsRigid *world, EggsVec3 center, float radius, float impulse,
                              const EggsRigidFilter *filter);

EGGS_END_C

#endif
