#include "sample_types.h"

#include "support/test.h"

static const EggsProperty lamp_properties[] = {
    {EGGS_PROPERTY(Lamp, color, COLOR), "Color", "1 1 1", "Its \"colour\"."},
    {EGGS_PROPERTY(Lamp, radius, FLOAT), "Radius", "5", "Its reach.", .low = 0, .high = HUGE_VAL},
    {EGGS_PROPERTY(Lamp, cone, ANGLE), "Cone", "90", "Its spread.", .low = 0, .high = 180},
    {EGGS_PROPERTY(Lamp, model, ASSET), "Model", "", "Its look.", .asset = "model"},
    {EGGS_PROPERTY(Lamp, future_model, ASSET), "FutureModel", "", "Later.", .asset = "model"},
    {EGGS_PROPERTY(Lamp, target, NODE), "Target", "", "What it follows."},
};
static const EggsTable lamp_table = {EGGS_TABLE(Lamp, lamp_properties)};
static const EggsNodePreview lamp_previews[] = {{"future", "Model", "FutureModel"}};

static const EggsProperty wall_properties[] = {
    {EGGS_PROPERTY(Wall, height, FLOAT), "Height", "2", "How tall."},
    {EGGS_PROPERTY(Wall, points, LIST), "Point", "", "Its outline.", .table = &eggs_point_table},
};
static const EggsTable wall_table = {EGGS_TABLE(Wall, wall_properties)};

const EggsNodeTypes *sample_types(void) {
    static EggsNodeTypes *types;
    if (!types) {
        types = eggs_node_types_create();
        EggsNodeType type = eggs_node_type_defaults();
        type.name = "GroupNode";
        assert_non_null(eggs_node_types_add(types, &type, NULL));
        type.name = "WallNode";
        type.table = &wall_table;
        assert_non_null(eggs_node_types_add(types, &type, NULL));
        type.name = "LampNode";
        type.table = &lamp_table;
        type.model_property = "Model";
        type.previews = lamp_previews;
        type.preview_count = EGGS_COUNT(lamp_previews);
        assert_non_null(eggs_node_types_add(types, &type, NULL));
    }
    return types;
}

EggsScene *sample_read(const char *text) {
    EggsError error;
    EggsScene *scene =
        eggs_scene_read(sample_types(), "room.xml", text, strlen(text), test_log(), &error);
    assert_succeeds(scene, &error);
    return scene;
}

EggsScene *sample_expand(const char *path, const char *content_folder) {
    EggsError error;
    EggsScene *scene =
        eggs_scene_load_expanded(sample_types(), path, content_folder, test_log(), &error);
    assert_succeeds(scene, &error);
    return scene;
}

const char *sample_write(const EggsScene *scene) {
    EggsError error;
    const char *text = eggs_scene_write(scene, test_arena(), &error);
    assert_succeeds(text, &error);
    return text;
}

const char *sample_format(const char *text) {
    EggsScene *scene = sample_read(text);
    const char *written = sample_write(scene);
    eggs_scene_destroy(scene);
    return written;
}

EggsNode *sample_find(const EggsScene *scene, const char *path) {
    EggsNode *node = eggs_node_find(eggs_scene_root(scene), path);
    assert_non_null(node);
    return node;
}

EggsError sample_refusal(const char *text) {
    EggsError error = {0};
    assert_null(
        eggs_scene_read(sample_types(), "room.xml", text, strlen(text), test_log(), &error));
    assert_string_equal(error.file, "room.xml");
    return error;
}
