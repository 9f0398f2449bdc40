#include "core/number.h"
#include "document/edit.h"
#include "tools/grip.h"

#include <stdio.h>

typedef struct Options {
    int axis; /* from 1; 0 is all */
    float step;
} Options;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Options, axis, CHOICE), "Axis", "all",
     "Along which the selection itself is stretched. X changes it, during a drag too.",
     .choices = "all|X|Y|Z"},
    {EGGS_PROPERTY(Options, step, FLOAT), "Step", "0.1", "Of the factor.", .low = 0.001,
     .high = 10},
};
static const EggsTable table = {EGGS_TABLE(Options, properties)};

static const float least_factor = 0.01f;

static float find_factor(const Editor *editor, const Grip *grip) {
    if (grip->handle != NO_HANDLE) {
        EggsVec3 axis = grip->gizmo.axes[grip->handle];
        return grip_along(editor, axis, editor->pointer.pixel) /
               grip_along(editor, axis, editor->pressed_at);
    }
    EggsVec2 pivot = editor->pressed_at;
    camera_project(&editor->camera, grip->gizmo.pivot, &pivot);
    float start = eggs_vec2_distance(editor->pressed_at, pivot);
    if (start < HANDLE_PIXELS / 4.0f) {
        return 1 + (editor->pointer.pixel.x - editor->pressed_at.x) / HANDLE_PIXELS;
    }
    return eggs_vec2_distance(editor->pointer.pixel, pivot) / start;
}

/* A transform cannot shear, so a node stretches along whichever of its axes lies nearest. */
static int nearest_own_axis(EggsMat4 matrix, EggsVec3 direction) {
    int nearest = 0;
    float best = 0;
    for (int axis = 0; axis < 3; axis++) {
        EggsVec3 own = {axis == 0, axis == 1, axis == 2};
        own = eggs_vec3_normalize(eggs_mat4_direction(matrix, own));
        float likeness = fabsf(eggs_vec3_dot(own, direction));
        nearest = likeness > best ? axis : nearest;
        best = eggs_max(best, likeness);
    }
    return nearest;
}

static void stretch(Editor *editor, const Gripped *gripped, const Gizmo *gizmo, int axis,
                    float factor) {
    EggsTransform scaled = gripped->start;
    EggsVec3 origin = eggs_mat4_position(gripped->matrix);
    EggsVec3 arm = eggs_vec3_sub(origin, gizmo->pivot);
    if (axis == NO_HANDLE) {
        scaled.scale = eggs_vec3_scale(scaled.scale, factor);
    } else {
        EggsVec3 direction = gizmo->axes[axis];
        *vector_part(&scaled.scale, nearest_own_axis(gripped->matrix, direction)) *= factor;
        arm = eggs_vec3_scale(direction, eggs_vec3_dot(arm, direction));
    }
    scaled.scale = factor == 1 ? gripped->start.scale : tidy_transform(scaled).scale;
    grip_place(editor, gripped, scaled, eggs_vec3_add_scaled(origin, arm, factor - 1));
}

static void drag(Editor *editor) {
    Grip *grip = grip_drag(editor, "Scale");
    if (!grip) {
        return;
    }
    const Options *options = editor_options(editor);
    float factor = find_factor(editor, grip);
    if (!editor->pointer.shift) {
        factor = 1 + roundf((factor - 1) / options->step) * options->step;
    }
    factor = tidy_number(eggs_max(factor, least_factor));
    int axis = grip->handle == NO_HANDLE ? options->axis - 1 : grip->handle;
    for (int i = 0; i < grip->nodes.count; i++) {
        stretch(editor, &grip->nodes.items[i], &grip->gizmo, axis, factor);
    }
    snprintf(grip->readout, sizeof grip->readout, "×%s", eggs_number_fixed_text(factor, 2).text);
}

static void press(Editor *editor) {
    grip_press(editor, HANDLE_KNOB);
}

static void sketch_scale(Editor *editor, Sketch *sketch) {
    grip_sketch(editor, sketch, HANDLE_KNOB);
}

const Tool scale_tool = {
    "Scale",
    "⇲",
    "r",
    "Drag a knob, or the selection itself. Shift frees the factor; X changes the axis.",
    &table,
    sizeof(Grip),
    press,
    drag,
    grip_release,
    .escape = grip_escape,
    .sketch = sketch_scale};
