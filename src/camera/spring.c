#include "camera/spring.h"

void eggs_spring_step(EggsVec3 *value, EggsVec3 *velocity, EggsVec3 goal, float lag_seconds,
                      float seconds) {
    if (!(lag_seconds > 0)) {
        *value = goal;
        *velocity = eggs_vec3(0, 0, 0);
        return;
    }
    float rate = 2 / lag_seconds;
    float decay = expf(-rate * seconds);
    EggsVec3 away = eggs_vec3_sub(*value, goal);
    EggsVec3 drift = eggs_vec3_scale(eggs_vec3_add_scaled(*velocity, away, rate), seconds);
    *value = eggs_vec3_add_scaled(goal, eggs_vec3_add(away, drift), decay);
    *velocity = eggs_vec3_scale(eggs_vec3_add_scaled(*velocity, drift, -rate), decay);
}

void eggs_spring_step_float(float *value, float *velocity, float goal, float lag_seconds,
                            float seconds) {
    EggsVec3 values = {*value, 0, 0};
    EggsVec3 velocities = {*velocity, 0, 0};
    eggs_spring_step(&values, &velocities, eggs_vec3(goal, 0, 0), lag_seconds, seconds);
    *value = values.x;
    *velocity = velocities.x;
}
