/* Drawing: a list of values goes in, and pixels come out. See docs/rendering.md. */
#ifndef EGGS_RENDER_H
#define EGGS_RENDER_H

#include "eggs/render/draw_list.h"
#include "eggs/render/environment.h"
#include "eggs/render/instance.h"
#include "eggs/render/light.h"
#include "eggs/render/renderer.h"

#endif
