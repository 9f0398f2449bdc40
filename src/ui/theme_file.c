#include "ui/theme_file.h"

#define SIZE(member) EGGS_PROPERTY(EggsThemeFile, theme.member, FLOAT)
#define COLOR(member) EGGS_PROPERTY(EggsThemeFile, theme.member, COLOR)

static const EggsProperty THEME_PROPERTIES[] = {
    {EGGS_PROPERTY(EggsThemeFile, font, ASSET), "Font", "", "The font of all but titles.",
     .asset = "font"},
    {EGGS_PROPERTY(EggsThemeFile, title_font, ASSET), "TitleFont", "", "The font of titles.",
     .asset = "font"},
    {SIZE(text_size), "TextSize", "22", "The size of text.", 4, 200},
    {SIZE(title_size), "TitleSize", "38", "The size of titles.", 4, 400},
    {SIZE(row_height), "RowHeight", "48", "The height of buttons and other controls.", 8, 400},
    {SIZE(gap), "Gap", "10", "The room between widgets.", 0, 200},
    {SIZE(padding), "Padding", "28", "The room inside a panel's frame.", 0, 200},
    {SIZE(radius), "Radius", "11", "How round corners are.", 0, 200},
    {COLOR(text), "Text", "#eef1f7", "Text."},
    {COLOR(dim_text), "DimText", "#9aa5bd", "Text that matters less."},
    {COLOR(title), "Title", "#ffd166", "Titles, and the selected item of a list."},
    {COLOR(panel), "Panel", "0.098 0.118 0.173 0.96", "A panel's frame."},
    {COLOR(border), "Border", "1 1 1 0.1", "The line round a panel."},
    {COLOR(shadow), "Shadow", "0 0 0 0.4", "Under panels, buttons and knobs."},
    {COLOR(control), "Control", "#333d57", "Buttons, and the rows of other controls."},
    {COLOR(well), "Well", "#0d101a", "Tracks, fields and lists."},
    {COLOR(accent), "Accent", "#ffbe3d", "What has the focus, is on, or is filled."},
    {COLOR(accent_text), "AccentText", "#241a05", "Text on the accent."},
    {COLOR(warning), "Warning", "#ff7a6e", "Text that warns."},
    {COLOR(backdrop), "Backdrop", "0.01 0.02 0.04 0.6", "Over all that lies behind a dialog."},
};

const EggsTable eggs_theme_table = {EGGS_TABLE(EggsThemeFile, THEME_PROPERTIES), "Theme"};
