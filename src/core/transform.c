#include "eggs/core/transform.h"

#include "core/quaternion.h"

EggsTransform eggs_transform_identity(void) {
    return (EggsTransform){{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};
}

EggsTransform eggs_transform_lerp(EggsTransform from, EggsTransform to, float t) {
    return (EggsTransform){eggs_vec3_lerp(from.position, to.position, t),
                           eggs_quat_slerp(from.rotation, to.rotation, t),
                           eggs_vec3_lerp(from.scale, to.scale, t)};
}

static EggsMat4 from_columns(EggsVec3 x, EggsVec3 y, EggsVec3 z, EggsVec3 at) {
    return (EggsMat4){{x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, at.x, at.y, at.z, 1}};
}

static EggsVec3 column(const EggsMat4 *matrix, size_t index) {
    const float *values = &matrix->m[4 * index];
    return eggs_vec3(values[0], values[1], values[2]);
}

EggsMat4 eggs_mat4_identity(void) {
    return (EggsMat4){{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};
}

EggsMat4 eggs_mat4_from_transform(EggsTransform transform) {
    EggsQuat q = transform.rotation;
    EggsVec3 x = {1 - 2 * (q.y * q.y + q.z * q.z), 2 * (q.x * q.y + q.z * q.w),
                  2 * (q.x * q.z - q.y * q.w)};
    EggsVec3 y = {2 * (q.x * q.y - q.z * q.w), 1 - 2 * (q.x * q.x + q.z * q.z),
                  2 * (q.y * q.z + q.x * q.w)};
    EggsVec3 z = {2 * (q.x * q.z + q.y * q.w), 2 * (q.y * q.z - q.x * q.w),
                  1 - 2 * (q.x * q.x + q.y * q.y)};
    return from_columns(eggs_vec3_scale(x, transform.scale.x),
                        eggs_vec3_scale(y, transform.scale.y),
                        eggs_vec3_scale(z, transform.scale.z), transform.position);
}

EggsMat4 eggs_mat4_from_heading(EggsVec3 position, float heading, float scale) {
    float sine = eggs_sin(heading) * scale;
    float cosine = eggs_cos(heading) * scale;
    return from_columns(eggs_vec3(cosine, 0, -sine), eggs_vec3(0, scale, 0),
                        eggs_vec3(sine, 0, cosine), position);
}

EggsTransform eggs_mat4_to_transform(EggsMat4 matrix) {
    EggsVec3 x = column(&matrix, 0);
    EggsVec3 y = column(&matrix, 1);
    EggsVec3 z = column(&matrix, 2);
    EggsVec3 scale = {eggs_vec3_length(x), eggs_vec3_length(y), eggs_vec3_length(z)};
    x = eggs_vec3_normalize(x);
    y = eggs_vec3_normalize(y);
    z = eggs_vec3_normalize(z);
    if (eggs_vec3_dot(eggs_vec3_cross(x, y), z) < 0) {
        scale.x = -scale.x;
        x = eggs_vec3_scale(x, -1);
    }
    /* A flattened axis still has the direction that the other two give it. */
    x = scale.x == 0 ? eggs_vec3_cross(y, z) : x;
    y = scale.y == 0 ? eggs_vec3_cross(z, x) : y;
    z = scale.z == 0 ? eggs_vec3_cross(x, y) : z;
    return (EggsTransform){column(&matrix, 3), eggs_quat_from_basis(x, y, z), scale};
}

EggsMat4 eggs_mat4_multiply(EggsMat4 a, EggsMat4 b) {
    EggsMat4 product;
    for (int start = 0; start < 16; start += 4) {
        const float *from = &b.m[start];
        for (int row = 0; row < 4; row++) {
            product.m[start + row] = a.m[row] * from[0] + a.m[4 + row] * from[1] +
                                     a.m[8 + row] * from[2] + a.m[12 + row] * from[3];
        }
    }
    return product;
}

/* One step of Gauss-Jordan elimination: leaves a single 1 in column `pivot`. */
static bool eliminate(double rows[4][8], int pivot) {
    int best = pivot;
    for (int row = pivot + 1; row < 4; row++) {
        best = fabs(rows[row][pivot]) > fabs(rows[best][pivot]) ? row : best;
    }
    double divisor = rows[best][pivot];
    if (divisor == 0) {
        return false;
    }
    for (int i = 0; i < 8; i++) {
        double value = rows[best][i] / divisor;
        rows[best][i] = rows[pivot][i];
        rows[pivot][i] = value;
    }
    for (int row = 0; row < 4; row++) {
        double factor = row == pivot ? 0 : rows[row][pivot];
        for (int i = 0; i < 8; i++) {
            rows[row][i] -= factor * rows[pivot][i];
        }
    }
    return true;
}

bool eggs_mat4_invert(EggsMat4 matrix, EggsMat4 *inverse) {
    double rows[4][8];
    for (int i = 0; i < 16; i++) {
        rows[i % 4][i / 4] = matrix.m[i];
        rows[i % 4][4 + i / 4] = i % 4 == i / 4;
    }
    bool exists = true;
    for (int pivot = 0; pivot < 4 && exists; pivot++) {
        exists = eliminate(rows, pivot);
    }
    for (int i = 0; i < 16 && exists; i++) {
        inverse->m[i] = (float)rows[i % 4][4 + i / 4];
        exists = isfinite(inverse->m[i]);
    }
    if (!exists) {
        *inverse = eggs_mat4_identity();
    }
    return exists;
}

EggsVec3 eggs_mat4_direction(EggsMat4 matrix, EggsVec3 direction) {
    EggsVec3 sum = eggs_vec3_scale(column(&matrix, 0), direction.x);
    sum = eggs_vec3_add_scaled(sum, column(&matrix, 1), direction.y);
    return eggs_vec3_add_scaled(sum, column(&matrix, 2), direction.z);
}

EggsVec3 eggs_mat4_point(EggsMat4 matrix, EggsVec3 point) {
    return eggs_vec3_add(eggs_mat4_direction(matrix, point), column(&matrix, 3));
}

EggsVec4 eggs_mat4_apply(EggsMat4 matrix, EggsVec4 vector) {
    float sums[4];
    for (int row = 0; row < 4; row++) {
        sums[row] = matrix.m[row] * vector.x + matrix.m[4 + row] * vector.y +
                    matrix.m[8 + row] * vector.z + matrix.m[12 + row] * vector.w;
    }
    return (EggsVec4){sums[0], sums[1], sums[2], sums[3]};
}

EggsVec3 eggs_mat4_position(EggsMat4 matrix) {
    return column(&matrix, 3);
}
