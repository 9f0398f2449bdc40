#include "bot.h"

enum { TICKS_BETWEEN_PLANS = 20, STUCK_TICKS = 90, BACK_OFF_TICKS = 35 };

#define FIGHT_METRES 9.0f
#define RETREAT_METRES 3.5f
#define DETOUR_METRES 10.0f
#define TURN_REACHED_METRES 0.9f
#define PROGRESS_METRES 1.0f
#define FULL_LOCK_RADIANS 0.25f /* an error at which it turns as hard as it can */

/* What one monkey's bot works with. */
typedef struct Seat {
    const World *world;
    const Player *player;
    BotMemory *memory;
    EggsVec2 position;
    EggsInputFrame *input;
    int index;
} Seat;

static const Bear *choose_target(const Seat *seat) {
    const Bear *target = NULL;
    float nearest = FIGHT_METRES;
    for (int i = 0; i < seat->world->bear_count; i++) {
        const Bear *bear = &seat->world->bears[i];
        float distance = eggs_vec2_distance(bear->position, seat->position);
        if (bear->mood != BEAR_DEAD && distance < nearest &&
            !world_ray(seat->world, seat->position, bear->position, LAYER_SCENERY, NULL)) {
            nearest = distance;
            target = bear;
        }
    }
    return target;
}

static bool needs(const Seat *seat, ItemKind kind) {
    const Tuning *tuning = seat->world->tuning;
    if (kind == ITEM_HEALTH) {
        return seat->player->health <= tuning->scooter.health - tuning->items.health;
    }
    return seat->player->pistol.reserve <= tuning->pistol.most_reserve / 2;
}

static bool find_way(const Seat *seat, EggsNavFinder *finder, EggsVec2 goal, double longest) {
    EggsNavPath path = eggs_nav_path_defaults();
    path.start = seat->position;
    path.goal = goal;
    path.nearest = true;
    path.smooth = true;
    path.points = seat->memory->way;
    path.capacity = BOT_MOST_TURNS;
    bool found = eggs_nav_find(finder, &path) && path.count > 0;
    seat->memory->way_count = path.count;
    seat->memory->next_turn = path.count > 1;
    bool arrives = found && eggs_vec2_distance(path.points[path.count - 1], goal) <
                                seat->world->tuning->items.radius / 2;
    return arrives && path.length <= longest;
}

/* To the nearest item that it needs, if that is a short way off, and otherwise to the lift. */
static void plan(const Seat *seat, EggsNavFinder *finder) {
    const Item *wanted = NULL;
    float nearest = DETOUR_METRES;
    for (int i = 0; i < seat->world->item_count; i++) {
        const Item *item = &seat->world->items[i];
        float distance = eggs_vec2_distance(item->position, seat->position);
        if (distance < nearest && item_is_there(seat->world, item) && needs(seat, item->kind)) {
            nearest = distance;
            wanted = item;
        }
    }
    if (!wanted || !find_way(seat, finder, wanted->position, 2 * nearest + 1)) {
        find_way(seat, finder, seat->world->exit, 0);
    }
}

/* Returns how far it still has to turn. */
static float turn_toward(const Seat *seat, EggsVec2 point) {
    float bearing = eggs_direction_heading(eggs_vec2_sub(point, seat->position));
    float error = eggs_angle_wrap(bearing - seat->player->heading);
    eggs_action_set_axis(seat->input, seat->index, RIGHT, LEFT, error / FULL_LOCK_RADIANS);
    return fabsf(error);
}

static void set_throttle(const Seat *seat, float throttle) {
    eggs_action_set_axis(seat->input, seat->index, BACKWARD, FORWARD, throttle);
}

static void fight(const Seat *seat, const Bear *target) {
    float error = turn_toward(seat, target->position);
    bool on_target = error < seat->world->tuning->pistol.aim_assist;
    eggs_action_set(seat->input, seat->index, FIRE, on_target);
    bool too_near = eggs_vec2_distance(target->position, seat->position) < RETREAT_METRES;
    set_throttle(seat, too_near && error < EGGS_PI / 2 ? -1 : 0);
    seat->memory->ticks_to_plan = 0;
    seat->memory->ticks_stuck = 0;
}

static void travel(const Seat *seat, EggsNavFinder *finder) {
    BotMemory *memory = seat->memory;
    if (memory->ticks_to_plan-- <= 0) {
        plan(seat, finder);
        memory->ticks_to_plan = TICKS_BETWEEN_PLANS;
    }
    while (memory->next_turn + 1 < memory->way_count &&
           eggs_vec2_distance(memory->way[memory->next_turn], seat->position) <
               TURN_REACHED_METRES) {
        memory->next_turn++;
    }
    float error = turn_toward(seat, memory->way[memory->next_turn]);
    set_throttle(seat, eggs_max(1 - error, 0));
    bool half_empty = seat->player->pistol.clip <= seat->world->tuning->pistol.clip / 2;
    eggs_action_set(seat->input, seat->index, RELOAD, half_empty && memory->ticks_to_plan == 0);
}

/* Barrels and friends are not on its map, so when it gets nowhere it reverses in a curve. */
static bool backs_off(const Seat *seat) {
    BotMemory *memory = seat->memory;
    if (eggs_vec2_distance(seat->position, memory->last_progress) > PROGRESS_METRES) {
        memory->last_progress = seat->position;
        memory->ticks_stuck = 0;
    } else if (++memory->ticks_stuck > STUCK_TICKS) {
        memory->ticks_stuck = 0;
        memory->ticks_to_back_off = BACK_OFF_TICKS;
    }
    if (memory->ticks_to_back_off == 0) {
        return false;
    }
    memory->ticks_to_back_off--;
    bool leftward = (eggs_stage_ticks(seat->world->stage) / (4 * STUCK_TICKS) + seat->index) % 2;
    eggs_action_set(seat->input, seat->index, leftward ? LEFT : RIGHT, 0.6f);
    set_throttle(seat, -1);
    return true;
}

void bot_play(Bot *bot, const World *world, EggsInputFrame *input) {
    bot->finder = bot->finder ? bot->finder : eggs_nav_finder_create(world->grid);
    for (int i = 0; i < world->player_count; i++) {
        const Seat seat = {
            world, &world->players[i], &bot->memories[i], player_position(world, i), input, i};
        bool armed = seat.player->pistol.clip + seat.player->pistol.reserve > 0;
        const Bear *target = armed ? choose_target(&seat) : NULL;
        if (target) {
            fight(&seat, target);
        } else if (!backs_off(&seat)) {
            travel(&seat, bot->finder);
        }
    }
}

void bot_free(Bot *bot) {
    eggs_nav_finder_destroy(bot->finder);
}
