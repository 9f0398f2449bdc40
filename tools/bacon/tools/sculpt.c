#include "tools/brush.h"

enum { RAISE, LOWER, SMOOTH, FLATTEN };

/* At full strength: radii that the middle rises in a second, and how fast heights are evened. */
static const float rise_rate = 1.2f;
static const float evening_rate = 30;

typedef struct Options {
    BrushOptions brush;
    float strength;
} Options;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Options, brush.mode, CHOICE), "Brush", "raise",
     "Flatten goes to the height where the stroke began. X changes it.",
     .choices = "raise|lower|smooth|flatten"},
    BRUSH_RADIUS_PROPERTY(Options),
    {EGGS_PROPERTY(Options, strength, FLOAT), "Strength", "0.5", "How fast it works.", .low = 0.01,
     .high = 1},
};
static const EggsTable table = {EGGS_TABLE(Options, properties)};

static int mode_of(const Editor *editor) {
    int mode = ((const Options *)editor_options(editor))->brush.mode;
    if (editor->pointer.shift) {
        return SMOOTH;
    }
    return editor->pointer.control && mode <= LOWER ? LOWER - mode : mode;
}

static float mean_around(const BrushTouch *touch) {
    float sum = 0;
    for (int i = 0; i < 9; i++) {
        sum += eggs_terrain_height_of(touch->ground.terrain, touch->column + i % 3 - 1,
                                      touch->row + i / 3 - 1);
    }
    return sum / 9;
}

static void change_height(const BrushTouch *touch, EggsTerrainPoint *point) {
    const Options *options = editor_options(touch->editor);
    const Brush *brush = touch->editor->state;
    float dose = touch->weight * touch->seconds * options->strength;
    int mode = mode_of(touch->editor);
    if (mode <= LOWER) {
        point->height += dose * rise_rate * options->brush.radius * (mode == RAISE ? 1.0f : -1.0f);
    } else {
        float goal =
            mode == SMOOTH ? mean_around(touch) : brush->first.y - touch->ground.position.y;
        point->height += (goal - point->height) * eggs_min(dose * evening_rate, 1);
    }
    point->height = eggs_clamp(point->height, -EGGS_TERRAIN_MAX_HEIGHT, EGGS_TERRAIN_MAX_HEIGHT);
}

static void dab(Editor *editor, EggsVec3 center, float seconds) {
    brush_change_points(editor, center, seconds, change_height);
}

static void press(Editor *editor) {
    static const char *const labels[] = {"Raise", "Lower", "Smooth", "Flatten"};
    brush_press(editor, labels[mode_of(editor)], dab);
}

const Tool sculpt_tool = {
    "Sculpt",
    "▲",
    "b",
    "Drag over a terrain. Ctrl goes the other way, Shift smooths, and X changes the brush.",
    &table,
    sizeof(Brush),
    .press = press,
    .drag = brush_drag,
    .release = brush_release,
    .hold = brush_hold,
    .escape = brush_escape,
    .sketch = brush_sketch};
