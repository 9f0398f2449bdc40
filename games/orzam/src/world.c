/* Setting up a level: its layout, its systems, and what ends it. */
#include "world.h"

#define NAV_CELL_METRES 0.5f

/* A whole refresh of the awake tiles takes a few ticks at this rate. */
enum { FLOW_CELLS_PER_TICK = 4000, MOST_AWAKE_TILES = 25 * EGGS_MAX_PLAYERS };

/* Streams of random numbers, for each attempt. */
enum { STREAM_LAYOUT, STREAM_PLAY, STREAM_COUNT };

static bool load_model(EggsScreen *screen, const char *file, EggsAsset *model, EggsError *error) {
    EggsContent *content = eggs_app_content(eggs_screen_app(screen));
    *model = eggs_screen_keep(screen, eggs_model_load(content, file, NULL, error));
    return model->generation != 0;
}

static bool load_models(Models *models, EggsScreen *screen, int players, EggsError *error) {
    static const char *const monkeys[EGGS_MAX_PLAYERS] = {
        "models/monkey.glb", "models/monkey_2.glb", "models/monkey_3.glb", "models/monkey_4.glb"};
    for (int i = 0; i < players; i++) {
        if (!load_model(screen, monkeys[i], &models->monkeys[i], error)) {
            return false;
        }
    }
    return load_model(screen, "models/bear.glb", &models->bear, error) &&
           load_model(screen, "models/health.glb", &models->items[ITEM_HEALTH], error) &&
           load_model(screen, "models/ammunition.glb", &models->items[ITEM_AMMUNITION], error);
}

static bool lay_out(World *world, int level, EggsRandom random, EggsError *error) {
    const LevelTuning *levels = &world->tuning->levels;
    float scale = world->difficulty->size * (1 + levels->growth * (float)(level - 1));
    EggsLevelDesc layout = eggs_level_defaults();
    layout.seed = eggs_random_bits(&random);
    layout.tiles = (int)roundf((float)levels->tiles * scale);
    layout.deviation = (int)roundf((float)levels->deviation * scale);
    layout.points = levels->points;
    layout.bushiness = levels->bushiness;
    world->level = eggs_level_generate(&layout, error);

    EggsTilesDesc tiles = eggs_tiles_defaults();
    tiles.tileset = world->tuning->tileset;
    tiles.level = world->level;
    tiles.seed = eggs_random_bits(&random);
    world->tiles = world->level ? eggs_tiles_create(world->stage, &tiles, error) : NULL;
    return world->tiles;
}

static bool find_exit(World *world, EggsError *error) {
    int tile = eggs_level_exit(world->level);
    const EggsScene *scene = eggs_tiles_scene(world->tiles, tile)->scene;
    const EggsNode *root = eggs_scene_root(scene);
    const EggsNode *lift = eggs_node_next_tagged(root, root, "exit");
    if (!lift) {
        return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, eggs_scene_path(scene), 0,
                              "the exit's tile has no node with the tag 'exit'");
    }
    EggsVec3 in_tile = eggs_mat4_position(eggs_node_matrix(lift));
    world->exit =
        eggs_vec3_to_plane(eggs_mat4_point(eggs_tiles_matrix(world->tiles, tile), in_tile));
    return true;
}

static bool map_ways(World *world, EggsError *error) {
    EggsNavGridDesc grid = eggs_nav_grid_defaults();
    grid.cell_size = NAV_CELL_METRES;
    grid.radii[0] = eggs_max(world->tuning->bears.radius, world->tuning->scooter.radius);
    world->grid = eggs_nav_grid_from_tiles(world->tiles, &grid, error);
    world->flow = world->grid ? eggs_flow_create(world->grid, 0) : NULL;
    return world->flow;
}

static void follow_players(void *user, float seconds) {
    (void)seconds;
    World *world = user;
    EggsVec2 positions[EGGS_MAX_PLAYERS];
    for (int i = 0; i < world->player_count; i++) {
        positions[i] = player_position(world, i);
    }
    eggs_tiles_follow(world->tiles, positions, world->player_count);

    EggsBox2 areas[MOST_AWAKE_TILES];
    int count = 0;
    const int *awake = eggs_tiles_awake(world->tiles, &count);
    for (int i = 0; i < count; i++) {
        areas[i] = eggs_tile_bounds(eggs_level_tile(world->level, awake[i]),
                                    eggs_tiles_info(world->tiles).tile_size);
    }
    eggs_flow_set_areas(world->flow, areas, count);
    eggs_flow_set_goals(world->flow, positions, world->player_count);
    eggs_flow_update(world->flow, FLOW_CELLS_PER_TICK);
}

