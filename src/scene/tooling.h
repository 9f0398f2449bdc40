/* What reloading, checking and the editor ask of scenes, and games do not. */
#ifndef EGGS_SCENE_TOOLING_H
#define EGGS_SCENE_TOOLING_H

#include "eggs/scene.h"

/* For Save As: gives the scene another path, and rewrites references to files that lay beside the
 * old one. It writes no file. */
void eggs_scene_set_path(EggsScene *scene, const char *path);

/* Each file that an expanded scene was read from besides its own, for reloading; NULL past the
 * last. */
const char *eggs_scene_linked_file(const EggsScene *scene, int index);

/* Logs each reference to a missing file or node, with a near name, and returns how many. */
int eggs_scene_check_references(const EggsScene *scene, const char *content_folder, EggsLog *log,
                                EggsLogLevel level);

/* Adds the types that the JSON of --describe-types describes, without hooks, skipping those already
 * known. `source` names it in messages. Those before a faulty one stay added. */
bool eggs_node_types_add_described(EggsNodeTypes *types, const char *json, const char *source,
                                   EggsError *error);

#endif
