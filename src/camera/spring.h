/* The easing that rigs share. */
#ifndef EGGS_CAMERA_SPRING_H
#define EGGS_CAMERA_SPRING_H

#include "eggs/core/math.h"

/* Moves `value` toward `goal` as a critically damped spring that trails a steady goal by
 * `lag_seconds`. It uses the exact solution, so no step is too long. */
void eggs_spring_step(EggsVec3 *value, EggsVec3 *velocity, EggsVec3 goal, float lag_seconds,
                      float seconds);
void eggs_spring_step_float(float *value, float *velocity, float goal, float lag_seconds,
                            float seconds);

#endif
