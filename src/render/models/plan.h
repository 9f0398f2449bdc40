/* The frame's models, from draw list to draw calls: they are grouped once, culled into batches for
 * each lens, posed once if any lens sees them, and then drawn. */
#ifndef EGGS_RENDER_MODELS_PLAN_H
#define EGGS_RENDER_MODELS_PLAN_H

#include "render/assets/models.h"
#include "render/lens.h"
#include "render/list/list.h"

enum { EGGS_SOLID_SECTIONS = -1, EGGS_NO_SLOT = -1 };

/* The faded patch's outer radius, in radii of the focus. model.glsl has the same number. */
#define EGGS_FADE_REACH 2.5f

/* Instances that differ only in their placements and poses. */
typedef struct EggsGroup {
    EggsGpuModel *model;
    int style;
    EggsPosing posing;
    const EggsPartLook *looks; /* or NULL */
    int earlier;               /* the model's group before this one, or -1 */
    int first_member, member_count;
    float top;            /* of its highest member */
    int slot_count;       /* members that need a pose */
    int first_pose_texel; /* in its table of poses */
    int first_request;    /* in the table of requests, if its poses are baked */
} EggsGroup;

typedef struct EggsMember {
    EggsVec3 center, half_size;
    float scale; /* the largest; negative if it is mirrored */
    int instance;
    int pose;         /* in the list, or EGGS_NO_POSE */
    int slot;         /* among its group's poses, or EGGS_NO_SLOT */
    int shown_detail; /* the coarsest level that a view shows, or -1 */
} EggsMember;

typedef struct EggsBatch {
    int group;
    int section; /* or EGGS_SOLID_SECTIONS */
    int detail;
    bool mirrored;
    bool fading; /* it hides a focus: drawn solid around it, and blended over it */
    int first_placement, count;
} EggsBatch;

/* A member that a lens sees. */
typedef struct EggsSighting {
    EggsBatch batch;
    int member;
    float distance;
} EggsSighting;

typedef struct EggsGroupOrder {
    float top;
    int group;
} EggsGroupOrder;

typedef struct EggsPlan {
    EGGS_ARRAY(EggsGroup) groups;
    EGGS_ARRAY(EggsGroupOrder) order;
    EGGS_ARRAY(int) run_groups;
    EGGS_ARRAY(EggsMember) members;
    EggsBox3 bounds;       /* of all members */
    bool glows;            /* some member may give light of its own */
    bool tints_highlights; /* as in some member's model */

    EGGS_ARRAY(EggsSighting) solid, sorted, blended; /* scratch */
    EGGS_ARRAY(EggsBatch) batches;
    EGGS_ARRAY(EggsPlacement) placements;
    EggsGpuBuffer *placement_buffer;

    EGGS_ARRAY(EggsVec4) texels; /* scratch */
    /* Apart, because a driver waits for the GPU before it uploads to what is also drawn into. */
    EggsTexelTable exact_poses, baked_poses, requests;
    EggsGpuTarget *pose_target;
} EggsPlan;

void eggs_plan_group(EggsRenderer *renderer);
void eggs_plan_cull(EggsRenderer *renderer, EggsLens *lens);

/* After all culling: uploads the placements and fills the tables of poses. */
void eggs_plan_pose(EggsRenderer *renderer);

/* Into the target in use. `features` are those of the frame and the pass. */
void eggs_plan_draw_solid(EggsRenderer *renderer, const EggsLens *lens, uint32_t features);
void eggs_plan_draw_blended(EggsRenderer *renderer, const EggsLens *lens, uint32_t features);

void eggs_plan_free(EggsGpu *gpu, EggsPlan *plan);

/* Sets the material's values, binds its maps, and returns the shader for them, or NULL. */
EggsGpuShader *eggs_material_apply(EggsRenderer *renderer, const EggsGroup *group,
                                   const EggsSection *section, uint32_t features);

#endif
