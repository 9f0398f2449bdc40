#include "support/test.h"

#include "app/app.h"
#include "core/file.h"
#include "eggs/kit.h"
#include "platform/fake.h"

#include <stdlib.h>

static void keep_answer(EggsApp *app, void *user, int answer) {
    (void)app;
    *(int *)user = answer;
}

static bool start(EggsApp *app, EggsError *error) {
    bool started = eggs_kit_start(app, NULL, error);
    eggs_kit_open_scores(app, eggs_app_user(app));
    return started;
}

static void press(EggsApp *app, EggsControl key, int ticks) {
    eggs_fake_tap(app->platform, 0, key);
    eggs_app_poll(app);
    for (int tick = 0; tick < ticks; tick++) {
        eggs_app_tick(app);
    }
}

static const char *stored_path(void) {
    return eggs_arena_format(test_arena(), "%s/scorer/scores.xml", getenv("XDG_DATA_HOME"));
}

static EggsApp *show_result(int points, int *answer) {
    EggsScoresDesc scores = eggs_scores_defaults();
    scores.result = "Over";
    scores.points = points;
    scores.done = keep_answer;
    scores.user = answer;
    EggsAppDesc desc = eggs_app_defaults();
    desc.name = "scorer";
    desc.user = &scores;
    desc.start = start;
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.seed_given = true;
    EggsError error;
    EggsApp *app = eggs_app_create(&desc, &flags, eggs_fake_open(320, 180, 1), &error);
    assert_succeeds(app, &error);
    return app;
}

/* Enters a score, adding `typed` to the name that is offered, and returns the stored file. */
static const char *enter(int points, const char *typed) {
    int answer = -1;
    EggsApp *app = show_result(points, &answer);
    press(app, EGGS_KEY_ENTER, 60); /* too soon to count */
    eggs_fake_type(app->platform, typed);
    press(app, EGGS_KEY_ENTER, 10);
    assert_int_equal(answer, -1);
    press(app, EGGS_KEY_ENTER, 5);
    assert_int_equal(answer, 1);
    eggs_app_destroy(app);
    return test_read(stored_path());
}

TEST(the_best_eight_are_kept_in_order_and_a_tie_goes_below) {
    const int points[] = {30, 10, 50, 70, 20, 60, 40, 80};
    const char *eight = NULL;
    for (int index = 0; index < EGGS_COUNT(points); index++) {
        eight = enter(points[index], index == 0 ? "<a" : "");
    }
    assert_string_equal(enter(10, "x"), eight);
    const char *rest = enter(50, "b");
    assert_null(strstr(rest, "\"10\""));
    const char *rows[] = {"Version=\"1\"",    "a\" Points=\"80", "a\" Points=\"50",
                          "ab\" Points=\"50", "a\" Points=\"40", "&lt;a\" Points=\"20"};
    for (int index = 0; index < EGGS_COUNT(rows); index++) {
        assert_contains(rest, rows[index]);
        rest = strstr(rest, rows[index]);
    }
}

TEST(a_score_joins_a_table_of_version_1_though_the_window_is_closed_on_it) {
    enter(1, "");
    const char *stored = test_read(test_source("tests/kit/stored/scores-1.xml"));
    assert_true(eggs_file_save(stored_path(), stored, strlen(stored), NULL));
    int answer = -1;
    eggs_app_destroy(show_result(500, &answer));
    assert_contains(test_read(stored_path()), "  <Score Name=\"Zoë\" Points=\"18160\"/>\n"
                                              "  <Score Name=\"Ada\" Points=\"500\"/>\n"
                                              "  <Score Name=\"Ada\" Points=\"70\"/>\n");
}
