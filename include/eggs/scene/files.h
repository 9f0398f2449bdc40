/* Loading and saving scenes, and following their links. The caller destroys every scene that these
 * return. `content_folder` is where references are looked up after the folder of the file that
 * names them; it is NULL for loose files. */
#ifndef EGGS_SCENE_FILES_H
#define EGGS_SCENE_FILES_H

#include "eggs/scene/tree.h"

EGGS_BEGIN_C

#define EGGS_SCENE_VERSION 1

/* Loads one file, without following links. Unknown nodes and attributes get a warning and are kept
 * for saving, as comments are. */
EggsScene *eggs_scene_load(const EggsNodeTypes *types, const char *path, EggsLog *log,
                           EggsError *error);

/* The same from memory, as if from the file `path`. */
EggsScene *eggs_scene_read(const EggsNodeTypes *types, const char *path, const void *bytes,
                           size_t size, EggsLog *log, EggsError *error);

/* A failure or a kill leaves the old file whole. A value that would not load again is refused. */
bool eggs_scene_save(const EggsScene *scene, const char *path, EggsError *error);

/* The text that would be saved, in `arena`, or NULL for such a value. */
const char *eggs_scene_write(const EggsScene *scene, EggsArena *arena, EggsError *error);

/* A new scene in which each SceneNode has the linked scene's nodes, overridden, as its first
 * children. An overridden asset is named by its absolute path. A missing scene or an
 * override that does not apply is a warning; a broken scene or a cycle is an error. Saving the
 * result leaves the linked nodes out. */
EggsScene *eggs_scene_expand(const EggsScene *scene, const char *content_folder, EggsLog *log,
                             EggsError *error);

/* Loads and expands: what staging needs. */
EggsScene *eggs_scene_load_expanded(const EggsNodeTypes *types, const char *path,
                                    const char *content_folder, EggsLog *log, EggsError *error);

/* The SceneNode that brought this node in, or NULL if the node is the scene's own. */
EggsNode *eggs_node_link(const EggsNode *node);

EGGS_END_C

#endif
