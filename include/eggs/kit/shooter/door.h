/* Sliding doors: two leaves that part for whoever comes near, unless the door is locked.
 * eggs_level_place_doors says where they and their keys go. The game draws the leaves. */
#ifndef EGGS_KIT_SHOOTER_DOOR_H
#define EGGS_KIT_SHOOTER_DOOR_H

#include "eggs/core/transform.h"
#include "eggs/crowd/query.h"
#include "eggs/level/locks.h"
#include "eggs/level/tileset.h"

EGGS_BEGIN_C

typedef struct EggsDoorRules {
    float thickness;     /* 0.4 */
    float reach;         /* how far in front of it a body opens it; 2.5 */
    float slide_seconds; /* 0.4 */
    float hold_seconds;  /* for which it stays open after the last body has left; 1 */
    int layer;           /* of the leaves; 1 */
    int openers;         /* the layers that open it; all */
} EggsDoorRules;

extern const EggsTable eggs_door_rules_table;

typedef struct EggsDoor {
    EggsVec2 center;
    EggsVec2 along; /* of length 1, the way its second leaf slides */
    float width;
    float open;  /* from 0 to 1 */
    float hold;  /* seconds until it starts to close */
    int locked;  /* 1 or 0; the game clears it when the key is found */
    int visited; /* 1 while an opener is near */
    EggsCrowdPolygon leaves[2];
} EggsDoor;

typedef enum EggsDoorEvent {
    EGGS_DOOR_NOTHING,
    EGGS_DOOR_OPENS,  /* it has just begun to */
    EGGS_DOOR_CLOSES, /* likewise */
    EGGS_DOOR_REFUSES /* it is locked, and someone has just come near */
} EggsDoorEvent;

/* Builds a closed door across an exit of a level, locked if its place has a key. Its leaves last
 * until they are removed from the crowd. Fails if there is no such tile or the crowd refuses. */
bool eggs_door_start(EggsDoor *door, const EggsDoorRules *rules, EggsCrowd *crowd,
                     const EggsLevel *level, EggsTilesetInfo tileset, const EggsDoorPlace *place,
                     EggsError *error);

/* Call it before the crowd's step, for the doors of awake tiles. It never shuts on an opener. */
EggsDoorEvent eggs_door_step(EggsDoor *door, const EggsDoorRules *rules, EggsCrowd *crowd,
                             float seconds);

/* Where leaf 0 or 1 stands, for a model that lies along X and is half as wide as the door. */
EggsMat4 eggs_door_leaf_matrix(const EggsDoor *door, int leaf);

EGGS_END_C

#endif
