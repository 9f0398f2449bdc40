#include "sample_types.h"
#include "support/test.h"

#include "core/buffer.h"
#include "scene/tooling.h"

static const char room[] = SCENE(
    "  <!-- Comments survive. -->\n"
    "  <GroupNode Name=\"turbine\" Position=\"1.5 0 2\" Rotation=\"0 45 0\" Scale=\"2 2 2\">\n"
    "    <LampNode Name=\"lamp\" Id=\"red\" Tags=\"a b\" Color=\"1 0.2 0.2\" Cone=\"33.3\"/>\n"
    "    <!-- last -->\n"
    "  </GroupNode>\n"
    "  <WallNode Name=\"pillar\" Rotation=\"0 0.707 0 0.707\" Height=\"3\">\n"
    "    <Point Position=\"0 0\"/>\n"
    "    <!-- the corner -->\n"
    "    <Point Position=\"1 0\" Note=\"x\"/>\n"
    "    <Point Position=\"1 1\"/>\n"
    "  </WallNode>\n");

static int changed_lines(const char *before, const char *after) {
    int changed = 0;
    while (*before && *after) {
        size_t first = strcspn(before, "\n");
        size_t second = strcspn(after, "\n");
        changed += first != second || memcmp(before, after, first) != 0;
        before += first + 1;
        after += second + 1;
    }
    assert_true(!*before && !*after);
    return changed;
}

TEST(a_scene_reads_into_its_structs) {
    EggsScene *scene = sample_read(room);
    assert_int_equal(eggs_scene_count(scene), 3);
    const EggsNode *node = sample_find(scene, "turbine/lamp");
    const Lamp *lamp = node->data;
    assert_int_equal(node->line, 5);
    assert_string_equal(node->file, "room.xml");
    assert_near(lamp->color.g, 0.2f, 0);
    assert_near(lamp->color.a, 1, 0);
    assert_near(lamp->radius, 5, 0);
    assert_near(lamp->cone, 33.3 * 3.14159265358979 / 180, 1e-7);
    const Wall *wall = sample_find(scene, "pillar")->data;
    assert_int_equal(wall->points.count, 3);
    assert_near(wall->points.items[2].y, 1, 0);
    EggsVec3 ahead = eggs_mat4_point(eggs_node_matrix(node), eggs_vec3(0, 0, -1));
    assert_near(ahead.x, 1.5 - sqrt(2), 1e-6);
    assert_near(ahead.z, 2 - sqrt(2), 1e-6);
    eggs_scene_destroy(scene);
}

TEST(a_clean_scene_saves_as_it_was) {
    assert_string_equal(sample_format(room), room);
}

TEST(one_changed_property_changes_one_line) {
    const char *const changes[][3] = {{"turbine", "Position", "3 0 0"},
                                      {"turbine/lamp", "Radius", "7"},
                                      {"turbine/lamp", "Name", "bulb"},
                                      {"pillar", "Height", "2"},
                                      {"pillar", "Point[1].Position", "2 0"}};
    for (int i = 0; i < EGGS_COUNT(changes); i++) {
        EggsScene *scene = sample_read(room);
        assert_true(eggs_node_set_text(sample_find(scene, changes[i][0]), changes[i][1],
                                       changes[i][2], NULL));
        assert_int_equal(changed_lines(room, sample_write(scene)), 1);
        eggs_scene_destroy(scene);
    }
}

TEST(unknown_parts_of_a_point_stay_with_it) {
    EggsScene *scene = sample_read(room);
    Wall *wall = sample_find(scene, "pillar")->data;
    *(EggsVec2 *)eggs_list_insert(&eggs_point_table, &wall->points, 0) = eggs_vec2(9, 9);
    assert_contains(sample_write(scene), "<Point Position=\"1 0\" Note=\"x\"/>");
    eggs_list_remove(&eggs_point_table, &wall->points, 0);
    eggs_list_remove(&eggs_point_table, &wall->points, 0);
    assert_contains(sample_write(scene), "\">\n    <!-- the corner -->\n"
                                         "    <Point Position=\"1 0\" Note=\"x\"/>\n"
                                         "    <Point Position=\"1 1\"/>\n  </WallNode>");
    eggs_scene_destroy(scene);
}

