/* Icons, outlines, and the marking of the selection. */
#include "tools/overlay.h"

#include "document/mirror.h"
#include "document/outline.h"
#include "stage/editing.h"

/* Past this many nodes in view, icons would hide the scene: only the selection is marked, by dots.
 */
enum { MOST_ICONS = 1500, MOST_MARKED = 20000, MOST_POINTS_CHECKED = 512 };

typedef struct Look {
    const char *icon; /* as a type names it */
    const char *glyph;
    EggsColor color;
} Look;

static const Look looks[] = {
    {"object", "✛", {0.85f, 0.87f, 0.92f, 1}}, {"light", "☀", {1, 0.88f, 0.45f, 1}},
    {"spawn", "⚑", {1, 0.5f, 0.75f, 1}},       {"camera", "◉", {0.7f, 0.8f, 1, 1}},
    {"environment", "☁", {0.7f, 0.85f, 1, 1}}, {"tile", "▦", {0.6f, 0.95f, 0.7f, 1}},
    {"tileset", "▩", {0.6f, 0.95f, 0.7f, 1}},  {"scene", "❖", {0.8f, 0.7f, 1, 1}},
    {"polygon", "⬠", {0.3f, 0.95f, 0.85f, 1}}, {"wall", "▙", {0.85f, 0.87f, 0.92f, 1}},
    {"circle", "◯", {0.3f, 0.95f, 0.85f, 1}},  {"haze", "♨", {1, 0.7f, 0.5f, 1}},
    {"effect", "✷", {1, 0.7f, 0.5f, 1}},       {"sound", "♪", {0.7f, 0.8f, 1, 1}},
    {"script", "§", {0.8f, 0.7f, 1, 1}},       {"model", "◆", {0.85f, 0.87f, 0.92f, 1}},
    {"terrain", "▲", {0.6f, 0.95f, 0.7f, 1}},  {"water", "≈", {0.5f, 0.8f, 1, 1}},
    {"trigger", "⚡", {1, 0.88f, 0.45f, 1}},    {"body", "▣", {0.3f, 0.95f, 0.85f, 1}},
    {"character", "♟", {0.45f, 1, 0.55f, 1}},  {"joint", "⚙", {1, 0.6f, 0.85f, 1}},
};

static const Look *look_of(const EggsNodeType *type) {
    const char *icon = type->model_property ? "model" : type->icon;
    for (int i = 0; icon && i < EGGS_COUNT(looks); i++) {
        if (strcmp(looks[i].icon, icon) == 0) {
            return &looks[i];
        }
    }
    return looks;
}

const char *type_glyph(const EggsNodeType *type) {
    return look_of(type)->glyph;
}

float overlay_number(const OverlayCall *call, const char *property) {
    EggsValue value;
    bool number = eggs_node_get(call->node, property, &value, NULL) &&
                  (value.kind == EGGS_KIND_FLOAT || value.kind == EGGS_KIND_ANGLE);
    return number ? value.as.number : 0;
}

static void sketch_icon(const OverlayCall *call, EggsColor pen) {
    Sketch *sketch = call->sketch;
    Document *document = call->editor->document;
    EggsVec2 pixel;
    if (!sketch_project(sketch, eggs_mat4_position(call->matrix), &pixel)) {
        return;
    }
    eggs_batch_add_circle(sketch->batch, pixel, ICON_RADIUS - 1, 0, COLOR_SHADE);
    eggs_batch_add_circle(sketch->batch, pixel, ICON_RADIUS, call->selected ? 2 : 1, pen);
    EggsAsset image = mirror_icon(document->mirror, call->node);
    if (image.generation) {
        const float half = ICON_RADIUS * 0.8f;
        eggs_batch_add_picture(
            sketch->batch, eggs_picture_from_image(document->workspace->content, image),
            (EggsRect){pixel.x - half, pixel.y - half, half * 2, half * 2}, eggs_color(1, 1, 1, 1));
    } else {
        sketch->color = look_of(call->node->type)->color;
        sketch_text(sketch, pixel, type_glyph(call->node->type), 14);
    }
}

