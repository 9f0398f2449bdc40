/* A level's layout: square tiles on a grid, joined by exits in the middle of their edges. North is
 * y - 1 and east is x + 1. Tile (x, y) is centred at X = x * tile size, Z = y * tile size. A level
 * never changes, so any thread may read it. Tiles are named by their index. */
#ifndef EGGS_LEVEL_LAYOUT_H
#define EGGS_LEVEL_LAYOUT_H

#include "eggs/core/error.h"
#include "eggs/core/math.h"

EGGS_BEGIN_C

#define EGGS_LEVEL_MAX_TILES 1000000

/* How far from 0 a given tile's x and y may be. */
#define EGGS_LEVEL_MAX_PLACE 1000000

#define EGGS_NO_TILE (-1)

/* A set of exits has the bit 1 << side for each. */
typedef enum EggsSide { EGGS_SIDE_NORTH, EGGS_SIDE_EAST, EGGS_SIDE_SOUTH, EGGS_SIDE_WEST } EggsSide;

/* Each with its exits at rotation 0. */
typedef enum EggsTileType {
    EGGS_TILE_END,     /* north */
    EGGS_TILE_HALLWAY, /* north and south */
    EGGS_TILE_CORNER,  /* north and east */
    EGGS_TILE_TEE,     /* north, east and west */
    EGGS_TILE_CROSSING /* all four */
} EggsTileType;

typedef struct EggsTile {
    int x, y;
    uint32_t exits;
    EggsTileType type;
    int rotation;     /* 0, 90, 180 or 270 degrees about Y; 90 takes north to west */
    bool point;       /* a point of interest */
    int distance;     /* steps from the start */
    int neighbors[4]; /* by side: the tile through that exit, or EGGS_NO_TILE */
} EggsTile;

/* A passage that is the only way from the start to some part of the level. */
typedef struct EggsChokepoint {
    int tile;         /* on the start's side */
    EggsSide side;    /* of that tile */
    int tiles_behind; /* how many it cuts off */
    bool before_exit; /* whether the exit is among them */
} EggsChokepoint;

/* A tile to grow from. Every exit gets a tile behind it. */
typedef struct EggsGivenTile {
    int x, y;
    uint32_t exits;
    bool fixed; /* it gains no more exits */
} EggsGivenTile;

typedef struct EggsLevelDesc {
    uint32_t from_defaults;
    uint64_t seed;
    int tiles;       /* the average size; 75 */
    int deviation;   /* the size lies within this many tiles of that; 25 */
    float bushiness; /* 0 gives long corridors, 1 branches wherever it can; 0.5 */
    int points;      /* points of interest, the start and the exit included; 4 */
    float loops;     /* the chance that two corridors side by side are joined; 0 */
    /* Joined to each other by their exits. They become the first tiles, in this order. */
    const EggsGivenTile *given;
    int given_count;
} EggsLevelDesc;

typedef struct EggsLevel EggsLevel;

EggsLevelDesc eggs_level_defaults(void);

/* Makes a connected level in which every exit leads to a tile, or refuses with the cause. The same
 * descriptor gives the same level on every machine. */
EggsLevel *eggs_level_generate(const EggsLevelDesc *desc, EggsError *error);
void eggs_level_destroy(EggsLevel *level);

int eggs_level_tile_count(const EggsLevel *level);

/* It lasts as long as the level. NULL if there is no such tile. */
const EggsTile *eggs_level_tile(const EggsLevel *level, int tile);

/* The tile at a place, or under a point of the plane, or EGGS_NO_TILE. In constant time. */
int eggs_level_find(const EggsLevel *level, int x, int y);
int eggs_level_find_under(const EggsLevel *level, float tile_size, EggsVec2 point);

/* What all tiles cover on the plane, and what one does. */
EggsBox2 eggs_level_bounds(const EggsLevel *level, float tile_size);
EggsBox2 eggs_tile_bounds(const EggsTile *tile, float tile_size);

/* Two ends far apart, on foot and on the map. They are points of interest 0 and 1, if there are so
 * many. */
int eggs_level_start(const EggsLevel *level);
int eggs_level_exit(const EggsLevel *level);

/* The points of interest. Each is the end tile that is farthest from those before it.
 * EGGS_NO_TILE past the last. */
int eggs_level_point_count(const EggsLevel *level);
int eggs_level_point(const EggsLevel *level, int index);

/* Writes, for every tile, the steps that it takes to walk there from `from`: -1 if that is no tile.
 */
void eggs_level_distances(const EggsLevel *level, int from, int *distances);

/* Those that split the level most evenly come first. NULL past the last. */
int eggs_level_chokepoint_count(const EggsLevel *level);
const EggsChokepoint *eggs_level_chokepoint(const EggsLevel *level, int index);

/* Whether every way from the start to `tile` passes the chokepoint with this index. */
bool eggs_level_is_behind(const EggsLevel *level, int chokepoint, int tile);

/* The exits of a type of tile after a rotation, which is a multiple of 90 degrees. */
uint32_t eggs_tile_exits(EggsTileType type, int rotation);

/* "end", "hallway", "corner", "tee" or "crossing". */
const char *eggs_tile_type_name(EggsTileType type);

/* The unit direction of a side on the plane. */
EggsVec2 eggs_side_direction(EggsSide side);

EGGS_END_C

#endif
