/* The story so far, beside the level's outline. */
#include "looks/looks.h"
#include "screens/screens.h"

#define OUTLINE_HEIGHT 410.0f
enum { STORY_LINES = 15, DEAF_TICKS = 15 };

typedef struct Briefing {
    Menu menu;
    bool laid_out;
    int outline; /* its space in the menu */
} Briefing;

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    Briefing *briefing = state;
    Menu *menu = &briefing->menu;
    const LevelTuning *level = play_world(menu->app)->lab.tuning;
    EggsPanel panel = eggs_panel_defaults();
    panel.width = 1120;
    panel.dims = true;
    menu_begin(menu, input, &panel);
    eggs_ui_title(menu->ui, level->title);
    eggs_ui_columns(menu->ui, 3, (const float[]){14, 0.3f, 11});
    eggs_ui_paragraph(menu->ui, level->story, EGGS_ALIGN_START, STORY_LINES);
    eggs_ui_space(menu->ui, 1);
    briefing->outline = eggs_ui_space(menu->ui, OUTLINE_HEIGHT);
    briefing->laid_out = true;
    eggs_ui_columns(menu->ui, 2, (const float[]){3, 1});
    bool goes = eggs_ui_button(menu->ui, "Ride!");
    bool leaves = eggs_ui_button(menu->ui, "Leave");
    eggs_kit_end_menu(screen);
    if (goes || leaves) {
        eggs_screen_close(screen);
    }
    if (leaves) {
        game_leave(menu->app);
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    const Briefing *briefing = state;
    eggs_ui_draw(briefing->menu.ui, drawing->batch);
    if (briefing->laid_out) {
        chart_draw_outline(play_world(briefing->menu.app), drawing->batch,
                           eggs_ui_space_rect(briefing->menu.ui, briefing->outline));
    }
}

void briefing_open(EggsApp *app) {
    EggsScreenDesc desc = menu_describe("briefing", EGGS_SCREEN_DIALOG, sizeof(Briefing));
    desc.tick = tick;
    desc.draw = draw;
    Briefing *briefing = eggs_screen_state(eggs_screen_switch(app, &desc));
    briefing->menu.deaf_ticks = DEAF_TICKS;
}
