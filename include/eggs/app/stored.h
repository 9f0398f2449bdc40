/* What play reads from outside the seed and the input must pass through here, so that a replay
 * holds it. Call these while starting, in a screen's `open` or in a tick, never while drawing. */
#ifndef EGGS_APP_STORED_H
#define EGGS_APP_STORED_H

#include "eggs/app/game.h"
#include "eggs/schema/storage.h"

EGGS_BEGIN_C

/* eggs_storage_load for this game. A replay gives what was recorded, and any other headless run
 * finds nothing, so that the player's files cannot change its result. */
EggsStorageResult eggs_app_load(EggsApp *app, EggsStoragePlace place, const char *name,
                                const EggsTable *table, void *record, EggsError *notice);

/* eggs_storage_save for this game. Replays, bots and headless runs write nothing. */
bool eggs_app_save(EggsApp *app, EggsStoragePlace place, const char *name, const EggsTable *table,
                   const void *record, EggsError *error);

/* Any other fact, such as whether loading has finished: a recording keeps these bytes, and a replay
 * overwrites them with what it kept. */
void eggs_app_journal(EggsApp *app, void *bytes, size_t size);

EGGS_END_C

#endif
