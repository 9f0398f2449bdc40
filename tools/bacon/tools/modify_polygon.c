/* The points of the polygon that was selected last. */
#include "document/edit.h"
#include "document/mirror.h"
#include "document/outline.h"
#include "tools/editor.h"

enum { NONE = -1, POINT_PIXELS = 9, EDGE_PIXELS = 7, NORMAL_PIXELS = 18 };

typedef struct Options {
    int click;
    bool normals;
} Options;

enum { CLICK_MOVES, CLICK_REMOVES };

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Options, click, CHOICE), "Click", "move or add",
     "What a click does. A right click on a point always removes it.",
     .choices = "move or add|remove"},
    {EGGS_PROPERTY(Options, normals, BOOL), "Normals", "true",
     "Whether each edge's normal is shown. N flips them."},
};
static const EggsTable table = {EGGS_TABLE(Options, properties)};

typedef struct Modifying {
    const EggsNode *node; /* whose points are chosen */
    EGGS_ARRAY(bool) chosen;
    EGGS_ARRAY(EggsVec2) start; /* while a step is open, the points as they were */
    int grabbed, mark;
} Modifying;

/* The polygon in hand, or NULL. The choice of points is dropped if they are no longer the same. */
static EggsNode *polygon_of(Editor *editor) {
    Modifying *state = editor->state;
    EggsNode *node = selection_last(editor->document);
    if (!node || !node_outline(node) || document_is_locked(editor->document, node)) {
        state->node = NULL;
        return NULL;
    }
    int count = node_outline(node)->count;
    if (node != state->node || count != state->chosen.count) {
        state->node = node;
        state->chosen.count = 0;
        while (state->chosen.count < count) {
            EGGS_ARRAY_PUSH(&state->chosen, false);
        }
    }
    return node;
}

static void choose_only(Modifying *state, int point) {
    for (int i = 0; i < state->chosen.count; i++) {
        state->chosen.items[i] = i == point;
    }
}

static EggsVec3 in_world(const Editor *editor, const EggsNode *node, EggsVec2 point) {
    return eggs_mat4_point(mirror_matrix(editor->document->mirror, node),
                           eggs_vec3_from_plane(point, 0));
}

static EggsVec2 in_node(const Editor *editor, const EggsNode *node, EggsVec3 point) {
    EggsMat4 inverse;
    eggs_mat4_invert(mirror_matrix(editor->document->mirror, node), &inverse);
    point = eggs_mat4_point(inverse, point);
    return eggs_vec2(tidy_number(point.x), tidy_number(point.z));
}

static EggsVec2 on_screen(const Editor *editor, const EggsNode *node, int index) {
    const Outline *outline = node_outline(node);
    EggsVec2 pixel = {-1e6f, -1e6f};
    camera_project(&editor->camera, in_world(editor, node, outline->items[index % outline->count]),
                   &pixel);
    return pixel;
}

/* The point under the pointer; or with `span` 1, the edge that starts at it. */
static int part_under(const Editor *editor, const EggsNode *node, int span) {
    EggsVec2 pixel = editor->pointer.pixel;
    int nearest = NONE;
    float least = span ? EDGE_PIXELS : POINT_PIXELS;
    for (int i = 0; i < node_outline(node)->count; i++) {
        EggsVec2 near = eggs_segment_nearest(on_screen(editor, node, i),
                                             on_screen(editor, node, i + span), pixel);
        nearest = eggs_vec2_distance(near, pixel) < least ? i : nearest;
        least = eggs_min(least, eggs_vec2_distance(near, pixel));
    }
    return nearest;
}

static bool hit_plane(const Editor *editor, const EggsNode *node, EggsVec2 pixel, EggsVec3 *hit) {
    EggsMat4 matrix = mirror_matrix(editor->document->mirror, node);
    return camera_hit_plane(&editor->camera, pixel, eggs_mat4_position(matrix),
                            eggs_mat4_direction(matrix, eggs_vec3(0, 1, 0)), hit);
}

static EggsVec3 snapped(const Editor *editor, EggsVec3 point) {
    return eggs_vec3(editor_snap(editor, point.x), point.y, editor_snap(editor, point.z));
}

/* Where a click on an edge would add a point: on the grid, unless a neighbour is there already. */
static bool point_to_add(const Editor *editor, const EggsNode *node, int edge, EggsVec2 *point) {
    const Outline *outline = node_outline(node);
    EggsVec3 hit;
    if (edge == NONE || !hit_plane(editor, node, editor->pointer.pixel, &hit)) {
        return false;
    }
    EggsVec2 from = outline->items[edge];
    EggsVec2 to = outline->items[(edge + 1) % outline->count];
    *point = in_node(editor, node, snapped(editor, hit));
    if (eggs_vec2_distance(*point, from) == 0 || eggs_vec2_distance(*point, to) == 0) {
        *point = eggs_vec2_lerp(from, to, 0.5f);
    }
    return true;
}

