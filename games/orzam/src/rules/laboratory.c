/* A level of the campaign: its layout, its two exits, and the tiles that wake around the players.
 */
#include "rules/world.h"

#define NAV_CELL_METRES 0.5f
#define DISH_SWINGS_PER_SECOND 0.23f
enum { FALSE_EXIT_POINT = 2, MOST_PREVIEW_LAYOUTS = 60, MOST_AWAKE_TILES = 25 * EGGS_MAX_PLAYERS };

static bool lay_out(World *world, const char *tileset, EggsError *error) {
    const LayoutTuning *tuning = &world->tuning->layout;
    Laboratory *lab = &world->lab;
    float company = world_company(world, tuning->size_per_player);
    float scale = world->difficulty->size * lab->tuning->size * company;
    EggsLevelDesc layout = eggs_level_defaults();
    layout.seed = eggs_random_bits(&world->random);
    layout.tiles = (int)roundf((float)tuning->tiles * scale);
    layout.deviation = (int)roundf((float)tuning->deviation * scale);
    layout.points = tuning->points;
    layout.bushiness = tuning->bushiness;
    lab->level = eggs_level_generate(&layout, error);
    if (!lab->level) {
        return false;
    }
    world->game->tiles = eggs_level_tile_count(lab->level);
    const char **roles = EGGS_ARENA_NEW(world->memory, const char *, world->game->tiles);
    roles[eggs_level_point(lab->level, FALSE_EXIT_POINT)] = "false_exit";
    EggsTilesDesc tiles = eggs_tiles_defaults();
    tiles.tileset = tileset;
    tiles.level = lab->level;
    tiles.roles = roles;
    tiles.seed = eggs_random_bits(&world->random);
    lab->tiles = eggs_tiles_create(world->stage, &tiles, error);
    return lab->tiles;
}

/* Until the level has the tile that is being tried out, if there is one. */
static bool lay_out_for(World *world, const Preview *preview, EggsError *error) {
    Laboratory *lab = &world->lab;
    for (int tries = 0; tries < MOST_PREVIEW_LAYOUTS; tries++) {
        if (!lay_out(world, preview->tileset ? preview->tileset : lab->tuning->tileset, error)) {
            return false;
        }
        if (!preview->tile || preview_find_tile(world, preview) != EGGS_NO_TILE) {
            return true;
        }
        eggs_system_drop(world->stage, eggs_system_find(world->stage, "tiles"));
        eggs_level_destroy(lab->level);
        lab->level = NULL;
    }
    return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, preview->tile, 0,
                          "no level chose this tile: is it in a tileset's folder, with a Weight "
                          "and a Role that ORZAM uses?");
}

static bool find_lift(const Laboratory *lab, int tile, EggsVec2 *place, EggsError *error) {
    const EggsScene *scene = eggs_tiles_scene(lab->tiles, tile)->scene;
    const EggsNode *root = eggs_scene_root(scene);
    const EggsNode *lift = eggs_node_next_tagged(root, root, "exit");
    if (!lift) {
        return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, eggs_scene_path(scene), 0,
                              "an exit's tile, true or false, needs a node with the tag 'exit'");
    }
    EggsVec3 in_tile = eggs_mat4_position(eggs_node_matrix(lift));
    *place = eggs_vec3_to_plane(eggs_mat4_point(eggs_tiles_matrix(lab->tiles, tile), in_tile));
    return true;
}

static bool map_ways(World *world, EggsError *error) {
    Laboratory *lab = &world->lab;
    EggsNavGridDesc grid = eggs_nav_grid_defaults();
    grid.cell_size = NAV_CELL_METRES;
    grid.radii[0] =
        eggs_max(world->tuning->bears[BEAR_PLAIN].radius, world->tuning->scooter.radius);
    world->grid = eggs_nav_grid_from_tiles(lab->tiles, &grid, error);
    world->flow = world->grid ? eggs_flow_create(world->grid, 0) : NULL;
    lab->map = eggs_minimap_create(lab->level, eggs_tiles_info(lab->tiles).tile_size);
    return world->flow;
}

static void show_stains(World *world, EggsActor tile) {
    for (EggsActor stain = tile; eggs_actor_next_tagged(world->stage, tile, "gore", &stain);) {
        eggs_actor_set_hidden(world->stage, stain, !world->lab.gore);
    }
}

