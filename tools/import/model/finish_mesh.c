/* Merging vertices, and splitting them again where made normals or tangents differ. */
#include "content/mesh.h"
#include "eggs/core/hash.h"
#include "model/steps.h"

#include <meshoptimizer.h>

#define UNUSED UINT32_MAX

/* Smoothing a point that more corners share looks at only this many, to stay linear. */
enum { MOST_NEIGHBOURS = 256 };

/* One corner of a triangle. Corners that are equal share a vertex. */
typedef struct Corner {
    uint32_t vertex;
    EggsVec3 normal;
    float handedness;
} Corner;

/* Vertex i becomes a copy of the old vertex sources[i]. */
static void gather(EggsDraft *draft, EggsDraftMesh *mesh, const uint32_t *sources, size_t count) {
    EggsDraftMesh old = *mesh;
    mesh->vertex_count = (int)count;
    mesh->vertices = EGGS_DRAFT_NEW(draft, EggsVertex, count);
    mesh->skin = old.skin ? EGGS_DRAFT_NEW(draft, EggsVertexSkin, count) : NULL;
    mesh->morphs = EGGS_DRAFT_NEW(draft, EggsVertexMorph, (count * (size_t)old.morph_count));
    for (size_t i = 0; i < count; i++) {
        mesh->vertices[i] = old.vertices[sources[i]];
        if (old.skin) {
            mesh->skin[i] = old.skin[sources[i]];
        }
        for (size_t morph = 0; morph < (size_t)old.morph_count; morph++) {
            mesh->morphs[morph * count + i] =
                old.morphs[morph * (size_t)old.vertex_count + sources[i]];
        }
    }
}

static uint64_t *hash_deformations(const EggsDraftMesh *mesh) {
    size_t count = (size_t)mesh->vertex_count;
    uint64_t *hashes = EGGS_NEW(uint64_t, count);
    for (size_t i = 0; mesh->skin && i < count; i++) {
        hashes[i] = eggs_hash_bytes(EGGS_HASH_START, &mesh->skin[i], sizeof *mesh->skin);
    }
    for (size_t i = 0; i < count * (size_t)mesh->morph_count; i++) {
        hashes[i % count] =
            eggs_hash_bytes(hashes[i % count], &mesh->morphs[i], sizeof *mesh->morphs);
    }
    return hashes;
}

static void merge_vertices(EggsDraft *draft, EggsDraftMesh *mesh) {
    uint64_t *hashes = hash_deformations(mesh);
    const struct meshopt_Stream streams[] = {
        {mesh->vertices, sizeof *mesh->vertices, sizeof *mesh->vertices},
        {hashes, sizeof *hashes, sizeof *hashes}};
    uint32_t *merged = EGGS_NEW(uint32_t, mesh->vertex_count);
    size_t count =
        meshopt_generateVertexRemapMulti(merged, mesh->indices, (size_t)mesh->index_count,
                                         (size_t)mesh->vertex_count, streams, EGGS_COUNT(streams));
    uint32_t *sources = EGGS_NEW(uint32_t, count);
    for (int i = 0; i < mesh->index_count; i++) {
        sources[merged[mesh->indices[i]]] = mesh->indices[i];
        mesh->indices[i] = merged[mesh->indices[i]];
    }
    gather(draft, mesh, sources, count);
    eggs_free(sources);
    eggs_free(merged);
    eggs_free(hashes);
}

static EggsVec3 edge_from(const EggsDraftMesh *mesh, int corner, int step) {
    int other = corner - corner % 3 + (corner + step) % 3;
    return eggs_mesh_direction(eggs_vec3_sub(mesh->vertices[mesh->indices[other]].position,
                                             mesh->vertices[mesh->indices[corner]].position));
}

/* For each corner, the next one at the same point, in a ring. */
static int *link_corners(const EggsDraftMesh *mesh) {
    const struct meshopt_Stream positions = {mesh->vertices, sizeof(EggsVec3), sizeof(EggsVertex)};
    uint32_t *points = EGGS_NEW(uint32_t, mesh->vertex_count);
    size_t count =
        meshopt_generateVertexRemapMulti(points, mesh->indices, (size_t)mesh->index_count,
                                         (size_t)mesh->vertex_count, &positions, 1);
    uint32_t *first = memset(EGGS_NEW(uint32_t, count), UINT8_MAX, count * sizeof *first);
    int *next = EGGS_NEW(int, mesh->index_count);
    for (int corner = 0; corner < mesh->index_count; corner++) {
        uint32_t *head = &first[points[mesh->indices[corner]]];
        if (*head == UNUSED) {
            *head = (uint32_t)corner;
            next[corner] = corner;
        } else {
            next[corner] = next[*head];
            next[*head] = corner;
        }
    }
    eggs_free(first);
    eggs_free(points);
    return next;
}

