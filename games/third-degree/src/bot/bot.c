/* What the bot attends to, most pressing first. */
#include "bot/bot.h"

#define UNEASY_BAR 0.82f
#define RELIEF_DRAIN 0.35f
#define FIGHTING_METRES 8.5f
#define LOOK_AHEAD_METRES 0.45f
#define WALL_METRES 1.1f
#define DEEPEST_DROP 4.4f
#define SPIKES_METRES 1.5f /* at which it waits for them */
#define SPIKES_CLEAR_METRES 0.5f
#define STALLED_SPEED 0.05f

enum { STALLED_TICKS = 20, LOST_TICKS = 25 * EGGS_TICKS_PER_SECOND };

/* A puzzle that has gone wrong is begun again. */
static bool gives_up(Bot *bot) {
    float x = bot->world->hero.person.feet.x;
    bot->ticks_since_farthest = x > bot->farthest ? 0 : bot->ticks_since_farthest + 1;
    bot->farthest = eggs_max(bot->farthest, x);
    if (bot->ticks_since_farthest < LOST_TICKS) {
        return false;
    }
    bot->farthest = bot->world->checkpoint.x;
    bot->ticks_since_farthest = 0;
    bot_tap(bot, RETRY);
    return true;
}

static bool focuses(Bot *bot) {
    const World *world = bot->world;
    const Hero *hero = &world->hero;
    if (hero->stance == FOCUSING) {
        if (hero->drained < bot->wanted_drain && world->bar > 0) {
            bot_hold(bot, FOCUS);
        }
        return true;
    }
    if (world->bar < UNEASY_BAR || hero->airborne > 0 ||
        world->game->flags.without == ABILITY_FOCUS) {
        return false;
    }
    bot->wanted_drain = RELIEF_DRAIN;
    bot_hold(bot, FOCUS);
    return true;
}

static bool fights(const Bot *bot) {
    const World *world = bot->world;
    if (world->hero.armed || world->hero.airborne > 0 ||
        world->game->flags.without == ABILITY_GUN) {
        return false;
    }
    for (int i = 0; i < world->guard_count; i++) {
        if (guard_in_view(world, &world->guards[i], FIGHTING_METRES)) {
            bot_point(bot, above(world->guards[i].person.feet, SHOULDER_HEIGHT));
            bot_hold(bot, SHOOT);
            return true;
        }
    }
    return false;
}

/* It goes just after they have swung through the lane. */
static bool waits_for_spikes(const Bot *bot) {
    const World *world = bot->world;
    EggsVec2 ahead = above(world->hero.person.feet, CHEST_HEIGHT);
    ahead.x += SPIKES_METRES;
    EggsRigidBody spikes;
    if (!world_find(world, ahead, eggs_vec3(0.1f, 6, 12), LAYER_SPIKES, &spikes, 1)) {
        return false;
    }
    EggsVec3 position = eggs_rigid_position(world->rigid, spikes);
    bool leaving = position.z * eggs_rigid_velocity(world->rigid, spikes).z > 0;
    bool committed = position.x - world->hero.person.feet.x < SPIKES_METRES;
    return !committed && !(leaving && fabsf(position.z) > SPIKES_CLEAR_METRES);
}

/* It pushes a crate for as long as that moves, and then climbs it. */
static void run_on(Bot *bot) {
    const World *world = bot->world;
    const Person *person = &world->hero.person;
    float speed = (person->feet.x - person->previous_feet.x) * EGGS_TICKS_PER_SECOND;
    bot->stalled_ticks = speed < STALLED_SPEED ? bot->stalled_ticks + 1 : 0;
    EggsVec2 knee = above(person->feet, BODY_HEIGHT / 3);
    EggsVec2 ahead = {knee.x + LOOK_AHEAD_METRES, knee.y};
    EggsRigidHit wall;
    bool walled =
        world_ray(world, knee, eggs_vec2(knee.x + WALL_METRES, knee.y), LAYERS_UNDERFOOT, &wall);
    bool climbs =
        walled && wall.normal.y < 0.5f &&
        world_ray(world, knee, eggs_vec2(wall.point.x + 0.01f, knee.y), LAYER_SOLID, NULL);
    bool gap =
        !walled && !world_ray(world, ahead, above(ahead, -DEEPEST_DROP), LAYERS_UNDERFOOT, NULL);
    if (world->hero.airborne == 0) {
        bot->leaping = gap;
        if (climbs || gap || bot->stalled_ticks > STALLED_TICKS) {
            bot_tap(bot, JUMP);
        }
    }
    if (bot->leaping || !gap) {
        bot_hold(bot, RIGHT);
    }
}

void bot_play(Bot *bot, const World *world, EggsInputFrame *input) {
    bot->input = input;
    if (!bot->world) {
        bot->world = world;
        bot_read_hints(bot);
    }
    const Hero *hero = &world->hero;
    if (hero->stance != FREE && hero->stance != FOCUSING) {
        return;
    }
    bot_point(bot, eggs_vec2(hero->person.feet.x + 4, hero->person.feet.y + SHOULDER_HEIGHT));
    if (hero->jumping && eggs_rigid_velocity(world->rigid, hero->person.body).y > 0) {
        bot_hold(bot, JUMP);
    }
    if (gives_up(bot) || focuses(bot) || fights(bot) || bot_follow_hint(bot) ||
        waits_for_spikes(bot)) {
        bot->stalled_ticks = 0;
    } else {
        run_on(bot);
    }
}
