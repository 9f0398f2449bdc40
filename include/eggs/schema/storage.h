/* What a game keeps for its player: data files in the XDG folders. Nothing here ever overwrites a
 * file that it cannot read. */
#ifndef EGGS_SCHEMA_STORAGE_H
#define EGGS_SCHEMA_STORAGE_H

#include "eggs/core/arena.h"
#include "eggs/core/log.h"
#include "eggs/schema/table.h"

EGGS_BEGIN_C

typedef enum EggsStoragePlace {
    EGGS_STORAGE_SETTINGS, /* $XDG_CONFIG_HOME/GAME/NAME.xml: settings and bindings */
    EGGS_STORAGE_SAVES     /* $XDG_DATA_HOME/GAME/NAME.xml: scores and saved games */
} EggsStoragePlace;

typedef enum EggsStorageResult {
    EGGS_STORAGE_LOADED,
    EGGS_STORAGE_ABSENT,    /* nothing has been saved yet */
    EGGS_STORAGE_SET_ASIDE, /* it was damaged, and is now NAME.xml.damaged-N */
    EGGS_STORAGE_UNUSABLE   /* it is newer or unreadable; it stays, and saving over it will fail */
} EggsStorageResult;

/* `game` and `name` are single file names, such as "balloons" and "scores".
 *
 * Loads into `record`, which must be zeroed or hold a record already, and which has the defaults
 * unless the result is LOADED. For the last two results `notice`, which may be NULL, gets a message
 * to show the player, and the log gets it too; otherwise its code is EGGS_ERROR_NONE. */
EggsStorageResult eggs_storage_load(const char *game, EggsStoragePlace place, const char *name,
                                    const EggsTable *table, void *record, EggsLog *log,
                                    EggsError *notice);

/* Makes the folder and saves as eggs_data_save does. A damaged file is set aside first. */
bool eggs_storage_save(const char *game, EggsStoragePlace place, const char *name,
                       const EggsTable *table, const void *record, EggsLog *log, EggsError *error);

/* Removing what is not there succeeds. */
bool eggs_storage_remove(const char *game, EggsStoragePlace place, const char *name,
                         EggsError *error);

/* The names that are stored, sorted and ended by NULL, in `arena`. */
const char *const *eggs_storage_list(const char *game, EggsStoragePlace place, EggsArena *arena);

EGGS_END_C

#endif
