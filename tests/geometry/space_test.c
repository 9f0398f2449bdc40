#include "eggs/geometry.h"
#include "support/test.h"

static EggsVec3 random_point(EggsRandom *random, float reach) {
    EggsVec3 point;
    point.x = eggs_random_float(random, -reach, reach);
    point.y = eggs_random_float(random, -reach, reach);
    point.z = eggs_random_float(random, -reach, reach);
    return point;
}

static EggsBox3 random_box(EggsRandom *random, float reach, float size) {
    EggsVec3 ends[2];
    ends[0] = random_point(random, reach);
    ends[1] = eggs_vec3_add(ends[0], random_point(random, size));
    return eggs_box3_from_points(ends, 2);
}

static EggsMat4 random_matrix(EggsRandom *random) {
    EggsTransform transform = eggs_transform_identity();
    transform.position = random_point(random, 5);
    transform.rotation = eggs_quat_from_euler(random_point(random, 3));
    return eggs_mat4_from_transform(transform);
}

/* 90 degrees each way, from 1 m to 21 m. */
static EggsMat4 random_camera(EggsRandom *random) {
    const EggsMat4 projection = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.1f, -1, 0, 0, -2.1f, 0}};
    return eggs_mat4_multiply(projection, random_matrix(random));
}

/* A bit for each side of clip space that the point is beyond. */
static unsigned sides_beyond(EggsMat4 camera, EggsVec3 point) {
    EggsVec4 clip = eggs_mat4_apply(camera, (EggsVec4){point.x, point.y, point.z, 1});
    const float axes[] = {clip.x, -clip.x, clip.y, -clip.y, clip.z, -clip.z};
    unsigned sides = 0;
    for (int i = 0; i < EGGS_COUNT(axes); i++) {
        sides |= (unsigned)(axes[i] > clip.w) << i;
    }
    return sides;
}

TEST(frustums_agree_with_clip_space) {
    EggsRandom random = eggs_random_seed(1, 0);
    int touched = 0;
    for (int round = 0; round < 3000; round++) {
        EggsMat4 camera = random_camera(&random);
        EggsFrustum frustum = eggs_frustum_from_matrix(camera);
        EggsBox3 box = random_box(&random, 20, 6);
        unsigned all = ~0u;
        unsigned any = 0;
        for (int corner = 0; corner < 8; corner++) {
            EggsVec3 point = eggs_box3_corner(box, corner);
            unsigned sides = sides_beyond(camera, point);
            assert_int_equal(eggs_frustum_contains_point(&frustum, point), sides == 0);
            all &= sides;
            any |= sides;
        }
        assert_int_equal(eggs_frustum_touches_box(&frustum, box), all == 0);
        assert_int_equal(eggs_frustum_contains_box(&frustum, box), any == 0);
        touched += all == 0;
    }
    assert_in_range(touched, 300, 2000);
    EggsFrustum cube = eggs_frustum_from_matrix(eggs_mat4_identity());
    assert_true(eggs_frustum_touches_sphere(&cube, eggs_vec3(0, 3, 0), 2.01f));
    assert_false(eggs_frustum_touches_sphere(&cube, eggs_vec3(0, 3, 0), 1.99f));
    assert_false(eggs_frustum_touches_box(&cube, eggs_box3_empty()));
}

TEST(a_transformed_box_is_the_box_of_its_corners) {
    EggsRandom random = eggs_random_seed(2, 0);
    for (int round = 0; round < 200; round++) {
        EggsBox3 box = random_box(&random, 5, 5);
        EggsMat4 matrix = random_matrix(&random);
        EggsBox3 expected = eggs_box3_empty();
        for (int corner = 0; corner < 8; corner++) {
            expected = eggs_box3_add_point(expected,
                                           eggs_mat4_point(matrix, eggs_box3_corner(box, corner)));
        }
        EggsBox3 actual = eggs_box3_transform(box, matrix);
        assert_near(eggs_vec3_distance(actual.min, expected.min), 0, 1e-5);
        assert_near(eggs_vec3_distance(actual.max, expected.max), 0, 1e-5);
        EggsBox3 other = random_box(&random, 5, 9);
        EggsBox3 shared = {eggs_vec3_max(box.min, other.min), eggs_vec3_min(box.max, other.max)};
        assert_int_equal(eggs_box3_overlaps(box, other), !eggs_box3_is_empty(shared));
    }
    assert_true(eggs_box3_is_empty(eggs_box3_transform(eggs_box3_empty(), random_matrix(&random))));
}

