/* What PlanetNode and WalkerNode share. */
#ifndef EGGS_NODES_ORBIT_BODIES_H
#define EGGS_NODES_ORBIT_BODIES_H

#include "eggs/core/hash.h"
#include "eggs/nodes/orbit.h"
#include "nodes/solid.h"
#include "nodes/types.h"

typedef struct EggsOrbitNodeState {
    EggsOrbitBody body;
    EggsVec3 velocity;       /* with which it wakes */
    EggsVec3 given_velocity; /* the property, when that was last taken in */
    bool standing;           /* after the last step, since its planet may fall asleep first */
    EggsAsset ground;
    uint64_t ground_key; /* of the model, revision and scale that the body's ground came from */

    /* For the editor, which asks in every frame. */
    uint64_t path_key;
    EggsVec3 *path;
    int path_count;
} EggsOrbitNodeState;

#define EGGS_ORBIT_SPEED_RANGE .low = -EGGS_ORBIT_MAX_SPEED, .high = EGGS_ORBIT_MAX_SPEED

extern const EggsNodeHooks eggs_planet_node_hooks, eggs_walker_node_hooks;

/* system.c */

/* The stage's world, or NULL if it has none yet. */
EggsOrbit *eggs_stage_find_orbit(const EggsStage *stage);

/* Whether actors are being moved to their bodies, and not the reverse. */
bool eggs_orbit_node_following(const EggsHookCall *call);

/* The velocity to describe a body with: its own, unless the property has just been given. */
EggsVec3 eggs_orbit_node_velocity(const EggsHookCall *call, EggsVec3 property);

/* The end of a `wake`, whose result it gives; and the hooks `sleep` and `destroy`. */
bool eggs_orbit_node_woke(const EggsHookCall *call, EggsOrbitBody body);
void eggs_orbit_node_sleep(const EggsHookCall *call);
void eggs_orbit_node_destroy(const EggsHookCall *call);

/* Changes whenever any body's place, motion or properties do. */
uint64_t eggs_orbit_nodes_key(const EggsStage *stage);

/* outlines.c */

/* Draws where the body goes in this many seconds. An `exact` path takes play's own steps. */
void eggs_orbit_node_draw_path(const EggsHookCall *call, float seconds, bool exact,
                               EggsDrawList *list, const EggsLineStyle *style);

/* Draws a ball about the actor as three rings. */
void eggs_orbit_node_draw_ball(const EggsHookCall *call, float radius, EggsDrawList *list,
                               const EggsLineStyle *style);

#endif
