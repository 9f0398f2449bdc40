/* Health and ammunition on the floor. */
#include "world.h"

void item_add(World *world, ItemKind kind, EggsVec2 position, bool dropped) {
    if (world->item_count < MOST_ITEMS) {
        world->items[world->item_count++] = (Item){.kind = kind,
                                                   .position = position,
                                                   .tile = eggs_tiles_find(world->tiles, position),
                                                   .dropped = dropped};
    }
}

bool item_is_there(const World *world, const Item *item) {
    return eggs_stage_ticks(world->stage) >= item->back_at &&
           eggs_tiles_is_awake(world->tiles, item->tile);
}

/* Returns false if the player has no room for any of it. */
static bool give(const Tuning *tuning, ItemKind kind, Player *player) {
    if (kind == ITEM_HEALTH) {
        float before = player->health;
        player->health = eggs_min(before + tuning->items.health, tuning->scooter.health);
        return player->health > before;
    }
    int room = tuning->pistol.most_reserve - player->pistol.reserve;
    int rounds = room < tuning->items.ammunition ? room : tuning->items.ammunition;
    player->pistol.reserve += rounds > 0 ? rounds : 0;
    return rounds > 0;
}

static bool is_taken(World *world, const Item *item) {
    const Tuning *tuning = world->tuning;
    for (int i = 0; i < world->player_count && item_is_there(world, item); i++) {
        Player *player = &world->players[i];
        float distance = eggs_vec2_distance(player_position(world, i), item->position);
        if (distance <= tuning->items.radius && player->health > 0 &&
            give(tuning, item->kind, player)) {
            eggs_sound_play_at(world->audio,
                               item->kind == ITEM_HEALTH ? "pickup_health" : "pickup_ammunition",
                               eggs_vec3_from_plane(item->position, 0));
            return true;
        }
    }
    return false;
}

void items_step(void *user, float seconds) {
    World *world = user;
    int return_ticks = (int)(world->tuning->items.return_seconds / seconds);
    int kept = 0;
    for (int i = 0; i < world->item_count; i++) {
        Item item = world->items[i];
        bool taken = is_taken(world, &item);
        if (taken) {
            item.back_at = (int)eggs_stage_ticks(world->stage) + return_ticks;
        }
        bool left_behind = !eggs_tiles_is_awake(world->tiles, item.tile);
        if (!item.dropped || !(taken || left_behind)) {
            world->items[kept++] = item;
        }
    }
    world->item_count = kept;
}
