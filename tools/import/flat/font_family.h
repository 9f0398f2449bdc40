#ifndef TOOLS_IMPORT_FLAT_FONT_FAMILY_H
#define TOOLS_IMPORT_FLAT_FONT_FAMILY_H

#include "core/path.h"
#include "eggs/core/error.h"

/* Finds the installed TrueType or OpenType face of this family that is nearest in style. It never
 * settles for another family: the error, which has no file, lists near names. */
bool eggs_font_family_find(const char *family, bool bold, bool italic, EggsPath *path, int *index,
                           EggsError *error);

#endif
