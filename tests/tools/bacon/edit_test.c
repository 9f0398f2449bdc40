#include "document/catalog.h"
#include "document/outline.h"
#include "document/problems.h"
#include "document/templates.h"
#include "rig.h"
#include "scene/tooling.h"

TEST(a_new_parent_does_not_move_a_node_in_the_world) {
    Rig rig =
        rig_open("<ObjectNode Name='holder' Position='2 0 0' Rotation='0 90 0' Scale='2 2 2'>"
                 "<ObjectNode Name='box'/></ObjectNode>" RIG_BOX("Name='box' Position='2 0 -4'"));
    selection_set(rig.document, rig_node(&rig, "box"));
    assert_true(edit_reparent(rig.document, rig_node(&rig, "holder"), NULL, NULL));
    assert_contains(rig_text(&rig), "Name=\"box2\"");
    assert_string_equal(rig_get(&rig, "holder/box2", "Position"), "2 0 0");
    assert_string_equal(rig_get(&rig, "holder/box2", "Rotation"), "0 -90 0");
    assert_string_equal(rig_get(&rig, "holder/box2", "Scale"), "0.5 0.5 0.5");
    selection_set(rig.document, rig_node(&rig, "holder"));
    assert_false(edit_reparent(rig.document, rig_node(&rig, "holder/box"), NULL, NULL));
    rig_close(&rig);
}

TEST(several_nodes_are_edited_at_once_or_not_at_all) {
    Rig rig = rig_open("<PointLightNode Name='a' Position='1 2 3'/>"
                       "<SpotLightNode Name='b' Position='4 2 6' Radius='9'/>");
    Document *document = rig.document;
    selection_all(document);
    assert_null(edit_get_property(document, "Position", 0, test_arena()));
    assert_string_equal(edit_get_property(document, "Position", 1, test_arena()), "2");
    assert_true(edit_set_property(document, "Position", 1, "7.5", NULL));
    assert_string_equal(rig_get(&rig, "a", "Position"), "1 7.5 3");
    assert_string_equal(rig_get(&rig, "b", "Position"), "4 7.5 6");
    const char *before = rig_text(&rig);
    assert_false(edit_set_property(document, "Name", WHOLE_VALUE, "same", NULL));
    assert_string_equal(rig_text(&rig), before);
    assert_false(edit_property_is_default(document, "Radius"));
    assert_true(edit_reset_property(document, "Radius", NULL));
    assert_string_equal(rig_get(&rig, "b", "Radius"), "5");
    assert_false(
        edit_shares_property(document, eggs_table_find(rig_node(&rig, "b")->type->table, "Blur")));
    assert_int_equal(document->done, 2);
    rig_close(&rig);
}

TEST(a_scene_is_placed_linked_or_copied_and_never_inside_itself) {
    Rig rig = rig_open("");
    EggsNode *root = document_root(rig.document);
    const char *prop = test_path("content/prop.xml");
    EggsTransform origin = eggs_transform_identity();
    const EggsNode *link = edit_place_file(rig.document, root, prop, false, origin, NULL);
    assert_near(mirror_box(rig.document->mirror, link).max.z, 2, 1e-4);
    assert_string_equal(rig_get(&rig, "prop", "Scene"), "prop.xml");
    assert_non_null(edit_place_file(rig.document, root, prop, true, origin, NULL));
    assert_string_equal(rig_get(&rig, "prop2/body", "Model"), "box.obj");
    EggsError error;
    assert_null(
        edit_place_file(rig.document, root, document_path(rig.document), false, origin, &error));
    assert_contains(error.cause, "cycle");
    rig_close(&rig);
}

TEST(pasting_into_another_folder_keeps_the_place_and_the_files) {
    Rig rig = rig_open(
        "<ObjectNode Name='holder' Position='5 0 0'>" RIG_BOX("Name='box'") "</ObjectNode>");
    selection_set(rig.document, rig_node(&rig, "holder/box"));
    EggsScene *clipboard = edit_copy(rig.document);
    rig_switch(&rig,
               document_open(rig.workspace, test_write_scene("content/deep/b.xml", ""), NULL));
    assert_true(edit_paste(rig.document, clipboard, NULL));
    assert_string_equal(rig_get(&rig, "box", "Position"), "5 0 0");
    assert_near(mirror_box(rig.document->mirror, rig_node(&rig, "box")).max.x, 1, 1e-4);
    eggs_scene_destroy(clipboard);
    rig_close(&rig);
}

