#include "tools/grip.h"

#include "document/edit.h"
#include "document/mirror.h"

enum { RING_SIDES = 48, GRAB_PIXELS = 7, HUB_PIXELS = 14 };

static bool find_gizmo(const Editor *editor, HandleShape shape, Gizmo *gizmo) {
    const Mirror *mirror = editor->document->mirror;
    NodeList nodes = edit_targets(editor->document);
    EggsBox3 box = eggs_box3_empty();
    for (int i = 0; i < nodes.count; i++) {
        box = eggs_box3_union(box, mirror_bounds(mirror, nodes.items[i]));
    }
    *gizmo = (Gizmo){eggs_box3_center(box), {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    if (nodes.count == 1) {
        EggsTransform world = eggs_mat4_to_transform(mirror_matrix(mirror, nodes.items[0]));
        gizmo->pivot = world.position;
        /* A node can be stretched only along its own axes. */
        for (int axis = 0; axis < 3 && shape == HANDLE_KNOB; axis++) {
            gizmo->axes[axis] = eggs_quat_rotate(world.rotation, gizmo->axes[axis]);
        }
    }
    gizmo->length = camera_pixel_size(&editor->camera, gizmo->pivot) * HANDLE_PIXELS;
    bool any = nodes.count > 0;
    EGGS_ARRAY_FREE(&nodes);
    return any;
}

static float pixels_from(const Editor *editor, EggsVec3 from, EggsVec3 to) {
    EggsVec2 a;
    EggsVec2 b;
    EggsVec2 pixel = editor->pointer.pixel;
    bool seen =
        camera_project(&editor->camera, from, &a) && camera_project(&editor->camera, to, &b);
    return seen ? eggs_vec2_distance(eggs_segment_nearest(a, b, pixel), pixel) : INFINITY;
}

/* An arrow that points at the camera, and a ring seen edge on, cannot be dragged. */
static bool is_usable(const Editor *editor, const Gizmo *gizmo, HandleShape shape, int axis) {
    EggsView view = camera_view(&editor->camera);
    EggsVec3 toward = view.projection == EGGS_PROJECTION_PERSPECTIVE
                          ? eggs_vec3_normalize(eggs_vec3_sub(view.position, gizmo->pivot))
                          : eggs_quat_rotate(view.rotation, eggs_vec3(0, 0, 1));
    float facing = fabsf(eggs_vec3_dot(toward, gizmo->axes[axis]));
    return shape == HANDLE_RING ? facing > 0.15f : facing < 0.97f;
}

static float pixels_from_handle(const Editor *editor, const Gizmo *gizmo, HandleShape shape,
                                int axis) {
    EggsVec3 direction = gizmo->axes[axis];
    if (shape != HANDLE_RING) {
        EggsVec3 tip = eggs_vec3_add_scaled(gizmo->pivot, direction, gizmo->length);
        bool on_hub = pixels_from(editor, gizmo->pivot, gizmo->pivot) < HUB_PIXELS;
        return on_hub ? INFINITY : pixels_from(editor, gizmo->pivot, tip);
    }
    float least = INFINITY;
    for (int side = 0; side < RING_SIDES; side++) {
        const float step = EGGS_TAU / RING_SIDES;
        EggsVec3 from = circle_point(gizmo->pivot, direction, gizmo->length, step * (float)side);
        EggsVec3 to =
            circle_point(gizmo->pivot, direction, gizmo->length, step * (float)(side + 1));
        least = eggs_min(least, pixels_from(editor, from, to));
    }
    return least;
}

static int handle_under(const Editor *editor, const Gizmo *gizmo, HandleShape shape) {
    int handle = NO_HANDLE;
    float least = GRAB_PIXELS;
    for (int axis = 0; axis < 3; axis++) {
        float pixels = pixels_from_handle(editor, gizmo, shape, axis);
        if (pixels < least && is_usable(editor, gizmo, shape, axis)) {
            least = pixels;
            handle = axis;
        }
    }
    return handle;
}

void grip_press(Editor *editor, HandleShape shape) {
    Grip *grip = editor->state;
    Document *document = editor->document;
    *grip = (Grip){.handle = NO_HANDLE};
    if (editor->pointer.control) {
        return;
    }
    if (find_gizmo(editor, shape, &grip->gizmo)) {
        grip->handle = handle_under(editor, &grip->gizmo, shape);
        grip->armed = grip->handle != NO_HANDLE ||
                      pixels_from(editor, grip->gizmo.pivot, grip->gizmo.pivot) < HUB_PIXELS;
    }
    NodeList hits = editor_pick(editor, editor->pointer.pixel);
    for (int i = 0; i < hits.count; i++) {
        grip->armed |= selection_covers(document, hits.items[i]);
    }
    if (!grip->armed && hits.count > 0) {
        selection_set(document, hits.items[0]);
        grip->armed = find_gizmo(editor, shape, &grip->gizmo);
        grip->picked = true;
    }
    EGGS_ARRAY_FREE(&hits);
}

Grip *grip_drag(Editor *editor, const char *label) {
    Grip *grip = editor->state;
    if (grip->armed && grip->nodes.count == 0) {
        const Mirror *mirror = editor->document->mirror;
        NodeList nodes = edit_targets(editor->document);
        for (int i = 0; i < nodes.count; i++) {
            EggsNode *node = nodes.items[i];
            Gripped gripped = {node, node->transform, mirror_matrix(mirror, node)};
            eggs_mat4_invert(mirror_matrix(mirror, node->parent), &gripped.to_parent);
            EGGS_ARRAY_PUSH(&grip->nodes, gripped);
        }
        grip->mark = nodes.count > 0 ? document_begin(editor->document, label) : 0;
        EGGS_ARRAY_FREE(&nodes);
    }
    return grip->nodes.count > 0 ? grip : NULL;
}

void grip_place(Editor *editor, const Gripped *gripped, EggsTransform transform, EggsVec3 origin) {
    EggsVec3 way = eggs_vec3_sub(origin, eggs_mat4_position(gripped->matrix));
    way = eggs_mat4_direction(gripped->to_parent, way);
    /* What has not moved keeps its numbers to the last digit. */
    for (int axis = 0; axis < 3; axis++) {
        float *part = vector_part(&transform.position, axis);
        float change = *vector_part(&way, axis);
        *part = tidy_number(change) == 0 ? *part : tidy_number(*part + change);
    }
    EggsError error;
    bool placed = document_set_transform(editor->document, gripped->node, transform, &error);
    editor_report(editor, placed, &error);
}

static bool finish(Editor *editor, bool keep) {
    Grip *grip = editor->state;
    bool dragging = grip->nodes.count > 0;
    if (dragging) {
        document_end(editor->document, grip->mark, keep);
    }
    EGGS_ARRAY_FREE(&grip->nodes);
    return dragging;
}

void grip_release(Editor *editor) {
    const Grip *grip = editor->state;
    if (finish(editor, true)) {
        return;
    }
    if (editor->dragged) {
        editor_select_by_rectangle(editor);
    } else if (!grip->picked && grip->handle == NO_HANDLE) {
        editor_select_by_click(editor);
    }
}

bool grip_escape(Editor *editor) {
    return finish(editor, false);
}

float grip_along(const Editor *editor, EggsVec3 axis, EggsVec2 pixel) {
    const Grip *grip = editor->state;
    EggsRay ray = camera_ray(&editor->camera, pixel);
    EggsVec3 between = eggs_vec3_sub(ray.origin, grip->gizmo.pivot);
    float slant = eggs_vec3_dot(axis, ray.direction);
    return (eggs_vec3_dot(between, axis) - slant * eggs_vec3_dot(between, ray.direction)) /
           eggs_max(1 - slant * slant, 1e-4f);
}

static void sketch_handle(Sketch *sketch, const Gizmo *gizmo, HandleShape shape, int axis) {
    EggsVec3 tip = eggs_vec3_add_scaled(gizmo->pivot, gizmo->axes[axis], gizmo->length);
    if (shape == HANDLE_RING) {
        sketch_circle(sketch, gizmo->pivot, gizmo->axes[axis], gizmo->length);
    } else if (shape == HANDLE_ARROW) {
        sketch_arrow(sketch, gizmo->pivot, tip);
    } else {
        sketch_line(sketch, gizmo->pivot, tip);
        sketch_dot(sketch, tip, 5);
    }
}

void grip_sketch(Editor *editor, Sketch *sketch, HandleShape shape) {
    const Grip *grip = editor->state;
    bool dragging = grip->nodes.count > 0;
    if (editor->button == BUTTON_LEFT && editor->dragged && !dragging) {
        editor_sketch_rectangle(editor, sketch);
    }
    Gizmo gizmo = grip->gizmo;
    if ((!dragging || shape == HANDLE_ARROW) && !find_gizmo(editor, shape, &gizmo)) {
        return;
    }
    int hovered = editor->hovering ? handle_under(editor, &gizmo, shape) : NO_HANDLE;
    int hot = dragging ? grip->handle : hovered;
    for (int axis = 0; axis < 3; axis++) {
        if (is_usable(editor, &gizmo, shape, axis)) {
            sketch_pen(sketch, COLOR_SHADE, 5);
            sketch_handle(sketch, &gizmo, shape, axis);
            sketch_pen(sketch, axis == hot ? COLOR_HOT : axis_color(axis), 3);
            sketch_handle(sketch, &gizmo, shape, axis);
        }
    }
    sketch_pen(sketch, COLOR_PLAIN, 1);
    sketch_dot(sketch, gizmo.pivot, 4);
    if (dragging) {
        sketch_text(sketch, eggs_vec2_add(editor->pointer.pixel, eggs_vec2(0, -24)), grip->readout,
                    13);
    }
}
