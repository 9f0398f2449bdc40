/* A generated level on a stage. Only the tiles near some points, usually the players, are awake, so
 * a tick costs the same however large the level is. A tile is placed when it first wakes, and keeps
 * its actors, with all that play did to them, while it sleeps. */
#ifndef EGGS_STAGE_TILES_H
#define EGGS_STAGE_TILES_H

#include "eggs/stage/actor.h"

EGGS_BEGIN_C

#define EGGS_TILES_MAX_REACH 64

/* Sent through the stage's events with an EggsTileEvent: after a tile has woken, and before it goes
 * to sleep. A handler must not call eggs_tiles_follow. */
#define EGGS_EVENT_TILE_WAKE "tile wake"
#define EGGS_EVENT_TILE_SLEEP "tile sleep"

typedef struct EggsTileEvent {
    int tile;
    EggsActor root;
    bool first; /* it has just woken for the first time */
} EggsTileEvent;

typedef struct EggsTiles EggsTiles;

typedef struct EggsTilesDesc {
    uint32_t from_defaults;
    const char *tileset;      /* a file in the content folder */
    const EggsLevel *level;   /* must outlive the tiles */
    uint64_t seed;            /* for choosing each place's tile */
    const char *const *roles; /* as for eggs_tileset_choose; may be NULL */
    int reach;                /* in tiles along each axis: 2, which wakes 5 by 5 */
} EggsTilesDesc;

EggsTilesDesc eggs_tiles_defaults(void);

/* Loads the tileset, places the nodes of its own file, and tries out each chosen tile, so that
 * waking loads nothing. All tiles start asleep. The result is the stage's system "tiles": drop that
 * to destroy it. Fails if the stage has one, or the level reaches past the crowd's limits. */
EggsTiles *eggs_tiles_create(EggsStage *stage, const EggsTilesDesc *desc, EggsError *error);

/* Wakes the tiles within reach of these points, and puts the others to sleep. */
void eggs_tiles_follow(EggsTiles *tiles, const EggsVec2 *points, int count);

/* The awake tiles, until the next eggs_tiles_follow. */
const int *eggs_tiles_awake(const EggsTiles *tiles, int *count);
bool eggs_tiles_is_awake(const EggsTiles *tiles, int tile);

const EggsLevel *eggs_tiles_level(const EggsTiles *tiles);
EggsTilesetInfo eggs_tiles_info(const EggsTiles *tiles);

/* The tile under a point, or EGGS_NO_TILE. */
int eggs_tiles_find(const EggsTiles *tiles, EggsVec2 point);

/* A tile's root actor, which is zero until it first wakes. */
EggsActor eggs_tiles_actor(const EggsTiles *tiles, int tile);

/* What was chosen for a place, until the next reload, or NULL if there is no such place; and the
 * matrix from that scene to the world. With these a game can read tiles that have never woken. */
const EggsTileScene *eggs_tiles_scene(const EggsTiles *tiles, int tile);
EggsMat4 eggs_tiles_matrix(const EggsTiles *tiles, int tile);

EGGS_END_C

#endif
