/* Which nodes of a terrain's quadtree are drawn, and how their edges meet. It needs no GPU.
 *
 * The choice depends on all the views together and on no frustum, so a shadow map shows the same
 * triangles as the picture that it darkens. */
#ifndef EGGS_OUTDOORS_DRAW_DETAIL_H
#define EGGS_OUTDOORS_DRAW_DETAIL_H

#include "eggs/camera/view.h"
#include "eggs/geometry/frustum.h"
#include "outdoors/terrain/terrain.h"

enum {
    /* A whole edge of the finest node is one square of this level, so any two can be joined. */
    EGGS_COARSEST_LEVEL = 4,
    EGGS_PATCH_POINTS = EGGS_PATCH_SQUARES + 1,
    EGGS_PATCH_INDICES = 6 * EGGS_PATCH_SQUARES * EGGS_PATCH_SQUARES
};

typedef struct EggsDetailEye {
    EggsVec3 position; /* in the terrain's space */
    bool perspective;
    float pixels_per_metre; /* at one metre, if it is in perspective */
} EggsDetailEye;

typedef struct EggsDetail {
    const EggsTerrain *terrain;
    EggsDetailEye eyes[EGGS_MAX_VIEWS];
    int eye_count;
    float max_pixels; /* that a triangle may stray; 0 always takes the finest */
} EggsDetail;

/* By how many levels the neighbours to the west, east, north and south are coarser. */
typedef struct EggsSeams {
    int levels[4];
} EggsSeams;

typedef void EggsDetailVisitor(void *user, EggsQuadPlace place);

/* Visits the chosen nodes that touch the frustum, which is in the terrain's space and may be NULL,
 * those near the first eye first. */
void eggs_detail_visit(const EggsDetail *detail, const EggsFrustum *frustum,
                       EggsDetailVisitor *visitor, void *user);

EggsSeams eggs_detail_seams(const EggsDetail *detail, EggsQuadPlace place);

/* A node's triangles, among its points row after row. Along a coarser neighbour they use only the
 * points that it has too. Returns how many indices there are. */
int eggs_patch_indices(EggsSeams seams, uint32_t indices[EGGS_PATCH_INDICES]);

float eggs_box_distance(EggsBox3 box, EggsVec3 point);

#endif
