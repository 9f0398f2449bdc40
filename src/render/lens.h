/* A view or a shadow map, with all that drawing works out from it. */
#ifndef EGGS_RENDER_LENS_H
#define EGGS_RENDER_LENS_H

#include "eggs/geometry/frustum.h"
#include "eggs/render/draw_list.h"

typedef struct EggsLens {
    EggsView view;
    int width, height; /* of the buffers that it draws into; 0 if it shows nothing */
    bool perspective;
    bool for_shadows;
    EggsMat4 clip;
    EggsFrustum frustum;
    EggsVec3 right, up, forward;
    EggsVec2 extent; /* half of what it takes in; at one metre if it is in perspective */
    int focus_count;
    EggsVec4 focuses[EGGS_MAX_FOCUSES];

    /* Its share of the frame's batches: the solid ones, then the blended ones. */
    int first_batch, first_blended_batch, end_batch;
    float lowest, highest; /* the heights between which all that is in them lies */
    /* For the sun's map: what is outside one of these casts nothing into the view. */
    EggsPlane caster_planes[6];
    int caster_plane_count;
} EggsLens;

/* `screen` gives the view its shape. The size is zero if its numbers make no sense. */
EggsLens eggs_lens_make(const EggsView *view, EggsVec2 screen, int width, int height);

/* How far right of the camera, above it and ahead of it a point is. */
static inline EggsVec3 eggs_lens_see(const EggsLens *lens, EggsVec3 point) {
    EggsVec3 offset = eggs_vec3_sub(point, lens->view.position);
    return eggs_vec3(eggs_vec3_dot(offset, lens->right), eggs_vec3_dot(offset, lens->up),
                     eggs_vec3_dot(offset, lens->forward));
}

/* The block View of view.glsl. */
typedef struct EggsViewBlock {
    EggsMat4 clip_from_world;
    EggsVec4 eye, eye_right, eye_up, eye_forward;
    EggsVec4 view_size, depth_terms, fog_color, fog_shape, snow_terms;
    EggsVec4 focuses[EGGS_MAX_FOCUSES];
} EggsViewBlock;

EggsViewBlock eggs_lens_block(const EggsLens *lens, const EggsDrawList *list);

static inline EggsVec4 eggs_vec4_from(EggsVec3 vector, float w) {
    return (EggsVec4){vector.x, vector.y, vector.z, w};
}

/* A colour in linear light, times `factor`, with `w` beside it. */
EggsVec4 eggs_linear_color(EggsColor color, float factor, float w);

#endif
