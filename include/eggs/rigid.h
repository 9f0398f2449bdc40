/* Rigid bodies in three dimensions: docs/rigid.md. A game that makes no world links no ODE. */
#ifndef EGGS_RIGID_H
#define EGGS_RIGID_H

#include "eggs/rigid/body.h"
#include "eggs/rigid/joint.h"
#include "eggs/rigid/query.h"
#include "eggs/rigid/world.h"

#endif
