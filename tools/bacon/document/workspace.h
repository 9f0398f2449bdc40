/* What all open documents share: a project or a folder of loose files, its assets and its types. */
#ifndef BACON_WORKSPACE_H
#define BACON_WORKSPACE_H

#include "core/array.h"
#include "core/path.h"
#include "eggs/nodes.h"
#include "eggs/scene.h"
#include "eggs/schema.h"

typedef struct Workspace {
    EggsProject *project; /* NULL for loose files */
    EggsPath folder;      /* the content folder, or the one that loose files lie in */
    EggsContent *content;
    EggsNodeTypes *types;
    int built_in_types; /* the game's own come after these */
    EggsLog *log;
    struct GameTypes *game;
    const char *preview; /* the named preview that is on, or NULL */
} Workspace;

/* `path` is a project, a folder, or a file in either. `log` must outlive the workspace. */
Workspace *workspace_open(const char *path, EggsLog *log, EggsError *error);
void workspace_close(Workspace *workspace);

/* NULL for loose files. */
const char *workspace_content_folder(const Workspace *workspace);

/* What follows `folder` in `path`, or NULL if it lies elsewhere. */
const char *path_inside(const char *folder, const char *path);

/* How the file `from` should name the file `path`. Both are absolute. */
EggsPath workspace_reference(const Workspace *workspace, const char *path, const char *from);

/* The tileset in whose folder the file lies. Returns false if there is none. */
bool workspace_find_tileset(const Workspace *workspace, const char *path, EggsPath *tileset,
                            EggsTilesetInfo *info);

/* Whether the file at `path` is a tileset. */
bool workspace_read_tileset(const Workspace *workspace, const char *path, EggsTilesetInfo *info);

/* A log that only counts. */
EggsLog *silent_log_create(void);

#endif
