/* Levels of detail. */
#include "model/steps.h"

#include <meshoptimizer.h>

enum { LEAST_TRIANGLES = 96 };

/* Each level aims for half the triangles of the one before, within this share of the mesh's size.
 */
static const float most_errors[EGGS_MESH_MAX_DETAILS - 1] = {0.01f, 0.03f, 0.08f};

/* A level that keeps more of the triangles before it is not worth its memory. */
static const float most_kept_share = 0.8f;

void eggs_draft_add_details(EggsDraft *draft, EggsDraftMesh *mesh) {
    size_t full_count = (size_t)mesh->index_count;
    size_t vertex_count = (size_t)mesh->vertex_count;
    uint32_t *indices = EGGS_DRAFT_NEW(draft, uint32_t, (full_count * 3));
    uint32_t *level = EGGS_NEW(uint32_t, full_count);
    /* Blended triangles are drawn in the order that their author gave them. */
    if (draft->materials.items[mesh->material].alpha_mode == EGGS_ALPHA_BLEND) {
        memcpy(indices, mesh->indices, full_count * sizeof *indices);
    } else {
        meshopt_optimizeVertexCache(indices, mesh->indices, full_count, vertex_count);
    }
    mesh->indices = indices;
    mesh->details[0] = (EggsMeshDetail){0, mesh->index_count, 0};
    mesh->detail_count = 1;
    for (int i = 0; i < EGGS_COUNT(most_errors); i++) {
        const EggsMeshDetail *finer = &mesh->details[mesh->detail_count - 1];
        if (finer->index_count < LEAST_TRIANGLES * 3) {
            break;
        }
        float error = 0;
        size_t count = meshopt_simplify(
            level, indices, full_count, &mesh->vertices->position.x, vertex_count,
            sizeof *mesh->vertices, (size_t)finer->index_count / 6 * 3, most_errors[i], 0, &error);
        if (count > 0 && (float)count <= (float)finer->index_count * most_kept_share) {
            meshopt_optimizeVertexCache(indices + mesh->index_count, level, count, vertex_count);
            mesh->details[mesh->detail_count++] =
                (EggsMeshDetail){mesh->index_count, (int)count, eggs_max(error, finer->error)};
            mesh->index_count += (int)count;
        }
    }
    eggs_free(level);
}
