/* Finds every problem in a scene, a tileset or a project, for `eggs check` and the editor. */
#ifndef EGGS_NODES_CHECK_CHECK_H
#define EGGS_NODES_CHECK_CHECK_H

#include "core/path.h"
#include "eggs/content.h"
#include "eggs/scene.h"

typedef struct EggsProblem {
    EggsLogLevel level; /* a warning or an error */
    const char *file;
    int line;         /* 0 if there is none */
    const char *node; /* the path of the node that causes it, in that file; or empty */
    const char *cause;
} EggsProblem;

/* All that it names must outlive the checker. */
typedef struct EggsCheckerDesc {
    const EggsNodeTypes *types;
    const char *content_folder; /* NULL for loose files */
    bool skip_assets;           /* do not cook the assets or stage the scenes */
    /* The formats of data files, which are told apart by their root. Others need only be XML. */
    const EggsTable *const *formats;
    int format_count;
} EggsCheckerDesc;

/* It gathers problems, each once, and looks at each file once. */
typedef struct EggsChecker EggsChecker;

EggsChecker *eggs_checker_create(const EggsCheckerDesc *desc);
void eggs_checker_destroy(EggsChecker *checker);

/* A scene, a tileset with its tiles, a data file, a project, or a folder of these. */
void eggs_check_path(EggsChecker *checker, const char *path);

/* A scene in memory, with its links not expanded. */
void eggs_check_scene(EggsChecker *checker, const EggsScene *scene);

/* What is written to this log becomes a problem. */
EggsLog *eggs_checker_log(const EggsChecker *checker);

/* Sorts them by file and line. They last until the checker is next used. */
const EggsProblem *eggs_checker_problems(EggsChecker *checker, int *count);
int eggs_checker_file_count(const EggsChecker *checker);

/* Whether CMake can build the project alone. The games in the engine's own tree have a
 * CMakeLists.txt too, but only as a part of its build. */
bool eggs_project_has_own_build(const EggsProject *project);

/* The command that prints a game's types. It points into itself, so it is not copied. */
typedef struct EggsTypesQuestion {
    EggsPath program;
    const char *arguments[5];
    bool builds; /* it compiles the game first, which takes a while */
} EggsTypesQuestion;

/* For a project that names a program or a script. It fails as eggs_game_types_add does. */
bool eggs_game_types_question(const EggsProject *project, EggsTypesQuestion *question,
                              EggsError *error);

/* Cuts the JSON out of an answer that has messages before and after it. NULL if there is none. */
char *eggs_game_types_cut_out(char *output);

/* Adds a game's own types by running its program with --describe-types. With no `program`, the
 * project's is looked for where it is built or installed, and else built if CMake can do that;
 * EGGS_ERROR_NOT_FOUND means that it is not built. A project that names no program has no types.
 * `project` may be NULL. */
bool eggs_game_types_add(EggsNodeTypes *types, const EggsProject *project, const char *program,
                         EggsError *error);

#endif
