/* A theme as its file gives it, for the menu and for the importer, which checks it. */
#ifndef EGGS_UI_THEME_FILE_H
#define EGGS_UI_THEME_FILE_H

#include "eggs/schema/table.h"
#include "eggs/ui/theme.h"

typedef struct EggsThemeFile {
    EggsTheme theme;
    const char *font, *title_font;
} EggsThemeFile;

extern const EggsTable eggs_theme_table;

#endif
