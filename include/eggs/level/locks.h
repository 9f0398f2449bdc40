/* Where a level's doors, locks and keys go. */
#ifndef EGGS_LEVEL_LOCKS_H
#define EGGS_LEVEL_LOCKS_H

#include "eggs/level/layout.h"

EGGS_BEGIN_C

#define EGGS_LEVEL_MAX_DOORS 1024

typedef struct EggsDoorPlace {
    int chokepoint; /* its index in the level */
    int tile;       /* the door stands in the middle of this tile's... */
    EggsSide side;  /* ...edge on this side */
    int key_tile;   /* where its key lies; EGGS_NO_TILE if it is not locked */
} EggsDoorPlace;

/* Places up to `count` doors at chokepoints, no two on one tile, and returns how many it placed. Up
 * to `lock_count` of them are locked. Those come first, in the order in which a walk from the start
 * to the exit meets them, and each key lies before its lock and behind the lock before that: in a
 * dead end off that walk where there is one, and never at the start. A level too small for all the
 * doors or locks gets fewer. */
int eggs_level_place_doors(const EggsLevel *level, uint64_t seed, int lock_count,
                           EggsDoorPlace *doors, int count);

EGGS_END_C

#endif
