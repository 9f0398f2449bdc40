/* Draws a frame's effects. Records are uploaded once a frame. For each view, the runs are put in
 * order and spelled out as indices, so that all neighbours with one brush make one draw call. */
#include "effects/painter.h"

#include "effects/brushes.h"
#include "eggs/core/hash.h"
#include "eggs/geometry/frustum.h"
#include "render/texel_table.h"

/* Quads are drawn in this order, with the particles before the additive ones. */
typedef enum Stage { STAGE_GROUND, STAGE_COVERING, STAGE_ADDITIVE, STAGE_ON_TOP } Stage;

/* A sort key is a stage, a rank within it, and the place of a run. */
enum { STAGE_SHIFT = 62, RANK_SHIFT = 30, PLACE_MASK = (1 << RANK_SHIFT) - 1 };

typedef struct Mesh {
    const uint8_t *indices;
    int index_count, vertex_count;
} Mesh;

static const uint8_t quad_indices[] = {0, 2, 1, 1, 2, 3};
static const uint8_t box_indices[] = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                                      2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
static const Mesh quad_mesh = {quad_indices, EGGS_COUNT(quad_indices), 4};
static const Mesh box_mesh = {box_indices, EGGS_COUNT(box_indices), 8};

/* Indices that are drawn with one brush. */
typedef struct Stroke {
    EggsBrush brush;
    Stage stage;
    int first, count;
} Stroke;

/* The records of one use of the brushes, and the current view's strokes. */
typedef struct Canvas {
    EggsTexelTable records;
    EggsGpuBuffer *indices;
    EGGS_ARRAY(Stroke) strokes;
} Canvas;

typedef struct Painter {
    EggsBrushes brushes;
    Canvas canvases[EGGS_BRUSH_USE_COUNT];
    int indexed_particles; /* theirs never change, so they are written only when there are more */
    EGGS_ARRAY(uint64_t) keys;
    EGGS_ARRAY(uint32_t) indices;
} Painter;

/* A Shell sort, because the C library's sort allocates. */
static void sort_keys(uint64_t *keys, int count) {
    for (int gap = count; gap > 1;) {
        gap = gap < 5 ? 1 : gap * 5 / 11;
        for (int next = gap; next < count; next++) {
            const uint64_t key = keys[next];
            int place = next;
            for (; place >= gap && keys[place - gap] > key; place -= gap) {
                keys[place] = keys[place - gap];
            }
            keys[place] = key;
        }
    }
}

static void add_indices(Painter *painter, const Mesh *mesh, int first, int count) {
    EGGS_ARRAY_RESERVE(&painter->indices, painter->indices.count + count * mesh->index_count);
    for (int shape = first; shape < first + count; shape++) {
        for (int index = 0; index < mesh->index_count; index++) {
            painter->indices.items[painter->indices.count++] =
                (uint32_t)(shape * mesh->vertex_count + mesh->indices[index]);
        }
    }
}

static void write_indices(Painter *painter, EggsGpu *gpu, Canvas *canvas) {
    if (painter->indices.count > 0) {
        eggs_gpu_buffer_write(gpu, canvas->indices, painter->indices.items,
                              (size_t)painter->indices.count * sizeof(uint32_t));
    }
    painter->indices.count = 0;
}

/* Turns the runs that have keys into the canvas's strokes. */
static void make_strokes(Painter *painter, EggsGpu *gpu, Canvas *canvas, const EggsBrushRuns *runs,
                         const Mesh *mesh) {
    sort_keys(painter->keys.items, painter->keys.count);
    canvas->strokes.count = 0;
    Stroke *stroke = NULL;
    for (int index = 0; index < painter->keys.count; index++) {
        const EggsBrushRun *run = &runs->items[painter->keys.items[index] & PLACE_MASK];
        if (!stroke || !eggs_brush_equal(&stroke->brush, &run->brush)) {
            stroke = EGGS_ARRAY_ADD(&canvas->strokes);
            *stroke = (Stroke){run->brush, (Stage)(painter->keys.items[index] >> STAGE_SHIFT),
                               painter->indices.count, 0};
        }
        add_indices(painter, mesh, run->first, run->count);
        stroke->count = painter->indices.count - stroke->first;
    }
    painter->keys.count = 0;
    write_indices(painter, gpu, canvas);
}

static void add_key(Painter *painter, Stage stage, uint32_t rank, int place) {
    EGGS_ARRAY_PUSH(&painter->keys, (uint64_t)stage << STAGE_SHIFT | (uint64_t)rank << RANK_SHIFT |
                                        (uint64_t)place);
}

/* Brings runs with one brush together, the additive ones last. It is above every rank by distance.
 */
static uint32_t rank_by_brush(const EggsBrush *brush) {
    uint32_t bits = (uint32_t)(eggs_hash_bytes(EGGS_HASH_START, brush, sizeof *brush) >> 34);
    return 1u << 31 | (uint32_t)(brush->blend == EGGS_INK_ADD) << 30 | bits;
}

