#include "effects/frame.h"

#include "effects/painter.h"
#include "render/extension.h"

static void clear_frame(void *part) {
    EggsEffectsFrame *frame = part;
    frame->expects_more = false;
    frame->quads.count = frame->quad_runs.count = 0;
    frame->decals.count = frame->decal_runs.count = 0;
    frame->particles.count = frame->particle_batches.count = 0;
}

static void free_frame(void *part) {
    EggsEffectsFrame *frame = part;
    EGGS_ARRAY_FREE(&frame->quads);
    EGGS_ARRAY_FREE(&frame->quad_runs);
    EGGS_ARRAY_FREE(&frame->decals);
    EGGS_ARRAY_FREE(&frame->decal_runs);
    EGGS_ARRAY_FREE(&frame->particles);
    EGGS_ARRAY_FREE(&frame->particle_batches);
}

static const EggsExtension extension = {.part_size = sizeof(EggsEffectsFrame),
                                        .clear_part = clear_frame,
                                        .free_part = free_frame,
                                        .attach = eggs_effects_painter_create,
                                        .detach = eggs_effects_painter_destroy};

EggsEffectsFrame *eggs_effects_frame(EggsDrawList *list) {
    return eggs_draw_list_extend(list, &extension);
}

const EggsEffectsFrame *eggs_effects_frame_find(const EggsDrawList *list) {
    return eggs_draw_list_part(list, &extension);
}

EggsInk eggs_ink_white(EggsStamp stamp, EggsInkBlend blend) {
    return (EggsInk){.stamp = stamp, .blend = blend, .color = {1, 1, 1, 1}, .brightness = 1};
}

EggsBrush eggs_ink_brush(const EggsInk *ink) {
    bool stamped = !ink->texture.generation && (unsigned)ink->stamp <= EGGS_STAMP_FLAME;
    bool blends = (unsigned)ink->blend <= EGGS_INK_MULTIPLY;
    return (EggsBrush){.texture = ink->texture,
                       .stamp = (uint8_t)(stamped ? ink->stamp : EGGS_STAMP_SOLID),
                       .blend = (uint8_t)(blends ? ink->blend : EGGS_INK_ALPHA)};
}

/* Notes that the records from `run.first` on are drawn in this way. */
static void add_to_runs(EggsBrushRuns *runs, EggsBrushRun run) {
    EggsBrushRun *last = runs->count ? &runs->items[runs->count - 1] : NULL;
    if (last && eggs_brush_equal(&last->brush, &run.brush) && last->sorted == run.sorted &&
        (!run.sorted || eggs_vec3_distance(last->center, run.center) == 0)) {
        last->count += run.count;
    } else {
        EGGS_ARRAY_PUSH(runs, run);
    }
}

bool eggs_floats_finite(const void *record, size_t size) {
    bool finite = true;
    for (size_t offset = 0; offset < size; offset += sizeof(float)) {
        float value = 0;
        memcpy(&value, (const char *)record + offset, sizeof value);
        finite &= isfinite(value) != 0;
    }
    return finite;
}

void eggs_frame_add_quad(EggsEffectsFrame *frame, const EggsQuad *quad, EggsBrushRun run) {
    if (eggs_floats_finite(quad, sizeof *quad)) {
        run.first = frame->quads.count;
        run.count = 1;
        add_to_runs(&frame->quad_runs, run);
        EGGS_ARRAY_PUSH(&frame->quads, *quad);
    }
}
