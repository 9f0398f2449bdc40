/* The trigonometry is Taylor series in doubles: only operations that IEEE 754 rounds exactly. */
#include "eggs/core/math.h"

#define PI 3.14159265358979323846

/* Rounds to a whole number by pushing the fraction off the end of a double. */
static double round_to_whole(double value) {
    const double shifter = 0x1.8p52;
    return fabs(value) < 0x1p51 ? (value + shifter) - shifter : value;
}

static double wrap(double radians) {
    double wrapped = radians - round_to_whole(radians * (1 / (2 * PI))) * (2 * PI);
    /* An angle so large that it has no fraction of a turn left still gets an answer in range. */
    return fabs(wrapped) > 4 ? 0 : wrapped;
}

static double sine(double radians) {
    double x = wrap(radians);
    if (fabs(x) > PI / 2) {
        x = copysign(PI, x) - x;
    }
    double square = x * x;
    double sum = 1.0 / 6227020800;
    sum = sum * square - 1.0 / 39916800;
    sum = sum * square + 1.0 / 362880;
    sum = sum * square - 1.0 / 5040;
    sum = sum * square + 1.0 / 120;
    sum = sum * square - 1.0 / 6;
    return x + x * square * sum;
}

float eggs_sin(float radians) {
    return (float)sine(radians);
}

float eggs_cos(float radians) {
    return (float)sine(radians + PI / 2);
}

/* For a ratio from 0 to 1. Above tan(pi/8) it is measured from pi/4, where the series is quick. */
static double arctangent(double ratio) {
    const double tangent_of_pi_over_8 = 0.41421356237309503;
    bool upper = ratio > tangent_of_pi_over_8;
    double x = upper ? (ratio - 1) / (ratio + 1) : ratio;
    double square = x * x;
    double sum = 1.0 / 17;
    sum = sum * square - 1.0 / 15;
    sum = sum * square + 1.0 / 13;
    sum = sum * square - 1.0 / 11;
    sum = sum * square + 1.0 / 9;
    sum = sum * square - 1.0 / 7;
    sum = sum * square + 1.0 / 5;
    sum = sum * square - 1.0 / 3;
    return (upper ? PI / 4 : 0) + x + x * square * sum;
}

static float angle_of(double y, double x) {
    if (x == 0 && y == 0) {
        return 0;
    }
    double angle = fabs(y) <= fabs(x) ? arctangent(fabs(y / x)) : PI / 2 - arctangent(fabs(x / y));
    angle = x < 0 ? PI - angle : angle;
    return (float)(y < 0 ? -angle : angle);
}

float eggs_atan2(float y, float x) {
    return angle_of(y, x);
}

float eggs_acos(float cosine) {
    double x = eggs_clamp(cosine, -1, 1);
    return angle_of(sqrt(1 - x * x), x);
}

float eggs_angle_wrap(float radians) {
    return (float)wrap(radians);
}

float eggs_angle_approach(float from, float to, float most) {
    return eggs_angle_wrap(from + eggs_clamp(eggs_angle_wrap(to - from), -most, most));
}

float eggs_angle_lerp(float from, float to, float t) {
    return from + eggs_angle_wrap(to - from) * t;
}

EggsVec2 eggs_heading_direction(float heading) {
    return eggs_vec2(-eggs_sin(heading), -eggs_cos(heading));
}

float eggs_direction_heading(EggsVec2 direction) {
    return eggs_atan2(-direction.x, -direction.y);
}

float eggs_srgb_to_linear(float value) {
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

float eggs_linear_to_srgb(float value) {
    return value <= 0.0031308f ? value * 12.92f : 1.055f * powf(value, 1 / 2.4f) - 0.055f;
}
