/* Menus and HUDs. docs/menus.md explains. */
#ifndef EGGS_UI_H
#define EGGS_UI_H

#include "eggs/ui/layout.h"
#include "eggs/ui/theme.h"
#include "eggs/ui/ui.h"
#include "eggs/ui/widgets.h"

#endif
