/* The settings screen. A change takes effect at once, and all are saved when it closes. */
#include "kit/menus/dialog.h"
#include "kit/menus/kit.h"
#include "kit/menus/property_row.h"

#include <stdio.h>

enum {
    SHOWN_ROWS = 8,
    MOST_SIZES = 16,

    /* The window waits, so that it does not jump from under a pointer that is going through sizes.
     */
    RESIZE_DELAY_TICKS = 45
};

typedef struct WindowSize {
    int width, height;
    char text[32];
} WindowSize;

static const WindowSize usual_sizes[] = {{640, 360},   {960, 540},   {1024, 768},  {1280, 720},
                                         {1280, 800},  {1600, 900},  {1920, 1080}, {1920, 1200},
                                         {2560, 1440}, {3440, 1440}, {3840, 2160}};

typedef struct SettingsScreen {
    EggsDialog dialog;
    WindowSize sizes[MOST_SIZES];
    int size_count, chosen_size;
    int ticks_to_resize;
    int rows;         /* declared so far in this tick */
    const char *help; /* of the row in focus */
} SettingsScreen;

static void add_size(SettingsScreen *screen, WindowSize size) {
    snprintf(size.text, sizeof size.text, "%d × %d", size.width, size.height);
    screen->sizes[screen->size_count++] = size;
}

/* The usual ones that fit the desktop, with the present one in its place among them. */
static void list_sizes(SettingsScreen *screen, WindowSize present, EggsWindowFacts window) {
    screen->chosen_size = -1;
    for (int i = 0; i <= EGGS_COUNT(usual_sizes); i++) {
        const WindowSize *size = i < EGGS_COUNT(usual_sizes) ? &usual_sizes[i] : NULL;
        bool passed = !size || size->width > present.width ||
                      (size->width == present.width && size->height >= present.height);
        if (passed && screen->chosen_size < 0) {
            screen->chosen_size = screen->size_count;
            add_size(screen, present);
        }
        if (size && size->width <= window.desktop_width && size->height <= window.desktop_height &&
            (size->width != present.width || size->height != present.height)) {
            add_size(screen, *size);
        }
    }
}

static void count_row(SettingsScreen *screen, const char *help) {
    if (eggs_ui_focus(screen->dialog.ui) == screen->rows++ && help) {
        screen->help = help;
    }
}

static void size_row(SettingsScreen *screen, EggsKit *kit) {
    const char *texts[MOST_SIZES];
    for (int i = 0; i < screen->size_count; i++) {
        texts[i] = screen->sizes[i].text;
    }
    count_row(screen, "The size of the window, when it is not full screen.");
    if (eggs_ui_choice(screen->dialog.ui, "Resolution", texts, screen->size_count,
                       &screen->chosen_size)) {
        kit->settings.width = screen->sizes[screen->chosen_size].width;
        kit->settings.height = screen->sizes[screen->chosen_size].height;
        screen->ticks_to_resize = RESIZE_DELAY_TICKS;
        kit->settings_changed = true;
    }
}

static bool property_row(SettingsScreen *screen, const EggsProperty *property, void *record) {
    count_row(screen, property->help);
    return eggs_property_row(screen->dialog.ui, eggs_app_scratch(screen->dialog.app), property,
                             record);
}

static bool is_shown(const EggsKit *kit, const EggsProperty *property) {
    bool is_size = property->offset == offsetof(EggsSettings, width) ||
                   property->offset == offsetof(EggsSettings, height);
    bool is_quality = property->offset == offsetof(EggsSettings, quality) ||
                      property->offset == offsetof(EggsSettings, render_scale) ||
                      property->offset == offsetof(EggsSettings, multisampling);
    return !is_size && (!is_quality || kit->desc.shows_quality);
}

static void declare_rows(SettingsScreen *screen, EggsKit *kit) {
    const EggsTable *options = kit->desc.options_table;
    for (int i = 0; options && i < options->count; i++) {
        if (eggs_property_has_row(&options->properties[i])) {
            kit->options_changed |=
                property_row(screen, &options->properties[i], kit->desc.options);
        }
    }
    size_row(screen, kit);
    for (int i = 0; i < eggs_settings_table.count; i++) {
        const EggsProperty *property = &eggs_settings_table.properties[i];
        EggsSettings before = kit->settings;
        if (is_shown(kit, property) && property_row(screen, property, &kit->settings)) {
            eggs_settings_apply_changes(screen->dialog.app, &before, &kit->settings);
            kit->settings_changed = true;
        }
    }
}

static void declare(EggsDialog *dialog, const EggsInputFrame *input) {
    SettingsScreen *screen = (SettingsScreen *)dialog;
    EggsKit *kit = eggs_kit_of(dialog->app);
    screen->rows = 0;
    screen->help = "";
    eggs_ui_title(dialog->ui, "Settings");
    eggs_ui_begin_scroll(dialog->ui, SHOWN_ROWS);
    declare_rows(screen, kit);
    eggs_ui_end_scroll(dialog->ui);
    eggs_dialog_note(dialog, EGGS_TONE_DIM, screen->help);
    bool done = eggs_ui_button(dialog->ui, "Done") || eggs_dialog_goes_back(dialog, input);
    if (screen->ticks_to_resize > 0 && (--screen->ticks_to_resize == 0 || done)) {
        eggs_settings_apply_size(dialog->app, kit->settings.width, kit->settings.height);
    }
    if (done) {
        eggs_kit_save_changes(dialog->app);
        eggs_dialog_finish(dialog, 0);
    }
}

void eggs_kit_open_settings(EggsApp *app) {
    static const EggsDialogKind kind = {.size = sizeof(SettingsScreen),
                                        .order = EGGS_DIALOG_MENU_ORDER,
                                        .width = 760,
                                        .declare = declare};
    EggsSettings *settings = &eggs_kit_of(app)->settings;
    SettingsScreen *screen = eggs_dialog_open(app, "kit settings", &kind);
    if (!screen) {
        return;
    }
    EggsWindowFacts window = eggs_settings_window(app);
    settings->full_screen = window.full_screen;
    WindowSize present = window.full_screen ? (WindowSize){settings->width, settings->height}
                                            : (WindowSize){window.width, window.height};
    list_sizes(screen, present, window);
    eggs_dialog_show(&screen->dialog);
}
