/* What the outdoor nodes share: the system "outdoors", which knows the awake ones and steps the
 * weather. */
#ifndef EGGS_NODES_OUTDOORS_OUTDOORS_H
#define EGGS_NODES_OUTDOORS_OUTDOORS_H

#include "core/array.h"
#include "nodes/types.h"

typedef struct EggsLayerData {
    const char *name, *texture, *normal_map, *specular_map;
    EggsGroundLayer values;
} EggsLayerData;

typedef struct EggsTerrainData {
    const char *terrain;
    EGGS_LIST(EggsLayerData) layers;
    EggsGround values;
    float max_slope, max_depth;
} EggsTerrainData;

typedef struct EggsWaterData {
    EggsWater values;
    const char *normal_map;
} EggsWaterData;

typedef struct EggsWeatherData {
    EggsWeather values;
    bool active;
    float gather_seconds, melt_seconds;
} EggsWeatherData;

typedef EGGS_ARRAY(EggsActor) EggsActors;

typedef struct EggsOutdoors {
    EggsStage *stage;
    EggsActors terrains, waters, weathers; /* in the order in which they woke */
    EggsWeather now, from;
    EggsActor target; /* the WeatherNode that it has or is blending to; zero for none */
    float elapsed, duration;
} EggsOutdoors;

/* The first adds the system if need be, and the second gives NULL. */
EggsOutdoors *eggs_stage_outdoors(EggsStage *stage);
EggsOutdoors *eggs_stage_find_outdoors(const EggsStage *stage);

/* Shows what has been written to the target, with no time passing. */
void eggs_outdoors_refresh_weather(EggsOutdoors *outdoors);

/* The asset of a TerrainNode; zero for any other actor. */
EggsAsset eggs_actor_terrain_asset(const EggsStage *stage, EggsActor actor);

/* Like eggs_nav_grid_from_terrain, for one TerrainNode and within the descriptor's bounds. */
EggsNavGrid *eggs_nav_grid_from_ground(const EggsStage *stage, EggsActor top, EggsActor ground,
                                       const EggsNavGridDesc *desc, EggsError *error);

void eggs_actors_remove(EggsActors *actors, EggsActor actor);

#endif
