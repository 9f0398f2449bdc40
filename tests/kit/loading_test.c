#include "support/test.h"

#include "app/app.h"
#include "eggs/content.h"
#include "eggs/kit/loading.h"
#include "platform/fake.h"
#include "sprite/batch.h"

enum { STEPS = 30 };

typedef struct Work {
    int steps, failing_step;
    int64_t finished_at;
    float min_seconds;
    int accepts_at; /* a tick, or 0 */
} Work;

static bool step(EggsApp *app, void *user, int number, EggsError *error) {
    (void)app;
    Work *work = user;
    assert_int_equal(number, work->steps++);
    return number != work->failing_step || eggs_error_set(error, EGGS_ERROR_IO, NULL, 0, "no luck");
}

static bool finish(EggsApp *app, void *user, EggsError *error) {
    (void)error;
    ((Work *)user)->finished_at = eggs_app_ticks(app);
    assert_null(eggs_screen_find(app, "loading"));
    return true;
}

static bool start(EggsApp *app, EggsError *error) {
    EggsLoadingDesc loading = eggs_loading_defaults();
    loading.user = eggs_app_user(app);
    loading.steps = STEPS;
    loading.step = step;
    loading.finish = finish;
    loading.note = "Bears dislike soap.";
    loading.min_seconds = ((const Work *)loading.user)->min_seconds;
    loading.cook = loading.min_seconds == 0; /* which takes no set number of ticks */
    return eggs_loading_open(app, &loading, error);
}

/* Returns how many different frames it drew. */
static int load(Work *work, EggsRunFlags flags, const char *failure) {
    test_write("game/project.xml", "<Project Version='1'/>");
    test_write("game/content/a.font.xml", "<Font Family='DejaVu Sans'/>");
    EggsAppDesc desc = eggs_app_defaults();
    desc.name = "loader";
    desc.project = test_path("game");
    desc.user = work;
    desc.start = start;
    flags.seed_given = !flags.replay;
    EggsError error;
    EggsApp *app =
        eggs_app_create(&desc, &flags, flags.headless ? NULL : eggs_fake_open(320, 180, 1), &error);
    assert_succeeds(app, &error);
    int frames = 0;
    uint64_t last = 0;
    while (!eggs_app_is_over(app)) {
        eggs_app_draw(app, 1, 0);
        const EggsBatchLayer *layer = &app->batch->layers.items[0];
        uint64_t frame =
            eggs_hash_bytes(0, layer->quads.items, (size_t)layer->quads.count * sizeof(EggsQuad));
        frames += frame != last;
        last = frame;
        if (work->accepts_at && eggs_app_ticks(app) == work->accepts_at) {
            eggs_fake_tap(app->platform, 0, EGGS_KEY_ENTER);
            eggs_app_poll(app);
        }
        eggs_app_tick(app);
    }
    eggs_app_write_results(app);
    assert_string_equal(app->failure.cause, failure);
    eggs_app_destroy(app);
    return frames;
}

TEST(loading_animates_and_takes_as_long_in_a_replay) {
    Work played = {.failing_step = -1};
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.record = test_path("loading.replay");
    assert_true(load(&played, flags, "") >= STEPS);
    assert_int_equal(played.steps, STEPS);
    assert_true(played.finished_at > STEPS);

    Work replayed = {.failing_step = -1};
    flags = eggs_run_flags_defaults();
    flags.headless = true;
    flags.replay = test_path("loading.replay");
    load(&replayed, flags, "");
    assert_int_equal(replayed.finished_at, played.finished_at);
}

TEST(a_note_stays_its_time_unless_the_player_has_read_it) {
    Work patient = {.failing_step = -1, .min_seconds = 2};
    load(&patient, eggs_run_flags_defaults(), "");
    assert_in_range(patient.finished_at, 119, 121);
    Work hasty = {.failing_step = -1, .min_seconds = 2, .accepts_at = 5};
    load(&hasty, eggs_run_flags_defaults(), "");
    assert_int_equal(hasty.steps, STEPS);
    assert_in_range(hasty.finished_at, STEPS, STEPS + 1);
}

TEST(a_run_without_menus_loads_at_once) {
    Work work = {.failing_step = -1, .finished_at = -1};
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.headless = true;
    assert_int_equal(load(&work, flags, ""), 0);
    assert_int_equal(work.steps, STEPS);
    assert_int_equal(work.finished_at, 0);
}

TEST(a_step_that_fails_ends_the_run_with_its_error) {
    Work work = {.failing_step = 3, .finished_at = -1};
    load(&work, eggs_run_flags_defaults(), "no luck");
    assert_int_equal(work.steps, 4);
    assert_int_equal(work.finished_at, -1);
}
