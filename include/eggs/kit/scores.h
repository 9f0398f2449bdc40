/* A table of the eight best scores, stored with the player's saves. It is a dialog like those of
 * eggs/kit/menus.h. */
#ifndef EGGS_KIT_SCORES_H
#define EGGS_KIT_SCORES_H

#include "eggs/kit/menus.h"

EGGS_BEGIN_C

/* Text is copied. */
typedef struct EggsScoresDesc {
    uint32_t from_defaults;
    const char *name; /* of the stored file, so that a game can keep several tables: "scores" */

    /* For a game that has just ended, a heading such as "Game over". It shows first, with the
     * points, and asks for a name if they are above 0 and earn a place. NULL shows only the table.
     */
    const char *result;
    int points;

    EggsKitAnswer *done; /* gets 1 to play, and 0 to go back */
    void *user;
} EggsScoresDesc;

EggsScoresDesc eggs_scores_defaults(void);
void eggs_kit_open_scores(EggsApp *app, const EggsScoresDesc *desc);

EGGS_END_C

#endif