static bool remove_chosen(Editor *editor) {
    Modifying *state = editor->state;
    EggsNode *node = polygon_of(editor);
    int count = 0;
    for (int i = 0; node && i < state->chosen.count; i++) {
        count += state->chosen.items[i];
    }
    if (count > 0 && state->chosen.count - count < OUTLINE_LEAST_POINTS) {
        editor_say(editor, "a polygon needs three points");
    } else if (count > 0) {
        int mark = document_begin(editor->document, "Remove Points");
        document_touch(editor->document, node);
        for (int i = state->chosen.count - 1; i >= 0; i--) {
            if (state->chosen.items[i]) {
                eggs_list_remove(&eggs_point_table, node_outline(node), i);
            }
        }
        document_changed(editor->document, node);
        document_end(editor->document, mark, true);
    }
    return count > 0;
}

static bool remove_under(Editor *editor) {
    const EggsNode *node = polygon_of(editor);
    int point = node ? part_under(editor, node, 0) : NONE;
    if (point != NONE) {
        choose_only(editor->state, point);
    }
    return point != NONE && remove_chosen(editor);
}

static void begin_step(Editor *editor, EggsNode *node, int edge, const EggsVec2 *added) {
    Modifying *state = editor->state;
    Outline *outline = node_outline(node);
    state->mark = document_begin(editor->document, added ? "Add Point" : "Move Points");
    document_touch(editor->document, node);
    if (added) {
        state->grabbed = edge + 1;
        outline_insert(outline, state->grabbed, *added);
        document_changed(editor->document, polygon_of(editor));
        choose_only(state, state->grabbed);
    }
    for (int i = 0; i < outline->count; i++) {
        EGGS_ARRAY_PUSH(&state->start, outline->items[i]);
    }
}

static void press(Editor *editor) {
    Modifying *state = editor->state;
    EggsNode *node = polygon_of(editor);
    state->grabbed = node ? part_under(editor, node, 0) : NONE;
    int edge = node ? part_under(editor, node, 1) : NONE;
    EggsVec2 added;
    if (((const Options *)editor_options(editor))->click == CLICK_REMOVES) {
        remove_under(editor);
    } else if (state->grabbed != NONE && editor->pointer.control) {
        state->chosen.items[state->grabbed] ^= true;
    } else if (state->grabbed != NONE) {
        if (!state->chosen.items[state->grabbed]) {
            choose_only(state, state->grabbed);
        }
        begin_step(editor, node, NONE, NULL);
    } else if (node && !editor->pointer.control && point_to_add(editor, node, edge, &added)) {
        begin_step(editor, node, edge, &added);
    }
}

static void drag(Editor *editor) {
    const Modifying *state = editor->state;
    EggsNode *node = state->start.count > 0 ? polygon_of(editor) : NULL;
    EggsVec3 from;
    EggsVec3 to;
    if (!node || !hit_plane(editor, node, editor->pressed_at, &from) ||
        !hit_plane(editor, node, editor->pointer.pixel, &to)) {
        return;
    }
    EggsVec2 anchor = state->start.items[state->grabbed];
    EggsVec3 goal = eggs_vec3_add(in_world(editor, node, anchor), eggs_vec3_sub(to, from));
    EggsVec2 way = eggs_vec2_sub(in_node(editor, node, snapped(editor, goal)), anchor);
    bool changed = false;
    for (int i = 0; i < state->start.count; i++) {
        EggsVec2 *point = &node_outline(node)->items[i];
        EggsVec2 moved = eggs_vec2_add(state->start.items[i], way);
        moved = eggs_vec2(tidy_number(moved.x), tidy_number(moved.y));
        if (state->chosen.items[i] && eggs_vec2_distance(*point, moved) > 0) {
            *point = moved;
            changed = true;
        }
    }
    if (changed) {
        document_changed(editor->document, node);
    }
}

static bool end_step(Editor *editor, bool keep) {
    Modifying *state = editor->state;
    bool open = state->start.count > 0;
    state->start.count = 0;
    if (open) {
        document_end(editor->document, state->mark, keep);
    }
    return open;
}

static void choose_by_rectangle(Editor *editor, const EggsNode *node) {
    Modifying *state = editor->state;
    const EggsVec2 corners[] = {editor->pressed_at, editor->pointer.pixel};
    for (int i = 0; i < state->chosen.count; i++) {
        bool inside =
            eggs_box2_contains(eggs_box2_from_points(corners, 2), on_screen(editor, node, i));
        state->chosen.items[i] = inside != (editor->pointer.control && state->chosen.items[i]);
    }
}

