/* The text in a program or a script that may name content. */
#ifndef TOOLS_EGGS_PACK_NAMES_H
#define TOOLS_EGGS_PACK_NAMES_H

#include "core/file.h"

/* Adds each string of a Lua script. One that is joined to something, as in "maps/" .. name, is
 * added with "%s" after it too, and each as `require` would read it. */
void names_from_lua(const char *text, EggsFileList *names);

/* Adds each run of text that ends in a zero. */
void names_from_bytes(const char *bytes, size_t size, EggsFileList *names);

/* Turns a format such as "map%02d.xml" into the pattern "map*.xml". False
 * for text that is no format, or that starts with too little to be a name. */
bool names_pattern_of(const char *format, char pattern[EGGS_PATH_MAX]);

#endif
