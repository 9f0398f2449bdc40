/* Draws a lens's batches. */
#include "render/state.h"

#include "eggs/core/hash.h"
#include "eggs/geometry/box.h"

static const EggsGpuLayout VERTEX_LAYOUT = {
    .stride = sizeof(EggsVertex),
    .attributes = {{0, 3, EGGS_GPU_FLOAT, offsetof(EggsVertex, position)},
                   {1, 3, EGGS_GPU_FLOAT, offsetof(EggsVertex, normal)},
                   {2, 4, EGGS_GPU_FLOAT, offsetof(EggsVertex, tangent)},
                   {3, 2, EGGS_GPU_FLOAT, offsetof(EggsVertex, uv)},
                   {4, 4, EGGS_GPU_UNORM16, offsetof(EggsVertex, color)}}};

static const EggsGpuLayout PLACEMENT_LAYOUT = {
    .stride = sizeof(EggsPlacement),
    .per_instance = true,
    .attributes = {{5, 4, EGGS_GPU_FLOAT, offsetof(EggsPlacement, rows[0])},
                   {6, 4, EGGS_GPU_FLOAT, offsetof(EggsPlacement, rows[1])},
                   {7, 4, EGGS_GPU_FLOAT, offsetof(EggsPlacement, rows[2])},
                   {8, 4, EGGS_GPU_UNORM16, offsetof(EggsPlacement, tint)},
                   {9, 4, EGGS_GPU_UNORM16, offsetof(EggsPlacement, flash)},
                   {10, 1, EGGS_GPU_UINT32, offsetof(EggsPlacement, pose_slot)}}};

static const EggsGpuLayout SKIN_LAYOUT = {
    .stride = sizeof(EggsVertexSkin),
    .attributes = {{11, 4, EGGS_GPU_UINT16, offsetof(EggsVertexSkin, bones[0])},
                   {12, 4, EGGS_GPU_UNORM16, offsetof(EggsVertexSkin, weights[0])},
                   {13, 4, EGGS_GPU_UINT16, offsetof(EggsVertexSkin, bones[4])},
                   {14, 4, EGGS_GPU_UNORM16, offsetof(EggsVertexSkin, weights[4])}}};

static void set_streams(EggsRenderer *renderer, const EggsGroup *group, const EggsBatch *batch,
                        EggsGpuDraw *draw) {
    EggsGpuModel *model = group->model;
    if (group->posing == EGGS_POSING_REST) {
        eggs_model_need_rest_vertices(renderer->gpu, model);
        draw->streams[0] = (EggsGpuStream){&VERTEX_LAYOUT, model->rest_vertices};
    } else {
        eggs_model_need_skin(renderer->gpu, model);
        draw->streams[0] = (EggsGpuStream){&VERTEX_LAYOUT, model->vertices};
        draw->streams[2] = (EggsGpuStream){&SKIN_LAYOUT, model->skin};
    }
    draw->streams[1] = (EggsGpuStream){&PLACEMENT_LAYOUT, renderer->plan.placement_buffer,
                                       (size_t)batch->first_placement * sizeof(EggsPlacement)};
    draw->indices = model->indices;
    draw->instances = batch->count;
}

static void draw_section(EggsRenderer *renderer, const EggsBatch *batch, const EggsSection *section,
                         EggsGpuState state, uint32_t features) {
    const EggsGroup *group = &renderer->plan.groups.items[batch->group];
    if (group->looks && group->looks[section->part].hidden) {
        return;
    }
    const EggsMaterial *material = &group->model->source->materials[section->material];
    EggsGpuDraw draw = {.state = state,
                        .first = section->details[batch->detail].first,
                        .count = section->details[batch->detail].count};
    /* Shadows come from both sides, so that a wall of one face casts them too. */
    bool both_sides = material->two_sided || (features & EGGS_FEATURE_TO_DEPTH);
    draw.state.cull = both_sides ? EGGS_GPU_CULL_NONE : EGGS_GPU_CULL_BACK;
    draw.state.clockwise = batch->mirrored;
    set_streams(renderer, group, batch, &draw);
    draw.shader = eggs_material_apply(renderer, group, section, features);
    if (material->two_sided && state.depth == EGGS_GPU_DEPTH_TEST) {
        /* Glass: its far side first. */
        draw.state.cull = EGGS_GPU_CULL_FRONT;
        eggs_gpu_draw(renderer->gpu, &draw);
        draw.state.cull = EGGS_GPU_CULL_BACK;
    }
    eggs_gpu_draw(renderer->gpu, &draw);
}

static void draw_solid_sections(EggsRenderer *renderer, const EggsBatch *batch, EggsGpuState state,
                                uint32_t features) {
    const EggsGroup *group = &renderer->plan.groups.items[batch->group];
    const EggsGpuModel *model = group->model;
    const EggsSection *sections = group->looks ? model->parts.items : model->sections.items;
    int count = group->looks ? model->parts.count : model->sections.count;
    for (int i = 0; i < count; i++) {
        if (!eggs_section_blends(model, &sections[i])) {
            draw_section(renderer, batch, &sections[i], state, features);
        }
    }
}

