#include "tools/editor.h"

static void release(Editor *editor) {
    if (editor->dragged) {
        editor_select_by_rectangle(editor);
    } else {
        editor_select_by_click(editor);
    }
}

static void sketch_select(Editor *editor, Sketch *sketch) {
    if (editor->button == BUTTON_LEFT && editor->dragged) {
        editor_sketch_rectangle(editor, sketch);
    }
}

const Tool select_tool = {
    "Select",
    "➤",
    "q",
    "Click to pick, and again for what is behind. Drag a rectangle. Ctrl toggles.",
    .release = release,
    .sketch = sketch_select};
