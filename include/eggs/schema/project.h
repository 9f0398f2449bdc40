/* A project is a folder with a project.xml:
 *
 *     <Project Version="1" Title="Balloons" Program="balloons"/>
 */
#ifndef EGGS_SCHEMA_PROJECT_H
#define EGGS_SCHEMA_PROJECT_H

#include "eggs/core/log.h"
#include "eggs/schema/table.h"

EGGS_BEGIN_C

#define EGGS_PROJECT_FILE "project.xml"

/* Content that `eggs pack` takes although nothing names it. */
typedef struct EggsProjectKeep {
    const char *files; /* a file, a folder, or a pattern with * and ?, in the content folder */
} EggsProjectKeep;

/* A record of eggs_project_table, and the places that follow from it. Text is never NULL. */
typedef struct EggsProject {
    const char *title;
    const char *content; /* as written: "content" */
    const char *program; /* the name of its program, or empty */
    const char *script;  /* its main script, in the content folder, or empty */
    const char *icon;    /* an image in the content folder, or empty */
    const char *credits; /* a text file in the project's folder, or empty */
    EGGS_LIST(EggsProjectKeep) kept;

    const char *folder;         /* absolute */
    const char *content_folder; /* absolute */
} EggsProject;

extern const EggsTable eggs_project_table;

/* Opens a project by its folder or its project.xml. The caller closes it; NULL is allowed there. */
EggsProject *eggs_project_open(const char *path, EggsLog *log, EggsError *error);
void eggs_project_close(EggsProject *project);

/* Opens the nearest project at or above `path`. A loose file has none: that is success, with
 * `*project` NULL. */
bool eggs_project_find(const char *path, EggsProject **project, EggsLog *log, EggsError *error);

EGGS_END_C

#endif
