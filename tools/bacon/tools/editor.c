#include "tools/editor.h"

#include "core/text.h"
#include "document/edit.h"
#include "document/ground.h"
#include "document/mirror.h"
#include "document/outline.h"

#include <stdarg.h>
#include <stdio.h>

/* A press that moves fewer pixels than this is a click. */
static const float drag_threshold = 4;
static const float least_framed_radius = 2;

Editor *editor_create(Toolbox *toolbox, Document *document) {
    Editor *editor = EGGS_NEW(Editor, 1);
    editor->toolbox = toolbox;
    editor->document = document;
    editor->camera = camera_defaults();
    editor_take_tool(editor);
    return editor;
}

static void put_tool_down(Editor *editor) {
    editor_interrupt(editor);
    if (editor->tool && editor->tool->leave) {
        editor->tool->leave(editor);
    }
    eggs_free(editor->state);
}

void editor_destroy(Editor *editor) {
    put_tool_down(editor);
    document_close(editor->document);
    eggs_free(editor);
}

void editor_take_tool(Editor *editor) {
    put_tool_down(editor);
    editor->tool = editor->toolbox->tool;
    editor->state = eggs_alloc(1, editor->tool->state_size + 1);
}

static void call(Editor *editor, void (*function)(Editor *editor)) {
    if (function) {
        function(editor);
    }
}

static bool ask(Editor *editor, bool (*function)(Editor *editor)) {
    return function && function(editor);
}

void editor_press(Editor *editor, int button, Pointer pointer) {
    if (editor->button) {
        /* As in modelling tools, another button calls the drag off. */
        editor_interrupt(editor);
        return;
    }
    editor->pointer = pointer;
    editor->hovering = true;
    editor->pressed_at = pointer.pixel;
    editor->dragged = false;
    editor->button = button == BUTTON_LEFT && pointer.alt ? BUTTON_RIGHT : button;
    if (editor->button == BUTTON_LEFT) {
        call(editor, editor->tool->press);
    }
}

void editor_move(Editor *editor, Pointer pointer) {
    EggsVec2 drag = eggs_vec2_sub(pointer.pixel, editor->pointer.pixel);
    editor->pointer = pointer;
    editor->hovering = true;
    editor->dragged |= eggs_vec2_distance(pointer.pixel, editor->pressed_at) >= drag_threshold;
    if (!editor->button || !editor->dragged) {
        return;
    }
    if (editor->button == BUTTON_LEFT) {
        call(editor, editor->tool->drag);
    } else if (editor->button == BUTTON_MIDDLE || pointer.shift) {
        camera_pan(&editor->camera, drag);
    } else {
        camera_orbit(&editor->camera, drag);
    }
}

bool editor_release(Editor *editor, int button, Pointer pointer) {
    if (!editor->button) {
        return false;
    }
    editor_move(editor, pointer);
    int held = editor->button;
    editor->button = 0;
    if (held == BUTTON_LEFT) {
        call(editor, editor->tool->release);
    }
    bool menu =
        button == BUTTON_RIGHT && !editor->dragged && !ask(editor, editor->tool->right_click);
    if (menu) {
        editor_select_for_menu(editor);
    }
    return menu;
}

void editor_hold(Editor *editor, float seconds) {
    if (editor->button == BUTTON_LEFT && editor->tool->hold) {
        editor->tool->hold(editor, seconds);
    }
}

void editor_interrupt(Editor *editor) {
    if (editor->button == BUTTON_LEFT) {
        ask(editor, editor->tool->escape);
    }
    editor->button = 0;
}

void editor_escape(Editor *editor) {
    if (editor->button) {
        editor_interrupt(editor);
    } else if (!ask(editor, editor->tool->escape)) {
        selection_clear(editor->document);
    }
}

void editor_enter(Editor *editor) {
    editor_interrupt(editor);
    ask(editor, editor->tool->enter);
}

void editor_erase(Editor *editor) {
    editor_interrupt(editor);
    EggsError error;
    if (!ask(editor, editor->tool->erase)) {
        editor_report(editor, edit_delete(editor->document, &error), &error);
    }
}

