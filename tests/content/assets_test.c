#include "content/fixture.h"

#include <sys/stat.h>

TEST(a_file_is_one_asset_until_its_last_release) {
    fixture_png("art/dot.png", 7);
    EggsContent *content = fixture_content();
    EggsAsset first = eggs_image_load(content, "art/dot.png", NULL, NULL);
    EggsAsset second = eggs_image_load(content, "..\\ART\\Dot.png", test_path("art/a.xml"), NULL);
    assert_true(eggs_asset_equal(first, second));
    assert_null(eggs_model_get(content, first));
    eggs_asset_release(content, first);
    assert_int_equal(eggs_image_get(content, first)->pixels[0], 7);
    eggs_asset_release(content, first);
    EggsAsset again = eggs_image_load(content, "art/dot.png", NULL, NULL);
    assert_null(eggs_image_get(content, first));
    assert_int_equal(eggs_asset_revision(content, first), 0);
    eggs_asset_release(content, first);
    assert_int_equal(eggs_asset_revision(content, again), 1);
    eggs_content_destroy(content);
}

TEST(a_reference_is_sought_beside_its_file_and_then_in_the_content_folder) {
    const char *scene = test_write("rooms/hall.xml", "");
    test_write("rooms/both.png", "");
    test_write("both.png", "");
    test_write("models/only.obj", "");
    EggsContent *content = fixture_content();
    char path[EGGS_PATH_MAX];
    EggsError error;
    assert_true(eggs_content_resolve(content, "both.png", scene, path, NULL));
    assert_contains(path, "rooms/both.png");
    assert_true(eggs_content_resolve(content, "models/only.obj", scene, path, NULL));
    assert_false(eggs_content_resolve(content, "modles/onyl.obj", scene, path, &error));
    assert_string_equal(error.file, scene);
    assert_contains(error.cause, "did you mean 'models/only.obj'?");
    assert_false(eggs_model_load(content, "both.png", scene, &error).generation);
    assert_contains(error.cause, "not a model");
    eggs_content_destroy(content);
}

TEST(a_material_takes_the_maps_beside_its_texture) {
    fixture_png("wall.png", 1);
    fixture_png("wall_glow.png", 2);
    EggsContent *content = fixture_content();
    EggsMaterial material;
    assert_true(eggs_material_load(content, "wall.png", NULL, &material, NULL));
    EggsAsset glow = material.glow_map;
    assert_int_equal(eggs_image_get(content, glow)->pixels[0], 2);
    assert_near(material.glow.r, 1, 0);
    assert_int_equal(material.normal_map.generation, 0);
    eggs_material_release(content, &material);
    assert_null(eggs_image_get(content, glow));
    eggs_content_destroy(content);
}

TEST(a_model_is_made_from_arrays_and_keeps_its_maps) {
    EggsContent *content = fixture_content();
    EggsMeshDesc mesh = eggs_mesh_defaults();
    uint32_t indices[] = {0, 1, 2};
    mesh.vertex_count = mesh.index_count = 3;
    mesh.positions = (EggsVec3[]){{0, 0, 0}, {0, 0, 2}, {3, 0, 0}};
    mesh.uvs = (EggsVec2[]){{0, 0}, {0, 1}, {1, 0}};
    mesh.indices = indices;
    EggsAsset map = eggs_image_create(content, (EggsImage){1, 1, (uint8_t[4]){0}}, NULL);
    mesh.material.color_map = map;
    EggsAsset asset = eggs_model_create(content, &mesh, 1, NULL);
    eggs_asset_release(content, map);
    assert_true(eggs_image_update(content, map, (EggsImage){2, 1, (uint8_t[8]){9}}, NULL));
    assert_int_equal(eggs_asset_revision(content, map), 2);
    const EggsModel *model = eggs_model_get(content, asset);
    const EggsVertex *vertex = model->meshes->vertices;
    assert_near(model->bounds.max.x, 3, 0);
    assert_near(vertex->normal.y, 1, 1e-6);
    assert_near(vertex->tangent.x, 1, 1e-6);
    assert_near(vertex->tangent.w, 1, 0); /* Y cross X is north, where the image's top is */
    eggs_asset_release(content, asset);
    assert_null(eggs_image_get(content, map));
    indices[2] = 3;
    EggsError error;
    assert_false(eggs_model_create(content, &mesh, 1, &error).generation);
    assert_contains(error.cause, "index 3");
    eggs_content_destroy(content);
}

