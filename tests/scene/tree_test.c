#include "sample_types.h"
#include "support/test.h"

TEST(nodes_are_found_by_path_id_tag_and_type) {
    EggsScene *scene =
        sample_read(SCENE("<GroupNode Name='a' Tags='doorway'>"
                          "<LampNode Name='b' Id='key' Tags='red, door'/></GroupNode>"
                          "<WallNode Name='c' Tags='door'/>"));
    EggsNode *root = eggs_scene_root(scene);
    EggsNode *lamp = root->first_child->first_child;
    EggsNode *wall = root->last_child;
    assert_ptr_equal(eggs_node_find(wall, "../a/b"), lamp);
    assert_null(eggs_node_find(root, "b"));
    assert_null(eggs_node_resolve(wall, ""));
    assert_ptr_equal(eggs_node_next_tagged(root, root, "door"), lamp);
    assert_ptr_equal(eggs_node_next_tagged(lamp, root, "door"), wall);
    assert_null(eggs_node_next_tagged(lamp, lamp->parent, "door"));
    assert_ptr_equal(eggs_node_next_of_type(root, root, "WallNode"), wall);
    assert_true(eggs_node_set_text(lamp, "Name", "bulb", NULL));
    assert_ptr_equal(eggs_node_resolve(wall, "key"), lamp);
    assert_null(eggs_node_resolve(wall, "a/b"));
    assert_string_equal(eggs_node_path(lamp, test_arena()), "a/bulb");
    assert_ptr_equal(eggs_node_resolve(lamp, eggs_node_ensure_id(wall)), wall);
    eggs_scene_destroy(scene);
}

TEST(edits_that_would_break_the_tree_are_refused) {
    EggsScene *scene = sample_read(
        SCENE("<GroupNode Name='a'><LampNode Name='b' Id='x'/></GroupNode><WallNode Name='b'/>"));
    const char *before = sample_write(scene);
    EggsNode *group = sample_find(scene, "a");
    EggsError error;
    assert_null(eggs_node_add(group, "LampNode", "b", NULL));
    assert_null(eggs_node_add(group, "LampNode", "\x01", NULL));
    assert_null(eggs_node_add(group, "LampNod", NULL, &error));
    assert_contains(error.cause, "did you mean LampNode?");
    assert_false(eggs_node_set_text(group, "name", "b", NULL));
    assert_false(eggs_node_set(group, "Id", (EggsValue){EGGS_KIND_TEXT, .as.text = "x"}, NULL));
    assert_false(eggs_node_set_text(group, "Postion", "1 2 3", &error));
    assert_contains(error.cause, "did you mean Position?");
    assert_false(eggs_node_move(group, sample_find(scene, "a/b"), NULL, NULL));
    assert_false(eggs_node_move(sample_find(scene, "b"), group, NULL, NULL));
    assert_string_equal(sample_write(scene), before);
    eggs_scene_destroy(scene);
}

TEST(a_node_taken_out_and_put_back_leaves_the_same_bytes) {
    const char *text = SCENE("  <!-- about a -->\n"
                             "  <LampNode Name=\"a\" Id=\"i\" Rotation=\"0 405 0\" Odd=\"1\">\n"
                             "    <Thing Scale=\"big\"/>\n"
                             "  </LampNode>\n"
                             "  <LampNode Name=\"b\" Target=\"i\"/>\n");
    EggsScene *scene = sample_read(text);
    EggsScene *stash = eggs_scene_create(sample_types(), eggs_scene_path(scene));
    EggsNode *kept = eggs_node_copy(sample_find(scene, "a"), eggs_scene_root(stash), NULL, NULL);
    eggs_node_remove(sample_find(scene, "a"));
    assert_string_equal(sample_write(scene), SCENE("  <LampNode Name=\"b\" Target=\"i\"/>\n"));
    assert_non_null(eggs_node_copy(kept, eggs_scene_root(scene), sample_find(scene, "b"), NULL));
    eggs_scene_destroy(stash);
    assert_string_equal(sample_write(scene), text);
    eggs_scene_destroy(scene);
}

static EggsNode *any_node(const EggsScene *scene, EggsRandom *random) {
    EggsNode *node = NULL;
    while (!node) {
        node =
            eggs_scene_node(scene, eggs_random_int(random, 0, eggs_scene_index_limit(scene) - 1));
    }
    return node;
}

static void edit_at_random(EggsScene *scene, EggsRandom *random) {
    EggsNode *node = any_node(scene, random);
    EggsNode *other = any_node(scene, random);
    const char *word = eggs_arena_format(test_arena(), "n%d", eggs_random_int(random, 0, 5));
    int action = node->parent ? eggs_random_int(random, 0, 7) : 0;
    if (action <= 1) {
        eggs_node_add(node, action ? "LampNode" : "WallNode", action ? word : NULL, NULL);
    } else if (action == 2 || eggs_scene_count(scene) > 200) {
        eggs_node_remove(node);
    } else if (action <= 4) {
        eggs_node_set_text(node, action == 3 ? "Name" : "Id", word, NULL);
    } else if (action == 5) {
        eggs_node_move(node, other, other->first_child, NULL);
    } else {
        assert_non_null(eggs_node_copy(node, other, other->last_child, NULL));
    }
}

TEST(random_edits_keep_lookups_true_to_a_plain_search) {
    EggsRandom random = eggs_random_seed(1, 0);
    EggsScene *scene = eggs_scene_create(sample_types(), NULL);
    EggsNode *root = eggs_scene_root(scene);
    for (int round = 0; round < 40; round++) {
        for (int i = 0; i < 50; i++) {
            edit_at_random(scene, &random);
        }
        int count = 0;
        for (EggsNode *node = root; (node = eggs_node_walk(node, root)); count++) {
            assert_ptr_equal(eggs_node_find(root, eggs_node_path(node, test_arena())), node);
            assert_true(!node->id[0] || eggs_node_resolve(root, node->id) == node);
        }
        assert_int_equal(count, eggs_scene_count(scene));
        assert_string_equal(sample_format(sample_write(scene)), sample_write(scene));
    }
    eggs_scene_destroy(scene);
}
