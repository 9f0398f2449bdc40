#include "crowd/walls.h"

#include "crowd/plane.h"
#include "crowd/state.h"

/* A move is made in pieces of this fraction of the radius: too short to hop through a narrow gap.
 */
#define PIECE_TO_RADIUS 0.25f

/* A longer edge is cut down to the part near the body, where floats are fine enough. */
#define LONG_EDGE_METRES 64.0f

/* A jammed body is pushed out by this much more than it must be, so that rounding cannot hold it.
 */
#define JAMMED_GAIN_METRES 1e-4f

enum { PUSH_ROUNDS = 4, EASE_TRIES = 6 };

static inline EggsVec2 offset_from_edge(const EggsCrowdEdge *edge, EggsVec2 point) {
    EggsVec2 run = eggs_vec2_sub(edge->end, edge->start);
    EggsVec2 offset = eggs_vec2_sub(point, edge->start);
    float along = eggs_clamp(eggs_vec2_dot(offset, run) * edge->inverse_square, 0, 1);
    return eggs_vec2_add_scaled(offset, run, -along);
}

static bool make_edge(const EggsCrowdPolygonState *polygon, EggsVec2 origin, float reach,
                      EggsCrowdEdge *edge) {
    edge->start = eggs_vec2_sub(eggs_crowd_outline(polygon)[edge->edge], origin);
    edge->end = eggs_vec2_sub(eggs_crowd_edge_end(polygon, edge->edge), origin);
    const EggsBox2 near = {{-reach, -reach}, {reach, reach}};
    if (!eggs_plane_boxes_meet(eggs_plane_box(edge->start, edge->end, 0), near)) {
        return false;
    }
    float square = eggs_plane_square(eggs_vec2_sub(edge->end, edge->start));
    if (square > LONG_EDGE_METRES * LONG_EDGE_METRES) {
        if (!eggs_plane_clip(&edge->start, &edge->end, eggs_plane_box(near.min, near.max, 1))) {
            return false;
        }
        square = eggs_plane_square(eggs_vec2_sub(edge->end, edge->start));
    }
    edge->inverse_square = square > 1e-12f ? 1 / square : 0;
    return eggs_plane_square(offset_from_edge(edge, eggs_vec2(0, 0))) <= reach * reach;
}

static bool has_edge(const EggsCrowdEdges *edges, int begin, int end, const EggsCrowdEdge *wanted) {
    for (int index = begin; index < end; index++) {
        const EggsCrowdEdge *edge = &edges->items[index];
        if (edge->polygon == wanted->polygon && edge->edge == wanted->edge) {
            return true;
        }
    }
    return false;
}

void eggs_crowd_gather_edges(const EggsCrowd *crowd, EggsVec2 origin, float reach, uint32_t layer,
                             uint32_t mask, EggsCrowdEdges *edges) {
    EggsBox2 box =
        eggs_plane_box(origin, origin, eggs_max(reach - EGGS_CROWD_EDGE_MARGIN_METRES, 0));
    EggsCrowdCellRange range = eggs_crowd_cell_range(box, EGGS_CROWD_EDGE_CELL_METRES);
    const int first = edges->count;
    for (int y = range.min_y; y <= range.max_y; y++) {
        for (int x = range.min_x; x <= range.max_x; x++) {
            const int earlier_cells_end = edges->count;
            const EggsCrowdCellEntry *entry = NULL;
            while (
                (entry = eggs_crowd_cell_next(&crowd->edge_cells, eggs_crowd_cell(x, y), entry))) {
                const EggsCrowdPolygonState *polygon = &crowd->polygons.items[entry->polygon];
                EggsCrowdEdge edge = {.polygon = entry->polygon, .edge = entry->edge};
                if (eggs_crowd_layers_meet(layer, mask, polygon->desc.layer, polygon->desc.mask) &&
                    make_edge(polygon, origin, reach, &edge) &&
                    !has_edge(edges, first, earlier_cells_end, &edge)) {
                    EGGS_ARRAY_PUSH(edges, edge);
                }
            }
        }
    }
}

