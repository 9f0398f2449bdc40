/* What a game asks of a stage's TerrainNode, WaterNode, WeatherNode, TriggerNode and SpawnAreaNode.
 * All of it is in the world's space, deterministic, and needs no GPU. */
#ifndef EGGS_NODES_OUTDOORS_H
#define EGGS_NODES_OUTDOORS_H

#include "eggs/core/random.h"
#include "eggs/crowd.h"
#include "eggs/nav/grid.h"
#include "eggs/outdoors.h"
#include "eggs/rigid/body.h"
#include "eggs/stage.h"

EGGS_BEGIN_C

#define EGGS_TERRAIN_NODE "TerrainNode"
#define EGGS_WATER_NODE "WaterNode"
#define EGGS_WEATHER_NODE "WeatherNode"
#define EGGS_TRIGGER_NODE "TriggerNode"
#define EGGS_SPAWN_AREA_NODE "SpawnAreaNode"

/* The terrain of a TerrainNode, until the content is next polled; or NULL. */
EggsTerrain *eggs_actor_terrain(const EggsStage *stage, EggsActor actor);

/* Of the awake terrain under a point, or else of the nearest one's edge; with none, level ground at
 * 0. */
float eggs_stage_ground_height(const EggsStage *stage, EggsVec2 point);
EggsVec3 eggs_stage_ground_normal(const EggsStage *stage, EggsVec2 point);

/* From the water's mean level down to the ground; 0 where it is dry. */
float eggs_stage_water_depth(const EggsStage *stage, EggsVec2 point);

/* Like the tests in eggs/geometry/ray.h. The second also tries the collision meshes of the awake
 * ModelNodes under `top`, and returns what it hit first, or zero. */
bool eggs_ray_hits_ground(EggsRay ray, const EggsStage *stage, float *distance);
EggsActor eggs_ray_hits_scenery(EggsRay ray, const EggsStage *stage, EggsActor top,
                                float *distance);

/* A grid over the first TerrainNode under `top`; the descriptor's bounds are ignored. Ground that
 * is too steep, water that is too deep, and the walls, immovable circles and collision meshes under
 * `top` are solid, unless the terrain is painted otherwise. The caller destroys it. */
EggsNavGrid *eggs_nav_grid_from_terrain(const EggsStage *stage, EggsActor top,
                                        const EggsNavGridDesc *desc, EggsError *error);

/* The weather now, part of the way through any change. */
EggsWeather eggs_stage_weather(const EggsStage *stage);

/* Blends to an awake WeatherNode over this time; snow then gathers or melts at that node's pace.
 * At 0 seconds all of it changes at once. False if the actor is not one. */
bool eggs_stage_change_weather(EggsStage *stage, EggsActor weather, float seconds);

/* A TriggerNode sends these through the stage's events, after physics, with an EggsTriggerEvent,
 * as the centre of a body comes in, and as it goes out or is removed. */
#define EGGS_EVENT_TRIGGER_ENTER "trigger enter"
#define EGGS_EVENT_TRIGGER_LEAVE "trigger leave"

typedef struct EggsTriggerEvent {
    EggsActor trigger;
    const char *signal;       /* its Signal */
    EggsCrowdShape shape;     /* what crossed a TriggerNode */
    EggsRigidBody rigid_body; /* what crossed a RigidTriggerNode */
    EggsActor visitor; /* the actor of either; zero for a game's own, and for one that is gone */
} EggsTriggerEvent;

/* The data of a SpawnAreaNode. What appears there, and when, is up to the game. */
typedef struct EggsSpawnArea {
    const char *kind;
    int count;
    float radius;
    const char *signal;
} EggsSpawnArea;

/* A place in a SpawnAreaNode, each as likely as any other; the position of any other actor. */
EggsVec2 eggs_spawn_area_pick(const EggsStage *stage, EggsActor area, EggsRandom *random);

EGGS_END_C

#endif
