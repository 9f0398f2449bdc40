/* The main menu, and the pages that lead from it to the lobby. */
#include "screens/screens.h"

#include <stdio.h>

#define SCREEN_ID "title"
#define LOGO_HEIGHT 150.0f

typedef enum Page { PAGE_MAIN, PAGE_HORDE, PAGE_DIFFICULTY } Page;

typedef struct Title {
    Menu menu;
    EggsAsset logo;
} Title;

static void after_lobby(EggsApp *app, void *user, int players) {
    (void)user;
    Game *game = eggs_app_user(app);
    if (players > 0) {
        game->setup.players = players;
        game_play(app);
    }
}

static void open_lobby(EggsApp *app) {
    EggsLobbyDesc lobby = eggs_lobby_defaults();
    lobby.title = "Pick up a scooter";
    lobby.done = after_lobby;
    eggs_kit_open_lobby(app, &lobby);
}

static void after_asking(EggsApp *app, void *user, int quits) {
    (void)user;
    if (quits) {
        eggs_app_quit(app);
    }
}

static void declare_main(Menu *menu, Game *game, bool backs_out) {
    if (game->progress.level > 1 && game->progress.level <= game->tuning.levels.count) {
        char text[48];
        snprintf(text, sizeof text, "Continue: level %d", game->progress.level);
        if (eggs_ui_button(menu->ui, text)) {
            game->setup = (Setup){.difficulty = game->progress.difficulty};
            game->level = game->progress.level;
            open_lobby(menu->app);
        }
    }
    if (eggs_ui_button(menu->ui, "Start")) {
        game->setup.horde = 0;
        game->level = 1;
        menu_turn_to(menu, PAGE_DIFFICULTY);
    }
    if (eggs_ui_button(menu->ui, "Horde")) {
        menu_turn_to(menu, PAGE_HORDE);
    }
    if (eggs_ui_button(menu->ui, "Controls")) {
        eggs_kit_open_controls(menu->app);
    }
    if (eggs_ui_button(menu->ui, "Settings")) {
        eggs_kit_open_settings(menu->app);
    }
    if (eggs_ui_button(menu->ui, "Quit") || backs_out) {
        eggs_kit_ask(menu->app, "Leave the monkey to the bears?", "Quit", "Stay", after_asking,
                     NULL);
    }
}

static void add_note(const Menu *menu, const char *text) {
    eggs_ui_set_tone(menu->ui, EGGS_TONE_ACCENT);
    eggs_ui_label(menu->ui, text, EGGS_ALIGN_CENTER);
    eggs_ui_set_tone(menu->ui, EGGS_TONE_PLAIN);
}

static void declare_horde(Menu *menu, Game *game, bool backs_out) {
    static const struct {
        int bears;
        const char *name;
    } hordes[] = {{300, "A picnic: 300 bears"},
                  {1000, "A crowd: 1,000"},
                  {3000, "A stampede: 3,000"},
                  {10000, "All of them: 10,000"}};
    for (int i = 0; i < EGGS_COUNT(hordes); i++) {
        if (eggs_ui_button(menu->ui, hordes[i].name)) {
            game->setup.horde = hordes[i].bears;
            menu_turn_to(menu, PAGE_DIFFICULTY);
        }
    }
    if (eggs_ui_button(menu->ui, "Back") || backs_out) {
        menu_turn_to(menu, PAGE_MAIN);
    }
    add_note(menu, "One arena, one minigun each, no lift.");
}

static void declare_difficulty(Menu *menu, Game *game, bool backs_out) {
    static const char *const names[DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard"};
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        if (eggs_ui_button(menu->ui, names[difficulty])) {
            game->setup.difficulty = difficulty;
            open_lobby(menu->app);
        }
    }
    if (eggs_ui_button(menu->ui, "Back") || backs_out) {
        menu_turn_to(menu, game->setup.horde ? PAGE_HORDE : PAGE_MAIN);
    }
    int focus = eggs_ui_focus(menu->ui);
    add_note(menu,
             focus >= 0 && focus < DIFFICULTY_COUNT ? game->tuning.difficulties[focus].about : "");
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    Title *title = state;
    Menu *menu = &title->menu;
    Game *game = eggs_app_user(menu->app);
    bool backs_out = eggs_menu_pressed(input, EGGS_MENU_BACK);
    EggsPanel panel = eggs_panel_defaults();
    panel.anchor = EGGS_ANCHOR_TOP_LEFT;
    panel.inset = eggs_vec2(60, 56);
    panel.width = 440;
    panel.framed = false;
    menu_begin(menu, input, &panel);
    eggs_ui_image(menu->ui, eggs_picture_from_image(eggs_app_content(menu->app), title->logo),
                  LOGO_HEIGHT);
    eggs_ui_label(menu->ui, "Oblivious Rampaging Zombies And Monkeys", EGGS_ALIGN_CENTER);
    eggs_ui_space(menu->ui, 8);
    if (menu->page == PAGE_MAIN) {
        declare_main(menu, game, backs_out);
    } else if (menu->page == PAGE_HORDE) {
        declare_horde(menu, game, backs_out);
    } else {
        declare_difficulty(menu, game, backs_out);
    }
    eggs_kit_end_menu(screen);
}

bool title_open(EggsApp *app, EggsError *error) {
    EggsScreenDesc desc = menu_describe(SCREEN_ID, EGGS_SCREEN_PLAIN, sizeof(Title));
    desc.tick = tick;
    EggsScreen *screen = backdrop_open(app, error) ? eggs_screen_open(app, &desc, error) : NULL;
    if (!screen) {
        return false;
    }
    Title *title = eggs_screen_state(screen);
    title->logo = eggs_screen_keep(
        screen, eggs_image_load(eggs_app_content(app), "images/title.png", NULL, error));
    eggs_music_play(eggs_app_audio(app), "music_menu", MUSIC_FADE_SECONDS);
    return title->logo.generation != 0;
}

void title_close(EggsApp *app) {
    eggs_screen_close(eggs_screen_find(app, SCREEN_ID));
    backdrop_close(app);
}
