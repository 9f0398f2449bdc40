#include "orbit/world.h"

bool eggs_orbit_check(const char *name, float value, float low, float high, EggsError *error) {
    return (value >= low && value <= high) ||
           eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0, "the %s must be from %g to %g", name,
                          (double)low, (double)high);
}

bool eggs_orbit_check_vector(const char *name, EggsVec3 value, float most, EggsError *error) {
    return eggs_orbit_check(name, value.x, -most, most, error) &&
           eggs_orbit_check(name, value.y, -most, most, error) &&
           eggs_orbit_check(name, value.z, -most, most, error);
}

bool eggs_orbit_check_state(EggsVec3 position, EggsQuat rotation, EggsVec3 velocity,
                            EggsError *error) {
    const float largest_part = 1000;
    return eggs_orbit_check_vector("position", position, EGGS_ORBIT_MAX_PLACE, error) &&
           eggs_orbit_check_vector("velocity", velocity, EGGS_ORBIT_MAX_SPEED, error) &&
           eggs_orbit_check_vector("rotation", eggs_vec3(rotation.x, rotation.y, rotation.z),
                                   largest_part, error) &&
           eggs_orbit_check("rotation", rotation.w, -largest_part, largest_part, error);
}

bool eggs_orbit_check_damping(float speed_limit, float damping, EggsError *error) {
    const float most_damping = 1000;
    return eggs_orbit_check("speed limit", speed_limit, 0, EGGS_ORBIT_MAX_SPEED, error) &&
           eggs_orbit_check("damping", damping, 0, most_damping, error);
}
