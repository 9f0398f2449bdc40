/* An effect file, as an asset. docs/effects.md describes the format. */
#ifndef EGGS_EFFECTS_EFFECT_FILE_H
#define EGGS_EFFECTS_EFFECT_FILE_H

#include "effects/frame.h"
#include "eggs/schema/table.h"

#define EGGS_EFFECT_MAX_LAYERS 16
#define EGGS_EFFECT_MAX_LIGHTS 8

/* For tables: the words of EggsStamp and of EggsInkBlend. */
#define EGGS_STAMP_CHOICES "solid|disc|glow|ring|star|beam|smoke|flame"
#define EGGS_INK_BLEND_CHOICES "alpha|add|lit|multiply"

typedef enum EggsBirthShape {
    EGGS_BIRTH_POINT,
    EGGS_BIRTH_BALL,
    EGGS_BIRTH_SPHERE,
    EGGS_BIRTH_DISC,
    EGGS_BIRTH_RING,
    EGGS_BIRTH_BOX
} EggsBirthShape;

typedef enum EggsFloorRule { EGGS_FLOOR_NONE, EGGS_FLOOR_LAND, EGGS_FLOOR_BOUNCE } EggsFloorRule;

typedef struct EggsEffectKey {
    float time, size;
    EggsColor color;
    float brightness;
} EggsEffectKey;

/* Each EggsVec2 is a range, from which every particle draws its own value. */
typedef struct EggsEffectLayer {
    float rate;
    int burst;
    float delay;
    EggsVec2 life;

    EggsBirthShape shape;
    EggsVec3 extent, offset;
    EggsVec2 speed, outward;
    float spread;
    EggsVec3 gravity;
    float drag, wind, sway, sway_rate;

    EggsStamp stamp;
    const char *texture;
    int columns, rows;
    bool animated;
    EggsInkBlend blend;
    int facing;
    EggsVec2 size;
    float turn, spin, stretch, softness, dissolve, fringe;
    EGGS_LIST(EggsEffectKey) keys;

    EggsFloorRule floor;
    float bounce;
    float light_radius, light_intensity, light_share;

    /* Worked out on loading. */
    EggsBrush brush;
    EggsParticleStyle style;
} EggsEffectLayer;

typedef struct EggsEffectLight {
    EggsColor color;
    float intensity, radius, height, flicker, seconds, haze_radius;
} EggsEffectLight;

typedef struct EggsEffectFile {
    float seconds;
    EGGS_LIST(EggsEffectLayer) layers;
    EGGS_LIST(EggsEffectLight) lights;
} EggsEffectFile;

extern const EggsTable eggs_effect_table;

static inline bool eggs_layer_is_on_cpu(const EggsEffectLayer *layer) {
    return layer->floor != EGGS_FLOOR_NONE || layer->light_radius > 0;
}

/* Look for the mistakes that the table cannot see, in one layer and in the whole. */
bool eggs_effect_check_layer(const EggsEffectFile *file, const EggsEffectLayer *layer,
                             EggsError *error);
bool eggs_effect_check(const EggsEffectFile *file, EggsError *error);

/* The place of a ready-made effect of this name, or -1. */
enum { EGGS_READY_EFFECT_COUNT = 5 };
int eggs_ready_effect_find(const char *name);

/* Each gives the caller a reference. */
EggsAsset eggs_effect_from_text(EggsContent *content, const char *name, const char *text,
                                EggsError *error);
EggsAsset eggs_ready_effect_create(EggsContent *content, int place);
EggsAsset eggs_effect_file_load(EggsContent *content, const char *reference, const char *named_by,
                                EggsError *error);

/* NULL if the handle is stale. It lasts until the revision changes. */
const EggsEffectFile *eggs_effect_file_get(const EggsContent *content, EggsAsset asset);

#endif
