/* Advice for Lua's own messages about a name that does not exist. It is added to the message, and
 * not raised by the lookup, so that a script can still test whether a release has a call. */
#include "script/scripts.h"

#include "core/text.h"
#include "schema/value.h"

#include <stdio.h>
#include <string.h>

#define NIL_VALUE " a nil value ("

static bool is_absent_on_purpose(const char *global) {
    static const char *const absent[] = {"io",       "os",     "package",        "debug", "load",
                                         "loadfile", "dofile", "collectgarbage", "warn",  "_G"};
    for (int i = 0; i < EGGS_COUNT(absent); i++) {
        if (strcmp(absent[i], global) == 0) {
            return true;
        }
    }
    return false;
}

/* The whole name of the declared function whose last part is nearest to `wanted`, or NULL. */
static const char *nearest_function(const EggsScripts *scripts, const char *wanted) {
    EggsNearName near = {.wanted = wanted};
    const char *whole = NULL;
    for (int i = 0; i < scripts->libraries.count; i++) {
        const EggsScriptLibrary *library = scripts->libraries.items[i].library;
        for (int n = 0; n < library->count; n++) {
            const char *name = library->functions[n].name;
            const char *separator = strpbrk(name, ".:");
            const char *last = separator ? separator + 1 : name;
            eggs_near_name_offer(&near, last);
            whole = near.best == last ? name : whole;
        }
    }
    return whole;
}

void eggs_script_add_hint(const EggsScripts *scripts, EggsError *error) {
    const char *subject = strstr(error->cause, NIL_VALUE);
    char kind[16];
    char name[64];
    if (!subject || sscanf(subject, NIL_VALUE "%15s '%63[^']", kind, name) != 2) {
        return;
    }
    if (strcmp(kind, "global") == 0 && is_absent_on_purpose(name)) {
        eggs_error_set(error, error->code, error->file, error->line,
                       "%s; scripts have no `%s`, so that games replay", error->cause, name);
    } else if (strstr(error->cause, "attempt to call") && strcmp(kind, "local") != 0) {
        eggs_error_set(error, error->code, error->file, error->line, "%s%s", error->cause,
                       eggs_suggestion(nearest_function(scripts, name)).text);
    }
}
