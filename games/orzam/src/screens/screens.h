/* ORZAM's screens. Settings, controls, the lobby and pausing are the kit's. */
#ifndef ORZAM_SCREENS_SCREENS_H
#define ORZAM_SCREENS_SCREENS_H

#include "rules/world.h"

#define MUSIC_FADE_SECONDS 1.0f

/* title.c and backdrop.c: the main menu, over its scene. */
bool title_open(EggsApp *app, EggsError *error);
void title_close(EggsApp *app);
bool backdrop_open(EggsApp *app, EggsError *error);
void backdrop_close(EggsApp *app);

/* play.c: opening replaces any play that is open. */
bool play_open(EggsApp *app, EggsError *error);
void play_close(EggsApp *app);
/* NULL if there is none. */
World *play_world(const EggsApp *app);

/* briefing.c and result.c: dialogs over the play. */
void briefing_open(EggsApp *app);
void result_open(EggsApp *app, EggsOutcome outcome, bool ends_campaign);

/* menu.c: what the menus share. Each one's state starts with a Menu. */
typedef struct Menu {
    EggsApp *app;
    EggsScreen *screen;
    EggsUi *ui;
    int page;
    int deaf_ticks; /* a player who is still hammering the fire key must not skip it unread */
} Menu;

/* A descriptor that fills, draws and hashes the Menu. The caller adds `tick`. */
EggsScreenDesc menu_describe(const char *id, EggsScreenKind kind, size_t state_size);
void menu_begin(Menu *menu, const EggsInputFrame *input, const EggsPanel *panel);
void menu_turn_to(Menu *menu, int page);

#endif
