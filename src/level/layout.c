/* A level's storage, and the questions that it answers directly. */
#include "level/layout.h"

#include "core/check.h"

enum { FIRST_BLOCK_SLOTS = 16, BLOCK_PLACES = EGGS_BLOCK_SIDE * EGGS_BLOCK_SIDE };

EggsLevel *eggs_level_allocate(int capacity) {
    EggsLevel *level = EGGS_NEW(EggsLevel, 1);
    level->tiles = EGGS_NEW(EggsTile, capacity);
    level->block_slots = FIRST_BLOCK_SLOTS;
    level->blocks = EGGS_NEW(EggsPlaceBlock, level->block_slots);
    return level;
}

void eggs_level_destroy(EggsLevel *level) {
    if (level) {
        eggs_free(level->tiles);
        for (uint32_t i = 0; i < level->block_slots; i++) {
            eggs_free(level->blocks[i].tiles);
        }
        eggs_free(level->blocks);
        eggs_free(level->visit_order);
        EGGS_ARRAY_FREE(&level->points);
        EGGS_ARRAY_FREE(&level->chokepoints);
        eggs_free(level);
    }
}

static uint64_t block_key(int x, int y) {
    return (uint64_t)((uint32_t)x / EGGS_BLOCK_SIDE) << 32 | (uint32_t)y / EGGS_BLOCK_SIDE;
}

static uint32_t place_in_block(int x, int y) {
    return (uint32_t)y % EGGS_BLOCK_SIDE * EGGS_BLOCK_SIDE + (uint32_t)x % EGGS_BLOCK_SIDE;
}

/* The block with this key, or the empty slot where it would go. */
static EggsPlaceBlock *block_for(const EggsLevel *level, uint64_t key) {
    uint64_t mixed = key * UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    for (uint32_t at = (uint32_t)(mixed >> 32);; at++) {
        EggsPlaceBlock *block = &level->blocks[at & (level->block_slots - 1)];
        if (!block->tiles || block->key == key) {
            return block;
        }
    }
}

static void double_block_slots(EggsLevel *level) {
    EggsPlaceBlock *old = level->blocks;
    level->block_slots *= 2;
    level->blocks = EGGS_NEW(EggsPlaceBlock, level->block_slots);
    for (uint32_t i = 0; i < level->block_slots / 2; i++) {
        if (old[i].tiles) {
            *block_for(level, old[i].key) = old[i];
        }
    }
    eggs_free(old);
}

static void record_place(EggsLevel *level, int x, int y, int tile) {
    if (2 * level->block_count >= level->block_slots) {
        double_block_slots(level);
    }
    EggsPlaceBlock *block = block_for(level, block_key(x, y));
    if (!block->tiles) {
        *block = (EggsPlaceBlock){block_key(x, y), EGGS_NEW(int, BLOCK_PLACES)};
        for (int i = 0; i < BLOCK_PLACES; i++) {
            block->tiles[i] = EGGS_NO_TILE;
        }
        level->block_count++;
    }
    block->tiles[place_in_block(x, y)] = tile;
}

int eggs_level_add(EggsLevel *level, int x, int y) {
    int tile = level->count++;
    level->tiles[tile] =
        (EggsTile){x, y, .neighbors = {EGGS_NO_TILE, EGGS_NO_TILE, EGGS_NO_TILE, EGGS_NO_TILE}};
    record_place(level, x, y, tile);
    level->west = tile == 0 || x < level->west ? x : level->west;
    level->east = tile == 0 || x > level->east ? x : level->east;
    level->north = tile == 0 || y < level->north ? y : level->north;
    level->south = tile == 0 || y > level->south ? y : level->south;
    return tile;
}

int eggs_level_beside(const EggsLevel *level, int tile, int side) {
    return eggs_level_find(level, level->tiles[tile].x + eggs_side_step_x(side),
                           level->tiles[tile].y + eggs_side_step_y(side));
}

