/* What a game asks of a stage's RigidBodyNode, CharacterNode, RigidTriggerNode and joint nodes.
 * docs/rigid.md explains. */
#ifndef EGGS_NODES_RIGID_H
#define EGGS_NODES_RIGID_H

#include "eggs/rigid.h"
#include "eggs/stage.h"

EGGS_BEGIN_C

#define EGGS_RIGID_BODY_NODE "RigidBodyNode"
#define EGGS_CHARACTER_NODE "CharacterNode"
#define EGGS_RIGID_TRIGGER_NODE "RigidTriggerNode"

/* The stage's rigid world, which lasts as long as it does. The first call adds the system "rigid",
 * which steps and hashes it; do not drop it. Until then these nodes stand still, and a game that
 * never calls this links no ODE. */
EggsRigid *eggs_stage_rigid(EggsStage *stage);

/* The body of an awake RigidBodyNode, CharacterNode or RigidTriggerNode, or zero. Push it freely,
 * and the actor follows; but change and remove it through the actor. */
EggsRigidBody eggs_actor_rigid_body(const EggsStage *stage, EggsActor actor);

/* The actor whose body this is; zero for a game's own bodies. */
EggsActor eggs_actor_of_rigid_body(const EggsStage *stage, EggsRigidBody body);

/* The joint of an awake joint node whose bodies are awake, or zero. Its limits and motor are the
 * actor's properties. */
EggsRigidJoint eggs_actor_rigid_joint(EggsStage *stage, EggsActor actor);

/* Sent through the stage's events, after physics, with an EggsRigidContactEvent, as two solid
 * bodies begin to touch. A RigidTriggerNode sends the events that a TriggerNode does. */
#define EGGS_EVENT_RIGID_CONTACT "rigid contact"

typedef struct EggsRigidContactEvent {
    EggsActor a, b; /* zero for a game's own bodies */
    EggsRigidContact contact;
} EggsRigidContactEvent;

EGGS_END_C

#endif
