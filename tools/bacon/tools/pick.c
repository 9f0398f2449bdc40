/* Finding the nodes under the pointer, and selecting them. */
#include "document/mirror.h"
#include "document/outline.h"
#include "tools/editor.h"
#include "tools/overlay.h"

#include <stdlib.h>

typedef struct Hit {
    EggsNode *node;
    float distance;
} Hit;

/* A concave wall's box may cover the whole room, so a polygon is picked by its own shape. */
static bool hits_prism(EggsRay ray, const Outline *outline, float top, float *distance) {
    *distance = INFINITY;
    for (int face = 0; face < 2; face++) {
        float along = 0;
        EggsPlane plane =
            eggs_plane_from_point(eggs_vec3(0, face ? top : 0, 0), eggs_vec3(0, 1, 0));
        if (eggs_ray_hits_plane(ray, plane, &along) &&
            eggs_polygon_contains(outline->items, outline->count,
                                  eggs_vec3_to_plane(eggs_ray_point(ray, along)))) {
            *distance = eggs_min(*distance, along);
        }
    }
    for (int i = 0; i < outline->count && top > 0; i++) {
        EggsVec2 a = outline->items[i];
        EggsVec2 b = outline->items[(i + 1) % outline->count];
        const EggsVec3 side[] = {eggs_vec3_from_plane(a, 0), eggs_vec3_from_plane(b, 0),
                                 eggs_vec3_from_plane(b, top), eggs_vec3_from_plane(a, top)};
        float along = 0;
        if (eggs_ray_hits_triangle(ray, side[0], side[1], side[2], &along) ||
            eggs_ray_hits_triangle(ray, side[0], side[2], side[3], &along)) {
            *distance = eggs_min(*distance, along);
        }
    }
    return isfinite(*distance);
}

static bool hits_node(const Editor *editor, const EggsNode *node, EggsVec2 pixel, float *distance) {
    EggsMat4 matrix = mirror_matrix(editor->document->mirror, node);
    EggsBox3 box = mirror_box(editor->document->mirror, node);
    EggsRay ray = camera_ray(&editor->camera, pixel);
    EggsMat4 inverse;
    if (eggs_box3_is_empty(box) || !eggs_mat4_invert(matrix, &inverse)) {
        /* Icons are drawn over all else, so they come first, in their own order. */
        EggsVec3 position = eggs_mat4_position(matrix);
        EggsVec2 icon;
        *distance = -1 / (1 + eggs_vec3_distance(position, ray.origin));
        return editor->toolbox->icons && camera_project(&editor->camera, position, &icon) &&
               eggs_vec2_distance(icon, pixel) <= ICON_RADIUS;
    }
    EggsRay local = {eggs_mat4_point(inverse, ray.origin),
                     eggs_mat4_direction(inverse, ray.direction)};
    const Outline *outline = node_outline(node);
    if (outline && outline->count >= OUTLINE_LEAST_POINTS &&
        eggs_polygon_area(outline->items, outline->count) > 0) {
        return hits_prism(local, outline, eggs_node_is(node, WALL_NODE) ? box.max.y : 0, distance);
    }
    return eggs_ray_hits_box(local, box, distance);
}

static int compare_hits(const void *first, const void *second) {
    const Hit *a = first;
    const Hit *b = second;
    return a->distance != b->distance ? (a->distance > b->distance) - (a->distance < b->distance)
                                      : b->node->index - a->node->index;
}

static NodeList find_unlocked(Editor *editor, const EggsFrustum *frustum) {
    NodeList nodes = {0};
    mirror_find(editor->document->mirror, frustum, &nodes);
    int kept = 0;
    for (int i = 0; i < nodes.count; i++) {
        if (!document_is_locked(editor->document, nodes.items[i])) {
            nodes.items[kept++] = nodes.items[i];
        }
    }
    nodes.count = kept;
    return nodes;
}

NodeList editor_pick(Editor *editor, EggsVec2 pixel) {
    const EggsVec2 reach = {ICON_RADIUS, ICON_RADIUS};
    EggsFrustum frustum =
        camera_frustum(&editor->camera, eggs_vec2_sub(pixel, reach), eggs_vec2_add(pixel, reach));
    NodeList nodes = find_unlocked(editor, &frustum);
    Hit *hits = EGGS_NEW(Hit, nodes.count + 1);
    int count = 0;
    for (int i = 0; i < nodes.count; i++) {
        hits[count].node = nodes.items[i];
        count += hits_node(editor, nodes.items[i], pixel, &hits[count].distance);
    }
    qsort(hits, (size_t)count, sizeof *hits, compare_hits);
    for (nodes.count = 0; nodes.count < count; nodes.count++) {
        nodes.items[nodes.count] = hits[nodes.count].node;
    }
    eggs_free(hits);
    return nodes;
}

