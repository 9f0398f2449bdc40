#include "everything.h"
#include "support/test.h"

#include "core/clock.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const EggsTable *const table = &everything_table;

static const char *stored(const char *name) {
    assert_int_equal(setenv("XDG_DATA_HOME", test_path("data"), 1), 0);
    return eggs_arena_format(test_arena(), "data/game/%s", name);
}

/* A save of this many parts. */
static bool save(const char *name, int parts, EggsError *error) {
    Everything record;
    eggs_record_init(table, &record);
    eggs_record_set(table, &record, "Part", (EggsValue){EGGS_KIND_INT, .as.integer = parts}, NULL);
    bool saved =
        eggs_storage_save("game", EGGS_STORAGE_SAVES, name, table, &record, test_log(), error);
    eggs_record_free(table, &record);
    return saved;
}

static int load(EggsStorageResult expected, EggsError *notice) {
    Everything record = {0};
    assert_int_equal(
        eggs_storage_load("game", EGGS_STORAGE_SAVES, "slot", table, &record, test_log(), notice),
        expected);
    assert_int_equal(record.lives, 3);
    int parts = record.parts.count;
    eggs_record_free(table, &record);
    return parts;
}

TEST(saves_are_kept_listed_and_removed) {
    const char *file = stored("slot.xml");
    EggsError notice;
    assert_int_equal(load(EGGS_STORAGE_ABSENT, &notice), 0);
    assert_int_equal(notice.code, EGGS_ERROR_NONE);
    assert_true(save("slot", 2, NULL) && save("slot 2", 1, NULL));
    assert_contains(test_read(test_path(file)), "<Everything Version=\"1\">");
    assert_int_equal(load(EGGS_STORAGE_LOADED, NULL), 2);
    test_write(stored("slot.xml.damaged-1"), "");
    const char *const *names = eggs_storage_list("game", EGGS_STORAGE_SAVES, test_arena());
    assert_string_equal(names[0], "slot");
    assert_string_equal(names[1], "slot 2");
    assert_null(names[2]);
    assert_null(eggs_storage_list("game", EGGS_STORAGE_SETTINGS, test_arena())[0]);
    assert_true(eggs_storage_remove("game", EGGS_STORAGE_SAVES, "slot", NULL));
    assert_true(eggs_storage_remove("game", EGGS_STORAGE_SAVES, "slot", NULL));
    load(EGGS_STORAGE_ABSENT, NULL);
    assert_false(save("../slot", 1, NULL));
}

TEST(every_damaged_file_is_set_aside_and_the_player_is_told) {
    test_write(stored("slot.xml"), "<Everything Lives='4'><Pa");
    EggsError notice;
    load(EGGS_STORAGE_SET_ASIDE, &notice);
    assert_contains(notice.cause, "set aside as slot.xml.damaged-1");
    test_write(stored("slot.xml"), "<Everything Lives='99'/>");
    assert_true(save("slot", 1, NULL));
    assert_contains(test_log_text(), "slot.xml.damaged-2");
    assert_string_equal(test_read(test_path(stored("slot.xml.damaged-1"))),
                        "<Everything Lives='4'><Pa");
    assert_string_equal(test_read(test_path(stored("slot.xml.damaged-2"))),
                        "<Everything Lives='99'/>");
    assert_int_equal(load(EGGS_STORAGE_LOADED, NULL), 1);
}

TEST(a_newer_file_stays_as_it_is) {
    const char *path = test_write(stored("slot.xml"), "<Everything Version='2'/>");
    EggsError notice;
    load(EGGS_STORAGE_UNUSABLE, &notice);
    assert_contains(notice.cause, "newer release");
    assert_false(save("slot", 1, NULL));
    assert_string_equal(test_read(path), "<Everything Version='2'/>");
}

/* A limit on the size of files fails a write part way, as a full disk does. Unless its signal is
 * ignored, it kills the process at that point instead. */
static int save_with_room_for(rlim_t bytes, bool killed) {
    pid_t child = fork();
    if (child == 0) {
        (void)signal(SIGXFSZ, killed ? SIG_DFL : SIG_IGN);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
        EggsError error;
        _exit(!save("slot", 500, &error) && error.code == EGGS_ERROR_IO ? 0 : 1);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

TEST(a_full_disk_or_a_kill_while_writing_leaves_the_old_file_whole) {
    stored("");
    assert_true(save("slot", 2, NULL));
    for (rlim_t bytes = 0; bytes < 5000; bytes += 1200) {
        assert_int_equal(save_with_room_for(bytes, false), 0);
        assert_int_equal(load(EGGS_STORAGE_LOADED, NULL), 2);
        assert_true(WIFSIGNALED(save_with_room_for(bytes, true)));
        assert_int_equal(load(EGGS_STORAGE_LOADED, NULL), 2);
    }
    assert_null(eggs_storage_list("game", EGGS_STORAGE_SAVES, test_arena())[1]);
}

TEST(a_kill_at_any_moment_leaves_one_whole_save) {
    stored("");
    assert_true(save("slot", 300, NULL));
    for (int round = 0; round < 10; round++) {
        pid_t child = fork();
        if (child == 0) {
            for (int i = 0; i < 10000; i++) {
                save("slot", i % 2 ? 300 : 600, NULL);
            }
            _exit(0);
        }
        assert_true(child > 0);
        eggs_clock_sleep(0.002 * round);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        int parts = load(EGGS_STORAGE_LOADED, NULL);
        assert_true(parts == 300 || parts == 600);
    }
}
