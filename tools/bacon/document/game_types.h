/* Keeps a workspace's node types in step with its game, which is asked in the background. */
#ifndef BACON_GAME_TYPES_H
#define BACON_GAME_TYPES_H

#include "core/process.h"
#include "document/problems.h"

typedef struct GameTypes {
    EggsProcess process;
    bool building;     /* the game is being compiled, in order to answer */
    Problems problems; /* why its types are missing or out of date, if they are */
    uint64_t asked_about, description;
} GameTypes;

/* Asks again if the program has changed, or `scripts`, which is any hash of the game's scripts. */
void game_types_ask(Workspace *workspace, uint64_t scripts);

/* Waits `seconds` at most for the answer, and returns whether it has changed the types. */
bool game_types_take(Workspace *workspace, double seconds);

void game_types_destroy(GameTypes *game);

#endif
