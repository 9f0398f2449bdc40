/* Turns the groups into one lens's batches. */
#include "render/state.h"

#include <stdlib.h>

/* A batch for each level of detail, mirrored or not, and fading or not. */
enum { BUCKETS = EGGS_MESH_MAX_DETAILS * 4 };

enum { DISTANCE_BANDS = 64 };
static const float LEAST_SORTED_METRES = 0.01f;

static bool within(const EggsPlane *planes, int count, const EggsMember *member) {
    EggsVec3 half = member->half_size;
    for (int i = 0; i < count; i++) {
        EggsVec3 normal = planes[i].normal;
        float reach =
            fabsf(normal.x) * half.x + fabsf(normal.y) * half.y + fabsf(normal.z) * half.z;
        if (eggs_vec3_dot(normal, member->center) + planes[i].offset < -reach) {
            return false;
        }
    }
    return true;
}

static bool is_seen(const EggsLens *lens, const EggsMember *member) {
    return within(lens->frustum.planes, EGGS_COUNT(lens->frustum.planes), member) &&
           within(lens->caster_planes, lens->caster_plane_count, member);
}

static bool may_hide_focus(const EggsLens *lens, const EggsMember *member) {
    for (int i = 0; i < lens->focus_count; i++) {
        EggsVec4 focus = lens->focuses[i];
        EggsRay ray = {.origin = {focus.x, focus.y, focus.z}};
        ray.direction = lens->perspective ? eggs_vec3_sub(lens->view.position, ray.origin)
                                          : eggs_vec3_scale(lens->forward, -1);
        float margin = focus.w * EGGS_FADE_REACH;
        EggsVec3 half = eggs_vec3_add(member->half_size, eggs_vec3(margin, margin, margin));
        EggsBox3 box = {eggs_vec3_sub(member->center, half), eggs_vec3_add(member->center, half)};
        if (eggs_ray_hits_box(ray, box, NULL)) {
            return true;
        }
    }
    return false;
}

/* The coarsest level that strays by no more than the allowed pixels. */
static int choose_detail(const EggsLens *lens, const EggsGpuModel *model, const EggsMember *member,
                         float allowed_pixels) {
    /* A caster of another shape than the one shown would put spots of shadow on it. */
    if (lens->for_shadows && member->shown_detail >= 0) {
        return member->shown_detail;
    }
    int detail = allowed_pixels > 0 ? model->detail_count - 1 : 0;
    if (detail == 0) {
        return 0;
    }
    float allowed = allowed_pixels * 2 * lens->extent.y / (float)lens->height;
    if (lens->perspective) {
        allowed *= eggs_vec3_distance(member->center, lens->view.position) -
                   eggs_vec3_length(member->half_size);
    }
    while (detail > 0 && model->detail_errors[detail] * fabsf(member->scale) > allowed) {
        detail--;
    }
    return detail;
}

static void add_blended(EggsPlan *plan, const EggsLens *lens, EggsSighting sighting, int section,
                        EggsVec3 center) {
    sighting.batch.section = section;
    sighting.distance = eggs_lens_see(lens, center).z;
    EGGS_ARRAY_PUSH(&plan->blended, sighting);
}

static void add_blended_sections(EggsPlan *plan, const EggsLens *lens, const EggsGroup *group,
                                 EggsSighting sighting, const EggsPlacement *placement) {
    const EggsGpuModel *model = group->model;
    EggsMat4 matrix = eggs_mat4_from_rows(placement->rows);
    sighting.batch.fading = false;
    for (int i = 0; i < model->sections.count; i++) {
        const EggsSection *section = &model->sections.items[i];
        if (eggs_section_blends(model, section)) {
            add_blended(plan, lens, sighting, i, eggs_mat4_point(matrix, section->center));
        }
    }
}

static void sight_member(EggsRenderer *renderer, const EggsLens *lens, int group_index, int index) {
    EggsPlan *plan = &renderer->plan;
    EggsGroup *group = &plan->groups.items[group_index];
    EggsMember *member = &plan->members.items[index];
    const EggsPlacement *placement = &renderer->list->instances.items[member->instance].placement;
    uint16_t alpha = placement->tint[3];
    if (alpha == 0 || (lens->for_shadows && alpha < UINT16_MAX / 2)) {
        return;
    }
    if (group->posing != EGGS_POSING_REST && member->slot == EGGS_NO_SLOT) {
        member->slot = group->slot_count++;
    }
    bool solid = alpha == UINT16_MAX || lens->for_shadows;
    const EggsStyle *style = &renderer->list->styles.items[group->style];
    bool fades = solid && style->fades;
    int detail = choose_detail(lens, group->model, member,
                               renderer->settings.detail_pixels * style->coarseness);
    if (!lens->for_shadows) {
        member->shown_detail = detail > member->shown_detail ? detail : member->shown_detail;
    }
    EggsSighting sighting = {.batch = {.group = group_index,
                                       .section = EGGS_SOLID_SECTIONS,
                                       .detail = detail,
                                       .mirrored = member->scale < 0,
                                       .fading = fades && may_hide_focus(lens, member)},
                             .member = index,
                             .distance = eggs_vec3_dot(member->center, lens->forward)};
    if (solid) {
        plan->solid.items[plan->solid.count++] = sighting;
    }
    if (!solid || sighting.batch.fading) {
        add_blended(plan, lens, sighting, EGGS_SOLID_SECTIONS, member->center);
    }
    if (!lens->for_shadows) {
        renderer->stats.instances++;
        if (group->model->has_blended) {
            add_blended_sections(plan, lens, group, sighting, placement);
        }
    }
}

