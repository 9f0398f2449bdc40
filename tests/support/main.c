/* Runs the registered tests, each with its own scratch folder, arena and log. */
#include "support/test.h"

#include "core/array.h"
#include "core/path.h"
#include "support/fixture.h"

#include <stdio.h>

typedef struct Registered {
    const char *file;
    struct CMUnitTest test;
} Registered;

static EGGS_ARRAY(Registered) registered;

void test_register(const char *file, const char *name, void (*function)(void **state)) {
    const struct CMUnitTest test = {name, function, test_fixture_open, test_fixture_close, NULL};
    EGGS_ARRAY_PUSH(&registered, (Registered){eggs_path_name(file), test});
}

static bool is_chosen(const Registered *entry, int count, char **choices) {
    for (int i = 0; i < count; i++) {
        if (strcmp(choices[i], entry->file) == 0 || strcmp(choices[i], entry->test.name) == 0) {
            return true;
        }
    }
    return count == 0;
}

int main(int argc, char **argv) {
    EGGS_ARRAY(struct CMUnitTest) chosen = {0};
    for (int i = 0; i < registered.count; i++) {
        if (is_chosen(&registered.items[i], argc - 1, argv + 1)) {
            EGGS_ARRAY_PUSH(&chosen, registered.items[i].test);
        }
    }
    int failures = 1;
    if (chosen.count == 0) {
        fputs("no test has that name or file\n", stderr);
    } else {
        failures = _cmocka_run_group_tests(argv[0], chosen.items, (size_t)chosen.count, NULL, NULL);
    }
    EGGS_ARRAY_FREE(&chosen);
    EGGS_ARRAY_FREE(&registered);
    return failures != 0;
}
