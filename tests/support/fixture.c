#include "support/fixture.h"

#include "core/file.h"
#include "core/path.h"
#include "support/test.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

static struct {
    EggsArena *arena;
    EggsLog *log;
    EggsBuffer logged;
    EggsPath scratch;
} fixture;

static void keep_message(void *user, EggsLogLevel level, const EggsError *message) {
    (void)user;
    (void)level;
    char text[sizeof *message];
    eggs_buffer_format(&fixture.logged, "%s\n", eggs_error_text(message, text, sizeof text));
}

static const char *join(const char *folder, const char *name) {
    return eggs_arena_format(fixture.arena, "%s/%s", folder, name);
}

int test_fixture_open(void **state) {
    (void)state;
    fixture.arena = eggs_arena_create();
    fixture.log = eggs_log_create(keep_message, NULL);
    const char *temporary = getenv("TMPDIR");
    fixture.scratch = eggs_path_join(temporary ? temporary : "/tmp", "eggs-test-XXXXXX");
    if (!mkdtemp(fixture.scratch.text)) {
        return -1;
    }
    setenv("XDG_CONFIG_HOME", join(fixture.scratch.text, "config"), true);
    setenv("XDG_DATA_HOME", join(fixture.scratch.text, "data"), true);
    setenv("XDG_STATE_HOME", join(fixture.scratch.text, "state"), true);
    return eggs_folder_create(test_path(""), NULL) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int test_fixture_close(void **state) {
    enum { MOST_OPEN_FOLDERS = 16 };
    (void)state;
    eggs_buffer_free(&fixture.logged);
    eggs_log_destroy(fixture.log);
    eggs_arena_destroy(fixture.arena);
    return nftw(fixture.scratch.text, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

EggsArena *test_arena(void) {
    return fixture.arena;
}

const char *test_path(const char *name) {
    const char *folder = join(fixture.scratch.text, "work");
    return name[0] ? join(folder, name) : folder;
}

const char *test_write_bytes(const char *name, const void *bytes, size_t size) {
    const char *path = test_path(name);
    EggsPath folder = eggs_path_folder(path);
    EggsError error;
    assert_succeeds(eggs_folder_create(folder.text, &error), &error);
    assert_succeeds(eggs_file_save_unsynced(path, bytes, size, &error), &error);
    return path;
}

const char *test_write(const char *name, const char *text) {
    return test_write_bytes(name, text, strlen(text));
}

const char *test_read(const char *path) {
    EggsBuffer contents = {0};
    EggsError error;
    assert_succeeds(eggs_file_read(path, SIZE_MAX / 8, &contents, &error), &error);
    const char *text = eggs_arena_copy_text(fixture.arena, eggs_buffer_text(&contents));
    eggs_buffer_free(&contents);
    return text;
}

/* CTest sets these variables; a test program started by hand finds its way from build/tests. */
static const char *locate(const char *variable, const char *from_program, const char *name) {
    const char *folder = getenv(variable);
    EggsPath program = eggs_path_program_folder();
    return join(folder ? folder : join(program.text, from_program), name);
}

const char *test_source(const char *name) {
    return locate("EGGS_SOURCE", "../..", name);
}

const char *test_program(const char *name) {
    return locate("EGGS_BIN", "../bin", name);
}

const char *test_corpus(const char *name) {
    const char *corpus = getenv("EGGS_CORPUS");
    if (!corpus || !corpus[0]) {
        skip();
        return NULL;
    }
    return join(corpus, name);
}

EggsLog *test_log(void) {
    return fixture.log;
}

const char *test_log_text(void) {
    return eggs_buffer_text(&fixture.logged);
}