/* The bits of a positive float rise with it. */
static uint32_t rank_by_distance(const EggsView *view, EggsVec3 center) {
    EggsVec3 forward = eggs_quat_rotate(view->rotation, eggs_vec3(0, 0, -1));
    float ahead = eggs_max(eggs_vec3_dot(eggs_vec3_sub(center, view->position), forward), 0);
    uint32_t bits = 0;
    memcpy(&bits, &ahead, sizeof bits);
    return INT32_MAX - bits;
}

static void order_quads(Painter *painter, const EggsPassContext *context,
                        const EggsEffectsFrame *frame) {
    for (int place = 0; place < frame->quad_runs.count; place++) {
        const EggsBrushRun *run = &frame->quad_runs.items[place];
        if (run->brush.on_ground) {
            add_key(painter, STAGE_GROUND, 0, place);
        } else if (run->sorted) {
            add_key(painter, STAGE_COVERING, rank_by_distance(context->view, run->center), place);
        } else {
            Stage stage = run->brush.blend == EGGS_INK_ADD ? STAGE_ADDITIVE : STAGE_COVERING;
            add_key(painter, run->brush.on_top ? STAGE_ON_TOP : stage, rank_by_brush(&run->brush),
                    place);
        }
    }
    make_strokes(painter, context->gpu, &painter->canvases[EGGS_BRUSH_QUADS], &frame->quad_runs,
                 &quad_mesh);
}

static void order_decals(Painter *painter, const EggsPassContext *context,
                         const EggsEffectsFrame *frame) {
    const EggsFrustum frustum = eggs_frustum_from_matrix(context->clip_matrix);
    for (int place = 0; place < frame->decals.count; place++) {
        const EggsDecalBox *box = &frame->decals.items[place];
        float radius =
            eggs_vec3_length(eggs_vec3_add(eggs_vec3_add(box->right, box->up), box->out));
        if (eggs_frustum_touches_sphere(&frustum, box->center, radius)) {
            add_key(painter, STAGE_GROUND, rank_by_brush(&frame->decal_runs.items[place].brush),
                    place);
        }
    }
    make_strokes(painter, context->gpu, &painter->canvases[EGGS_BRUSH_DECALS], &frame->decal_runs,
                 &box_mesh);
}

static void submit(const EggsPassContext *context, const Canvas *canvas, EggsGpuDraw draw,
                   int first, int count) {
    draw.indices = canvas->indices;
    draw.first = first;
    draw.count = count;
    eggs_gpu_bind_texture(context->gpu, EGGS_BRUSH_RECORDS_SLOT, canvas->records.texture);
    eggs_gpu_draw(context->gpu, &draw);
}

static void draw_stage(const Painter *painter, const EggsPassContext *context, EggsBrushUse use,
                       Stage stage) {
    const Canvas *canvas = &painter->canvases[use];
    for (int index = 0; index < canvas->strokes.count; index++) {
        const Stroke *stroke = &canvas->strokes.items[index];
        if (stroke->stage == stage) {
            EggsGpuDraw draw = eggs_brush_begin(&painter->brushes, context, use, &stroke->brush);
            if (draw.shader) {
                submit(context, canvas, draw, stroke->first, stroke->count);
            }
        }
    }
}

static void ready(Painter *painter, const EggsPassContext *context, EggsBrushUse use,
                  const EggsBrush *brush) {
    eggs_gpu_bind_texture(context->gpu, EGGS_BRUSH_RECORDS_SLOT,
                          painter->canvases[use].records.texture);
    eggs_brush_ready(&painter->brushes, context, use, brush);
}

static void draw_particles(Painter *painter, const EggsPassContext *context,
                           const EggsParticleBatch *batch) {
    if (batch->count == 0) {
        ready(painter, context, EGGS_BRUSH_PARTICLES, &batch->brush);
        return;
    }
    EggsGpuDraw draw =
        eggs_brush_begin(&painter->brushes, context, EGGS_BRUSH_PARTICLES, &batch->brush);
    if (!draw.shader) {
        return;
    }
    EggsGpu *gpu = context->gpu;
    const EggsParticleStyle *style = &batch->style;
    eggs_gpu_set_floats(gpu, draw.shader, "key_colors", &style->key_colors[0].x,
                        4 * EGGS_EFFECT_MAX_KEYS);
    eggs_gpu_set_floats(gpu, draw.shader, "key_shapes", &style->key_shapes[0].x,
                        4 * EGGS_EFFECT_MAX_KEYS);
    eggs_gpu_set_floats(gpu, draw.shader, "forces", &style->forces.x, 4);
    eggs_gpu_set_floats(gpu, draw.shader, "motion", &style->motion.x, 4);
    eggs_gpu_set_floats(gpu, draw.shader, "form", &style->form.x, 4);
    eggs_gpu_set_floats(gpu, draw.shader, "sheet", &style->sheet.x, 4);
    EGGS_GPU_SET(gpu, draw.shader, "seconds_ahead", batch->seconds_ahead);
    submit(context, &painter->canvases[EGGS_BRUSH_PARTICLES], draw,
           batch->first * quad_mesh.index_count, batch->count * quad_mesh.index_count);
}

