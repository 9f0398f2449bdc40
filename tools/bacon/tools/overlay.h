/* What is drawn over nodes. Every node gets an icon, an outline or a box without asking. For more,
 * define a function NAME_overlay and list it in overlays.def with the type that it is for. */
#ifndef BACON_OVERLAY_H
#define BACON_OVERLAY_H

#include "tools/editor.h"

#define ICON_RADIUS 11.0f

typedef struct OverlayCall {
    Editor *editor;
    Sketch *sketch; /* its pen suits the node: brighter if it is selected */
    const EggsNode *node;
    EggsMat4 matrix;
    bool selected; /* it, or a node above it. If so it is called even when it is out of view */
} OverlayCall;

#define OVERLAY(name, type) void name##_overlay(const OverlayCall *call);
#include "tools/overlays.def"
#undef OVERLAY

/* A property that is a float or an angle, or 0. */
float overlay_number(const OverlayCall *call, const char *property);

/* The character that stands for a type, in the viewport and in the tree. */
const char *type_glyph(const EggsNodeType *type);

void overlay_nodes(Editor *editor, Sketch *sketch);

/* The bounds and exits of a document that is a tile. */
void overlay_tile(const Editor *editor, Sketch *sketch);

#endif
