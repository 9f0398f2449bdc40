/* The kinds of asset that this module loads. */
#ifndef EGGS_SPRITE_KINDS_H
#define EGGS_SPRITE_KINDS_H

#include "content/kind.h"

extern const EggsAssetKind eggs_atlas_kind;
extern const EggsAssetKind eggs_font_kind;

#endif
