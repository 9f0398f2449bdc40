/* How higher floors draw without the renderer knowing them. A hook keeps its own data, and draws
 * through gpu/gpu.h into the target that is in use when it is called. It may fill texture slots
 * below EGGS_SLOT_FIRST_SHARED and block slots from EGGS_BLOCK_FIRST_FREE on. */
#ifndef EGGS_RENDER_HOOKS_H
#define EGGS_RENDER_HOOKS_H

#include "eggs/render/renderer.h"
#include "gpu/gpu.h"

enum { EGGS_SLOT_FIRST_SHARED = 7, EGGS_BLOCK_FIRST_FREE = 2 };

/* In the order in which they run. */
typedef enum EggsPass {
    EGGS_PASS_FRAME,       /* once, with no target: upload what all views share */
    EGGS_PASS_SHADOW,      /* each shadow map: casters, with eggs_pass_surface_shader */
    EGGS_PASS_OPAQUE,      /* each view: solid things, with eggs_pass_surface_shader */
    EGGS_PASS_DECAL,       /* each view, once solid things are lit: test depth, with a bias */
    EGGS_PASS_COVER,       /* each view, after occlusion and the sky: what veils the ground */
    EGGS_PASS_TRANSPARENT, /* each view, after blended models: test depth, write linear light */
    EGGS_PASS_VIEW,        /* each view, on the output, in its viewport: sRGB, no depth */
    EGGS_PASS_OVERLAY,     /* once, on all the output, even with no view: sRGB, no depth */
    EGGS_PASS_COUNT
} EggsPass;

typedef struct EggsPassContext {
    EggsPass pass;
    EggsRenderer *renderer;
    EggsGpu *gpu;
    const EggsDrawList *list;
    const EggsRenderSettings *settings;
    int width, height;    /* of the viewport that is being drawn, in pixels */
    int view_index;       /* -1 in the frame, shadow and overlay passes */
    const EggsView *view; /* NULL in those */
    EggsMat4 clip_matrix; /* world to clip space, for this view or shadow map */
    bool rehearses;       /* see eggs_renderer_rehearse */
} EggsPassContext;

typedef void EggsPassHook(void *user, const EggsPassContext *context);

/* Hooks of one pass run in the order in which they were added. Removing takes all with that user.
 */
void eggs_renderer_add_hook(EggsRenderer *renderer, EggsPass pass, EggsPassHook *hook, void *user);
void eggs_renderer_remove_hooks(EggsRenderer *renderer, const void *user);

/* From now on, a model is uploaded and its shaders are compiled as soon as it is loaded, and not
 * when it first shows. It is for play: one picture would only pay for it. */
void eggs_renderer_rehearse(EggsRenderer *renderer);

EggsGpu *eggs_renderer_gpu(const EggsRenderer *renderer);
EggsContent *eggs_renderer_content(const EggsRenderer *renderer);

/* An image asset on the GPU, top row at v = 0, and white if the handle is zero or stale. With
 * `srgb`, sampling gives linear light. Ask again for each draw; it is cheap. */
EggsGpuTexture *eggs_renderer_image(EggsRenderer *renderer, EggsAsset image, bool srgb,
                                    EggsGpuSampling sampling);

/* A hook's shader with the renderer's library before it: view.glsl (the view's matrices, time and
 * fog) and, if `lit`, lighting.glsl (Surface and shade). The renderer owns the result, and keeps a
 * variant for each set of features, so ask again for each draw. Make the description static: it is
 * known by its address. NULL, and logged once, if it does not compile. */
typedef struct EggsPassShaderDesc {
    EggsGpuSource source;
    const char *defines;
    const char *textures[EGGS_SLOT_FIRST_SHARED];
    bool lit;
    bool on_solids; /* lamps are listed only at models' heights, unless it asks for all */
} EggsPassShaderDesc;

EggsGpuShader *eggs_pass_shader(const EggsPassContext *context, const EggsPassShaderDesc *desc);

/* The same with output.glsl as well: the fragment stage fills a Surface and calls write_surface,
 * which writes depth alone, the G-buffer or a lit colour, as the pass and the path need. */
EggsGpuShader *eggs_pass_surface_shader(const EggsPassContext *context,
                                        const EggsPassShaderDesc *desc);

/* Lists the view's lamps again, for lighting what may be above or below all models. Getting a lit
 * shader does it, unless that is `on_solids`. */
void eggs_pass_light_any_height(const EggsPassContext *context);

/* From the decal to the transparent pass, makes scene_distance() in view.glsl work, for soft edges.
 * The first call in a view copies the depth buffer. */
void eggs_pass_use_scene_depth(const EggsPassContext *context);

#endif
