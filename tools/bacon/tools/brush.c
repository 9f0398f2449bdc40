#include "tools/brush.h"

/* Dabs lie this share of the radius apart, and each counts as this long a rest. */
static const float dab_spacing = 0.25f;
static const float dab_seconds = 0.06f;

enum { MOST_DABS_A_MOVE = 256 };

static float radius_of(const Editor *editor) {
    return ((const BrushOptions *)editor_options(editor))->radius;
}

static Ground under_pointer(const Editor *editor, EggsVec3 *hit) {
    return ground_on_ray(editor->document, camera_ray(&editor->camera, editor->pointer.pixel), hit);
}

void brush_press(Editor *editor, const char *label, BrushDab *dab) {
    Brush *brush = editor->state;
    Ground ground = under_pointer(editor, &brush->first);
    if (!ground.terrain) {
        editor_say(editor, "there is no terrain under the pointer; File > New Terrain makes one");
        return;
    }
    brush->dab = dab;
    brush->mark = document_begin(editor->document, label);
    brush->actor = ground.actor;
    brush->stroke = NULL;
    brush->last = brush->first;
    brush->random = eggs_random_seed(editor->document->revision, 0);
    dab(editor, brush->last, dab_seconds);
}

void brush_drag(Editor *editor) {
    Brush *brush = editor->state;
    EggsVec3 goal;
    Ground ground = under_pointer(editor, &goal);
    if (!brush->dab || !ground.terrain || ground.actor.index != brush->actor.index) {
        return;
    }
    EggsVec3 from = brush->last;
    float way = eggs_vec2_distance(eggs_vec3_to_plane(from), eggs_vec3_to_plane(goal));
    float step = eggs_max(dab_spacing * radius_of(editor), way / MOST_DABS_A_MOVE);
    for (int i = 1; brush->dab && (float)i * step <= way; i++) {
        brush->last = eggs_vec3_lerp(from, goal, (float)i * step / way);
        brush->dab(editor, brush->last, dab_seconds);
    }
}

void brush_hold(Editor *editor, float seconds) {
    Brush *brush = editor->state;
    if (brush->dab) {
        brush->dab(editor, brush->last, seconds);
    }
}

static bool finish(Editor *editor, bool keep) {
    Brush *brush = editor->state;
    if (!brush->dab) {
        return false;
    }
    brush->dab = NULL;
    document_end(editor->document, brush->mark, keep);
    return true;
}

void brush_release(Editor *editor) {
    finish(editor, true);
}

bool brush_escape(Editor *editor) {
    return finish(editor, false);
}

void brush_sketch(Editor *editor, Sketch *sketch) {
    EggsVec3 center;
    if (editor->hovering && under_pointer(editor, &center).terrain) {
        sketch_pen(sketch, editor->pointer.control ? COLOR_DESCENDANT : COLOR_HOT, 2);
        sketch_draped_circle(editor, sketch, center, radius_of(editor));
        sketch_dot(sketch, center, 2.5f);
    }
}

static int point_before(float metres, float spacing, int count) {
    return (int)eggs_clamp(floorf(metres / spacing), 0, (float)(count - 1));
}

static EggsTerrainArea area_around(const EggsHeightfieldDesc *lattice, EggsVec2 center,
                                   float radius) {
    EggsVec2 middle = eggs_vec2_sub(center, lattice->origin);
    float spacing = lattice->spacing;
    int west = point_before(middle.x - radius, spacing, lattice->columns);
    int north = point_before(middle.y - radius, spacing, lattice->rows);
    return (EggsTerrainArea){west, north,
                             point_before(middle.x + radius, spacing, lattice->columns) - west + 1,
                             point_before(middle.y + radius, spacing, lattice->rows) - north + 1};
}

void brush_change_points(Editor *editor, EggsVec3 center, float seconds,
                         void (*change)(const BrushTouch *touch, EggsTerrainPoint *point)) {
    Brush *brush = editor->state;
    BrushTouch touch = {editor, ground_of(editor->document, brush->actor), .seconds = seconds};
    const EggsTerrain *terrain = touch.ground.terrain;
    if (!terrain) {
        return;
    }
    /* However small, it reaches the nearest point. */
    float radius = eggs_max(radius_of(editor), 0.75f * terrain->lattice.spacing);
    EggsVec2 middle = eggs_vec3_to_plane(eggs_vec3_sub(center, touch.ground.position));
    EggsTerrainArea area = area_around(&terrain->lattice, middle, radius);
    EggsTerrainPoint *points = EGGS_NEW(EggsTerrainPoint, area.columns * area.rows);
    eggs_terrain_read(terrain, area, points);
    for (int i = 0; i < area.columns * area.rows; i++) {
        touch.column = area.column + i % area.columns;
        touch.row = area.row + i / area.columns;
        EggsVec3 position = eggs_terrain_position_of(terrain, touch.column, touch.row);
        float inward = 1 - eggs_vec2_distance(eggs_vec3_to_plane(position), middle) / radius;
        if (inward > 0) {
            touch.weight = inward * inward * (3 - 2 * inward);
            change(&touch, &points[i]);
        }
    }
    if (!brush->stroke) {
        brush->stroke = stroke_begin(editor->document, touch.ground);
    }
    stroke_write(editor->document, brush->stroke, area, points);
    eggs_free(points);
}
