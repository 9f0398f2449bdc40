/* Finding the way, on a grid that follows the stage's walls. */
#include "script/libraries/parts.h"

#include "eggs/geometry/box.h"
#include "eggs/nav/path.h"

enum { MOST_TURNS = 256 };

typedef struct Paths {
    EggsNavGrid *grid;
    EggsNavFinder *finder;
} Paths;

EggsNavGrid *eggs_scripts_grid(const EggsScripts *scripts) {
    return ((const Paths *)eggs_script_part_state(scripts, &eggs_script_paths))->grid;
}

static void follow_walls(EggsScriptCall *call) {
    const Paths *paths = call->user;
    if (paths->grid) {
        eggs_nav_update_walls(paths->grid, eggs_stage_crowd(call->stage), EGGS_CROWD_ALL_LAYERS);
    }
}

static void free_paths(EggsScriptCall *call) {
    Paths *paths = call->user;
    eggs_nav_finder_destroy(paths->finder);
    eggs_nav_grid_destroy(paths->grid);
}

/* The origin is always inside it. */
static EggsBox2 bounds_of_walls(const EggsCrowd *crowd) {
    EggsBox2 bounds = {{0, 0}, {0, 0}};
    for (int place = 0; place < eggs_crowd_polygon_count(crowd); place++) {
        int count = 0;
        const EggsVec2 *points =
            eggs_crowd_polygon_outline(crowd, eggs_crowd_polygon_at(crowd, place), &count);
        bounds = eggs_box2_union(bounds, eggs_box2_from_points(points, count));
    }
    return bounds;
}

typedef struct Mapping {
    float margin;
} Mapping;

static const EggsProperty mapping_properties[] = {
    {EGGS_PROPERTY(Mapping, margin, FLOAT), "margin", "8", "Beyond the walls and the origin.", 0,
     EGGS_CROWD_MAX_COORDINATE},
};
static const EggsTable mapping_options = {EGGS_TABLE(Mapping, mapping_properties)};

static EggsNavGrid *make_grid(const EggsScriptCall *call, EggsNavGridDesc desc, EggsError *error) {
    const EggsTiles *tiles = eggs_scripts_tiles(call->scripts);
    if (tiles) {
        return eggs_nav_grid_from_tiles(tiles, &desc, error);
    }
    EggsActor land = eggs_script_land(call->stage);
    if (land.generation) {
        return eggs_nav_grid_from_terrain(call->stage, land, &desc, error);
    }
    desc.bounds =
        eggs_box2_expand(bounds_of_walls(eggs_stage_crowd(call->stage)), OPTIONS(Mapping)->margin);
    return eggs_nav_grid_create(&desc, error);
}

EGGS_BODY(build) {
    Paths *paths = call->user;
    if (paths->grid) {
        return EGGS_REFUSE("the stage has a grid already, which follows its walls by itself");
    }
    EggsNavGridDesc desc = eggs_nav_grid_defaults();
    desc.radii[0] = ARG(0).number;
    desc.cell_size = ARG(1).is_nil ? 0.5f : ARG(1).number;
    paths->grid = make_grid(call, desc, error);
    paths->finder = paths->grid ? eggs_nav_finder_create(paths->grid) : NULL;
    follow_walls(call);
    return paths->grid != NULL;
}

/* A replay may not run `draw` and `bot`, so they find the grid as play left it. */
static bool get_ready(EggsScriptCall *call, EggsError *error) {
    if (call->scripts->phase == EGGS_PHASE_PLAY) {
        eggs_script_charge(eggs_call_lua(call),
                           eggs_crowd_polygon_count(eggs_stage_crowd(call->stage)));
        follow_walls(call);
    }
    return ((const Paths *)call->user)->grid || EGGS_REFUSE("call nav.build first");
}

EGGS_BODY(find_path) {
    const Paths *paths = call->user;
    lua_State *lua = eggs_call_lua(call);
    if (!get_ready(call, error)) {
        return false;
    }
    EggsVec2 points[MOST_TURNS];
    EggsNavPath path = eggs_nav_path_defaults();
    path.start = eggs_vec3_to_plane(ARG(0).vector);
    path.goal = eggs_vec3_to_plane(ARG(1).vector);
    path.nearest = path.smooth = true;
    path.points = points;
    path.capacity = MOST_TURNS;
    bool found = eggs_nav_find(paths->finder, &path);
    eggs_script_charge(lua, path.work);
    lua_newtable(lua);
    for (int i = 0; found && i < path.count; i++) {
        eggs_script_push_vec(lua, eggs_vec3_from_plane(points[i], 0));
        lua_rawseti(lua, -2, i + 1);
    }
    return true;
}

EGGS_BODY(connected) {
    if (!get_ready(call, error)) {
        return false;
    }
    RESULT(0).boolean =
        eggs_nav_connected(((const Paths *)call->user)->grid, 0, eggs_vec3_to_plane(ARG(0).vector),
                           eggs_vec3_to_plane(ARG(1).vector));
    return true;
}

static const EggsScriptFunction functions[] = {
    {"nav.build", "radius: number, cell_size: number?", "",
     "Once: maps the level, or else the terrain, or else the ground that the walls span, for "
     "walkers of this radius.",
     build, .options = &mapping_options},
    {"nav.path", "from: Vec, to: Vec", "Vec[]",
     "The start, the turns and the end, or the nearest to it that can be reached; or nothing.",
     find_path, EGGS_SCRIPT_READS},
    {"nav.connected", "from: Vec, to: Vec", "boolean",
     "Whether a walker fits at both, and can get from one to the other. It needs no search.",
     connected, EGGS_SCRIPT_READS},
};

const EggsScriptPart eggs_script_paths = {
    {EGGS_SCRIPT_FUNCTIONS(functions), "Paths",
     "The map follows walls as they are placed, moved, put to sleep and destroyed. Those that came "
     "with the "
     "level or the terrain stay on it whatever becomes of them."},
    sizeof(Paths),
    .close = free_paths,
    .after_tick = follow_walls};
