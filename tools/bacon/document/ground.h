/* The terrains of a document, and strokes on them. A terrain is edited where it lies in the
 * content, and its file is saved and autosaved with the scene. */
#ifndef BACON_GROUND_H
#define BACON_GROUND_H

#include "document/document.h"
#include "outdoors/terrain/terrain.h"

/* ground.c */

typedef struct Ground {
    EggsActor actor;
    EggsAsset asset;
    EggsTerrain *terrain; /* until the content is next polled; NULL for none */
    EggsVec3 position;
} Ground;

Ground ground_of(const Document *document, EggsActor actor);

/* The first terrain on a ray, and where it is met. */
Ground ground_on_ray(const Document *document, EggsRay ray, EggsVec3 *hit);

/* Around the terrains at or under a node. */
EggsBox3 ground_bounds(const Document *document, const EggsNode *top);

/* ground_files.c */

/* From now on the document keeps this terrain loaded, and saves it. */
void ground_attach(Document *document, EggsAsset asset);

/* Puts the terrains that an autosave has brought back in place of those from the disk, as part of
 * the open step. */
bool ground_take_recovered(Document *document, EggsError *error);

/* One step that gives each TerrainNode a copy of its terrain, in a new file beside the scene. */
bool ground_copy_terrains(Document *document, EggsError *error);

/* stroke.c */

typedef struct Stroke Stroke;

/* Adds a change to the open step, which owns it. It keeps only the blocks of 16 by 16 points that
 * are written to. */
Stroke *stroke_begin(Document *document, Ground ground);

/* Nodes that stand on the area rise and sink with it. */
void stroke_write(Document *document, Stroke *stroke, EggsTerrainArea area,
                  const EggsTerrainPoint *points);

/* How many points it keeps. */
int stroke_size(const Stroke *stroke);

#endif