static void upload(EggsGpu *gpu, Canvas *canvas, const void *records, int count, size_t size) {
    if (count > 0) {
        eggs_texel_table_write(gpu, &canvas->records, EGGS_GPU_RGBA32F, records,
                               count * (int)(size / sizeof(EggsVec4)));
    }
}

static void frame_pass(void *user, const EggsPassContext *context) {
    Painter *painter = user;
    const EggsEffectsFrame *frame = eggs_effects_frame_find(context->list);
    if (!frame) {
        return;
    }
    Canvas *canvases = painter->canvases;
    upload(context->gpu, &canvases[EGGS_BRUSH_QUADS], frame->quads.items, frame->quads.count,
           sizeof(EggsQuad));
    upload(context->gpu, &canvases[EGGS_BRUSH_DECALS], frame->decals.items, frame->decals.count,
           sizeof(EggsDecalBox));
    upload(context->gpu, &canvases[EGGS_BRUSH_PARTICLES], frame->particles.items,
           frame->particles.count, sizeof(EggsParticle));
    if (frame->particles.count > painter->indexed_particles) {
        painter->indexed_particles = frame->particles.capacity;
        add_indices(painter, &quad_mesh, 0, painter->indexed_particles);
        write_indices(painter, context->gpu, &canvases[EGGS_BRUSH_PARTICLES]);
    }
}

static void decal_pass(void *user, const EggsPassContext *context) {
    Painter *painter = user;
    const EggsEffectsFrame *frame = eggs_effects_frame_find(context->list);
    if (frame && frame->expects_more) {
        ready(painter, context, EGGS_BRUSH_DECALS, &(EggsBrush){.blend = EGGS_INK_LIT});
        ready(painter, context, EGGS_BRUSH_QUADS, &(EggsBrush){.blend = EGGS_INK_ADD});
    }
    if (frame && frame->expects_more && context->rehearses) {
        ready(painter, context, EGGS_BRUSH_DECALS, &(EggsBrush){.blend = EGGS_INK_MULTIPLY});
    }
    if (frame) {
        order_decals(painter, context, frame);
        order_quads(painter, context, frame);
        draw_stage(painter, context, EGGS_BRUSH_DECALS, STAGE_GROUND);
        draw_stage(painter, context, EGGS_BRUSH_QUADS, STAGE_GROUND);
    }
}

static void transparent_pass(void *user, const EggsPassContext *context) {
    Painter *painter = user;
    const EggsEffectsFrame *frame = eggs_effects_frame_find(context->list);
    if (frame) {
        draw_stage(painter, context, EGGS_BRUSH_QUADS, STAGE_COVERING);
        for (int index = 0; index < frame->particle_batches.count; index++) {
            draw_particles(painter, context, &frame->particle_batches.items[index]);
        }
        draw_stage(painter, context, EGGS_BRUSH_QUADS, STAGE_ADDITIVE);
        draw_stage(painter, context, EGGS_BRUSH_QUADS, STAGE_ON_TOP);
    }
}

void *eggs_effects_painter_create(EggsRenderer *renderer) {
    EggsGpu *gpu = eggs_renderer_gpu(renderer);
    Painter *painter = EGGS_NEW(Painter, 1);
    eggs_brushes_init(&painter->brushes, gpu);
    for (int use = 0; use < EGGS_BRUSH_USE_COUNT; use++) {
        painter->canvases[use].indices = eggs_gpu_buffer_create(gpu, EGGS_GPU_INDICES, NULL, 0);
        eggs_texel_table_reserve(gpu, &painter->canvases[use].records, EGGS_GPU_RGBA32F, 1);
    }
    eggs_renderer_add_hook(renderer, EGGS_PASS_FRAME, frame_pass, painter);
    eggs_renderer_add_hook(renderer, EGGS_PASS_DECAL, decal_pass, painter);
    eggs_renderer_add_hook(renderer, EGGS_PASS_TRANSPARENT, transparent_pass, painter);
    return painter;
}

void eggs_effects_painter_destroy(void *user, EggsRenderer *renderer) {
    EggsGpu *gpu = eggs_renderer_gpu(renderer);
    Painter *painter = user;
    eggs_renderer_remove_hooks(renderer, painter);
    for (int use = 0; use < EGGS_BRUSH_USE_COUNT; use++) {
        eggs_texel_table_free(gpu, &painter->canvases[use].records);
        eggs_gpu_buffer_destroy(gpu, painter->canvases[use].indices);
        EGGS_ARRAY_FREE(&painter->canvases[use].strokes);
    }
    eggs_brushes_free(&painter->brushes, gpu);
    EGGS_ARRAY_FREE(&painter->keys);
    EGGS_ARRAY_FREE(&painter->indices);
    eggs_free(painter);
}
