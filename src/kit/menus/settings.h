/* The settings that every game has, and putting them into effect. */
#ifndef EGGS_KIT_MENUS_SETTINGS_H
#define EGGS_KIT_MENUS_SETTINGS_H

#include "eggs/app.h"

/* The others are an EggsQuality plus one. */
#define EGGS_SETTINGS_AUTOMATIC_QUALITY 0

typedef struct EggsSettings {
    int width, height;
    bool full_screen, vsync;
    int quality;
    float render_scale;
    bool multisampling;
    float volume, music_volume, effects_volume;
    float rumble;
} EggsSettings;

extern const EggsTable eggs_settings_table;

/* Flags on the command line win over stored settings. A replay applies none. */
void eggs_settings_apply_at_start(EggsApp *app, const EggsSettings *settings);

/* Applies what differs, the window's size aside. */
void eggs_settings_apply_changes(EggsApp *app, const EggsSettings *before,
                                 const EggsSettings *after);
void eggs_settings_apply_size(EggsApp *app, int width, int height);

/* Facts of the window, which pass through the replay's journal. */
typedef struct EggsWindowFacts {
    int32_t width, height;
    int32_t desktop_width, desktop_height;
    int32_t full_screen;
} EggsWindowFacts;

EggsWindowFacts eggs_settings_window(EggsApp *app);

#endif
