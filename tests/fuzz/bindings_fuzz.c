/* The text of a binding: whatever reads is written, and reads again as the same controls. */
#include "fuzz/fuzz.h"
#include "input/bindings.h"

#include <string.h>

void fuzz_one(const uint8_t *bytes, size_t size) {
    for (EggsScheme scheme = 0; scheme < EGGS_SCHEME_COUNT; scheme++) {
        EggsBinding first;
        EggsBinding second;
        EggsError error = {0};
        if (!eggs_binding_read(&first, scheme, fuzz_text(bytes, size), &error)) {
            FUZZ_REQUIRE(error.cause[0]);
            continue;
        }
        FUZZ_REQUIRE(eggs_binding_read(&second, scheme, eggs_binding_text(first).text, NULL));
        FUZZ_REQUIRE(memcmp(&first, &second, sizeof first) == 0);
    }
}
