/* Putting models in a draw list. */
#include "render/list/list.h"

#include "anim/baked.h"
#include "core/check.h"

/* A style that was last used longer ago than this is stored again, which costs a draw call but
 * keeps the search short. */
enum { STYLES_SEARCHED = 64 };

static const EggsClipBlend AT_REST = {.clip = EGGS_CLIP_REST, .other_clip = EGGS_CLIP_REST};

EggsInstance eggs_instance_defaults(void) {
    return (EggsInstance){.from_defaults = EGGS_FROM_DEFAULTS,
                          .transform = eggs_mat4_identity(),
                          .tint = {1, 1, 1, 1},
                          .flash = {1, 1, 1, 0},
                          .animation = AT_REST};
}

EggsInstances eggs_instances_defaults(void) {
    return (EggsInstances){.from_defaults = EGGS_FROM_DEFAULTS};
}

static int keep_style(EggsDrawList *list, const EggsStyle *style) {
    if (!style) {
        return 0;
    }
    EGGS_CHECK_DEFAULTS(style);
    size_t size_without_padding = offsetof(EggsStyle, fades) + sizeof style->fades;
    int count = list->styles.count;
    for (int i = count - 1; i >= 0 && i >= count - STYLES_SEARCHED; i--) {
        if (memcmp((const char *)&list->styles.items[i], (const char *)style,
                   size_without_padding) == 0) {
            return i;
        }
    }
    EGGS_ARRAY_PUSH(&list->styles, *style);
    return count;
}

static int keep_looks(EggsDrawList *list, const EggsPose *pose) {
    bool changed = false;
    for (int i = 0; i < pose->part_count; i++) {
        changed |= pose->looks[i].hidden || pose->looks[i].color_map.generation != 0;
    }
    if (!changed) {
        return -1;
    }
    for (int i = 0; i < pose->part_count; i++) {
        EGGS_ARRAY_PUSH(&list->looks, pose->looks[i]);
    }
    return list->looks.count - pose->part_count;
}

static int keep_pose(EggsDrawList *list, const EggsPose *pose) {
    int first = list->pose_texels.count;
    int texels = 3 * pose->bone_count + (pose->morph_count + 3) / 4;
    EGGS_ARRAY_RESERVE(&list->pose_texels, first + texels + 1);
    list->pose_texels.count += texels;
    eggs_baked_write_row(pose, (float *)&list->pose_texels.items[first]);
    EGGS_ARRAY_PUSH(&list->poses, (EggsListPose){pose->bone_count, pose->morph_count,
                                                 pose->part_count, first, keep_looks(list, pose)});
    return list->poses.count - 1;
}

/* Returns the room for the run's instances. */
static EggsListInstance *add_run(EggsDrawList *list, EggsListRun run) {
    run.first = list->instances.count;
    EggsListRun *last = list->runs.count ? &list->runs.items[list->runs.count - 1] : NULL;
    if (last && eggs_asset_equal(last->model, run.model) && last->style == run.style &&
        last->posing == run.posing && last->pose == run.pose) {
        last->count += run.count;
    } else {
        EGGS_ARRAY_PUSH(&list->runs, run);
    }
    /* One more, so that a run of none has an address too. */
    EGGS_ARRAY_RESERVE(&list->instances, run.first + run.count + 1);
    list->instances.count += run.count;
    return &list->instances.items[run.first];
}

static void pack_color(const EggsDrawList *list, EggsColor color, uint16_t packed[4]) {
    const float channels[] = {color.r, color.g, color.b};
    for (int i = 0; i < 3; i++) {
        packed[i] = list->linear_from_srgb[lrintf(eggs_clamp(channels[i], 0, 1) * UINT8_MAX)];
    }
    packed[3] = (uint16_t)lrintf(eggs_clamp(color.a, 0, 1) * UINT16_MAX);
}