static void sketch_polygon(const OverlayCall *call, const Outline *outline, float top) {
    Sketch *sketch = call->sketch;
    EggsError error;
    bool sound = outline->count > MOST_POINTS_CHECKED ||
                 eggs_polygon_check(outline->items, outline->count, &error);
    if (!sound) {
        EggsVec2 middle = eggs_box2_center(eggs_box2_from_points(outline->items, outline->count));
        sketch_pen(sketch, COLOR_WRONG, 2.5f);
        sketch_label(sketch, eggs_mat4_point(call->matrix, eggs_vec3_from_plane(middle, 0)),
                     error.cause);
    }
    bool wall = eggs_node_is(call->node, WALL_NODE) && top > 0;
    if (!wall || call->selected) {
        sketch_outline(sketch, outline->items, outline->count, 0, call->matrix);
    }
    if (wall && call->selected) {
        sketch_outline(sketch, outline->items, outline->count, top, call->matrix);
        sketch_pen(sketch, eggs_color_fade(sketch->color, 0.5f), 1);
        for (int i = 0; i < outline->count; i++) {
            sketch_line(
                sketch, eggs_mat4_point(call->matrix, eggs_vec3_from_plane(outline->items[i], 0)),
                eggs_mat4_point(call->matrix, eggs_vec3_from_plane(outline->items[i], top)));
        }
    }
}

static void call_own_overlay(const OverlayCall *call) {
#define OVERLAY(name, type) {type, name##_overlay},
    static const struct {
        const char *type;
        void (*draw)(const OverlayCall *call);
    } overlays[] = {
#include "stage/editing.h"
#include "tools/overlays.def"
    };
#undef OVERLAY
    for (int i = 0; i < EGGS_COUNT(overlays); i++) {
        if (eggs_node_is(call->node, overlays[i].type)) {
            overlays[i].draw(call);
        }
    }
}

static void draw_own_outline(const OverlayCall *call) {
    const Mirror *mirror = call->editor->document->mirror;
    EggsLineStyle style = eggs_line_style_defaults();
    style.ink.color = call->sketch->color;
    style.on_top = true;
    eggs_actor_draw_outline(mirror->stage, mirror_actor(mirror, call->node), call->sketch->list,
                            &style, call->selected);
}

static void sketch_node(Editor *editor, Sketch *sketch, const EggsNode *node, bool selected) {
    const Mirror *mirror = editor->document->mirror;
    const OverlayCall call = {editor, sketch, node, mirror_matrix(mirror, node), selected};
    EggsColor marked = selection_has(editor->document, node) ? COLOR_SELECTED : COLOR_DESCENDANT;
    EggsColor pen = selected ? marked : eggs_color_fade(look_of(node->type)->color, 0.75f);
    EggsBox3 box = mirror_box(mirror, node);
    sketch_pen(sketch, pen, 1.5f);
    call_own_overlay(&call);
    draw_own_outline(&call);
    sketch_pen(sketch, pen, selected ? 2 : 1.5f);
    if (eggs_box3_is_empty(box)) {
        sketch_icon(&call, pen);
    } else if (node_outline(node)) {
        sketch_polygon(&call, node_outline(node), box.max.y);
    } else if (selected) {
        sketch->width = 1.5f;
        sketch_box(sketch, box, call.matrix);
    }
}

void overlay_nodes(Editor *editor, Sketch *sketch) {
    Document *document = editor->document;
    EggsFrustum frustum = eggs_frustum_from_matrix(sketch->clip);
    NodeList nodes = {0};
    if (editor->toolbox->icons) {
        mirror_find(document->mirror, &frustum, &nodes);
    }
    for (int i = 0; i < nodes.count && nodes.count <= MOST_ICONS; i++) {
        if (!selection_covers(document, nodes.items[i])) {
            sketch_node(editor, sketch, nodes.items[i], false);
        }
    }
    EGGS_ARRAY_FREE(&nodes);
    NodeList tops = selection_tops(document);
    for (int i = 0, marked = 0; i < tops.count; i++) {
        const EggsNode *top = tops.items[i];
        for (const EggsNode *node = top; node && marked++ < MOST_MARKED;
             node = eggs_node_walk(node, top)) {
            if (document->selection.count > MOST_ICONS || marked > MOST_ICONS) {
                sketch_pen(sketch, node == top ? COLOR_SELECTED : COLOR_DESCENDANT, 1);
                sketch_dot(sketch, eggs_mat4_position(mirror_matrix(document->mirror, node)), 1.5f);
            } else {
                sketch_node(editor, sketch, node, true);
            }
        }
    }
    EGGS_ARRAY_FREE(&tops);
}
