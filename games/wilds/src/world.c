/* Setting up a try, the order of its tick, and what ends it. */
#include "world.h"

static bool load_effects(World *world, EggsError *error) {
    static const char *const files[EFFECT_COUNT] = {
        "effects/fireball.effect.xml", "effects/blast.effect.xml",  "effects/cut.effect.xml",
        "effects/puff.effect.xml",     "effects/splash.effect.xml", "effects/blessing.effect.xml"};
    for (int i = 0; i < EFFECT_COUNT; i++) {
        world->effects[i] =
            eggs_effects_load(eggs_stage_effects(world->stage), files[i], NULL, error);
        if (!world->effects[i].generation) {
            return false;
        }
    }
    return true;
}

static void settle(void *user, float seconds) {
    (void)seconds;
    World *world = user;
    walker_settle(world, &world->hero.walker);
    for (int row = 0; row < MOST_CREATURES; row++) {
        walker_settle(world, &world->creatures[row].walker);
    }
}

static bool add_footing_system(World *world, EggsError *error) {
    EggsSystemDesc system = eggs_system_defaults();
    system.name = "footing";
    system.order = EGGS_ORDER_AFTER_PHYSICS;
    system.user = world;
    system.step = settle;
    return eggs_system_add(world->stage, &system, error).id != 0;
}

bool world_open(World *world, EggsScreen *screen, EggsError *error) {
    EggsApp *app = eggs_screen_app(screen);
    Game *game = eggs_app_user(app);
    game->score = (Score){.min_health = game->tuning.hero.health};
    world->tuning = &game->tuning;
    world->score = &game->score;
    world->content = eggs_app_content(app);
    world->audio = eggs_app_audio(app);
    world->stage = eggs_screen_stage(screen);
    world->crowd = eggs_stage_crowd(world->stage);
    world->random = eggs_random_seed(eggs_app_seed(app), (uint64_t)game->attempts++);
    for (int row = 0; row < MOST_CREATURES; row++) {
        world->minds[row] = eggs_mind_defaults();
        world->agents[row] = eggs_agent_defaults();
    }
    EggsPlaceDesc place = eggs_place_defaults();
    place.file = game->tuning.map;
    world->map = eggs_stage_place(world->stage, &place, error);
    game->map = world->map;
    return world->map.generation && load_effects(world, error) && footing_open(world, error) &&
           kinds_load(world, screen, error) && hero_open(world, error) &&
           shrines_open(world, error) && signals_open(world, error) &&
           add_footing_system(world, error);
}

void world_close(World *world) {
    kinds_free(world);
    eggs_nav_finder_destroy(world->finder);
    eggs_nav_grid_destroy(world->grid);
}

void world_tick(World *world, const EggsInputFrame *input) {
    world->noise = 0;
    hero_step(world, input);
    fire_step(world);
    creatures_step(world);
    if (world_outcome(world) == EGGS_UNFINISHED) {
        hearts_step(world);
        shrines_step(world);
        world->score->ticks++;
    }
}

EggsOutcome world_outcome(const World *world) {
    if (world->score->shrines == world->shrine_count) {
        return EGGS_WON;
    }
    return world->hero.health.amount > 0 ? EGGS_UNFINISHED : EGGS_LOST;
}

static uint64_t hash_creature(uint64_t hash, const Creature *creature) {
    hash = eggs_hash_int(eggs_hash_int(hash, creature->kind), creature->home.index);
    hash = eggs_hash_bytes(hash, &creature->walker, sizeof creature->walker);
    hash = eggs_hash_bytes(hash, &creature->health, sizeof creature->health);
    hash = eggs_hash_int(hash, creature->route.status);
    return eggs_hash_bytes(hash, creature->route_points,
                           (size_t)creature->route.count * sizeof(EggsVec2));
}

uint64_t world_hash(const World *world, uint64_t hash) {
    hash = eggs_hash_bytes(hash, &world->hero, sizeof world->hero);
    for (int row = 0; row < MOST_CREATURES; row++) {
        if (world->creatures[row].present) {
            hash = hash_creature(eggs_hash_int(hash, row), &world->creatures[row]);
            hash = eggs_minds_hash(hash, &world->minds[row], 1);
            hash = eggs_agents_hash(hash, &world->agents[row], 1);
        }
    }
    for (int i = 0; i < world->fireball_count; i++) {
        hash = eggs_hash_bytes(hash, &world->fireballs[i], offsetof(Fireball, flame));
    }
    hash = eggs_hash_bytes(hash, world->hearts, (size_t)world->heart_count * sizeof(EggsVec2));
    hash = eggs_hash_bytes(hash, world->shrines, (size_t)world->shrine_count * sizeof(Shrine));
    return eggs_hash_int(hash, (int64_t)world->random.state);
}

EggsVec3 world_above(const World *world, EggsVec2 point, float height) {
    return eggs_vec3_from_plane(point, eggs_stage_ground_height(world->stage, point) + height);
}

void world_emit(World *world, Effect effect, EggsVec3 position, float size) {
    EggsEmission emission = eggs_emission_defaults();
    emission.effect = world->effects[effect];
    emission.position = position;
    emission.size = size;
    eggs_effects_emit(eggs_stage_effects(world->stage), &emission);
}

void world_announce(World *world, const char *news) {
    world->news = news;
    world->news_tick = world->score->ticks;
}

bool world_refuse(const World *world, EggsActor actor, const char *cause, EggsError *error) {
    const EggsNode *node = eggs_actor_node(world->stage, actor);
    return eggs_error_set(error, EGGS_ERROR_VALUE, eggs_scene_path(node->scene), node->line, "%s",
                          cause);
}
