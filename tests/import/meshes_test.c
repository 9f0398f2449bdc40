/* What the importer makes of meshes and materials. */
#include "content/fixture.h"
#include "eggs/anim.h"
#include "via_assimp/reader.h"

static const EggsModel *cook(EggsContent *content, const char *name, const char *text) {
    test_write(name, text);
    return eggs_model_get(content, fixture_model(content, name));
}

static float twice_area(EggsVec3 a, EggsVec3 b, EggsVec3 c, EggsVec3 normal) {
    return eggs_vec3_dot(eggs_vec3_cross(eggs_vec3_sub(b, a), eggs_vec3_sub(c, a)), normal);
}

TEST(concave_faces_in_any_plane_are_covered_exactly) {
    enum { MOST = 30 };
    EggsRandom random = eggs_random_seed(4, 0);
    for (int trial = 0; trial < 300; trial++) {
        int count = eggs_random_int(&random, 4, MOST);
        float tilt = eggs_random_float(&random, 0, EGGS_TAU);
        EggsQuat turn = eggs_quat_from_euler(eggs_vec3(tilt, tilt * 3, 0));
        EggsVec3 normal = eggs_quat_rotate(turn, eggs_vec3(0, 0, 1));
        EggsVertex vertices[MOST];
        uint32_t corners[MOST];
        for (int i = 0; i < count; i++) {
            float angle = EGGS_TAU * (float)i / (float)count;
            EggsVec3 point = eggs_vec3_scale(eggs_vec3(cosf(angle), sinf(angle), 0),
                                             eggs_random_float(&random, 0.1f, 1));
            vertices[i].position = eggs_quat_rotate(turn, point);
            corners[i] = (uint32_t)i;
        }
        uint32_t triangles[MOST * 3];
        eggs_triangulate_face(vertices, corners, count, triangles);
        float left = 0;
        for (int i = 0; i < count; i++) {
            left += twice_area(eggs_vec3(0, 0, 0), vertices[i].position,
                               vertices[(i + 1) % count].position, normal);
        }
        for (const uint32_t *at = triangles; at < triangles + (count - 2) * 3; at += 3) {
            left -= fabsf(twice_area(vertices[at[0]].position, vertices[at[1]].position,
                                     vertices[at[2]].position, normal));
        }
        assert_near(left, 0, 1e-4);
    }
}

TEST(made_normals_keep_the_edges_of_a_box) {
    EggsContent *content = fixture_content();
    const EggsModel *model =
        cook(content, "box.obj",
             "v -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\n"
             "v -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1\n"
             "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n");
    assert_int_equal(model->meshes->vertex_count, 24);
    for (int i = 0; i < 24; i++) {
        const EggsVertex *vertex = &model->meshes->vertices[i];
        assert_near(eggs_vec3_dot(vertex->normal, vertex->position), 1, 1e-6);
    }
    eggs_content_destroy(content);
}

static const char *write_ball(int rings) {
    EggsBuffer text = {0};
    for (int i = 0; i < rings * rings; i++) {
        int ring = i / rings;
        float down = EGGS_PI * ((float)ring + 0.5f) / (float)rings;
        float around = EGGS_TAU * (float)(i % rings) / (float)rings;
        eggs_buffer_format(&text, "v %lde-6 %lde-6 %lde-6\n",
                           lrintf(sinf(down) * cosf(around) * 1e6f), lrintf(cosf(down) * 1e6f),
                           lrintf(sinf(down) * sinf(around) * 1e6f));
    }
    for (int i = 0; i < rings * (rings - 1); i++) {
        int next = i - i % rings + (i + 1) % rings;
        eggs_buffer_format(&text, "f %d %d %d %d\n", i + 1, next + 1, next + rings + 1,
                           i + rings + 1);
    }
    const char *kept = eggs_arena_copy_text(test_arena(), text.bytes);
    eggs_buffer_free(&text);
    return kept;
}

TEST(a_ball_is_smooth_and_has_coarser_levels_that_stay_near_it) {
    EggsContent *content = fixture_content();
    const EggsMesh *mesh = cook(content, "ball.obj", write_ball(40))->meshes;
    assert_int_equal(mesh->vertex_count, 40 * 40);
    for (int i = 0; i < mesh->vertex_count; i++) {
        assert_near(eggs_vec3_dot(mesh->vertices[i].normal, mesh->vertices[i].position), 1, 2e-3);
    }
    assert_int_equal(mesh->detail_count, EGGS_MESH_MAX_DETAILS);
    for (const EggsMeshDetail *level = mesh->details + 1; level < mesh->details + 4; level++) {
        assert_true(level->index_count < level[-1].index_count * 6 / 10);
        for (int i = level->first_index; i < level->first_index + level->index_count; i += 3) {
            EggsVec3 sum = {0, 0, 0};
            for (int corner = i; corner < i + 3; corner++) {
                sum = eggs_vec3_add(sum, mesh->vertices[mesh->indices[corner]].position);
            }
            assert_near(eggs_vec3_length(sum) / 3, 1, 0.1);
        }
    }
    eggs_content_destroy(content);
}

