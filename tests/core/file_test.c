#include "support/test.h"

#include "core/file.h"
#include "core/path.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(paths_are_cleaned_by_their_text) {
    const char *const cases[][2] = {{"a/./b//c/", "a/b/c"}, {"a/../..", ".."},
                                    {"/../a", "/a"},        {"a/..", "."},
                                    {"/a/b/..", "/a"},      {"../../a/..", "../.."}};
    for (int i = 0; i < EGGS_COUNT(cases); i++) {
        assert_string_equal(eggs_path_clean(cases[i][0]).text, cases[i][1]);
    }
    assert_string_equal(eggs_path_stem("a.b/c.d.png").text, "c.d");
    assert_string_equal(eggs_path_extension("a.b/.hidden"), "");
    assert_string_equal(eggs_path_folder("/a").text, "/");
    assert_string_equal(eggs_path_join("a", "/b").text, "/b");
}

TEST(saving_keeps_permissions_and_links) {
    const char *file = test_write("real.xml", "old");
    assert_int_equal(chmod(file, 0640), 0);
    assert_int_equal(symlink(file, test_path("link.xml")), 0);
    assert_true(eggs_file_save(test_path("link.xml"), "new", 3, NULL));
    struct stat status;
    assert_int_equal(stat(file, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_string_equal(test_read(file), "new");
}

TEST(a_link_to_a_missing_or_deleted_file_stays_a_link) {
    FILE *deleted = tmpfile();
    const char *const targets[] = {
        test_path("missing.xml"),
        eggs_arena_format(test_arena(), "/proc/self/fd/%d", fileno(deleted))};
    for (int i = 0; i < EGGS_COUNT(targets); i++) {
        const char *link = test_path(i ? "second" : "first");
        assert_int_equal(symlink(targets[i], link), 0);
        assert_true(eggs_file_save(link, "new", 3, NULL));
        struct stat status;
        assert_true(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
        assert_string_equal(test_read(targets[i]), "new");
    }
    fclose(deleted);
}

TEST(a_failed_save_leaves_the_old_file) {
    const char *file = test_write("scene.xml", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    EggsError error;
    bool saved = eggs_file_save(file, "far too long", 12, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_contains(error.cause, "cannot write");
    assert_string_equal(test_read(file), "old");
}

TEST(reading_names_what_went_wrong) {
    EggsBuffer contents = {0};
    EggsError error;
    assert_false(eggs_file_read(test_path("none"), 10, &contents, &error));
    assert_int_equal(error.code, EGGS_ERROR_NOT_FOUND);
    assert_false(eggs_file_read(test_write("long", "12345678901"), 10, &contents, &error));
    assert_int_equal(error.code, EGGS_ERROR_LIMIT);
    assert_false(eggs_file_read("/dev/zero", 10, &contents, &error));
    assert_false(eggs_file_can_save(test_path("none/a.png"), &error));
    assert_false(eggs_file_can_save(test_path(""), &error));
    assert_true(eggs_file_can_save(test_path("a.png"), &error));
}

TEST(listing_is_sorted_and_survives_a_loop_of_links) {
    test_write("b/z.xml", "");
    test_write("a.xml", "");
    test_write(".hidden", "");
    assert_int_equal(symlink("..", test_path("b/up")), 0);
    EggsFileList files = {0};
    assert_true(eggs_folder_list(test_path(""), &files, NULL));
    assert_int_equal(files.count, 2);
    assert_string_equal(files.items[0], test_path("a.xml"));
    assert_string_equal(files.items[1], test_path("b/z.xml"));
    eggs_file_list_free(&files);
}

TEST(saving_to_a_descriptor_goes_on_from_where_it_is) {
    int file = open(test_path("log"), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    const char *const folders[] = {"/dev/fd", "/proc/self/fd"};
    for (int i = 0; i < EGGS_COUNT(folders); i++) {
        const char *path = eggs_arena_format(test_arena(), "%s/%d", folders[i], file);
        assert_true(eggs_file_save(path, "saved", 5, NULL));
        assert_int_equal(write(file, ", ", 2), 2);
    }
    close(file);
    assert_string_equal(test_read(test_path("log")), "saved, saved, ");
}
