/* Generated levels. */
#include "script/libraries/parts.h"

enum { MOST_TILES = 10000 };

typedef struct Levels {
    EggsLevel *level;
    EggsTiles *tiles;
} Levels;

const EggsTiles *eggs_scripts_tiles(const EggsScripts *scripts) {
    return ((const Levels *)eggs_script_part_state(scripts, &eggs_script_levels))->tiles;
}

const EggsVec2 *eggs_script_take_plane_points(lua_State *lua, int place, int *count) {
    const EggsVec3 *points = eggs_script_take_points(lua, place, count);
    EggsVec2 *flat = lua_newuserdatauv(lua, (size_t)*count * sizeof *flat, 0);
    for (int i = 0; i < *count; i++) {
        flat[i] = eggs_vec3_to_plane(points[i]);
    }
    lua_replace(lua, place);
    return flat;
}

static void hear_tile(void *scripts, const EggsEvent *event) {
    const EggsTileEvent *tile = event->data;
    if (event->size == sizeof *tile) {
        const EggsScriptValue values[] = {{.actor = tile->root}, {.boolean = tile->first}};
        eggs_scripts_send(scripts, event->name, "Actor, boolean", values);
    }
}

static void listen_to_tiles(EggsScriptCall *call) {
    if (call->stage) {
        EggsEvents *events = eggs_stage_events(call->stage);
        eggs_events_subscribe(events, EGGS_EVENT_TILE_WAKE, hear_tile, call->scripts);
        eggs_events_subscribe(events, EGGS_EVENT_TILE_SLEEP, hear_tile, call->scripts);
    }
}

static void free_levels(EggsScriptCall *call) {
    Levels *levels = call->user;
    eggs_level_destroy(levels->level);
}

static const EggsProperty level_properties[] = {
    {EGGS_PROPERTY(EggsLevelDesc, tiles, INT), "tiles", "75", "On average.", 1, MOST_TILES},
    {EGGS_PROPERTY(EggsLevelDesc, deviation, INT), "deviation", "0", "", 0, MOST_TILES},
    {EGGS_PROPERTY(EggsLevelDesc, points, INT), "points", "2", "Of interest.", 0, MOST_TILES},
    {EGGS_PROPERTY(EggsLevelDesc, bushiness, FLOAT), "bushiness", "0.5", "", 0, 1},
    {EGGS_PROPERTY(EggsLevelDesc, loops, FLOAT), "loops", "0", "", 0, 1},
};
static const EggsTable level_options = {EGGS_TABLE(EggsLevelDesc, level_properties)};

static void push_center(lua_State *lua, const Levels *levels, int index) {
    const EggsTile *tile = eggs_level_tile(levels->level, index);
    float size = eggs_tiles_info(levels->tiles).tile_size;
    eggs_script_push_vec(lua, eggs_vec3((float)tile->x * size, 0, (float)tile->y * size));
}

static void push_level(lua_State *lua, const Levels *levels) {
    lua_newtable(lua);
    push_center(lua, levels, eggs_level_start(levels->level));
    lua_setfield(lua, -2, "start");
    push_center(lua, levels, eggs_level_exit(levels->level));
    lua_setfield(lua, -2, "exit");
    luaL_getsubtable(lua, -1, "points");
    for (int i = 0; i < eggs_level_point_count(levels->level); i++) {
        push_center(lua, levels, eggs_level_point(levels->level, i));
        lua_rawseti(lua, -2, i + 1);
    }
    luaL_getsubtable(lua, -2, "tiles");
    for (int i = 0; i < eggs_level_tile_count(levels->level); i++) {
        push_center(lua, levels, i);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_pop(lua, 2);
}

EGGS_BODY(generate) {
    Levels *levels = call->user;
    if (levels->level) {
        return EGGS_REFUSE("the stage has a level already");
    }
    eggs_script_charge(eggs_call_lua(call), (int64_t)100 * EGGS_SCRIPT_HEAVY_WORK);
    EggsLevelDesc desc = *OPTIONS(EggsLevelDesc);
    desc.from_defaults = eggs_level_defaults().from_defaults;
    desc.seed = eggs_random_bits(&call->scripts->random);
    EggsLevel *level = eggs_level_generate(&desc, error);
    EggsPath path = eggs_scripts_content_path(call->scripts, ARG(0).text);
    EggsTilesDesc tiles = eggs_tiles_defaults();
    tiles.tileset = path.text;
    tiles.level = level;
    tiles.seed = desc.seed;
    levels->tiles = level ? eggs_tiles_create(call->stage, &tiles, error) : NULL;
    if (!levels->tiles) {
        eggs_level_destroy(level);
        return false;
    }
    levels->level = level;
    push_level(eggs_call_lua(call), levels);
    return true;
}

EGGS_BODY(follow) {
    const Levels *levels = call->user;
    if (!levels->tiles) {
        return EGGS_REFUSE("there is no level yet");
    }
    int count = 0;
    const EggsVec2 *points = eggs_script_take_plane_points(eggs_call_lua(call), 1, &count);
    eggs_script_charge(eggs_call_lua(call), (int64_t)count * EGGS_SCRIPT_HEAVY_WORK);
    eggs_tiles_follow(levels->tiles, points, count);
    return true;
}

static const EggsScriptFunction functions[] = {
    {"level.generate", "tileset: File", "{start: Vec, exit: Vec, points: Vec[], tiles: Vec[]}",
     "Puts a [level](levels.md) on the stage, asleep, and returns the centres of its tiles.",
     generate, .options = &level_options},
    {"level.follow", "points: Vec|Vec[]", "",
     "Wakes the tiles near these, and sends `tile wake` and `tile sleep` with the tile's root and "
     "whether it is the first time.",
     follow},
};

const EggsScriptPart eggs_script_levels = {
    {EGGS_SCRIPT_FUNCTIONS(functions), "Levels"}, sizeof(Levels), listen_to_tiles, free_levels};
