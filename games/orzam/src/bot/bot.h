/* The bot. It presses the same actions as a player and changes nothing else. It knows what the
 * briefing shows: the outline, the key card and two exits, but not which of those is true. */
#ifndef ORZAM_BOT_BOT_H
#define ORZAM_BOT_BOT_H

#include "rules/world.h"

enum { BOT_MOST_TURNS = 32 };

typedef struct BotMemory {
    EggsVec2 way[BOT_MOST_TURNS];
    int way_count, next_turn;
    int ticks_to_plan;
    double metres_to_go;    /* to the key card or the lift, when it last planned that way */
    int ticks_ahead;        /* of its friends */
    EggsBody target;        /* zero for none */
    EggsVec2 last_progress; /* where it last was when it had got somewhere */
    int ticks_stuck, ticks_to_back_off;
    int ticks_to_shun_items; /* after getting stuck, in case one of them was the cause */
} BotMemory;

typedef struct Bot {
    EggsNavFinder *finder; /* made when it first plays */
    bool has_guessed;
    EggsVec2 guess; /* the exit that it tries first */
    BotMemory memories[EGGS_MAX_PLAYERS];
} Bot;

/* What one monkey's bot works with. */
typedef struct Seat {
    Bot *bot;
    const World *world;
    const Player *player;
    BotMemory *memory;
    EggsInputFrame *input;
    int index;
} Seat;

void bot_play(Bot *bot, const World *world, EggsInputFrame *input);
void bot_free(Bot *bot);

/* Returns how far it still has to turn. */
float bot_turn_toward(const Seat *seat, EggsVec2 point);
void bot_set_throttle(const Seat *seat, float throttle);

/* Returns false if there is nothing to shoot at. */
bool bot_fight(const Seat *seat);
void bot_travel(const Seat *seat);

/* Whether it would sooner have this weapon than the one in that slot. */
bool bot_prefers(const Seat *seat, const Gun *gun);

#endif
