/* The ground floor: what every other part of EGGS builds on. */
#ifndef EGGS_CORE_H
#define EGGS_CORE_H

#include "eggs/core/arena.h"
#include "eggs/core/base.h"
#include "eggs/core/error.h"
#include "eggs/core/events.h"
#include "eggs/core/hash.h"
#include "eggs/core/jobs.h"
#include "eggs/core/log.h"
#include "eggs/core/math.h"
#include "eggs/core/profiler.h"
#include "eggs/core/random.h"
#include "eggs/core/transform.h"

#endif
