/* A node holds a position, a rotation and a scale, which cannot shear. But any matrix is a
 * rotation, a scale and another rotation (its singular value decomposition), so two nodes can. */
#include "model/draft.h"

enum { SWEEPS = 16 };

static const float most_square_cosine = 1e-4f;

static EggsVec3 column_of(const EggsMat4 *matrix, int column) {
    const float *m = &matrix->m[column * 4];
    return eggs_vec3(m[0], m[1], m[2]);
}

static bool has_shear(const EggsMat4 *matrix) {
    for (int i = 0; i < 3; i++) {
        EggsVec3 a = eggs_vec3_normalize(column_of(matrix, i));
        EggsVec3 b = eggs_vec3_normalize(column_of(matrix, (i + 1) % 3));
        if (fabsf(eggs_vec3_dot(a, b)) > most_square_cosine) {
            return true;
        }
    }
    return false;
}

/* The turn about one axis that makes the other two columns square to each other. */
static EggsQuat squaring_turn(const EggsMat4 *matrix, int axis) {
    EggsVec3 a = column_of(matrix, (axis + 1) % 3);
    EggsVec3 b = column_of(matrix, (axis + 2) % 3);
    float difference = eggs_vec3_dot(a, a) - eggs_vec3_dot(b, b);
    float twice_overlap = 2 * eggs_vec3_dot(a, b);
    float angle = 0.5f * atan2f(difference < 0 ? -twice_overlap : twice_overlap, fabsf(difference));
    return eggs_quat_from_axis(eggs_vec3(axis == 0, axis == 1, axis == 2),
                               isfinite(angle) ? angle : 0);
}

int eggs_draft_add_matrix_node(EggsDraft *draft, const char *name, int parent, EggsMat4 matrix,
                               bool animated) {
    if (animated || !has_shear(&matrix)) {
        return eggs_draft_add_node(draft, name, parent, eggs_mat4_to_transform(matrix));
    }
    EggsTransform turns = eggs_transform_identity();
    EggsMat4 square = matrix;
    for (int step = 0; step < SWEEPS * 3; step++) {
        EggsQuat turn = squaring_turn(&square, step % 3);
        turns.rotation = eggs_quat_normalize(eggs_quat_multiply(turns.rotation, turn));
        square = eggs_mat4_multiply(matrix, eggs_mat4_from_transform(turns));
    }
    int upper = eggs_draft_add_node(draft, "", parent, eggs_mat4_to_transform(square));
    turns.rotation = eggs_quat_inverse(turns.rotation);
    return eggs_draft_add_node(draft, name, upper, turns);
}
