/* Setting up play: its systems, its hash, and what ends it. */
#include "rules/world.h"

/* Each refresh of the field is spread over some ticks. In a level only bears that cannot see a
 * monkey follow it, so it can be older. */
enum { TICKS_BETWEEN_ARENA_FLOWS = 30, TICKS_BETWEEN_LEVEL_FLOWS = 75, FLOW_CELLS_PER_TICK = 3000 };

static void track_players(void *user, float seconds) {
    (void)seconds;
    World *world = user;
    EggsVec2 positions[EGGS_MAX_PLAYERS];
    for (int i = 0; i < world->player_count; i++) {
        positions[i] = eggs_crowd_position(world->crowd, world->players[i].body);
        world->players[i].position = positions[i];
    }
    int period = world->is_horde ? TICKS_BETWEEN_ARENA_FLOWS : TICKS_BETWEEN_LEVEL_FLOWS;
    if (eggs_stage_ticks(world->stage) % period == 0) {
        eggs_flow_set_goals(world->flow, positions, world->player_count);
    }
    eggs_flow_update(world->flow, FLOW_CELLS_PER_TICK);
}

static bool add_systems(World *world, EggsError *error) {
    const struct {
        const char *name;
        void (*step)(void *user, float seconds);
        int order;
    } systems[] = {
        {"players", players_step, EGGS_ORDER_BEFORE_PHYSICS},
        {"cannons", cannons_step, EGGS_ORDER_BEFORE_PHYSICS},
        {"bears", bears_step, EGGS_ORDER_BEFORE_PHYSICS},
        {"tracking", track_players, EGGS_ORDER_AFTER_PHYSICS},
        {"items", items_step, EGGS_ORDER_AFTER_PHYSICS},
        {"spawning", world->is_horde ? waves_step : laboratory_step, EGGS_ORDER_AFTER_PHYSICS},
    };
    for (int i = 0; i < EGGS_COUNT(systems); i++) {
        EggsSystemDesc system = eggs_system_defaults();
        system.name = systems[i].name;
        system.step = systems[i].step;
        system.order = systems[i].order;
        system.user = world;
        if (!eggs_system_add(world->stage, &system, error).id) {
            return false;
        }
    }
    return true;
}

bool world_open(World *world, EggsScreen *screen, EggsError *error) {
    EggsApp *app = eggs_screen_app(screen);
    Game *game = eggs_app_user(app);
    world->game = game;
    world->tuning = &game->tuning;
    world->difficulty = &game->tuning.difficulties[game->setup.difficulty];
    world->bots = eggs_app_skips_menus(app);
    world->random = eggs_random_seed(eggs_app_seed(app), (uint64_t)game->attempts++);
    world->memory = eggs_screen_arena(screen);
    world->jobs = eggs_app_jobs(app);
    world->stage = eggs_screen_stage(screen);
    world->crowd = eggs_stage_crowd(world->stage);
    world->is_horde = game->setup.horde > 0;
    bears_open(world, world->is_horde ? game->setup.horde : MOST_LEVEL_BEARS);
    if (!(world->is_horde ? arena_open(world, error) : laboratory_open(world, error))) {
        return false;
    }
    track_players(world, 0);
    eggs_flow_update(world->flow, EGGS_NAV_NO_BUDGET);
    return add_systems(world, error);
}

void world_close(World *world) {
    eggs_flow_destroy(world->flow);
    eggs_nav_grid_destroy(world->grid);
    eggs_minimap_destroy(world->lab.map);
    eggs_level_destroy(world->lab.level);
}

EggsOutcome world_outcome(const World *world) {
    bool won = world->is_horde && world->arena.wave > world->tuning->horde.waves;
    for (int i = 0; i < world->player_count; i++) {
        if (world->players[i].health.amount <= 0) {
            return EGGS_LOST;
        }
        float distance = eggs_vec2_distance(world->players[i].position, world->lab.exit);
        won = won || (!world->is_horde && distance <= world->tuning->layout.exit_radius);
    }
    return won ? EGGS_WON : EGGS_UNFINISHED;
}

static uint64_t hash_laboratory(const Laboratory *lab, uint64_t hash) {
    int count = 0;
    const int *awake = eggs_tiles_awake(lab->tiles, &count);
    for (int i = 0; i < count; i++) {
        hash = eggs_hash_int(hash, lab->spawned[awake[i]]);
    }
    hash = eggs_hash_bytes(hash, lab->doors, (size_t)lab->door_count * sizeof(EggsDoor));
    hash = eggs_hash_bytes(hash, lab->gates, (size_t)lab->gate_count * sizeof(Gate));
    hash = eggs_hash_bytes(hash, &lab->pacing, sizeof lab->pacing);
    return eggs_hash_bytes(hash, &lab->exit, sizeof lab->exit);
}

static uint64_t hash_arena(const Arena *arena, uint64_t hash) {
    hash = eggs_hash_int(eggs_hash_int(hash, arena->wave), arena->owed);
    hash = eggs_hash_float(hash, arena->reinforcements);
    return eggs_hash_float(eggs_hash_int(hash, arena->next_spot), arena->seconds);
}

uint64_t world_hash(const World *world, uint64_t hash) {
    hash = eggs_hash_bytes(hash, world->players, (size_t)world->player_count * sizeof(Player));
    hash = eggs_hash_bytes(hash, world->bears, (size_t)world->bear_count * sizeof(Bear));
    hash = eggs_agents_hash(hash, world->agents, world->bear_count);
    hash = eggs_hash_bytes(hash, world->cannons, (size_t)world->cannon_count * sizeof(Cannon));
    hash = eggs_hash_bytes(hash, world->items, (size_t)world->item_count * sizeof(Item));
    hash = world->is_horde ? hash_arena(&world->arena, hash) : hash_laboratory(&world->lab, hash);
    return eggs_hash_int(eggs_hash_int(hash, world->bears_ever), (int64_t)world->random.state);
}

void world_announce(const World *world, Happening happening) {
    eggs_events_send(eggs_stage_events(world->stage), EVENT_HAPPENING, &happening,
                     sizeof happening);
}

float world_company(const World *world, float share) {
    return 1 + share * (float)(world->game->setup.players - 1);
}

EggsCrowdFilter world_filter(uint32_t layers) {
    EggsCrowdFilter filter = eggs_crowd_filter_defaults();
    filter.mask = layers;
    return filter;
}

bool world_is_clear(const World *world, EggsVec2 from, EggsVec2 to) {
    EggsCrowdFilter scenery = world_filter(LAYER_SCENERY);
    return !eggs_crowd_ray(world->crowd, from, to, &scenery, NULL);
}

bool world_is_awake(const World *world, EggsVec2 point) {
    return world->is_horde ||
           eggs_tiles_is_awake(world->lab.tiles, eggs_tiles_find(world->lab.tiles, point));
}