static void place(EggsRenderer *renderer, int member_index, int placement_index) {
    const EggsMember *member = &renderer->plan.members.items[member_index];
    EggsPlacement *placement = &renderer->plan.placements.items[placement_index];
    *placement = renderer->list->instances.items[member->instance].placement;
    placement->pose_slot = member->slot == EGGS_NO_SLOT ? 0 : (uint32_t)member->slot;
}

static int bucket_of(const EggsBatch *batch) {
    return batch->detail * 4 + batch->mirrored * 2 + batch->fading;
}

static int band_of(const EggsSighting *sighting, float nearest, float bands_a_metre) {
    return (int)eggs_clamp((sighting->distance - nearest) * bands_a_metre, 0, DISTANCE_BANDS - 1);
}

/* Roughly nearest first, by a counting sort, so that what a crowd hides of itself is not shaded. */
static const EggsSighting *sort_solid(EggsPlan *plan) {
    float nearest = INFINITY;
    float farthest = -INFINITY;
    for (int i = 0; i < plan->solid.count; i++) {
        nearest = eggs_min(nearest, plan->solid.items[i].distance);
        farthest = eggs_max(farthest, plan->solid.items[i].distance);
    }
    if (!(farthest - nearest > LEAST_SORTED_METRES)) {
        return plan->solid.items;
    }
    float bands_a_metre = DISTANCE_BANDS / (farthest - nearest);
    int starts[DISTANCE_BANDS + 1] = {0};
    for (int i = 0; i < plan->solid.count; i++) {
        starts[band_of(&plan->solid.items[i], nearest, bands_a_metre) + 1]++;
    }
    for (int band = 1; band < DISTANCE_BANDS; band++) {
        starts[band] += starts[band - 1];
    }
    EGGS_ARRAY_RESERVE(&plan->sorted, plan->solid.capacity);
    for (int i = 0; i < plan->solid.count; i++) {
        const EggsSighting *sighting = &plan->solid.items[i];
        plan->sorted.items[starts[band_of(sighting, nearest, bands_a_metre)]++] = *sighting;
    }
    return plan->sorted.items;
}

static void batch_solid(EggsRenderer *renderer) {
    EggsPlan *plan = &renderer->plan;
    const EggsSighting *sightings = sort_solid(plan);
    int counts[BUCKETS] = {0};
    int next[BUCKETS] = {0};
    for (int i = 0; i < plan->solid.count; i++) {
        counts[bucket_of(&plan->solid.items[i].batch)]++;
    }
    EGGS_ARRAY_RESERVE(&plan->placements, plan->placements.count + plan->solid.count);
    for (int i = 0; i < plan->solid.count; i++) {
        const EggsSighting *sighting = &sightings[i];
        int bucket = bucket_of(&sighting->batch);
        if (counts[bucket] > 0) {
            EggsBatch batch = sighting->batch;
            batch.first_placement = next[bucket] = plan->placements.count;
            batch.count = counts[bucket];
            EGGS_ARRAY_PUSH(&plan->batches, batch);
            plan->placements.count += batch.count;
            counts[bucket] = 0;
        }
        place(renderer, sighting->member, next[bucket]++);
    }
}

static int farthest_first(const void *left, const void *right) {
    const EggsSighting *a = left;
    const EggsSighting *b = right;
    if (a->distance != b->distance) {
        return a->distance > b->distance ? -1 : 1;
    }
    return a->member != b->member ? a->member - b->member : a->batch.section - b->batch.section;
}

static bool can_join(const EggsBatch *a, const EggsBatch *b) {
    return a->group == b->group && a->section == b->section && bucket_of(a) == bucket_of(b);
}

static void batch_blended(EggsRenderer *renderer) {
    EggsPlan *plan = &renderer->plan;
    if (plan->blended.count > 1) {
        qsort(plan->blended.items, (size_t)plan->blended.count, sizeof(EggsSighting),
              farthest_first);
    }
    EGGS_ARRAY_RESERVE(&plan->placements, plan->placements.count + plan->blended.count);
    for (int i = 0; i < plan->blended.count; i++) {
        EggsSighting *sighting = &plan->blended.items[i];
        if (i == 0 || !can_join(&sighting->batch, &sighting[-1].batch)) {
            sighting->batch.first_placement = plan->placements.count;
            EGGS_ARRAY_PUSH(&plan->batches, sighting->batch);
        }
        plan->batches.items[plan->batches.count - 1].count++;
        place(renderer, sighting->member, plan->placements.count++);
    }
}

void eggs_plan_cull(EggsRenderer *renderer, EggsLens *lens) {
    EggsPlan *plan = &renderer->plan;
    lens->first_batch = plan->batches.count;
    lens->lowest = INFINITY;
    lens->highest = -INFINITY;
    plan->blended.count = 0;
    for (int rank = 0; rank < plan->order.count; rank++) {
        int index = plan->order.items[rank].group;
        const EggsGroup *group = &plan->groups.items[index];
        if (lens->for_shadows && !renderer->list->styles.items[group->style].casts_shadows) {
            continue;
        }
        plan->solid.count = 0;
        EGGS_ARRAY_RESERVE(&plan->solid, group->member_count);
        for (int i = group->first_member; i < group->first_member + group->member_count; i++) {
            if (is_seen(lens, &plan->members.items[i])) {
                const EggsMember *member = &plan->members.items[i];
                lens->lowest = eggs_min(lens->lowest, member->center.y - member->half_size.y);
                lens->highest = eggs_max(lens->highest, member->center.y + member->half_size.y);
                sight_member(renderer, lens, index, i);
            }
        }
        batch_solid(renderer);
    }
    lens->first_blended_batch = plan->batches.count;
    batch_blended(renderer);
    lens->end_batch = plan->batches.count;
}
