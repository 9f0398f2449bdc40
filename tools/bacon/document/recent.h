/* The projects that were opened last, kept under XDG_CONFIG_HOME. */
#ifndef BACON_RECENT_H
#define BACON_RECENT_H

#include "eggs/schema.h"

typedef struct RecentProject {
    const char *folder;
} RecentProject;

typedef struct Recent {
    EGGS_LIST(RecentProject) projects; /* the latest first */
} Recent;

/* Loads the list into a zeroed `recent`. A `folder` that is not NULL is put first, and saved. */
void recent_load(Recent *recent, const char *folder);
void recent_free(Recent *recent);

#endif
