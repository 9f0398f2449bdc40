/* What the rigid nodes share. Their types, checks and outlines call no ODE, so every program knows
 * them. What does call it is reached through the system "rigid", and so is linked only with that.
 */
#ifndef EGGS_NODES_RIGID_RIGID_H
#define EGGS_NODES_RIGID_RIGID_H

#include "core/array.h"
#include "nodes/types.h"

#define EGGS_RIGID_SYSTEM "rigid"

/* The data of all three kinds of body; each table reaches a part of it. */
typedef struct EggsRigidBodyData {
    EggsRigidBodyDesc values;
    const char *model, *terrain;
    EGGS_LIST(EggsRigidShape) parts;
    bool once;
    const char *signal;
} EggsRigidBodyData;

typedef enum EggsRigidRole {
    EGGS_ROLE_BODY,
    EGGS_ROLE_CHARACTER,
    EGGS_ROLE_TRIGGER,
    EGGS_ROLE_NONE
} EggsRigidRole;

typedef struct EggsRigidBodyState {
    EggsAsset asset; /* its model or terrain */
    uint32_t revision;
    EggsRigidBody body;
    EggsRigidMotion motion;
    EggsVec3 scale;           /* that the body was made with */
    EggsTransform pose;       /* the body's, when it and the actor last agreed */
    EggsTransform own, world; /* the actor's at that time, in its parent's space and the world's */
    EggsVec3 velocity, spin;  /* kept while it sleeps */
    bool stepped;             /* it has been through a step since it woke */
    bool travelling;          /* it is a moved body with a place to be after the next step */
    bool steered;             /* its velocity comes from such moves */
    bool displaced;           /* a body above it has dragged the actor away from its own body */
    bool spent;               /* a trigger that works once has done so */
} EggsRigidBodyState;

typedef struct EggsRigidJointData {
    EggsRigidJointDesc values;
    const char *body, *other;
} EggsRigidJointData;

/* Limits count from how the bodies lay when they were first joined, also after a sleep. */
typedef struct EggsRigidJointState {
    EggsRigidJoint joint;
    EggsActor body, other;
    bool remembered;
    EggsRigidJointDesc first, given; /* in the world, and as its properties were */
    EggsTransform body_pose, other_pose;
    EggsMat4 slept_at;
} EggsRigidJointState;

typedef struct EggsRigidStage {
    EggsStage *stage;
    EggsRigid *world;
    const EggsNodeHooks *body_hooks, *joint_hooks; /* their change, wake, sleep and move */
    EGGS_ARRAY(EggsActor) bodies;                  /* by the index of the body */
    EGGS_ARRAY(EggsActor) joints;                  /* in the order in which they woke */
    bool unjoined;                                 /* a joint may be waiting for its bodies */
    EggsActor following;                           /* is being moved to its body */
} EggsRigidStage;

/* NULL before eggs_stage_rigid. */
static inline EggsRigidStage *eggs_stage_find_rigid(const EggsStage *stage) {
    return eggs_system_user(stage, eggs_system_find(stage, EGGS_RIGID_SYSTEM));
}

/* body_types.c. The node may be NULL, and the state is NULL for an actor that is no body. */
EggsRigidRole eggs_node_rigid_role(const EggsNode *node);
EggsRigidBodyState *eggs_actor_rigid_state(const EggsStage *stage, EggsActor actor);

/* For a node of any type, the mistakes that show only where it lies in its scene. */
bool eggs_rigid_node_check(const EggsNode *node, EggsError *error);

/* joint_types.c. `above` is the nearest RigidBodyNode above the joint, or NULL. */
bool eggs_joint_node_check_ends(const EggsNode *node, const EggsRigidJointData *data,
                                const EggsNode *above, EggsError *error);
bool eggs_node_is_joint(const EggsNode *node);
EggsRigidJointKind eggs_node_joint_kind(const EggsNode *node);
EggsActor eggs_joint_node_body(const EggsHookCall *call);

/* All but its bodies, in the world's space. */
EggsRigidJointDesc eggs_joint_node_describe(const EggsHookCall *call);

/* describe.c */

/* A body in the world's space. `desc` points into the rest. */
typedef struct EggsRigidPlan {
    EggsRigidBodyDesc desc;
    EggsRigidShape parts[EGGS_RIGID_MAX_SHAPES];
    EggsVec3 *corners;
} EggsRigidPlan;

/* The first leaves out meshes and heightfields, and needs no freeing. */
void eggs_rigid_plan_plain(EggsRigidPlan *plan, const EggsRigidBodyData *data, EggsRigidRole role,
                           EggsMat4 matrix);
void eggs_rigid_plan(EggsRigidPlan *plan, const EggsHookCall *call);
void eggs_rigid_plan_free(EggsRigidPlan *plan);

/* outlines.c */
void eggs_rigid_body_outline(const EggsHookCall *call, EggsDrawList *list,
                             const EggsLineStyle *style, bool selected);
void eggs_rigid_joint_outline(const EggsHookCall *call, EggsDrawList *list,
                              const EggsLineStyle *style, bool selected);

/* bodies.c and joints.c, which call ODE. */
extern const EggsNodeHooks eggs_rigid_body_hooks, eggs_rigid_joint_hooks;
void eggs_rigid_reload_bodies(EggsRigidStage *rigid);
void eggs_rigid_follow_bodies(EggsRigidStage *rigid);
void eggs_rigid_join(EggsRigidStage *rigid);

/* Whether the actor is moving only because physics moves it, or a body above it. */
bool eggs_rigid_drags(const EggsRigidStage *rigid, EggsActor actor);

#endif
