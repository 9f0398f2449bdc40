/* Models to be drawn, one by one or in bulk. Either way, those of one model and style are drawn
 * together, so draw calls do not grow with their number. */
#ifndef EGGS_RENDER_INSTANCE_H
#define EGGS_RENDER_INSTANCE_H

#include "eggs/anim/pose.h"

EGGS_BEGIN_C

/* An animated texture: each of the model's maps is a sheet of frames, in reading order. */
typedef struct EggsTextureAnimation {
    int columns, rows;       /* 1 */
    int frame_count;         /* 0: the whole sheet */
    int frame;               /* the one shown at time 0 */
    float frames_per_second; /* 0: the game steps `frame` itself */
    EggsPlayMode mode;
} EggsTextureAnimation;

/* What is laid over all of a model's materials. */
typedef struct EggsStyle {
    uint32_t from_defaults;
    EggsColor rim;    /* light on what faces sideways from the camera; black */
    float rim_power;  /* higher is narrower; 3 */
    float reflection; /* the share of the sky that it mirrors, beside its materials' own; 0 */
    EggsAsset reflection_map; /* an image to mirror in place of the sky, laid out like one */
    float glow;               /* multiplies the materials'; 1 */
    EggsTextureAnimation texture_animation;
    EggsAsset shader;       /* a surface shader, from eggs_shader_load */
    EggsVec4 parameters[2]; /* for that shader */
    float coarseness;   /* multiplies how far a coarser mesh may stray, as a crowd hides that; 1 */
    bool casts_shadows; /* true */
    bool fades;         /* where it hides a view's focus, as walls should */
} EggsStyle;

typedef struct EggsInstance {
    uint32_t from_defaults;
    EggsAsset model;
    EggsMat4 transform;
    EggsColor tint;          /* multiplies its colour; an alpha under 1 makes it transparent */
    EggsColor flash;         /* covers it, whatever the light, by its alpha; none */
    EggsClipBlend animation; /* at rest */
    const EggsPose *pose;    /* if not NULL, a finished pose to show instead, with its looks */
    const EggsStyle *style;  /* may be NULL */
} EggsInstance;

/* `count` values, `stride` bytes apart, so that they can lie in a game's own rows. A stride of 0
 * means that they are packed. */
typedef struct EggsColumn {
    const void *first;
    size_t stride;
} EggsColumn;

/* Many of one model. Columns may be left empty, but for either `positions` or `transforms`. The GPU
 * poses them, between samples of their clips. */
typedef struct EggsInstances {
    uint32_t from_defaults;
    EggsAsset model;
    int count;
    EggsColumn positions;  /* EggsVec3 */
    EggsColumn headings;   /* float */
    EggsColumn scales;     /* float */
    EggsColumn transforms; /* EggsMat4, in place of those three */
    EggsColumn tints;      /* EggsColor */
    EggsColumn flashes;    /* EggsColor */
    EggsColumn animations; /* EggsClipBlend */
    const EggsStyle *style;
} EggsInstances;

EggsStyle eggs_style_defaults(void);
EggsInstance eggs_instance_defaults(void);
EggsInstances eggs_instances_defaults(void);

/* Loads a game's own surface shader or post pass, which reloads like any asset. The renderer
 * compiles it when it is first drawn, logs a mistake with its file and line, and goes on with the
 * last version that had none. Zero on failure. */
EggsAsset eggs_shader_load(EggsContent *content, const char *reference, const char *named_by,
                           EggsError *error);

EGGS_END_C

#endif
