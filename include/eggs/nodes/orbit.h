/* What a game asks of a stage's PlanetNode and WalkerNode, which are bodies of eggs/orbit.h. */
#ifndef EGGS_NODES_ORBIT_H
#define EGGS_NODES_ORBIT_H

#include "eggs/orbit.h"
#include "eggs/stage.h"

EGGS_BEGIN_C

/* The stage's world, which lasts as long as it does. The first call adds the system "orbit", which
 * steps it and moves the actors to their bodies; do not drop it. */
EggsOrbit *eggs_stage_orbit(EggsStage *stage);

/* The body of an awake PlanetNode or WalkerNode, and the reverse; otherwise zero. */
EggsOrbitBody eggs_actor_orbit_body(const EggsStage *stage, EggsActor actor);
EggsActor eggs_actor_of_orbit_body(const EggsStage *stage, EggsOrbitBody body);

EGGS_END_C

#endif