TEST(cooked_content_loads_with_no_importer) {
    test_write("a.obj", TRIANGLE_OBJ);
    EggsContent *content = fixture_content();
    fixture_model(content, "a.obj");
    eggs_content_destroy(content);
    test_write("b.obj", TRIANGLE_OBJ);
    EggsContentDesc desc = fixture_desc();
    desc.importer = test_path("absent");
    content = eggs_content_create(&desc, NULL);
    assert_int_equal(eggs_model_get(content, fixture_model(content, "a.obj"))->triangle_count, 1);
    EggsError error;
    assert_false(eggs_model_load(content, "b.obj", NULL, &error).generation);
    assert_contains(error.cause, "cannot run");
    eggs_content_destroy(content);
}

/* Cooks a good file, and one for which the importer does `action`. */
static void cook_with_misbehaviour(const char *action, float seconds, bool with_good_file) {
    EggsContentDesc desc = fixture_desc();
    const char *script = eggs_arena_format(
        test_arena(), "#!/bin/sh\ncase \"$*\" in *bad.obj*) %s;; esac\nexec '%s' \"$@\"\n", action,
        desc.importer);
    desc.importer = test_write("importer", script);
    desc.import_seconds = seconds;
    chmod(desc.importer, S_IRWXU);
    test_write("bad.obj", TRIANGLE_OBJ);
    test_write(with_good_file ? "good.obj" : "notes.txt", TRIANGLE_OBJ);
    EggsContent *content = eggs_content_create(&desc, NULL);
    EggsCook *cook = eggs_cook_create(content, NULL, NULL);
    while (eggs_cook_step(cook, 0.01f)) {
        assert_true(eggs_cook_progress(cook).done < eggs_cook_progress(cook).total);
    }
    assert_int_equal(eggs_cook_progress(cook).cooked, with_good_file);
    assert_int_equal(eggs_cook_progress(cook).failed, 1);
    assert_int_equal(eggs_log_count(test_log(), EGGS_LOG_ERROR), 1);
    eggs_cook_destroy(cook);
    eggs_content_destroy(content);
}

TEST(a_crash_is_one_error_and_the_rest_cook) {
    cook_with_misbehaviour("ulimit -c 0; kill -SEGV $$", 120, true);
    assert_contains(test_log_text(), "the importer crashed");
}

TEST(an_importer_that_hangs_is_stopped) {
    cook_with_misbehaviour("exec sleep 600", 0.05f, false);
    assert_contains(test_log_text(), "longer than the limit of 0.05 seconds");
}

TEST(an_importer_is_held_to_its_memory) {
    /* A TGA of 8,192 by 8,192 pixels, packed as runs of 128. */
    enum { HEADER = 18, RUNS = 8192 * 8192 / 128 };
    uint8_t *bytes =
        memset(EGGS_ARENA_NEW(test_arena(), uint8_t, HEADER + RUNS * 2), 255, HEADER + RUNS * 2);
    memcpy(bytes, (uint8_t[HEADER]){[2] = 11, [13] = 32, [15] = 32, [16] = 8}, HEADER);
    test_write_bytes("huge.tga", bytes, HEADER + RUNS * 2);
    EggsContentDesc desc = fixture_desc();
    desc.import_megabytes = 128;
    EggsContent *content = eggs_content_create(&desc, NULL);
    EggsError error;
    assert_false(eggs_image_load(content, "huge.tga", NULL, &error).generation);
    assert_contains(error.cause, "limit of 128 MB");
    eggs_content_destroy(content);
}
