/* What move, rotate and scale share: handles, choosing what is dragged, and the drag's one step. */
#ifndef BACON_GRIP_H
#define BACON_GRIP_H

#include "tools/editor.h"

enum { NO_HANDLE = -1, HANDLE_PIXELS = 80 };

typedef enum HandleShape { HANDLE_ARROW, HANDLE_RING, HANDLE_KNOB } HandleShape;

/* A node as it was when the drag began. */
typedef struct Gripped {
    EggsNode *node;
    EggsTransform start;
    EggsMat4 matrix, to_parent;
} Gripped;

typedef struct Gizmo {
    EggsVec3 pivot; /* one node's origin, or the centre of several */
    EggsVec3 axes[3];
    float length; /* of the handles, in metres */
} Gizmo;

/* The state of each of those tools. */
typedef struct Grip {
    bool armed;  /* the press was on a handle or a node; otherwise it starts a rectangle */
    bool picked; /* and it changed the selection */
    int handle;
    Gizmo gizmo;
    EGGS_ARRAY(Gripped) nodes; /* empty until the drag begins */
    int mark;
    char readout[64];
} Grip;

void grip_press(Editor *editor, HandleShape shape);

/* Begins the step if need be. Returns NULL if nothing is being dragged. */
Grip *grip_drag(Editor *editor, const char *label);

/* Gives a node this transform, but with its origin at a point of the world. */
void grip_place(Editor *editor, const Gripped *gripped, EggsTransform transform, EggsVec3 origin);

void grip_release(Editor *editor);
bool grip_escape(Editor *editor);
void grip_sketch(Editor *editor, Sketch *sketch, HandleShape shape);

/* The metres along an axis through the pivot that come nearest to the pixel's ray. */
float grip_along(const Editor *editor, EggsVec3 axis, EggsVec2 pixel);

static inline float *vector_part(EggsVec3 *vector, int axis) {
    float *const parts[] = {&vector->x, &vector->y, &vector->z};
    return parts[axis];
}

#endif
