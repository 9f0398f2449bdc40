/* Generated levels, and finding the way. */
#include "script/libraries/parts.h"

#include "eggs/geometry/box.h"
#include "eggs/nav/path.h"

enum { MOST_TILES = 10000, MOST_TURNS = 256 };

typedef struct Levels {
    EggsLevel *level;
    EggsTiles *tiles;
    EggsNavGrid *grid;
    EggsNavFinder *finder;
} Levels;

EggsNavGrid *eggs_scripts_grid(const EggsScripts *scripts) {
    return ((const Levels *)eggs_script_part_state(scripts, &eggs_script_levels))->grid;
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
    eggs_nav_finder_destroy(levels->finder);
    eggs_nav_grid_destroy(levels->grid);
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

static const EggsVec2 *wall_at(const EggsCrowd *crowd, int place, int *count) {
    EggsCrowdPolygon polygon = eggs_crowd_polygon_at(crowd, place);
    EggsCrowdPolygonDesc desc = eggs_crowd_polygon_defaults();
    eggs_crowd_get_polygon(crowd, polygon, &desc);
    return desc.enabled && desc.mask ? eggs_crowd_polygon_outline(crowd, polygon, count) : NULL;
}

static EggsNavGrid *grid_of_walls(const EggsCrowd *crowd, EggsNavGridDesc desc, EggsError *error) {
    const float margin = 8;
    int count = 0;
    desc.bounds = (EggsBox2){{0, 0}, {0, 0}};
    for (int i = 0; i < eggs_crowd_polygon_count(crowd); i++) {
        const EggsVec2 *points = wall_at(crowd, i, &count);
        if (points) {
            desc.bounds = eggs_box2_union(desc.bounds, eggs_box2_from_points(points, count));
        }
    }
    desc.bounds = eggs_box2_expand(desc.bounds, margin);
    EggsNavGrid *grid = eggs_nav_grid_create(&desc, error);
    for (int i = 0; grid && i < eggs_crowd_polygon_count(crowd); i++) {
        const EggsVec2 *points = wall_at(crowd, i, &count);
        if (points) {
            eggs_nav_add_obstacle(grid, points, count, NULL);
        }
    }
    return grid;
}

static EggsNavGrid *make_grid(const EggsScriptCall *call, const EggsNavGridDesc *desc,
                              EggsError *error) {
    const Levels *levels = call->user;
    if (levels->tiles) {
        return eggs_nav_grid_from_tiles(levels->tiles, desc, error);
    }
    EggsActor land = eggs_script_land(call->stage);
    if (land.generation) {
        return eggs_nav_grid_from_terrain(call->stage, land, desc, error);
    }
    return grid_of_walls(eggs_stage_crowd(call->stage), *desc, error);
}

EGGS_BODY(build) {
    Levels *levels = call->user;
    if (levels->grid) {
        return EGGS_REFUSE("the stage has a grid already");
    }
    EggsNavGridDesc desc = eggs_nav_grid_defaults();
    desc.radii[0] = ARG(0).number;
    desc.cell_size = ARG(1).is_nil ? 0.5f : ARG(1).number;
    levels->grid = make_grid(call, &desc, error);
    levels->finder = levels->grid ? eggs_nav_finder_create(levels->grid) : NULL;
    return levels->grid != NULL;
}

EGGS_BODY(find_path) {
    const Levels *levels = call->user;
    lua_State *lua = eggs_call_lua(call);
    if (!levels->grid) {
        return EGGS_REFUSE("call nav.build first");
    }
    EggsVec2 points[MOST_TURNS];
    EggsNavPath path = eggs_nav_path_defaults();
    path.start = eggs_vec3_to_plane(ARG(0).vector);
    path.goal = eggs_vec3_to_plane(ARG(1).vector);
    path.nearest = path.smooth = true;
    path.points = points;
    path.capacity = MOST_TURNS;
    bool found = eggs_nav_find(levels->finder, &path);
    eggs_script_charge(lua, path.work);
    lua_newtable(lua);
    for (int i = 0; found && i < path.count; i++) {
        eggs_script_push_vec(lua, eggs_vec3_from_plane(points[i], 0));
        lua_rawseti(lua, -2, i + 1);
    }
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
    {"nav.build", "radius: number, cell_size: number?", "",
     "Maps the level, or else the terrain, or else the walls that are awake, for walkers of this "
     "radius; once.",
     build},
    {"nav.path", "from: Vec, to: Vec", "Vec[]",
     "The start, the turns and the end, or the nearest to it that can be reached; or nothing.",
     find_path, EGGS_SCRIPT_READS},
};

const EggsScriptPart eggs_script_levels = {{EGGS_SCRIPT_FUNCTIONS(functions), "Levels and paths"},
                                           sizeof(Levels),
                                           listen_to_tiles,
                                           free_levels};
