#include "document/outline.h"
#include "rig.h"

static const char room[] =
    "<!-- first --><ObjectNode Name='group' Id='g' Rotation='0 30 0' Mystery='kept'>"
    "<ModelNode Name='box' Model='box.obj' Position='1.23456789 0 2'/>"
    "<!-- inner --><PointLightNode Position='0 2 0'/></ObjectNode>"
    "<FutureNode Name='future' Power='9'><Gear Teeth='7'/>words</FutureNode>"
    "<PolygonWallNode Name='wall' Position='4 0 4'>" TEST_SQUARE "</PolygonWallNode>"
    "<SceneNode Name='prop' Scene='prop.xml' Position='-4 0 0'>"
    "<Override Node='lamp' Property='Radius' Value='2'/></SceneNode><!-- last -->";

static EggsNode *any_node(const Rig *rig, EggsRandom *random) {
    EggsNode *root = document_root(rig->document);
    EggsNode *chosen = root;
    int seen = 1;
    for (EggsNode *node = root; (node = eggs_node_walk(node, root));) {
        chosen = eggs_random_int(random, 0, seen++) == 0 ? node : chosen;
    }
    return chosen;
}

static int count_nodes(const Rig *rig) {
    int count = 0;
    const EggsNode *root = document_root(rig->document);
    for (const EggsNode *node = root; (node = eggs_node_walk(node, root));) {
        count++;
    }
    return count;
}

static void use_a_tool(Rig *rig, EggsRandom *random) {
    static const Tool *const tools[] = {&move_tool,  &rotate_tool,       &scale_tool,
                                        &stamp_tool, &draw_polygon_tool, &modify_polygon_tool};
    rig_take(rig, tools[eggs_random_int(random, 0, EGGS_COUNT(tools) - 1)]);
    toolbox_cycle_option(rig->toolbox);
    const EggsNode *node = selection_last(rig->document);
    EggsVec3 at = eggs_mat4_position(eggs_node_matrix(node ? node : document_root(rig->document)));
    /* Scaling groups within groups can throw a node further than the camera can point. */
    at = eggs_vec3_length(at) < 100 ? at : eggs_vec3(0, 0, 0);
    bool draws = rig->editor->tool == &draw_polygon_tool;
    for (int i = 0; i < (draws ? 4 : 1); i++) {
        float x = eggs_random_float(random, -8, 8);
        float z = eggs_random_float(random, -8, 8);
        rig->keys.shift = eggs_random_chance(random, 0.3f);
        rig_drag(rig, at.x + 1, at.z + 1, x, z);
    }
    editor_enter(rig->editor);
}

static void set_a_property(Rig *rig, EggsRandom *random) {
    static const char *const edits[][2] = {
        {"Name", "a"},        {"Name", "b"},        {"Id", "g"},         {"Id", "h"},
        {"Id", ""},           {"Tags", "x <y>"},    {"Scale", "0 1 1"},  {"Scale", "1 1 1"},
        {"Radius", "3"},      {"Radius", "banana"}, {"Model", "no.obj"}, {"Scene", "room.xml"},
        {"Position", "1 2 3"}};
    const char *const *edit = edits[eggs_random_int(random, 0, EGGS_COUNT(edits) - 1)];
    edit_set_property(rig->document, edit[0], WHOLE_VALUE, edit[1], NULL);
}

static void edit_at_random(Rig *rig, EggsRandom *random) {
    Document *document = rig->document;
    selection_set(document, any_node(rig, random));
    if (eggs_random_chance(random, 0.4f)) {
        selection_add(document, any_node(rig, random));
    }
    EggsNode *other = any_node(rig, random);
    const EggsNodeTypes *types = rig->workspace->types;
    int type = eggs_random_int(random, 0, eggs_node_types_count(types) - 1);
    int kind = count_nodes(rig) > 40 ? 0 : eggs_random_int(random, 0, 15);
    EggsScene *clipboard = kind == 1 ? edit_copy(document) : NULL;
    if (kind == 0) {
        edit_delete(document, NULL);
    } else if (clipboard) {
        edit_paste(document, clipboard, NULL);
    } else if (kind == 2) {
        edit_add(document, other, eggs_node_types_at(types, type)->name, eggs_vec3(1, 0, 1), NULL);
    } else if (kind == 3) {
        edit_duplicate(document, NULL);
    } else if (kind == 4 || kind == 5) {
        edit_reparent(document, other, kind == 4 ? other->first_child : NULL, NULL);
    } else if (kind == 6) {
        edit_group(document, NULL);
    } else if (kind == 7) {
        edit_flip_normals(document, NULL);
    } else if (kind == 8) {
        edit_add_item(document, "Point", NULL);
    } else if (kind <= 11) {
        set_a_property(rig, random);
    } else {
        use_a_tool(rig, random);
    }
    eggs_scene_destroy(clipboard);
}

