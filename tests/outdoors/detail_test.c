/* The triangles that the levels of detail choose, checked as a mesh. */
#include "core/array.h"
#include "outdoors/draw/detail.h"
#include "outdoors/land.h"

#include <stdlib.h>

typedef struct Mesh {
    EggsDetail detail;
    EGGS_ARRAY(int64_t) edges; /* from one point of the lattice to another */
    double area;
    int nodes, coarsest, widest_seam;
} Mesh;

static int64_t edge_of(int from, int to) {
    return (int64_t)from << 32 | to;
}

static void add_triangle(Mesh *mesh, const int points[3]) {
    int columns = mesh->detail.terrain->lattice.columns;
    if (points[0] == points[1] || points[1] == points[2] || points[0] == points[2]) {
        return;
    }
    EggsVec3 corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = eggs_terrain_position_of(mesh->detail.terrain, points[i] % columns,
                                              points[i] / columns);
        EGGS_ARRAY_PUSH(&mesh->edges, edge_of(points[i], points[(i + 1) % 3]));
    }
    float upward = eggs_vec3_cross(eggs_vec3_sub(corners[1], corners[0]),
                                   eggs_vec3_sub(corners[2], corners[0]))
                       .y;
    assert_true(upward >= 0);
    mesh->area += upward / 2;
}

static void add_node(void *user, EggsQuadPlace place) {
    Mesh *mesh = user;
    uint32_t indices[EGGS_PATCH_INDICES];
    EggsSeams seams = eggs_detail_seams(&mesh->detail, place);
    int count = eggs_patch_indices(seams, indices);
    for (int first = 0; first < count; first += 3) {
        int points[3];
        for (int i = 0; i < 3; i++) {
            int index = (int)indices[first + i];
            int column = place.column * EGGS_PATCH_SQUARES + index % EGGS_PATCH_POINTS;
            int row = place.row * EGGS_PATCH_SQUARES + index / EGGS_PATCH_POINTS;
            points[i] =
                eggs_terrain_index(mesh->detail.terrain, column << place.level, row << place.level);
        }
        add_triangle(mesh, points);
    }
    mesh->nodes++;
    mesh->coarsest = place.level > mesh->coarsest ? place.level : mesh->coarsest;
    for (int side = 0; side < 4; side++) {
        mesh->widest_seam =
            seams.levels[side] > mesh->widest_seam ? seams.levels[side] : mesh->widest_seam;
    }
}

static int compare_edges(const void *first, const void *second) {
    int64_t a = *(const int64_t *)first;
    int64_t b = *(const int64_t *)second;
    return (a > b) - (a < b);
}

/* With no crack, each edge is met from the other side too, unless it runs along the rim. */
static void assert_closed(Mesh *mesh) {
    int columns = mesh->detail.terrain->lattice.columns;
    int rows = mesh->detail.terrain->lattice.rows;
    size_t count = (size_t)mesh->edges.count;
    qsort(mesh->edges.items, count, sizeof(int64_t), compare_edges);
    for (size_t i = 0; i < count; i++) {
        int from = (int)(mesh->edges.items[i] >> 32);
        int to = (int)(mesh->edges.items[i] & INT32_MAX);
        int64_t twin = edge_of(to, from);
        bool on_rim = (from % columns == to % columns && from % columns % (columns - 1) == 0) ||
                      (from / columns == to / columns && from / columns % (rows - 1) == 0);
        assert_true(on_rim || bsearch(&twin, mesh->edges.items, count, sizeof twin, compare_edges));
    }
}

static float one_spike(EggsVec2 place) {
    return eggs_vec2_distance(place, eggs_vec2(-3, 5)) < 0.9f ? 300 : 0;
}

TEST(the_chosen_triangles_cover_the_ground_once_with_no_cracks) {
    int widest_seam = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        EggsRandom random = eggs_random_seed(seed, 0);
        int columns = seed < 2 ? 513 : eggs_random_int(&random, 20, 300);
        int rows = seed < 2 ? 257 : eggs_random_int(&random, 20, 300);
        EggsTerrainDesc desc = land_desc(columns, rows, 1, seed % 2 ? one_spike : land_hills);
        EggsTerrain *terrain = eggs_terrain_make(&desc, NULL);
        Mesh mesh = {{terrain, .eye_count = 2, .max_pixels = 2}};
        for (int i = 0; i < 2; i++) {
            float x = eggs_random_float(&random, -100, 100);
            float z = eggs_random_float(&random, -100, 100);
            mesh.detail.eyes[i] = (EggsDetailEye){{x, seed % 2 ? 900 : 4, z}, true, 60};
        }
        eggs_detail_visit(&mesh.detail, NULL, add_node, &mesh);
        assert_near(mesh.area, (columns - 1) * (rows - 1), 0.01);
        assert_closed(&mesh);
        assert_true(mesh.coarsest > 0);
        widest_seam = mesh.widest_seam > widest_seam ? mesh.widest_seam : widest_seam;
        EGGS_ARRAY_FREE(&mesh.edges);
        eggs_terrain_free(terrain);
    }
    assert_int_equal(widest_seam, EGGS_COARSEST_LEVEL);
}

TEST(a_nodes_error_bounds_how_far_its_triangles_stray) {
    EggsTerrainDesc desc = land_desc(129, 129, 0.5f, land_hills);
    EggsTerrain *terrain = eggs_terrain_make(&desc, NULL);
    for (int level = 1; level < terrain->level_count; level++) {
        int side = (128 >> level) + 1;
        EggsTerrainDesc coarse_desc = land_desc(side, side, 0.5f * (float)(1 << level), land_hills);
        EggsTerrain *coarse = eggs_terrain_make(&coarse_desc, NULL);
        for (int i = 0; i < 128 * 128; i++) {
            EggsVec3 point = eggs_terrain_position_of(terrain, i % 128, i / 128);
            int span = EGGS_PATCH_SQUARES << level;
            int node = eggs_quadtree_index(terrain,
                                           (EggsQuadPlace){level, i % 128 / span, i / 128 / span});
            assert_near(eggs_heightfield_height(coarse->field, eggs_vec3_to_plane(point)), point.y,
                        terrain->nodes[node].error + 1e-4f);
        }
        eggs_terrain_free(coarse);
    }
    eggs_terrain_free(terrain);
}
