/* One level or arena in play. The rules know nothing of models or sounds: they announce what
 * happens, and looks/ shows it. Rows are hashed as bytes, so they have no padding. */
#ifndef ORZAM_RULES_WORLD_H
#define ORZAM_RULES_WORLD_H

#include "game.h"

enum { MOST_LEVEL_BEARS = 1024, MOST_ITEMS = 1024, MOST_CANNONS = 128, MOST_DOORS = 16 };
enum { MOST_GATES = 16 }; /* on the ways to both lifts */
enum { NO_WEAPON = -1 };

/* The crowd's layers. The first is the one that scenes give their walls and props. */
enum { LAYER_SCENERY = 1, LAYER_PLAYERS = 2, LAYER_BEARS = 4, LAYER_CANNONS = 8, LAYER_GATES = 16 };

typedef struct Gun {
    int kind; /* among the tuning's weapons, or NO_WEAPON */
    EggsWeapon weapon;
} Gun;

typedef struct Player {
    EggsBody body;
    EggsVec2 position; /* as of the last step */
    float heading, previous_heading;
    float turning;     /* radians a second */
    EggsVec2 velocity; /* that the motor gives */
    float travelled;
    EggsHealth health;
    Gun guns[SLOT_COUNT];
    Slot slot;
    int offered; /* the weapon that the button would swap for, or NO_WEAPON */
    float since_shot;
    int shots, kills;
    float damage_dealt, damage_to_friends, damage_taken;
} Player;

typedef enum BearMood { BEAR_ROAMING, BEAR_CHASING, BEAR_BITING, BEAR_FLYING } BearMood;

typedef struct Bear {
    BearKind kind;
    int serial;        /* staggers its thinking, and varies its looks */
    EggsVec2 position; /* as of the last step */
    EggsVec2 previous_facing;
    float radius;
    float growth; /* of a small one, from 0 to 1 */
    EggsHealth health;
    BearMood mood;
    float mood_seconds; /* since it last changed */
    float since_bite;
    float age;
    float stride; /* metres walked */
    int prey;     /* the nearest player */
} Bear;

typedef struct Cannon {
    EggsBody body; /* zero once it is destroyed */
    EggsVec2 position;
    int tile;
    float heading;
    float loading; /* seconds until it can fire */
    EggsHealth health;
} Cannon;

typedef struct Item {
    EggsPickup pickup;
    ItemKind kind;
    int dropped; /* 1 or 0 */
    Gun gun;     /* of a weapon */
} Item;

/* An active spawn point for bears. */
typedef struct Den {
    EggsVec2 position;
    BearKind kind;
    int tile;
} Den;

typedef enum GateState { GATE_SHUT, GATE_ALARM, GATE_OPEN } GateState;

typedef struct Gate {
    EggsCrowdPolygon beams;
    EggsVec2 center;
    EggsVec2 onward; /* away from the start */
    GateState state;
    float seconds; /* of alarm still to come */
    float urgency; /* scales the packs that its alarm calls */
    float until_pack;
} Gate;

/* What only the campaign has. */
typedef struct Laboratory {
    const LevelTuning *tuning;
    EggsLevel *level;
    EggsTiles *tiles;
    EggsMinimap *map;
    EggsVec2 start, exit, false_exit, key;
    bool key_missing;
    EggsDoor doors[MOST_DOORS];
    int door_count;
    EggsNavObstacle lock;
    Gate gates[MOST_GATES];
    int gate_count;
    Den *dens;
    int den_count;
    int *spawned; /* for each tile, the bears since it woke */
    EggsPacing pacing;
    bool gore; /* whether the awake tiles show their stains */
} Laboratory;

/* What only the horde has. */
typedef struct Arena {
    float side;
    EggsVec2 *spots; /* where bears appear, in a shuffled order */
    int spot_count, next_spot;
    int wave;             /* from 1; past the last once that is survived */
    int owed;             /* bears of this wave that have yet to appear */
    float seconds;        /* until the next wave */
    float reinforcements; /* the part of one that has built up */
} Arena;

typedef struct World {
    Game *game;
    const Tuning *tuning;
    const DifficultyTuning *difficulty;
    const EggsInputFrame *input;
    bool bots; /* nobody's own choice of controls counts */
    EggsRandom random;
    EggsArena *memory;
    EggsJobs *jobs;
    EggsStage *stage;
    EggsCrowd *crowd;
    EggsNavGrid *grid;
    EggsFlow *flow; /* toward the players */
    bool is_horde;
    Laboratory lab;
    Arena arena;
    Player players[EGGS_MAX_PLAYERS];
    int player_count;
    Bear *bears;
    EggsAgent *agents; /* beside the bears */
    int *bear_of_body; /* by a body's index */
    int bear_count, most_bears, bears_ever;
    Cannon cannons[MOST_CANNONS];
    int cannon_count;
    Item items[MOST_ITEMS];
    int item_count;
} World;

/* The stage's event for all that can be seen or heard; its data is a Happening. */
#define EVENT_HAPPENING "happening"

