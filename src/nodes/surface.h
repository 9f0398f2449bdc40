/* Models that nodes build from outlines: floors, inlays and walls. */
#ifndef EGGS_NODES_SURFACE_H
#define EGGS_NODES_SURFACE_H

#include "nodes/types.h"

typedef struct EggsSurface EggsSurface;

typedef struct EggsSurfaceLook {
    const char *texture; /* may be empty */
    EggsColor color;
    float texture_size; /* the metres that one copy covers */
    EggsVec2 texture_offset;
} EggsSurfaceLook;

/* Each adds a part, for an outline that eggs_polygon_check accepts. A side's picture starts at the
 * top of the wall. */
void eggs_surface_add_top(EggsSurface *surface, const EggsVec2 *points, int count, float height,
                          const EggsSurfaceLook *look);
void eggs_surface_add_sides(EggsSurface *surface, const EggsVec2 *points, int count, float height,
                            const EggsSurfaceLook *look);

/* Gives a reference to the model that `build` makes, and sets the actor's bounds. Equal nodes share
 * one model, so the copies of a tile are drawn together. */
bool eggs_surface_create(const EggsHookCall *call,
                         void (*build)(const EggsHookCall *call, EggsSurface *surface),
                         EggsAsset *model, EggsError *error);

/* For actors whose state starts with that model. */
void eggs_surface_destroy(const EggsHookCall *call);
void eggs_surface_draw(const EggsHookCall *call, EggsDrawList *list, const EggsStyle *style);

/* The actor's tileset, or outside a tile a default one. */
EggsTilesetInfo eggs_hook_tileset(const EggsHookCall *call);

#endif
