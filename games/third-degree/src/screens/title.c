/* The menu, the list of levels and the story, over a street that drifts between the two times. */
#include "screens/screens.h"

#define DRIFT_SECONDS 40.0f

enum { STORY_LINES = 12 };

typedef enum Page { MENU, LEVELS, STORY } Page;

typedef struct Title {
    EggsAsset font;
    Props props;
    Page page;
} Title;

static bool open_title(EggsScreen *screen, void *state, EggsError *error) {
    EggsApp *app = eggs_screen_app(screen);
    Game *game = eggs_app_user(app);
    Title *title = state;
    game->flags.level = 0;
    game->trial_scene = NULL;
    eggs_music_play(eggs_app_audio(app), "music_box", 1);
    EggsPlaceDesc place = eggs_place_defaults();
    place.file = "title.xml";
    EggsStage *stage = eggs_screen_stage(screen);
    EggsActor street = eggs_stage_place(stage, &place, error);
    if (!street.generation) {
        return false;
    }
    title->props = props_start(stage, street, &game->tuning.mind, eggs_random_seed(1, 0));
    title->font = eggs_screen_keep(
        screen, eggs_font_load(eggs_app_content(app), "title.font.xml", NULL, error));
    return title->font.generation != 0;
}

static void begin_game(EggsApp *app, int level) {
    ((Game *)eggs_app_user(app))->score = (Score){0};
    game_start_level(app, level);
}

/* Each of these three returns the page to show next. */
static Page declare_menu(EggsApp *app, EggsUi *ui) {
    Page page = eggs_ui_button(ui, "New game") ? STORY : MENU;
    page = eggs_ui_button(ui, "Load level") ? LEVELS : page;
    if (eggs_ui_button(ui, "Settings")) {
        eggs_kit_open_settings(app);
    }
    if (eggs_ui_button(ui, "Controls")) {
        eggs_kit_open_controls(app);
    }
    if (eggs_ui_button(ui, "Quit")) {
        eggs_app_quit(app);
    }
    return page;
}

static Page declare_levels(EggsApp *app, EggsUi *ui) {
    const Tuning *tuning = &((const Game *)eggs_app_user(app))->tuning;
    for (int level = 0; level < tuning->levels.count; level++) {
        if (eggs_ui_button(ui, tuning->levels.items[level].name)) {
            begin_game(app, level);
        }
    }
    return eggs_ui_button(ui, "Back") ? MENU : LEVELS;
}

static Page declare_story(EggsApp *app, EggsUi *ui) {
    eggs_ui_title(ui, "The offer");
    eggs_ui_paragraph(ui, ((const Game *)eggs_app_user(app))->tuning.story, EGGS_ALIGN_START,
                      STORY_LINES);
    if (eggs_ui_button(ui, "Put it on")) {
        begin_game(app, 0);
    }
    return STORY;
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    static Page (*const pages[])(EggsApp *, EggsUi *) = {declare_menu, declare_levels,
                                                         declare_story};
    EggsApp *app = eggs_screen_app(screen);
    Title *title = state;
    float turns = (float)eggs_stage_ticks(title->props.stage) * EGGS_TICK_SECONDS / DRIFT_SECONDS;
    props_follow(&title->props, 0.5f - 0.45f * eggs_cos(turns * EGGS_TAU), NULL);

    EggsPanel panel = eggs_panel_defaults();
    panel.anchor = title->page == STORY ? EGGS_ANCHOR_LEFT : EGGS_ANCHOR_BOTTOM_LEFT;
    panel.inset = eggs_vec2(70, title->page == STORY ? 0 : 60);
    panel.width = title->page == STORY ? 700 : 360;
    EggsUi *ui = eggs_kit_begin_menu(screen, input, &panel);
    Page page = pages[title->page](app, ui);
    eggs_kit_end_menu(screen);
    page = eggs_menu_pressed(input, EGGS_MENU_BACK) ? MENU : page;
    if (page != title->page) {
        title->page = page;
        eggs_ui_reset(ui);
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    const Title *title = state;
    if (eggs_screen_mode(screen) != EGGS_SCREEN_RUNNING) {
        return;
    }
    if (title->page != STORY) {
        EggsTextStyle style = eggs_text_style_defaults();
        style.font = title->font;
        style.size = 92;
        style.line_spacing = 0.85f;
        style.color = eggs_color(0.97f, 0.89f, 0.7f, 1);
        style.outline = 4;
        style.outline_color = eggs_color(0.02f, 0.03f, 0.06f, 0.9f);
        eggs_batch_add_text(drawing->batch, "THIRD\nDEGREE", eggs_vec2(66, 56), &style);
    }
    eggs_ui_draw(eggs_screen_ui(screen), drawing->batch);
}

static uint64_t hash_title(EggsScreen *screen, void *state, uint64_t hash) {
    const Title *title = state;
    return eggs_hash_int(eggs_hash_int(hash, title->page), eggs_ui_focus(eggs_screen_ui(screen)));
}

void title_open(EggsApp *app) {
    EggsScreenDesc screen = eggs_screen_defaults();
    screen.state_size = sizeof(Title);
    screen.open = open_title;
    screen.tick = tick;
    screen.draw = draw;
    screen.hash = hash_title;
    game_switch_screen(app, screen);
}