static inline float clearance_at(const EggsCrowdSlider *slider, EggsVec2 point) {
    float least = slider->radius * slider->radius;
    for (int index = 0; index < slider->edge_count; index++) {
        least = eggs_min(least, eggs_plane_square(offset_from_edge(&slider->edges[index], point)));
    }
    return sqrtf(least);
}

EggsCrowdSlider eggs_crowd_slider(const EggsCrowdEdge *edges, int edge_count, float radius) {
    EggsCrowdSlider slider = {.edges = edges, .edge_count = edge_count, .radius = radius};
    slider.clearance = clearance_at(&slider, slider.position);
    return slider;
}

/* Pushes the point to `distance` from the edge nearest to it. Taking the nearest first lets a body
 * glide over the joint between two walls in line. Returns the clearance that it had. */
static inline float push_from_nearest(const EggsCrowdSlider *slider, float distance,
                                      EggsVec2 *point) {
    float least = slider->radius * slider->radius;
    const EggsCrowdEdge *nearest = NULL;
    for (int index = 0; index < slider->edge_count; index++) {
        float square = eggs_plane_square(offset_from_edge(&slider->edges[index], *point));
        nearest = square < least ? &slider->edges[index] : nearest;
        least = eggs_min(least, square);
    }
    float clearance = sqrtf(least);
    if (nearest && clearance < distance) {
        EggsVec2 away = clearance > 0
                            ? eggs_vec2_scale(offset_from_edge(nearest, *point), 1 / clearance)
                            : eggs_plane_normal(eggs_vec2_sub(nearest->end, nearest->start));
        *point = eggs_vec2_add_scaled(*point, away, distance - clearance);
    }
    return clearance;
}

static bool crosses_an_edge(const EggsCrowdSlider *slider, EggsVec2 target) {
    for (int index = 0; index < slider->edge_count; index++) {
        const EggsCrowdEdge *edge = &slider->edges[index];
        double fraction = 0;
        if (eggs_plane_crosses(slider->position, target, edge->start, edge->end, &fraction)) {
            return true;
        }
    }
    return false;
}

/* Goes to `target`, pushed out to `distance` from the edges, if that is safe. */
static inline bool try_move(EggsCrowdSlider *slider, EggsVec2 target, float distance) {
    const float snug = slider->radius * (1 - EGGS_CROWD_WALL_GIVE);
    const float enough = distance - 0.5f * JAMMED_GAIN_METRES;
    float clearance = 0;
    for (int round = 0; round < PUSH_ROUNDS && clearance < enough; round++) {
        clearance = push_from_nearest(slider, distance, &target);
    }
    if (clearance < enough || clearance < snug) {
        clearance = clearance_at(slider, target);
    }
    float square = eggs_plane_square(eggs_vec2_sub(target, slider->position));
    if (clearance < eggs_min(snug, slider->clearance) || square > slider->radius * slider->radius ||
        (square >= slider->clearance * slider->clearance && crosses_an_edge(slider, target))) {
        return false;
    }
    slider->position = target;
    slider->clearance = clearance;
    return true;
}

void eggs_crowd_slide(EggsCrowdSlider *slider, EggsVec2 target) {
    EggsVec2 piece = eggs_vec2_sub(target, slider->position);
    const float longest = PIECE_TO_RADIUS * slider->radius;
    int pieces = 1;
    if (eggs_plane_square(piece) > longest * longest) {
        pieces += (int)(eggs_vec2_length(piece) / longest);
        piece = eggs_vec2_scale(piece, 1 / (float)pieces);
    }
    for (int index = 0; index < pieces; index++) {
        float distance = eggs_crowd_slider_is_clear(slider)
                             ? slider->radius
                             : slider->clearance + JAMMED_GAIN_METRES;
        if (!try_move(slider, eggs_vec2_add(slider->position, piece), distance)) {
            return;
        }
    }
}

void eggs_crowd_ease_out(EggsCrowdSlider *slider) {
    float gain = slider->radius - slider->clearance;
    for (int attempt = 0; attempt < EASE_TRIES && gain > 0; attempt++) {
        if (try_move(slider, slider->position, slider->clearance + gain)) {
            return;
        }
        gain *= 0.5f;
    }
}