/* Every node can be found by name, and is staged where its transforms put it. */
static uint64_t check_and_hash(const Rig *rig) {
    const EggsNode *root = document_root(rig->document);
    for (const EggsNode *node = root; (node = eggs_node_walk(node, root));) {
        assert_ptr_equal(eggs_node_find(node->parent, node->name), node);
        assert_true(!node->id[0] || eggs_node_resolve(node, node->id) == node);
        EggsMat4 expected = eggs_node_matrix(node);
        EggsMat4 staged = mirror_matrix(rig->document->mirror, node);
        assert_memory_equal(&expected, &staged, sizeof staged);
    }
    assert_int_equal(eggs_octree_count(rig->document->mirror->octree), count_nodes(rig));
    return eggs_hash_text(0, rig_text(rig));
}

TEST(thousands_of_random_edits_are_undone_and_redone_to_the_same_bytes) {
    enum { STEPS = 2000 };
    Rig rig = rig_open(room);
    rig_take(&rig, &stamp_tool);
    rig_option(&rig, "Asset", "prop.xml");
    const char *original = rig_text(&rig);
    uint64_t *hashes = EGGS_ARENA_NEW(test_arena(), uint64_t, STEPS + 1);
    hashes[0] = check_and_hash(&rig);
    EggsRandom random = eggs_random_seed(7, 0);
    while (rig.document->done < STEPS) {
        int before = rig.document->done;
        if (eggs_random_chance(&random, 0.05f)) {
            document_undo(rig.document);
        } else {
            edit_at_random(&rig, &random);
        }
        uint64_t hash = check_and_hash(&rig);
        assert_in_range(rig.document->done - before + 1, 0, 2);
        if (rig.document->done > before) {
            hashes[rig.document->done] = hash;
        }
        assert_int_equal(hash, hashes[rig.document->done]);
    }
    const char *edited = rig_text(&rig);
    while (document_undo(rig.document)) {
        assert_int_equal(check_and_hash(&rig), hashes[rig.document->done]);
    }
    assert_string_equal(rig_text(&rig), original);
    assert_false(document_modified(rig.document));
    while (document_redo(rig.document)) {
        assert_int_equal(check_and_hash(&rig), hashes[rig.document->done]);
    }
    assert_string_equal(rig_text(&rig), edited);
    EggsScene *again =
        eggs_scene_read(rig.workspace->types, "a.xml", edited, strlen(edited), test_log(), NULL);
    assert_non_null(again);
    eggs_scene_destroy(again);
    rig_close(&rig);
}

TEST(undo_brings_back_the_selection_and_what_is_not_understood) {
    Rig rig = rig_open(room);
    const char *original = rig_text(&rig);
    assert_contains(original, "Mystery=\"kept\"");
    assert_contains(original, "<Gear Teeth=\"7\"/>");
    selection_all(rig.document);
    const char *selected = rig_selected(&rig);
    editor_erase(rig.editor);
    assert_null(document_root(rig.document)->first_child);
    assert_true(document_undo(rig.document));
    assert_string_equal(rig_text(&rig), original);
    assert_string_equal(rig_selected(&rig), selected);
    assert_false(document_undo(rig.document));
    rig_close(&rig);
}

TEST(a_slider_makes_one_step_until_it_is_sealed) {
    Rig rig = rig_open("<PointLightNode Name='lamp'/>");
    selection_all(rig.document);
    const char *const values[] = {"0.1", "0.2", "0.3", "0.4"};
    for (int i = 0; i < EGGS_COUNT(values); i++) {
        if (i == 3) {
            document_seal(rig.document);
        }
        assert_true(edit_set_property(rig.document, "Pulse", WHOLE_VALUE, values[i], NULL));
        document_merge(rig.document);
    }
    document_undo(rig.document);
    assert_string_equal(rig_get(&rig, "lamp", "Pulse"), "0.3");
    document_undo(rig.document);
    assert_string_equal(rig_get(&rig, "lamp", "Pulse"), "0");
    rig_close(&rig);
}

TEST(an_edit_leaves_all_other_actors_alone) {
    Rig rig = rig_open(room);
    EggsActor wall = mirror_actor(rig.document->mirror, rig_node(&rig, "wall"));
    selection_set(rig.document, rig_node(&rig, "group/box"));
    assert_true(edit_duplicate(rig.document, NULL));
    assert_true(edit_reparent(rig.document, rig_node(&rig, "wall"), NULL, NULL));
    assert_true(edit_delete(rig.document, NULL));
    while (document_undo(rig.document)) {
        assert_true(eggs_actor_exists(rig.document->mirror->stage, wall));
    }
    rig_close(&rig);
}
