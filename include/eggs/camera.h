/* Views, and the rigs that move them. */
#ifndef EGGS_CAMERA_H
#define EGGS_CAMERA_H

#include "eggs/camera/chase.h"
#include "eggs/camera/follow.h"
#include "eggs/camera/group.h"
#include "eggs/camera/shake.h"
#include "eggs/camera/view.h"

#endif
