/* A tileset is a scene file with a TilesetNode, such as tilesets/laboratory.xml. Its tiles are the
 * scene files with a TileInfoNode in the folder of the same name, subfolders included. A tile is
 * centred on its origin. */
#ifndef EGGS_LEVEL_TILESET_H
#define EGGS_LEVEL_TILESET_H

#include "eggs/level/layout.h"
#include "eggs/scene.h"

EGGS_BEGIN_C

#define EGGS_TILESET_NODE "TilesetNode"
#define EGGS_TILE_INFO_NODE "TileInfoNode"

/* The roles that eggs_tileset_choose gives unless it is told otherwise. */
#define EGGS_ROLE_START "start"
#define EGGS_ROLE_EXIT "exit"
#define EGGS_ROLE_POINT "point"

/* The data of a TilesetNode, in metres. */
typedef struct EggsTilesetInfo {
    float tile_size;
    float exit_width;
    float wall_height;
} EggsTilesetInfo;

/* The data of a TileInfoNode. */
typedef struct EggsTileInfo {
    EggsTileType type;
    const char *role; /* empty for an ordinary tile */
    float weight;
    const char *floor_texture;
    float floor_texture_size;      /* the metres that one copy covers */
    EggsVec2 floor_texture_offset; /* metres */
    bool camera;                   /* whether the next two count */
    EggsVec3 camera_position;      /* in the tile's space */
    EggsQuat camera_rotation;
} EggsTileInfo;

extern const EggsTable eggs_tileset_info_table;
extern const EggsTable eggs_tile_info_table;

/* One tile of a tileset. All of it lasts as long as the tileset. */
typedef struct EggsTileScene {
    const char *name;       /* its path in the tileset's folder, without ".xml" */
    const EggsScene *scene; /* with its links expanded */
    const EggsNode *info_node;
    const EggsTileInfo *info;
} EggsTileScene;

/* What stands at one place of a level. */
typedef struct EggsTileChoice {
    int scene;    /* for eggs_tileset_scene */
    int rotation; /* degrees about Y. It gives the same exits as the EggsTile's, but may differ */
} EggsTileChoice;

typedef struct EggsTileset EggsTileset;

/* Loads the tileset at `path` and all its tiles. `types` must have both node types and outlive it;
 * `content_folder` is as in eggs/scene/files.h. A scene without a TileInfoNode gets a warning and
 * is left out; one that does not load is an error. */
EggsTileset *eggs_tileset_load(const EggsNodeTypes *types, const char *path,
                               const char *content_folder, EggsLog *log, EggsError *error);
void eggs_tileset_destroy(EggsTileset *tileset);

EggsTilesetInfo eggs_tileset_info(const EggsTileset *tileset);

/* The tileset's own file, expanded, which may hold more nodes: an EnvironmentNode, say. */
const EggsScene *eggs_tileset_shared_scene(const EggsTileset *tileset);

/* Its tiles, sorted by name. NULL past the last. */
int eggs_tileset_scene_count(const EggsTileset *tileset);
const EggsTileScene *eggs_tileset_scene(const EggsTileset *tileset, int index);

/* Logs an error for each type that has no ordinary tile to choose, and returns how many. */
int eggs_tileset_check(const EggsTileset *tileset, EggsLog *log);

/* Chooses a tile for each of the level's places, at random by weight among those of its type and
 * role, drawing once more if a neighbour has the same. `roles` is NULL or has an entry for each
 * place. A NULL entry means the usual: EGGS_ROLE_START, _EXIT or _POINT at those places if the
 * tileset has such a tile, and otherwise none. Fails, naming the type and the role, if nothing fits
 * a place. */
bool eggs_tileset_choose(const EggsTileset *tileset, const EggsLevel *level, uint64_t seed,
                         const char *const *roles, EggsTileChoice *choices, EggsError *error);

/* From the space of the scene at a place to the world. Its quarter turns are exact. */
EggsMat4 eggs_tile_matrix(const EggsTile *tile, int rotation, float tile_size);

EGGS_END_C

#endif
