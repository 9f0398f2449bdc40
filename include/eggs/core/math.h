/* Numbers and vectors. Metres, seconds and radians; right-handed with Y up. The play plane is XZ,
 * and north is -Z. An EggsVec2 on that plane holds X in `x` and Z in `y`.
 *
 * Every function here gives the same bits with any compiler, as long as the caller is compiled with
 * -ffp-contract=off, which linking EGGS through CMake adds. The C library's sinf, cosf and atan2f
 * do not; its sqrtf, fabsf, floorf and fmodf do. */
#ifndef EGGS_CORE_MATH_H
#define EGGS_CORE_MATH_H

#include "eggs/core/base.h"

#include <math.h>

EGGS_BEGIN_C

#define EGGS_PI 3.14159265358979323846f
#define EGGS_TAU 6.28318530717958647692f

/* Multiply by this to turn degrees into radians. */
#define EGGS_DEGREES (EGGS_PI / 180.0f)

typedef struct EggsVec2 {
    float x, y;
} EggsVec2;

typedef struct EggsVec3 {
    float x, y, z;
} EggsVec3;

typedef struct EggsVec4 {
    float x, y, z, w;
} EggsVec4;

/* sRGB from 0 to 1, with an alpha that is not premultiplied. */
typedef struct EggsColor {
    float r, g, b, a;
} EggsColor;

/* A rectangle of a screen or an image, from its top left corner. */
typedef struct EggsRect {
    float x, y, width, height;
} EggsRect;

/* Boxes along the axes. One whose `min` is above its `max` is empty. */
typedef struct EggsBox2 {
    EggsVec2 min, max;
} EggsBox2;

typedef struct EggsBox3 {
    EggsVec3 min, max;
} EggsBox3;

/* Within 2e-7 of the true value; the sine and cosine for angles up to a million radians. */
float eggs_sin(float radians);
float eggs_cos(float radians);
float eggs_atan2(float y, float x);
float eggs_acos(float cosine); /* clamps its argument to [-1, 1] */

/* The same angle, from -pi to pi. */
float eggs_angle_wrap(float radians);

/* Turns `from` toward `to` the short way, by `most` at most. */
float eggs_angle_approach(float from, float to, float most);

/* The angle that lies the fraction `t` along the short way from `from` to `to`. */
float eggs_angle_lerp(float from, float to, float t);

/* A heading is a turn about Y: 0 faces north (-Z) and pi/2 faces west (-X). These convert between
 * it and a unit direction on the plane. */
EggsVec2 eggs_heading_direction(float heading);
float eggs_direction_heading(EggsVec2 direction);

/* Convert one channel of a colour. For looks only: the last bit may differ between machines. */
float eggs_srgb_to_linear(float value);
float eggs_linear_to_srgb(float value);

static inline float eggs_min(float a, float b) {
    return a < b ? a : b;
}

static inline float eggs_max(float a, float b) {
    return a > b ? a : b;
}

static inline float eggs_clamp(float value, float low, float high) {
    return eggs_min(eggs_max(value, low), high);
}

static inline float eggs_lerp(float from, float to, float t) {
    return from + (to - from) * t;
}

/* Moves `from` toward `to` by `most` at most. */
static inline float eggs_approach(float from, float to, float most) {
    return from < to ? eggs_min(from + most, to) : eggs_max(from - most, to);
}

static inline EggsVec2 eggs_vec2(float x, float y) {
    EggsVec2 vector = {x, y};
    return vector;
}

static inline EggsVec2 eggs_vec2_add(EggsVec2 a, EggsVec2 b) {
    return eggs_vec2(a.x + b.x, a.y + b.y);
}

static inline EggsVec2 eggs_vec2_sub(EggsVec2 a, EggsVec2 b) {
    return eggs_vec2(a.x - b.x, a.y - b.y);
}

static inline EggsVec2 eggs_vec2_scale(EggsVec2 a, float factor) {
    return eggs_vec2(a.x * factor, a.y * factor);
}

/* a + b * factor. */
static inline EggsVec2 eggs_vec2_add_scaled(EggsVec2 a, EggsVec2 b, float factor) {
    return eggs_vec2(a.x + b.x * factor, a.y + b.y * factor);
}

static inline EggsVec2 eggs_vec2_lerp(EggsVec2 from, EggsVec2 to, float t) {
    return eggs_vec2(eggs_lerp(from.x, to.x, t), eggs_lerp(from.y, to.y, t));
}

static inline EggsVec2 eggs_vec2_min(EggsVec2 a, EggsVec2 b) {
    return eggs_vec2(eggs_min(a.x, b.x), eggs_min(a.y, b.y));
}

