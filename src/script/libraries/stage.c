/* Making and finding actors. */
#include "script/libraries/parts.h"

#include "eggs/scene/tree.h"
#include "eggs/stage/tiles.h"
#include "scene/scene.h"
#include "stage/stage.h"

enum { MOST_ACTORS = 500000 };

/* A node that a script made, which needs a scene of its own for as long as its actor lasts. */
typedef struct Added {
    EggsScene *scene;
    EggsActor root, actor;
} Added;

typedef EGGS_ARRAY(Added) AddedNodes;

EggsPath eggs_scripts_content_path(const EggsScripts *scripts, const char *file) {
    return eggs_path_join(scripts->folder, file);
}

bool eggs_script_check_type(const EggsScriptCall *call, const char *type, EggsError *error) {
    return eggs_node_types_require(eggs_stage_describe(call->stage)->types, type, error) != NULL;
}

static bool check_room(const EggsScriptCall *call, EggsError *error) {
    eggs_script_charge(eggs_call_lua(call), EGGS_SCRIPT_HEAVY_WORK);
    const EggsSlots *slots = &call->stage->slots;
    return slots->generations.count - slots->unused.count < MOST_ACTORS ||
           EGGS_REFUSE("the stage has %d actors already", MOST_ACTORS);
}

static const EggsProperty place_properties[] = {
    {EGGS_PROPERTY(EggsTransform, position, VEC3), "Position", "0 0 0"},
    {EGGS_PROPERTY(EggsTransform, rotation, ROTATION), "Rotation", "0 0 0"},
    {EGGS_PROPERTY(EggsTransform, scale, VEC3), "Scale", "1 1 1"},
};
static const EggsTable place_table = {EGGS_TABLE(EggsTransform, place_properties)};

EGGS_BODY(spawn) {
    EggsPath path = eggs_scripts_content_path(call->scripts, ARG(0).text);
    EggsPlaceDesc place = eggs_place_defaults();
    place.file = path.text;
    place.parent = ARG(2).actor;
    if (!check_room(call, error) ||
        !eggs_script_read_options(eggs_call_lua(call), 2, &place_table, &place.transform, error)) {
        return false;
    }
    RESULT(0).actor = eggs_stage_place(call->stage, &place, error);
    return RESULT(0).actor.generation != 0;
}

EGGS_BODY(add) {
    if (!check_room(call, error)) {
        return false;
    }
    AddedNodes *nodes = call->user;
    EggsPath path = eggs_scripts_content_path(call->scripts, "(script)");
    EggsScene *scene = eggs_scene_create(eggs_stage_describe(call->stage)->types, path.text);
    int index = nodes->count;
    EGGS_ARRAY_PUSH(nodes, (Added){scene});
    EggsScriptTarget target = {.node =
                                   eggs_node_add(eggs_scene_root(scene), ARG(0).text, NULL, error)};
    if (!target.node || (!ARG(1).is_nil && !eggs_script_write_properties(eggs_call_lua(call), 2,
                                                                         &target, "", error))) {
        return false;
    }
    EggsPlaceDesc place = eggs_place_defaults();
    place.scene = scene;
    place.parent = ARG(2).actor;
    EggsActor root = eggs_stage_place(call->stage, &place, error);
    RESULT(0).actor = eggs_actor_find(call->stage, root, target.node->name);
    nodes->items[index] = (Added){scene, root, RESULT(0).actor};
    return root.generation != 0;
}

static void free_unused_scenes(EggsScriptCall *call) {
    AddedNodes *nodes = call->user;
    for (int i = nodes->count - 1; i >= 0; i--) {
        if (!eggs_actor_exists(call->stage, nodes->items[i].actor)) {
            eggs_actor_destroy(call->stage, nodes->items[i].root);
            eggs_scene_destroy(nodes->items[i].scene);
            EGGS_ARRAY_SWAP_OUT(nodes, i);
        }
    }
}

static void free_scenes(EggsScriptCall *call) {
    AddedNodes *nodes = call->user;
    for (int i = 0; i < nodes->count; i++) {
        eggs_actor_destroy(call->stage, nodes->items[i].root);
        eggs_scene_destroy(nodes->items[i].scene);
    }
    EGGS_ARRAY_FREE(nodes);
}

static bool list_actors(EggsScriptCall *call, bool (*wanted)(const EggsNode *, const char *)) {
    lua_State *lua = eggs_call_lua(call);
    const EggsLive *top = eggs_live_get(call->stage, ARG(1).actor);
    const EggsLive *live = top;
    lua_newtable(lua);
    for (int i = 0, count = 0; top ? live != NULL : i < call->stage->lives.count; i++) {
        live = top ? eggs_live_walk(live, top) : call->stage->lives.items[i];
        eggs_script_charge(lua, 2);
        if (live && eggs_actor_exists(call->stage, live->handle) &&
            wanted(live->node, ARG(0).text)) {
            eggs_script_push_actor(lua, live->handle);
            lua_rawseti(lua, -2, ++count);
        }
    }
    return true;
}

EGGS_BODY(tagged) {
    return list_actors(call, eggs_node_has_tag);
}

EGGS_BODY(of_type) {
    return eggs_script_check_type(call, ARG(0).text, error) && list_actors(call, eggs_node_is);
}

EGGS_BODY(ticks) {
    RESULT(0).integer = (int)eggs_stage_ticks(call->stage);
    return true;
}

static const EggsScriptFunction functions[] = {
    {"stage.spawn", "scene: File, properties: table?, parent: Actor?", "Actor",
     "Places a scene and returns its root, whose properties are `Position`, `Rotation` and "
     "`Scale`. Its scripts start later in this tick.",
     spawn},
    {"stage.add", "type: string, properties: table?, parent: Actor?", "Actor",
     "Places one new node, as the only child of a root of its own.", add},
    {"stage.tagged", "tag: string, under: Actor?", "Actor[]", "Awake or not.", tagged,
     EGGS_SCRIPT_READS},
    {"stage.of_type", "type: string, under: Actor?", "Actor[]", "Awake or not.", of_type,
     EGGS_SCRIPT_READS},
    {"stage.ticks", "", "integer", "So far, at 60 a second.", ticks, EGGS_SCRIPT_READS},
};

const EggsScriptPart eggs_script_stage = {{EGGS_SCRIPT_FUNCTIONS(functions), "The stage"},
                                          sizeof(AddedNodes),
                                          .close = free_scenes,
                                          .after_tick = free_unused_scenes};
