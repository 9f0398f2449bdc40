/* Ready-made screens for any game: settings, controls, a lobby, pausing and messages. Each is a
 * dialog in the game's theme that closes itself, and all of them replay. Open them while starting
 * or in a tick, after eggs_kit_start; asking for one that is already open does nothing. If one
 * cannot open, the run fails. Main thread only. docs/kit.md explains. */
#ifndef EGGS_KIT_MENUS_H
#define EGGS_KIT_MENUS_H

#include "eggs/app.h"
#include "eggs/ui.h"

EGGS_BEGIN_C

/* What it points to must outlive the run. */
typedef struct EggsKitDesc {
    uint32_t from_defaults;

    /* The game's own settings, or NULL: a table with a name, and a zeroed record, which the kit
     * loads, saves and frees. The settings screen shows its bools, choices, and numbers that have a
     * range. Play may read the record, because a replay holds it. */
    const EggsTable *options_table;
    void *options;

    bool shows_quality; /* the rows for 3D, which a 2D game leaves out: true */
} EggsKitDesc;

EggsKitDesc eggs_kit_defaults(void);

/* Call it once, from the app's `start`; NULL is the defaults. It applies the player's stored
 * settings and bindings, and from then on pauses the game when a pad is lost and shows the overlay
 * on F3. Fails if the app's canvas has no size. */
bool eggs_kit_start(EggsApp *app, const EggsKitDesc *desc, EggsError *error);

void eggs_kit_open_settings(EggsApp *app);
void eggs_kit_open_controls(EggsApp *app);

/* Called in a tick, just after a dialog has closed. */
typedef void EggsKitAnswer(EggsApp *app, void *user, int answer);

typedef struct EggsLobbyDesc {
    uint32_t from_defaults;
    const char *title;                  /* copied */
    EggsColor colors[EGGS_MAX_PLAYERS]; /* red, blue, green and yellow */
    bool mouse_plays_alone;             /* see eggs_input_open_lobby: false */

    /* How many play, if that is known, as from a flag; 0 asks. When it is known, and in a run that
     * skips its menus, where 0 means one, they are seated with no screen and `done` is called at
     * once. */
    int players;

    /* The answer is the number of players, who are then the first ones in each frame, or 0 if they
     * went back. */
    EggsKitAnswer *done;
    void *user;
} EggsLobbyDesc;

EggsLobbyDesc eggs_lobby_defaults(void);
void eggs_kit_open_lobby(EggsApp *app, const EggsLobbyDesc *desc);

/* Resume, Settings, Controls and Quit, with sound effects held. `done`, which may be NULL, gets 0
 * for resuming and 1 for quitting. */
void eggs_kit_open_pause(EggsApp *app, EggsKitAnswer *done, void *user);

/* For each tick of play: opens that if the player has paused, or has left the window in a run that
 * does not skip its menus. */
void eggs_kit_pause_if_asked(EggsApp *app, const EggsInputFrame *input, EggsKitAnswer *done,
                             void *user);

/* A message to dismiss. A run that skips its menus shows none. The text is copied. */
void eggs_kit_tell(EggsApp *app, const char *title, const char *text);

/* A question, with "no" in focus. `done` gets 1 for `yes`, and 0 for `no` or going back. */
void eggs_kit_ask(EggsApp *app, const char *question, const char *yes, const char *no,
                  EggsKitAnswer *done, void *user);

/* eggs_app_load and eggs_app_save, which also tell the player of a file that is damaged or cannot
 * be written. */
EggsStorageResult eggs_kit_load(EggsApp *app, EggsStoragePlace place, const char *name,
                                const EggsTable *table, void *record);
bool eggs_kit_save(EggsApp *app, EggsStoragePlace place, const char *name, const EggsTable *table,
                   const void *record);

/* For a game's own menus: these go round a tick's widgets, which stand in one panel of the screen's
 * own menu. With NULL input nobody presses anything, and NULL is the default panel. Ending plays
 * the cue menu_move or menu_accept, if the game has it, as the kit's screens do. */
EggsUi *eggs_kit_begin_menu(EggsScreen *screen, const EggsInputFrame *input,
                            const EggsPanel *panel);
void eggs_kit_end_menu(EggsScreen *screen);

EGGS_END_C

#endif
