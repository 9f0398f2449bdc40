/* One circle against the edges near it. Points are relative to an origin at the body, so that they
 * are as exact kilometres out as in the middle of the world. */
#ifndef EGGS_CROWD_WALLS_H
#define EGGS_CROWD_WALLS_H

#include "core/array.h"
#include "eggs/crowd.h"

/* A wedged body may sink into walls by this fraction of its radius. */
#define EGGS_CROWD_WALL_GIVE 0.01f

typedef struct EggsCrowdEdge {
    EggsVec2 start, end;
    float inverse_square; /* of its length, or 0 */
    int polygon, edge;
} EggsCrowdEdge;

typedef EGGS_ARRAY(EggsCrowdEdge) EggsCrowdEdges;

/* Appends the edges within `reach` of `origin` that a body with this layer and mask meets. */
void eggs_crowd_gather_edges(const EggsCrowd *crowd, EggsVec2 origin, float reach, uint32_t layer,
                             uint32_t mask, EggsCrowdEdges *edges);

typedef struct EggsCrowdSlider {
    const EggsCrowdEdge *edges;
    int edge_count;
    float radius;
    EggsVec2 position;
    float clearance; /* from the centre to the nearest edge, up to the radius */
} EggsCrowdSlider;

/* A circle at the origin. */
EggsCrowdSlider eggs_crowd_slider(const EggsCrowdEdge *edges, int edge_count, float radius);

/* Moves toward `target`, along whatever is in the way. The centre never crosses an edge, and the
 * circle never sinks deeper than it was or than EGGS_CROWD_WALL_GIVE. */
void eggs_crowd_slide(EggsCrowdSlider *slider, EggsVec2 target);

/* Moves out of the edges that it overlaps, as far as there is room, by its radius at most. */
void eggs_crowd_ease_out(EggsCrowdSlider *slider);

static inline bool eggs_crowd_slider_is_clear(const EggsCrowdSlider *slider) {
    return slider->clearance >= slider->radius * (1 - EGGS_CROWD_WALL_GIVE);
}

#endif