static inline EggsVec2 eggs_vec2_max(EggsVec2 a, EggsVec2 b) {
    return eggs_vec2(eggs_max(a.x, b.x), eggs_max(a.y, b.y));
}

static inline float eggs_vec2_dot(EggsVec2 a, EggsVec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline float eggs_vec2_cross(EggsVec2 a, EggsVec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline float eggs_vec2_length(EggsVec2 a) {
    return sqrtf(eggs_vec2_dot(a, a));
}

static inline float eggs_vec2_distance(EggsVec2 a, EggsVec2 b) {
    return eggs_vec2_length(eggs_vec2_sub(a, b));
}

static inline EggsVec2 eggs_vec2_approach(EggsVec2 from, EggsVec2 to, float most) {
    float distance = eggs_vec2_distance(from, to);
    return distance > most ? eggs_vec2_lerp(from, to, most / distance) : to;
}

/* Zero stays zero. */
static inline EggsVec2 eggs_vec2_normalize(EggsVec2 a) {
    float length = eggs_vec2_length(a);
    return length > 0 ? eggs_vec2_scale(a, 1 / length) : a;
}

static inline EggsVec3 eggs_vec3(float x, float y, float z) {
    EggsVec3 vector = {x, y, z};
    return vector;
}

static inline EggsVec3 eggs_vec3_add(EggsVec3 a, EggsVec3 b) {
    return eggs_vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline EggsVec3 eggs_vec3_sub(EggsVec3 a, EggsVec3 b) {
    return eggs_vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline EggsVec3 eggs_vec3_scale(EggsVec3 a, float factor) {
    return eggs_vec3(a.x * factor, a.y * factor, a.z * factor);
}

/* a + b * factor. */
static inline EggsVec3 eggs_vec3_add_scaled(EggsVec3 a, EggsVec3 b, float factor) {
    return eggs_vec3(a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor);
}

static inline EggsVec3 eggs_vec3_lerp(EggsVec3 from, EggsVec3 to, float t) {
    return eggs_vec3(eggs_lerp(from.x, to.x, t), eggs_lerp(from.y, to.y, t),
                     eggs_lerp(from.z, to.z, t));
}

static inline EggsVec3 eggs_vec3_min(EggsVec3 a, EggsVec3 b) {
    return eggs_vec3(eggs_min(a.x, b.x), eggs_min(a.y, b.y), eggs_min(a.z, b.z));
}

static inline EggsVec3 eggs_vec3_max(EggsVec3 a, EggsVec3 b) {
    return eggs_vec3(eggs_max(a.x, b.x), eggs_max(a.y, b.y), eggs_max(a.z, b.z));
}

static inline float eggs_vec3_dot(EggsVec3 a, EggsVec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline EggsVec3 eggs_vec3_cross(EggsVec3 a, EggsVec3 b) {
    return eggs_vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline float eggs_vec3_length(EggsVec3 a) {
    return sqrtf(eggs_vec3_dot(a, a));
}

static inline float eggs_vec3_distance(EggsVec3 a, EggsVec3 b) {
    return eggs_vec3_length(eggs_vec3_sub(a, b));
}

static inline EggsVec3 eggs_vec3_approach(EggsVec3 from, EggsVec3 to, float most) {
    float distance = eggs_vec3_distance(from, to);
    return distance > most ? eggs_vec3_lerp(from, to, most / distance) : to;
}

/* Zero stays zero. */
static inline EggsVec3 eggs_vec3_normalize(EggsVec3 a) {
    float length = eggs_vec3_length(a);
    return length > 0 ? eggs_vec3_scale(a, 1 / length) : a;
}

/* A point of the plane, at this height. */
static inline EggsVec3 eggs_vec3_from_plane(EggsVec2 point, float height) {
    return eggs_vec3(point.x, height, point.y);
}

/* The point of the plane that lies under `point`. */
static inline EggsVec2 eggs_vec3_to_plane(EggsVec3 point) {
    return eggs_vec2(point.x, point.z);
}

static inline EggsColor eggs_color(float r, float g, float b, float a) {
    EggsColor color = {r, g, b, a};
    return color;
}

/* Each channel by itself, alpha too. */
static inline EggsColor eggs_color_lerp(EggsColor from, EggsColor to, float t) {
    return eggs_color(eggs_lerp(from.r, to.r, t), eggs_lerp(from.g, to.g, t),
                      eggs_lerp(from.b, to.b, t), eggs_lerp(from.a, to.a, t));
}

/* Multiplies its alpha by `opacity`, which is held between 0 and 1. */
static inline EggsColor eggs_color_fade(EggsColor color, float opacity) {
    color.a *= eggs_clamp(opacity, 0, 1);
    return color;
}

EGGS_END_C

#endif
