/* Where the hero starts, and what goes back with him. Scripts say when he has reached one. */
#include "rules/world.h"

static void note_loose(World *world, EggsArena *arena) {
    int count = 0;
    for (EggsActor actor = world->level;
         eggs_actor_next_tagged(world->stage, world->level, "loose", &actor);) {
        count++;
    }
    world->loose = EGGS_ARENA_NEW(arena, Loose, count);
    for (EggsActor actor = world->level;
         eggs_actor_next_tagged(world->stage, world->level, "loose", &actor);) {
        EggsTransform start = eggs_mat4_to_transform(eggs_actor_matrix(world->stage, actor));
        world->loose[world->loose_count++] = (Loose){actor, start};
    }
}

bool checkpoints_open(World *world, EggsArena *arena, EggsActor *start, EggsError *error) {
    int wanted = world->game->flags.checkpoint;
    world->game->flags.checkpoint = 0;
    *start = world->level;
    if (!wanted && !eggs_actor_next_tagged(world->stage, world->level, "start", start)) {
        return world_refuse(world, world->level, "no node has the tag 'start'", error);
    }
    for (int i = 0; i < wanted; i++) {
        if (!eggs_actor_next_tagged(world->stage, world->level, "checkpoint", start)) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                                  "--checkpoint %d: this level has %d", wanted, i);
        }
    }
    world->checkpoint = on_lane(eggs_actor_position(world->stage, *start));
    note_loose(world, arena);
    return true;
}

static void put(World *world, EggsRigidBody body, EggsVec3 position, EggsQuat rotation) {
    eggs_rigid_place(world->rigid, body, position, rotation);
    eggs_rigid_set_velocity(world->rigid, body, eggs_vec3(0, 0, 0));
    eggs_rigid_set_spin(world->rigid, body, eggs_vec3(0, 0, 0));
}

void checkpoint_return(World *world) {
    for (int i = 0; i < world->loose_count; i++) {
        const Loose *loose = &world->loose[i];
        EggsRigidBody body = eggs_actor_rigid_body(world->stage, loose->actor);
        if (loose->start.position.x > world->checkpoint.x && eggs_rigid_has(world->rigid, body)) {
            put(world, body, loose->start.position, loose->start.rotation);
        }
    }
    Person *person = &world->hero.person;
    put(world, person->body, lane_point(world->checkpoint), eggs_quat_identity());
    person->feet = world->checkpoint;
    person->run = 0;
    world->hero = (Hero){.person = *person, .cursor = world->hero.cursor};
    world->bullet_count = 0;
    world_tell(world, (Happening){HERO_RETURNED, world->checkpoint});
}
