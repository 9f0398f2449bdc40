/* The rules of one try. Sounds and effects go out from here, and nothing comes back. */
#ifndef WILDS_WORLD_H
#define WILDS_WORLD_H

#include "game.h"

enum { MOST_CREATURES = 96, MOST_FIREBALLS = 8, MOST_HEARTS = 32, MOST_SHRINES = 8 };
enum { ROUTE_POINTS = 24 };
enum { LAYER_SCENERY = 1, LAYER_HERO = 2, LAYER_CREATURE = 4 };

/* The sizes of agent in the navigation grid. */
enum { SIZE_SMALL, SIZE_LARGE, SIZE_COUNT };

/* A body on the ground, after this tick and the one before. */
typedef struct Walker {
    EggsBody body;
    EggsVec2 position, previous_position;
    float heading, previous_heading;
} Walker;

typedef enum Attack { NO_ATTACK, FOREHAND, BACKHAND, SPELL } Attack;

/* It has no padding, so it is hashed as bytes. */
typedef struct Hero {
    Walker walker; /* its heading is that of her legs */
    float aim;     /* and this is where she attacks */
    EggsHealth health;
    float fire;          /* from 0 to 1 */
    float mouse_seconds; /* for which the mouse goes on aiming */
    Attack attack;
    Attack wanted;  /* asked for during another */
    float progress; /* of the attack, from 0 to 1 */
    int attacks;    /* begun so far */
} Hero;

/* The states that a behaviour file must have, under these names in lower case. */
typedef enum Doing { PATROL, REST, CHASE, ATTACK, STAGGER, FLEE, DOING_COUNT } Doing;

typedef enum Clip { CLIP_IDLE, CLIP_WALK, CLIP_RUN, CLIP_ATTACK, CLIP_DIE, CLIP_COUNT } Clip;

typedef struct Kind {
    const KindTuning *tuning;
    EggsAsset model;
    int clips[CLIP_COUNT];
    EggsBehavior *behavior;
    int states[DOING_COUNT];
    uint32_t hit_signal, alarm_signal;
} Kind;

typedef struct Creature {
    int kind;
    Walker walker;
    EggsActor home; /* the spawn area that it patrols */
    EggsHealth health;
    float age;
    bool present; /* alive, or lying dead */
    EggsNavPath route;
    EggsVec2 route_points[ROUTE_POINTS];
    EggsPlayback playback; /* for looks */
} Creature;

typedef struct Fireball {
    EggsVec2 position, direction;
    float range; /* left to fly */
    EggsEmitter flame;
} Fireball;

typedef enum ShrineState { SHRINE_COLD, SHRINE_KINDLED, SHRINE_LIT } ShrineState;

typedef struct Shrine {
    EggsActor actor;
    EggsVec2 position;
    ShrineState state;
    float progress; /* from 0 to 1 */
    int waves;      /* sent so far */
} Shrine;

typedef enum Effect {
    EFFECT_FIREBALL,
    EFFECT_BLAST,
    EFFECT_CUT,
    EFFECT_PUFF,
    EFFECT_SPLASH,
    EFFECT_BLESSING,
    EFFECT_COUNT
} Effect;

typedef struct World {
    const Tuning *tuning;
    Score *score;
    EggsContent *content;
    EggsAudio *audio;
    EggsStage *stage;
    EggsCrowd *crowd;
    EggsActor map;
    EggsNavGrid *grid;
    EggsNavFinder *finder;
    EggsRandom random;
    EggsAsset effects[EFFECT_COUNT];
    Kind kinds[MOST_KINDS];

    Hero hero;
    float noise; /* the metres that what she did in this tick carries */
    /* A creature keeps its row for life, since its agent points at its route. */
    Creature creatures[MOST_CREATURES];
    EggsMind minds[MOST_CREATURES];
    EggsAgent agents[MOST_CREATURES];
    Fireball fireballs[MOST_FIREBALLS];
    EggsVec2 hearts[MOST_HEARTS];
    Shrine shrines[MOST_SHRINES];
    int fireball_count, heart_count, shrine_count;

    /* For looks: the latest news and its tick, and the blows that have yet to shake the camera. */
    const char *news;
    int news_tick;
    float jolt;
} World;

/* world.c. Ticking comes before the stage's own tick; close it even if opening fails. */
bool world_open(World *world, EggsScreen *screen, EggsError *error);
void world_close(World *world);
void world_tick(World *world, const EggsInputFrame *input);
EggsOutcome world_outcome(const World *world);
uint64_t world_hash(const World *world, uint64_t hash);

EggsVec3 world_above(const World *world, EggsVec2 point, float height);
void world_emit(World *world, Effect effect, EggsVec3 position, float size);
void world_announce(World *world, const char *news);

/* Fails, naming the actor's file and line. */
bool world_refuse(const World *world, EggsActor actor, const char *cause, EggsError *error);

/* footing.c */
bool footing_open(World *world, EggsError *error);
Walker walker_add(World *world, EggsVec2 position, float radius, float mass, uint32_t layer);
void walker_settle(World *world, Walker *walker);
bool world_is_open(const World *world, EggsVec2 point);
bool world_is_wet(const World *world, EggsVec2 point);

/* hero.c */
bool hero_open(World *world, EggsError *error);
void hero_step(World *world, const EggsInputFrame *input);
void hero_hurt(World *world, float damage, EggsVec2 from);

/* fire.c */
void fire_cast(World *world);
void fire_step(World *world);

/* kinds.c */
bool kinds_load(World *world, EggsScreen *screen, EggsError *error);
void kinds_free(World *world);

/* creatures.c. A creature is named by its row. */
void creature_spawn(World *world, int kind, EggsActor area, bool alarmed);
void creatures_step(World *world);
void creature_hurt(World *world, int row, float damage, EggsVec2 from, float shove);
bool creature_alive(const World *world, int row);
bool creature_is(const World *world, int row, Doing doing);
const KindTuning *creature_tuning(const World *world, int row);
float creature_wind_up(const World *world, int row); /* from 0 to 1 before a blow; otherwise 0 */
int creature_nearest(const World *world, EggsVec2 point, float reach); /* or -1 */

/* hearts.c */
void heart_drop(World *world, EggsVec2 position);
void hearts_step(World *world);

/* shrines.c */
bool shrines_open(World *world, EggsError *error);
void shrines_step(World *world);
void shrines_kindle(World *world, EggsVec2 center, float radius);
bool shrine_is_tended(const World *world, const Shrine *shrine);
const Shrine *shrine_next(const World *world); /* the one to go to, or NULL */

/* signals.c. Sending one changes to the weather of that name and springs the spawn areas that wait
 * for it, each once. It returns whether any did. */
bool signals_open(World *world, EggsError *error);
bool signal_send(World *world, const char *signal);

#endif
