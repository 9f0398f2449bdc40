/* Data files: whatever loads also saves, and loads again as the same record. */
#include "fuzz/fuzz.h"
#include "schema/everything.h"

#include <string.h>

void fuzz_one(const uint8_t *bytes, size_t size) {
    const EggsTable *table = &everything_table;
    Everything first = {0};
    Everything second = {0};
    EggsError error = {0};
    if (!eggs_data_read(table, "data.xml", bytes, size, &first, fuzz_log(), &error)) {
        FUZZ_REQUIRE(error.cause[0] && error.line > 0);
        return;
    }
    const char *text = eggs_data_write(table, &first, fuzz_arena(), NULL);
    FUZZ_REQUIRE(text);
    FUZZ_REQUIRE(eggs_data_read(table, "data.xml", text, strlen(text), &second, NULL, NULL));
    FUZZ_REQUIRE(eggs_record_equal(table, &first, &second));
    eggs_record_free(table, &first);
    eggs_record_free(table, &second);
}
