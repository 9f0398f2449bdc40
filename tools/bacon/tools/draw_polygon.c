#include "document/edit.h"
#include "document/mirror.h"
#include "document/outline.h"
#include "eggs/outdoors.h"
#include "scene/scene.h"
#include "tools/editor.h"

enum { CLOSING_PIXELS = 10 };

typedef struct Options {
    int kind;
} Options;

typedef struct Drawing {
    EGGS_ARRAY(EggsVec2) points;
} Drawing;

static const struct {
    const char *type, *name;
} kinds[] = {
    {WALL_NODE, "wall"}, {PHYSICS_POLYGON_NODE, "outline"}, {PLAIN_POLYGON_NODE, "polygon"}};

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Options, kind, CHOICE), "Kind", "wall",
     "A wall is seen and stops bodies; a physics polygon only stops them; a plain one does "
     "neither.",
     .choices = "wall|physics|plain"},
};
static const EggsTable table = {EGGS_TABLE(Options, properties)};

static const EggsNode *wall_to_follow(const Editor *editor) {
    const EggsNode *wall = toolbox_last_wall(editor->toolbox);
    for (const EggsNode *node = document_root(editor->document)->last_child; node && !wall;
         node = node->previous) {
        wall = eggs_node_is(node, WALL_NODE) ? node : NULL;
    }
    return wall;
}

static EggsVec3 on_ground(const Editor *editor, EggsVec2 point) {
    return eggs_vec3_from_plane(point,
                                eggs_stage_ground_height(editor->document->mirror->stage, point));
}

/* Its origin is on the grid near its middle, so that it turns where it stands. */
static bool make_node(Editor *editor, const EggsVec2 *points, int count, EggsError *error) {
    Document *document = editor->document;
    EggsNode *root = document_root(document);
    int kind = ((const Options *)editor_options(editor))->kind;
    const EggsNode *look = wall_to_follow(editor);
    EggsNode *node = eggs_node_add(root, kinds[kind].type,
                                   eggs_node_free_name(root, kinds[kind].name).text, error);
    if (!node) {
        return false;
    }
    EggsVec2 middle = eggs_box2_center(eggs_box2_from_points(points, count));
    middle = eggs_vec2(editor_snap(editor, middle.x), editor_snap(editor, middle.y));
    /* So that a wall on a slope does not float. */
    float lowest = INFINITY;
    for (int i = 0; i < count; i++) {
        lowest = eggs_min(lowest, on_ground(editor, points[i]).y);
    }
    node->transform.position = eggs_vec3_from_plane(middle, tidy_number(lowest));
    bool reversed = eggs_polygon_winding(points, count) < 0;
    for (int i = 0; i < count; i++) {
        EggsVec2 point = eggs_vec2_sub(points[reversed ? count - 1 - i : i], middle);
        outline_insert(node_outline(node), i,
                       eggs_vec2(tidy_number(point.x), tidy_number(point.y)));
    }
    wall_take_look(node, eggs_node_is(node, WALL_NODE) ? look : NULL);
    toolbox_note_wall(editor->toolbox, node);
    int mark = document_begin(document, "Draw Polygon");
    document_adopt(document, node);
    selection_set(document, node);
    return document_end(document, mark, true);
}

static bool close_polygon(Editor *editor) {
    Drawing *drawing = editor->state;
    int count = drawing->points.count;
    EggsError error;
    if (count >= OUTLINE_LEAST_POINTS) {
        bool made = make_node(editor, drawing->points.items, count, &error);
        editor_report(editor, made && eggs_polygon_check(drawing->points.items, count, &error),
                      &error);
    } else if (count > 0) {
        editor_say(editor, "a polygon needs three points, so that one was dropped");
    }
    drawing->points.count = 0;
    return count > 0;
}

static bool is_near_start(const Editor *editor) {
    const Drawing *drawing = editor->state;
    EggsVec2 start;
    return drawing->points.count > 0 &&
           camera_project(&editor->camera, on_ground(editor, drawing->points.items[0]), &start) &&
           eggs_vec2_distance(start, editor->pointer.pixel) <= CLOSING_PIXELS;
}

static bool next_point(const Editor *editor, EggsVec2 *point) {
    EggsVec3 ground;
    if (editor->camera.mode > CAMERA_TOP ||
        !editor_ground(editor, editor->pointer.pixel, &ground)) {
        return false;
    }
    *point = eggs_vec3_to_plane(ground);
    return true;
}

static void release(Editor *editor) {
    Drawing *drawing = editor->state;
    int count = drawing->points.count;
    EggsVec2 point;
    if (!next_point(editor, &point)) {
        editor_say(editor, "polygons are drawn on the ground: look at it from above");
    } else if (is_near_start(editor) ||
               (count > 1 && eggs_vec2_distance(point, drawing->points.items[0]) == 0)) {
        close_polygon(editor);
    } else if (count == 0 || eggs_vec2_distance(point, drawing->points.items[count - 1]) > 0) {
        EGGS_ARRAY_PUSH(&drawing->points, point);
    }
}

static bool escape(Editor *editor) {
    Drawing *drawing = editor->state;
    bool any = drawing->points.count > 0;
    drawing->points.count = 0;
    return any;
}

static bool erase(Editor *editor) {
    Drawing *drawing = editor->state;
    bool any = drawing->points.count > 0;
    drawing->points.count -= any;
    return any;
}

static void sketch_drawing(Editor *editor, Sketch *sketch) {
    Drawing *drawing = editor->state;
    int placed = drawing->points.count;
    bool closing = is_near_start(editor);
    EggsVec2 next;
    if (editor->hovering && !closing && next_point(editor, &next)) {
        EGGS_ARRAY_PUSH(&drawing->points, next);
    }
    const EggsVec2 *points = drawing->points.items;
    int count = drawing->points.count;
    bool crossed = count > OUTLINE_LEAST_POINTS && eggs_polygon_crosses_itself(points, count);
    EggsColor color = crossed ? COLOR_WRONG : COLOR_PREVIEW;
    for (int i = 0; i < count; i++) {
        sketch_pen(sketch, eggs_color_fade(color, i + 1 < count || closing ? 1 : 0.35f), 2);
        sketch_line(sketch, on_ground(editor, points[i]),
                    on_ground(editor, points[(i + 1) % count]));
    }
    for (int i = 0; i < count; i++) {
        sketch_pen(sketch, i == 0 && closing ? COLOR_HOT : color, 1);
        sketch_dot(sketch, on_ground(editor, points[i]), i == 0 ? 6 : 4);
    }
    drawing->points.count = placed;
}

static void leave(Editor *editor) {
    Drawing *drawing = editor->state;
    EGGS_ARRAY_FREE(&drawing->points);
}

const Tool draw_polygon_tool = {
    "Draw",
    "⬠",
    "p",
    "Click points on the ground. A right click, or a click on the first point, closes the polygon.",
    &table,
    sizeof(Drawing),
    .release = release,
    .escape = escape,
    .right_click = close_polygon,
    .enter = close_polygon,
    .erase = erase,
    .undo = erase,
    .sketch = sketch_drawing,
    .leave = leave};
