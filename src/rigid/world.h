/* The inside of a rigid world. ODE solves, and finds where two shapes touch. Which pairs to try,
 * and in what order, is decided here, so that no order comes from an address. */
#ifndef EGGS_RIGID_PRIVATE_WORLD_H
#define EGGS_RIGID_PRIVATE_WORLD_H

#include "core/slots.h"
#include "eggs/geometry/box.h"
#include "rigid/check.h"

#include <ode/ode.h>

#define EGGS_RIGID_SUBSTEPS 4
#define EGGS_RIGID_SUBSTEP (1.0 / (EGGS_TICKS_PER_SECOND * EGGS_RIGID_SUBSTEPS))
#define EGGS_RIGID_MAX_POINTS 24 /* between two bodies */

/* Bodies that lie in one place touch in the square of their number, and ODE aborts when it runs out
 * of memory. So each substep, and the characters' turn, stops looking at one of these. */
#define EGGS_RIGID_MOST_TRIES 500000
#define EGGS_RIGID_MOST_TOUCHES 20000

/* ODE reads the arrays for as long as the geom lasts. */
typedef struct EggsRigidMesh {
    dGeomID geom; /* NULL if no triangle has an area */
    dTriMeshDataID data;
    EggsVec3 *corners;
    dTriIndex *indices;
    bool built;
} EggsRigidMesh;

/* One shape of a body. A heightfield is square patches of mesh, each made when it is first met. */
typedef struct EggsRigidPart {
    EggsRigidShapeKind kind;
    EggsVec3 position;
    EggsQuat rotation;
    dGeomID geom; /* NULL for a heightfield */
    EggsRigidMesh mesh;
    EggsHeightfield *field;
    EggsRigidMesh *patches;
    int patch_columns, patch_rows;
    dVector3 world_position;
    dQuaternion world_rotation;
    EggsBox3 bounds; /* in the world */
} EggsRigidPart;

typedef struct EggsRigidWalker {
    EggsVec3 walk, flight;
    EggsRigidBody ground;
    EggsVec3 foothold;    /* where it touches the ground, in the ground's space */
    EggsVec3 stood_at;    /* the same, in the world, at the end of the last step */
    EggsVec3 ground_pace; /* the velocity at which it was last carried */
} EggsRigidWalker;

typedef struct EggsRigidRow {
    EggsRigidBody handle; /* zero while the row is unused */
    EggsRigidBodyDesc desc;
    dBodyID body; /* all but dynamic ones are kinematic to ODE */
    EGGS_ARRAY(EggsRigidPart) parts;
    EggsBox3 bounds;
    dJointID hold_place, hold_turn;
    double plane_offset;
    dVector3 plane_axis; /* the plane's normal, in the body's space */
    int joint_count;
    bool stirred; /* it was changed since the last step, so its contacts are out of date */
    bool active;  /* its contacts are looked for in this step */
    bool has_target, arrived;
    EggsVec3 target_position;
    EggsQuat target_rotation;
    EggsRigidWalker walker;
} EggsRigidRow;

typedef struct EggsRigidLink {
    EggsRigidJointDesc desc;
    dJointID joint; /* NULL while the link is unused */
    dJointID motor; /* a ball's */
    dVector3 body_axis, other_axis;
} EggsRigidLink;

typedef EGGS_ARRAY(EggsRigidContact) EggsRigidContactList;

struct EggsRigid {
    dWorldID ode;
    dJointGroupID touches;
    dGeomID ray, probes[EGGS_RIGID_MESH];
    unsigned long seed;
    int tries_left, touches_left;
    EggsVec3 gravity;
    EggsSlots body_slots, joint_slots;
    EGGS_ARRAY(EggsRigidRow) rows;
    EGGS_ARRAY(EggsRigidLink) links;
    EGGS_ARRAY(int) order;                /* every row, by the low X of its bounds */
    EggsRigidContactList contacts, found; /* the last step's, and this one's; both by pair */
    EggsRigidContactList merged;
};

static inline EggsVec3 eggs_from_ode(const dReal *vector) {
    return eggs_vec3((float)vector[0], (float)vector[1], (float)vector[2]);
}