TEST(a_footprint_is_the_model_seen_from_above) {
    Rig rig =
        rig_open("<SceneNode Name='prop' Scene='prop.xml' Position='7 0 0' Rotation='0 30 0'/>");
    selection_all(rig.document);
    assert_true(edit_add_footprints(rig.document, true, NULL));
    assert_string_equal(rig_get(&rig, "prop/footprint", "Point"), "-1 -2; 1 -2; 1 2; -1 2");
    assert_string_equal(rig_get(&rig, "prop/footprint", "ShadowHeight"), "1");
    assert_false(edit_add_footprints(rig.document, false, NULL));
    rig_close(&rig);
}

TEST(a_games_own_type_is_drawn_by_its_model_and_its_preview) {
    Rig rig = rig_open("");
    test_write("content/wreck.obj", "v 0 0 0\nv 9 0 0\nv 0 0 9\nf 1 3 2\n");
    assert_true(eggs_node_types_add_described(
        rig.workspace->types,
        "{\"version\":1,\"types\":[{\"name\":\"CrateNode\",\"model_property\":\"Model\","
        "\"properties\":[{\"name\":\"Model\",\"kind\":\"asset\",\"default\":\"box.obj\"},"
        "{\"name\":\"Broken\",\"kind\":\"asset\",\"default\":\"wreck.obj\"}],"
        "\"previews\":[{\"name\":\"broken\",\"property\":\"Model\",\"with\":\"Broken\"}]}]}",
        "game", NULL));
    const EggsNode *crate =
        edit_add(rig.document, document_root(rig.document), "CrateNode", eggs_vec3(0, 0, 0), NULL);
    assert_near(mirror_box(rig.document->mirror, crate).max.x, 1, 1e-4);
    rig.workspace->preview = "broken";
    document_restage(rig.document);
    assert_near(mirror_box(rig.document->mirror, crate).max.x, 9, 1e-4);
    rig_close(&rig);
}

static Document *create(const Rig *rig, const Template *template, const char *name,
                        const char *type, EggsError *error) {
    void *form = eggs_arena_alloc(test_arena(), 1, template->form->size);
    eggs_record_init(template->form, form);
    eggs_record_set_text(template->form, form, "Name", name, NULL);
    eggs_record_set_text(template->form, form, "Tileset", "tilesets/cave.xml", NULL);
    eggs_record_set_text(template->form, form, "Type", type, NULL);
    Document *document = template->create(rig->workspace, form, error);
    eggs_record_free(template->form, form);
    return document;
}

TEST(a_new_tileset_passes_the_checker_and_generates_levels) {
    Rig rig = rig_open("");
    rig_switch(&rig, create(&rig, &tileset_template, "cave", "", NULL));
    Problems problems = {0};
    problems_check_workspace(&problems, rig.workspace);
    assert_string_equal(problems.list.count ? problems.list.items[0].cause : "", "");
    rig_switch(&rig,
               level_preview_create(rig.workspace, &(LevelForm){"tilesets/cave.xml", 5, 20}, NULL));
    assert_in_range(eggs_scene_count(rig.document->scene) - 1, 15, 25);
    assert_near(rig.document->tileset.tile_size, 16, 0);
    EggsError error;
    assert_null(create(&rig, &tile_template, "end", "end", &error));
    assert_contains(error.cause, "already");
    assert_null(create(&rig, &scene_template, "../outside", "", &error));
    assert_null(create(&rig, &scene_template, "", "", &error));
    problems_clear(&problems);
    rig_close(&rig);
}

TEST(a_new_tile_looks_like_the_others_of_its_tileset) {
    Rig rig = rig_open("");
    document_close(create(&rig, &tileset_template, "cave", "", NULL));
    test_write("content/tilesets/cave/moss.png", "");
    test_write_scene("content/tilesets/cave/grotto.xml",
                     "<TileInfoNode Role='start' FloorTexture='moss.png' FloorTextureSize='7'/>"
                     "<PolygonWallNode SideTexture='moss.png' Height='5'/>");
    rig_switch(&rig, create(&rig, &tile_template, "deep/pit", "end", NULL));
    assert_string_equal(rig_get(&rig, "info", "FloorTexture"), "../moss.png");
    assert_string_equal(rig_get(&rig, "info", "FloorTextureSize"), "7");
    assert_string_equal(rig_get(&rig, "info", "Role"), "");
    assert_string_equal(rig_get(&rig, "outer_wall", "SideTexture"), "../moss.png");
    assert_string_equal(rig_get(&rig, "outer_wall", "Height"), "5");
    rig_close(&rig);
}

