/* The engine's own libraries, and what they share. */
#ifndef EGGS_SCRIPT_LIBRARIES_PARTS_H
#define EGGS_SCRIPT_LIBRARIES_PARTS_H

#include "eggs/nodes.h"
#include "script/binding.h"

#define PART(name) extern const EggsScriptPart eggs_script_##name;
#include "script/libraries/parts.def"
#undef PART

/* In a body: an argument, a result, and the function's options. */
#define ARG(index) (call->arguments[index])
#define RESULT(index) (call->results[index])
#define OPTIONS(type) ((const type *)call->options)

/* What loading a file or making actors counts as. */
#define EGGS_SCRIPT_HEAVY_WORK 1000

/* actors.c: raises the error for a first argument that is not an awake node of the `wanted` type.
 */
_Noreturn void eggs_script_refuse_actor(const EggsScriptCall *call, const char *wanted);

/* levels.c: the level's tiles, or NULL; and the Vecs at a place as points of the plane. */
const EggsTiles *eggs_scripts_tiles(const EggsScripts *scripts);
const EggsVec2 *eggs_script_take_plane_points(lua_State *lua, int place, int *count);

/* outdoors.c: the topmost actor over the first awake terrain, or zero. */
EggsActor eggs_script_land(const EggsStage *stage);

/* paths.c: the grid of nav.build, or NULL. */
EggsNavGrid *eggs_scripts_grid(const EggsScripts *scripts);

/* menus.c: the scripts' menu, which is made on first use. It raises its errors. */
struct EggsUi *eggs_script_ui(const EggsScriptCall *call);

/* horde_store.c: pushes a shape's Actor, its Horde and its number in that, each of which may be
 * nil. */
void eggs_script_push_owner(lua_State *lua, EggsCrowdShape shape);

/* stage.c: fails, and suggests a name, unless the stage has this node type. */
bool eggs_script_check_type(const EggsScriptCall *call, const char *type, EggsError *error);

/* stage.c: a script's name for a file as a path in the content folder. */
EggsPath eggs_scripts_content_path(const EggsScripts *scripts, const char *file);

#endif
