/* Setting up an attempt, the order of its tick, and what ends it. */
#include "rules/world.h"

static void settle(void *user, float seconds) {
    (void)seconds;
    World *world = user;
    hero_settle(world);
    for (int i = 0; i < world->guard_count; i++) {
        person_settle(&world->guards[i].person, world);
    }
}

static bool add_systems(World *world, EggsApp *app, EggsError *error) {
    EggsScriptsDesc scripts = eggs_scripts_defaults();
    scripts.app = app;
    world->scripts = eggs_scripts_create(world->stage, &scripts, error);
    if (!world->scripts) {
        return false;
    }
    eggs_scripts_add_rigid(world->scripts);
    eggs_scripts_add(world->scripts, &world_library, world);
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
    uint64_t stream = 2 * (uint64_t)game->attempts++;
    game->score.farthest = 0;
    world->game = game;
    world->tuning = &game->tuning;
    world->audio = eggs_app_audio(app);
    world->stage = eggs_screen_stage(screen);
    world->rigid = eggs_stage_rigid(world->stage);
    world->random = eggs_random_seed(eggs_app_seed(app), stream);
    world->bar = game->tuning.mind.start;
    world->lives = game->tuning.mind.lives;
    if (!add_systems(world, app, error)) {
        return false;
    }
    EggsPlaceDesc place = eggs_place_defaults();
    place.file =
        game->trial_scene ? game->trial_scene : game->tuning.levels.items[game->level].scene;
    world->level = eggs_stage_place(world->stage, &place, error);
    world->props = props_start(world->stage, world->level, &game->tuning.mind,
                               eggs_random_seed(eggs_app_seed(app), stream + 1));
    EggsActor start;
    return world->level.generation &&
           checkpoints_open(world, eggs_screen_arena(screen), &start, error) &&
           person_open(&world->hero.person, world, start, LAYER_HERO, error) &&
           guards_open(world, error);
}

void world_tick(World *world, const EggsInputFrame *input) {
    mind_step(world);
    hero_step(world, input);
    guards_step(world);
    bullets_step(world);
    props_follow(&world->props, world->bar, world->audio);
    Score *score = &world->game->score;
    score->ticks += world_outcome(world) == EGGS_UNFINISHED;
    score->farthest = eggs_max(score->farthest, world->hero.person.feet.x);
}

EggsOutcome world_outcome(const World *world) {
    if (world->hero.stance == THROUGH) {
        return EGGS_WON;
    }
    return world->lives > 0 ? EGGS_UNFINISHED : EGGS_LOST;
}

uint64_t world_hash(const World *world, uint64_t hash) {
    hash = eggs_hash_int(eggs_hash_float(hash, world->bar), world->lives);
    hash = eggs_hash_bytes(hash, &world->checkpoint, sizeof world->checkpoint);
    hash = eggs_hash_bytes(hash, &world->hero, sizeof world->hero);
    hash = eggs_hash_bytes(hash, world->guards, (size_t)world->guard_count * sizeof(Guard));
    hash = eggs_hash_bytes(hash, world->bullets, (size_t)world->bullet_count * sizeof(Bullet));
    return eggs_hash_int(eggs_hash_text(hash, world->prompt), (int64_t)world->random.state);
}

void world_tell(const World *world, Happening happening) {
    eggs_events_send(eggs_stage_events(world->stage), EVENT_HAPPENING, &happening,
                     sizeof happening);
}

bool world_ray(const World *world, EggsVec2 from, EggsVec2 to, uint32_t layers, EggsRigidHit *hit) {
    EggsRigidFilter filter = eggs_rigid_filter_defaults();
    filter.mask = layers;
    return eggs_rigid_ray(world->rigid, lane_point(from), lane_point(to), &filter, hit);
}

int world_find(const World *world, EggsVec2 center, EggsVec3 size, uint32_t layers,
               EggsRigidBody *bodies, int capacity) {
    EggsRigidFilter filter = eggs_rigid_filter_defaults();
    filter.mask = layers;
    EggsRigidShape box = eggs_rigid_shape_defaults();
    box.position = lane_point(center);
    box.size = size;
    int count = eggs_rigid_overlap(world->rigid, &box, &filter, bodies, capacity);
    return count < capacity ? count : capacity;
}

bool world_refuse(const World *world, EggsActor actor, const char *cause, EggsError *error) {
    const EggsNode *node = eggs_actor_node(world->stage, actor);
    return eggs_error_set(error, EGGS_ERROR_VALUE, eggs_scene_path(node->scene), node->line, "%s",
                          cause);
}
