/* Where a body is going. */
#ifndef EGGS_ORBIT_PATH_H
#define EGGS_ORBIT_PATH_H

#include "eggs/orbit/world.h"

EGGS_BEGIN_C

typedef struct EggsOrbitPathDesc {
    uint32_t from_defaults;
    EggsVec3 jump;      /* added to its velocity first, if it is a walker or a free planet */
    float step_seconds; /* with the step that play takes, the path is exact; a tick */
    int stride;         /* steps from one point to the next; 1 */
} EggsOrbitPathDesc;

typedef struct EggsOrbitPath {
    int count; /* of points */
    float seconds;
    EggsOrbitBody planet; /* on which a walker lands, which ends its path; or zero */
    EggsVec3 landing;     /* that spot of the planet, where it is now */
} EggsOrbitPath;

EggsOrbitPathDesc eggs_orbit_path_defaults(void);

/* Runs the whole world ahead and then puts it back exactly. The points start where the body is now,
 * and go on until `capacity` are written. There are none for a stale handle or a bad number. */
EggsOrbitPath eggs_orbit_predict(EggsOrbit *world, EggsOrbitBody body,
                                 const EggsOrbitPathDesc *desc, EggsVec3 *points, int capacity);

EGGS_END_C

#endif
