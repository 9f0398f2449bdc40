/* Constables walk a beat, and stand and shoot while they can see the hero. */
#include "rules/world.h"

#define GUARD_NODE "GuardNode"
#define HEARING_METRES 3.0f /* within which he notices the hero behind him */
#define WARY_SECONDS 1.5f   /* for which he looks where the hero was, or a shot came from */
#define STAGGER_SECONDS 0.15f
#define WAKING_METRES 40.0f

static const EggsVec2 pause_seconds = {0.4f, 1.8f};

typedef struct GuardData {
    float range;
    const char *figure;
} GuardData;

static const EggsProperty properties[] = {
    {EGGS_PROPERTY(GuardData, range, FLOAT), "Range", "2", "The metres that he walks either way.",
     0, 100},
    {EGGS_PROPERTY(GuardData, figure, ASSET), "Figure", "models/constable.glb",
     "What stands for him in the editor.", .asset = "model"},
};
static const EggsTable table = {EGGS_TABLE(GuardData, properties)};

bool guard_add_type(EggsNodeTypes *types, EggsError *error) {
    EggsNodeType type = eggs_node_type_defaults();
    type.name = GUARD_NODE;
    type.help = "The middle of a constable's beat.";
    type.table = &table;
    type.model_property = "Figure";
    return eggs_node_types_add(types, &type, error);
}

bool guards_open(World *world, EggsError *error) {
    for (EggsActor actor = world->level;
         eggs_actor_next_of_type(world->stage, world->level, GUARD_NODE, &actor);) {
        if (world->guard_count == MOST_GUARDS) {
            return world_refuse(world, actor, "a level may have 64 guards at most", error);
        }
        Guard *guard = &world->guards[world->guard_count++];
        if (!person_open(&guard->person, world, actor, LAYER_GUARD, error)) {
            return false;
        }
        guard->home = guard->person.feet.x;
        guard->range = ((const GuardData *)eggs_actor_data(world->stage, actor))->range;
        guard->health = world->tuning->guard.health;
        guard->person.facing = eggs_random_chance(&world->random, 0.5f) ? -1 : 1;
        guard->pause = eggs_random_float(&world->random, 0, pause_seconds.y);
    }
    return true;
}

void guard_hurt(World *world, Guard *guard, float damage) {
    if (guard->health <= 0 || damage <= 0) {
        return;
    }
    guard->health -= damage;
    guard->person.since_hurt = 0;
    guard->person.reload += STAGGER_SECONDS;
    guard->person.facing = world->hero.person.feet.x < guard->person.feet.x ? -1 : 1;
    world_tell(world, (Happening){guard->health > 0 ? GUARD_HURT : GUARD_FELL,
                                  above(guard->person.feet, CHEST_HEIGHT)});
    if (guard->health <= 0) {
        eggs_rigid_remove(world->rigid, guard->person.body);
        world->game->score.kills++;
    }
}

bool guard_in_view(const World *world, const Guard *guard, float metres) {
    EggsVec2 eye = above(guard->person.feet, SHOULDER_HEIGHT);
    EggsVec2 hero = above(world->hero.person.feet, SHOULDER_HEIGHT);
    return guard->health > 0 && eggs_vec2_distance(eye, hero) < metres &&
           !world_ray(world, eye, hero, LAYERS_UNDERFOOT, NULL);
}

static bool sees_hero(const World *world, const Guard *guard) {
    float ahead = (world->hero.person.feet.x - guard->person.feet.x) * guard->person.facing;
    bool stung = guard->person.since_hurt < WARY_SECONDS;
    float sight = stung ? world->tuning->gun.range : world->tuning->guard.sight;
    return hero_is_playing(&world->hero) && ahead > -HEARING_METRES &&
           guard_in_view(world, guard, sight);
}

static void shoot(World *world, Guard *guard) {
    const GuardTuning *tuning = &world->tuning->guard;
    Person *person = &guard->person;
    if (!guard->alert) {
        guard->alert = true;
        person->reload = tuning->aim_seconds;
        world_tell(world, (Happening){GUARD_ALERTED, above(person->feet, BODY_HEIGHT)});
    }
    person->aiming = WARY_SECONDS;
    person_aim(person, above(world->hero.person.feet, CHEST_HEIGHT));
    if (person->reload == 0) {
        person->reload = eggs_random_float(&world->random, tuning->interval.x, tuning->interval.y);
        bullet_fire(world, person, tuning->bullet_speed, 0, true);
    }
}

static void patrol(World *world, Guard *guard) {
    Person *person = &guard->person;
    guard->alert = false;
    count_down(&guard->pause);
    if (guard->pause > 0) {
        return;
    }
    EggsVec2 knee = above(person->feet, BODY_HEIGHT / 4);
    EggsVec2 ahead = {knee.x + person->facing * 2 * BODY_RADIUS, knee.y};
    if ((person->feet.x - guard->home) * person->facing >= guard->range ||
        world_ray(world, knee, ahead, LAYERS_UNDERFOOT, NULL) ||
        !world_ray(world, ahead, above(ahead, -1), LAYERS_UNDERFOOT, NULL)) {
        person->facing = -person->facing;
        guard->pause = eggs_random_float(&world->random, pause_seconds.x, pause_seconds.y);
    } else {
        person->run = person->facing * world->tuning->guard.speed;
    }
}

void guards_step(World *world) {
    for (int i = 0; i < world->guard_count; i++) {
        Guard *guard = &world->guards[i];
        guard->person.run = 0;
        if (sees_hero(world, guard)) {
            shoot(world, guard);
        } else if (guard->health > 0 && guard->person.aiming == 0 &&
                   fabsf(guard->home - world->hero.person.feet.x) < guard->range + WAKING_METRES) {
            patrol(world, guard);
        }
        eggs_rigid_walk(world->rigid, guard->person.body, eggs_vec2(guard->person.run, 0));
    }
}
