/* What a draw list holds, for the renderer to read. */
#ifndef EGGS_RENDER_LIST_LIST_H
#define EGGS_RENDER_LIST_LIST_H

#include "core/array.h"
#include "eggs/render/draw_list.h"
#include "render/extension.h"

enum { EGGS_NO_POSE = -1 };

typedef struct EggsListView {
    EggsView view;
    int focus_count;
    EggsVec4 focuses[EGGS_MAX_FOCUSES]; /* centre and radius */
} EggsListView;

/* What the GPU reads for each instance. */
typedef struct EggsPlacement {
    EggsVec4 rows[3];           /* of its matrix */
    uint16_t tint[4], flash[4]; /* linear light */
    uint32_t pose_slot;         /* set by the renderer */
} EggsPlacement;

typedef struct EggsListInstance {
    EggsPlacement placement;
    EggsClipBlend animation;
} EggsListInstance;

/* How instances get their bones. */
typedef enum EggsPosing {
    EGGS_POSING_REST,  /* they need none */
    EGGS_POSING_EXACT, /* on the CPU, or from a pose that was given */
    EGGS_POSING_BAKED  /* on the GPU */
} EggsPosing;

/* Neighbouring instances that can be drawn together. */
typedef struct EggsListRun {
    EggsAsset model;
    int style;
    EggsPosing posing;
    int pose; /* or EGGS_NO_POSE; a run with a pose has one instance */
    int first, count;
} EggsListRun;

typedef struct EggsListPose {
    int bone_count, morph_count, part_count;
    int first_texel; /* of its row, as anim/baked.h lays it out */
    int first_look;  /* -1 if no part is hidden or retextured */
} EggsListPose;

typedef struct EggsListBlocker {
    int first_point, point_count;
    float top;
    EggsBox2 bounds;
} EggsListBlocker;

typedef struct EggsListHaze {
    EggsVec3 center;
    float radius, strength;
} EggsListHaze;

typedef struct EggsListPostPass {
    EggsAsset shader;
    EggsVec4 parameters[2];
} EggsListPostPass;

typedef struct EggsListSnow {
    bool possible; /* so that shaders are ready before the first flake */
    float cover, line;
} EggsListSnow;

struct EggsDrawList {
    double seconds;
    EggsEnvironment environment;
    EggsListSnow snow;
    int view_count;
    EggsListView views[EGGS_MAX_VIEWS];
    EGGS_ARRAY(EggsLight) lights;
    EGGS_ARRAY(EggsListBlocker) blockers;
    EGGS_ARRAY(EggsVec2) blocker_points;
    EGGS_ARRAY(EggsListInstance) instances;
    EGGS_ARRAY(EggsListRun) runs;
    EGGS_ARRAY(EggsStyle) styles; /* the first is the default one */
    EGGS_ARRAY(EggsListPose) poses;
    EGGS_ARRAY(EggsVec4) pose_texels;
    EGGS_ARRAY(EggsPartLook) looks;
    EGGS_ARRAY(EggsListHaze) hazes;
    EGGS_ARRAY(EggsListPostPass) post_passes;
    EggsExtensions extensions;
    uint16_t linear_from_srgb[256];
};

/* Whether a pose was made for a model of this shape: a reload may have changed it. */
static inline bool eggs_list_pose_fits(const EggsListPose *pose, const EggsModel *model) {
    return pose->bone_count == model->bone_count && pose->morph_count == model->morph_count &&
           pose->part_count == model->part_count;
}

static inline bool eggs_style_has_sheen(const EggsStyle *style) {
    return style->rim.r > 0 || style->rim.g > 0 || style->rim.b > 0 || style->reflection > 0;
}

EggsMat4 eggs_mat4_from_rows(const EggsVec4 rows[3]);

/* The frame of the sheet that shows at this time. */
int eggs_texture_animation_frame(const EggsTextureAnimation *animation, double seconds);

#endif
