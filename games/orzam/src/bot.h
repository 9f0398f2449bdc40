/* The bot. It reads the world and presses the same actions as a player; it changes nothing else. */
#ifndef ORZAM_BOT_H
#define ORZAM_BOT_H

#include "world.h"

enum { BOT_MOST_TURNS = 32 };

typedef struct BotMemory {
    EggsVec2 way[BOT_MOST_TURNS];
    int way_count, next_turn;
    int ticks_to_plan;
    EggsVec2 last_progress; /* where it last was when it had got somewhere */
    int ticks_stuck;
    int ticks_to_back_off;
} BotMemory;

typedef struct Bot {
    EggsNavFinder *finder; /* made when it first plays */
    BotMemory memories[EGGS_MAX_PLAYERS];
} Bot;

void bot_play(Bot *bot, const World *world, EggsInputFrame *input);
void bot_free(Bot *bot);

#endif
