/* Files as each version stored them. A sample is never edited: a new version adds its own. */
#include "eggs/level.h"
#include "eggs/nodes.h"
#include "nav/behavior.h"
#include "scene/tooling.h"
#include "support/test.h"

static const char *sample(const char *name) {
    return test_source(eggs_arena_format(test_arena(), "tests/stored/samples/%s", name));
}

TEST(a_behavior_of_version_1_opens_whole) {
    EggsError error;
    EggsBehavior *guard = eggs_behavior_load(sample("guard-1.xml"), test_log(), &error);
    assert_succeeds(guard, &error);
    assert_string_equal(test_log_text(), "");
    const float read[] = {guard->sight, guard->sight_angle, guard->hearing, guard->muffling,
                          guard->reach, guard->courage,     guard->memory,  guard->think_interval};
    const float written[] = {12, EGGS_PI / 2, 2, 0.5f, 1.5f, 0.25f, 3, 0.2f};
    for (int i = 0; i < EGGS_COUNT(read); i++) {
        assert_near(read[i], written[i], 1e-6);
    }
    assert_int_equal(eggs_behavior_signal(guard, "hurt"), 1);
    assert_int_equal(guard->transitions.items[0].needed,
                     1 << EGGS_FIRST_SIGNAL_BIT | EGGS_SENSE_AFRAID);
    const EggsBehaviorState *states = guard->states.items;
    assert_int_equal(states[0].steering, EGGS_STEER_WANDER);
    assert_int_equal(states[1].steering, EGGS_STEER_EVADE);
    assert_near(states[0].speed, 1, 0);
    assert_near(states[1].speed, 3, 0);
    const EggsBehaviorTransition *way = states[0].transitions.items;
    assert_int_equal(way->state, eggs_behavior_state(guard, "run"));
    assert_int_equal(way->needed, EGGS_SENSE_SEES);
    assert_int_equal(way->barred, EGGS_SENSE_HEARS);
    assert_int_equal(way->after_ticks, 120);
    assert_near(way->chance, 0.75, 0);
    eggs_behavior_destroy(guard);
}

TEST(a_tileset_of_version_1_opens_whole) {
    EggsError error;
    EggsNodeTypes *types = eggs_node_types_create();
    eggs_nodes_register(types);
    EggsTileset *cellar =
        eggs_tileset_load(types, sample("cellar-1.xml"), NULL, test_log(), &error);
    assert_succeeds(cellar, &error);
    assert_string_equal(test_log_text(), "");
    const EggsTilesetInfo sizes = eggs_tileset_info(cellar);
    assert_memory_equal(&sizes, &((EggsTilesetInfo){12, 3, 2.5f}), sizeof sizes);
    assert_int_equal(eggs_tileset_scene_count(cellar), 1);
    const EggsTileInfo *tile = eggs_tileset_scene(cellar, 0)->info;
    assert_int_equal(tile->type, EGGS_TILE_CORNER);
    assert_string_equal(tile->role, "vault");
    assert_string_equal(tile->floor_texture, "flagstones.png");
    assert_true(tile->camera);
    const float read[] = {tile->weight, tile->floor_texture_size, tile->floor_texture_offset.y,
                          tile->camera_position.y, tile->camera_rotation.y};
    const float written[] = {2, 3, 0.5f, 9, 0.6f};
    for (int i = 0; i < EGGS_COUNT(read); i++) {
        assert_near(read[i], written[i], 1e-6);
    }
    eggs_tileset_destroy(cellar);
    eggs_node_types_destroy(types);
}

TEST(described_types_of_version_1_open_whole) {
    EggsError error;
    EggsNodeTypes *types = eggs_node_types_create();
    const char *json = test_read(sample("types-1.json"));
    assert_succeeds(eggs_node_types_add_described(types, json, "types-1.json", &error), &error);
    const EggsNodeType *crate = eggs_node_types_find(types, "CrateNode");
    assert_string_equal(crate->help, "Breaks when shot.");
    assert_string_equal(crate->model_property, "Model");
    assert_string_equal(crate->icon_property, "Badge");
    assert_string_equal(crate->icon, "box");
    assert_string_equal(crate->previews[0].with, "Broken");
    assert_string_equal(eggs_table_find(crate->table, "Model")->asset, "model");
    const EggsProperty *health = eggs_table_find(crate->table, "Health");
    assert_string_equal(health->initial, "20");
    assert_string_equal(health->help, "Hits.");
    assert_true(health->kind == EGGS_KIND_INT && health->always_saved);
    assert_true(health->low == 1 && health->high == 99);
    const EggsTable *loot = eggs_table_find(crate->table, "Loot")->table;
    assert_string_equal(eggs_table_find(loot, "Kind")->choices, "coin|key");
    eggs_node_types_destroy(types);
}
