/* Angles and rotations are degrees in files and radians or quaternions in memory. Their text must
 * read back to the same bits, and should be the round numbers that a person would type. */
#include "schema/value.h"

#include "core/number.h"
#include "schema/numbers.h"

static const double radians_in_a_degree = 3.14159265358979323846 / 180;

/* A quaternion this near to unit length is left alone, so that normalising twice changes nothing.
 */
static const double unit_tolerance = 1e-6;

enum { ANGLE_DECIMALS = 12, EULER_DECIMALS = 3 };

float eggs_radians_from_degrees(double degrees) {
    return (float)(degrees * radians_in_a_degree);
}

static double round_to(double value, int decimals) {
    double scale = 1;
    for (int i = 0; i < decimals; i++) {
        scale *= 10;
    }
    return round(value * scale) / scale + 0.0;
}

static double degrees_of(float radians, const char *spelling) {
    EggsNumbers spelled;
    if (spelling && eggs_numbers_read(spelling, 1, 1, &spelled, NULL) &&
        eggs_radians_from_degrees(spelled.exact[0]) == radians) {
        return spelled.exact[0];
    }
    double degrees = radians / radians_in_a_degree;
    for (int decimals = 0; decimals <= ANGLE_DECIMALS; decimals++) {
        if (eggs_radians_from_degrees(round_to(degrees, decimals)) == radians) {
            return round_to(degrees, decimals);
        }
    }
    return degrees;
}

void eggs_angle_format(float radians, const char *spelling, EggsBuffer *text) {
    eggs_buffer_append_text(text, eggs_number_double_text(degrees_of(radians, spelling)).text);
}

static double squared_length(EggsQuat rotation) {
    double x = rotation.x;
    double y = rotation.y;
    double z = rotation.z;
    double w = rotation.w;
    return x * x + y * y + z * z + w * w;
}

bool eggs_rotation_check(EggsQuat *rotation, EggsError *error) {
    double squared = squared_length(*rotation);
    if (!isfinite(squared) || squared == 0) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "%s is not a rotation",
                              squared == 0 ? "a quaternion of zeros" : "NaN or infinity");
    }
    double length = fabs(squared - 1) > unit_tolerance ? sqrt(squared) : 1;
    rotation->x = (float)(rotation->x / length) + 0.0f;
    rotation->y = (float)(rotation->y / length) + 0.0f;
    rotation->z = (float)(rotation->z / length) + 0.0f;
    rotation->w = (float)(rotation->w / length) + 0.0f;
    return true;
}

static EggsQuat rotation_of(const float *values, int count) {
    if (count == 4) {
        return (EggsQuat){values[0], values[1], values[2], values[3]};
    }
    float radians[3];
    for (int i = 0; i < 3; i++) {
        /* Two turns bring a quaternion back, and keep the engine's sine accurate. */
        radians[i] = eggs_radians_from_degrees(fmod(values[i], 720));
    }
    return eggs_quat_from_euler(eggs_vec3(radians[0], radians[1], radians[2]));
}

bool eggs_rotation_parse(const char *text, EggsQuat *rotation, EggsError *error) {
    EggsNumbers numbers;
    if (!eggs_numbers_read(text, 3, 4, &numbers, error)) {
        return false;
    }
    *rotation = rotation_of(numbers.values, numbers.count);
    if (numbers.count == 4 && numbers.only_commas && squared_length(*rotation) > 4) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "these four numbers are no quaternion; if one comma is a decimal "
                              "comma, write a point instead");
    }
    return true;
}

static bool reads_as(const float *values, int count, EggsQuat rotation) {
    EggsQuat read = rotation_of(values, count);
    return eggs_rotation_check(&read, NULL) && read.x == rotation.x && read.y == rotation.y &&
           read.z == rotation.z && read.w == rotation.w;
}

/* Every rotation has two sets of angles, and each angle can be taken a whole turn round. */
static bool find_degrees(EggsQuat rotation, float degrees[3]) {
    EggsVec3 euler = eggs_quat_to_euler(rotation);
    double x = euler.x / radians_in_a_degree;
    double y = euler.y / radians_in_a_degree;
    double z = euler.z / radians_in_a_degree;
    const double candidates[][3] = {
        {x, y, z},
        {x, y - copysign(360, y), z},
        {copysign(180, x) - x, y - copysign(180, y), z - copysign(180, z)}};
    for (int i = 0; i < EGGS_COUNT(candidates); i++) {
        for (int axis = 0; axis < 3; axis++) {
            degrees[axis] = (float)round_to(candidates[i][axis], EULER_DECIMALS);
        }
        if (reads_as(degrees, 3, rotation)) {
            return true;
        }
    }
    return false;
}

void eggs_rotation_format(EggsQuat rotation, const char *spelling, EggsBuffer *text) {
    EggsNumbers spelled;
    float degrees[3];
    if (spelling && eggs_numbers_read(spelling, 3, 4, &spelled, NULL) &&
        reads_as(spelled.values, spelled.count, rotation)) {
        eggs_floats_format(spelled.values, spelled.count, text);
    } else if (isfinite(squared_length(rotation)) && find_degrees(rotation, degrees)) {
        eggs_floats_format(degrees, 3, text);
    } else {
        eggs_floats_format((const float[]){rotation.x, rotation.y, rotation.z, rotation.w}, 4,
                           text);
    }
}
