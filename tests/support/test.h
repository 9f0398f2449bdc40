/* What every C test includes. TEST(name) { ... } declares a test and registers it. A test program
 * runs all its tests, or those of the files and names given as arguments. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include "eggs/core.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

void test_register(const char *file, const char *name, void (*function)(void **state));

#define TEST(name)                                                                                 \
    static void name(void **cmocka_state);                                                         \
    __attribute__((constructor)) static void register_##name(void) {                               \
        test_register(__FILE__, #name, name);                                                      \
    }                                                                                              \
    static void name(__attribute__((unused)) void **cmocka_state)

void test_near(double actual, double expected, double tolerance, const char *file, int line);
void test_contains(const char *text, const char *part, const char *file, int line);
void test_succeeded(bool succeeded, const EggsError *error, const char *file, int line);

/* Unlike cmocka's own, this fails on NaN. */
#define assert_near(actual, expected, tolerance)                                                   \
    test_near((double)(actual), (double)(expected), (double)(tolerance), __FILE__, __LINE__)
#define assert_contains(text, part) test_contains(text, part, __FILE__, __LINE__)

/* Fails with the error's text if `result` is false or NULL. */
#define assert_succeeds(result, error) test_succeeded(!!(result), error, __FILE__, __LINE__)

/* Whether `action` stops at one of the engine's checks for programmers' mistakes. */
bool test_aborts(void (*action)(void));

/* Memory and paths from these last until the test ends. */
EggsArena *test_arena(void);

/* A path in a folder that is empty when the test starts and removed when it ends. XDG_CONFIG_HOME,
 * XDG_DATA_HOME and XDG_STATE_HOME lie beside that folder. */
const char *test_path(const char *name);

/* Writes a file there, with the folders above it, and returns its path. */
const char *test_write(const char *name, const char *text);
const char *test_write_bytes(const char *name, const void *bytes, size_t size);

/* The text of the file at this path. */
const char *test_read(const char *path);

/* A path in the checkout, a built program, and a corpus file. The last skips the test if there is
 * no corpus. */
const char *test_source(const char *name);
const char *test_program(const char *name);
const char *test_corpus(const char *name);

/* A log for the test, and all that it has been given, a line each. */
EggsLog *test_log(void);
const char *test_log_text(void);

#endif
