#ifndef EGGS_KIT_MENUS_LOBBY_H
#define EGGS_KIT_MENUS_LOBBY_H

#include "kit/menus/dialog.h"

typedef struct EggsLobby {
    EggsDialog dialog;
    EggsLobbyDesc desc;
    EggsPlayerInput players[EGGS_MAX_PLAYERS]; /* as in the last frame */
    int ticks_joined[EGGS_MAX_PLAYERS];
    int spaces[EGGS_MAX_PLAYERS];
    int ticks;
} EggsLobby;

/* Draws a card for each seat. */
void eggs_lobby_draw(const EggsDialog *dialog, EggsBatch *batch);

#define EGGS_LOBBY_CARD_HEIGHT 340.0f

#endif
