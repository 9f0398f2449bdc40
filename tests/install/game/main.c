/* A stranger's game. Its report shows that it found its project and an importer. */
#include <eggs/app.h>
#include <eggs/content.h>

static bool start(EggsApp *app, EggsError *error) {
    EggsAsset *egg = (EggsAsset *)eggs_app_user(app);
    *egg = eggs_image_load(eggs_app_content(app), "egg.png", NULL, error);
    return egg->generation != 0;
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)screen;
    (void)state;
    (void)input;
}

static void report(EggsApp *app) {
    const EggsAsset *egg = (const EggsAsset *)eggs_app_user(app);
    const EggsImage *image = eggs_image_get(eggs_app_content(app), *egg);
    eggs_app_report_number(app, "egg_width", image ? image->width : 0);
}

int main(int argc, char **argv) {
    EggsAsset egg = {0, 0};
    EggsAppDesc app = eggs_app_defaults();
    app.name = "omelette";
    app.project = "omelette";
    app.user = &egg;
    app.start = start;
    app.report = report;
    app.screen.tick = tick;
    return eggs_app_main(&app, argc, argv);
}
