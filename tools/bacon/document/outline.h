/* Polygons: the nodes, of any type, that have a list of points. */
#ifndef BACON_OUTLINE_H
#define BACON_OUTLINE_H

#include "document/document.h"

#define PLAIN_POLYGON_NODE "PolygonNode"
#define PHYSICS_POLYGON_NODE "PhysicsPolygonNode"
#define WALL_NODE "PolygonWallNode"

enum { OUTLINE_LEAST_POINTS = 3 };

typedef EGGS_LIST(EggsVec2) Outline;

/* NULL if it has none. */
Outline *node_outline(const EggsNode *node);
void outline_insert(Outline *outline, int index, EggsVec2 point);

/* Points away from the inside where the winding is 1, as eggs_polygon_winding counts. */
EggsVec2 outline_normal(const Outline *outline, int edge);

/* Each of these is one step. */

/* Reverses the selected polygons, which turns their normals round. */
bool edit_flip_normals(Document *document, EggsError *error);

/* Gives each selected model a physics polygon around its footprint. */
bool edit_add_footprints(Document *document, bool blocks_light, EggsError *error);

/* Adds a tile's outer walls, with a gap at each exit. They look like `look`, which may be NULL. */
bool edit_add_tile_walls(Document *document, const EggsNode *look, EggsError *error);

/* Gives a wall, which is not yet adopted, the height and textures of `look`. */
void wall_take_look(EggsNode *wall, const EggsNode *look);

/* The document's TileInfoNode, or NULL if it is not a tile in a tileset. */
const EggsNode *document_tile_info(const Document *document);

#endif
