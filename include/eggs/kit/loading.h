/* A loading screen: it cooks the project's content on all cores and runs the game's own steps,
 * while it animates and shows how far it is. */
#ifndef EGGS_KIT_LOADING_H
#define EGGS_KIT_LOADING_H

#include "eggs/app/game.h"

EGGS_BEGIN_C

/* Each function may be NULL. One that fails ends the run with its error. */
typedef struct EggsLoadingDesc {
    uint32_t from_defaults;
    const char *title; /* copied: "Loading" */
    bool cook;         /* first cooks all that has changed in the content folder: true */
    void *user;        /* must last until `finish` */

    /* Called with 0 to `steps - 1`, one each tick, so keep each short. */
    int steps;
    bool (*step)(EggsApp *app, void *user, int step, EggsError *error);

    /* Called last, as the loading screen closes. It opens the next screen. */
    bool (*finish)(EggsApp *app, void *user, EggsError *error);

    const char *note; /* a tip or a piece of story, of up to three lines; copied, or NULL */

    /* It stays for this long, so that the note can be read. Accept cuts that short. */
    float min_seconds;
} EggsLoadingDesc;

EggsLoadingDesc eggs_loading_defaults(void);

/* Opens the screen "loading". A replay spends as many ticks on it as its recording did. A run that
 * skips its menus has no screen: the steps and `finish` are called now, and files are cooked as
 * they are loaded. */
bool eggs_loading_open(EggsApp *app, const EggsLoadingDesc *desc, EggsError *error);

EGGS_END_C

#endif
