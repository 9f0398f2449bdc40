/* A tool: what the left button does in the viewport. To add one, define a Tool NAME_tool and list
 * it in tools.def. The window gives it a button, a key and controls for its options. */
#ifndef BACON_TOOL_H
#define BACON_TOOL_H

#include "document/document.h"
#include "tools/sketch.h"

typedef struct Editor Editor;

enum { BUTTON_LEFT = 1, BUTTON_MIDDLE = 2, BUTTON_RIGHT = 3 };

typedef struct Pointer {
    EggsVec2 pixel;
    bool shift, control, alt;
} Pointer;

/* Any function may be NULL. Each finds the pointer in `editor->pointer`, its state in
 * `editor->state` and its options through editor_options. */
typedef struct Tool {
    const char *title;
    const char *glyph;        /* a character of DejaVu Sans */
    const char *key;          /* as GTK spells it: "q", "<Shift>b" */
    const char *help;         /* for the status bar */
    const EggsTable *options; /* the X key steps the first, if that is a choice */
    size_t state_size;        /* zeroed when the tool is taken up */

    void (*press)(Editor *editor);
    void (*drag)(Editor *editor); /* once the pointer has moved a few pixels, and as keys change */
    void (*release)(Editor *editor);             /* `editor->dragged` tells a drag from a click */
    void (*hold)(Editor *editor, float seconds); /* each frame while the button is down */

    /* Each says whether it did anything. Escape also ends a drag: nothing follows but a press. */
    bool (*escape)(Editor *editor);
    bool (*right_click)(Editor *editor);
    bool (*enter)(Editor *editor);
    bool (*erase)(Editor *editor); /* Delete, which otherwise deletes the selected nodes */
    bool (*undo)(Editor *editor);  /* takes back what is not yet in the document */

    void (*sketch)(Editor *editor, Sketch *sketch);
    void (*leave)(Editor *editor); /* frees what the state holds */
} Tool;

#define TOOL(name) extern const Tool name##_tool;
#include "tools/tools.def"
#undef TOOL

/* In the order of the toolbar; NULL past the last. */
const Tool *tool_at(int index);

#endif
