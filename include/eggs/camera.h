/* Views, and the rigs that move them. */
#ifndef EGGS_CAMERA_H
#define EGGS_CAMERA_H

#include "eggs/camera/follow.h"
#include "eggs/camera/view.h"

#endif
