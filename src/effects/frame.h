/* What effects put in a draw list. The records are laid out as the shaders read them, four floats
 * to a texel. */
#ifndef EGGS_EFFECTS_FRAME_H
#define EGGS_EFFECTS_FRAME_H

#include "core/array.h"
#include "eggs/effects.h"

#define EGGS_EFFECT_MAX_KEYS 8

/* All that must be equal for two shapes to share a draw call. It has no padding. */
typedef struct EggsBrush {
    EggsAsset texture;
    uint8_t stamp, blend;
    bool repeats_across, repeats_down;
    bool soft, on_top, on_ground;
    bool unused;
} EggsBrush;

typedef enum EggsQuadKind {
    EGGS_QUAD_FIXED,  /* each end reaches `axis` to either side */
    EGGS_QUAD_BAND,   /* `axis` runs along it, and is as long as half its width; it faces the eye */
    EGGS_QUAD_PIXELS, /* the same, with the width in pixels */
    EGGS_QUAD_CAMERA, /* the axes are its right and its up, in the camera's plane */
    EGGS_QUAD_UPRIGHT /* the same, in a plane that stays vertical */
} EggsQuadKind;

typedef struct EggsQuadEnd {
    EggsVec3 position;
    float u;
    EggsVec3 axis;
    float v; /* of the quad's top for the first end, and of its bottom for the second */
    EggsColor color;
} EggsQuadEnd;

typedef struct EggsQuad {
    EggsQuadEnd ends[2];
    float kind, brightness, softness, unused;
} EggsQuad;

/* Neighbouring records with one brush. */
typedef struct EggsBrushRun {
    EggsBrush brush;
    int first, count;
    bool sorted; /* drawn from far to near, by `center` */
    EggsVec3 center;
} EggsBrushRun;

typedef EGGS_ARRAY(EggsBrushRun) EggsBrushRuns;

typedef struct EggsDecalBox {
    EggsVec3 center;
    float gloss;
    EggsVec3 right; /* these three reach its sides */
    float brightness;
    EggsVec3 up;
    float variants; /* of the picture, along a side */
    EggsVec3 out;
    float unused;
    EggsColor color;
} EggsDecalBox;

/* Its state at birth; the CPU kind keeps `position` and `velocity` current instead. */
typedef struct EggsParticle {
    EggsVec3 position;
    float age;
    EggsVec3 velocity;
    float life;
    float size, chance, spin, scale; /* `chance`, from 0 to 1, gives its angle, picture and sway */
    float hue, hue_share;            /* 24 bits of sRGB as a whole number */
    EggsVec2 wind;
} EggsParticle;

/* What the particles of one layer share. The members are the shader's uniforms. */
typedef struct EggsParticleStyle {
    EggsVec4 key_colors[EGGS_EFFECT_MAX_KEYS]; /* in linear light */
    EggsVec4 key_shapes[EGGS_EFFECT_MAX_KEYS]; /* size; the last key's time; 1 / the time since */
    EggsVec4 forces;                           /* acceleration, and drag */
    EggsVec4 motion; /* sway, its rate, stretch, and 1 if the GPU moves it */
    EggsVec4 form;   /* softness, dissolve, 1 on the ground, random turn */
    EggsVec4 sheet;  /* columns, rows, 1 to play them, and fringe */
} EggsParticleStyle;

typedef struct EggsParticleBatch {
    EggsBrush brush;
    EggsParticleStyle style;
    float seconds_ahead; /* of the particles' ages; never above 0 */
    int first, count;
} EggsParticleBatch;

typedef struct EggsEffectsFrame {
    EGGS_ARRAY(EggsQuad) quads;
    EggsBrushRuns quad_runs;
    EGGS_ARRAY(EggsDecalBox) decals;
    EggsBrushRuns decal_runs;
    EGGS_ARRAY(EggsParticle) particles;
    EGGS_ARRAY(EggsParticleBatch) particle_batches;
    bool expects_more; /* decals and tracers may come at any moment, so their shaders are readied */
} EggsEffectsFrame;

/* The list's frame, which is made on first use; and the same or NULL. */
EggsEffectsFrame *eggs_effects_frame(EggsDrawList *list);
const EggsEffectsFrame *eggs_effects_frame_find(const EggsDrawList *list);

EggsInk eggs_ink_white(EggsStamp stamp, EggsInkBlend blend);
EggsBrush eggs_ink_brush(const EggsInk *ink);

static inline bool eggs_brush_equal(const EggsBrush *a, const EggsBrush *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

/* The sides of a decal that faces `out`, before it is turned by its angle. */
void eggs_decal_axes(EggsVec3 out, EggsVec3 *right, EggsVec3 *up);

/* Whether a record that is all floats has none that is infinite or NaN. */
bool eggs_floats_finite(const void *record, size_t size);

/* Adds the quad, unless it is not finite. */
void eggs_frame_add_quad(EggsEffectsFrame *frame, const EggsQuad *quad, EggsBrushRun run);

#endif
