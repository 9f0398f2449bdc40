/* Crowd physics: circles that push each other and slide along polygons, on the plane, by the ten
 * thousand. docs/crowd.md describes the method and its limits. */
#ifndef EGGS_CROWD_H
#define EGGS_CROWD_H

#include "eggs/crowd/body.h"
#include "eggs/crowd/polygon.h"
#include "eggs/crowd/query.h"
#include "eggs/crowd/world.h"

#endif
