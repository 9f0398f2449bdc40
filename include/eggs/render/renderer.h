/* The renderer turns a draw list into pixels on its device's output. It uploads each asset when it
 * is first drawn, and again when its revision changes. Every call needs the device's context. */
#ifndef EGGS_RENDER_RENDERER_H
#define EGGS_RENDER_RENDERER_H

#include "eggs/core/profiler.h"
#include "eggs/gpu.h"
#include "eggs/render/draw_list.h"

EGGS_BEGIN_C

typedef struct EggsRenderer EggsRenderer;

typedef enum EggsRenderPath { EGGS_RENDER_DEFERRED, EGGS_RENDER_FORWARD } EggsRenderPath;

typedef enum EggsQuality { EGGS_QUALITY_LOW, EGGS_QUALITY_MEDIUM, EGGS_QUALITY_HIGH } EggsQuality;

/* The four after the first show the G-buffer, and so use the deferred path. */
typedef enum EggsDebugView {
    EGGS_DEBUG_NONE,
    EGGS_DEBUG_COLOR,
    EGGS_DEBUG_SPECULAR,
    EGGS_DEBUG_NORMAL,
    EGGS_DEBUG_GLOW,
    EGGS_DEBUG_DEPTH,
    EGGS_DEBUG_LIGHT_COUNT,
    EGGS_DEBUG_OCCLUSION,
    EGGS_DEBUG_BLOOM,
    EGGS_DEBUG_SHADOW_MAP
} EggsDebugView;

/* What the player's machine can afford. An effect shows if the environment asks for it and these
 * allow it. Values out of range are held to it. */
typedef struct EggsRenderSettings {
    uint32_t from_defaults;
    EggsRenderPath path;
    EggsQuality quality;     /* the preset, by which other parts choose their detail */
    float scale;             /* of the 3D picture's sides, from 0.25 to 2; 2D is always full size */
    int max_pixels;          /* it is scaled down further to have no more than these; 0: no limit */
    int max_software_pixels; /* the same, where the processor does the drawing */
    int samples;             /* multisampling, on the forward path; 1 in every preset */
    bool edge_filter;        /* smooths edges afterwards, where there is no multisampling */
    int anisotropy;          /* 1 to 16; 0 also turns off blending between mipmaps */
    float detail_pixels;     /* how far a coarser mesh may stray on screen; 0: never use one */
    bool surface_maps;       /* normal and specular maps */
    int shadow_maps;         /* the sun takes one, a spot light one and a point light six */
    bool soft_blockers;      /* the edges of blockers' shadows are smoothed */
    bool bloom;              /* and lens flare */
    bool occlusion;
    bool haze;
    EggsDebugView debug_view;
} EggsRenderSettings;

/* Of the last frame, summed over its views. */
typedef struct EggsRenderStats {
    int draw_calls;
    int64_t triangles;
    int instances;          /* in view */
    int animated_instances; /* posed, each once however many views show it */
    int lights;             /* in view */
    int max_lights_in_tile;
    int shadow_maps;
} EggsRenderStats;

/* All that it names must outlive the renderer. */
typedef struct EggsRendererDesc {
    uint32_t from_defaults;
    EggsGpu *gpu;
    EggsContent *content;
    EggsLog *log;
    EggsProfiler *profiler;      /* may be NULL */
    EggsRenderSettings settings; /* medium, deferred */
} EggsRendererDesc;

EggsRenderSettings eggs_render_settings_defaults(EggsQuality quality);

/* Low for a software renderer, medium for integrated graphics, and otherwise high. */
EggsQuality eggs_quality_suggest(const EggsGpuInfo *info);

EggsRendererDesc eggs_renderer_defaults(void);

/* NULL if the driver refuses the engine's shaders. */
EggsRenderer *eggs_renderer_create(const EggsRendererDesc *desc, EggsError *error);
void eggs_renderer_destroy(EggsRenderer *renderer);

/* They may change between any two frames. */
void eggs_renderer_configure(EggsRenderer *renderer, const EggsRenderSettings *settings);
const EggsRenderSettings *eggs_renderer_settings(const EggsRenderer *renderer);

/* Draws the whole of the device's output, at whatever size that has now, with an alpha of 1. */
void eggs_renderer_draw(EggsRenderer *renderer, const EggsDrawList *list);

EggsRenderStats eggs_renderer_stats(const EggsRenderer *renderer);

EGGS_END_C

#endif