static bool is_new_rehearsal(EggsRenderer *renderer, const EggsGroup *group, uint32_t features,
                             bool blended) {
    const EggsStyle *style = &renderer->list->styles.items[group->style];
    const uint32_t traits[] = {features,
                               blended,
                               group->posing != EGGS_POSING_REST,
                               eggs_style_has_sheen(style),
                               style->fades,
                               style->shader.index,
                               style->shader.generation,
                               renderer->settings.quality};
    uint64_t key = eggs_hash_bytes(EGGS_HASH_START, traits, sizeof traits);
    for (int i = 0; i < group->model->rehearsals.count; i++) {
        if (group->model->rehearsals.items[i] == key) {
            return false;
        }
    }
    EGGS_ARRAY_PUSH(&group->model->rehearsals, key);
    return true;
}

/* Draws each section with its coarsest mesh, clipped away. `fading` is the pass's feature for that.
 */
static void rehearse(EggsRenderer *renderer, EggsGpuState state, uint32_t features,
                     uint32_t fading) {
    const EggsPlan *plan = &renderer->plan;
    bool blended = state.blend != EGGS_GPU_REPLACE;
    state.clipped = true;
    for (int i = 0; renderer->rehearses && plan->placements.count > 0 && i < plan->groups.count;
         i++) {
        const EggsGroup *group = &plan->groups.items[i];
        if (!is_new_rehearsal(renderer, group, features, blended)) {
            continue;
        }
        const EggsGpuModel *model = group->model;
        EggsBatch batch = {.group = i, .detail = model->detail_count - 1, .count = 1};
        for (int section = 0; section < model->sections.count; section++) {
            if (eggs_section_blends(model, &model->sections.items[section]) == blended) {
                draw_section(renderer, &batch, &model->sections.items[section], state, features);
            }
        }
        if (fading && renderer->list->styles.items[group->style].fades) {
            draw_solid_sections(renderer, &batch, state, features | fading);
        }
    }
}

void eggs_plan_draw_solid(EggsRenderer *renderer, const EggsLens *lens, uint32_t features) {
    /* What stands between the sun and its map is flattened onto the map. */
    EggsGpuState state = {.depth = EGGS_GPU_DEPTH_WRITE,
                          .clamp_depth = lens->for_shadows && !lens->perspective};
    rehearse(renderer, state, features, lens->for_shadows ? 0 : EGGS_FEATURE_FADE_OUTSIDE);
    for (int i = lens->first_batch; i < lens->first_blended_batch; i++) {
        const EggsBatch *batch = &renderer->plan.batches.items[i];
        draw_solid_sections(renderer, batch, state,
                            features | (batch->fading ? EGGS_FEATURE_FADE_OUTSIDE : 0));
    }
}

/* Keeps a draw to the pixels around the lens's focuses, so that little is shaded only to be
 * discarded. */
static EggsGpuState clip_to_focuses(EggsGpuState state, const EggsLens *lens) {
    EggsBox2 patch = eggs_box2_empty();
    for (int i = 0; i < lens->focus_count; i++) {
        EggsVec4 focus = lens->focuses[i];
        float reach = focus.w * EGGS_FADE_REACH;
        EggsVec3 center = {focus.x, focus.y, focus.z};
        EggsBox3 box = eggs_box3_expand((EggsBox3){center, center}, reach);
        for (int corner = 0; corner < 8; corner++) {
            EggsVec4 clip =
                eggs_mat4_apply(lens->clip, eggs_vec4_from(eggs_box3_corner(box, corner), 1));
            if (!(clip.w > 0)) {
                return state;
            }
            EggsVec2 share = {eggs_clamp(clip.x / clip.w, -1, 1),
                              eggs_clamp(clip.y / clip.w, -1, 1)};
            patch = eggs_box2_add_point(patch, eggs_vec2((share.x + 1) / 2 * (float)lens->width,
                                                         (share.y + 1) / 2 * (float)lens->height));
        }
    }
    EggsVec2 size = eggs_box2_size(patch);
    state.clipped = true;
    state.clip =
        (EggsGpuRect){(int)patch.min.x, (int)patch.min.y, (int)size.x + 2, (int)size.y + 2};
    return state;
}

void eggs_plan_draw_blended(EggsRenderer *renderer, const EggsLens *lens, uint32_t features) {
    const EggsGpuState glass = {.blend = EGGS_GPU_ALPHA, .depth = EGGS_GPU_DEPTH_TEST};
    rehearse(renderer, glass, features, EGGS_FEATURE_FADE_INSIDE);
    for (int i = lens->first_blended_batch; i < lens->end_batch; i++) {
        const EggsBatch *batch = &renderer->plan.batches.items[i];
        const EggsGpuModel *model = renderer->plan.groups.items[batch->group].model;
        if (batch->section != EGGS_SOLID_SECTIONS) {
            draw_section(renderer, batch, &model->sections.items[batch->section], glass, features);
        } else if (batch->fading) {
            draw_solid_sections(renderer, batch, clip_to_focuses(glass, lens),
                                features | EGGS_FEATURE_FADE_INSIDE);
        } else {
            /* A ghost writes depth, so that its far limbs do not show over its near ones. */
            EggsGpuState ghost = {.blend = EGGS_GPU_ALPHA, .depth = EGGS_GPU_DEPTH_WRITE};
            draw_solid_sections(renderer, batch, ghost, features);
        }
    }
}
