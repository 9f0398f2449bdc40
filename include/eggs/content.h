/* Content: artists' files, cooked once into a cache and loaded as assets. See docs/content.md. */
#ifndef EGGS_CONTENT_H
#define EGGS_CONTENT_H

#include "eggs/content/assets.h"
#include "eggs/content/clip.h"
#include "eggs/content/cook.h"
#include "eggs/content/data.h"
#include "eggs/content/image.h"
#include "eggs/content/material.h"
#include "eggs/content/model.h"

#endif