static inline bool eggs_rigid_is(const EggsRigidRow *row, EggsRigidMotion motion) {
    return row && row->handle.generation && row->desc.motion == motion;
}

static inline bool eggs_rigid_boxes_meet(const EggsBox3 *a, const EggsBox3 *b) {
    return a->min.x <= b->max.x && b->min.x <= a->max.x && a->min.y <= b->max.y &&
           b->min.y <= a->max.y && a->min.z <= b->max.z && b->min.z <= a->max.z;
}

/* world.c. ODE's random numbers, colliders' caches and stepper are shared by the process. */
void eggs_rigid_lock(void);
void eggs_rigid_unlock(void);

/* body.c */
EggsRigidRow *eggs_rigid_row(const EggsRigid *world, EggsRigidBody body);
void eggs_rigid_wake_near(EggsRigid *world, EggsBox3 bounds);

/* motion.c */
void eggs_rigid_put(EggsRigidRow *row, EggsVec3 position, EggsQuat rotation);
void eggs_rigid_hold(EggsRigid *world, EggsRigidRow *row);
void eggs_rigid_restrain(EggsRigidRow *row);
void eggs_rigid_start_travel(EggsRigidRow *row);
void eggs_rigid_end_travel(EggsRigidRow *row);
EggsVec3 eggs_rigid_flatten(const EggsRigidRow *row, EggsVec3 vector);
EggsVec3 eggs_rigid_point_velocity(const EggsRigidRow *row, EggsVec3 point);

/* shape.c */
void eggs_rigid_quaternion(EggsQuat rotation, dQuaternion result);
void eggs_rigid_make_parts(EggsRigidRow *row, const EggsRigidBodyDesc *desc);
void eggs_rigid_free_parts(EggsRigidRow *row);
void eggs_rigid_place_parts(EggsRigidRow *row);
EggsRigidPart eggs_rigid_probe(EggsRigid *world, const EggsRigidShape *shape);

/* These give points whose normals are of length 1 and lead from `b` toward `a`. */
int eggs_rigid_collide_parts(EggsRigidPart *a, EggsRigidPart *b, dContactGeom *points, int most);
int eggs_rigid_collide(const EggsRigidRow *a, const EggsRigidRow *b, dContactGeom *points);

/* mesh.c */
void eggs_rigid_mesh_build(EggsRigidMesh *mesh, const EggsVec3 *corners, int triangle_count);
void eggs_rigid_mesh_free(EggsRigidMesh *mesh);
void eggs_rigid_field_build(EggsRigidPart *part, const EggsHeightfield *field);
void eggs_rigid_field_free(EggsRigidPart *part);
EggsMat4 eggs_rigid_part_matrix(const EggsRigidPart *part, bool inverse);
int eggs_rigid_field_collide(const EggsRigidPart *solid, EggsRigidPart *field, dContactGeom *points,
                             int most);

/* contacts.c */
bool eggs_rigid_may_meet(const EggsRigid *world, const EggsRigidRow *a, const EggsRigidRow *b);
void eggs_rigid_note(EggsRigid *world, const EggsRigidRow *a, const EggsRigidRow *b,
                     const dContactGeom *point);
void eggs_rigid_find_touches(EggsRigid *world);
void eggs_rigid_publish_contacts(EggsRigid *world);

/* joint.c. The first gives NULL for a stale handle. */
EggsRigidLink *eggs_rigid_link(const EggsRigid *world, EggsRigidJoint joint);
bool eggs_rigid_kept_apart(const EggsRigid *world, const EggsRigidRow *a, const EggsRigidRow *b);
void eggs_rigid_remove_joints(EggsRigid *world, const EggsRigidRow *row);

/* joint_limits.c */
double eggs_rigid_no_low_stop(const EggsRigidJointDesc *desc);
void eggs_rigid_add_stops(EggsRigid *world);

/* query.c. Shortens `hit->distance`, and fills in the rest, if the row is nearer. */
bool eggs_rigid_ray_row(EggsRigid *world, const EggsRigidRow *row, EggsRay ray, EggsRigidHit *hit);

/* character.c */
void eggs_rigid_press_ground(EggsRigid *world, const EggsRigidRow *row);
void eggs_rigid_step_character(EggsRigid *world, EggsRigidRow *row);

#endif