TEST(defaults_are_left_out_and_spelling_is_made_plain) {
    assert_string_equal(
        sample_format("<scene version='1'><LAMPNODE radius=' 5.0 ' scale='1,1,1' name='a' "
                      "position='1e0,\t+2.50; -0' rotation='0 0 0 1'></LampNode></SCENE>"),
        SCENE("  <LampNode Name=\"a\" Position=\"1 2.5 0\"/>\n"));
}

TEST(what_is_not_understood_survives_with_a_suggestion) {
    static const char text[] =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- head -->\n<?tool a?>\n"
        "<Scene Version=\"1\" Author=\"me &amp; you\">\n"
        "  <LampNode Name=\"a\" Raduis=\"2\"/>\n"
        "  <LmapNode Name=\"b\" Position=\"1 2 3\" Radius=\"2.50\">\n"
        "    <Point Position=\"1 2\"/>\n"
        "    <LampNode Name=\"c\"/>\n"
        "  </LmapNode>\n"
        "  <Note>Keep <b>this</b> text</Note>\n"
        "  <FogNode Name=\"d\" Scale=\"large\"/>\n"
        "  <WallNode Name=\"e\">\n"
        "    <Pont Position=\"1 2\"/>\n"
        "    <Point Position=\"3 4\"/>\n"
        "  </WallNode>\n"
        "</Scene>\n<!-- foot -->\n";
    assert_string_equal(sample_format(text), text);
    assert_contains(test_log_text(), "room.xml:5: ");
    assert_contains(test_log_text(),
                    "Raduis of LampNode is kept but not used; did you mean Radius?");
    assert_contains(test_log_text(), "LmapNode is kept but not used; did you mean LampNode?");
    assert_contains(test_log_text(), "<Pont> is kept but not used; did you mean Point?");
    EggsScene *scene = sample_read(text);
    assert_false(eggs_node_known(sample_find(scene, "b")));
    assert_near(eggs_mat4_position(eggs_node_matrix(sample_find(scene, "b/c"))).z, 3, 0);
    eggs_scene_destroy(scene);
}

TEST(a_node_without_a_name_gets_one_that_is_not_saved) {
    static const char text[] = SCENE("  <GroupNode/>\n  <GroupNode/>\n"
                                     "  <LampNode Name=\"GroupNode\"/>\n");
    assert_string_equal(sample_format(text), text);
    EggsScene *scene = sample_read(text);
    assert_true(eggs_node_is(sample_find(scene, "GroupNode"), "LampNode"));
    eggs_scene_destroy(scene);
}