static bool segment_touches(const EggsFrustum *frustum, EggsVec3 from, EggsVec3 to) {
    float start = 0;
    float end = 1;
    for (int i = 0; i < EGGS_COUNT(frustum->planes); i++) {
        float first = eggs_plane_distance(frustum->planes[i], from);
        float second = eggs_plane_distance(frustum->planes[i], to);
        if (first < 0 && second < 0) {
            return false;
        }
        start = first < 0 ? eggs_max(start, first / (first - second)) : start;
        end = second < 0 ? eggs_min(end, first / (first - second)) : end;
    }
    return start <= end;
}

/* The rectangle must cross an edge, so that it leaves alone the floor that it is drawn on. */
static bool frustum_picks(const Editor *editor, const EggsFrustum *frustum, const EggsNode *node) {
    EggsMat4 matrix = mirror_matrix(editor->document->mirror, node);
    EggsBox3 box = mirror_box(editor->document->mirror, node);
    if (eggs_box3_is_empty(box)) {
        return eggs_frustum_contains_point(frustum, eggs_mat4_position(matrix));
    }
    const Outline *outline = node_outline(node);
    bool touched = false;
    for (int i = 0; outline && i < outline->count * 2 && !touched; i++) {
        float height = i % 2 ? box.max.y : 0;
        EggsVec3 from = eggs_vec3_from_plane(outline->items[i / 2], height);
        EggsVec3 to = eggs_vec3_from_plane(outline->items[(i / 2 + 1) % outline->count], height);
        touched =
            segment_touches(frustum, eggs_mat4_point(matrix, from), eggs_mat4_point(matrix, to));
    }
    for (int corner = 0; !outline && corner < 8 && !touched; corner++) {
        for (int bit = 1; bit < 8 && !touched; bit *= 2) {
            touched =
                segment_touches(frustum, eggs_mat4_point(matrix, eggs_box3_corner(box, corner)),
                                eggs_mat4_point(matrix, eggs_box3_corner(box, corner | bit)));
        }
    }
    return touched;
}

static int compare_indices(const void *first, const void *second) {
    return (*(EggsNode *const *)first)->index - (*(EggsNode *const *)second)->index;
}

static NodeList pick_rectangle(Editor *editor, EggsVec2 corner, EggsVec2 opposite) {
    EggsFrustum frustum = camera_frustum(&editor->camera, corner, opposite);
    NodeList nodes = find_unlocked(editor, &frustum);
    int kept = 0;
    for (int i = 0; i < nodes.count; i++) {
        if (frustum_picks(editor, &frustum, nodes.items[i])) {
            nodes.items[kept++] = nodes.items[i];
        }
    }
    nodes.count = kept;
    if (kept > 0) {
        qsort(nodes.items, (size_t)kept, sizeof *nodes.items, compare_indices);
    }
    return nodes;
}

void editor_select_by_click(Editor *editor) {
    Document *document = editor->document;
    NodeList hits = editor_pick(editor, editor->pressed_at);
    int chosen = 0;
    for (int i = 0; i < hits.count && document->selection.count == 1; i++) {
        chosen = selection_has(document, hits.items[i]) ? (i + 1) % hits.count : chosen;
    }
    if (!editor->pointer.control) {
        selection_set(document, hits.count ? hits.items[chosen] : NULL);
    } else if (hits.count) {
        selection_toggle(document, hits.items[0]);
    }
    EGGS_ARRAY_FREE(&hits);
}

void editor_select_for_menu(Editor *editor) {
    NodeList hits = editor_pick(editor, editor->pressed_at);
    bool on_selection = false;
    for (int i = 0; i < hits.count; i++) {
        on_selection = on_selection || selection_covers(editor->document, hits.items[i]);
    }
    if (hits.count > 0 && !on_selection) {
        selection_set(editor->document, hits.items[0]);
    }
    EGGS_ARRAY_FREE(&hits);
}

void editor_select_by_rectangle(Editor *editor) {
    NodeList nodes = pick_rectangle(editor, editor->pressed_at, editor->pointer.pixel);
    if (!editor->pointer.control) {
        selection_clear(editor->document);
    }
    for (int i = 0; i < nodes.count; i++) {
        selection_toggle(editor->document, nodes.items[i]);
    }
    EGGS_ARRAY_FREE(&nodes);
}

void editor_sketch_rectangle(const Editor *editor, Sketch *sketch) {
    EggsVec2 low = eggs_vec2_min(editor->pressed_at, editor->pointer.pixel);
    EggsVec2 size = eggs_vec2_sub(eggs_vec2_max(editor->pressed_at, editor->pointer.pixel), low);
    EggsRoundRect frame = eggs_round_rect_defaults();
    frame.rect = (EggsRect){low.x, low.y, size.x, size.y};
    frame.color = COLOR_SELECTED;
    frame.border = 1;
    eggs_batch_add_rect(sketch->batch, frame.rect, eggs_color_fade(COLOR_SELECTED, 0.12f));
    eggs_batch_add_round_rect(sketch->batch, &frame);
}
