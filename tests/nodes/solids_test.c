#include "support/staging.h"

#include "render/list/list.h"

static const EggsVec2 ell[] = {{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 3}, {0, 3}};

static const char *ell_wall(bool reversed) {
    const char *text = "<PolygonWallNode Name='wall' Height='2'>";
    for (int i = 0; i < EGGS_COUNT(ell); i++) {
        EggsVec2 point = ell[reversed ? EGGS_COUNT(ell) - 1 - i : i];
        text = eggs_arena_format(test_arena(), "%s<Point Position='%d %d'/>", text, (int)point.x,
                                 (int)point.y);
    }
    return eggs_arena_format(test_arena(), "%s</PolygonWallNode>", text);
}

/* Checks that each triangle faces the way its normals do, and out of the wall. */
static double outward_area(const EggsMesh *mesh) {
    double area = 0;
    for (int i = 0; i < mesh->details[0].index_count; i += 3) {
        const EggsVertex *a = &mesh->vertices[mesh->indices[i]];
        EggsVec3 to_b = eggs_vec3_sub(mesh->vertices[mesh->indices[i + 1]].position, a->position);
        EggsVec3 to_c = eggs_vec3_sub(mesh->vertices[mesh->indices[i + 2]].position, a->position);
        EggsVec3 facing = eggs_vec3_cross(to_b, to_c);
        assert_near(eggs_vec3_dot(eggs_vec3_normalize(facing), a->normal), 1, 1e-5);
        EggsVec3 middle = eggs_vec3_add_scaled(a->position, eggs_vec3_add(to_b, to_c), 1.0f / 3);
        EggsVec3 outside = eggs_vec3_add_scaled(middle, a->normal, 0.01f);
        assert_true(outside.y > 2 ||
                    !eggs_polygon_contains(ell, EGGS_COUNT(ell), eggs_vec3_to_plane(outside)));
        area += eggs_vec3_length(facing) / 2;
    }
    return area;
}

TEST(a_concave_wall_faces_outward_and_collides_in_either_winding) {
    for (int reversed = 0; reversed < 2; reversed++) {
        TestStage test = test_stage_open();
        EggsActor root = test_place(&test, "a.xml", ell_wall(reversed));
        test_draw_stage(&test, NULL, 1);
        const EggsModel *model = eggs_model_get(test.content, test.list->runs.items[0].model);
        assert_near(outward_area(&model->meshes[0]), 14 * 2, 1e-4);
        assert_near(outward_area(&model->meshes[1]), 6, 1e-4);

        EggsCrowdHit hit;
        assert_true(eggs_crowd_ray(test.crowd, eggs_vec2(3, 2), eggs_vec2(-3, 2), NULL, &hit));
        assert_near(hit.distance, 2, 1e-5);
        assert_int_equal(eggs_actor_of_shape(test.stage, hit.shape).index,
                         eggs_actor_find(test.stage, root, "wall").index);
        test_stage_close(&test);
    }
}

TEST(copies_of_a_wall_share_a_model_that_goes_with_the_last) {
    TestStage test = test_stage_open();
    EggsActor first = test_place(&test, "a.xml", ell_wall(false));
    EggsActor second = test_place(&test, "a.xml", ell_wall(false));
    test_draw_stage(&test, NULL, 1);
    assert_int_equal(test.list->runs.count, 1);
    EggsAsset model = test.list->runs.items[0].model;
    eggs_actor_destroy(test.stage, first);
    assert_non_null(eggs_model_get(test.content, model));
    eggs_actor_destroy(test.stage, second);
    assert_null(eggs_model_get(test.content, model));
    test_stage_close(&test);
}

TEST(a_circle_carries_its_children_and_stops_at_a_door_until_that_sleeps) {
    TestStage test = test_stage_open();
    EggsActor root =
        test_place(&test, "a.xml",
                   "<PhysicsPolygonNode Name='door'>" TEST_SQUARE "</PhysicsPolygonNode>"
                   "<DynamicCircleNode Name='ball' Position='-4 0 0' Damping='0'>"
                   "<ObjectNode Name='rider' Position='0 1 0'/></DynamicCircleNode>");
    EggsActor rider = eggs_actor_find(test.stage, root, "ball/rider");
    EggsBody ball = eggs_actor_body(test.stage, eggs_actor_parent(test.stage, rider));
    eggs_crowd_set_velocity(test.crowd, ball, eggs_vec2(6, 0), NULL);
    test_tick(&test, 60);
    assert_near(eggs_actor_position(test.stage, rider).x, -1.5, 0.02);
    eggs_actor_set_awake(test.stage, eggs_actor_find(test.stage, root, "door"), false, NULL);
    eggs_crowd_set_velocity(test.crowd, ball, eggs_vec2(6, 0), NULL);
    test_tick(&test, 60);
    assert_near(eggs_actor_position(test.stage, rider).x, 4.5, 0.02);
    assert_near(eggs_actor_position(test.stage, rider).y, 1, 1e-6);
    test_stage_close(&test);
}

TEST(a_missing_texture_is_a_warning_and_a_crossed_outline_an_error) {
    TestStage test = test_stage_open();
    test_place(&test, "a.xml",
               "<PolygonWallNode Name='w' TopTexture='none.png'>" TEST_SQUARE "</PolygonWallNode>");
    assert_contains(test_log_text(), "a.xml:2: ");
    assert_contains(test_log_text(), "none.png");
    assert_contains(test_place_error(&test, "b.xml",
                                     "<PolygonWallNode Name='w'><Point Position='0 0'/>"
                                     "<Point Position='3 2'/><Point Position='3 0'/>"
                                     "<Point Position='0 1'/></PolygonWallNode>"),
                    "b.xml:2: PolygonWallNode 'w': ");
    test_stage_close(&test);
}

TEST(paths_go_through_the_walls_that_bodies_go_through) {
    TestStage test = test_stage_open();
    const char *const filters[] = {"", "Layer='0'", "Mask='0'"};
    for (int i = 0; i < EGGS_COUNT(filters); i++) {
        const char *wall = eggs_arena_format(
            test_arena(), "<PolygonWallNode %s>" TEST_SQUARE "</PolygonWallNode>", filters[i]);
        EggsScene *scene = eggs_scene_load(test.types, test_write_scene("a.xml", wall), NULL, NULL);
        EggsNavGridDesc desc = eggs_nav_grid_defaults();
        desc.bounds = (EggsBox2){{-4, -4}, {4, 4}};
        EggsNavGrid *grid = eggs_nav_grid_create(&desc, NULL);
        assert_true(eggs_nav_add_scene(grid, scene, eggs_mat4_identity(), NULL));
        assert_int_equal(eggs_nav_line_is_clear(grid, 0, eggs_vec2(-3, 0.5f), eggs_vec2(3, 0.5f)),
                         i > 0);
        eggs_nav_grid_destroy(grid);
        eggs_scene_destroy(scene);
    }
    test_stage_close(&test);
}
