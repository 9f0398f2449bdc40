/* What the kit keeps for a run. It is the state of an overlay screen, which is always open. */
#ifndef EGGS_KIT_MENUS_KIT_H
#define EGGS_KIT_MENUS_KIT_H

#include "eggs/kit/menus.h"
#include "kit/menus/settings.h"
#include "kit/menus/stored_bindings.h"

#define EGGS_KIT_PAUSE_ID "kit pause"
#define EGGS_KIT_PAD_LOST_ID "kit pad lost"

typedef struct EggsKit {
    EggsKitDesc desc;
    EggsSettings settings;
    EggsStoredBindings bindings;
    unsigned lost_players; /* a bit for each whose pad was lost, a tick ago */
    bool holds_effects;
    bool settings_changed, options_changed; /* since they were saved */
} EggsKit;

/* Aborts if eggs_kit_start was not called. */
EggsKit *eggs_kit_of(const EggsApp *app);

/* Saves the settings and the game's options, where they have changed. */
void eggs_kit_save_changes(EggsApp *app);

/* As eggs_kit_save, for when the window is closing and there is nowhere to show a message. */
bool eggs_kit_save_at_exit(EggsApp *app, EggsStoragePlace place, const char *name,
                           const EggsTable *table, const void *record);

void eggs_kit_open_pad_lost(EggsApp *app);

#endif
