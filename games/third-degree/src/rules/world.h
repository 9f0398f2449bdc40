/* One attempt at a level: all that the rules read. The lane is the plane z = 0, and an EggsVec2 is
 * x and y on it. The structs that are hashed as bytes have no padding. */
#ifndef THIRD_DEGREE_RULES_WORLD_H
#define THIRD_DEGREE_RULES_WORLD_H

#include "game.h"
#include "rules/props.h"

#include <eggs/nodes/rigid.h>
#include <eggs/script.h>

#define BODY_RADIUS 0.3f
#define BODY_HEIGHT 1.8f
#define CHEST_HEIGHT 1.1f
#define SHOULDER_HEIGHT 1.38f
#define MUZZLE_REACH 0.95f

enum { MOST_GUARDS = 64, MOST_BULLETS = 128, MOST_TEXT_BYTES = 200 };

/* The Layer of a level's bodies. */
enum {
    LAYER_SOLID = 1,
    LAYER_LOOSE = 2,
    LAYER_HERO = 4,
    LAYER_GUARD = 8,
    LAYER_SPIKES = 16,
    LAYER_TARGET = 32,
    LAYER_SWING = 64,
    LAYERS_UNDERFOOT = LAYER_SOLID | LAYER_LOOSE | LAYER_SWING
};

typedef enum Stance { FREE, FOCUSING, FLYING, REELING, SINKING, DEAD, THROUGH } Stance;

/* The hero or a guard. */
typedef struct Person {
    EggsRigidBody body;
    EggsVec2 feet, previous_feet;
    EggsVec2 aim;     /* of length 1, from the shoulder */
    float facing;     /* -1 or 1 */
    float run;        /* metres a second */
    float aiming;     /* seconds for which the gun stays raised */
    float reload;     /* seconds */
    float since_hurt; /* seconds */
} Person;

typedef struct Hero {
    Person person;
    Stance stance;
    float stance_seconds;
    EggsVec2 cursor;
    float airborne;  /* seconds since he stood, or 0 */
    float jump_wish; /* seconds for which a press still counts */
    int jumping;     /* he left the ground by a jump */
    int armed;       /* Fire Legs is */
    int click_spent; /* on a launch, so it fires no bullet however long it is held */
    float cooldown;  /* seconds until Fire Legs can be armed */
    float drained;   /* by this Focus */
} Hero;

typedef struct Guard {
    Person person;
    float home, range; /* of his beat */
    float health;
    float pause; /* seconds for which he stands */
    int alert;
} Guard;

typedef struct Bullet {
    EggsVec2 position, velocity;
    float flown, damage;
    int hostile;
} Bullet;

/* A body that goes back to its place when the hero returns to a checkpoint before it. */
typedef struct Loose {
    EggsActor actor;
    EggsTransform start;
} Loose;

/* Sent through the stage's events with a Happening, for sounds and effects. */
#define EVENT_HAPPENING "third degree happening"

typedef enum HappeningKind {
    JUMPED,
    LANDED,
    HERO_FIRED,
    GUARD_FIRED,
    BULLET_STRUCK,
    GUARD_ALERTED,
    GUARD_HURT,
    GUARD_FELL,
    HERO_HURT,
    HERO_SANK,
    HERO_DIED,
    HERO_RETURNED,
    HERO_WON,
    ARMED,
    REFUSED,
    LAUNCHED,
    FLIGHT_ENDED,
    BLASTED,
    HAPPENING_KIND_COUNT
} HappeningKind;

typedef struct Happening {
    HappeningKind kind;
    EggsVec2 position, direction;
    float strength; /* for BLASTED, what was drained */
} Happening;

typedef struct World {
    Game *game;
    const Tuning *tuning;
    EggsAudio *audio;
    EggsStage *stage;
    EggsRigid *rigid;
    EggsScripts *scripts;
    EggsActor level;
    Props props;
    EggsRandom random;

    float bar; /* mental deterioration, from 0 to 1 */
    int lives;
    EggsVec2 checkpoint;
    Hero hero;
    Guard guards[MOST_GUARDS];
    int guard_count;
    Bullet bullets[MOST_BULLETS];
    int bullet_count;
    Loose *loose;
    int loose_count;
    char prompt[MOST_TEXT_BYTES]; /* from a script */
} World;

static inline EggsVec3 lane_point(EggsVec2 point) {
    return eggs_vec3(point.x, point.y, 0);
}

static inline EggsVec2 on_lane(EggsVec3 point) {
    return eggs_vec2(point.x, point.y);
}

static inline EggsVec2 above(EggsVec2 point, float height) {
    return eggs_vec2(point.x, point.y + height);
}

static inline void count_down(float *seconds) {
    *seconds = eggs_max(*seconds - EGGS_TICK_SECONDS, 0);
}

/* world.c. What it holds belongs to the screen. */
bool world_open(World *world, EggsScreen *screen, EggsError *error);
void world_tick(World *world, const EggsInputFrame *input);
EggsOutcome world_outcome(const World *world);
uint64_t world_hash(const World *world, uint64_t hash);
void world_tell(const World *world, Happening happening);
bool world_ray(const World *world, EggsVec2 from, EggsVec2 to, uint32_t layers, EggsRigidHit *hit);
/* Writes up to `capacity` of the bodies in a box, and returns how many it wrote. */
int world_find(const World *world, EggsVec2 center, EggsVec3 size, uint32_t layers,
               EggsRigidBody *bodies, int capacity);
/* Fails with the actor's file and line. */
bool world_refuse(const World *world, EggsActor actor, const char *cause, EggsError *error);

/* person.c */
bool person_open(Person *person, World *world, EggsActor place, uint32_t layer, EggsError *error);
void person_aim(Person *person, EggsVec2 target);
/* After physics. */
void person_settle(Person *person, const World *world);

/* checkpoints.c */
bool checkpoints_open(World *world, EggsArena *arena, EggsActor *start, EggsError *error);
void checkpoint_return(World *world);

/* mind.c: the bar. */
void mind_step(World *world);
void mind_strain(World *world, float amount);
/* Returns what there was to take. */
float mind_calm(World *world, float amount);
/* False during the grace after the last wound. */
bool mind_wound(World *world);
void mind_fall(World *world);
bool mind_is_failing(const World *world);

/* hero.c */
void hero_step(World *world, const EggsInputFrame *input);
void hero_settle(World *world);
void hero_set_stance(Hero *hero, Stance stance);
bool hero_is_playing(const Hero *hero);

/* abilities.c: the gun, Fire Legs and Focus. */
void abilities_step(World *world, const EggsInputFrame *input);
bool fire_legs_ready(const World *world);
float fire_legs_speed(const World *world);
/* Of a launch made now. */
EggsVec2 fire_legs_velocity(const World *world);

/* guards.c */
bool guard_add_type(EggsNodeTypes *types, EggsError *error);
bool guards_open(World *world, EggsError *error);
void guards_step(World *world);
void guard_hurt(World *world, Guard *guard, float damage);
/* Whether he is alive, within this many metres, and nothing stands between him and the hero. */
bool guard_in_view(const World *world, const Guard *guard, float metres);

/* bullets.c */
void bullet_fire(World *world, const Person *from, float speed, float damage, bool hostile);
void bullets_step(World *world);

/* library.c: what the levels' scripts can call. */
extern const EggsScriptLibrary world_library;

#endif
