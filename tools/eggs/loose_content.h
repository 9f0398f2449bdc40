/* The content for a path that is given on the command line. */
#ifndef TOOLS_EGGS_LOOSE_CONTENT_H
#define TOOLS_EGGS_LOOSE_CONTENT_H

#include "eggs/content.h"

/* That of the project which `path` lies in, if there is one. */
EggsContent *eggs_content_for_path(const char *path, EggsLog *log, EggsError *error);

/* For a first look at files whose faults will be told later. */
EggsLog *silent_log_create(void);

#endif
