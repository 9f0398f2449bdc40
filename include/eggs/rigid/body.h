/* Bodies, their shapes, and characters. */
#ifndef EGGS_RIGID_BODY_H
#define EGGS_RIGID_BODY_H

#include "eggs/geometry/heightfield.h"
#include "eggs/rigid/world.h"

EGGS_BEGIN_C

#define EGGS_RIGID_MIN_SIZE 0.01f /* metres */
#define EGGS_RIGID_MAX_SIZE 10000.0f
#define EGGS_RIGID_MAX_DYNAMIC_SIZE 200.0f /* also for characters */
#define EGGS_RIGID_MIN_MASS 0.001f         /* kilograms */
#define EGGS_RIGID_MAX_MASS 1e6f
#define EGGS_RIGID_MAX_BODIES 20000
#define EGGS_RIGID_MAX_SHAPES 64
#define EGGS_RIGID_MAX_TRIANGLES 1000000
#define EGGS_RIGID_MAX_FIELD_SIDE 2049

/* Zero is none. */
typedef struct EggsRigidBody {
    uint32_t index, generation;
} EggsRigidBody;

static inline bool eggs_rigid_body_equal(EggsRigidBody a, EggsRigidBody b) {
    return a.index == b.index && a.generation == b.generation;
}

typedef enum EggsRigidShapeKind {
    EGGS_RIGID_BOX,
    EGGS_RIGID_SPHERE,
    EGGS_RIGID_CAPSULE,
    EGGS_RIGID_MESH, /* this and the next are for static and moved bodies that are not sensors */
    EGGS_RIGID_HEIGHTFIELD
} EggsRigidShapeKind;

/* All that it points to is copied. */
typedef struct EggsRigidShape {
    uint32_t from_defaults;
    EggsRigidShapeKind kind; /* a box */
    EggsVec3 position;       /* in its body's space */
    EggsQuat rotation;
    EggsVec3 size; /* of a box, from side to side; 1 */
    float radius;  /* 0.5 */
    float height;  /* of a capsule, along Y from tip to tip, and at least twice its radius; 1.8 */
    const EggsVec3 *corners; /* three a triangle, counter-clockwise seen from outside */
    int triangle_count;
    const EggsHeightfield *heightfield;
} EggsRigidShape;

typedef enum EggsRigidMotion {
    EGGS_RIGID_DYNAMIC,
    EGGS_RIGID_STATIC,
    EGGS_RIGID_MOVED,    /* goes where it is told, and pushes and carries the rest */
    EGGS_RIGID_CHARACTER /* `shape.radius` and `shape.height` make a capsule that stands on it */
} EggsRigidMotion;

/* The plane through its position to which a dynamic body or a character is held. */
typedef enum EggsRigidPlane {
    EGGS_RIGID_FREE,
    EGGS_RIGID_PLANE_XY, /* a side-scroller's */
    EGGS_RIGID_PLANE_XZ, /* not for characters */
    EGGS_RIGID_PLANE_YZ
} EggsRigidPlane;

typedef struct EggsRigidBodyDesc {
    uint32_t from_defaults;
    EggsRigidMotion motion; /* dynamic */
    EggsVec3 position;      /* also its centre of mass */
    EggsQuat rotation;      /* a character ignores it */
    EggsVec3 velocity, spin;
    EggsRigidShape shape;
    const EggsRigidShape *more_shapes; /* not for characters */
    int more_shape_count;
    float mass;                  /* 1 */
    float friction;              /* to 100; 0.6. Two bodies use the root of their product */
    float bounce;                /* to 1; 0. Two bodies use the greater */
    float damping, spin_damping; /* the share lost each second, as a rate to 1000; 0 and 0.05 */
    float gravity_scale;         /* from -100 to 100; 1 */
    EggsRigidPlane plane;
    bool upright;         /* it never turns */
    bool sensor;          /* a trigger: it has contacts, but stops nothing */
    uint32_t layer, mask; /* two meet if each one's mask has the other's layer; 1 and all */
    uint64_t user;

    /* For characters. */
    float step_height; /* 0.35 */
    float max_slope;   /* 50 degrees, and 85 at most */
    float strength;    /* the newtons with which it pushes; 600 */
} EggsRigidBodyDesc;

EggsRigidShape eggs_rigid_shape_defaults(void);
EggsRigidBodyDesc eggs_rigid_body_defaults(void);

EggsRigidBody eggs_rigid_add(EggsRigid *world, const EggsRigidBodyDesc *desc, EggsError *error);

/* Makes it anew under the same handle. Its joints stay, unless `motion` changes. */
bool eggs_rigid_set(EggsRigid *world, EggsRigidBody body, const EggsRigidBodyDesc *desc,
                    EggsError *error);

/* Its joints go with it. */
bool eggs_rigid_remove(EggsRigid *world, EggsRigidBody body);
bool eggs_rigid_has(const EggsRigid *world, EggsRigidBody body);

EggsTransform eggs_rigid_transform(const EggsRigid *world, EggsRigidBody body);
EggsVec3 eggs_rigid_position(const EggsRigid *world, EggsRigidBody body);
uint64_t eggs_rigid_user(const EggsRigid *world, EggsRigidBody body);

/* Whether a dynamic body has come to rest, and costs no time until something disturbs it. */
bool eggs_rigid_resting(const EggsRigid *world, EggsRigidBody body);

/* Puts it there at once. */
bool eggs_rigid_place(EggsRigid *world, EggsRigidBody body, EggsVec3 position, EggsQuat rotation);

/* A moved body travels there during the next step. Any other, or one that would have to pass the
 * speed limit, is placed. */
bool eggs_rigid_move(EggsRigid *world, EggsRigidBody body, EggsVec3 position, EggsQuat rotation);

/* Held to the limits; a static body refuses. A character's velocity is that of its jump, fall or
 * flight: walking adds to it, and landing ends it. */
EggsVec3 eggs_rigid_velocity(const EggsRigid *world, EggsRigidBody body);
EggsVec3 eggs_rigid_spin(const EggsRigid *world, EggsRigidBody body);
bool eggs_rigid_set_velocity(EggsRigid *world, EggsRigidBody body, EggsVec3 velocity);
bool eggs_rigid_set_spin(EggsRigid *world, EggsRigidBody body, EggsVec3 spin);

/* In newton seconds, on a dynamic body or a character: at its centre, or at a point of the world.
 */
bool eggs_rigid_impulse(EggsRigid *world, EggsRigidBody body, EggsVec3 impulse);
bool eggs_rigid_impulse_at(EggsRigid *world, EggsRigidBody body, EggsVec3 impulse, EggsVec3 point);

/* A character walks at this velocity, along X and Z, until it is told otherwise. */
bool eggs_rigid_walk(EggsRigid *world, EggsRigidBody character, EggsVec2 velocity);

/* What a character stood on after the last step, or zero in the air. */
EggsRigidBody eggs_rigid_ground(const EggsRigid *world, EggsRigidBody character);

EGGS_END_C

#endif
