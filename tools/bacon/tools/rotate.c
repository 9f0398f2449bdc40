#include "core/number.h"
#include "document/edit.h"
#include "tools/grip.h"

#include <stdio.h>

typedef struct Options {
    int axis;
    float step;
} Options;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Options, axis, CHOICE), "Axis", "Y",
     "What the selection itself turns about. X changes it, during a drag too.", .choices = "Y|X|Z"},
    {EGGS_PROPERTY(Options, step, ANGLE), "Step", "45", "In degrees.", .low = 0.1, .high = 180},
};
static const EggsTable table = {EGGS_TABLE(Options, properties)};

/* Too near the pivot, or with the plane edge on, a drag to the right turns it instead. */
static float find_angle(const Editor *editor, const Gizmo *gizmo, EggsVec3 axis) {
    const float radians_a_pixel = EGGS_DEGREES;
    const float least_radius = gizmo->length / 5;
    EggsVec3 from;
    EggsVec3 to;
    if (!camera_hit_plane(&editor->camera, editor->pressed_at, gizmo->pivot, axis, &from) ||
        !camera_hit_plane(&editor->camera, editor->pointer.pixel, gizmo->pivot, axis, &to) ||
        eggs_vec3_distance(from, gizmo->pivot) < least_radius) {
        return (editor->pressed_at.x - editor->pointer.pixel.x) * radians_a_pixel;
    }
    from = eggs_vec3_sub(from, gizmo->pivot);
    to = eggs_vec3_sub(to, gizmo->pivot);
    return atan2f(eggs_vec3_dot(eggs_vec3_cross(from, to), axis), eggs_vec3_dot(from, to));
}

static void turn(Editor *editor, const Gripped *gripped, EggsVec3 pivot, EggsVec3 axis,
                 float angle) {
    const EggsMat4 *to_parent = &gripped->to_parent;
    EggsVec3 own_axis = eggs_vec3_normalize(eggs_mat4_direction(*to_parent, axis));
    bool mirrored = eggs_mat4_to_transform(*to_parent).scale.x < 0;
    EggsTransform turned = gripped->start;
    if (angle != 0) {
        turned.rotation = eggs_quat_multiply(
            eggs_quat_from_axis(own_axis, mirrored ? -angle : angle), turned.rotation);
        turned.rotation = tidy_transform(turned).rotation;
    }
    EggsVec3 arm = eggs_vec3_sub(eggs_mat4_position(gripped->matrix), pivot);
    grip_place(editor, gripped, turned,
               eggs_vec3_add(pivot, eggs_quat_rotate(eggs_quat_from_axis(axis, angle), arm)));
}

static void drag(Editor *editor) {
    static const int by_choice[] = {1, 0, 2};
    Grip *grip = grip_drag(editor, "Rotate");
    if (!grip) {
        return;
    }
    const Options *options = editor_options(editor);
    EggsVec3 axis =
        grip->gizmo.axes[grip->handle == NO_HANDLE ? by_choice[options->axis] : grip->handle];
    float angle = find_angle(editor, &grip->gizmo, axis);
    angle = editor->pointer.shift ? angle : roundf(angle / options->step) * options->step;
    for (int i = 0; i < grip->nodes.count; i++) {
        turn(editor, &grip->nodes.items[i], grip->gizmo.pivot, axis, angle);
    }
    snprintf(grip->readout, sizeof grip->readout, "%s°",
             eggs_number_fixed_text(angle / EGGS_DEGREES + 0.0f, editor->pointer.shift).text);
}

static void press(Editor *editor) {
    grip_press(editor, HANDLE_RING);
}

static void sketch_rotate(Editor *editor, Sketch *sketch) {
    grip_sketch(editor, sketch, HANDLE_RING);
}

const Tool rotate_tool = {
    "Rotate",
    "↻",
    "e",
    "Drag a ring, or the selection itself. Shift frees the angle; X changes the axis.",
    &table,
    sizeof(Grip),
    press,
    drag,
    grip_release,
    .escape = grip_escape,
    .sketch = sketch_rotate};