/* Rounded, so that sums taken in different orders come out equal and their corners merge. */
static EggsVec3 settle(EggsVec3 normal) {
    const float steps = 4096;
    normal = eggs_vec3_scale(eggs_mesh_direction(normal), steps);
    normal = eggs_vec3((float)lrintf(normal.x), (float)lrintf(normal.y), (float)lrintf(normal.z));
    return eggs_vec3_length(normal) > 0 ? eggs_vec3_normalize(normal) : eggs_vec3(0, 1, 0);
}

/* A corner takes the mean, by angle, of the faces at its point that do not bend away too far. */
static void make_normals(const EggsDraftMesh *mesh, Corner *corners) {
    EggsVec3 *faces = EGGS_NEW(EggsVec3, mesh->index_count / 3);
    float *angles = EGGS_NEW(float, mesh->index_count);
    for (int corner = 0; corner < mesh->index_count; corner++) {
        EggsVec3 out = edge_from(mesh, corner, 1);
        EggsVec3 back = edge_from(mesh, corner, 2);
        faces[corner / 3] = eggs_mesh_direction(eggs_vec3_cross(out, back));
        angles[corner] = eggs_max(eggs_acos(eggs_vec3_dot(out, back)), 1e-6f);
    }
    int *next = mesh->crease > 0 ? link_corners(mesh) : NULL;
    float least_cosine = eggs_cos(mesh->crease);
    for (int corner = 0; corner < mesh->index_count; corner++) {
        if (eggs_vec3_dot(corners[corner].normal, corners[corner].normal) > 0) {
            continue;
        }
        EggsVec3 sum = eggs_vec3_scale(faces[corner / 3], angles[corner]);
        int other = next ? next[corner] : corner;
        for (int i = 0; other != corner && i < MOST_NEIGHBOURS; i++, other = next[other]) {
            if (eggs_vec3_dot(faces[other / 3], faces[corner / 3]) >= least_cosine) {
                sum = eggs_vec3_add_scaled(sum, faces[other / 3], angles[other]);
            }
        }
        corners[corner].normal = settle(sum);
    }
    eggs_free(next);
    eggs_free(angles);
    eggs_free(faces);
}

/* Where a texture is mirrored, the two sides cannot share a tangent. */
static void find_handedness(const EggsDraftMesh *mesh, Corner *corners) {
    for (int first = 0; first < mesh->index_count; first += 3) {
        EggsVec3 right;
        EggsVec3 up;
        eggs_mesh_texture_axes(mesh->vertices, &mesh->indices[first], &right, &up);
        for (Corner *corner = &corners[first]; corner < &corners[first + 3]; corner++) {
            corner->handedness = eggs_vec3_dot(eggs_vec3_cross(corner->normal, right), up) < 0;
        }
    }
}

static void split_vertices(EggsDraft *draft, EggsDraftMesh *mesh, const Corner *corners) {
    size_t corner_count = (size_t)mesh->index_count;
    size_t count = meshopt_generateVertexRemap(mesh->indices, NULL, corner_count, corners,
                                               corner_count, sizeof *corners);
    uint32_t *sources = EGGS_NEW(uint32_t, count);
    for (size_t i = 0; i < corner_count; i++) {
        sources[mesh->indices[i]] = corners[i].vertex;
    }
    gather(draft, mesh, sources, count);
    for (size_t i = 0; i < corner_count; i++) {
        mesh->vertices[mesh->indices[i]].normal = corners[i].normal;
    }
    eggs_free(sources);
}

void eggs_draft_finish_mesh(EggsDraft *draft, EggsDraftMesh *mesh) {
    merge_vertices(draft, mesh);
    if (mesh->has_normals && mesh->has_tangents) {
        return;
    }
    Corner *corners = EGGS_NEW(Corner, mesh->index_count);
    for (int i = 0; i < mesh->index_count; i++) {
        corners[i] = (Corner){mesh->indices[i], mesh->vertices[mesh->indices[i]].normal, 0};
    }
    if (!mesh->has_normals) {
        make_normals(mesh, corners);
    }
    find_handedness(mesh, corners);
    split_vertices(draft, mesh, corners);
    eggs_mesh_make_tangents(mesh->vertices, mesh->vertex_count, mesh->indices, mesh->index_count);
    eggs_free(corners);
}