void eggs_level_join(EggsLevel *level, int tile, int side) {
    int other = eggs_level_beside(level, tile, side);
    int back = eggs_side_turn(side, 2);
    level->tiles[tile].exits |= 1u << side;
    level->tiles[tile].neighbors[side] = other;
    level->tiles[other].exits |= 1u << back;
    level->tiles[other].neighbors[back] = tile;
}

int eggs_level_tile_count(const EggsLevel *level) {
    return level->count;
}

const EggsTile *eggs_level_tile(const EggsLevel *level, int tile) {
    return tile >= 0 && tile < level->count ? &level->tiles[tile] : NULL;
}

int eggs_level_find(const EggsLevel *level, int x, int y) {
    const EggsPlaceBlock *block = block_for(level, block_key(x, y));
    return block->tiles ? block->tiles[place_in_block(x, y)] : EGGS_NO_TILE;
}

int eggs_level_find_under(const EggsLevel *level, float tile_size, EggsVec2 point) {
    float x = floorf(point.x / tile_size + 0.5f);
    float y = floorf(point.y / tile_size + 0.5f);
    bool within = x >= (float)level->west && x <= (float)level->east && y >= (float)level->north &&
                  y <= (float)level->south;
    return within ? eggs_level_find(level, (int)x, (int)y) : EGGS_NO_TILE;
}

static EggsBox2 span_bounds(int west, int north, int east, int south, float tile_size) {
    return (EggsBox2){{((float)west - 0.5f) * tile_size, ((float)north - 0.5f) * tile_size},
                      {((float)east + 0.5f) * tile_size, ((float)south + 0.5f) * tile_size}};
}

EggsBox2 eggs_level_bounds(const EggsLevel *level, float tile_size) {
    return span_bounds(level->west, level->north, level->east, level->south, tile_size);
}

EggsBox2 eggs_tile_bounds(const EggsTile *tile, float tile_size) {
    return span_bounds(tile->x, tile->y, tile->x, tile->y, tile_size);
}

int eggs_level_start(const EggsLevel *level) {
    return level->start;
}

int eggs_level_exit(const EggsLevel *level) {
    return level->exit;
}

int eggs_level_point_count(const EggsLevel *level) {
    return level->points.count;
}

int eggs_level_point(const EggsLevel *level, int index) {
    return index >= 0 && index < level->points.count ? level->points.items[index] : EGGS_NO_TILE;
}

int eggs_level_chokepoint_count(const EggsLevel *level) {
    return level->chokepoints.count;
}

const EggsChokepoint *eggs_level_chokepoint(const EggsLevel *level, int index) {
    return index >= 0 && index < level->chokepoints.count ? &level->chokepoints.items[index] : NULL;
}

bool eggs_level_is_behind(const EggsLevel *level, int chokepoint, int tile) {
    const EggsChokepoint *passage = eggs_level_chokepoint(level, chokepoint);
    if (!passage || !eggs_level_tile(level, tile)) {
        return false;
    }
    int first = level->visit_order[level->tiles[passage->tile].neighbors[passage->side]];
    return level->visit_order[tile] >= first &&
           level->visit_order[tile] < first + passage->tiles_behind;
}

uint32_t eggs_tile_exits(EggsTileType type, int rotation) {
    enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 };
    static const uint32_t unturned[] = {NORTH, NORTH | SOUTH, NORTH | EAST, NORTH | EAST | WEST,
                                        EGGS_ALL_EXITS};
    EGGS_CHECK((unsigned)type <= EGGS_TILE_CROSSING, "there is no such type of tile");
    int quarters = (rotation / 90 % 4 + 4) % 4;
    return (unturned[type] | unturned[type] << EGGS_SIDE_COUNT) >> quarters & EGGS_ALL_EXITS;
}

const char *eggs_tile_type_name(EggsTileType type) {
    static const char *const names[] = {"end", "hallway", "corner", "tee", "crossing"};
    EGGS_CHECK((unsigned)type <= EGGS_TILE_CROSSING, "there is no such type of tile");
    return names[type];
}

EggsVec2 eggs_side_direction(EggsSide side) {
    return eggs_vec2((float)eggs_side_step_x((int)side), (float)eggs_side_step_y((int)side));
}