static bool add_systems(World *world, EggsError *error) {
    const struct {
        const char *name;
        void (*step)(void *user, float seconds);
        int order;
        float seconds;
    } systems[] = {
        {"players", players_step, EGGS_ORDER_BEFORE_PHYSICS, EGGS_TICK_SECONDS},
        {"bears", bears_step, EGGS_ORDER_BEFORE_PHYSICS, EGGS_TICK_SECONDS},
        {"items", items_step, EGGS_ORDER_AFTER_PHYSICS, EGGS_TICK_SECONDS},
        {"following", follow_players, EGGS_ORDER_AFTER_PHYSICS, EGGS_TICK_SECONDS},
        {"spawning", spawning_step, EGGS_ORDER_AFTER_PHYSICS, world->tuning->bears.spawn_interval},
    };
    for (int i = 0; i < EGGS_COUNT(systems); i++) {
        EggsSystemDesc system = eggs_system_defaults();
        system.name = systems[i].name;
        system.step = systems[i].step;
        system.order = systems[i].order;
        system.step_seconds = systems[i].seconds;
        system.user = world;
        if (!eggs_system_add(world->stage, &system, error).id) {
            return false;
        }
    }
    eggs_events_subscribe(eggs_stage_events(world->stage), EGGS_EVENT_TILE_WAKE,
                          spawning_on_tile_wake, world);
    return true;
}

bool world_open(World *world, EggsScreen *screen, EggsError *error) {
    EggsApp *app = eggs_screen_app(screen);
    Game *game = eggs_app_user(app);
    uint64_t streams = (uint64_t)game->attempts++ * STREAM_COUNT;
    world->tuning = &game->tuning;
    world->difficulty = &game->tuning.difficulties.items[game->flags.difficulty];
    world->score = &game->score;
    world->audio = eggs_app_audio(app);
    world->devices = eggs_app_input(app);
    world->content = eggs_app_content(app);
    world->random = eggs_random_seed(eggs_app_seed(app), streams + STREAM_PLAY);
    world->stage = eggs_screen_stage(screen);
    world->crowd = eggs_stage_crowd(world->stage);
    EggsRandom layout = eggs_random_seed(eggs_app_seed(app), streams + STREAM_LAYOUT);
    if (!load_models(&world->models, screen, game->flags.players, error) ||
        !lay_out(world, game->level, layout, error) || !find_exit(world, error) ||
        !map_ways(world, error) || !players_spawn(world, game->flags.players, error) ||
        !add_systems(world, error)) {
        return false;
    }
    game->tiles = eggs_level_tile_count(world->level);
    world->spawned = EGGS_ARENA_NEW(eggs_screen_arena(screen), int, game->tiles);
    follow_players(world, 0);
    return true;
}

void world_close(World *world) {
    eggs_flow_destroy(world->flow);
    eggs_nav_grid_destroy(world->grid);
    eggs_level_destroy(world->level);
}

EggsOutcome world_outcome(const World *world) {
    bool escaped = false;
    for (int i = 0; i < world->player_count; i++) {
        if (world->players[i].health <= 0) {
            return EGGS_LOST;
        }
        float distance = eggs_vec2_distance(player_position(world, i), world->exit);
        escaped = escaped || distance <= world->tuning->levels.exit_radius;
    }
    return escaped ? EGGS_WON : EGGS_UNFINISHED;
}

uint64_t world_hash(const World *world, uint64_t hash) {
    hash = eggs_hash_bytes(hash, world->players, (size_t)world->player_count * sizeof(Player));
    hash = eggs_hash_bytes(hash, world->bears, (size_t)world->bear_count * sizeof(Bear));
    hash = eggs_hash_bytes(hash, world->items, (size_t)world->item_count * sizeof(Item));
    int count = 0;
    const int *awake = eggs_tiles_awake(world->tiles, &count);
    for (int i = 0; i < count; i++) {
        hash = eggs_hash_int(hash, world->spawned[awake[i]]);
    }
    hash = eggs_hash_bytes(hash, &world->exit, sizeof world->exit);
    return eggs_hash_int(eggs_hash_int(hash, world->bears_ever), (int64_t)world->random.state);
}

bool world_ray(const World *world, EggsVec2 from, EggsVec2 to, uint32_t layers, EggsCrowdHit *hit) {
    EggsCrowdFilter filter = eggs_crowd_filter_defaults();
    filter.mask = layers;
    return eggs_crowd_ray(world->crowd, from, to, &filter, hit);
}
