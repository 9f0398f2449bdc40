/* Clicks land on what is drawn under them, in a window of any shape and density. */
#include "support/test.h"

#include "app/app.h"
#include "eggs/ui.h"
#include "platform/fake.h"
#include "sprite/batch.h"

typedef struct Menu {
    EggsUi *ui;
    int presses;
} Menu;

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)state;
    Menu *menu = eggs_app_user(eggs_screen_app(screen));
    EggsPanel panel = eggs_panel_defaults();
    panel.anchor = EGGS_ANCHOR_BOTTOM_RIGHT;
    panel.inset = eggs_vec2(60, 60);
    panel.framed = false;
    eggs_ui_begin(menu->ui, input);
    eggs_ui_begin_panel(menu->ui, &panel);
    menu->presses += eggs_ui_button(menu->ui, "");
    eggs_ui_end_panel(menu->ui);
    eggs_ui_end(menu->ui);
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)state;
    const Menu *menu = eggs_app_user(eggs_screen_app(screen));
    eggs_ui_draw(menu->ui, drawing->batch);
}

static void run(EggsApp *app) {
    eggs_app_poll(app);
    for (int count = 0; count < 4; count++) {
        eggs_app_tick(app);
    }
}

/* The button's face is the last thing drawn. */
static EggsQuad drawn_button(EggsApp *app) {
    eggs_app_draw(app, 1, 0);
    const EggsBatchLayer *layer = &app->batch->layers.items[app->batch->layers.count - 1];
    return layer->quads.items[layer->quads.count - 1];
}

static void check_clicks(EggsCanvas canvas, int width, int height, float density) {
    EggsUiDesc ui = eggs_ui_defaults();
    ui.canvas = canvas;
    Menu menu = {eggs_ui_create(&ui, NULL)};
    EggsAppDesc desc = eggs_app_defaults();
    desc.name = "clicks";
    desc.canvas = canvas;
    desc.user = &menu;
    desc.screen.tick = tick;
    desc.screen.draw = draw;
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.seed_given = true;
    flags.threads = 1;
    EggsError error;
    EggsApp *app = eggs_app_create(&desc, &flags, eggs_fake_open(width, height, density), &error);
    assert_succeeds(app, &error);
    run(app);

    EggsQuad button = drawn_button(app);
    for (int probe = 0; probe < 16; probe++) {
        const float xs[] = {-1, 1, button.across.x - 1, button.across.x + 1};
        const float ys[] = {-1, 1, button.down.y - 1, button.down.y + 1};
        eggs_fake_move_pointer(app->platform, (button.corner.x + xs[probe % 4]) / density,
                               (button.corner.y + ys[probe / 4]) / density);
        eggs_fake_tap(app->platform, 0, EGGS_MOUSE_LEFT);
        menu.presses = 0;
        run(app);
        assert_int_equal(menu.presses, probe % 4 % 3 != 0 && probe / 4 % 3 != 0);
    }
    eggs_app_destroy(app);
    eggs_ui_destroy(menu.ui);
}

TEST(clicks_land_within_a_pixel_at_any_size_and_density) {
    EggsCanvas canvas = eggs_canvas_defaults();
    for (int fit = EGGS_FIT_EXPAND; fit <= EGGS_FIT_STRETCH; fit++) {
        canvas.fit = (EggsCanvasFit)fit;
        canvas.size = fit == EGGS_FIT_WHOLE_PIXELS ? eggs_vec2(320, 180) : eggs_vec2(1280, 720);
        check_clicks(canvas, 500, 900, 1);
        check_clicks(canvas, 1700, 600, 1.5f);
        check_clicks(canvas, 1280, 800, 2);
    }
}