TEST(tangents_follow_a_texture_that_is_mirrored) {
    EggsContent *content = fixture_content();
    const EggsMesh *mesh = cook(content, "wings.obj",
                                "v 0 0 0\nv 0 1 0\nv 1 0 0\nv -1 0 0\nvt 0 0\nvt 0 1\nvt 1 0\n"
                                "f 1/1 3/3 2/2\nf 1/1 2/2 4/3\n")
                               ->meshes;
    assert_int_equal(mesh->vertex_count, 6);
    for (int i = 0; i < 6; i++) {
        const EggsVertex *vertex = &mesh->vertices[i];
        EggsVec3 tangent = {vertex->tangent.x, vertex->tangent.y, vertex->tangent.z};
        assert_near(vertex->uv.y, 1 - vertex->position.y, 0);
        assert_near(tangent.x * vertex->position.x, fabsf(vertex->position.x), 1e-6);
        assert_near(eggs_vec3_cross(vertex->normal, tangent).y * vertex->tangent.w, 1, 1e-6);
    }
    eggs_content_destroy(content);
}

/* The bytes are the points (0,0,0), (1,0,0) and (0,1,0), which serve as coordinates and colours. */
static const char textured_gltf[] =
    "{\"asset\":{\"version\":\"2.0\"},\"nodes\":[{\"mesh\":0,\"scale\":[-1,1,1]}],"
    "\"buffers\":[{\"uri\":\"data:;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA\"}],"
    "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36,\"byteStride\":12}],"
    "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"},"
    "{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC2\"}],"
    "\"meshes\":[{\"primitives\":[{\"material\":0,"
    "\"attributes\":{\"POSITION\":0,\"TEXCOORD_1\":1,\"COLOR_0\":0}}]}],"
    "\"images\":[{\"uri\":\"a.png\"},{\"uri\":\"b.png\"}],\"samplers\":[{\"wrapS\":33071}],"
    "\"textures\":[{\"source\":0,\"sampler\":0},{\"source\":1}],"
    "\"materials\":[{\"alphaMode\":\"MASK\",\"doubleSided\":true,\"emissiveFactor\":[0.2140411,0,0]"
    ","
    "\"emissiveTexture\":{\"index\":1},\"pbrMetallicRoughness\":{\"baseColorTexture\":{\"index\":0,"
    "\"texCoord\":1,\"extensions\":{\"KHR_texture_transform\":"
    "{\"offset\":[10,20],\"scale\":[2,3],\"rotation\":1.57079633}}}}}]}";

TEST(a_gltf_material_with_a_texture_transform_and_vertex_colours) {
    fixture_png("a.png", 5);
    fixture_png("b.png", 5);
    EggsContent *content = fixture_content();
    const EggsModel *model = cook(content, "a.gltf", textured_gltf);
    const EggsMaterial *material = model->materials;
    assert_true(material->two_sided && material->alpha_mode == EGGS_ALPHA_CUTOUT);
    assert_true(material->wrap_u == EGGS_WRAP_CLAMP && material->wrap_v == EGGS_WRAP_REPEAT);
    assert_near(material->glow.r, 0.5, 1e-4);
    assert_true(eggs_asset_equal(material->color_map, material->glow_map));
    assert_true(model->parts->mirrored);
    for (int i = 0; i < 3; i++) {
        const EggsVertex *vertex = &model->meshes->vertices[i];
        assert_near(vertex->uv.x, 10 + 3 * vertex->position.y, 1e-5);
        assert_near(vertex->uv.y, 20 - 2 * vertex->position.x, 1e-5);
        assert_near(vertex->color[0], vertex->position.x * UINT16_MAX, 0);
        assert_near(vertex->normal.z, 1, 0);
    }
    eggs_content_destroy(content);
}

static void assert_holds(EggsBox3 outer, EggsBox3 inner) {
    const float slack = 1e-4f * eggs_vec3_distance(outer.min, outer.max);
    assert_near(eggs_vec3_distance(eggs_vec3_min(outer.min, inner.min), outer.min), 0, slack);
    assert_near(eggs_vec3_distance(eggs_vec3_max(outer.max, inner.max), outer.max), 0, slack);
}

static void check_culling_bounds(const char *path) {
    EggsContent *content = fixture_content();
    const EggsModel *model = eggs_model_get(content, fixture_model(content, path));
    EggsPose *pose = eggs_pose_create(model);
    EggsRandom random = eggs_random_seed(8, 0);
    for (int i = 0; i < 100; i++) {
        int clip = i % model->clip_count;
        eggs_pose_sample(pose, model, clip,
                         eggs_random_float(&random, 0, model->clips[clip].seconds));
        eggs_pose_finish(pose, model);
        EggsBox3 exact = eggs_pose_exact_bounds(pose, model);
        assert_holds(eggs_pose_bounds(pose, model), exact);
        assert_holds(model->animated_bounds, exact);
    }
    eggs_pose_destroy(pose);
    eggs_content_destroy(content);
}

TEST(culling_bounds_cover_every_pose) {
    check_culling_bounds(test_source("examples/content/robot.gltf"));
}

TEST(culling_bounds_cover_every_pose_of_skinned_models) {
    check_culling_bounds(test_corpus("models/gltf/fox/Fox.gltf"));
    check_culling_bounds(test_corpus("models/x/wuson/Testwuson.X"));
}