TEST(faults_name_their_line_and_cause) {
    const struct {
        const char *text;
        int line;
        const char *cause;
    } faults[] = {
        {SCENE("<GroupNode Name='a'/>\n<LampNode Name='a'/>"), 4, "on line 3"},
        {SCENE("<GroupNode Id='a'><LampNode Id='a'/></GroupNode>"), 3, "duplicate Id"},
        {SCENE("<GroupNode Name='a/b'/>"), 3, "without '/'"},
        {SCENE("<LampNode Name='a'\n\n Radius='NaN'/>"), 5, "not a finite number"},
        {SCENE("<LampNode Radius='1e39'/>"), 3, "too large"},
        {SCENE("<LampNode Radius='-1'/>"), 3, "at least 0"},
        {SCENE("<LampNode Radius='1' radius='2'/>"), 3, "given twice"},
        {SCENE("<LampNode Color='255 0 0'/>"), 3, "from 0 to 1"},
        {SCENE("<LampNode Rotation='0 0 0 0'/>"), 3, "not a rotation"},
        {SCENE("<LampNode Position='1 2'/>"), 3, "expected 3 numbers, but found 2"},
        {SCENE("<LampNode Position='1,5,0,2'/>"), 3, "decimal comma"},
        {SCENE("<LampNode Rotation='0,22,5,0'/>"), 3, "decimal comma"},
        {SCENE("<LampNode Name='R&D'/>"), 3, "&amp;"},
        {SCENE("<LampNode\xc2\xa0Name='a'/>"), 3, "no-break"},
        {SCENE("<LampNode Name='\x1b'/>"), 3, "control character"},
        {SCENE("<GroupNode>\n"), 4, "<GroupNode> from line 3"},
        {"<Scene Version='2'><Anything Radius='x'/></Scene>", 1, "newer release"},
        {"<Scene Version='one'/>", 1, "whole number"},
        {"<Theme/>", 1, "a <Scene> is expected"},
        {"<!DOCTYPE Scene [<!ENTITY a 'b'>]><Scene/>", 1, "entity expansion"},
        {"", 1, "empty"},
    };
    for (int i = 0; i < EGGS_COUNT(faults); i++) {
        EggsError error = sample_refusal(faults[i].text);
        assert_contains(error.cause, faults[i].cause);
        assert_int_equal(error.line, faults[i].line);
    }
}

TEST(every_cut_off_file_is_refused) {
    for (size_t size = 0; size < strlen(room) - 1; size++) {
        EggsError error = {0};
        assert_null(eggs_scene_read(sample_types(), "room.xml", room, size, test_log(), &error));
        assert_int_equal(error.code, EGGS_ERROR_SYNTAX);
        assert_true(strstr(error.cause, "cut off") || strstr(error.cause, "empty"));
    }
}

static const char *nested(int levels) {
    EggsBuffer text = {0};
    eggs_buffer_append_text(&text, "<Scene>");
    for (int i = 0; i < 2 * levels; i++) {
        eggs_buffer_append_text(&text, i < levels ? "<GroupNode>" : "</GroupNode>");
    }
    eggs_buffer_append_text(&text, "</Scene>");
    const char *copy = eggs_arena_copy_text(test_arena(), text.bytes);
    eggs_buffer_free(&text);
    return copy;
}

TEST(nesting_stops_at_the_limit) {
    eggs_scene_destroy(sample_read(nested(EGGS_SCENE_MAX_DEPTH)));
    assert_int_equal(sample_refusal(nested(EGGS_SCENE_MAX_DEPTH + 1)).code, EGGS_ERROR_LIMIT);
    assert_int_equal(sample_refusal(nested(20000)).code, EGGS_ERROR_LIMIT);
}

TEST(a_value_that_would_not_load_is_not_saved) {
    const char *path = test_write("room.xml", room);
    EggsScene *scene = sample_read(room);
    sample_find(scene, "pillar")->transform.position.x = NAN;
    EggsError error;
    assert_false(eggs_scene_save(scene, path, &error));
    assert_contains(error.cause, "\"pillar\": cannot save Position: NaN");
    assert_string_equal(test_read(path), room);
    eggs_scene_destroy(scene);
}

TEST(missing_files_and_nodes_are_reported_with_near_names) {
    test_write("content/models/turbine.glb", "");
    test_write("content/rooms/desk.glb", "");
    const char *path = test_write("content/rooms/room.xml",
                                  SCENE("<LampNode Name='door' Model='models/turbine.glb'/>\n"
                                        "<LampNode Model='desk.glb' Target='door'/>\n"
                                        "<LampNode Model='models/turbin.glb' Target='dor'/>\n"));
    EggsScene *scene = sample_expand(path, NULL);
    assert_int_equal(
        eggs_scene_check_references(scene, test_path("content"), test_log(), EGGS_LOG_WARNING), 2);
    assert_contains(test_log_text(), "room.xml:5: ");
    assert_contains(test_log_text(), "did you mean 'models/turbine.glb'?");
    assert_contains(test_log_text(), "did you mean door?");
    eggs_scene_destroy(scene);
}
