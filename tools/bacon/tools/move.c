#include "core/number.h"
#include "document/edit.h"
#include "tools/grip.h"

#include <stdio.h>

typedef struct Options {
    int plane;
} Options;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Options, plane, CHOICE), "Plane", "XZ",
     "Where the selection itself is dragged. X changes it, during a drag too.",
     .choices = "XZ|XY|YZ"},
};
static const EggsTable table = {EGGS_TABLE(Options, properties)};

/* The axis that stays as it is. A flat view has only its own plane to offer. */
static int fixed_axis(const Editor *editor) {
    static const int by_plane[] = {1, 2, 0};
    const Options *options = editor_options(editor);
    CameraMode mode = editor->camera.mode;
    return by_plane[mode == CAMERA_PERSPECTIVE ? options->plane : (int)mode - CAMERA_TOP];
}

static bool find_way(const Editor *editor, const Grip *grip, EggsVec3 *way) {
    if (grip->handle != NO_HANDLE) {
        EggsVec3 axis = grip->gizmo.axes[grip->handle];
        *way = eggs_vec3_scale(axis, grip_along(editor, axis, editor->pointer.pixel) -
                                         grip_along(editor, axis, editor->pressed_at));
        return true;
    }
    EggsVec3 normal = grip->gizmo.axes[fixed_axis(editor)];
    EggsVec3 from;
    EggsVec3 to;
    if (!camera_hit_plane(&editor->camera, editor->pressed_at, grip->gizmo.pivot, normal, &from) ||
        !camera_hit_plane(&editor->camera, editor->pointer.pixel, grip->gizmo.pivot, normal, &to)) {
        return false;
    }
    *way = eggs_vec3_sub(to, from);
    return true;
}

static void drag(Editor *editor) {
    Grip *grip = grip_drag(editor, "Move");
    EggsVec3 way;
    if (!grip || !find_way(editor, grip, &way)) {
        return;
    }
    /* The last to be selected lands on the grid, and the others keep their distance from it. */
    EggsVec3 anchor = eggs_mat4_position(grip->nodes.items[grip->nodes.count - 1].matrix);
    for (int axis = 0; axis < 3; axis++) {
        bool moves = grip->handle == NO_HANDLE ? axis != fixed_axis(editor) : axis == grip->handle;
        float start = *vector_part(&anchor, axis);
        float *part = vector_part(&way, axis);
        *part = moves ? editor_snap(editor, start + *part) - start : 0;
    }
    for (int i = 0; i < grip->nodes.count; i++) {
        const Gripped *gripped = &grip->nodes.items[i];
        grip_place(editor, gripped, gripped->start,
                   eggs_vec3_add(eggs_mat4_position(gripped->matrix), way));
    }
    snprintf(grip->readout, sizeof grip->readout, "%.16s, %.16s, %.16s",
             eggs_number_float_text(tidy_number(way.x)).text,
             eggs_number_float_text(tidy_number(way.y)).text,
             eggs_number_float_text(tidy_number(way.z)).text);
}

static void press(Editor *editor) {
    grip_press(editor, HANDLE_ARROW);
}

static void sketch_move(Editor *editor, Sketch *sketch) {
    grip_sketch(editor, sketch, HANDLE_ARROW);
}

const Tool move_tool = {
    "Move",
    "✥",
    "w",
    "Drag an arrow, or the selection itself. Shift frees it from the grid; X changes the plane.",
    &table,
    sizeof(Grip),
    press,
    drag,
    grip_release,
    .escape = grip_escape,
    .sketch = sketch_move};
