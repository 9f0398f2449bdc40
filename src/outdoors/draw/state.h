/* What a renderer keeps for the outdoors, shared by the files of this folder alone. */
#ifndef EGGS_OUTDOORS_DRAW_STATE_H
#define EGGS_OUTDOORS_DRAW_STATE_H

#include "outdoors/draw/detail.h"
#include "outdoors/frame.h"
#include "render/hooks.h"

enum {
    EGGS_SEAM_KINDS = 5 * 5 * 5 * 5, /* 0 to EGGS_COARSEST_LEVEL on each side */
    EGGS_GROUND_SHADERS = 6
};

/* One node of the quadtree on the GPU. Each buffer is made when it is first seen. */
typedef struct EggsPatch {
    EggsGpuBuffer *points;
    uint32_t revision;
    int layer_count;
    uint8_t layers[EGGS_TERRAIN_MAX_LAYERS]; /* those that it has, in the order of its weights */
    EggsGpuBuffer *tufts;
    uint64_t tufts_key;
    int tuft_count;
    int64_t seen_in; /* a frame */
} EggsPatch;

/* A ground's images, as layers of two textures. */
typedef struct EggsLayerMaps {
    uint64_t key;
    EggsGpuTexture *colors; /* the square root of linear light; alpha: how high the texel stands */
    EggsGpuTexture *bumps;  /* alpha: the specular map. NULL if no layer has either */
    EggsVec3 means[EGGS_TERRAIN_MAX_LAYERS]; /* of each texture, in linear light */
} EggsLayerMaps;

typedef struct EggsGroundCache {
    const EggsGround *ground; /* these two are this frame's */
    EggsDetail detail;        /* its terrain is NULL if there is nothing to draw */
    EggsAsset asset;
    uint32_t revision;
    EggsPatch *patches; /* for each node */
    int patch_count;
    EggsLayerMaps maps;
    float lowest_in_view;
} EggsGroundCache;

typedef struct EggsSeamIndices {
    EggsGpuBuffer *buffer;
    int count;
} EggsSeamIndices;

/* What the GPU reads for each tuft. */
typedef struct EggsTuft {
    EggsVec3 position;
    int8_t normal[4];  /* of the ground; w: its mottle */
    uint8_t root[4];   /* the square root of linear light; w: its size */
    uint8_t tip[4];    /* the painted tint */
    uint16_t seeds[2]; /* its heading, and one for its blades */
} EggsTuft;

typedef struct EggsOutdoorsPainter {
    int64_t frame;
    EggsWeather weather;
    EGGS_ARRAY(EggsGroundCache) grounds; /* by their place in the list */
    EggsSeamIndices seams[EGGS_SEAM_KINDS];
    const EggsGpuShader *warmed[EGGS_GROUND_SHADERS];
    EGGS_ARRAY(EggsTuft) tufts;
    EggsGpuBuffer *blade_indices;
    EggsGpuTexture *ripples;
} EggsOutdoorsPainter;

/* The same for a pair of numbers and a salt, on every machine. */
static inline uint32_t eggs_lattice_bits(int x, int y, uint32_t salt) {
    uint32_t bits = (uint32_t)x * 0x9e3779b1u ^ (uint32_t)y * 0x85ebca77u ^ salt * 0xc2b2ae3du;
    bits = (bits ^ bits >> 16) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    return bits ^ bits >> 16;
}

static inline float eggs_lattice_random(int x, int y, uint32_t salt) {
    return (float)(eggs_lattice_bits(x, y, salt) >> 8) / (1 << 24);
}

/* patch.c */

/* Smooth blotches from -1 to 1, a few metres wide, that hide the repeats of a texture. */
float eggs_ground_mottle(EggsVec2 place);
EggsVec3 eggs_ground_normal(const EggsTerrain *terrain, int column, int row);
void eggs_paint_shares(const EggsTerrainPaint *paint, float shares[EGGS_TERRAIN_MAX_LAYERS]);
EggsPatch *eggs_patch_refresh(EggsGpu *gpu, EggsGroundCache *cache, EggsQuadPlace place);
void eggs_patch_free(EggsGpu *gpu, EggsPatch *patch);
extern const EggsGpuLayout eggs_patch_layout;

/* layer_maps.c */
void eggs_layer_maps_refresh(const EggsPassContext *context, EggsLayerMaps *maps,
                             const EggsGround *ground);
void eggs_layer_maps_free(EggsGpu *gpu, EggsLayerMaps *maps);

/* ground.c: the pass's frustum in the terrain's space, and the terrain itself. */
EggsFrustum eggs_ground_frustum(const EggsPassContext *context, const EggsGround *ground);
void eggs_ground_paint(EggsOutdoorsPainter *painter, const EggsPassContext *context,
                       EggsGroundCache *cache);

/* tufts.c: replaces the painter's tufts with those of a finest node. */
void eggs_tufts_plant(EggsOutdoorsPainter *painter, const EggsGroundCache *cache,
                      EggsQuadPlace place, float density);

void eggs_grass_paint(EggsOutdoorsPainter *painter, const EggsPassContext *context,
                      EggsGroundCache *cache);
void eggs_fall_paint(const EggsOutdoorsPainter *painter, const EggsPassContext *context);

/* water.c */
bool eggs_water_shows(const EggsOutdoorsPainter *painter, const EggsPassContext *context,
                      const EggsWater *water);
void eggs_water_paint(EggsOutdoorsPainter *painter, const EggsPassContext *context,
                      const EggsWater *water);

/* While snow lies, gives a shader the corners (`flood`) and the mean level (`flood_level`) of the
 * highest water over a node. */
void eggs_water_set_flood(const EggsPassContext *context, EggsGpuShader *shader,
                          const EggsGroundCache *cache, EggsQuadPlace place);

#endif
