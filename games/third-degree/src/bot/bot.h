/* The bot runs right, and feels its way with rays. Where a puzzle needs an ability, the level has a
 * HintNode that says which. It only presses a player's actions and moves the pointer. */
#ifndef THIRD_DEGREE_BOT_BOT_H
#define THIRD_DEGREE_BOT_BOT_H

#include "rules/world.h"

#define HINT_NODE "HintNode"

enum { MOST_HINTS = 64 };

typedef enum Move { MOVE_FLY, MOVE_FOCUS, MOVE_SHOOT, MOVE_RIDE } Move;

/* As a node's properties, with the target from the node; and in the world. */
typedef struct Hint {
    Move move;
    EggsVec2 target;
    EggsVec2 position;
} Hint;

/* It starts zeroed. */
typedef struct Bot {
    const World *world;
    EggsInputFrame *input;
    Hint hints[MOST_HINTS];
    int hint_count;
    EggsRigidBody deck; /* that it is jumping to */
    bool leaping;       /* over a gap; any other jump stops short of one */
    float wanted_drain;
    int stalled_ticks;
    float farthest;
    int ticks_since_farthest;
} Bot;

void bot_play(Bot *bot, const World *world, EggsInputFrame *input);

/* hands.c */
void bot_hold(const Bot *bot, Action action);
/* Presses it afresh, which takes a tick more if it is held. */
void bot_tap(const Bot *bot, Action action);
void bot_point(const Bot *bot, EggsVec2 point);
/* Returns whether it stands there. */
bool bot_go_to(const Bot *bot, float x);

/* hints.c. Following one returns false if none applies here. */
bool hint_add_type(EggsNodeTypes *types, EggsError *error);
void bot_read_hints(Bot *bot);
bool bot_follow_hint(Bot *bot);

#endif
