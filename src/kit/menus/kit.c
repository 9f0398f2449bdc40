/* Starting the kit, and what it watches for in every tick. */
#include "kit/menus/kit.h"

#include "core/check.h"
#include "eggs/schema/record.h"
#include "kit/overlay/overlay.h"

#define KIT_ID "kit"

EggsKitDesc eggs_kit_defaults(void) {
    return (EggsKitDesc){.from_defaults = EGGS_FROM_DEFAULTS, .shows_quality = true};
}

EggsKit *eggs_kit_of(const EggsApp *app) {
    EggsScreen *screen = eggs_screen_find(app, KIT_ID);
    EGGS_CHECK(screen, "eggs_kit_start has not been called");
    return eggs_screen_state(screen);
}

typedef bool Saver(EggsApp *app, EggsStoragePlace place, const char *name, const EggsTable *table,
                   const void *record);

static void save_changes(EggsApp *app, EggsKit *kit, Saver *save) {
    if (kit->settings_changed) {
        save(app, EGGS_STORAGE_SETTINGS, "settings", &eggs_settings_table, &kit->settings);
    }
    if (kit->options_changed) {
        save(app, EGGS_STORAGE_SETTINGS, "options", kit->desc.options_table, kit->desc.options);
    }
    kit->settings_changed = false;
    kit->options_changed = false;
}

void eggs_kit_save_changes(EggsApp *app) {
    save_changes(app, eggs_kit_of(app), eggs_kit_save);
}

bool eggs_kit_save_at_exit(EggsApp *app, EggsStoragePlace place, const char *name,
                           const EggsTable *table, const void *record) {
    EggsError error = {0};
    bool saved = eggs_app_save(app, place, name, table, record, &error);
    if (!saved) {
        eggs_log_report(eggs_app_log(app), EGGS_LOG_WARNING, &error);
    }
    return saved;
}

static void watch_pads(EggsApp *app, EggsKit *kit, const EggsInputFrame *input) {
    unsigned lost = 0;
    for (int player = 0; player < EGGS_MAX_PLAYERS; player++) {
        lost |= (unsigned)input->players[player].pad_lost << player;
    }
    bool newly_lost = lost & ~kit->lost_players;
    kit->lost_players = lost;
    if (newly_lost) {
        eggs_kit_open_pad_lost(app);
    }
}

static void hold_effects_while_paused(EggsApp *app, EggsKit *kit) {
    bool paused =
        eggs_screen_find(app, EGGS_KIT_PAUSE_ID) || eggs_screen_find(app, EGGS_KIT_PAD_LOST_ID);
    if (paused != kit->holds_effects) {
        kit->holds_effects = paused;
        eggs_audio_set_paused(eggs_app_audio(app), EGGS_SOUND_EFFECTS, paused);
    }
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    EggsApp *app = eggs_screen_app(screen);
    EggsKit *kit = state;
    watch_pads(app, kit, input);
    hold_effects_while_paused(app, kit);
    if (eggs_menu_pressed(input, EGGS_MENU_FULL_SCREEN)) {
        /* The app's loop switches once the tick is over. */
        kit->settings.full_screen = !eggs_settings_window(app).full_screen;
        kit->settings_changed = true;
        eggs_kit_save_changes(app);
    }
}

static void close_kit(EggsScreen *screen, void *state) {
    EggsKit *kit = state;
    save_changes(eggs_screen_app(screen), kit, eggs_kit_save_at_exit);
    eggs_record_free(&eggs_stored_bindings_table, &kit->bindings);
    if (kit->desc.options_table) {
        eggs_record_free(kit->desc.options_table, kit->desc.options);
    }
}

static void load_stored_files(EggsApp *app, EggsKit *kit) {
    eggs_kit_load(app, EGGS_STORAGE_SETTINGS, "settings", &eggs_settings_table, &kit->settings);
    eggs_settings_apply_at_start(app, &kit->settings);
    eggs_stored_bindings_load(app, &kit->bindings);
    if (kit->desc.options_table) {
        eggs_kit_load(app, EGGS_STORAGE_SETTINGS, "options", kit->desc.options_table,
                      kit->desc.options);
    }
}

bool eggs_kit_start(EggsApp *app, const EggsKitDesc *desc, EggsError *error) {
    const EggsKitDesc defaults = eggs_kit_defaults();
    desc = desc ? desc : &defaults;
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(!desc->options_table == !desc->options, "options need both a table and a record");
    EggsVec2 canvas = eggs_app_canvas(app)->size;
    if (!(canvas.x > 0 && canvas.y > 0)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "the kit's menus need an app whose canvas has a size");
    }
    EggsScreenDesc watcher = eggs_screen_defaults();
    watcher.id = KIT_ID;
    watcher.kind = EGGS_SCREEN_OVERLAY;
    watcher.state_size = sizeof(EggsKit);
    watcher.tick = tick;
    watcher.close = close_kit;
    EggsScreen *screen = eggs_screen_open(app, &watcher, error);
    if (!screen) {
        return false;
    }
    EggsKit *kit = eggs_screen_state(screen);
    kit->desc = *desc;
    load_stored_files(app, kit);
    return eggs_overlay_open(app, error);
}
