#include "rig.h"

#include <stdlib.h>

static const char box[] = "v -1 0 -2\nv 1 0 -2\nv 1 0 2\nv -1 0 2\n"
                          "v -1 1 -2\nv 1 1 -2\nv 1 1 2\nv -1 1 2\n"
                          "f 1 2 3 4\nf 8 7 6 5\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n";

void rig_switch(Rig *rig, Document *document) {
    assert_non_null(document);
    if (rig->editor) {
        editor_destroy(rig->editor);
    }
    rig->document = document;
    rig->editor = editor_create(rig->toolbox, document);
    rig->editor->camera.mode = CAMERA_TOP;
    rig->editor->camera.distance = 40;
}

Rig rig_open(const char *nodes) {
    /* The importer is not beside the test program. */
    setenv("PATH", eggs_path_folder(test_program("eggs-import")).text, true);
    test_write("project.xml", "<Project Version='1' Title='Test'/>");
    test_write("content/box.obj", box);
    test_write_scene("content/prop.xml", RIG_BOX("Name='body'") "<PointLightNode Name='lamp'/>");
    const char *path = test_write_scene("content/room.xml", nodes);
    EggsError error;
    Rig rig = {workspace_open(path, test_log(), &error), toolbox_create()};
    assert_succeeds(rig.workspace, &error);
    Document *document = document_open(rig.workspace, path, &error);
    assert_succeeds(document, &error);
    rig_switch(&rig, document);
    return rig;
}

void rig_close(Rig *rig) {
    editor_destroy(rig->editor);
    toolbox_destroy(rig->toolbox);
    workspace_close(rig->workspace);
}

EggsNode *rig_node(const Rig *rig, const char *path) {
    EggsNode *node = eggs_node_find(document_root(rig->document), path);
    assert_non_null(node);
    return node;
}

const char *rig_get(const Rig *rig, const char *path, const char *property) {
    return eggs_node_get_text(rig_node(rig, path), property, test_arena(), NULL);
}

const char *rig_text(const Rig *rig) {
    EggsError error;
    const char *text = eggs_scene_write(rig->document->scene, test_arena(), &error);
    assert_succeeds(text, &error);
    return text;
}

const char *rig_selected(const Rig *rig) {
    const char *names = "";
    for (int i = 0; i < rig->document->selection.count; i++) {
        names = eggs_arena_format(test_arena(), "%s%s%s", names, i ? " " : "",
                                  rig->document->selection.items[i]->name);
    }
    return names;
}

void rig_take(Rig *rig, const Tool *tool) {
    rig->toolbox->tool = tool;
    editor_take_tool(rig->editor);
}

void rig_option(Rig *rig, const char *name, const char *text) {
    assert_true(eggs_record_set_text(rig->editor->tool->options, editor_options(rig->editor), name,
                                     text, NULL));
}

Pointer rig_pointer(const Rig *rig, float x, float z) {
    Pointer pointer = rig->keys;
    assert_true(camera_project(&rig->editor->camera, eggs_vec3(x, 0, z), &pointer.pixel));
    return pointer;
}

void rig_click(Rig *rig, int button, float x, float z) {
    editor_press(rig->editor, button, rig_pointer(rig, x, z));
    editor_release(rig->editor, button, rig_pointer(rig, x, z));
}

void rig_drag(Rig *rig, float from_x, float from_z, float to_x, float to_z) {
    editor_press(rig->editor, BUTTON_LEFT, rig_pointer(rig, from_x, from_z));
    editor_move(rig->editor, rig_pointer(rig, (from_x + to_x) / 2, (from_z + to_z) / 2));
    editor_release(rig->editor, BUTTON_LEFT, rig_pointer(rig, to_x, to_z));
}

DiskNews rig_look_at_disk(const Rig *rig) {
    EggsError error;
    assert_int_equal(document_poll_disk(rig->document, &error), DISK_SAME);
    return document_poll_disk(rig->document, &error);
}
