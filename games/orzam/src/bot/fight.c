/* How the bot fights: it turns to the nearest enemy that it can hit, and backs away as it fires. */
#include "bot/bot.h"

#define FIGHT_METRES 9.0f
#define HORDE_FIGHT_METRES 12.0f
#define RETREAT_METRES 3.5f
#define FRIEND_MARGIN_METRES 0.25f
#define TURN_COST_METRES 1.0f /* for each radian that it would have to turn */
enum { TICKS_BETWEEN_LOOKS = 6, MOST_SEEN = 256 };

static bool endangers_friend(const Seat *seat, EggsVec2 target) {
    const World *world = seat->world;
    const Player *player = seat->player;
    const EggsWeaponRules *rules = &gun_tuning(world, &player->guns[player->slot])->rules;
    EggsVec2 shot = eggs_vec2_sub(target, player->position);
    EggsVec2 direction = eggs_vec2_normalize(shot);
    float reach = rules->targets > 1 || rules->rays > 1 ? rules->range : eggs_vec2_length(shot) + 1;
    for (int i = 0; i < world->player_count; i++) {
        EggsVec2 offset = eggs_vec2_sub(world->players[i].position, player->position);
        float ahead = eggs_vec2_dot(offset, direction);
        float berth = world->tuning->scooter.radius + FRIEND_MARGIN_METRES + ahead * rules->spread;
        if (ahead > 0 && ahead < reach && fabsf(eggs_vec2_cross(direction, offset)) < berth) {
            return true;
        }
    }
    return false;
}

static EggsBody choose_target(const Seat *seat) {
    const World *world = seat->world;
    EggsVec2 here = seat->player->position;
    EggsCrowdFilter enemies = world_filter(LAYER_BEARS | LAYER_CANNONS);
    enemies.polygons = false;
    EggsCrowdShape seen[MOST_SEEN];
    int count = eggs_crowd_overlap_circle(world->crowd, here,
                                          world->is_horde ? HORDE_FIGHT_METRES : FIGHT_METRES,
                                          &enemies, seen, MOST_SEEN);
    EggsBody target = {0};
    float least = INFINITY;
    for (int i = 0; i < count && i < MOST_SEEN; i++) {
        EggsVec2 there = eggs_crowd_position(world->crowd, seen[i].body);
        float turn = eggs_angle_wrap(eggs_direction_heading(eggs_vec2_sub(there, here)) -
                                     seat->player->heading);
        float cost = eggs_vec2_distance(here, there) + fabsf(turn) * TURN_COST_METRES;
        if (cost < least && !endangers_friend(seat, there) && world_is_clear(world, here, there)) {
            least = cost;
            target = seen[i].body;
        }
    }
    return target;
}

bool bot_fight(const Seat *seat) {
    const World *world = seat->world;
    BotMemory *memory = seat->memory;
    if (gun_rounds(&seat->player->guns[seat->player->slot]) == 0) {
        return false;
    }
    bool fell = memory->target.generation && !eggs_crowd_has(world->crowd, memory->target);
    if (fell || (eggs_stage_ticks(world->stage) + seat->index) % TICKS_BETWEEN_LOOKS == 0) {
        memory->target = choose_target(seat);
    }
    if (!memory->target.generation) {
        return false;
    }
    EggsVec2 target = eggs_crowd_position(world->crowd, memory->target);
    float error = bot_turn_toward(seat, target);
    /* In a horde it keeps the trigger down, so that a minigun keeps spinning. */
    EggsVec2 ahead =
        eggs_vec2_add(seat->player->position, eggs_heading_direction(seat->player->heading));
    bool sprays = world->is_horde && !endangers_friend(seat, ahead);
    eggs_action_set(seat->input, seat->index, FIRE,
                    sprays || error < 2 * world->tuning->scooter.aim_assist);
    bool too_near = eggs_vec2_distance(target, seat->player->position) < RETREAT_METRES;
    bot_set_throttle(seat, too_near && error < EGGS_PI / 2 ? -1 : 0);
    memory->ticks_to_plan = 0;
    memory->ticks_stuck = 0;
    return true;
}
