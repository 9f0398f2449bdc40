#ifndef EGGS_SPRITE_DEFAULT_FONT_H
#define EGGS_SPRITE_DEFAULT_FONT_H

#include "eggs/core/base.h"

/* The bytes of DejaVu Sans, or of its bold. */
const void *eggs_default_font_file(bool bold, size_t *size);

#endif
