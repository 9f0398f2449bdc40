#include "balloons.h"

static const EggsAction ACTIONS[] = {
    [THROW] = {"throw", "Throw", .keys_1 = "Space", .mouse = "MouseLeft",
               .pad = "PadA RightTrigger"},
    [LEFT] = {"left", "Aim left", .keys_1 = "Left A", .pad = "LeftStickLeft", .analog = true},
    [RIGHT] = {"right", "Aim right", .keys_1 = "Right D", .pad = "LeftStickRight", .analog = true},
    [UP] = {"up", "Aim up", .keys_1 = "Up W", .pad = "LeftStickUp", .analog = true},
    [DOWN] = {"down", "Aim down", .keys_1 = "Down S", .pad = "LeftStickDown", .analog = true},
};

void switch_screen(EggsApp *app, EggsScreenDesc screen) {
    screen.id = "balloons";
    eggs_screen_switch(app, &screen);
}

static void after_scores(EggsApp *app, void *user, int plays) {
    (void)user;
    (plays ? open_play : open_title)(app);
}

void open_scores(EggsApp *app, const char *result, int points) {
    EggsScoresDesc scores = eggs_scores_defaults();
    scores.result = result;
    scores.points = points;
    scores.done = after_scores;
    eggs_kit_open_scores(app, &scores);
}

typedef struct Named {
    const char *name;
    EggsPicture *picture;
} Named;

static bool load_sprites(EggsContent *content, Assets *assets, EggsError *error) {
    EggsPicture *balloons = assets->balloons;
    const Named sprites[] = {{"balloon_red", &balloons[RED]},
                             {"balloon_yellow", &balloons[YELLOW]},
                             {"balloon_green", &balloons[GREEN]},
                             {"balloon_blue", &balloons[BLUE]},
                             {"balloon_purple", &balloons[PURPLE]},
                             {"balloon_gold", &balloons[GOLD]},
                             {"balloon_bomb", &balloons[BOMB]},
                             {"string", &assets->string},
                             {"dart", &assets->dart},
                             {"scrap", &assets->scrap},
                             {"crosshair", &assets->crosshair},
                             {"cannon", &assets->cannon},
                             {"stand", &assets->stand}};
    EggsAsset atlas = eggs_atlas_load(content, "sprites.atlas.xml", NULL, error);
    for (int index = 0; index < EGGS_COUNT(sprites); index++) {
        if (!atlas.generation ||
            !eggs_atlas_find(content, atlas, sprites[index].name, sprites[index].picture, error)) {
            return false;
        }
    }
    for (int kind = 0; kind < KINDS; kind++) {
        assets->balloon_masks[kind] =
            eggs_picture_create_mask(content, balloons[kind], EGGS_ALPHA_THRESHOLD);
    }
    assets->dart_mask = eggs_picture_create_mask(content, assets->dart, EGGS_ALPHA_THRESHOLD);
    assets->pop = eggs_flipbook_defaults();
    assets->pop.frames_per_second = 20;
    return eggs_flipbook_from_atlas(&assets->pop, content, atlas, "pop_", error);
}

static bool load_images(EggsContent *content, Assets *assets, EggsError *error) {
    const Named images[] = {{"images/sky.png", &assets->sky},
                            {"images/title.png", &assets->title},
                            {"images/clouds_far.png", &assets->scenery[0]},
                            {"images/clouds_near.png", &assets->scenery[1]},
                            {"images/hills_far.png", &assets->scenery[2]},
                            {"images/hills_near.png", &assets->scenery[3]}};
    for (int index = 0; index < EGGS_COUNT(images); index++) {
        EggsAsset image = eggs_image_load(content, images[index].name, NULL, error);
        if (!image.generation) {
            return false;
        }
        *images[index].picture = eggs_picture_from_image(content, image);
    }
    return true;
}

/* The loading screen calls this once the content is cooked. */
static bool begin(EggsApp *app, void *user, EggsError *error) {
    Assets *assets = user;
    EggsContent *content = eggs_app_content(app);
    assets->font = eggs_font_load(content, "score.font.xml", NULL, error);
    if (!assets->font.generation || !load_sprites(content, assets, error) ||
        !load_images(content, assets, error) ||
        !eggs_audio_load_cues(eggs_app_audio(app), "sounds.xml", error) ||
        !eggs_content_load_data(content, "rules.xml", &RULES_TABLE, &assets->rules, error)) {
        return false;
    }
    eggs_music_play(eggs_app_audio(app), "music", 1);
    (eggs_app_skips_menus(app) ? open_play : open_title)(app);
    return true;
}

static bool start(EggsApp *app, EggsError *error) {
    EggsKitDesc kit = eggs_kit_defaults();
    kit.shows_quality = false;
    EggsLoadingDesc loading = eggs_loading_defaults();
    loading.title = "Blowing up balloons";
    loading.user = eggs_app_user(app);
    loading.finish = begin;
    return eggs_kit_start(app, &kit, error) && eggs_loading_open(app, &loading, error);
}

static void stop(EggsApp *app) {
    Assets *assets = eggs_app_user(app);
    for (int kind = 0; kind < KINDS; kind++) {
        eggs_bit_mask_destroy(assets->balloon_masks[kind]);
    }
    eggs_bit_mask_destroy(assets->dart_mask);
    eggs_record_free(&RULES_TABLE, &assets->rules);
}

static void report(EggsApp *app) {
    const Assets *assets = eggs_app_user(app);
    eggs_app_report_number(app, "score", assets->latest_score);
}

int main(int argc, char **argv) {
    Assets assets = {0};
    EggsAppDesc app = eggs_app_defaults();
    app.name = "balloons";
    app.summary = "Throw darts at balloons before they drift away.";
    app.project = "balloons";
    app.canvas.fit = EGGS_FIT_LETTERBOX;
    app.actions = ACTIONS;
    app.action_count = EGGS_COUNT(ACTIONS);
    app.user = &assets;
    app.start = start;
    app.stop = stop;
    app.report = report;
    return eggs_app_main(&app, argc, argv);
}
