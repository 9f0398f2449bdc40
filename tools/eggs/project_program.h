/* The program of a project in C: building it and finding it. */
#ifndef TOOLS_EGGS_PROJECT_PROGRAM_H
#define TOOLS_EGGS_PROJECT_PROGRAM_H

#include "core/path.h"
#include "eggs/schema/project.h"

/* A file of the EGGS that is running, such as "share/eggs/LICENSE". */
EggsPath installed_path(const char *name);

bool project_is_lua(const EggsProject *project);

/* Builds the project in its build/, if it is a CMake project, and finds its program. What the
 * compiler says goes to standard error. */
bool project_build_program(const EggsProject *project, EggsPath *program, EggsError *error);

#endif
