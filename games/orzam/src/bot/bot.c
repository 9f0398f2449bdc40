#include "bot/bot.h"

#define FULL_LOCK_RADIANS 0.25f /* an error at which it turns as hard as it can */
#define WORTH_A_SWAP 1.25f

float bot_turn_toward(const Seat *seat, EggsVec2 point) {
    float bearing = eggs_direction_heading(eggs_vec2_sub(point, seat->player->position));
    float error = eggs_angle_wrap(bearing - seat->player->heading);
    eggs_action_set_axis(seat->input, seat->index, RIGHT, LEFT, error / FULL_LOCK_RADIANS);
    return fabsf(error);
}

void bot_set_throttle(const Seat *seat, float throttle) {
    eggs_action_set_axis(seat->input, seat->index, BACKWARD, FORWARD, throttle);
}

/* The damage that is left in it. */
static float worth(const World *world, const Gun *gun) {
    if (gun->kind == NO_WEAPON) {
        return 0;
    }
    const EggsWeaponRules *rules = &gun_tuning(world, gun)->rules;
    return (float)(gun_rounds(gun) * rules->rays) * rules->damage;
}

bool bot_prefers(const Seat *seat, const Gun *gun) {
    const Gun *held = &seat->player->guns[gun_tuning(seat->world, gun)->slot];
    return !seat->world->is_horde &&
           worth(seat->world, gun) > worth(seat->world, held) * WORTH_A_SWAP;
}

static void manage_guns(const Seat *seat) {
    const World *world = seat->world;
    const Player *player = seat->player;
    int64_t tick = eggs_stage_ticks(world->stage);
    /* A button that is held does nothing more, so it taps. */
    bool taps = tick % 2 == 0;
    Slot best = gun_rounds(&player->guns[SLOT_BIG]) > 0 ? SLOT_BIG : SLOT_SMALL;
    eggs_action_set(seat->input, seat->index, SWITCH, taps && player->slot != best);
    for (int i = 0; i < world->item_count && player->offered != NO_WEAPON; i++) {
        const Item *item = &world->items[i];
        if (item->kind == ITEM_WEAPON &&
            eggs_pickup_is_offered(&item->pickup, player->position, tick)) {
            eggs_action_set(seat->input, seat->index, TAKE, taps && bot_prefers(seat, &item->gun));
            break;
        }
    }
}

void bot_play(Bot *bot, const World *world, EggsInputFrame *input) {
    bot->finder = bot->finder ? bot->finder : eggs_nav_finder_create(world->grid);
    for (int i = 0; i < world->player_count; i++) {
        const Seat seat = {bot, world, &world->players[i], &bot->memories[i], input, i};
        manage_guns(&seat);
        if (!bot_fight(&seat)) {
            bot_travel(&seat);
        }
        if (world->game->drill) {
            eggs_action_set(input, i, FIRE, 1);
        }
    }
}

void bot_free(Bot *bot) {
    eggs_nav_finder_destroy(bot->finder);
}
