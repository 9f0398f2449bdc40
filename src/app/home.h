/* Where a game's project is, and whether the game is packed. */
#ifndef EGGS_APP_HOME_H
#define EGGS_APP_HOME_H

#include "content/pack.h"
#include "eggs/schema/project.h"

/* Opens the project `given` with --project, or with NULL looks for the one that the app's
 * descriptor calls `name`. If that opens a pack, the caller closes `*pack` last, also on failure.
 */
EggsProject *eggs_home_open(const char *name, const char *given, EggsPack **pack, EggsLog *log,
                            EggsError *error);

/* Whether the running program lies in a folder that `eggs pack` made. */
bool eggs_home_is_packed(void);

#endif
