/* What the menus share. */
#include "screens/screens.h"

static bool open_menu(EggsScreen *screen, void *state, EggsError *error) {
    (void)error;
    Menu *menu = state;
    menu->screen = screen;
    menu->app = eggs_screen_app(screen);
    menu->ui = eggs_screen_ui(screen);
    return true;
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
    screen.draw = draw_menu;
    screen.hash = hash_menu;
    return screen;
}

void menu_begin(Menu *menu, const EggsInputFrame *input, const EggsPanel *panel) {
    menu->deaf_ticks -= menu->deaf_ticks > 0;
    eggs_kit_begin_menu(menu->screen, menu->deaf_ticks > 0 ? NULL : input, panel);
}

void menu_turn_to(Menu *menu, int page) {
    menu->page = page;
    eggs_ui_reset(menu->ui);
}
