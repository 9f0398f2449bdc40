#include "content/kinds.h"

#include "content/kind.h"
#include "core/check.h"
#include "core/text.h"

#include <string.h>

typedef struct Kind {
    const char *name;
    int version;
    const char *endings;
} Kind;

static const Kind kinds[] = {
#define KIND(name, version, endings) {#name, version, endings},
#include "content/kinds.def"
#undef KIND
};

static const Kind *find(const char *name) {
    for (int i = 0; i < EGGS_COUNT(kinds); i++) {
        if (strcmp(kinds[i].name, name) == 0) {
            return &kinds[i];
        }
    }
    eggs_check_failed(__func__, "the kind is not in kinds.def");
}

int eggs_kind_version(const char *kind) {
    return find(kind)->version;
}

const char *eggs_kind_endings(const char *kind) {
    return find(kind)->endings;
}

const char *eggs_asset_kind_of(const char *path) {
    const char *best = NULL;
    size_t best_length = 0;
    for (int i = 0; i < EGGS_COUNT(kinds); i++) {
        for (const char *rest = kinds[i].endings; *rest; rest += strspn(rest, " ")) {
            size_t length = strcspn(rest, " ");
            char ending[32];
            eggs_text_copy(ending, length < sizeof ending ? length + 1 : sizeof ending, rest);
            if (length > best_length && eggs_text_ends_any_case(path, ending)) {
                best = kinds[i].name;
                best_length = length;
            }
            rest += length;
        }
    }
    return best;
}
