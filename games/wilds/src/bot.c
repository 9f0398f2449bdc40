/* The bot goes from shrine to shrine. It cuts what is near, burns what is not, steps back from a
 * blow that is coming, fetches hearts when it is hurt, and runs off to mend when it is badly hurt.
 */
#include "bot.h"

#define WAYPOINT_METRES 0.4f
#define POST_METRES 3.5f /* from a shrine, at which it stands */
#define HEART_METRES 14.0f
#define STEP_METRES 0.5f
#define SPELL_METRES 9.0f
#define DODGE_MARGIN_METRES 0.5f
#define HURT_SHARE 0.8f /* of its health */
#define RETREAT_SHARE 0.5f

enum { PLAN_TICKS = 15, DODGE_WAYS = 16, DODGE_STEPS = 4 };

static EggsVec2 way_to(Bot *bot, const World *world, EggsVec2 goal) {
    EggsVec2 position = world->hero.walker.position;
    if (bot->ticks_to_plan <= 0) {
        bot->path = eggs_nav_path_defaults();
        bot->path.start = position;
        bot->path.goal = goal;
        bot->path.nearest = true;
        bot->path.smooth = true;
        bot->path.points = bot->points;
        bot->path.capacity = ROUTE_POINTS;
        eggs_nav_find(bot->finder, &bot->path);
        bot->waypoint = 0;
        bot->ticks_to_plan = PLAN_TICKS;
    }
    while (bot->waypoint < bot->path.count &&
           eggs_vec2_distance(bot->points[bot->waypoint], position) < WAYPOINT_METRES) {
        bot->waypoint++;
    }
    EggsVec2 next = bot->waypoint < bot->path.count ? bot->points[bot->waypoint] : goal;
    return eggs_vec2_normalize(eggs_vec2_sub(next, position));
}

/* The damage of the blows being wound up that could reach a point, more for each metre too near. */
static float danger_at(const World *world, EggsVec2 point) {
    float danger = 0;
    for (int row = 0; row < MOST_CREATURES; row++) {
        if (creature_wind_up(world, row) > 0) {
            const KindTuning *kind = creature_tuning(world, row);
            float distance = eggs_vec2_distance(point, world->creatures[row].walker.position);
            danger += kind->damage * eggs_max(kind->reach + DODGE_MARGIN_METRES - distance, 0);
        }
    }
    return danger;
}

static bool is_free(const World *world, EggsVec2 point) {
    return world_is_open(world, point) && creature_nearest(world, point, 0) < 0;
}

/* Of the ways that are free for a few steps, the one that ends in least danger; or none. */
static EggsVec2 way_from_blows(const World *world) {
    EggsVec2 position = world->hero.walker.position;
    EggsVec2 best = {0, 0};
    float least = DODGE_STEPS * danger_at(world, position);
    for (int turn = 0; turn < DODGE_WAYS && least > 0; turn++) {
        EggsVec2 way = eggs_heading_direction(EGGS_TAU * (float)turn / DODGE_WAYS);
        float danger = 0;
        for (int step = 1; step <= DODGE_STEPS; step++) {
            EggsVec2 point = eggs_vec2_add_scaled(position, way, STEP_METRES * (float)step);
            danger += is_free(world, point) ? danger_at(world, point) : INFINITY;
        }
        if (danger < least) {
            least = danger;
            best = way;
        }
    }
    return best;
}

static const EggsVec2 *wanted_heart(const World *world) {
    const EggsVec2 *heart = NULL;
    float least =
        world->hero.health.amount < HURT_SHARE * world->tuning->hero.health ? HEART_METRES : 0;
    for (int i = 0; i < world->heart_count; i++) {
        float distance = eggs_vec2_distance(world->hearts[i], world->hero.walker.position);
        if (distance < least) {
            least = distance;
            heart = &world->hearts[i];
        }
    }
    return heart;
}

static EggsVec2 choose_way(Bot *bot, const World *world, const Shrine *shrine) {
    EggsVec2 position = world->hero.walker.position;
    EggsVec2 dodge = way_from_blows(world);
    const EggsVec2 *heart = wanted_heart(world);

    if (eggs_vec2_length(dodge) > 0) {
        return dodge;
    }
    if (heart) {
        return way_to(bot, world, *heart);
    }
    if (bot->retreats) {
        return way_to(bot, world, bot->refuge);
    }
    bool stands = creature_nearest(world, position, world->tuning->sword.reach) >= 0;
    if (stands || eggs_vec2_distance(shrine->position, position) < POST_METRES) {
        return eggs_vec2(0, 0);
    }
    return way_to(bot, world, shrine->position);
}

void bot_play(Bot *bot, const World *world, EggsInputFrame *input) {
    const Shrine *shrine = shrine_next(world);
    if (!shrine) {
        return;
    }
    if (!bot->finder) {
        bot->finder = eggs_nav_finder_create(world->grid);
        bot->refuge = world->hero.walker.position;
    }
    float health = world->hero.health.amount / world->tuning->hero.health;
    bot->retreats = health < (bot->retreats ? HURT_SHARE : RETREAT_SHARE);
    bot->ticks_to_plan--;
    EggsVec2 way = choose_way(bot, world, shrine);
    eggs_action_set_vector(input, 0, WEST, EAST, NORTH, SOUTH, way);

    EggsVec2 position = world->hero.walker.position;
    bool cuts =
        creature_nearest(world, position, world->tuning->sword.reach + DODGE_MARGIN_METRES) >= 0;
    bool kindles = shrine->state == SHRINE_COLD &&
                   eggs_vec2_distance(shrine->position, position) < POST_METRES;
    bool burns = !cuts && creature_nearest(world, position, SPELL_METRES) >= 0;
    eggs_action_set(input, 0, SWING, cuts);
    eggs_action_set(input, 0, CAST, kindles || burns);
}

void bot_free(Bot *bot) {
    eggs_nav_finder_destroy(bot->finder);
}
