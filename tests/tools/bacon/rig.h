/* An editor with no window, on a project in the test's scratch folder. It looks straight down. */
#ifndef TESTS_TOOLS_BACON_RIG_H
#define TESTS_TOOLS_BACON_RIG_H

#include "document/edit.h"
#include "document/mirror.h"
#include "support/staging.h"
#include "tools/editor.h"

typedef struct Rig {
    Workspace *workspace;
    Toolbox *toolbox;
    Editor *editor;
    Document *document;
    Pointer keys; /* those held during clicks and drags */
} Rig;

/* Opens content/room.xml with these nodes. The content also has box.obj, which is 2 by 1 by 4
 * metres and stands on its origin, and prop.xml, which holds it and a lamp. */
Rig rig_open(const char *nodes);
void rig_close(Rig *rig);

/* Goes on with another document. */
void rig_switch(Rig *rig, Document *document);

/* Polls twice, since a change counts only once the file has stopped changing. */
DiskNews rig_look_at_disk(const Rig *rig);

EggsNode *rig_node(const Rig *rig, const char *path);
const char *rig_get(const Rig *rig, const char *path, const char *property);

/* What would be saved, and the names of the selected nodes between spaces. */
const char *rig_text(const Rig *rig);
const char *rig_selected(const Rig *rig);

void rig_take(Rig *rig, const Tool *tool);
void rig_option(Rig *rig, const char *name, const char *text);

/* Over points of the ground. */
Pointer rig_pointer(const Rig *rig, float x, float z);
void rig_click(Rig *rig, int button, float x, float z);
void rig_drag(Rig *rig, float from_x, float from_z, float to_x, float to_z);

#define RIG_BOX(attributes) "<ModelNode Model='box.obj' " attributes "/>"

#endif
