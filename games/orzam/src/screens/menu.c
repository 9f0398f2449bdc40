/* What the menus share. */
#include "screens/screens.h"

static bool open_menu(EggsScreen *screen, void *state, EggsError *error) {
    Menu *menu = state;
    menu->screen = screen;
    menu->app = eggs_screen_app(screen);
    EggsUiDesc ui = eggs_ui_defaults();
    ui.content = eggs_app_content(menu->app);
    ui.canvas = *eggs_app_canvas(menu->app);
    menu->ui = eggs_ui_create(&ui, error);
    return menu->ui;
}

static void close_menu(EggsScreen *screen, void *state) {
    (void)screen;
    eggs_ui_destroy(((Menu *)state)->ui);
}

/* One that lies under another dialog steps out of its way. */
static void draw_menu(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    if (eggs_screen_mode(screen) == EGGS_SCREEN_RUNNING) {
        eggs_ui_draw(((const Menu *)state)->ui, drawing->batch);
    }
}

static uint64_t hash_menu(EggsScreen *screen, void *state, uint64_t hash) {
    (void)screen;
    const Menu *menu = state;
    hash = eggs_hash_int(eggs_hash_int(hash, menu->page), menu->deaf_ticks);
    return eggs_hash_int(hash, eggs_ui_focus(menu->ui));
}

EggsScreenDesc menu_describe(const char *id, EggsScreenKind kind, size_t state_size) {
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.id = id;
    screen.kind = kind;
    screen.state_size = state_size;
    screen.open = open_menu;
    screen.close = close_menu;
    screen.draw = draw_menu;
    screen.hash = hash_menu;
    return screen;
}

void *menu_open(EggsApp *app, const EggsScreenDesc *desc) {
    EggsError error;
    EggsScreen *screen = eggs_screen_open(app, desc, &error);
    if (!screen) {
        eggs_app_fail(app, &error);
        return NULL;
    }
    return eggs_screen_state(screen);
}

void menu_begin(Menu *menu, const EggsInputFrame *input, const EggsPanel *panel) {
    menu->deaf_ticks -= menu->deaf_ticks > 0;
    eggs_ui_begin(menu->ui, menu->deaf_ticks > 0 ? NULL : input);
    eggs_ui_begin_panel(menu->ui, panel);
}

void menu_end(Menu *menu) {
    eggs_ui_end_panel(menu->ui);
    eggs_ui_end(menu->ui);
    eggs_kit_play_feedback(menu->app, menu->ui);
}

void menu_turn_to(Menu *menu, int page) {
    menu->page = page;
    eggs_ui_reset(menu->ui);
}
