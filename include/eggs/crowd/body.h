/* The circles of a crowd. A function that changes one returns false, and changes nothing, if the
 * handle is stale or a value is past the limits. One that reads gives zeros for a stale handle. */
#ifndef EGGS_CROWD_BODY_H
#define EGGS_CROWD_BODY_H

#include "eggs/crowd/world.h"

EGGS_BEGIN_C

/* A zeroed handle is "none". Indices are small and are reused, so they can index a game's arrays.
 */
typedef struct EggsBody {
    uint32_t index, generation;
} EggsBody;

typedef struct EggsBodyDesc {
    uint32_t from_defaults;
    EggsVec2 position, velocity;
    float radius;    /* 0.5 */
    float mass;      /* 1; at 0 nothing pushes it, though walls stop its own movement */
    float damping;   /* 0; up to 1,000: each step divides the velocity by 1 + damping * seconds */
    uint32_t layer;  /* 1 */
    uint32_t mask;   /* all layers */
    uint32_t report; /* the layers whose contacts with it are listed; all. Give a horde 0 */
    bool sensor;     /* it has contacts, but passes through bodies and polygons */
    uint64_t user;   /* the game's own number. It is hashed, so it must not be an address */
} EggsBodyDesc;

EggsBodyDesc eggs_body_defaults(void);

static inline bool eggs_body_equal(EggsBody a, EggsBody b) {
    return a.index == b.index && a.generation == b.generation;
}

/* Returns a zeroed handle on failure. A body that overlaps something is eased out by later steps.
 */
EggsBody eggs_crowd_add(EggsCrowd *crowd, const EggsBodyDesc *desc, EggsError *error);
bool eggs_crowd_remove(EggsCrowd *crowd, EggsBody body);
bool eggs_crowd_has(const EggsCrowd *crowd, EggsBody body);

/* To change a radius, a mask or anything else: get the descriptor, edit it and set it. */
bool eggs_crowd_get(const EggsCrowd *crowd, EggsBody body, EggsBodyDesc *desc);
bool eggs_crowd_set(EggsCrowd *crowd, EggsBody body, const EggsBodyDesc *desc, EggsError *error);

EggsVec2 eggs_crowd_position(const EggsCrowd *crowd, EggsBody body);
EggsVec2 eggs_crowd_velocity(const EggsCrowd *crowd, EggsBody body);
float eggs_crowd_radius(const EggsCrowd *crowd, EggsBody body);
uint64_t eggs_crowd_user(const EggsCrowd *crowd, EggsBody body);

/* Setting a position is a jump, which walls do not stop. Walk by setting the velocity. */
bool eggs_crowd_set_position(EggsCrowd *crowd, EggsBody body, EggsVec2 position, EggsError *error);
bool eggs_crowd_set_velocity(EggsCrowd *crowd, EggsBody body, EggsVec2 velocity, EggsError *error);

/* The same for `count` bodies at once. Writing skips what it must refuse, does the rest, and
 * describes the first refusal. Threads may set the velocities of different bodies at once. */
void eggs_crowd_positions(const EggsCrowd *crowd, const EggsBody *bodies, int count,
                          EggsVec2 *positions);
void eggs_crowd_velocities(const EggsCrowd *crowd, const EggsBody *bodies, int count,
                           EggsVec2 *velocities);
bool eggs_crowd_set_positions(EggsCrowd *crowd, const EggsBody *bodies, int count,
                              const EggsVec2 *positions, EggsError *error);
bool eggs_crowd_set_velocities(EggsCrowd *crowd, const EggsBody *bodies, int count,
                               const EggsVec2 *velocities, EggsError *error);

/* For drawing between ticks: the positions at the fraction `t` of the last step. A body that has
 * jumped since is at its new place. */
void eggs_crowd_positions_between(const EggsCrowd *crowd, const EggsBody *bodies, int count,
                                  float t, EggsVec2 *positions);

/* Lists the bodies, with `place` from 0 to the count less one. Removing changes the order. */
int eggs_crowd_body_count(const EggsCrowd *crowd);
EggsBody eggs_crowd_body_at(const EggsCrowd *crowd, int place);

EGGS_END_C

#endif
