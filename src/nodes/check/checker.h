/* What the parts of the checker share. */
#ifndef EGGS_NODES_CHECK_CHECKER_H
#define EGGS_NODES_CHECK_CHECKER_H

#include "core/array.h"
#include "core/map.h"
#include "eggs/level/tileset.h"
#include "nodes/check/check.h"
#include "schema/xml.h"

struct EggsChecker {
    EggsCheckerDesc desc;
    EggsArena *arena;
    EggsLog *log;
    EggsContent *content; /* NULL if assets are skipped */
    EGGS_ARRAY(EggsProblem) problems;
    EggsMap said;                          /* a problem's file, line and cause, to its level */
    EggsMap files;                         /* an absolute path, to what eggs_check_file gave */
    EggsMap assets;                        /* an absolute path, to a place in `asset_faults` */
    EGGS_ARRAY(const char *) asset_faults; /* NULL for one that loads */
    int errors;                            /* those said twice included */
};

/* What a file turns out to be, unless it is an ordinary tile: then it is its EggsTileType. */
enum { EGGS_CHECKED_OTHER = 100, EGGS_CHECKED_RARE_TILE, EGGS_CHECKED_BROKEN };

int eggs_check_file(EggsChecker *checker, const char *path);
int eggs_check_loaded_scene(EggsChecker *checker, const EggsScene *scene);
void eggs_check_data(EggsChecker *checker, EggsXml *document);
void eggs_check_outdoor_node(EggsChecker *checker, const EggsNode *node);
void eggs_check_tileset(EggsChecker *checker, const EggsNode *node);

void eggs_check_report(EggsChecker *checker, EggsLogLevel level, const EggsNode *node,
                       const char *format, ...) EGGS_PRINTF(4, 5);

/* Names the nodes of the problems from `first` on, which came with only a line of this scene. */
void eggs_check_name_nodes(EggsChecker *checker, const EggsScene *scene, int first);

/* The node, or the link in the scene's own file that brought it in: what is to blame for its place.
 */
const EggsNode *eggs_check_own_node(const EggsNode *node);

/* The sizes of the tileset whose folder holds this file. */
bool eggs_check_find_tileset(const EggsChecker *checker, const char *path, EggsTilesetInfo *info);

/* A wall or a physics polygon, where it lies in its scene. */
typedef struct EggsPlacedSolid {
    const EggsNode *node;
    const EggsVec2 *points;
    int count;
    EggsBox2 bounds;
} EggsPlacedSolid;

typedef struct EggsPlacedSolids {
    EggsPlacedSolid *items;
    int count;
} EggsPlacedSolids;

/* Those with sound outlines that stop anything, in `arena`. */
EggsPlacedSolids eggs_solids_gather(const EggsScene *scene, EggsArena *arena);

/* The first that holds the point or comes within `reach` of it, or NULL. */
const EggsNode *eggs_solids_at(EggsPlacedSolids solids, EggsVec2 point, float reach);

void eggs_check_exits(EggsChecker *checker, const EggsNode *info, EggsTilesetInfo tileset,
                      EggsPlacedSolids solids);

#endif