/* Tiles are turned to fit and the view is not, which would stand writing on its head. */
static void right_lettering(EggsStage *stage, EggsActor tile) {
    const float most_southward = 0.5f;
    for (EggsActor words = tile; eggs_actor_next_tagged(stage, tile, "lettering", &words);) {
        EggsVec3 top = eggs_mat4_direction(eggs_actor_matrix(stage, words), eggs_vec3(0, 0, -1));
        if (top.z > most_southward) {
            EggsTransform turned = eggs_actor_transform(stage, words);
            turned.rotation = eggs_quat_multiply(eggs_quat_from_axis(eggs_vec3(0, 1, 0), EGGS_PI),
                                                 turned.rotation);
            eggs_actor_set_transform(stage, words, turned, NULL);
            eggs_actor_jump(stage, words);
        }
    }
}

static void on_tile_wake(void *user, const EggsEvent *event) {
    World *world = user;
    EggsActor tile = ((const EggsTileEvent *)event->data)->root;
    show_stains(world, tile);
    right_lettering(world->stage, tile);
}

static void follow_players(World *world) {
    Laboratory *lab = &world->lab;
    EggsVec2 positions[EGGS_MAX_PLAYERS];
    bool knew = eggs_minimap_is_explored(lab->map, lab->false_exit);
    for (int i = 0; i < world->player_count; i++) {
        positions[i] = world->players[i].position;
        eggs_minimap_explore(lab->map, positions[i]);
    }
    if (!knew && eggs_minimap_is_explored(lab->map, lab->false_exit)) {
        world_announce(world, (Happening){FALSE_EXIT_FOUND, lab->false_exit});
    }
    eggs_tiles_follow(lab->tiles, positions, world->player_count);

    EggsBox2 areas[MOST_AWAKE_TILES];
    int count = 0;
    const int *awake = eggs_tiles_awake(lab->tiles, &count);
    bool gore_changed = lab->gore != world->game->options.gore;
    lab->gore = world->game->options.gore;
    for (int i = 0; i < count; i++) {
        areas[i] = eggs_tile_bounds(eggs_level_tile(lab->level, awake[i]),
                                    eggs_tiles_info(lab->tiles).tile_size);
        if (gore_changed) {
            show_stains(world, eggs_tiles_actor(lab->tiles, awake[i]));
        }
    }
    eggs_flow_set_areas(world->flow, areas, count);
}

bool laboratory_open(World *world, EggsError *error) {
    Laboratory *lab = &world->lab;
    lab->tuning = &world->tuning->levels.items[world->game->level - 1];
    Preview preview = {0};
    if (!preview_open(world, &preview, error) || !lay_out_for(world, &preview, error) ||
        !find_lift(lab, eggs_level_exit(lab->level), &lab->exit, error) ||
        !find_lift(lab, eggs_level_point(lab->level, FALSE_EXIT_POINT), &lab->false_exit, error) ||
        !map_ways(world, error) || !points_roll(world, error) || !doors_place(world, error) ||
        !gates_place(world, error) || !preview_stage(world, &preview, error)) {
        return false;
    }
    lab->start = world->players[0].position;
    lab->spawned = EGGS_ARENA_NEW(world->memory, int, world->game->tiles);
    EggsEvents *events = eggs_stage_events(world->stage);
    eggs_events_subscribe(events, EGGS_EVENT_TILE_WAKE, on_tile_wake, world);
    eggs_events_subscribe(events, EGGS_EVENT_TILE_WAKE, spawning_on_tile_wake, world);
    follow_players(world);
    return true;
}

void laboratory_step(void *user, float seconds) {
    follow_players(user);
    doors_step(user, seconds);
    gates_step(user, seconds);
    spawning_step(user, seconds);
}

float laboratory_dish_heading(const World *world, EggsVec2 from) {
    const LayoutTuning *tuning = &world->tuning->layout;
    const Laboratory *lab = &world->lab;
    float doubt = eggs_clamp(
        (eggs_vec2_distance(from, lab->exit) - tuning->dish_near) / tuning->dish_far, 0, 1);
    bool two_lifts = !eggs_minimap_is_explored(lab->map, lab->false_exit);
    EggsVec2 target = eggs_vec2_lerp(lab->exit, lab->false_exit, two_lifts ? doubt / 2 : 0);
    float seconds = (float)eggs_stage_ticks(world->stage) * EGGS_TICK_SECONDS;
    float swing = eggs_sin(seconds * DISH_SWINGS_PER_SECOND * EGGS_TAU);
    return eggs_direction_heading(eggs_vec2_sub(target, from)) +
           swing * doubt * tuning->dish_wobble;
}