static void pick_polygon(Editor *editor) {
    NodeList hits = editor_pick(editor, editor->pressed_at);
    EggsNode *found = NULL;
    for (int i = 0; i < hits.count && !found; i++) {
        found = node_outline(hits.items[i]) ? hits.items[i] : NULL;
    }
    selection_set(editor->document, found);
    choose_only(editor->state, NONE);
    EGGS_ARRAY_FREE(&hits);
}

static void release(Editor *editor) {
    const Modifying *state = editor->state;
    if (end_step(editor, true) || state->grabbed != NONE) {
        return;
    }
    const EggsNode *node = polygon_of(editor);
    if (editor->dragged && node) {
        choose_by_rectangle(editor, node);
    } else {
        pick_polygon(editor);
    }
}

static bool escape(Editor *editor) {
    return end_step(editor, false);
}

static void sketch_preview(Editor *editor, Sketch *sketch, const EggsNode *node, int point) {
    const Outline *outline = node_outline(node);
    int count = outline->count;
    bool removes = ((const Options *)editor_options(editor))->click == CLICK_REMOVES;
    int edge = point == NONE && !removes ? part_under(editor, node, 1) : NONE;
    EggsVec2 added;
    if (point != NONE && removes && count > OUTLINE_LEAST_POINTS) {
        sketch_pen(sketch, COLOR_WRONG, 2);
        sketch_line(sketch, in_world(editor, node, outline->items[(point + count - 1) % count]),
                    in_world(editor, node, outline->items[(point + 1) % count]));
    } else if (point_to_add(editor, node, edge, &added)) {
        EggsVec3 place = in_world(editor, node, added);
        sketch_pen(sketch, COLOR_PREVIEW, 2);
        sketch_line(sketch, in_world(editor, node, outline->items[edge]), place);
        sketch_line(sketch, in_world(editor, node, outline->items[(edge + 1) % count]), place);
        sketch_dot(sketch, place, 5);
    }
}

static void sketch_normals(const Editor *editor, Sketch *sketch, const EggsNode *node) {
    const Outline *outline = node_outline(node);
    sketch_pen(sketch, COLOR_DESCENDANT, 1.5f);
    for (int i = 0; i < outline->count; i++) {
        EggsVec2 middle =
            eggs_vec2_lerp(outline->items[i], outline->items[(i + 1) % outline->count], 0.5f);
        EggsVec3 from = in_world(editor, node, middle);
        EggsVec3 out = in_world(editor, node, eggs_vec2_add(middle, outline_normal(outline, i)));
        float length = camera_pixel_size(&editor->camera, from) * NORMAL_PIXELS;
        sketch_arrow(
            sketch, from,
            eggs_vec3_add_scaled(from, eggs_vec3_normalize(eggs_vec3_sub(out, from)), length));
    }
}

static void sketch_points(Editor *editor, Sketch *sketch) {
    const Modifying *state = editor->state;
    const EggsNode *node = polygon_of(editor);
    if (!node) {
        return;
    }
    if (((const Options *)editor_options(editor))->normals) {
        sketch_normals(editor, sketch, node);
    }
    int hot = editor->hovering ? part_under(editor, node, 0) : NONE;
    if (editor->hovering && !editor->button) {
        sketch_preview(editor, sketch, node, hot);
    }
    for (int i = 0; i < state->chosen.count; i++) {
        sketch_pen(sketch, state->chosen.items[i] ? COLOR_HOT : COLOR_PLAIN, 1);
        sketch_dot(sketch, in_world(editor, node, node_outline(node)->items[i]), i == hot ? 6 : 4);
    }
    if (editor->button == BUTTON_LEFT && editor->dragged && state->grabbed == NONE) {
        editor_sketch_rectangle(editor, sketch);
    }
}

static void leave(Editor *editor) {
    Modifying *state = editor->state;
    EGGS_ARRAY_FREE(&state->chosen);
    EGGS_ARRAY_FREE(&state->start);
}

const Tool modify_polygon_tool = {"Modify",
                                  "⬟",
                                  "m",
                                  "Click a polygon, then drag its points. Click an edge to add "
                                  "one; right-click or Delete removes.",
                                  &table,
                                  sizeof(Modifying),
                                  press,
                                  drag,
                                  release,
                                  .escape = escape,
                                  .right_click = remove_under,
                                  .erase = remove_chosen,
                                  .sketch = sketch_points,
                                  .leave = leave};
