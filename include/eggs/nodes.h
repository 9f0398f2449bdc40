/* The built-in node types. docs/nodes.md lists their properties, which eggs_actor_get and
 * eggs_actor_set reach by name. */
#ifndef EGGS_NODES_H
#define EGGS_NODES_H

#include "eggs/crowd.h"
#include "eggs/effects.h"
#include "eggs/nav/grid.h"
#include "eggs/nodes/orbit.h"
#include "eggs/nodes/outdoors.h"
#include "eggs/nodes/rigid.h"
#include "eggs/stage.h"

EGGS_BEGIN_C

#define EGGS_CAMERA_NODE "CameraNode"
#define EGGS_SPAWN_POINT_NODE "SpawnPointNode"

/* Adds them all to a registry that has none of them yet. The app does this for its own. */
void eggs_nodes_register(EggsNodeTypes *types);

/* The data of a SpawnPointNode, which faces its own -Z. What appears there is up to the game. */
typedef struct EggsSpawnPoint {
    const char *kind;
    float likelihood;
} EggsSpawnPoint;

/* What a CameraNode sees at the fraction `alpha` of the last tick. False if the actor is not one.
 * When a frame has no view, the camera that has been awake longest adds its own. */
bool eggs_actor_view(const EggsStage *stage, EggsActor camera, float alpha, EggsView *view);

/* Starts a clip of a ModelNode now, unless it is repeating that clip in that mode already. */
bool eggs_actor_play(EggsStage *stage, EggsActor model, const char *clip, EggsPlayMode mode,
                     EggsError *error);

/* The body of an awake DynamicCircleNode, or zero. */
EggsBody eggs_actor_body(const EggsStage *stage, EggsActor circle);

/* The actor whose body or polygon a contact or a query found; zero for a game's own shapes. */
EggsActor eggs_actor_of_shape(const EggsStage *stage, EggsCrowdShape shape);

/* The stage's effects, which last as long as it does. The first call adds the system "effects",
 * which steps them at the end of each tick and draws them; do not drop it. */
EggsEffects *eggs_stage_effects(EggsStage *stage);

/* Adds a scene's walls and physics polygons, moved by `matrix`, to a grid as obstacles, but for
 * those whose Layer or Mask is 0, which stop nothing. */
bool eggs_nav_add_scene(EggsNavGrid *grid, const EggsScene *scene, EggsMat4 matrix,
                        EggsError *error);

/* A grid of a whole level as its files describe it, awake or not, and solid where there is no tile.
 * The descriptor's bounds are ignored. The caller destroys it. */
EggsNavGrid *eggs_nav_grid_from_tiles(const EggsTiles *tiles, const EggsNavGridDesc *desc,
                                      EggsError *error);

EGGS_END_C

#endif
