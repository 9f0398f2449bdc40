/* eggs-import: cooks one file into the cache. The engine runs it; people use `eggs cook`. */
#include "content/kind.h"
#include "content/resolve.h"
#include "core/options.h"
#include "eggs/core/log.h"
#include "job.h"

#include <math.h>
#include <sys/resource.h>
#include <unistd.h>

#if defined(__SANITIZE_ADDRESS__)
#define RESERVES_ADDRESSES true
#elif defined(__has_feature)
#define RESERVES_ADDRESSES __has_feature(address_sanitizer)
#else
#define RESERVES_ADDRESSES false
#endif

/* The alarm ends an importer whose parent was killed before it could. AddressSanitizer reserves
 * terabytes of addresses, so under it the parent sets hard_rss_limit_mb instead. */
static void limit_self(float seconds, int megabytes) {
    alarm((unsigned)ceilf(seconds));
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (!RESERVES_ADDRESSES) {
        rlim_t bytes = (rlim_t)megabytes << 20;
        setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
    }
}

int main(int argc, char **argv) {
    const EggsContentDesc defaults = eggs_content_defaults();
    const char *file = NULL;
    const char *cache = NULL;
    const char *content = NULL;
    float seconds = defaults.import_seconds;
    int megabytes = defaults.import_megabytes;
    EggsOption options[] = {
        {"--cache", EGGS_OPTION_TEXT, &cache, "DIR", "the cache folder"},
        {"--content", EGGS_OPTION_TEXT, &content, "DIR", "the project's content folder"},
        {"--seconds", EGGS_OPTION_FLOAT, &seconds, "N", "the limit of time", 0, 1e9},
        {"--megabytes", EGGS_OPTION_INT, &megabytes, "N", "the limit of memory", 1, INT32_MAX},
    };
    EggsCommandLine line = {.program = "eggs-import",
                            .usage = "--cache DIR [OPTIONS] FILE",
                            .summary = "Cooks one file for the engine. People use 'eggs cook'.",
                            .options = options,
                            .option_count = EGGS_COUNT(options),
                            .operands = &file,
                            .least_operands = 1,
                            .most_operands = 1};
    int status = EGGS_EXIT_SUCCESS;
    if (!eggs_options_handle(&line, argc - 1, argv + 1, &status)) {
        return status;
    }
    const char *kind = eggs_asset_kind_of(file);
    if (!cache || !kind) {
        return eggs_options_refuse(&line, "%s",
                                   cache ? "the file is of no known kind" : "--cache is needed");
    }
    limit_self(seconds, megabytes);
    EggsPath source = eggs_resolve_source(file);
    EggsImport job = eggs_import_begin(source.text, content, cache);
    EggsError error;
    if (!eggs_import_run(&job, kind, &error)) {
        eggs_log_report(NULL, EGGS_LOG_ERROR, &error);
        status = EGGS_EXIT_FAILURE;
    }
    /* The result is stored. Nothing that a library does on the way out may spoil it. */
    _exit(status);
}
