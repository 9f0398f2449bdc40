/* Chooses and sets up the shader for one section of a model. */
#include "render/state.h"

#include "model.glsl.h"
#include "render/list/list.h"

enum { SLOT_COLOR, SLOT_NORMAL, SLOT_SPECULAR, SLOT_GLOW, SLOT_POSES, SLOT_MORPHS, SLOT_MIRRORED };

#define MODEL_SHADER(more)                                                                         \
    {                                                                                              \
        .source = {"model.glsl", model_glsl}, .defines = (more), .textures = {                     \
            "color_map",                                                                           \
            "normal_map",                                                                          \
            "specular_map",                                                                        \
            "glow_map",                                                                            \
            "poses",                                                                               \
            "morphs",                                                                              \
            "reflection_map"                                                                       \
        }                                                                                          \
    }

static const EggsPassShaderDesc MODEL = MODEL_SHADER(NULL);
static const EggsPassShaderDesc QUICK_MODEL = MODEL_SHADER("#define RAW_MAPS");

/* The uniform `material` of model.glsl. */
typedef struct Values {
    EggsMaterialValues material;
    EggsVec4 alpha; /* the cutoff; 1 if its alpha blends; its reflection; the cube's levels or -1 */
    EggsVec4 pose;  /* the group's first texel; the length of a pose; the first morph texel */
    EggsVec4
        morphs;   /* the first weight in a pose, their count, and the vertices' first and count */
    EggsVec4 rim; /* w: its power */
    EggsVec4 mirror; /* what multiplies the reflection map; w: the style's own reflection */
    EggsVec4 sheet;  /* the frame's corner and size */
    EggsVec4 parameters[2];
} Values;

static EggsGpuSampling sampling_for(const EggsRenderer *renderer, const EggsMaterial *material) {
    static const EggsGpuWrap wraps[] = {[EGGS_WRAP_REPEAT] = EGGS_GPU_REPEAT,
                                        [EGGS_WRAP_CLAMP] = EGGS_GPU_CLAMP,
                                        [EGGS_WRAP_MIRROR] = EGGS_GPU_MIRROR};
    int anisotropy = renderer->settings.anisotropy;
    EggsGpuFilter smooth = anisotropy > 0 ? EGGS_GPU_TRILINEAR : EGGS_GPU_NEAREST_MIPMAP;
    /* A software renderer's anisotropic filter costs more than all the rest of a frame. */
    bool plain = material->nearest || eggs_gpu_info(renderer->gpu)->software;
    return (EggsGpuSampling){material->nearest ? EGGS_GPU_NEAREST : smooth, wraps[material->wrap_u],
                             wraps[material->wrap_v], plain ? 0 : anisotropy};
}

/* A software renderer filters plain bytes several times faster than sRGB ones, so at the lowest
 * setting the shader turns the filtered value into linear light instead. */
static bool filters_raw(const EggsRenderer *renderer) {
    return renderer->settings.anisotropy == 0;
}

/* Returns `feature` if there is such a map. */
static uint32_t bind_map(EggsRenderer *renderer, const EggsMaterial *material, EggsAsset map,
                         int slot, uint32_t feature) {
    if (map.generation == 0) {
        return 0;
    }
    EggsGpuTexture *texture =
        eggs_renderer_image(renderer, map, slot != SLOT_NORMAL && !filters_raw(renderer),
                            sampling_for(renderer, material));
    eggs_gpu_bind_texture(renderer->gpu, slot, texture);
    return feature;
}

static uint32_t bind_surface_maps(EggsRenderer *renderer, const EggsMaterial *material,
                                  EggsVec4 *specular) {
    uint32_t features =
        bind_map(renderer, material, material->glow_map, SLOT_GLOW, EGGS_FEATURE_GLOW_MAP);
    if (renderer->settings.surface_maps) {
        features |= bind_map(renderer, material, material->normal_map, SLOT_NORMAL,
                             EGGS_FEATURE_NORMAL_MAP);
        features |= bind_map(renderer, material, material->specular_map, SLOT_SPECULAR,
                             EGGS_FEATURE_SPECULAR_MAP);
    } else if (material->specular_map.generation != 0) {
        EggsVec4 mean = eggs_images_mean(renderer, material->specular_map);
        *specular = (EggsVec4){specular->x * mean.x, specular->y * mean.y, specular->z * mean.z,
                               powf(specular->w, mean.w)};
    }
    return features;
}

