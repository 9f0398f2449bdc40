/* What follows a level: everyone's figures and, after the last, the ending. */
#include "looks/looks.h"
#include "screens/screens.h"

#include <stdio.h>

#define BLAMEWORTHY_DAMAGE 15.0f /* to friends */
/* The last moment of play stands under a banner before the figures cover it. */
enum { BANNER_TICKS = 80, DEAF_TICKS = BANNER_TICKS + 15, FADE_TICKS = 10, ENDING_LINES = 9 };

typedef enum Page { PAGE_FIGURES, PAGE_ENDING } Page;

typedef struct Result {
    Menu menu;
    EggsOutcome outcome;
    bool ends_campaign;
    EggsAsset portrait;
} Result;

static void add_figure(EggsUi *ui, float figure) {
    char text[32];
    snprintf(text, sizeof text, "%ld", lroundf(figure));
    eggs_ui_label(ui, text, EGGS_ALIGN_END);
}

static void add_table(EggsUi *ui, const World *world) {
    static const char *const headings[] = {"", "Kills", "Damage dealt", "Damage taken",
                                           "To friends"};
    static const float shares[] = {2, 1.6f, 3.4f, 3.4f, 2.7f};
    int columns = EGGS_COUNT(headings) - (world->player_count == 1);
    int most_kills = 0;
    for (int i = 0; i < world->player_count; i++) {
        most_kills = world->players[i].kills > most_kills ? world->players[i].kills : most_kills;
    }
    eggs_ui_set_tone(ui, EGGS_TONE_DIM);
    eggs_ui_columns(ui, columns, shares);
    for (int i = 0; i < columns; i++) {
        eggs_ui_label(ui, headings[i], EGGS_ALIGN_END);
    }
    for (int i = 0; i < world->player_count; i++) {
        const Player *player = &world->players[i];
        const float figures[] = {(float)player->kills, player->damage_dealt, player->damage_taken,
                                 player->damage_to_friends};
        eggs_ui_set_tone(ui, player->kills == most_kills ? EGGS_TONE_ACCENT : EGGS_TONE_PLAIN);
        eggs_ui_columns(ui, columns, shares);
        eggs_ui_label(ui, player_names[i], EGGS_ALIGN_START);
        for (int figure = 0; figure + 1 < columns; figure++) {
            add_figure(ui, figures[figure]);
        }
    }
    eggs_ui_set_tone(ui, EGGS_TONE_PLAIN);
}

static const char *headline(const Result *result) {
    if (result->outcome == EGGS_LOST) {
        return "Monkey down";
    }
    return play_world(result->menu.app)->is_horde ? "Still standing!" : "Going up!";
}

static void add_heading(const Result *result, const World *world) {
    int seconds = (int)(eggs_stage_ticks(world->stage) / EGGS_TICKS_PER_SECOND);
    int fallen = 0;
    while (fallen + 1 < world->player_count && world->players[fallen].health.amount > 0) {
        fallen++;
    }
    char text[96];
    eggs_ui_title(result->menu.ui, headline(result));
    if (result->outcome == EGGS_LOST) {
        snprintf(text, sizeof text, "%s became lunch after %d:%02d.", player_names[fallen],
                 seconds / 60, seconds % 60);
    } else {
        snprintf(text, sizeof text, "%s in %d:%02d.",
                 world->is_horde ? "The bears gave up" : "You reached the lift", seconds / 60,
                 seconds % 60);
    }
    eggs_ui_label(result->menu.ui, text, EGGS_ALIGN_CENTER);
}

static void add_blame(EggsUi *ui, const World *world) {
    int worst = 0;
    for (int i = 1; i < world->player_count; i++) {
        worst = world->players[i].damage_to_friends > world->players[worst].damage_to_friends
                    ? i
                    : worst;
    }
    if (world->players[worst].damage_to_friends >= BLAMEWORTHY_DAMAGE) {
        char text[64];
        snprintf(text, sizeof text, "%s owes everyone a banana.", player_names[worst]);
        eggs_ui_label(ui, text, EGGS_ALIGN_CENTER);
    }
}

static void leave(const Menu *menu, bool plays_on) {
    eggs_screen_close(menu->screen);
    if (plays_on) {
        game_play(menu->app);
    } else {
        game_leave(menu->app);
    }
}

static void declare_figures(Result *result, const Game *game) {
    Menu *menu = &result->menu;
    const World *world = play_world(menu->app);
    add_heading(result, world);
    add_table(menu->ui, world);
    add_blame(menu->ui, world);
    if (result->ends_campaign) {
        if (eggs_ui_button(menu->ui, "Step outside")) {
            menu_turn_to(menu, PAGE_ENDING);
        }
        return;
    }
    const char *onward = game->setup.level || game->setup.horde ? "Play again" : "Next level";
    eggs_ui_columns(menu->ui, 2, (const float[]){2, 1});
    if (eggs_ui_button(menu->ui, result->outcome == EGGS_LOST ? "Try again" : onward)) {
        leave(menu, true);
    }
    if (eggs_ui_button(menu->ui, game->direct ? "Quit" : "Main menu")) {
        leave(menu, false);
    }
}

static void declare_ending(Result *result, const Game *game) {
    Menu *menu = &result->menu;
    eggs_ui_image(menu->ui, eggs_picture_from_image(eggs_app_content(menu->app), result->portrait),
                  150);
    eggs_ui_title(menu->ui, "You escaped!");
    eggs_ui_paragraph(menu->ui, game->tuning.ending, EGGS_ALIGN_CENTER, ENDING_LINES);
    if (eggs_ui_button(menu->ui, "The end")) {
        leave(menu, false);
    }
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    Result *result = state;
    const Game *game = eggs_app_user(result->menu.app);
    EggsPanel panel = eggs_panel_defaults();
    panel.width = 780;
    panel.dims = true;
    menu_begin(&result->menu, input, &panel);
    if (result->menu.page == PAGE_FIGURES) {
        declare_figures(result, game);
    } else {
        declare_ending(result, game);
    }
    eggs_kit_end_menu(screen);
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)screen;
    const Result *result = state;
    int shown = DEAF_TICKS - result->menu.deaf_ticks;
    if (shown >= BANNER_TICKS) {
        eggs_ui_draw(result->menu.ui, drawing->batch);
        return;
    }
    EggsRect whole = eggs_batch_bounds(drawing->batch);
    EggsColor color = result->outcome == EGGS_LOST ? eggs_color(1, 0.3f, 0.25f, 1)
                                                   : eggs_color(1, 0.8f, 0.25f, 1);
    float down = play_world(result->menu.app)->player_count > 2 ? 0.5f : 0.22f;
    eggs_batch_set_opacity(drawing->batch, eggs_min((float)shown / FADE_TICKS, 1));
    hud_add_label(drawing->batch, headline(result),
                  eggs_vec2(whole.x + whole.width / 2, whole.y + whole.height * down),
                  EGGS_ALIGN_CENTER, 72, color);
    eggs_batch_set_opacity(drawing->batch, 1);
}

void result_open(EggsApp *app, EggsOutcome outcome, bool ends_campaign) {
    EggsScreenDesc desc = menu_describe("result", EGGS_SCREEN_DIALOG, sizeof(Result));
    desc.tick = tick;
    desc.draw = draw;
    Result *result = eggs_screen_state(eggs_screen_switch(app, &desc));
    result->menu.deaf_ticks = DEAF_TICKS;
    result->outcome = outcome;
    result->ends_campaign = ends_campaign;
    result->portrait = eggs_screen_keep(
        result->menu.screen, eggs_image_load(eggs_app_content(app), "images/icon.png", NULL, NULL));
}
