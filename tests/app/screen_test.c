#include "support/test.h"

#include "app/app.h"
#include "eggs/eggs.h"
#include "input/input.h"

/* Each screen adds the first letter of its id. */
static char trace[64];

static void note(EggsScreen *screen) {
    trace[strlen(trace)] = screen->desc.id[0];
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)state;
    (void)input;
    note(screen);
    if (eggs_screen_user(screen)) {
        eggs_screen_close(screen);
        eggs_screen_set_mode(eggs_screen_user(screen), EGGS_SCREEN_RUNNING);
    }
}

static void draw(EggsScreen *screen, void *state, const EggsDrawing *drawing) {
    (void)state;
    note(screen);
    assert_true(eggs_screen_mode(screen) == EGGS_SCREEN_RUNNING || drawing->alpha == 1);
}

static EggsApp *create_app(void) {
    EggsAppDesc desc = eggs_app_defaults();
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.headless = true;
    flags.seed_given = true;
    EggsError error;
    return eggs_app_create(&desc, &flags, NULL, &error);
}

static EggsScreen *open_screen(EggsApp *app, const char *id, EggsScreenKind kind, int order) {
    EggsScreenDesc desc = eggs_screen_defaults();
    desc.id = id;
    desc.kind = kind;
    desc.order = order;
    desc.tick = tick;
    desc.draw = draw;
    return eggs_screen_open(app, &desc, NULL);
}

/* Those that ticked, and after a space those that were drawn. */
static const char *run_frame(EggsApp *app) {
    memset(trace, 0, sizeof trace);
    eggs_app_tick(app);
    trace[strlen(trace)] = ' ';
    eggs_app_draw(app, 0.5f, EGGS_TICK_SECONDS);
    return trace;
}

TEST(screens_go_by_kind_and_order_and_a_dialog_freezes_those_beneath) {
    EggsApp *app = create_app();
    open_screen(app, "overlay", EGGS_SCREEN_OVERLAY, -5);
    EggsScreen *hud = open_screen(app, "hud", EGGS_SCREEN_PLAIN, 10);
    EggsScreen *level = open_screen(app, "level", EGGS_SCREEN_PLAIN, 0);
    open_screen(app, "backdrop", EGGS_SCREEN_BACKDROP, 99);
    assert_null(open_screen(app, "hud", EGGS_SCREEN_PLAIN, 0));
    assert_string_equal(run_frame(app), "blho blho");

    EggsScreen *dialog = open_screen(app, "dialog", EGGS_SCREEN_DIALOG, 0);
    assert_string_equal(run_frame(app), "bdo blhdo");
    eggs_screen_close(dialog);
    eggs_screen_set_mode(level, EGGS_SCREEN_FROZEN);
    eggs_screen_set_mode(hud, EGGS_SCREEN_HIDDEN);
    assert_string_equal(run_frame(app), "bo blo");

    eggs_screen_close(level);
    assert_false(eggs_app_is_over(app));
    eggs_screen_close(hud);
    assert_true(eggs_app_is_over(app));
    eggs_app_destroy(app);
}

TEST(one_input_never_reaches_two_screens_in_turn) {
    EggsApp *app = create_app();
    EggsScreen *menu = open_screen(app, "menu", EGGS_SCREEN_PLAIN, 0);
    menu->desc.user = open_screen(app, "level", EGGS_SCREEN_PLAIN, 1);
    eggs_screen_set_mode(menu->desc.user, EGGS_SCREEN_HIDDEN);
    assert_string_equal(run_frame(app), "m l");
    assert_string_equal(run_frame(app), "l l");
    eggs_app_destroy(app);
}

TEST(what_a_screen_keeps_is_freed_with_it) {
    EggsApp *app = create_app();
    open_screen(app, "menu", EGGS_SCREEN_PLAIN, 0);
    EggsScreen *level = open_screen(app, "level", EGGS_SCREEN_PLAIN, 0);
    const uint8_t pixel[4] = {0};
    EggsAsset image =
        eggs_screen_keep(level, eggs_image_create(app->content, (EggsImage){1, 1, pixel}, NULL));
    EggsStage *stage = eggs_screen_stage(level);
    run_frame(app);
    assert_int_equal(eggs_stage_ticks(stage), 1);
    eggs_screen_close(level);
    assert_null(eggs_screen_find(app, "level"));
    assert_non_null(eggs_image_get(app->content, image));
    run_frame(app);
    assert_null(eggs_image_get(app->content, image));
    eggs_app_destroy(app);
}

