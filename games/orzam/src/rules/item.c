/* What lies on the floor: health, ammunition, weapons and the key card. */
#include "rules/world.h"

#include <string.h>

/* A killer with no more than this many clips is in need. */
enum { NEEDY_CLIPS = 2 };

Item *item_place(World *world, ItemKind kind, EggsVec2 position) {
    if (world->item_count == MOST_ITEMS) {
        return NULL;
    }
    Item *item = &world->items[world->item_count++];
    *item = (Item){eggs_pickup_start(&world->tuning->items[kind].rules, position,
                                     world->difficulty->item_wait),
                   kind, .gun = {NO_WEAPON}};
    return item;
}

static void remove_item(World *world, int index) {
    world->item_count--;
    memmove(&world->items[index], &world->items[index + 1],
            (size_t)(world->item_count - index) * sizeof(Item));
}

static void make_room_for_drop(World *world) {
    int drops = 0;
    int oldest = 0;
    for (int i = world->item_count - 1; i >= 0; i--) {
        drops += world->items[i].dropped;
        oldest = world->items[i].dropped ? i : oldest;
    }
    if (drops >= world->tuning->drops.most) {
        remove_item(world, oldest);
    }
}

Item *item_drop(World *world, ItemKind kind, EggsVec2 source) {
    const DropTuning *tuning = &world->tuning->drops;
    make_room_for_drop(world);
    EggsVec2 others[MOST_ITEMS];
    for (int i = 0; i < world->item_count; i++) {
        others[i] = world->items[i].pickup.position;
    }
    EggsCrowdFilter solid = world_filter(LAYER_SCENERY | LAYER_CANNONS);
    EggsVec2 spot = eggs_pickup_drop_spot(world->crowd, &solid, source, tuning->distance,
                                          tuning->radius, others, world->item_count);
    Item *item = item_place(world, kind, spot);
    if (item) {
        item->dropped = 1;
        item->pickup.return_ticks = 0;
    }
    return item;
}

void item_drop_gun(World *world, Gun gun, EggsVec2 source) {
    Item *item = item_drop(world, ITEM_WEAPON, source);
    if (item) {
        item->gun = gun;
    }
}

void item_drop_loot(World *world, EggsVec2 source, bool big, int player) {
    const DropTuning *tuning = &world->tuning->drops;
    const Gun *guns = world->players[player].guns;
    bool needy = gun_rounds(&guns[SLOT_SMALL]) <=
                 NEEDY_CLIPS * gun_tuning(world, &guns[SLOT_SMALL])->rules.clip;
    if (big) {
        if (guns[SLOT_BIG].kind == NO_WEAPON ||
            eggs_random_chance(&world->random, tuning->big_weapon)) {
            item_drop_gun(world, gun_random(world, SLOT_BIG), source);
        }
        item_drop(world, world->is_horde ? ITEM_HEALTH : ITEM_BIG_AMMUNITION, source);
    } else if (eggs_random_chance(&world->random, tuning->health)) {
        item_drop(world, ITEM_HEALTH, source);
    } else if (!world->is_horde &&
               eggs_random_chance(&world->random,
                                  needy ? tuning->needed_ammunition : tuning->ammunition)) {
        item_drop(world, ITEM_AMMUNITION, source);
    }
}

static bool give_clips(const World *world, Gun *gun, float clips) {
    return gun->kind != NO_WEAPON &&
           eggs_weapon_add_clips(&gun->weapon, &gun_tuning(world, gun)->rules, (int)clips) > 0;
}

/* `given_up` gets the weapon that it replaces. One press swaps once. */
static bool give_gun(World *world, int index, const Gun *gun, Gun *given_up) {
    Player *player = &world->players[index];
    Slot slot = gun_tuning(world, gun)->slot;
    if (player->guns[slot].kind != NO_WEAPON) {
        if (player->offered != NO_WEAPON) {
            return false;
        }
        player->offered = gun->kind;
        if (!eggs_action_pressed(world->input, index, TAKE)) {
            return false;
        }
        *given_up = player->guns[slot];
    }
    player->guns[slot] = *gun;
    player->slot = slot;
    return true;
}

/* Returns false if the player has no use or no room for it. */
static bool give(World *world, int index, const Item *item, Gun *given_up) {
    Player *player = &world->players[index];
    float amount = world->tuning->items[item->kind].rules.amount;
    switch (item->kind) {
    case ITEM_HEALTH:
        return eggs_health_heal(&player->health, amount) > 0;
    case ITEM_AMMUNITION:
        return give_clips(world, &player->guns[SLOT_SMALL], amount);
    case ITEM_BIG_AMMUNITION:
        return give_clips(world, &player->guns[SLOT_BIG], amount);
    case ITEM_WEAPON:
        return give_gun(world, index, &item->gun, given_up);
    default:
        doors_unlock(world);
        return true;
    }
}

static void gather(World *world, int index) {
    Player *player = &world->players[index];
    int64_t tick = eggs_stage_ticks(world->stage);
    Gun given_up = {NO_WEAPON};
    player->offered = NO_WEAPON;
    for (int i = 0; i < world->item_count; i++) {
        Item *item = &world->items[i];
        if (eggs_pickup_is_offered(&item->pickup, player->position, tick) &&
            give(world, index, item, &given_up)) {
            eggs_pickup_take(&item->pickup, tick);
            world_announce(world, (Happening){ITEM_TAKEN, item->pickup.position, .player = index,
                                              .what = (int)item->kind});
            if (item->dropped) {
                remove_item(world, i--);
            }
        }
    }
    if (given_up.kind != NO_WEAPON) {
        item_drop_gun(world, given_up, player->position);
    }
}

void items_step(void *user, float seconds) {
    (void)seconds;
    World *world = user;
    for (int i = 0; i < world->player_count; i++) {
        gather(world, i);
    }
}