void editor_undo(Editor *editor) {
    editor_interrupt(editor);
    if (!ask(editor, editor->tool->undo)) {
        const char *label = document_undo_label(editor->document);
        editor_say(editor, "%s%s", label ? "Undone: " : "There is nothing to undo",
                   label ? label : "");
        document_undo(editor->document);
    }
}

/* A camera stands far from what it shows, which would be tiny if both were framed. */
static EggsBox3 bounds_without_cameras(const Document *document) {
    EggsBox3 box = eggs_box3_empty();
    for (const EggsNode *node = document_root(document)->first_child; node; node = node->next) {
        if (!eggs_node_is(node, "CameraNode")) {
            box = eggs_box3_union(box, mirror_bounds(document->mirror, node));
        }
    }
    return box;
}

void editor_frame(Editor *editor) {
    Document *document = editor->document;
    NodeList tops = selection_tops(document);
    EggsBox3 box = tops.count ? eggs_box3_empty() : bounds_without_cameras(document);
    for (int i = 0; i < tops.count; i++) {
        box = eggs_box3_union(box, mirror_bounds(document->mirror, tops.items[i]));
        box = eggs_box3_union(box, ground_bounds(document, tops.items[i]));
    }
    if (tops.count == 0) {
        box = eggs_box3_union(box, ground_bounds(document, document_root(document)));
    }
    if (tops.count == 0 && document_tile_info(document)) {
        float half = document->tileset.tile_size / 2;
        box = eggs_box3_union(box, (EggsBox3){{-half, 0, -half}, {half, 0, half}});
    }
    camera_frame(&editor->camera, box, least_framed_radius);
    EGGS_ARRAY_FREE(&tops);
}

void editor_reveal(Editor *editor) {
    const EggsNode *node = selection_last(editor->document);
    EggsFrustum seen = camera_frustum(&editor->camera, eggs_vec2(0, 0), editor->camera.screen);
    if (node && !eggs_frustum_contains_point(
                    &seen, eggs_box3_center(mirror_bounds(editor->document->mirror, node)))) {
        editor_frame(editor);
    }
}

void *editor_options(const Editor *editor) {
    return toolbox_options(editor->toolbox, editor->tool);
}

void editor_say(Editor *editor, const char *format, ...) {
    char text[sizeof(EggsError)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    eggs_text_copy(editor->message, sizeof editor->message, text);
}

bool editor_report(Editor *editor, bool done, const EggsError *error) {
    if (!done) {
        editor_say(editor, "%s%s%s", eggs_path_name(error->file), error->file[0] ? ": " : "",
                   error->cause);
    }
    return done;
}

float editor_snap(const Editor *editor, float metres) {
    float step = editor->toolbox->grid_step;
    return tidy_number(editor->pointer.shift ? metres : roundf(metres / step) * step);
}

bool editor_ground(const Editor *editor, EggsVec2 pixel, EggsVec3 *point) {
    CameraMode mode = editor->camera.mode;
    EggsVec3 normal = {mode == CAMERA_SIDE, mode <= CAMERA_TOP, mode == CAMERA_FRONT};
    EggsVec3 hit;
    if (normal.y > 0 &&
        ground_on_ray(editor->document, camera_ray(&editor->camera, pixel), &hit).terrain) {
        EggsVec2 place = {editor_snap(editor, hit.x), editor_snap(editor, hit.z)};
        float height = eggs_stage_ground_height(editor->document->mirror->stage, place);
        *point = eggs_vec3_from_plane(place, tidy_number(height));
        return true;
    }
    if (!camera_hit_plane(&editor->camera, pixel, eggs_vec3(0, 0, 0), normal, &hit)) {
        return false;
    }
    *point = eggs_vec3(normal.x > 0 ? 0 : editor_snap(editor, hit.x),
                       normal.y > 0 ? 0 : editor_snap(editor, hit.y),
                       normal.z > 0 ? 0 : editor_snap(editor, hit.z));
    return true;
}