static void pack_matrix(const EggsMat4 *matrix, EggsVec4 rows[3]) {
    for (int i = 0; i < 3; i++) {
        rows[i] = (EggsVec4){matrix->m[i], matrix->m[4 + i], matrix->m[8 + i], matrix->m[12 + i]};
    }
}

EggsMat4 eggs_mat4_from_rows(const EggsVec4 rows[3]) {
    return (EggsMat4){{rows[0].x, rows[1].x, rows[2].x, 0, rows[0].y, rows[1].y, rows[2].y, 0,
                       rows[0].z, rows[1].z, rows[2].z, 0, rows[0].w, rows[1].w, rows[2].w, 1}};
}

void eggs_draw_model(EggsDrawList *list, const EggsInstance *instance) {
    EGGS_CHECK_DEFAULTS(instance);
    EggsClipBlend animation = instance->animation;
    bool moves = animation.clip >= 0 || (animation.other_clip >= 0 && animation.other_weight > 0);
    EggsListRun run = {.model = instance->model,
                       .style = keep_style(list, instance->style),
                       .posing = moves || instance->pose ? EGGS_POSING_EXACT : EGGS_POSING_REST,
                       .pose = instance->pose ? keep_pose(list, instance->pose) : EGGS_NO_POSE,
                       .count = 1};
    EggsListInstance *kept = add_run(list, run);
    kept->animation = animation;
    pack_matrix(&instance->transform, kept->placement.rows);
    pack_color(list, instance->tint, kept->placement.tint);
    pack_color(list, instance->flash, kept->placement.flash);
}

#define CELL(column, type, index)                                                                  \
    ((const type *)(const void *)((const char *)(column).first +                                   \
                                  (size_t)(index) *                                                \
                                      ((column).stride ? (column).stride : sizeof(type))))

static void pack_place(const EggsInstances *instances, int index, EggsVec4 rows[3]) {
    if (instances->transforms.first) {
        pack_matrix(CELL(instances->transforms, EggsMat4, index), rows);
        return;
    }
    EggsVec3 position = *CELL(instances->positions, EggsVec3, index);
    float heading = instances->headings.first ? *CELL(instances->headings, float, index) : 0;
    float scale = instances->scales.first ? *CELL(instances->scales, float, index) : 1;
    float sine = sinf(heading) * scale;
    float cosine = cosf(heading) * scale;
    rows[0] = (EggsVec4){cosine, 0, sine, position.x};
    rows[1] = (EggsVec4){0, scale, 0, position.y};
    rows[2] = (EggsVec4){-sine, 0, cosine, position.z};
}

void eggs_draw_models(EggsDrawList *list, const EggsInstances *instances) {
    EGGS_CHECK_DEFAULTS(instances);
    /* A run of none is kept, so that its shaders are ready when there are some. */
    EGGS_CHECK(instances->count <= 0 || instances->positions.first || instances->transforms.first,
               "instances need positions or transforms");
    EggsListRun run = {.model = instances->model,
                       .style = keep_style(list, instances->style),
                       .posing = instances->animations.first ? EGGS_POSING_BAKED : EGGS_POSING_REST,
                       .pose = EGGS_NO_POSE,
                       .count = instances->count > 0 ? instances->count : 0};
    EggsListInstance *kept = add_run(list, run);
    const EggsListInstance plain = {
        .placement.tint = {UINT16_MAX, UINT16_MAX, UINT16_MAX, UINT16_MAX}, .animation = AT_REST};
    for (int i = 0; i < instances->count; i++) {
        kept[i] = plain;
        pack_place(instances, i, kept[i].placement.rows);
        if (instances->tints.first) {
            pack_color(list, *CELL(instances->tints, EggsColor, i), kept[i].placement.tint);
        }
        if (instances->flashes.first) {
            pack_color(list, *CELL(instances->flashes, EggsColor, i), kept[i].placement.flash);
        }
        if (instances->animations.first) {
            kept[i].animation = *CELL(instances->animations, EggsClipBlend, i);
        }
    }
}
