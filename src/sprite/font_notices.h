#ifndef EGGS_SPRITE_FONT_NOTICES_H
#define EGGS_SPRITE_FONT_NOTICES_H

#include "core/buffer.h"

/* Adds the name, copyright and licence that a face of a TrueType or OpenType file states. */
void eggs_font_add_notices(const void *file, size_t file_size, uint32_t index, EggsBuffer *licence);

#endif
