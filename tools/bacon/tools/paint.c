#include "document/mirror.h"
#include "nodes/outdoors/outdoors.h"
#include "tools/brush.h"

enum { TEXTURE, GRASS, TINT, BLOCKED, OPEN };

/* How fast paint covers, a second, at full strength. */
static const float covering_rate = 24;

typedef struct Options {
    BrushOptions brush;
    float strength;
    int layer;
    EggsColor tint;
} Options;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Options, brush.mode, CHOICE), "Paint", "texture",
     "Blocked and open override the navigation grid. X changes it.",
     .choices = "texture|grass|tint|blocked|open"},
    BRUSH_RADIUS_PROPERTY(Options),
    {EGGS_PROPERTY(Options, strength, FLOAT), "Strength", "0.5", "How fast it covers.", .low = 0.01,
     .high = 1},
    {EGGS_PROPERTY(Options, layer, CHOICE), "Layer", "1", "Which of the terrain's layers.",
     .choices = "0|1|2|3|4|5|6|7"},
    {EGGS_PROPERTY(Options, tint, COLOR), "Tint", "1 0.8 0.45", "Multiplies the grass's colour."},
};
static const EggsTable table = {EGGS_TABLE(Options, properties)};

/* Rounded at random, so that a light touch adds up and is not lost. */
static void approach(uint8_t *value, float goal, float share, EggsRandom *random) {
    float exact = eggs_lerp(*value, roundf(goal * UINT8_MAX), share);
    *value = (uint8_t)eggs_min(exact + eggs_random_float(random, 0, 0.99f), UINT8_MAX);
}

static void paint_point(const BrushTouch *touch, EggsTerrainPoint *point) {
    const Options *options = editor_options(touch->editor);
    EggsRandom *random = &((Brush *)touch->editor->state)->random;
    EggsTerrainPaint *paint = &point->paint;
    bool erases = touch->editor->pointer.control;
    float share = eggs_min(touch->weight * touch->seconds * options->strength * covering_rate, 1);
    const float tint[] = {options->tint.r, options->tint.g, options->tint.b};
    switch (options->brush.mode) {
    case TEXTURE:
        for (int layer = 0; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
            approach(&paint->weights[layer], layer == (erases ? 0 : options->layer), share, random);
        }
        break;
    case GRASS:
        approach(&paint->grass, !erases, share, random);
        break;
    case TINT:
        for (int channel = 0; channel < EGGS_COUNT(tint); channel++) {
            approach(&paint->tint[channel], erases ? 1 : tint[channel], share, random);
        }
        break;
    default:
        paint->passage = options->brush.mode == OPEN ? EGGS_PASSAGE_OPEN : EGGS_PASSAGE_BLOCKED;
        paint->passage = erases ? EGGS_PASSAGE_NATURAL : paint->passage;
    }
}

static void dab(Editor *editor, EggsVec3 center, float seconds) {
    brush_change_points(editor, center, seconds, paint_point);
}

/* The layer in hand, or NULL if that terrain has no such layer. */
static const EggsLayerData *layer_of(const Editor *editor, Ground ground) {
    const EggsTerrainData *data = eggs_actor_data(editor->document->mirror->stage, ground.actor);
    int layer = ((const Options *)editor_options(editor))->layer;
    return layer < data->layers.count ? &data->layers.items[layer] : NULL;
}

static void press(Editor *editor) {
    static const char *const labels[] = {"Paint Texture", "Paint Grass", "Tint Grass",
                                         "Paint Navigation", "Paint Navigation"};
    const Options *options = editor_options(editor);
    EggsVec3 hit;
    Ground ground =
        ground_on_ray(editor->document, camera_ray(&editor->camera, editor->pointer.pixel), &hit);
    if (ground.terrain && options->brush.mode == TEXTURE && !editor->pointer.control &&
        !layer_of(editor, ground)) {
        editor_say(editor, "this terrain has no layer %d; select it to add one", options->layer);
        return;
    }
    brush_press(editor, labels[options->brush.mode], dab);
}

static void sketch_paint(Editor *editor, Sketch *sketch) {
    const Options *options = editor_options(editor);
    EggsVec2 pixel =
        editor->hovering ? editor->pointer.pixel : eggs_vec2_scale(editor->camera.screen, 0.5f);
    EggsVec3 hit;
    Ground ground = ground_on_ray(editor->document, camera_ray(&editor->camera, pixel), &hit);
    if (ground.terrain && options->brush.mode >= BLOCKED) {
        sketch_navigation(editor, sketch, ground, hit);
    }
    brush_sketch(editor, sketch);
    if (ground.terrain && editor->hovering && options->brush.mode == TEXTURE) {
        const EggsLayerData *layer = layer_of(editor, ground);
        const float below = 18;
        sketch_text(sketch, eggs_vec2(pixel.x, pixel.y + below),
                    layer ? layer->name : "no such layer", 12);
    }
}

const Tool paint_tool = {
    "Paint",
    "✎",
    "c",
    "Drag over a terrain. Ctrl takes the paint off, and X changes what is painted.",
    &table,
    sizeof(Brush),
    .press = press,
    .drag = brush_drag,
    .release = brush_release,
    .hold = brush_hold,
    .escape = brush_escape,
    .sketch = sketch_paint};
