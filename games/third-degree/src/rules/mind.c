/* Mental deterioration: what raises and lowers the bar, and the death at its end. */
#include "rules/world.h"

#define DYING_SECONDS 2.2f
#define SINKING_SECONDS 0.7f

static void worsen(World *world, float amount) {
    world->bar = eggs_min(world->bar + amount, 1);
    if (world->bar < 1) {
        return;
    }
    hero_set_stance(&world->hero, DEAD);
    world->lives--;
    world->game->score.deaths++;
    world_tell(world, (Happening){HERO_DIED, above(world->hero.person.feet, CHEST_HEIGHT)});
}

/* Focus shuts strain out, or holding it for ever would gather a force without limit. */
void mind_strain(World *world, float amount) {
    if (hero_is_playing(&world->hero) && world->hero.stance != FOCUSING) {
        worsen(world, amount);
    }
}

float mind_calm(World *world, float amount) {
    float taken = hero_is_playing(&world->hero) ? eggs_min(amount, world->bar) : 0;
    world->bar -= taken;
    return taken;
}

bool mind_wound(World *world) {
    Person *person = &world->hero.person;
    if (!hero_is_playing(&world->hero) || person->since_hurt < world->tuning->mind.grace_seconds) {
        return false;
    }
    person->since_hurt = 0;
    world->game->score.wounds++;
    world_tell(world, (Happening){HERO_HURT, above(person->feet, CHEST_HEIGHT)});
    worsen(world, world->tuning->mind.wound);
    return true;
}

void mind_fall(World *world) {
    if (!hero_is_playing(&world->hero)) {
        return;
    }
    world->game->score.falls++;
    hero_set_stance(&world->hero, SINKING);
    world_tell(world, (Happening){HERO_SANK, world->hero.person.feet});
}

bool mind_is_failing(const World *world) {
    return world->bar >= world->tuning->mind.warning && hero_is_playing(&world->hero);
}

void mind_step(World *world) {
    const Hero *hero = &world->hero;
    if (hero->stance == DEAD && world->lives > 0 && hero->stance_seconds >= DYING_SECONDS) {
        world->bar = world->tuning->mind.start;
        checkpoint_return(world);
    } else if (hero->stance == SINKING && hero->stance_seconds >= SINKING_SECONDS) {
        checkpoint_return(world);
        world->hero.person.since_hurt = 0;
        worsen(world, world->tuning->mind.fall);
    }
    mind_strain(world, world->tuning->mind.rise * EGGS_TICK_SECONDS);
}