static bool refuse(EggsScreen *screen, void *state, EggsError *error) {
    (void)screen;
    (void)state;
    return eggs_error_set(error, EGGS_ERROR_VALUE, "level.xml", 3, "no door");
}

TEST(switching_replaces_the_screen_of_that_id_and_a_failure_ends_the_run) {
    EggsApp *app = create_app();
    EggsScreenDesc desc = open_screen(app, "main", EGGS_SCREEN_PLAIN, 0)->desc;
    desc.id = "main"; /* the screen's own copy is freed with it */
    open_screen(app, "hud", EGGS_SCREEN_PLAIN, 0);
    EggsScreen *second = eggs_screen_switch(app, &desc);
    assert_ptr_equal(eggs_screen_find(app, "main"), second);
    assert_string_equal(run_frame(app), "hm hm");
    desc.open = refuse;
    assert_null(eggs_screen_switch(app, &desc));
    assert_true(eggs_app_is_over(app));
    assert_string_equal(app->failure.cause, "no door");
    eggs_app_destroy(app);
}

TEST(a_screen_has_one_menu_and_a_broken_theme_ends_the_run) {
    test_write("project.xml", "<Project/>");
    test_write("content/default.theme.xml", "<Theme Radius='round'/>");
    EggsAppDesc desc = eggs_app_defaults();
    desc.project = test_path("");
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.headless = true;
    EggsApp *app = eggs_app_create(&desc, &flags, NULL, NULL);
    EggsScreen *screen = open_screen(app, "menu", EGGS_SCREEN_PLAIN, 0);
    assert_false(eggs_app_is_over(app));
    EggsUi *ui = eggs_screen_ui(screen);
    assert_non_null(ui);
    assert_ptr_equal(eggs_screen_ui(screen), ui);
    assert_contains(app->failure.file, "default.theme.xml");
    eggs_app_destroy(app);
}

enum { PAGES_A_SCREEN = 3 };

static int pages_turned;

static void open_pages(EggsApp *app);

/* Its one button turns the page, and after the last opens another screen. */
static void tick_pages(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)state;
    EggsUi *ui = eggs_kit_begin_menu(screen, input, NULL);
    bool pressed = eggs_ui_button(ui, "Next");
    eggs_kit_end_menu(screen);
    if (pressed && ++pages_turned % PAGES_A_SCREEN == 0) {
        open_pages(eggs_screen_app(screen));
    } else if (pressed) {
        eggs_ui_reset(ui);
    }
}

static void open_pages(EggsApp *app) {
    EggsScreenDesc desc = eggs_screen_defaults();
    desc.id = "pages";
    desc.tick = tick_pages;
    eggs_screen_switch(app, &desc);
}

TEST(no_key_is_lost_on_a_new_screen_or_page_whenever_it_comes) {
    enum { TAPS = 10, MOST_TICKS_A_TAP = 4 };
    for (uint64_t seed = 0; seed < 50; seed++) {
        EggsRandom random = eggs_random_seed(seed, 0);
        EggsApp *app = create_app();
        pages_turned = 0;
        open_pages(app);
        for (int tap = 0; tap < TAPS; tap++) {
            for (int wait = eggs_random_int(&random, 0, 2); wait > 0; wait--) {
                eggs_app_tick(app);
            }
            EggsDeviceEvent event = {.kind = EGGS_DEVICE_CONTROL, .value = 1};
            event.control = eggs_random_int(&random, 0, 1) ? EGGS_KEY_ENTER : EGGS_KEY_SPACE;
            eggs_input_handle(app->input, &event);
            event.value = 0;
            eggs_input_handle(app->input, &event);
        }
        for (int i = 0; i < TAPS * MOST_TICKS_A_TAP; i++) {
            eggs_app_tick(app);
        }
        assert_int_equal(pages_turned, TAPS);
        eggs_app_destroy(app);
    }
}