static uint32_t apply_pose(EggsRenderer *renderer, const EggsGroup *group,
                           const EggsSection *section, Values *values) {
    if (group->posing == EGGS_POSING_REST) {
        return 0;
    }
    const EggsGpuModel *model = group->model;
    uint32_t features = EGGS_FEATURE_BONE;
    features |= section->influences > 1 ? EGGS_FEATURE_FOUR_BONES : 0;
    features |= section->influences > 4 ? EGGS_FEATURE_EIGHT_BONES : 0;
    const EggsPlan *plan = &renderer->plan;
    bool exact = group->posing == EGGS_POSING_EXACT;
    eggs_gpu_bind_texture(renderer->gpu, SLOT_POSES,
                          (exact ? plan->exact_poses : plan->baked_poses).texture);
    values->pose = (EggsVec4){(float)group->first_pose_texel, (float)model->row_texels,
                              (float)section->first_morph_texel, 0};
    const EggsMesh *mesh = eggs_section_mesh(model, section);
    const EggsModelNode *node = &model->source->nodes[model->source->parts[section->part].node];
    int morphs = mesh->morph_count < node->morph_count ? mesh->morph_count : node->morph_count;
    if (morphs == 0) {
        return features;
    }
    eggs_gpu_bind_texture(renderer->gpu, SLOT_MORPHS, model->morphs.texture);
    values->morphs =
        (EggsVec4){(float)(12 * model->source->bone_count + node->first_morph), (float)morphs,
                   (float)section->first_vertex, (float)mesh->vertex_count};
    return features | EGGS_FEATURE_MORPHS;
}

static uint32_t apply_sheen(EggsRenderer *renderer, const EggsStyle *style,
                            const EggsMaterial *material, Values *values) {
    if (!eggs_style_has_sheen(style) && !(material->reflection > 0)) {
        return 0;
    }
    const EggsEnvironment *environment = &renderer->list->environment;
    EggsAsset map = style->reflection_map;
    float brightness = 1;
    if (!eggs_image_get(renderer->content, map)) {
        map = environment->sky;
        brightness = environment->sky_intensity;
    }
    bool has_map = eggs_image_get(renderer->content, map) != NULL;
    values->mirror = (EggsVec4){brightness, brightness, brightness, style->reflection};
    values->alpha.z = material->reflection;
    values->rim = eggs_linear_color(style->rim, 1, eggs_max(style->rim_power, 0.01f));
    EggsGpuTexture *cube = eggs_images_cube(renderer, map);
    values->alpha.w = has_map ? log2f((float)eggs_gpu_texture_desc(cube)->width) : -1;
    eggs_gpu_bind_texture(renderer->gpu, SLOT_MIRRORED, cube);
    return EGGS_FEATURE_SHEEN;
}

static uint32_t apply_sheet(const EggsTextureAnimation *animation, double seconds, Values *values) {
    int columns = animation->columns > 1 ? animation->columns : 1;
    int rows = animation->rows > 1 ? animation->rows : 1;
    if (columns == 1 && rows == 1) {
        return 0;
    }
    int frame = eggs_texture_animation_frame(animation, seconds);
    int row = frame / columns;
    values->sheet = (EggsVec4){(float)(frame % columns) / (float)columns, (float)row / (float)rows,
                               1 / (float)columns, 1 / (float)rows};
    return EGGS_FEATURE_SHEET;
}

static EggsGpuShader *choose_shader(EggsRenderer *renderer, uint32_t features, EggsAsset custom) {
    const EggsPassShaderDesc *desc = filters_raw(renderer) ? &QUICK_MODEL : &MODEL;
    EggsGpuShader *shader = NULL;
    if (custom.generation != 0) {
        shader =
            eggs_shaders_get(renderer, (EggsShaderKey){desc, EGGS_LIBRARY_SURFACE,
                                                       features | EGGS_FEATURE_CUSTOM, custom});
    }
    return shader
               ? shader
               : eggs_shaders_get(renderer, (EggsShaderKey){desc, EGGS_LIBRARY_SURFACE, features});
}

EggsGpuShader *eggs_material_apply(EggsRenderer *renderer, const EggsGroup *group,
                                   const EggsSection *section, uint32_t features) {
    const EggsMaterial *material = &group->model->source->materials[section->material];
    const EggsStyle *style = &renderer->list->styles.items[group->style];
    Values values = {.material = group->model->materials[section->material],
                     .alpha = {material->alpha_cutoff, material->alpha_mode == EGGS_ALPHA_BLEND},
                     .parameters = {style->parameters[0], style->parameters[1]}};
    values.material.glow.x *= style->glow;
    values.material.glow.y *= style->glow;
    values.material.glow.z *= style->glow;
    bool shows = !(features & EGGS_FEATURE_TO_DEPTH);
    features |= material->alpha_mode == EGGS_ALPHA_CUTOUT ? EGGS_FEATURE_CUTOUT : 0;
    features |= apply_pose(renderer, group, section, &values);
    if (shows || (features & EGGS_FEATURE_CUTOUT) || style->shader.generation != 0) {
        EggsAsset swapped = group->looks ? group->looks[section->part].color_map : (EggsAsset){0};
        features |= bind_map(renderer, material, swapped.generation ? swapped : material->color_map,
                             SLOT_COLOR, EGGS_FEATURE_COLOR_MAP);
        features |= apply_sheet(&style->texture_animation, renderer->list->seconds, &values);
    }
    if (shows) {
        features |= bind_surface_maps(renderer, material, &values.material.specular);
        features |= apply_sheen(renderer, style, material, &values);
    }
    EggsGpuShader *shader = choose_shader(renderer, features, style->shader);
    eggs_gpu_set_floats(renderer->gpu, shader, "material", (const float *)&values,
                        sizeof values / sizeof(float));
    return shader;
}
