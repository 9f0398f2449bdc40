/* One level in play. Players, bears and items are hashed as bytes, so they have no padding. */
#ifndef ORZAM_WORLD_H
#define ORZAM_WORLD_H

#include "game.h"

enum { MOST_BEARS = 1024, MOST_ITEMS = 1024 };

/* The crowd's layers. The first is the one that scenes give their walls and props. */
enum { LAYER_SCENERY = 1, LAYER_PLAYERS = 2, LAYER_BEARS = 4 };

typedef struct Pistol {
    int clip, reserve;
    float cooldown;  /* seconds until it can fire */
    float reloading; /* seconds until the clip is full */
} Pistol;

typedef struct Player {
    EggsBody body;
    float heading, previous_heading;
    float turning; /* radians a second */
    float speed;   /* along the heading */
    float travelled;
    float health;
    Pistol pistol;
    float since_shot, since_hurt; /* seconds */
    EggsVec2 shot_end;
    int kills;
} Player;

typedef enum BearMood { BEAR_ROAMING, BEAR_CHASING, BEAR_BITING, BEAR_DEAD } BearMood;

typedef struct Bear {
    EggsBody body;     /* zero once it is dead */
    EggsVec2 position; /* as of the last step */
    float heading, previous_heading, wanted_heading;
    float health;
    BearMood mood;
    float mood_seconds; /* since it last changed */
    float since_hurt, since_bite;
    int serial; /* staggers its thinking, and varies its looks */
    int prey;   /* the nearest player */
} Bear;

typedef enum ItemKind { ITEM_HEALTH, ITEM_AMMUNITION, ITEM_KIND_COUNT } ItemKind;

typedef struct Item {
    ItemKind kind;
    EggsVec2 position;
    int tile;
    int dropped; /* 1 if it does not come back */
    int back_at; /* the tick from which it can be taken */
} Item;

typedef struct Models {
    EggsAsset monkeys[EGGS_MAX_PLAYERS];
    EggsAsset bear;
    EggsAsset items[ITEM_KIND_COUNT];
} Models;

typedef struct World {
    const Tuning *tuning;
    const DifficultyTuning *difficulty;
    Score *score;
    EggsAudio *audio;
    EggsInput *devices;
    EggsContent *content;
    const EggsInputFrame *input;
    EggsRandom random;
    Models models;

    EggsStage *stage;
    EggsCrowd *crowd;
    EggsLevel *level;
    EggsTiles *tiles;
    EggsNavGrid *grid;
    EggsFlow *flow; /* toward the players */
    int *spawned;   /* for each tile, the bears since it woke */
    EggsVec2 exit;

    Player players[EGGS_MAX_PLAYERS];
    int player_count;
    Bear bears[MOST_BEARS];
    EggsPlayback bear_playbacks[MOST_BEARS];
    int bear_count, bears_ever;
    Item items[MOST_ITEMS];
    int item_count;
} World;

/* world.c: `world` starts zeroed. Close it even after a failure, and after its stage is gone. */
bool world_open(World *world, EggsScreen *screen, EggsError *error);
void world_close(World *world);
EggsOutcome world_outcome(const World *world);
uint64_t world_hash(const World *world, uint64_t hash);

/* The first thing of these layers on the way. `hit` may be NULL. */
bool world_ray(const World *world, EggsVec2 from, EggsVec2 to, uint32_t layers, EggsCrowdHit *hit);

/* player.c */
bool players_spawn(World *world, int count, EggsError *error);
void players_step(void *user, float seconds);
EggsVec2 player_position(const World *world, int player);
int player_nearest(const World *world, EggsVec2 point);
void player_hurt(World *world, int player, float damage);

/* pistol.c */
void pistol_step(World *world, int player, float seconds);

/* bear.c */
bool bear_spawn(World *world, EggsVec2 position, float heading);
void bears_step(void *user, float seconds);
void bears_hear_shot(World *world, EggsVec2 shot);

/* The living bear with this body, or NULL. */
Bear *bear_find(World *world, EggsBody body);

/* Returns whether that killed it. */
bool bear_hurt(World *world, Bear *bear, float damage);

/* spawning.c */
void spawning_on_tile_wake(void *user, const EggsEvent *event);
void spawning_step(void *user, float seconds);

/* item.c */
void item_add(World *world, ItemKind kind, EggsVec2 position, bool dropped);
bool item_is_there(const World *world, const Item *item);
void items_step(void *user, float seconds);

#endif
