/* Bullets fly slowly enough to be seen, and a guard's to be jumped over. */
#include "rules/world.h"

void bullet_fire(World *world, const Person *from, float speed, float damage, bool hostile) {
    if (world->bullet_count == MOST_BULLETS) {
        return;
    }
    /* From the shoulder, or a muzzle that pokes through a wall would shoot beyond it. */
    EggsVec2 shoulder = above(from->feet, SHOULDER_HEIGHT);
    world->bullets[world->bullet_count++] =
        (Bullet){shoulder, eggs_vec2_scale(from->aim, speed), 0, damage, hostile};
    world_tell(world,
               (Happening){hostile ? GUARD_FIRED : HERO_FIRED,
                           eggs_vec2_add_scaled(shoulder, from->aim, MUZZLE_REACH), from->aim});
}

static void strike(World *world, const Bullet *bullet, const EggsRigidHit *hit) {
    if (eggs_rigid_body_equal(hit->body, world->hero.person.body)) {
        mind_wound(world);
        return;
    }
    for (int i = 0; i < world->guard_count; i++) {
        if (eggs_rigid_body_equal(hit->body, world->guards[i].person.body)) {
            guard_hurt(world, &world->guards[i], bullet->damage);
            return;
        }
    }
    EggsVec2 way = eggs_vec2_normalize(bullet->velocity);
    eggs_rigid_impulse_at(world->rigid, hit->body,
                          lane_point(eggs_vec2_scale(way, world->tuning->gun.shove)), hit->point);
    EggsActor actor = eggs_actor_of_rigid_body(world->stage, hit->body);
    if (actor.generation && !bullet->hostile) {
        eggs_scripts_tell(world->scripts, actor, "shot", "", NULL);
    }
    world_tell(world, (Happening){BULLET_STRUCK, on_lane(hit->point), on_lane(hit->normal)});
}

/* Returns whether it flies on. */
static bool fly(World *world, Bullet *bullet) {
    EggsVec2 next = eggs_vec2_add_scaled(bullet->position, bullet->velocity, EGGS_TICK_SECONDS);
    uint32_t quarry = bullet->hostile ? LAYER_HERO : LAYER_GUARD | LAYER_TARGET;
    EggsRigidHit hit;
    if (world_ray(world, bullet->position, next, LAYERS_UNDERFOOT | quarry, &hit)) {
        strike(world, bullet, &hit);
        return false;
    }
    bullet->flown += eggs_vec2_distance(bullet->position, next);
    /* Someone who runs at a bullet can step past its tip, and a ray misses what it starts in. */
    const EggsVec3 size = {0.1f, 0.1f, 0.1f};
    if (world_find(world, next, size, quarry, &hit.body, 1)) {
        hit.point = lane_point(next);
        hit.normal = lane_point(eggs_vec2_scale(bullet->velocity, -1));
        strike(world, bullet, &hit);
        return false;
    }
    bullet->position = next;
    return bullet->flown < world->tuning->gun.range;
}

void bullets_step(World *world) {
    int kept = 0;
    for (int i = 0; i < world->bullet_count; i++) {
        if (fly(world, &world->bullets[i])) {
            world->bullets[kept++] = world->bullets[i];
        }
    }
    world->bullet_count = kept;
}