TEST(rays_stop_where_marching_does) {
    EggsRandom random = eggs_random_seed(3, 0);
    const float step = 0.005f;
    for (int round = 0; round < 500; round++) {
        EggsBox3 box = random_box(&random, 2, 5);
        EggsRay ray = {random_point(&random, 3)};
        ray.direction = random_point(&random, 1);
        ray.direction.y = round % 4 ? ray.direction.y : 0;
        ray.direction = eggs_vec3_normalize(ray.direction);
        float marched[2] = {INFINITY, INFINITY};
        for (int i = 4000; i >= 0; i--) {
            EggsVec3 point = eggs_ray_point(ray, (float)i * step);
            marched[0] = eggs_box3_contains(box, point) ? (float)i * step : marched[0];
            marched[1] = eggs_vec3_distance(point, box.min) <= 2 ? (float)i * step : marched[1];
        }
        float found[2] = {INFINITY, INFINITY};
        eggs_ray_hits_box(ray, box, &found[0]);
        eggs_ray_hits_sphere(ray, box.min, 2, &found[1]);
        for (int shape = 0; shape < 2; shape++) {
            assert_near(fminf(found[shape], 100), fminf(marched[shape], 100), step * 1.01f);
        }
    }
}

TEST(rays_meet_planes_and_triangles_from_both_sides) {
    EggsRay ray = {{1, 5, 1}, {0, -2, 0}};
    float distance = 0;
    EggsPlane plane = eggs_plane_from_point(eggs_vec3(9, 1, 9), eggs_vec3(0, -3, 0));
    assert_true(eggs_ray_hits_plane(ray, plane, &distance));
    assert_near(distance, 2, 1e-6);
    assert_false(eggs_ray_hits_plane((EggsRay){{1, 5, 1}, {0, 1, 0}}, plane, NULL));
    const EggsVec3 corners[] = {{0, 0, 0}, {3, 3, 0}, {0, 0, 3}};
    assert_true(eggs_ray_hits_triangle(ray, corners[0], corners[2], corners[1], NULL));
    assert_true(eggs_ray_hits_triangle(ray, corners[0], corners[1], corners[2], &distance));
    assert_near(distance, 2, 1e-6);
    ray.origin.x = 2.1f;
    assert_false(eggs_ray_hits_triangle(ray, corners[0], corners[1], corners[2], NULL));
}

enum { ITEMS = 1500 };

static void check_found(const uint32_t *values, int count, const bool *expected) {
    bool found[ITEMS] = {false};
    for (int i = 0; i < count; i++) {
        assert_false(found[values[i]]);
        found[values[i]] = true;
    }
    assert_memory_equal(found, expected, sizeof found);
}

static void check_queries(const EggsOctree *tree, const EggsBox3 *boxes, EggsRandom *random) {
    EggsFrustum frustum = eggs_frustum_from_matrix(random_camera(random));
    EggsBox3 region = random_box(random, 30, 40);
    EggsRay ray = {random_point(random, 10)};
    ray.direction = random_point(random, 1);
    bool expected[3][ITEMS];
    for (int i = 0; i < ITEMS; i++) {
        expected[0][i] = eggs_frustum_touches_box(&frustum, boxes[i]);
        expected[1][i] = eggs_box3_overlaps(region, boxes[i]);
        expected[2][i] = eggs_ray_hits_box(ray, boxes[i], NULL);
    }
    uint32_t values[ITEMS];
    check_found(values, eggs_octree_in_frustum(tree, &frustum, values, ITEMS), expected[0]);
    check_found(values, eggs_octree_in_box(tree, region, values, ITEMS), expected[1]);
    check_found(values, eggs_octree_on_ray(tree, ray, values, ITEMS), expected[2]);
    assert_int_equal(eggs_octree_on_ray(tree, ray, NULL, 0),
                     eggs_octree_on_ray(tree, ray, values, ITEMS));
}

TEST(the_octree_finds_what_a_scan_does_as_things_come_move_and_go) {
    EggsRandom random = eggs_random_seed(4, 0);
    EggsOctree *tree = eggs_octree_create();
    EggsBox3 boxes[ITEMS];
    EggsOctreeItem items[ITEMS] = {{0}};
    for (int i = 0; i < ITEMS; i++) {
        boxes[i] = eggs_box3_empty();
    }
    for (int step = 1; step <= 20000; step++) {
        int i = eggs_random_int(&random, 0, ITEMS - 1);
        /* Some are huge, some far beyond the root, and some all at one point. */
        float reach = i % 50 == 0 ? 1e8f : i % 10 == 1 ? 0 : 50;
        boxes[i] = random_box(&random, reach, i % 31 == 0 ? 1e4f : reach / 20);
        if (!eggs_octree_move(tree, items[i], boxes[i])) {
            items[i] = eggs_octree_add(tree, boxes[i], (uint32_t)i);
        } else if (eggs_random_chance(&random, step < 10000 ? 0.1f : 0.9f)) {
            assert_true(eggs_octree_remove(tree, items[i]));
            boxes[i] = eggs_box3_empty();
        }
        if (step % 200 == 0) {
            check_queries(tree, boxes, &random);
        }
    }
    for (int i = 0; i < ITEMS; i++) {
        assert_int_equal(eggs_octree_remove(tree, items[i]), !eggs_box3_is_empty(boxes[i]));
    }
    assert_int_equal(eggs_octree_count(tree), 0);
    eggs_octree_destroy(tree);
}
