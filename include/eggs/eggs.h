/* The whole public API of EGGS. docs/architecture.md explains the conventions that it follows. */
#ifndef EGGS_EGGS_H
#define EGGS_EGGS_H

#include "eggs/anim.h"
#include "eggs/app.h"
#include "eggs/audio.h"
#include "eggs/camera.h"
#include "eggs/content.h"
#include "eggs/core.h"
#include "eggs/crowd.h"
#include "eggs/effects.h"
#include "eggs/geometry.h"
#include "eggs/gpu.h"
#include "eggs/input.h"
#include "eggs/kit.h"
#include "eggs/level.h"
#include "eggs/nav.h"
#include "eggs/nodes.h"
#include "eggs/orbit.h"
#include "eggs/outdoors.h"
#include "eggs/render.h"
#include "eggs/rigid.h"
#include "eggs/scene.h"
#include "eggs/schema.h"
#include "eggs/script.h"
#include "eggs/sprite.h"
#include "eggs/stage.h"
#include "eggs/ui.h"

#endif