static const char *cause_at(const Problems *problems, const Rig *rig, const char *path) {
    for (int i = 0; i < problems->list.count; i++) {
        if (problem_node(&problems->list.items[i], rig->document) == rig_node(rig, path)) {
            return problems->list.items[i].cause;
        }
    }
    return "";
}

TEST(problems_of_unsaved_nodes_lead_to_those_nodes) {
    Rig rig = rig_open("");
    document_close(create(&rig, &tileset_template, "cave", "", NULL));
    rig_switch(&rig, create(&rig, &tile_template, "hall", "hallway", NULL));
    EggsNode *root = document_root(rig.document);
    edit_add(rig.document, root, "SpawnPointNode", eggs_vec3(7.5f, 0, 0), NULL);
    edit_add(rig.document, root, "ModelNode", eggs_vec3(0, 0, 0), NULL);
    edit_set_property(rig.document, "Model", WHOLE_VALUE, "gone.glb", NULL);
    edit_add(rig.document, root, WALL_NODE, eggs_vec3(0, 0, -7), NULL);
    edit_set_property(rig.document, "Scale", 0, "3", NULL);
    Problems problems = {0};
    problems_check_document(&problems, rig.document);
    assert_contains(cause_at(&problems, &rig, "spawn_point"), "outer_wall");
    assert_contains(cause_at(&problems, &rig, "model"), "gone.glb");
    assert_contains(cause_at(&problems, &rig, "polygon_wall"), "north");
    problems_clear(&problems);
    rig_close(&rig);
}

TEST(what_a_game_prints_is_sorted_into_errors_warnings_and_information) {
    const char *path = test_write("room.xml", "");
    Problems problems = {0};
    problems_add_line(&problems, "game: seed 7");
    problems_add_line(&problems, eggs_arena_format(test_arena(), "%s:12: warning: odd", path));
    problems_add_line(&problems, eggs_arena_format(test_arena(), "%s: 100%%s wrong", path));
    const EggsProblem *list = problems.list.items;
    assert_int_equal(list[0].level, EGGS_LOG_INFO);
    assert_int_equal(list[1].level, EGGS_LOG_WARNING);
    assert_int_equal(list[1].line, 12);
    assert_string_equal(list[1].cause, "odd");
    assert_int_equal(list[2].level, EGGS_LOG_ERROR);
    assert_string_equal(list[2].cause, "100%s wrong");
    problems_clear(&problems);
}

TEST(the_catalog_notices_files_and_knows_those_in_use) {
    Rig rig = rig_open("<SceneNode Name='prop' Scene='prop.xml'/>");
    Catalog catalog = {0};
    assert_true(catalog_scan(&catalog, rig.workspace));
    assert_false(catalog_scan(&catalog, rig.workspace));
    test_write_scene("content/sets/cave.xml", "<TilesetNode/>");
    assert_true(catalog_scan(&catalog, rig.workspace));
    catalog_mark_used(&catalog, rig.document);
    const char *listing = "";
    for (int i = 0; i < catalog.entries.count; i++) {
        const CatalogEntry *entry = &catalog.entries.items[i];
        listing = eggs_arena_format(test_arena(), "%s%s:%s%s ", listing, entry->path, entry->kind,
                                    entry->in_use ? "*" : "");
    }
    assert_string_equal(listing, "sets:folder sets/cave.xml:tileset box.obj:model* "
                                 "prop.xml:scene* room.xml:scene* ");
    assert_true(catalog_entry_matches(&catalog.entries.items[1], "CAVE set"));
    assert_false(catalog_entry_matches(&catalog.entries.items[1], "cave box"));
    catalog_free(&catalog);
    rig_close(&rig);
}

TEST(a_models_clips_are_offered_by_name) {
    Rig rig = rig_open("<ModelNode Name='slime'/>" RIG_BOX("Name='box'"));
    selection_set(rig.document, rig_node(&rig, "box"));
    assert_int_equal(edit_list_clips(rig.document, test_arena()).count, 0);
    selection_set(rig.document, rig_node(&rig, "slime"));
    edit_set_property(rig.document, "Model", WHOLE_VALUE,
                      test_source("templates/common/content/models/slime.glb"), NULL);
    WordList clips = edit_list_clips(rig.document, test_arena());
    assert_int_equal(clips.count, 1);
    assert_string_equal(clips.items[0], "hop");
    EGGS_ARRAY_FREE(&clips);
    rig_close(&rig);
}
