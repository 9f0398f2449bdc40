/* Lines that lie on a terrain: triggers, spawn areas, and the navigation grid. */
#include "document/mirror.h"
#include "nodes/outdoors/outdoors.h"
#include "tools/brush.h"
#include "tools/overlay.h"

enum { RING_POINTS = 48, NAVIGATION_REACH_CELLS = 56 };

static EggsVec3 draped(const Editor *editor, EggsVec2 place, float height) {
    const EggsStage *stage = editor->document->mirror->stage;
    const EggsOutdoors *outdoors = eggs_stage_find_outdoors(stage);
    bool has_ground = outdoors && outdoors->terrains.count > 0;
    return eggs_vec3_from_plane(place,
                                has_ground ? eggs_stage_ground_height(stage, place) : height);
}

/* A closed line through places of the plane, laid on the terrain or else at `height`. */
static void sketch_draped(const Editor *editor, Sketch *sketch, const EggsVec2 *places, int count,
                          float height) {
    for (int i = 0; i < count; i++) {
        sketch_line(sketch, draped(editor, places[i], height),
                    draped(editor, places[(i + 1) % count], height));
    }
}

static EggsVec2 on_ring(int index) {
    return eggs_heading_direction(EGGS_TAU * (float)index / RING_POINTS);
}

void sketch_draped_circle(const Editor *editor, Sketch *sketch, EggsVec3 center, float radius) {
    EggsVec2 places[RING_POINTS];
    for (int i = 0; i < RING_POINTS; i++) {
        places[i] = eggs_vec2_add_scaled(eggs_vec3_to_plane(center), on_ring(i), radius);
    }
    sketch_draped(editor, sketch, places, RING_POINTS, center.y);
}

/* An ellipse in the node's space, or the rectangle around it. */
static void sketch_region(const OverlayCall *call, EggsVec2 half, bool square, const char *label) {
    EggsVec2 places[RING_POINTS];
    for (int i = 0; i < RING_POINTS; i++) {
        EggsVec2 way = on_ring(i);
        float stretch = square ? 1 / eggs_max(fabsf(way.x), fabsf(way.y)) : 1;
        EggsVec3 local = {way.x * half.x * stretch, 0, way.y * half.y * stretch};
        places[i] = eggs_vec3_to_plane(eggs_mat4_point(call->matrix, local));
    }
    EggsVec3 middle = eggs_mat4_position(call->matrix);
    sketch_draped(call->editor, call->sketch, places, RING_POINTS, middle.y);
    const float readable_pixel_size = 0.15f;
    EggsVec2 pixel;
    bool near = camera_pixel_size(call->sketch->camera, middle) < readable_pixel_size;
    if ((near || call->selected) && sketch_project(call->sketch, middle, &pixel)) {
        sketch_caption(call->sketch, eggs_vec2(pixel.x, pixel.y + ICON_RADIUS + 8), label);
    }
}

static EggsValue value_of(const OverlayCall *call, const char *property) {
    EggsValue value = {0};
    eggs_node_get(call->node, property, &value, NULL);
    return value;
}

void trigger_overlay(const OverlayCall *call) {
    bool box = value_of(call, "Shape").as.integer != 0;
    float radius = overlay_number(call, "Radius");
    EggsVec2 half =
        box ? eggs_vec2_scale(value_of(call, "Size").as.vec2, 0.5f) : eggs_vec2(radius, radius);
    sketch_region(call, half, box, value_of(call, "Signal").as.text);
}

void spawn_area_overlay(const OverlayCall *call) {
    const EggsSpawnArea *area = call->node->data;
    EggsBuffer label = {0};
    eggs_buffer_format(&label, "%d × %s", area->count, area->kind);
    sketch_region(call, eggs_vec2(area->radius, area->radius), false, label.bytes);
    eggs_buffer_free(&label);
}

void water_overlay(const OverlayCall *call) {
    if (call->selected) {
        EggsVec2 size = ((const EggsWaterData *)call->node->data)->values.size;
        EggsVec3 half = {size.x / 2, 0, size.y / 2};
        sketch_box(call->sketch, (EggsBox3){eggs_vec3_scale(half, -1), half},
                   eggs_mat4_from_heading(eggs_mat4_position(call->matrix), 0, 1));
    }
}

/* A cell for each point of the terrain near `center`. */
static EggsNavGridDesc cells_around(Ground ground, EggsVec3 center) {
    const EggsHeightfieldDesc *lattice = &ground.terrain->lattice;
    EggsVec3 local = eggs_vec3_sub(center, ground.position);
    int column = (int)((local.x - lattice->origin.x) / lattice->spacing);
    int row = (int)((local.z - lattice->origin.y) / lattice->spacing);
    EggsVec3 corners[2];
    for (int i = 0; i < 2; i++) {
        int reach = i ? NAVIGATION_REACH_CELLS : -NAVIGATION_REACH_CELLS;
        corners[i] = eggs_vec3_add(
            ground.position, eggs_terrain_position_of(ground.terrain, column + reach, row + reach));
    }
    EggsNavGridDesc desc = eggs_nav_grid_defaults();
    desc.cell_size = lattice->spacing;
    desc.bounds =
        eggs_box2_expand((EggsBox2){eggs_vec3_to_plane(corners[0]), eggs_vec3_to_plane(corners[1])},
                         lattice->spacing / 2);
    return desc;
}

void sketch_navigation(const Editor *editor, Sketch *sketch, Ground ground, EggsVec3 center) {
    const EggsColor colors[] = {[EGGS_PASSAGE_NATURAL] = eggs_color_fade(COLOR_SELECTED, 0.8f),
                                [EGGS_PASSAGE_OPEN] = COLOR_PREVIEW,
                                [EGGS_PASSAGE_BLOCKED] = COLOR_WRONG};
    const Mirror *mirror = editor->document->mirror;
    EggsNavGridDesc desc = cells_around(ground, center);
    EggsNavGrid *grid = eggs_nav_grid_from_ground(
        mirror->stage, mirror_actor(mirror, document_root(editor->document)), ground.actor, &desc,
        NULL);
    EggsNavCell extent = grid ? eggs_nav_grid_extent(grid) : (EggsNavCell){0};
    for (int i = 0; i < extent.x * extent.y; i++) {
        EggsNavCell cell = {i % extent.x, i / extent.x};
        EggsVec2 middle = eggs_nav_cell_center(grid, cell);
        int passage =
            eggs_terrain_paint_at(ground.terrain,
                                  eggs_vec2_sub(middle, eggs_vec3_to_plane(ground.position)))
                .passage;
        if (passage != EGGS_PASSAGE_NATURAL || eggs_nav_cost(grid, cell) == EGGS_NAV_SOLID) {
            EggsVec2 half = eggs_vec2_scale(eggs_vec2(1, passage == EGGS_PASSAGE_OPEN ? 1 : -1),
                                            desc.cell_size / 2);
            sketch_pen(sketch, colors[passage], 1.5f);
            sketch_line(sketch, draped(editor, eggs_vec2_sub(middle, half), 0),
                        draped(editor, eggs_vec2_add(middle, half), 0));
        }
    }
    eggs_nav_grid_destroy(grid);
}
