/* How the bot gets about: to items that it needs, to the key card, and to one lift after the other.
 */
#include "bot/bot.h"

enum { TICKS_BETWEEN_PLANS = 30, STUCK_TICKS = 90, BACK_OFF_TICKS = 35, SHUN_TICKS = 240 };
enum { MOST_WAIT_TICKS = 1200 };
#define DETOUR_METRES 11.0f
#define TURN_REACHED_METRES 0.9f
#define PROGRESS_METRES 1.0f
#define GATE_WAIT_METRES 5.0f
#define MOST_LEAD_METRES 10.0
#define BACK_OFF_LOCK 0.6f

static bool is_short_of_clips(const World *world, const Gun *gun) {
    if (gun->kind == NO_WEAPON) {
        return false;
    }
    const EggsWeaponRules *rules = &gun_tuning(world, gun)->rules;
    return gun->weapon.spare <= rules->clip * rules->max_clips / 2;
}

static bool needs(const Seat *seat, const Item *item) {
    const Player *player = seat->player;
    switch (item->kind) {
    case ITEM_HEALTH:
        return player->health.amount <=
               player->health.max - seat->world->tuning->items[ITEM_HEALTH].rules.amount;
    case ITEM_AMMUNITION:
        return is_short_of_clips(seat->world, &player->guns[SLOT_SMALL]);
    case ITEM_BIG_AMMUNITION:
        return is_short_of_clips(seat->world, &player->guns[SLOT_BIG]);
    case ITEM_WEAPON:
        return bot_prefers(seat, &item->gun);
    default:
        return false;
    }
}

/* Returns the length of the way, or INFINITY if it does not get there. */
static double find_way(const Seat *seat, EggsVec2 goal) {
    EggsNavPath path = eggs_nav_path_defaults();
    path.start = seat->player->position;
    path.goal = goal;
    path.nearest = true;
    path.smooth = true;
    path.points = seat->memory->way;
    path.capacity = BOT_MOST_TURNS;
    bool found = eggs_nav_find(seat->bot->finder, &path) && path.count > 0;
    seat->memory->way_count = path.count;
    seat->memory->next_turn = path.count > 1;
    bool arrives = found && (path.truncated || eggs_vec2_distance(path.points[path.count - 1],
                                                                  goal) < TURN_REACHED_METRES);
    return arrives ? path.length : (double)INFINITY;
}

static EggsVec2 choose_goal(const Seat *seat) {
    const Laboratory *lab = &seat->world->lab;
    Bot *bot = seat->bot;
    if (seat->world->is_horde) {
        return seat->player->position;
    }
    if (lab->key_missing) {
        return lab->key;
    }
    if (!bot->has_guessed) {
        double to_one = find_way(seat, lab->exit);
        bot->guess = to_one < find_way(seat, lab->false_exit) ? lab->exit : lab->false_exit;
        bot->has_guessed = true;
    }
    return eggs_minimap_is_explored(lab->map, lab->false_exit) ? lab->exit : bot->guess;
}

static void plan(const Seat *seat) {
    const World *world = seat->world;
    const Item *wanted = NULL;
    float nearest = DETOUR_METRES;
    for (int i = 0; i < world->item_count && seat->memory->ticks_to_shun_items == 0; i++) {
        const Item *item = &world->items[i];
        float distance = eggs_vec2_distance(item->pickup.position, seat->player->position);
        if (distance < nearest &&
            eggs_pickup_is_there(&item->pickup, eggs_stage_ticks(world->stage)) &&
            needs(seat, item)) {
            nearest = distance;
            wanted = item;
        }
    }
    /* By the length of the walk, which only shrinks on the way, so that it never dithers. */
    if (!wanted || find_way(seat, wanted->pickup.position) > DETOUR_METRES) {
        seat->memory->metres_to_go = find_way(seat, choose_goal(seat));
    }
}

/* Barrels and friends are not on its map, so when it gets nowhere it reverses in a curve. */
static bool backs_off(const Seat *seat) {
    BotMemory *memory = seat->memory;
    if (eggs_vec2_distance(seat->player->position, memory->last_progress) > PROGRESS_METRES) {
        memory->last_progress = seat->player->position;
        memory->ticks_stuck = 0;
    } else if (++memory->ticks_stuck > STUCK_TICKS) {
        memory->ticks_stuck = 0;
        memory->ticks_to_back_off = BACK_OFF_TICKS;
        memory->ticks_to_shun_items = SHUN_TICKS;
    }
    if (memory->ticks_to_back_off == 0) {
        return false;
    }
    memory->ticks_to_back_off--;
    bool leftward = (eggs_stage_ticks(seat->world->stage) / SHUN_TICKS + seat->index) % 2;
    eggs_action_set(seat->input, seat->index, leftward ? LEFT : RIGHT, BACK_OFF_LOCK);
    bot_set_throttle(seat, -1);
    return true;
}

static bool waits_at_gate(const Seat *seat, EggsVec2 turn) {
    EggsCrowdFilter gates = world_filter(LAYER_GATES);
    EggsVec2 here = seat->player->position;
    EggsVec2 way = eggs_vec2_sub(turn, here);
    EggsVec2 ahead = eggs_vec2_add_scaled(here, eggs_vec2_normalize(way),
                                          eggs_min(eggs_vec2_length(way) + 1, GATE_WAIT_METRES));
    return gates_find_alarm(seat->world, here) &&
           eggs_crowd_ray(seat->world->crowd, here, ahead, &gates, NULL);
}

/* Alone it would meet bears meant for all. It does not wait for ever, in case a friend is stuck. */
static bool waits_for_friends(const Seat *seat) {
    BotMemory *memory = seat->memory;
    bool ahead = false;
    for (int i = 0; i < seat->world->player_count; i++) {
        double apart = eggs_vec2_distance(seat->world->players[i].position, seat->player->position);
        ahead = ahead || (apart > MOST_LEAD_METRES && seat->bot->memories[i].metres_to_go >
                                                          memory->metres_to_go + MOST_LEAD_METRES);
    }
    memory->ticks_ahead = ahead ? memory->ticks_ahead + 1 : 0;
    return ahead && memory->ticks_ahead < MOST_WAIT_TICKS;
}

void bot_travel(const Seat *seat) {
    BotMemory *memory = seat->memory;
    memory->ticks_to_shun_items -= memory->ticks_to_shun_items > 0;
    if (backs_off(seat)) {
        return;
    }
    if (memory->ticks_to_plan-- <= 0) {
        plan(seat);
        memory->ticks_to_plan = TICKS_BETWEEN_PLANS;
    }
    while (memory->next_turn + 1 < memory->way_count &&
           eggs_vec2_distance(memory->way[memory->next_turn], seat->player->position) <
               TURN_REACHED_METRES) {
        memory->next_turn++;
    }
    float error = bot_turn_toward(seat, memory->way[memory->next_turn]);
    bool waits = waits_for_friends(seat) || waits_at_gate(seat, memory->way[memory->next_turn]);
    memory->ticks_stuck = waits ? 0 : memory->ticks_stuck;
    bot_set_throttle(seat, waits ? 0 : eggs_max(1 - error, 0));
    const Gun *gun = &seat->player->guns[seat->player->slot];
    bool half_empty = gun->weapon.loaded <= gun_tuning(seat->world, gun)->rules.clip / 2;
    eggs_action_set(seat->input, seat->index, RELOAD, half_empty && memory->ticks_to_plan == 0);
}
