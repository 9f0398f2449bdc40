/* The projects that were opened last, kept under XDG_CONFIG_HOME. */
#ifndef BACON_RECENT_H
#define BACON_RECENT_H

#include "eggs/schema.h"

typedef struct RecentScene {
    const char *path;
} RecentScene;

typedef struct RecentProject {
    const char *folder;
    EGGS_LIST(RecentScene) scenes; /* that were open when it was left; the one in front is last */
} RecentProject;

typedef struct Recent {
    EGGS_LIST(RecentProject) projects; /* the latest first */
} Recent;

/* Loads the list into a zeroed `recent`. A `folder` that is not NULL is put first, and saved
 * without its scenes, so that one which crashes the editor is not opened again and again. */
void recent_load(Recent *recent, const char *folder);

/* Notes the scenes to open with this project next time. */
void recent_note_scenes(const char *folder, const char *const *paths, int count);
void recent_free(Recent *recent);

#endif
