/* One frame of the viewport: the scene, its lighting, the grids, and the overlays. */
#include "document/mirror.h"
#include "eggs/effects/shapes.h"
#include "render/list/list.h"
#include "tools/grip.h"
#include "tools/overlay.h"

/* Lines from the middle of a grid to its edge, and from one stronger line to the next. */
enum { GRID_REACH = 64, GRID_MAJOR = 4, LEAST_CELL_PIXELS = 9 };

static void add_sun(EggsDrawList *list, EggsVec3 direction, float intensity) {
    EggsLight light = eggs_light_defaults();
    light.kind = EGGS_LIGHT_DIRECTIONAL;
    light.direction = direction;
    light.intensity = intensity;
    eggs_draw_light(list, &light);
}

static void light_evenly(EggsDrawList *list) {
    list->lights.count = 0;
    list->hazes.count = 0;
    list->post_passes.count = 0;
    EggsEnvironment studio = eggs_environment_defaults();
    studio.ambient = eggs_color(0.5f, 0.5f, 0.53f, 1);
    studio.background = eggs_color(0.15f, 0.16f, 0.19f, 1);
    eggs_draw_environment(list, &studio);
    add_sun(list, eggs_vec3(0.45f, -1, -0.7f), 0.5f);
    add_sun(list, eggs_vec3(-1, -0.2f, 0.4f), 0.15f);
}

/* A scene with no ambient light and no sun, as a prop or a new scene is, would be too dark to edit:
 * it borrows the studio's ambient light, and its own lamps still show. */
static void light_if_dark(EggsDrawList *list) {
    EggsEnvironment environment = list->environment;
    EggsEnvironment bare = eggs_environment_defaults();
    bool dark = environment.ambient.r + environment.ambient.g + environment.ambient.b == 0 &&
                environment.background.r == bare.background.r && !environment.sky.generation;
    for (int i = 0; i < list->lights.count; i++) {
        dark = dark && list->lights.items[i].kind != EGGS_LIGHT_DIRECTIONAL;
    }
    if (dark) {
        environment.ambient = eggs_color(0.36f, 0.36f, 0.4f, 1);
        environment.background = eggs_color(0.15f, 0.16f, 0.19f, 1);
        eggs_draw_environment(list, &environment);
        add_sun(list, eggs_vec3(0.45f, -1, -0.7f), 0.25f);
    }
}

/* Fog is set for a game's camera, and would hide a map that is seen whole. So it starts no nearer
 * than it would for a camera this many metres from what is looked at. */
static void hold_fog_back(const EggsView *view, const Camera *camera, EggsDrawList *list) {
    const float playing_distance = 30;
    EggsEnvironment environment = list->environment;
    float distance = eggs_vec3_distance(view->position, camera->target);
    if (environment.fog_density > 0 && distance > playing_distance) {
        environment.fog_start += distance - playing_distance;
        environment.fog_density *= playing_distance / distance;
        eggs_draw_environment(list, &environment);
    }
}

void picture_draw_scene(Document *document, const Camera *camera, bool flat, EggsDrawList *list) {
    EggsView view = camera_view(camera);
    eggs_draw_view(list, &view);
    eggs_stage_draw(document->mirror->stage, list, camera->screen, 1);
    if (flat) {
        light_evenly(list);
    } else {
        light_if_dark(list);
        hold_fog_back(&view, camera, list);
    }
}

/* The lines along one axis, spread along another. Far away, only every fourth is left. */
static void draw_grid_lines(const Editor *editor, EggsDrawList *list, int along, int across) {
    const Camera *camera = &editor->camera;
    float pixel = camera_pixel_size(camera, camera->target);
    float step = editor->toolbox->grid_step;
    while (step < pixel * LEAST_CELL_PIXELS) {
        step *= GRID_MAJOR;
    }
    EggsVec3 target = camera->target;
    float middle = roundf(*vector_part(&target, across) / (step * GRID_MAJOR)) * GRID_MAJOR;
    float center = roundf(*vector_part(&target, along) / (step * GRID_MAJOR)) * GRID_MAJOR;
    EggsLineStyle style = eggs_line_style_defaults();
    for (int i = -GRID_REACH; i <= GRID_REACH; i++) {
        /* A little above the floor, so that the two do not flicker. */
        EggsVec3 ends[2] = {{0, pixel / 2, 0}, {0, pixel / 2, 0}};
        for (int end = 0; end < 2; end++) {
            *vector_part(&ends[end], across) = (middle + (float)i) * step;
            *vector_part(&ends[end], along) =
                (center + (float)(end ? GRID_REACH : -GRID_REACH)) * step;
        }
        bool axis = middle + (float)i == 0;
        EggsColor grey = eggs_color(0.55f, 0.57f, 0.62f, i % GRID_MAJOR == 0 ? 0.13f : 0.035f);
        style.ink.color = axis ? eggs_color_fade(axis_color(along), 0.25f) : grey;
        style.width = axis ? 1.5f : 1;
        eggs_draw_lines(list, ends, 1, &style);
    }
}

static void draw_grids(const Editor *editor, EggsDrawList *list) {
    const Toolbox *toolbox = editor->toolbox;
    CameraMode mode = editor->camera.mode;
    bool any = toolbox->grid_xz || toolbox->grid_xy;
    const bool shown[] = {mode == CAMERA_SIDE && any, toolbox->grid_xz,
                          toolbox->grid_xy || (mode == CAMERA_FRONT && any)};
    for (int normal = 0; normal < EGGS_COUNT(shown); normal++) {
        if (shown[normal]) {
            draw_grid_lines(editor, list, (normal + 1) % 3, (normal + 2) % 3);
            draw_grid_lines(editor, list, (normal + 2) % 3, (normal + 1) % 3);
        }
    }
}

static void sketch_compass(Sketch *sketch) {
    static const char *const names[] = {"X", "Y", "Z"};
    const float length = 22;
    const EggsVec2 center = {40, sketch->camera->screen.y - 40};
    EggsQuat to_camera = eggs_quat_inverse(camera_view(sketch->camera).rotation);
    for (int axis = 0; axis < EGGS_COUNT(names); axis++) {
        EggsVec3 seen = eggs_quat_rotate(to_camera, (EggsVec3){axis == 0, axis == 1, axis == 2});
        EggsVec2 way = {seen.x, -seen.y};
        if (eggs_vec2_length(way) > 0.1f) {
            sketch_pen(sketch, axis_color(axis), 2);
            eggs_batch_add_line(sketch->batch, center, eggs_vec2_add_scaled(center, way, length), 2,
                                sketch->color);
            sketch_text(sketch, eggs_vec2_add_scaled(center, way, length + 9), names[axis], 11);
        }
    }
}

void editor_draw(Editor *editor, EggsDrawList *list, EggsBatch *batch) {
    picture_draw_scene(editor->document, &editor->camera, editor->toolbox->flat, list);
    draw_grids(editor, list);
    EggsCanvas canvas = eggs_canvas_defaults();
    canvas.size = editor->camera.screen;
    canvas.fit = EGGS_FIT_STRETCH;
    eggs_batch_set_canvas(batch, &canvas);
    Sketch sketch = sketch_begin(batch, list, &editor->camera);
    overlay_tile(editor, &sketch);
    overlay_nodes(editor, &sketch);
    if (editor->tool->sketch) {
        editor->tool->sketch(editor, &sketch);
    }
    sketch_compass(&sketch);
}
