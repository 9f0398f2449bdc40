/* A row of a menu for one property of a table. */
#ifndef EGGS_KIT_MENUS_PROPERTY_ROW_H
#define EGGS_KIT_MENUS_PROPERTY_ROW_H

#include "eggs/core/arena.h"
#include "eggs/schema/table.h"
#include "eggs/ui.h"

/* Bools, choices, and ints and floats that have both ends of a range. */
bool eggs_property_has_row(const EggsProperty *property);

/* Declares one widget, labelled "Friendly fire" for FriendlyFire, and returns whether it changed
 * the record. */
bool eggs_property_row(EggsUi *ui, EggsArena *scratch, const EggsProperty *property, void *record);

#endif
