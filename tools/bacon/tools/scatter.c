/* Strews copies of a model or a scene over a terrain, as ordinary nodes under one group. */
#include "document/edit.h"
#include "document/mirror.h"
#include "tools/brush.h"

#define GROUP_NAME "scattered"

enum { UPRIGHT, LEANING, MOST_TRIES_A_DAB = 40 };

typedef struct Options {
    BrushOptions brush;
    const char *asset;
    float spacing, variety;
} Options;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(Options, brush.mode, CHOICE), "Stand", "upright",
     "Whether they lean with the ground. X changes it.", .choices = "upright|leaning"},
    {EGGS_PROPERTY(Options, asset, ASSET), "Asset", "", "A model or a scene.",
     .asset = "placeable"},
    BRUSH_RADIUS_PROPERTY(Options),
    {EGGS_PROPERTY(Options, spacing, FLOAT), "Spacing", "2",
     "The least metres between any two that were scattered.", .low = 0.1, .high = 1000},
    {EGGS_PROPERTY(Options, variety, FLOAT), "Variety", "0.25",
     "The share by which their sizes differ.", .low = 0, .high = 0.9},
};
static const EggsTable table = {EGGS_TABLE(Options, properties)};

static EggsNode *find_group(const Document *document) {
    return eggs_node_find(document_root(document), GROUP_NAME);
}

static bool is_within(const Document *document, const EggsNode *node, EggsVec2 place, float reach) {
    EggsVec3 position = eggs_mat4_position(mirror_matrix(document->mirror, node));
    return eggs_vec2_distance(eggs_vec3_to_plane(position), place) < reach;
}

/* The caller frees the list. */
static NodeList scattered_near(const Document *document, EggsVec2 place, float reach) {
    const EggsNode *group = find_group(document);
    NodeList near = {0};
    for (EggsNode *node = group ? group->first_child : NULL; node; node = node->next) {
        if (is_within(document, node, place, reach)) {
            EGGS_ARRAY_PUSH(&near, node);
        }
    }
    return near;
}

static void erase_around(Editor *editor, EggsVec3 center, float seconds) {
    (void)seconds;
    const Options *options = editor_options(editor);
    NodeList near =
        scattered_near(editor->document, eggs_vec3_to_plane(center), options->brush.radius);
    selection_clear(editor->document);
    for (int i = 0; i < near.count; i++) {
        if (!document_is_locked(editor->document, near.items[i])) {
            document_remove(editor->document, near.items[i]);
        }
    }
    EGGS_ARRAY_FREE(&near);
}

static bool has_room(const Editor *editor, const NodeList *near, EggsVec2 place) {
    const Options *options = editor_options(editor);
    Ground ground = ground_of(editor->document, ((const Brush *)editor->state)->actor);
    for (int i = 0; i < near->count; i++) {
        if (is_within(editor->document, near->items[i], place, options->spacing)) {
            return false;
        }
    }
    EggsBox3 land =
        ground.terrain ? eggs_heightfield_bounds(ground.terrain->field) : eggs_box3_empty();
    return eggs_box3_contains(
        land, eggs_vec3(place.x - ground.position.x, land.max.y, place.y - ground.position.z));
}

static float to_hundredths(float value) {
    return roundf(value * 100) / 100;
}

static EggsTransform stand_at(const Editor *editor, EggsVec2 place, EggsRandom *random) {
    const Options *options = editor_options(editor);
    const EggsStage *stage = editor->document->mirror->stage;
    const EggsVec3 up = {0, 1, 0};
    float heading = (float)eggs_random_int(random, -179, 180) * EGGS_DEGREES;
    float size = to_hundredths(1 + eggs_random_float(random, -options->variety, options->variety));
    EggsTransform transform = {eggs_vec3_from_plane(place, eggs_stage_ground_height(stage, place)),
                               eggs_quat_from_axis(up, heading),
                               {size, size, size}};
    EggsVec3 normal = eggs_stage_ground_normal(stage, place);
    if (options->brush.mode == LEANING && normal.y < 1) {
        EggsQuat lean = eggs_quat_from_axis(eggs_vec3_normalize(eggs_vec3_cross(up, normal)),
                                            eggs_acos(normal.y));
        transform.rotation = eggs_quat_multiply(lean, transform.rotation);
    }
    return tidy_transform(transform);
}

static EggsNode *place_one(Editor *editor, EggsTransform transform, EggsError *error) {
    Document *document = editor->document;
    const Options *options = editor_options(editor);
    EggsNode *group = find_group(document);
    if (!group &&
        (group = eggs_node_add(document_root(document), "ObjectNode", GROUP_NAME, error))) {
        document_adopt(document, group);
    }
    EggsPath path =
        eggs_path_clean(eggs_path_join(document->workspace->folder.text, options->asset).text);
    return group ? edit_place_file(document, group, path.text, false, transform, error) : NULL;
}

static void strew_around(Editor *editor, EggsVec3 center, float seconds) {
    (void)seconds;
    const Options *options = editor_options(editor);
    EggsRandom *random = &((Brush *)editor->state)->random;
    float radius = options->brush.radius;
    EggsVec2 middle = eggs_vec3_to_plane(center);
    NodeList near = scattered_near(editor->document, middle, radius + options->spacing + 1);
    float room = 2 * radius * radius / (options->spacing * options->spacing);
    for (int tries = (int)eggs_clamp(room, 1, MOST_TRIES_A_DAB); tries > 0; tries--) {
        EggsVec2 way = eggs_heading_direction(eggs_random_float(random, 0, EGGS_TAU));
        EggsVec2 place =
            eggs_vec2_add_scaled(middle, way, radius * sqrtf(eggs_random_float(random, 0, 1)));
        place = eggs_vec2(to_hundredths(place.x), to_hundredths(place.y));
        if (!has_room(editor, &near, place)) {
            continue;
        }
        EggsError error;
        EggsNode *node = place_one(editor, stand_at(editor, place, random), &error);
        if (!editor_report(editor, node, &error)) {
            brush_escape(editor);
            break;
        }
        selection_clear(editor->document);
        EGGS_ARRAY_PUSH(&near, node);
    }
    EGGS_ARRAY_FREE(&near);
}

static void press(Editor *editor) {
    if (editor->pointer.control) {
        brush_press(editor, "Erase Scattered", erase_around);
    } else if (((const Options *)editor_options(editor))->asset[0]) {
        brush_press(editor, "Scatter", strew_around);
    } else {
        editor_say(editor, "choose a model or a scene to scatter first");
    }
}

const Tool scatter_tool = {
    "Scatter",
    "⁂",
    "v",
    "Choose an asset, then drag over a terrain. Ctrl takes scattered things away.",
    &table,
    sizeof(Brush),
    .press = press,
    .drag = brush_drag,
    .release = brush_release,
    .hold = brush_hold,
    .escape = brush_escape,
    .sketch = brush_sketch};
