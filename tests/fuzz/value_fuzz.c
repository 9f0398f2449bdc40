/* A property's name and its text, as NAME=TEXT: whatever is set reads back as the same value. */
#include "fuzz/fuzz.h"
#include "schema/everything.h"

#include <string.h>

static void try_line(char *name) {
    const EggsTable *table = &everything_table;
    char *equals = strchr(name, '=');
    if (!equals) {
        return;
    }
    *equals = 0;
    Everything first;
    Everything second;
    eggs_record_init(table, &first);
    eggs_list_insert(&part_table, &first.parts, 0);
    eggs_record_copy(table, &second, &first);
    EggsError error;
    if (eggs_record_set_text(table, &first, name, equals + 1, &error)) {
        const char *text = eggs_record_get_text(table, &first, name, fuzz_arena(), NULL);
        FUZZ_REQUIRE(text && eggs_record_set_text(table, &second, name, text, NULL));
    }
    FUZZ_REQUIRE(eggs_record_equal(table, &first, &second));
    eggs_record_free(table, &first);
    eggs_record_free(table, &second);
}

void fuzz_one(const uint8_t *bytes, size_t size) {
    char *rest = NULL;
    char *text = (char *)fuzz_text(bytes, size);
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        try_line(line);
    }
}