typedef enum HappeningKind {
    SHOT_FIRED, /* `player`; `what` is the weapon */
    RAY_FLEW,   /* `player`; `what` counts the shot's rays; `position` is where it ended */
    METAL_HIT,  /* `direction` is the way the bullet glances */
    CANNON_HIT, /* likewise */
    BEAR_HIT,
    BEAR_DIED,   /* `bear`, facing `direction` */
    BEAR_ROARED, /* `bear` */
    BEAR_BIT,
    PLAYER_HURT,     /* `player` */
    WEAPON_RELOADED, /* `player` */
    WEAPON_CLICKED,
    ITEM_TAKEN, /* `player`; `what` is its ItemKind */
    CANNON_FIRED,
    CANNON_DESTROYED,
    DOOR_MOVED,
    DOOR_REFUSED,
    GATE_ALARMED,
    GATE_OPENED,
    FALSE_EXIT_FOUND,
    WAVE_BEGAN
} HappeningKind;

typedef struct Happening {
    HappeningKind kind;
    EggsVec2 position, direction;
    int player, what;
    const Bear *bear;
} Happening;

/* world.c: `world` starts zeroed. Close it even after a failure, and after its stage is gone. */
bool world_open(World *world, EggsScreen *screen, EggsError *error);
void world_close(World *world);
EggsOutcome world_outcome(const World *world);
uint64_t world_hash(const World *world, uint64_t hash);
void world_announce(const World *world, Happening happening);
/* Whether no wall or prop lies between two points. */
bool world_is_clear(const World *world, EggsVec2 from, EggsVec2 to);
bool world_is_awake(const World *world, EggsVec2 point);
/* 1 for a player alone, and `share` more for each further one. */
float world_company(const World *world, float share);
EggsCrowdFilter world_filter(uint32_t layers);

/* laboratory.c */
bool laboratory_open(World *world, EggsError *error);
void laboratory_step(void *user, float seconds);
/* The heading to which a monkey's dish points from there. */
float laboratory_dish_heading(const World *world, EggsVec2 from);

/* preview.c: what --scene names. Those that do not apply are NULL. */
typedef struct Preview {
    const char *tileset, *tile, *prop;
} Preview;
bool preview_open(World *world, Preview *preview, EggsError *error);
/* A place in the level at which its tile stands, or EGGS_NO_TILE. */
int preview_find_tile(const World *world, const Preview *preview);
/* Moves the players to its tile, or puts its prop at the start. */
bool preview_stage(World *world, const Preview *preview, EggsError *error);

/* doors.c */
bool doors_place(World *world, EggsError *error);
void doors_step(World *world, float seconds);
void doors_unlock(World *world);

/* gates.c */
bool gates_place(World *world, EggsError *error);
void gates_step(World *world, float seconds);
void gate_open(World *world, Gate *gate);
/* The nearest gate whose alarm is sounding, or NULL. */
const Gate *gates_find_alarm(const World *world, EggsVec2 point);

/* points.c: rolls every spawn point of the level, and places the players, items and cannons. */
bool points_roll(World *world, EggsError *error);

/* spawning.c */
void spawning_on_tile_wake(void *user, const EggsEvent *event);
void spawning_step(World *world, float seconds);
/* Sets that many on the players, or as many as the awake tiles can give. */
void spawning_call_pack(World *world, int bears);

/* arena.c and waves.c */
bool arena_open(World *world, EggsError *error);
void waves_start(World *world);
void waves_step(void *user, float seconds);
/* Scales the speed of the horde, which rises through each wave. */
float waves_pace(const World *world);

/* player.c */
bool player_add(World *world, EggsVec2 position, float heading, EggsError *error);
void players_step(void *user, float seconds);
Controls player_controls(const World *world, int player);
int player_nearest(const World *world, EggsVec2 point);
/* Returns the damage that it took. */
float player_hurt(World *world, int player, float damage, EggsVec2 direction);

/* guns.c */
Gun gun_new(const World *world, int kind);
Gun gun_random(World *world, Slot slot);
const WeaponTuning *gun_tuning(const World *world, const Gun *gun);
int gun_rounds(const Gun *gun);
void guns_step(World *world, int player, float seconds);

/* bear.c */
void bears_open(World *world, int most);
/* Returns its row, or -1 if there is no room. Rows change when a bear is removed. */
int bear_add(World *world, BearKind kind, EggsVec2 position, float heading);
void bear_set_mood(Bear *bear, BearMood mood);
/* The tuning of its kind, with the numbers of a small one as far as it has grown. */
BearTuning bear_tuning(const World *world, const Bear *bear);
void bear_hurt(World *world, int row, float damage, int player);
void bears_step(void *user, float seconds);

/* bear_mind.c */
void bear_think(World *world, int row, float seconds);
void bear_alert(World *world, Bear *bear);
void bears_hear_shot(World *world, EggsVec2 shot);

/* cannon.c */
void cannon_add(World *world, EggsVec2 position);
void cannon_hurt(World *world, Cannon *cannon, float damage, int player);
void cannons_step(void *user, float seconds);

/* item.c: these two return NULL if there is no room. */
Item *item_place(World *world, ItemKind kind, EggsVec2 position);
Item *item_drop(World *world, ItemKind kind, EggsVec2 source);
void item_drop_gun(World *world, Gun gun, EggsVec2 source);
/* What an enemy leaves to the player who killed it. */
void item_drop_loot(World *world, EggsVec2 source, bool big, int player);
void items_step(void *user, float seconds);

#endif
