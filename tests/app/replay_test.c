/* A toy game whose state is a hash of its input, its flag and its saved file. */
#include "support/test.h"

#include "app/app.h"
#include "core/file.h"
#include "eggs/eggs.h"
#include "platform/fake.h"

enum { TICKS = 40 };

typedef struct Number {
    int value;
} Number;

static const EggsProperty properties[] = {{EGGS_PROPERTY(Number, value, INT), "Value", "0", ""}};
static const EggsTable table = {EGGS_TABLE(Number, properties), "Number"};

typedef struct Toy {
    Number flag, saved;
    uint64_t state;
    int64_t faulty_tick; /* from 1 */
    const char *version;
    int64_t ticks;
    int warnings;
} Toy;

static bool start(EggsApp *app, EggsError *error) {
    (void)error;
    Toy *toy = eggs_app_user(app);
    eggs_app_load(app, EGGS_STORAGE_SAVES, "save", &table, &toy->saved, NULL);
    toy->state =
        eggs_hash_int(eggs_hash_int(eggs_app_seed(app), toy->saved.value), toy->flag.value);
    return true;
}

static void tick(EggsScreen *screen, void *state, const EggsInputFrame *input) {
    (void)state;
    EggsApp *app = eggs_screen_app(screen);
    Toy *toy = eggs_app_user(app);
    toy->state = eggs_hash_float(toy->state, eggs_action_value(input, 0, 0) + input->pointer.x);
    toy->state += eggs_app_ticks(app) + 1 == toy->faulty_tick;
    if (eggs_app_ticks(app) == TICKS / 2) {
        assert_true(eggs_app_save(app, EGGS_STORAGE_SAVES, "save", &table, &(Number){99}, NULL));
    }
}

static uint64_t hash_toy(EggsApp *app, uint64_t hash) {
    return eggs_hash_int(hash, (int64_t)((const Toy *)eggs_app_user(app))->state);
}

static EggsError run(Toy *toy, EggsRunFlags flags) {
    static const EggsAction actions[] = {{"Jump", .keys_1 = "Space"}};
    EggsAppDesc desc = eggs_app_defaults();
    desc.name = "toy";
    desc.version = toy->version ? toy->version : desc.version;
    desc.actions = actions;
    desc.action_count = EGGS_COUNT(actions);
    desc.flags_table = &table;
    desc.flags = &toy->flag;
    desc.user = toy;
    desc.start = start;
    desc.hash = hash_toy;
    desc.screen.tick = tick;
    EggsPlatform *platform = flags.replay ? NULL : eggs_fake_open(640, 360, 1);
    EggsError error = {0};
    EggsApp *app = eggs_app_create(&desc, &flags, platform, &error);
    EggsRandom random = eggs_random_seed(1, 0);
    while (app && !eggs_app_is_over(app)) {
        if (platform && eggs_random_chance(&random, 0.3f)) {
            eggs_fake_tap(platform, 0, EGGS_KEY_SPACE);
            eggs_fake_move_pointer(platform, eggs_random_float(&random, 0, 640), 5);
        }
        eggs_app_poll(app);
        eggs_app_tick(app);
    }
    if (app) {
        error = app->failure;
        toy->ticks = app->ticks;
        toy->warnings = eggs_log_count(app->log, EGGS_LOG_WARNING);
    }
    eggs_app_destroy(app);
    return error;
}

static Toy record(void) {
    eggs_storage_save("toy", EGGS_STORAGE_SAVES, "save", &table, &(Number){7}, NULL, NULL);
    Toy toy = {.flag = {3}};
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.seed = 1234;
    flags.seed_given = true;
    flags.ticks = TICKS;
    flags.record = test_path("toy.replay");
    assert_int_equal(run(&toy, flags).code, EGGS_ERROR_NONE);
    return toy;
}

static EggsError replay(Toy *toy, const char *path) {
    EggsRunFlags flags = eggs_run_flags_defaults();
    flags.headless = true;
    flags.threads = 1;
    flags.replay = path;
    return run(toy, flags);
}

TEST(a_replay_holds_the_seed_the_flags_the_input_and_the_saves) {
    Toy recorded = record();
    eggs_storage_remove("toy", EGGS_STORAGE_SAVES, "save", NULL);
    Toy replayed = {0};
    assert_int_equal(replay(&replayed, test_path("toy.replay")).code, EGGS_ERROR_NONE);
    assert_int_equal(replayed.ticks, TICKS);
    assert_int_equal(replayed.saved.value, 7);
    assert_int_equal(replayed.state, recorded.state);
    assert_null(eggs_storage_list("toy", EGGS_STORAGE_SAVES, test_arena())[0]);
}

TEST(it_stops_at_the_first_tick_that_differs_unless_the_release_does) {
    record();
    Toy faulty = {.faulty_tick = 17};
    EggsError error = replay(&faulty, test_path("toy.replay"));
    assert_int_equal(error.code, EGGS_ERROR_MISMATCH);
    assert_contains(error.cause, "tick 17");
    assert_int_equal(faulty.ticks, 17);

    Toy later = {.faulty_tick = 17, .version = "2"};
    assert_int_equal(replay(&later, test_path("toy.replay")).code, EGGS_ERROR_NONE);
    assert_int_equal(later.ticks, TICKS);
    assert_int_equal(later.warnings, 1);
}

TEST(every_cut_and_every_changed_byte_is_noticed) {
    record();
    EggsBuffer file = {0};
    assert_true(eggs_file_read(test_path("toy.replay"), 1 << 20, &file, NULL));
    for (size_t at = 0; at < file.size; at += 3) {
        Toy toy = {0};
        assert_int_not_equal(replay(&toy, test_write_bytes("cut", file.bytes, at)).code, 0);
        file.bytes[at] ^= 0x10;
        assert_int_not_equal(replay(&toy, test_write_bytes("bad", file.bytes, file.size)).code, 0);
        file.bytes[at] ^= 0x10;
    }
    eggs_buffer_free(&file);
}

TEST(a_replay_of_version_1_plays_whole) {
    Toy recorded = record();
    Toy replayed = {.version = "later"};
    const char *path = test_source("tests/app/stored/toy-1.replay");
    assert_int_equal(replay(&replayed, path).code, EGGS_ERROR_NONE);
    assert_int_equal(replayed.ticks, TICKS);
    assert_int_equal(replayed.state, recorded.state);
}
