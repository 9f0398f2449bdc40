/* The player's bindings.xml. It holds only what they changed, so that a game's new defaults reach
 * them, and it keeps what this version of the game does not know. */
#ifndef EGGS_KIT_MENUS_STORED_BINDINGS_H
#define EGGS_KIT_MENUS_STORED_BINDINGS_H

#include "eggs/app.h"
#include "input/bindings.h"

typedef struct EggsStoredBinding {
    const char *action;
    int scheme;
    const char *controls;
} EggsStoredBinding;

typedef struct EggsStoredBindings {
    EGGS_LIST(EggsStoredBinding) bindings;
} EggsStoredBindings;

extern const EggsTable eggs_stored_bindings_table;

/* Loads them into `stored` and the input, and tells the player of any that make no sense. */
void eggs_stored_bindings_load(EggsApp *app, EggsStoredBindings *stored);

/* Gives the input these bindings and saves them. They are in force even if saving fails. */
void eggs_stored_bindings_save(EggsApp *app, EggsStoredBindings *stored,
                               const EggsBindings *wanted);

#endif
