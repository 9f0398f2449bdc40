/* Rotations, matrices and transforms. They act on column vectors, so in a product the right-hand
 * one comes first. Like eggs/core/math.h, they give the same bits with any compiler. */
#ifndef EGGS_CORE_TRANSFORM_H
#define EGGS_CORE_TRANSFORM_H

#include "eggs/core/math.h"

EGGS_BEGIN_C

typedef struct EggsQuat {
    float x, y, z, w;
} EggsQuat;

/* Stored by columns, as OpenGL does: the translation is m[12], m[13] and m[14]. */
typedef struct EggsMat4 {
    float m[16];
} EggsMat4;

/* Scales, then rotates, then moves. */
typedef struct EggsTransform {
    EggsVec3 position;
    EggsQuat rotation;
    EggsVec3 scale;
} EggsTransform;

EggsQuat eggs_quat_identity(void);
EggsQuat eggs_quat_from_axis(EggsVec3 unit_axis, float radians);

/* Radians about X, Y and Z, composed as Ry * Rx * Rz. */
EggsQuat eggs_quat_from_euler(EggsVec3 radians);
EggsVec3 eggs_quat_to_euler(EggsQuat rotation);

/* The rotation that points -Z along `forward` and keeps Y as near to `up` as it can. */
EggsQuat eggs_quat_look(EggsVec3 forward, EggsVec3 up);

EggsQuat eggs_quat_multiply(EggsQuat a, EggsQuat b);
EggsQuat eggs_quat_inverse(EggsQuat rotation);

/* Zero becomes the identity. */
EggsQuat eggs_quat_normalize(EggsQuat rotation);

/* Turns the short way, at an even rate. */
EggsQuat eggs_quat_slerp(EggsQuat from, EggsQuat to, float t);
EggsVec3 eggs_quat_rotate(EggsQuat rotation, EggsVec3 vector);

EggsTransform eggs_transform_identity(void);
EggsTransform eggs_transform_lerp(EggsTransform from, EggsTransform to, float t);

EggsMat4 eggs_mat4_identity(void);
EggsMat4 eggs_mat4_from_transform(EggsTransform transform);

/* Something that stands at `position`, faces `heading`, and is scaled evenly. */
EggsMat4 eggs_mat4_from_heading(EggsVec3 position, float heading, float scale);

/* The nearest transform to an affine matrix. Shear is lost, and a mirror goes into the X scale. */
EggsTransform eggs_mat4_to_transform(EggsMat4 matrix);

EggsMat4 eggs_mat4_multiply(EggsMat4 a, EggsMat4 b);

/* Returns false, and gives the identity, if there is no inverse. */
bool eggs_mat4_invert(EggsMat4 matrix, EggsMat4 *inverse);

/* These two take the matrix to be affine; a direction is not moved. */
EggsVec3 eggs_mat4_point(EggsMat4 matrix, EggsVec3 point);
EggsVec3 eggs_mat4_direction(EggsMat4 matrix, EggsVec3 direction);

EggsVec4 eggs_mat4_apply(EggsMat4 matrix, EggsVec4 vector);
EggsVec3 eggs_mat4_position(EggsMat4 matrix);

EGGS_END_C

#endif
